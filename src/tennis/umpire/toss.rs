//! What is settled on court before the first ball.

use serde::{Deserialize, Serialize};

use super::Orders;
use crate::tennis::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toss {
    pub winner: Player,
    pub choice: TossChoice,
    pub first_server: Player,
    /// Who starts on the umpire's left.
    pub on_left: Player,
    pub orders: Orders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TossChoice {
    #[serde(rename = "serve")]
    Serve,
    #[serde(rename = "receive")]
    Receive,
    #[serde(rename = "end")]
    End,
    /// The opponent has to choose first.
    #[serde(rename = "defer")]
    Defer,
}

impl TossChoice {
    /// Who serves first, if the choice of the toss's `winner` settles that.
    pub fn first_server(self, winner: Player) -> Option<Player> {
        match self {
            Self::Serve => Some(winner),
            Self::Receive => Some(winner.other()),
            Self::End | Self::Defer => None,
        }
    }
}
