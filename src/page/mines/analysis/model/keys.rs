//! A whole position from the keyboard.

use super::Command;
use crate::mines::Face;
use crate::page::mines::model::board::BoardCommand;
use crate::page::mines::model::keys::board_command;
use crate::page::model::Key;

/// The command of `key`, if it is a shortcut. Digits go by their place too, since AZERTY shifts them.
pub fn command(key: &Key) -> Option<Command> {
    let digit = key.position.strip_prefix("Digit").unwrap_or(&key.name);
    Some(match (key.name.as_str(), digit.parse()) {
        (_, Ok(number @ 0..=8)) => Command::Type(Face::Open(number)),
        ("f", _) => Command::Type(Face::Flag),
        (" ", _) => Command::Type(Face::Hidden),
        ("Backspace" | "u", _) => Command::Undo,
        ("Enter", _) => BoardCommand::DigAtCursor.into(),
        ("h", _) => Command::Hint,
        ("o", _) => Command::ToggleOdds,
        _ => board_command(key)?.into(),
    })
}
