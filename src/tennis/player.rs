//! The two sides of the net.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A player, or a pair in doubles. It indexes any `[T; 2]`, player 1 first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    /// Whose score is written first.
    #[serde(rename = "1")]
    One,
    /// Whose score is written second.
    #[serde(rename = "2")]
    Two,
}

impl Player {
    /// Player 1, then player 2.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// A pair of scores with this player's first.
    pub(crate) fn own_first<T: Copy>(self, pair: [T; 2]) -> [T; 2] {
        [pair[self], pair[self.other()]]
    }

    /// The player whose count is the higher, unless they are level.
    pub(crate) fn leading([one, two]: [u32; 2]) -> Option<Self> {
        (one != two).then_some(if one > two { Self::One } else { Self::Two })
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}
