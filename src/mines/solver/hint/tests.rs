use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::*;
use crate::mines::solver::testing::{follows, games, hints_that_clear, lattice, position};
use crate::mines::{Field, Size, hard_no_guess};

/// The rule, and the board with its numbers as they are, `k` on known mines, `s` on safe cells
/// and `m` on new mines. The text's `F`s are the marks.
fn check(text: &str, rule: Rule, picture: &str) {
    let (seen, marked) = (position(text), flags(text));
    let Ok(Hint::Certain(why)) = seen.hint(&marked) else { panic!("{:?}", seen.hint(&marked)) };
    let drawn = Field::empty(seen.size).lines(|cell| {
        let lists = [(&why.known, b'k'), (&why.safe, b's'), (&why.mines, b'm')];
        let number = seen.clue(cell).filter(|_| why.numbers.contains(&cell)).map(|n| b'0' + n);
        lists
            .iter()
            .find(|list| list.0.contains(&cell))
            .map(|list| list.1)
            .or(number)
            .unwrap_or(b'.')
    });
    assert_eq!((why.rule, drawn.as_str()), (rule, picture));
}

fn flags(text: &str) -> Vec<Cell> {
    let (size, symbols) = (position(text).size, text.lines().skip(1).flat_map(str::chars));
    size.cells().zip(symbols).filter(|&(_, symbol)| symbol == 'F').map(|(cell, _)| cell).collect()
}

#[test]
fn the_simplest_rule_is_chosen() {
    check("5x1x2\n1H1HH", Rule::Number, "1m...");
    check("5x1x2\n1F1HH", Rule::Number, ".k1s.");
    check("4x2x2\n11HH\nHHHH", Rule::Pair, "11s.\n..s.");
    check("4x1x1\n1FHH", Rule::MineCount { left: 0 }, ".kss");
    check("4x1x1\nH1HH", Rule::MineCount { left: 1 }, ".1.s");
}

#[test]
fn the_usual_patterns_are_named_in_any_direction_and_less_the_known_mines() {
    for (text, pattern, rule, picture) in [
        ("4x2x2\n11HH\nHHHH", Pattern::OneOne, Rule::Pair, "11s.\n..s."),
        ("4x2x3\nHHHH\n122H", Pattern::OneTwo, Rule::Pair, "..m.\n12.."),
        ("3x2x2\n121\nHHH", Pattern::OneTwoOne, Rule::Wall, "121\nmsm"),
        ("2x3x2\nH1\nH2\nH1", Pattern::OneTwoOne, Rule::Wall, "m1\ns2\nm1"),
        ("4x2x2\nHHHH\n1221", Pattern::OneTwoTwoOne, Rule::Wall, "smms\n1221"),
        ("3x3x3\nF10\n231\nHHH", Pattern::OneTwoOne, Rule::Wall, "k..\n231\nmsm"),
    ] {
        check(text, rule, picture);
        let hint = position(text).hint(&flags(text));
        assert!(matches!(hint, Ok(Hint::Certain(why)) if why.pattern == Some(pattern)), "{text}");
    }
}

#[test]
#[ignore = "a measurement, for docs/solver.md"]
fn share_of_hard_hints_with_an_argument() {
    let (mut argued, mut all) = ([0; 2], [0; 2]);
    for seed in 0..200 {
        let (size, start) = (Size::new(16, 30).unwrap(), Cell::new(8, 15));
        let field = hard_no_guess(size, 99, start, &mut Pcg32::seed_from_u64(seed)).unwrap();
        for why in hints_that_clear(&field, start) {
            let kind = match why.rule {
                Rule::Group => 0,
                Rule::MineCount { left: 1.. } => 1,
                _ => continue,
            };
            all[kind] += 1;
            argued[kind] += usize::from(why.argument.is_some());
        }
    }
    println!("Hints by a group, then by the mine count: {argued:?} of {all:?} have an argument.");
    assert!(10 * argued[0] >= 9 * all[0]);
}

