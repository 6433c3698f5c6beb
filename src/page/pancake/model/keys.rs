//! The keyboard, and the clickers that pose as one.
//!
//! A clicker sends the page keys or the arrows to step, a full stop or `b` to blank the slide, and
//! F5 and Escape in turn to start and end a slide show.

use super::Command;
use super::lesson::{Lesson, Navigation, PupilAction};
use super::playback::PlaybackCommand;
use super::setup::Mode;
use crate::page::model::Key;

pub fn command(key: &Key, lesson: &Lesson, is_running: bool) -> Option<Command> {
    let mode = lesson.setup().mode;
    let is_game = mode == Mode::Play;
    let moves_spatula = is_game || key.shift;
    // A clicker sends a key's place, and the place of the full stop writes a colon on AZERTY.
    let name = if key.position == "Period" && key.name == ":" { "." } else { &key.name };
    Some(match name {
        "ArrowUp" if moves_spatula => Command::Pupil(PupilAction::RaiseSpatula),
        "ArrowDown" if moves_spatula => Command::Pupil(PupilAction::LowerSpatula),
        "Enter" if is_game && lesson.is_over() => Command::NextChallenge,
        "Enter" => Command::Pupil(PupilAction::UseSpatula),
        " " if is_game => Command::Pupil(PupilAction::UseSpatula),
        "PageDown" | "ArrowRight" | "ArrowDown" => Command::Navigate(Navigation::Forward),
        "PageUp" | "ArrowLeft" | "ArrowUp" | "Backspace" => Command::Navigate(Navigation::Back),
        "Home" => Command::Navigate(Navigation::Restart),
        "End" => Command::Navigate(Navigation::ToStep(lesson.steps()?.last())),
        "." | "b" if lesson.is_over() => Command::NextChapter,
        " " | "." | "b" if matches!(mode, Mode::Play | Mode::Predict | Mode::Bugs) => {
            Command::Navigate(Navigation::Forward)
        }
        " " | "." | "b" => Command::Playback(PlaybackCommand::Toggle),
        "F5" | "Escape" if is_running => Command::Playback(PlaybackCommand::CycleSpeed),
        // On AZERTY the minus sign is on the key of the 6, which Find the bug needs more.
        "-" if mode == Mode::Bugs && digit(key).is_some() => Command::Pupil(PupilAction::Pick(5)),
        "+" | "=" => Command::Playback(PlaybackCommand::Faster),
        "-" => Command::Playback(PlaybackCommand::Slower),
        _ => Command::Pupil(PupilAction::Pick(digit(key)?.checked_sub(1)?)),
    })
}

/// An array is picked by its number and not by its letter, since a clicker may send `b`. On AZERTY
/// the keys of the digits write other signs without Shift.
fn digit(key: &Key) -> Option<usize> {
    key.position.strip_prefix("Digit").unwrap_or(&key.name).parse().ok()
}
