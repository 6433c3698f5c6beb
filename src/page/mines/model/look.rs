//! What a cell looks like, whether it is drawn or read aloud.

use crate::mines::{Cell, Face, Game, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub tile: Tile,
    pub mark: Option<Mark>,
    /// The chance of a mine, from 1 to 99 in a hundred.
    pub odds: Option<u8>,
    /// Whether the odds are those of all the cells that touch no number, and so are not drawn.
    pub has_common_odds: bool,
    /// Whether the ring of the keyboard's focus is drawn around it.
    pub has_ring: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Open(u8),
    Hidden,
    Pressed,
    Start,
    Flag,
    WrongFlag,
    Mine,
    Fatal,
}

/// Drawn over a tile. Each has its own shape, so that none rests on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Lit,
    /// On the last move of a replay. It is drawn as lit, but proves nothing.
    Replayed,
    /// Lit, with the letter by which a sentence names it.
    Lettered(char),
    Safe,
    Mine,
    /// A white flag, on a mine that a proof takes as known although the player has not flagged it.
    Known,
    /// On a flag that a proof does not count.
    Doubted,
    Guess,
    /// On the cell that the player was about to open without proof.
    Risked,
}

impl Tile {
    pub fn of(game: &Game, cell: Cell) -> Self {
        let setup = game.setup();
        match (game.face(cell), game.state()) {
            (Face::Open(number), _) => Self::Open(number),
            (Face::Flag, State::Lost) if !setup.field.has_mine(cell) => Self::WrongFlag,
            (Face::Flag, _) => Self::Flag,
            (_, State::Lost) if game.fatal() == Some(cell) => Self::Fatal,
            (_, State::Lost) if setup.field.has_mine(cell) => Self::Mine,
            (_, State::Ready) if setup.start == Some(cell) => Self::Start,
            _ => Self::Hidden,
        }
    }
}

impl Look {
    /// Keeps of a mark and of the odds only what still tells something about `tile`.
    pub fn new(tile: Tile, mark: Option<Mark>, percent: Option<u8>) -> Self {
        let proved = match percent {
            Some(0) => Some(Mark::Safe),
            Some(100) => Some(Mark::Mine),
            _ => None,
        };
        let mark = mark.or(proved.filter(|_| tile != Tile::Mine)).filter(|&mark| match tile {
            Tile::Hidden | Tile::Pressed | Tile::Mine => mark != Mark::Doubted,
            Tile::Flag => !matches!(mark, Mark::Mine | Mark::Known),
            Tile::WrongFlag => matches!(mark, Mark::Lit | Mark::Doubted),
            _ => matches!(mark, Mark::Lit | Mark::Lettered(_)),
        });
        let odds = percent.filter(|_| tile == Tile::Hidden && mark.is_none());
        Self { tile, mark, odds, has_common_odds: false, has_ring: false }
    }
}

#[cfg(test)]
mod tests {
    use super::Tile::*;
    use super::*;
    use crate::mines::Action;
    use crate::mines::testing::{dig, flag, played};

    fn tiles(actions: &[Action]) -> Vec<Tile> {
        let game = played("*.*.*.", actions);
        game.size().cells().map(|cell| Tile::of(&game, cell)).collect()
    }

    #[test]
    fn only_a_loss_shows_the_mines_and_the_wrong_flags() {
        let actions = [flag(0, 0), flag(0, 1), dig(0, 3), dig(0, 4), Action::Undo];
        assert_eq!(tiles(&actions[..2]), [Flag, Flag, Hidden, Start, Hidden, Hidden]);
        assert_eq!(tiles(&actions[..4]), [Flag, WrongFlag, Mine, Open(2), Fatal, Hidden]);
        assert_eq!(tiles(&actions), [Flag, Flag, Hidden, Open(2), Hidden, Hidden]);
    }

    #[test]
    fn a_mark_goes_once_it_is_acted_on() {
        let mark = |tile, percent| Look::new(tile, None, Some(percent)).mark;
        assert_eq!([mark(Hidden, 0), mark(Flag, 0)], [Some(Mark::Safe); 2]);
        assert_eq!([mark(Open(1), 0), mark(Flag, 100), mark(Hidden, 99)], [None; 3]);
    }
}
