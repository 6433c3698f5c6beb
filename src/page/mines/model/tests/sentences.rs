//! Reads hints as a player would, and checks each figure against the board and by brute force.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::solver::on_field;
use super::*;
use crate::mines::brute_force::all_layouts;
use crate::mines::{Field, Size, State};
use crate::page::mines::model::look::{Look, Mark, Tile};
use crate::page::mines::model::round::Round;

type Check = fn(&Seen, &[&str]);

/// Each phrase that holds a figure or an argument, with `#` for its blanks, and its check.
const PHRASES: &[(&str, Check)] = &[
    ("Safe: row #, column #.", |seen, at| assert_eq!(seen.risk(place(at)), 0.0)),
    ("Wrong flag: row #, column #.", |seen, at| assert_eq!(seen.risk(place(at)), 0.0)),
    ("Mine: row #, column #.", |seen, at| assert_eq!(seen.risk(place(at)), 1.0)),
    ("guess is row #, column #, with a risk of #%", |seen, words| {
        assert!((seen.risk(place(words)) * 100.0 - number(words[2]) as f64).abs() <= 0.5);
    }),
    ("The # (row #, column #) already touches all", |seen, words| {
        assert_eq!(seen.need(&[seen.lit(words)]), 0);
    }),
    ("The # (row #, column #) has just as many", |seen, words| {
        assert_eq!(seen.need(&[seen.lit(words)]), seen.cells(&[seen.lit(words)]).len());
    }),
    (
        "The # (row #, column #) still needs # #, which will also complete the # (row #, column #)",
        |seen, words| {
            seen.check_teams(&[seen.lit(words)], words[3], &[seen.lit(&words[5..])], words[3]);
        },
    ),
    (
        "The # (row #, column #) still needs # mines, and can share only # with the # (row #, column #)",
        |seen, words| {
            seen.check_teams(&[seen.lit(words)], words[3], &[seen.lit(&words[5..])], words[4]);
        },
    ),
    ("neighbours of that last # are", |seen, words| {
        let clears_them = |cell| {
            seen.shown(cell) == number(words[0])
                && seen.with(Mark::Safe).is_subset(&seen.cells(&[cell]))
        };
        assert!(
            seen.with(Mark::Lit).into_iter().any(|(row, col)| clears_them(Cell::new(row, col)))
        );
    }),
    ("This is a #.", |seen, words| seen.check_pattern(words[0], words[0])),
    ("mines, this # is a #.", |seen, words| seen.check_pattern(words[0], words[1])),
    (
        "The middle number needs two of its three cells, and each outer one allows only one. So the mines face the outer numbers",
        |seen, _| seen.check_wall(1),
    ),
    (
        "Each middle number needs two of its three cells, and the outer one beside it allows only one. So the mines face the middle numbers",
        |seen, _| seen.check_wall(2),
    ),
    ("left (# on the counter#)", |seen, words| seen.check_account(words)),
    ("found (# on the counter#)", |seen, words| seen.check_account(words)),
    ("Count the mines: only # ", |seen, words| assert_eq!(number(words[0]), seen.left())),
    ("Count the mines: all are", |seen, _| assert_eq!(seen.left(), 0)),
    (". # still need# #, so every cell", |seen, words| seen.check_remainder(words, "0")),
    (". # still need# #, which leaves # for", |seen, words| seen.check_remainder(words, words[3])),
    (". # still need# # mine#, which will also complete #.", |seen, words| {
        seen.check_teams(&seen.named(words[0]), words[2], &seen.named(words[4]), words[2]);
    }),
    (". # still need# # mine#, and can share only # with #.", |seen, words| {
        seen.check_teams(&seen.named(words[0]), words[2], &seen.named(words[5]), words[4]);
    }),
    ("If the ticked cell were a mine, #.", |seen, words| {
        seen.check_supposition(Mark::Safe, words[0]);
    }),
    ("If that mine were not there, #.", |seen, words| seen.check_supposition(Mark::Mine, words[0])),
];

/// What the screen shows, and the layouts that fit it.
struct Seen<'a> {
    round: &'a Round,
    layouts: Vec<Vec<Cell>>,
}

