//! The board first. The frame that answers an input only paints cells: laying out the words around
//! them and starting the writes would cost more than that does, so both follow a frame later.

use gloo_timers::callback::Timeout;

use super::Minesweeper;
use crate::page::browser::tasks::Hold;

/// From the board's frame to the rest: half a frame, so that it makes the next one.
const CATCH_UP_MS: u32 = 8;

#[derive(Default)]
pub struct Pace {
    /// Whether the next frame is for the board alone, as far as the change being made goes.
    board_only: bool,
    /// For as long as the rest is behind the board.
    writes: Option<Hold>,
    catch_up: Option<Timeout>,
}

impl Minesweeper {
    /// The change about to be made shows on the board first.
    pub(super) fn hurry(&mut self) {
        self.skip_words();
        self.painter.look_again();
        self.pace.writes.get_or_insert_with(Hold::new);
    }

    /// The change being made only presses cells or moves the camera.
    pub(super) fn skip_words(&mut self) {
        self.pace.board_only = true;
    }

    /// Ends a change, and returns whether all of it is to be shown now. Nothing waits for a frame
    /// that a screen that is `away` would never draw.
    pub(super) fn end_change(&mut self, away: bool) -> bool {
        let whole = !std::mem::take(&mut self.pace.board_only) || away;
        if whole {
            self.pace = Pace::default();
        }
        whole
    }

    /// Any change that is not hurried catches up, even an empty one.
    pub(super) fn plan_catch_up(&mut self) {
        if self.pace.writes.is_some() && self.pace.catch_up.is_none() {
            self.pace.catch_up = Some(self.host.after(CATCH_UP_MS, |_| {}));
        }
    }
}
