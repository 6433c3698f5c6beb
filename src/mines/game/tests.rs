use proptest::prelude::*;

use super::Action::*;
use super::*;
use crate::mines::field::tests::fields;

/// A classic game on the field of `text`, with one action a second.
pub fn played(text: &str, actions: &[Action]) -> Game {
    let mut game =
        Game::new(Setup { origin: Origin::Classic, ..Setup::given(text.parse().unwrap()) });
    for (second, &action) in (0..).zip(actions) {
        game.play(Move { ms: 1000 * second, action });
    }
    game
}

pub const fn dig(row: usize, col: usize) -> Action {
    Dig(Cell::new(row, col))
}

pub const fn flag(row: usize, col: usize) -> Action {
    Flag(Cell::new(row, col))
}

/// Games after any moves, some of them off the board.
pub fn games() -> impl Strategy<Value = Game> {
    let action = (0..9, 0..6_usize, 0..6_usize).prop_map(|(kind, row, col)| match kind {
        0..3 => dig(row, col),
        3..5 => flag(row, col),
        5..7 => Undo,
        7 => Help,
        _ => Pause,
    });
    (fields(6), proptest::collection::vec(action, 0..40))
        .prop_map(|(field, actions)| played(&field.to_text(), &actions))
}

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}\n{:?}", self.to_mine_layout(), self.moves)
    }
}

#[test]
fn follows_the_rules() {
    let check = |actions: &[Action], shown: &str, state, left| {
        let game = played("*...\n....\n..*.", actions);
        let text =
            game.to_mine_text(|cell| if game.face(cell) == Face::Flag { b'F' } else { b'H' });
        assert_eq!(text, format!("4x3x2\n{}", shown.replace(' ', "\n")), "{actions:?}");
        assert_eq!((game.state(), game.mines_left()), (state, Some(left)), "{actions:?}");
    };
    check(&[flag(0, 0), dig(0, 0)], "FHHH HHHH HHHH", State::Ready, 1);
    check(&[flag(0, 0), flag(0, 1), flag(0, 2)], "FFFH HHHH HHHH", State::Ready, -1);
    check(&[flag(0, 2), dig(0, 3), flag(0, 1)], "H100 H211 HHHH", State::Playing, 2);
    check(&[dig(1, 0), dig(1, 0)], "HHHH 1HHH HHHH", State::Playing, 2);
    check(&[dig(1, 0), flag(0, 0), dig(1, 0)], "F1HH 12HH 01HH", State::Playing, 1);
    check(&[dig(1, 0), flag(0, 1), dig(1, 0), dig(0, 3)], "HFHH 1HHH HHHH", State::Lost, 1);
    check(&[dig(0, 0), Undo, dig(0, 3)], "H100 H211 HHHH", State::Playing, 2);
    check(&[dig(0, 3), dig(2, 0), dig(2, 3), Undo], "F100 1211 01F1", State::Won, 0);
}

#[test]
fn flags_outlast_the_deal() {
    let field: Field = "*..".parse().unwrap();
    let mut game = Game::undealt(Level::of(&field));
    assert!(game.play(Move { ms: 0, action: flag(0, 0) }));
    assert!(!game.play(Move { ms: 0, action: dig(0, 2) }));
    game.deal(field, Cell::new(0, 2), Origin::Classic);
    assert_eq!((game.face(Cell::new(0, 0)), game.mines_left()), (Face::Flag, Some(0)));
}

#[test]
fn a_given_field_starts_on_an_opening_or_else_a_safe_cell() {
    for (text, col) in [("..*.*", Some(0)), ("**.*.", Some(2)), ("**", None)] {
        assert_eq!(Setup::given(text.parse().unwrap()).start, col.map(|col| Cell::new(0, col)));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn the_counts_match_the_board(game in games()) {
        let (field, cells) = (&game.setup.field, || game.size().cells());
        let flags = cells().filter(|&cell| game.face(cell) == Face::Flag).count();
        let open = cells().filter(|&cell| matches!(game.face(cell), Face::Open(_))).count();
        prop_assert_eq!(game.mines_left(), Some(field.mine_count() as i32 - flags as i32));
        prop_assert_eq!(game.safe_left() + open + field.mine_count(), game.size().area());
    }

    #[test]
    fn a_mine_text_reads_back_as_the_layout_and_as_the_position(game in games()) {
        prop_assert_eq!(game.to_mine_layout().parse(), Ok(game.setup.field.clone()));
        prop_assert_eq!(game.to_mine_layout().parse(), Ok(game.position()));
    }
}
