//! Whether a field from elsewhere can be won without guessing.

use super::{Action, Cell, Field, Game, Move, Setup, State};

/// Whether logic alone clears `field` from `start`. A field that the solver cannot work out
/// counts as one that needs a guess.
pub(crate) fn needs_no_guess(field: &Field, start: Cell) -> bool {
    let mut game = Game::new(Setup::given(field.clone()));
    let mut safe = vec![start];
    while !safe.is_empty() && !game.is_over() {
        for cell in safe {
            game.play(Move { ms: 0, action: Action::Dig(cell) });
        }
        let Ok(odds) = game.position().odds() else { return false };
        safe = field.size().cells().filter(|&cell| odds.at(cell) == Some(0.0)).collect();
    }
    game.state() == State::Won
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;

    use super::*;
    use crate::mines::Level;

    #[test]
    fn a_field_needs_no_guess_only_from_a_start_that_logic_can_go_on_from() {
        for (field, col, expected) in [
            ("..*.", 0, true),
            ("*..", 2, true),
            ("*..", 1, false),
            ("..*.", 2, false),
            ("..*.", 9, false),
            ("...*\n....", 0, false),
        ] {
            let found = needs_no_guess(&field.parse().unwrap(), Cell::new(0, col));
            assert_eq!(found, expected, "{field:?} from {col}");
        }
    }

    #[test]
    fn a_dealt_no_guess_field_is_proved() {
        let (size, start) = (Level::STANDARD[2].size, Cell::new(3, 4));
        let field = Field::no_guess(size, 99, start, &mut Pcg32::new(1, 1)).unwrap();
        assert!(needs_no_guess(&field, start));
    }
}
