//! What each gesture does to a game.

use super::{Click, Gesture};
use crate::mines::{Action, Cell, Face, Game, State};
use crate::page::mines::model::preferences::FLAGGING;
use crate::page::mines::model::round::{Announcement, Round};
use crate::page::mines::model::{Context, ViewEffect};

/// Returns the cell that was played, if any.
pub fn play(gesture: Gesture, round: &mut Round, cx: &mut Context) -> Option<Cell> {
    let action = choose(gesture, round, cx)?;
    // A flag on a number would do nothing but lower the efficiency.
    if let Action::Flag(cell) = action
        && is_number(round.game(), cell)
    {
        round.announce(Announcement::AlreadyOpen(cell));
        return None;
    }
    round.act(action, cx);
    action.cell()
}

pub fn is_number(game: &Game, cell: Cell) -> bool {
    matches!(game.face(cell), Face::Open(_))
}

/// The move that `gesture` asks for. One that asks for none has its answer here.
fn choose(gesture: Gesture, round: &mut Round, cx: &mut Context) -> Option<Action> {
    let (game, flags) = (round.game(), tap_flags(round, cx));
    // Either tool chords on a number.
    let with_tool = |cell, flags: bool| {
        if flags && !is_number(game, cell) { Action::Flag(cell) } else { Action::Dig(cell) }
    };
    match gesture {
        Gesture::Click(..) if game.is_over() => round.toggle_result(cx.env.monotonic_ms),
        Gesture::LongPress(_) if game.is_over() => {}
        Gesture::Click(cell, Click::Dig) | Gesture::Activate(cell) => {
            return Some(with_tool(cell, flags));
        }
        Gesture::LongPress(cell) => {
            // The finger hides the cell.
            cx.tell_view(ViewEffect::Vibrate);
            return Some(with_tool(cell, !flags));
        }
        Gesture::Click(cell, Click::Flag) | Gesture::FlagKey(cell) => {
            return Some(Action::Flag(cell));
        }
        Gesture::Click(cell, Click::Chord) => {
            return is_number(game, cell).then_some(Action::Dig(cell));
        }
        Gesture::DigKey(cell) => return Some(Action::Dig(cell)),
        Gesture::Edge(direction) => round.announce(Announcement::Edge(direction)),
        Gesture::Describe(cell) => round.announce(Announcement::Surroundings(cell)),
    }
    None
}

/// A game's first tap digs, whatever the switch says.
fn tap_flags(round: &Round, cx: &Context) -> bool {
    let has_begun = round.game().state() != State::Ready || round.waiting_dig().is_some();
    has_begun && cx.get(&FLAGGING)
}
