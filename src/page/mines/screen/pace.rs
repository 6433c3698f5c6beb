//! The board first. The frame that answers an input only paints cells: laying out the words around
//! them and starting the writes would cost more than that does, so both follow a frame later.

use gloo_timers::callback::Timeout;

use super::Minesweeper;
use crate::page::browser::database::Hold;

/// From the board's frame to the rest: half a frame, so that it makes the next one.
const CATCH_UP_MS: u32 = 8;

#[derive(Default)]
pub struct Pace {
    /// Whether the change being made is an input on the board.
    hurried: bool,
    /// While the rest is behind the board.
    writes: Option<Hold>,
    catch_up: Option<Timeout>,
}

impl Minesweeper {
    /// The current change shows on the board first.
    pub(super) fn hurry(&mut self) {
        self.pace.hurried = true;
        self.painter.look_again();
        self.pace.writes.get_or_insert_with(Hold::new);
    }

    /// The current change only presses cells or moves the camera.
    pub(super) fn skip_words(&mut self) {
        self.pace.hurried = true;
    }

    /// Returns whether the rest is to be shown now. Any change that is not hurried catches up, so
    /// nothing waits for a frame that a hidden tab would never draw.
    pub(super) fn catch_up(&mut self) -> bool {
        let now = !std::mem::take(&mut self.pace.hurried) || self.is_away();
        if now {
            self.pace = Pace::default();
        }
        now
    }

    pub(super) fn plan_catch_up(&mut self) {
        if self.pace.writes.is_some() && self.pace.catch_up.is_none() {
            self.pace.catch_up = Some(self.host.after(CATCH_UP_MS, |_| {}));
        }
    }
}