#[test]
fn a_flag_on_a_safe_cell_is_pointed_out_first() {
    let text = "7x1x1\nH0H1H1F";
    let Ok(Hint::WrongFlag { cell, why }) = position(text).hint(&flags(text)) else {
        panic!("the flag was let pass");
    };
    assert_eq!(cell, Cell::new(0, 6));
    assert!(why.safe.contains(&cell));
}

#[test]
fn a_flag_that_is_a_guess_proves_nothing() {
    let hint = position("3x1x1\nF1H").hint(&[Cell::new(0, 0), Cell::new(0, 1), Cell::new(9, 9)]);
    assert!(matches!(hint, Ok(Hint::Guess { odds: 0.5, .. })), "{hint:?}");
}

#[test]
fn a_cleared_board_has_no_hint() {
    assert_eq!(position("2x1x1\n1H").hint(&[]), Err(SolveError::Cleared));
}

#[test]
fn a_tangle_gives_its_evident_deductions_and_no_guess() {
    let mut tangle = lattice(100);
    assert_eq!(tangle.hint(&[]), Err(SolveError::OverBudget));
    tangle.clues[0] = Some(0);
    assert!(matches!(tangle.hint(&[]), Ok(Hint::Certain(Deduction { rule: Rule::Number, .. }))));
}

#[test]
fn hints_alone_clear_no_guess_boards_and_use_every_rule() {
    let mut rules = [0; 5];
    for (seed, mines) in (0..).zip([99; 30].into_iter().chain([170])) {
        let (size, start) = (Size::new(16, 30).unwrap(), Cell::new(8, 15));
        let field = Field::no_guess(size, mines, start, &mut Pcg32::seed_from_u64(seed)).unwrap();
        let (mut seen, mut marked) = (Position::of(&field, |cell| cell == start), Vec::new());
        while seen.clues.iter().flatten().count() + mines < size.area() {
            let Ok(Hint::Certain(why)) = seen.hint(&marked) else { panic!("stuck in {seen:?}") };
            assert!(why.known.iter().all(|cell| marked.contains(cell)));
            assert!(why.mines.iter().all(|cell| field.has_mine(*cell) && !marked.contains(cell)));
            assert!(
                why.safe.iter().all(|&cell| !field.has_mine(cell) && seen.clue(cell).is_none())
            );
            assert!(why.safe.len() + why.mines.len() > 0);
            rules[match (why.rule, why.numbers.len()) {
                (Rule::Number, 1) => 0,
                (Rule::Pair, 2) => 1,
                (Rule::Group, 3..) => 2,
                (Rule::MineCount { .. }, _) => 3,
                (Rule::Wall, 3 | 4) => 4,
                _ => panic!("{why:?}"),
            }] += 1;
            marked.extend(why.mines);
            for cell in why.safe {
                seen.clues[size.index(cell)] = Some(field.mines_around(cell));
            }
        }
    }
    assert!(!rules.contains(&0), "{rules:?}");
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn a_deduction_follows_from_its_numbers_and_needs_them_all((_, seen) in games(5, 10)) {
        let mut marked = Vec::new();
        while let Ok(Hint::Certain(why)) = seen.hint(&marked) {
            prop_assert!(follows(&seen, &why, &why.numbers), "{why:?}");
            for index in 0..why.numbers.len() {
                let fewer = [&why.numbers[..index], &why.numbers[index + 1..]].concat();
                prop_assert!(!follows(&seen, &why, &fewer), "{why:?}");
            }
            if why.mines.is_empty() {
                return Ok(());
            }
            marked.extend(why.mines);
        }
        prop_assert!(!seen.odds().unwrap().cells.contains(&Some(0.0)));
    }
}

#[test]
fn a_pair_whose_second_number_is_complete_marks_the_cells_that_it_clears() {
    let position = position("3x2x2\n02H\nHHH");
    let why = proof_of_mine(&position, &[], Cell::new(0, 2)).unwrap();
    assert_eq!((why.rule, why.safe), (Rule::Pair, vec![Cell::new(1, 0), Cell::new(1, 1)]));
}
