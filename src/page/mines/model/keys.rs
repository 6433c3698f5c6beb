//! The whole game from the keyboard.

use super::board::{BoardCommand, Direction, Reach};
use super::round::{Mode, ReviewCommand, RoundCommand};
use super::table::TableCommand;
use super::{Command, Minesweeper};
use crate::page::model::Key;

/// The command of `key`, if it is a shortcut.
pub fn command(model: &Minesweeper, key: &Key) -> Option<Command> {
    Some(match key.name.as_str() {
        _ if model.table().is_loading() => return None,
        "Enter" | " " if model.round().mode() == Mode::Replay => ReviewCommand::PlayOrPause.into(),
        "Enter" | " " => BoardCommand::DigAtCursor.into(),
        "f" => BoardCommand::FlagAtCursor.into(),
        "n" | "F2" => TableCommand::Restart.into(),
        // R lies just above F, and a slip must not end a game.
        "r" if model.round().game().is_over() => TableCommand::Retry.into(),
        "v" if model.round().review().is_none() => RoundCommand::OpenReview.into(),
        "u" => RoundCommand::Undo.into(),
        "h" => RoundCommand::Hint.into(),
        "o" => RoundCommand::ToggleOdds.into(),
        "s" => BoardCommand::DescribeSurroundings.into(),
        "Escape" => RoundCommand::Escape.into(),
        _ => board_command(key)?.into(),
    })
}

/// The keys that move over any board, and zoom it.
pub fn board_command(key: &Key) -> Option<BoardCommand> {
    let walk = BoardCommand::Walk;
    Some(match key.name.as_str() {
        "+" | "=" => BoardCommand::ZoomIn,
        "-" => BoardCommand::ZoomOut,
        "0" => BoardCommand::ResetZoom,
        "ArrowUp" => walk(Direction::Up, Reach::OneCell),
        "ArrowDown" => walk(Direction::Down, Reach::OneCell),
        "ArrowLeft" => walk(Direction::Left, Reach::OneCell),
        "ArrowRight" => walk(Direction::Right, Reach::OneCell),
        "PageUp" => walk(Direction::Up, Reach::ToTheEdge),
        "PageDown" => walk(Direction::Down, Reach::ToTheEdge),
        "Home" => walk(Direction::Left, Reach::ToTheEdge),
        "End" => walk(Direction::Right, Reach::ToTheEdge),
        _ => return None,
    })
}