impl Seen<'_> {
    fn look(&self, cell: Cell) -> Look {
        self.round.look(cell, false)
    }

    fn size(&self) -> Size {
        self.round.game().size()
    }

    fn all(&self, test: impl Fn(Cell) -> bool) -> BTreeSet<(usize, usize)> {
        self.size().cells().filter(|&cell| test(cell)).map(|cell| (cell.row, cell.col)).collect()
    }

    fn with(&self, mark: Mark) -> BTreeSet<(usize, usize)> {
        self.all(|cell| self.look(cell).mark == Some(mark))
    }

    fn risk(&self, cell: Cell) -> f64 {
        let mined = self.layouts.iter().filter(|mines| mines.contains(&cell));
        mined.count() as f64 / self.layouts.len() as f64
    }

    /// Whether the player is shown a flag that counts, red or white. It has to be right.
    fn is_counted(&self, cell: Cell) -> bool {
        let Look { tile, mark, .. } = self.look(cell);
        let is_counted = mark == Some(Mark::Known) || (tile, mark) == (Tile::Flag, None);
        assert!(!is_counted || self.risk(cell) == 1.0, "{cell:?} is counted, but not proved");
        is_counted
    }

    fn is_in_doubt(&self, cell: Cell) -> bool {
        !matches!(self.look(cell).tile, Tile::Open(_)) && !self.is_counted(cell)
    }

    fn shown(&self, cell: Cell) -> usize {
        let Tile::Open(number) = self.look(cell).tile else { panic!("{cell:?} is hidden") };
        number.into()
    }

    /// The lit number that `words` give by its value, row and column.
    fn lit(&self, words: &[&str]) -> Cell {
        let cell = place(&words[1..]);
        assert_eq!((self.shown(cell), self.look(cell).mark), (number(words[0]), Some(Mark::Lit)));
        cell
    }

    fn named(&self, names: &str) -> Vec<Cell> {
        let letters = names.chars().filter(char::is_ascii_uppercase);
        letters
            .flat_map(|letter| self.with(Mark::Lettered(letter)))
            .map(|(row, col)| Cell::new(row, col))
            .collect()
    }

    fn need(&self, numbers: &[Cell]) -> usize {
        let flags = |cell| self.size().around(cell).filter(|&next| self.is_counted(next)).count();
        numbers.iter().map(|&cell| self.shown(cell) - flags(cell)).sum()
    }

    /// The cells in doubt around `numbers`, which must not share any.
    fn cells(&self, numbers: &[Cell]) -> BTreeSet<(usize, usize)> {
        let around = numbers.iter().flat_map(|&cell| self.size().around(cell));
        let cells: Vec<_> = around.filter(|&cell| self.is_in_doubt(cell)).collect();
        let distinct = self.all(|cell| cells.contains(&cell));
        assert_eq!(distinct.len(), cells.len());
        distinct
    }

    fn left(&self) -> usize {
        self.layouts[0].len() - self.all(|cell| self.is_counted(cell)).len()
    }

    fn check_teams(&self, leaders: &[Cell], need: &str, others: &[Cell], most: &str) {
        assert_eq!([self.need(leaders), self.need(others)], [need, most].map(number));
        let (ours, theirs) = (self.cells(leaders), self.cells(others));
        assert_eq!((&ours - &theirs).len(), number(need) - number(most));
        assert_eq!(
            (&ours - &theirs, &theirs - &ours),
            (self.with(Mark::Mine), self.with(Mark::Safe))
        );
    }

    fn check_pattern(&self, shown: &str, name: &str) {
        let lit = self.with(Mark::Lit).into_iter().map(|(row, col)| Cell::new(row, col));
        let mut found: Vec<_> = lit.map(|cell| (self.shown(cell), self.need(&[cell]))).collect();
        let mut said: Vec<_> =
            shown.split('-').map(number).zip(name.split('-').map(number)).collect();
        found.sort_unstable();
        said.sort_unstable();
        assert_eq!(found, said);
    }

    /// Each 2 has three cells, and a mine faces each number that needs `faced`.
    fn check_wall(&self, faced: usize) {
        let mines = self.with(Mark::Mine);
        for (row, col) in self.with(Mark::Lit) {
            let number = [Cell::new(row, col)];
            assert!(self.need(&number) == 1 || self.cells(&number).len() == 3);
            let is_faced =
                mines.iter().any(|mine| mine.0.abs_diff(row) + mine.1.abs_diff(col) == 1);
            assert_eq!(is_faced, self.need(&number) == faced);
        }
    }

    fn check_account(&self, words: &[&str]) {
        let figure = |phrase| blanks(words[1], phrase).map_or(0, |(words, _)| number(words[0]));
        let (white, unproved) = (figure("less # white"), figure("plus # unproved"));
        let counter: i32 = words[0].replace('−', "-").parse().unwrap();
        assert_eq!(
            (Some(counter), white),
            (self.round.game().mines_left(), self.with(Mark::Known).len())
        );
        assert_eq!(counter - white as i32 + unproved as i32, self.left() as i32);
    }

    fn check_remainder(&self, words: &[&str], over: &str) {
        let (numbers, need, over) = (self.named(words[0]), number(words[2]), number(over));
        assert_eq!((self.need(&numbers), self.left()), (need, need + over));
        let others = &self.all(|cell| self.is_in_doubt(cell)) - &self.cells(&numbers);
        assert!(over == 0 || over == others.len());
        assert_eq!(others, self.with(if over == 0 { Mark::Safe } else { Mark::Mine }));
    }

    fn check_supposition(&self, mark: Mark, links: &str) {
        let mut settled = self.with(mark);
        assert_eq!(settled.len(), 1);
        let mut mines = if mark == Mark::Safe { settled.clone() } else { BTreeSet::new() };
        for link in links.split("; then ") {
            if let [number, partner] = self.named(link)[..] {
                let state = |at| {
                    let cells = self.cells(&[at]);
                    (self.need(&[at]) - (&cells & &mines).len(), &cells - &settled)
                };
                let ((need, ours), (most, theirs)) = (state(number), state(partner));
                if link.contains("more mines than") {
                    return assert!(need > most + (&ours - &theirs).len());
                }
                assert_eq!(need, most + (&ours - &theirs).len());
                mines.extend(&ours - &theirs);
                settled.extend(&ours ^ &theirs);
                continue;
            }
            let (cells, need) = match &self.named(link)[..] {
                [] => (self.all(|cell| self.is_in_doubt(cell)), self.left()),
                number => (self.cells(number), self.need(number)),
            };
            let (placed, room) = ((&cells & &mines).len(), &cells - &settled);
            if link.contains("too many") {
                return assert!(placed > need);
            } else if link.contains("too few") || link.contains("not fit") {
                return assert!(placed + room.len() < need);
            } else if link.contains("all") {
                assert_eq!(placed + room.len(), need);
                mines.extend(&room);
            } else {
                assert_eq!(placed, need);
            }
            settled.extend(room);
        }
        panic!("no contradiction");
    }
}

