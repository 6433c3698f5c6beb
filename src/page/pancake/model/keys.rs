//! The keyboard, and the clickers that pose as one.
//!
//! A clicker sends the page keys or the arrows to step, a full stop or `b` to blank the slide, and
//! F5 and Escape in turn to start and end a slide show.

use super::Command;
use super::lesson::{Lesson, Navigation, PupilAction};
use super::playback::PlaybackCommand;
use super::setup::{Choice, Mode};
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
        // An array is picked by its number and not by its letter, since a clicker may send `b`.
        "1" => Command::Pupil(PupilAction::PickArray(0)),
        "2" => Command::Pupil(PupilAction::PickArray(1)),
        "3" => Command::Pupil(PupilAction::PickArray(2)),
        "." | "b" if lesson.is_over() => Command::Choose(Choice::Mode(mode.next())),
        " " | "." | "b" if is_game || mode == Mode::Predict => {
            Command::Navigate(Navigation::Forward)
        }
        " " | "." | "b" => Command::Playback(PlaybackCommand::Toggle),
        "F5" | "Escape" if is_running => Command::Playback(PlaybackCommand::CycleSpeed),
        "+" | "=" => Command::Playback(PlaybackCommand::Faster),
        "-" => Command::Playback(PlaybackCommand::Slower),
        _ => return None,
    })
}
