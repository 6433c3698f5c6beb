//! Which player of a pair serves, and which receives.

use serde::{Deserialize, Serialize};

use crate::tennis::{Player, Score};

/// One person on court.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seat {
    pub side: Player,
    /// Whether it is the second player of the pair, which it never is in singles.
    pub partner: bool,
}

/// Each pair's choices, which carry into the next set until the pair makes others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    pub partner_serves_first: [bool; 2],
    pub partner_in_right_court: [bool; 2],
}

impl Seat {
    /// The people of `side`.
    pub fn all_of(side: Player, doubles: bool) -> impl Iterator<Item = Self> {
        [false, true]
            .into_iter()
            .take(1 + usize::from(doubles))
            .map(move |partner| Self { side, partner })
    }
}

impl Orders {
    /// The partners take their side's turns one after the other, through the tie-break too.
    pub fn server(self, score: &Score) -> Seat {
        let side = score.server();
        Seat {
            side,
            partner: self.partner_serves_first[side] ^ (score.service_turn() / 2 % 2 == 1),
        }
    }

    pub fn receiver(self, score: &Score) -> Seat {
        let side = score.server().other();
        Seat { side, partner: self.partner_in_right_court[side] ^ (score.points_played() % 2 == 1) }
    }

    pub fn swap_servers(&mut self, side: Player) {
        self.partner_serves_first[side] ^= true;
    }

    pub fn swap_receivers(&mut self, side: Player) {
        self.partner_in_right_court[side] ^= true;
    }
}