fn number(word: &str) -> usize {
    word.parse().unwrap()
}

fn place(words: &[&str]) -> Cell {
    Cell::new(number(words[0]) - 1, number(words[1]) - 1)
}

/// What fills the blanks of `phrase` in `text`, with the whole match. No blank holds a full stop.
fn blanks<'a>(text: &'a str, phrase: &str) -> Option<(Vec<&'a str>, &'a str)> {
    let (first, others) = phrase.split_once('#').map_or((phrase, None), |(a, b)| (a, Some(b)));
    text.match_indices(first).find_map(|(start, _)| {
        let (mut rest, mut words) = (&text[start + first.len()..], Vec::new());
        for part in others.into_iter().flat_map(|others| others.split('#')) {
            let (word, after) = rest.split_once(part).filter(|(word, _)| !word.contains('.'))?;
            words.push(word);
            rest = after;
        }
        Some((words, &text[start..text.len() - rest.len()]))
    })
}

/// Checks the hint in view, and notes the phrases that it uses.
fn check_hint(player: &mut Player, used: &mut BTreeSet<&str>) {
    let (text, round) = (player.status().advice, player.tab.model.round());
    let seen = Seen { round, layouts: all_layouts(&round.game().position()) };
    println!("{}\n{text}", round.game().to_mine_layout());
    let mut unchecked = text.clone();
    for &(phrase, check) in PHRASES {
        if let Some((words, whole)) = blanks(&unchecked, phrase) {
            check(&seen, &words);
            used.insert(phrase);
            unchecked = unchecked.replace(whole.trim_matches(['.', ' ']), "");
        }
    }
    assert!(!unchecked.contains(|c: char| c.is_ascii_digit()), "{unchecked}");
    for (mark, risk) in [(Mark::Safe, 0.0), (Mark::Mine, 1.0), (Mark::Known, 1.0)] {
        assert!(
            seen.with(mark).into_iter().all(|(row, col)| seen.risk(Cell::new(row, col)) == risk)
        );
    }
}

/// A small game with scattered cells open, and a few flags that may be wrong.
fn random_game(rng: &mut Pcg32) -> Player {
    let size = Size::new(rng.random_range(2..=4), rng.random_range(3..=5)).unwrap();
    let field = Field::from_fn(size, |cell| cell != Cell::new(0, 0) && rng.random_bool(0.33));
    let mut player = on_field(&field.to_text());
    let mut cells: Vec<_> = size.cells().collect();
    let open_rows = rng.random_range(0..=1);
    cells.retain(|cell| cell.row < open_rows || *cell == Cell::new(0, 0) || rng.random_bool(0.4));
    for cell in cells {
        if player.face(cell.row, cell.col) != Face::Hidden {
            continue;
        }
        let wants_flag = rng.random_bool(if field.has_mine(cell) { 0.3 } else { 0.04 });
        if wants_flag {
            player.flag(cell.row, cell.col);
        } else if !field.has_mine(cell) {
            player.dig(cell.row, cell.col);
        }
    }
    player
}

#[test]
fn every_figure_of_a_hint_agrees_with_the_board_and_with_brute_force() {
    let (mut rng, mut used) = (Pcg32::seed_from_u64(1), BTreeSet::new());
    for _ in 0..1500 {
        let mut player = random_game(&mut rng);
        loop {
            let game = player.tab.model.round().game();
            let hidden = game.safe_left() + game.setup().field.mine_count();
            if game.state() != State::Playing || hidden > 13 {
                break;
            }
            player.press("h");
            check_hint(&mut player, &mut used);
            match player.status().advice.split(':').next() {
                Some("Safe") => player.press("Enter"),
                Some("Wrong flag") => player.press("f"),
                Some("Mine") if rng.random_bool(0.5) => player.press("f"),
                Some("Mine") => {}
                _ => break,
            }
        }
    }
    let unused: Vec<_> =
        PHRASES.iter().map(|row| row.0).filter(|row| !used.contains(row)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_mine_count_is_explained_from_the_counter_for_a_player_who_plants_no_flag() {
    let mut player = Player::alone(
        "#/mines?rows=16&cols=16&m=0008000d0000550g0i04042842802iha200c020101008icag100&start=8,8",
    );
    player.dig(8, 8);
    while !player.status().advice.contains("Count the mines") {
        assert_eq!(player.tab.model.round().game().state(), State::Playing);
        if player.status().advice.starts_with("Safe") {
            player.press("Enter");
        }
        player.press("h");
    }
    let round = player.tab.model.round();
    let white = Seen { round, layouts: Vec::new() }.with(Mark::Known).len();
    let said =
        format!("only {} are left (40 on the counter, less {white} white flags)", 40 - white);
    assert_says(&player.status().advice, &said);
}

#[test]
fn a_loss_is_proved_by_the_complete_number_that_leaves_no_other_cell() {
    let mut player = Player::alone("#/mines?rows=9&cols=9&m=390000120008g0o00&start=4,4");
    player.dig(4, 4);
    player.dig(3, 7);
    assert_says(
        &player.status().advice,
        "The 1 (row 6, column 7) already touches all its mines, so its other neighbours are safe. \
         That leaves the 1 (row 5, column 7) just 1 cell, for as many mines.",
    );
}
