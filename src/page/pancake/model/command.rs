//! What can happen to the pancake screen, and what its view is told to do.

use super::chooser::{ChooserCommand, ChooserEffect};
use super::handout::{HandoutCommand, HandoutEffect};
use super::lesson::{Navigation, PupilAction};
use super::playback::PlaybackCommand;
use super::pointer::PointerInput;
use super::search::Finding;
use super::setup::Choice;
use super::taps::Tap;
use crate::page::model::{JobFailed, PageEvent};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Page(PageEvent),
    /// Moves through the lesson by hand, which stops the playback.
    Navigate(Navigation),
    Pupil(PupilAction),
    Pointer(PointerInput),
    /// A finger or the mouse has pressed a button that a press gives another meaning.
    Tap(Tap),
    Playback(PlaybackCommand),
    /// The pancakes that were in the air are back on the stack.
    Landed,
    Choose(Choice),
    Shuffle,
    /// Opens the challenge at that place of the list, from 0.
    OpenChallenge(usize),
    NextChallenge,
    OpenChooser,
    Chooser(ChooserCommand),
    Menu(MenuCommand),
    Handout(HandoutCommand),
    Searched(Result<Finding, JobFailed>),
    DismissBrokenLink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MenuCommand {
    Open,
    /// The field of `i` holds this text.
    TypeArgument(String),
    SubmitArgument,
    ShowPython(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewEffect {
    Chooser(ChooserEffect),
    CloseMenu,
    Handout(HandoutEffect),
}

impl Command {
    /// Whether the user has deliberately done something other than tapping or pointing.
    pub fn ends_burst_of_taps(&self) -> bool {
        !matches!(
            self,
            Self::Tap(_)
                | Self::Pointer(_)
                | Self::Landed
                | Self::Searched(_)
                | Self::Playback(PlaybackCommand::StepIsDue)
        )
    }
}

impl From<PageEvent> for Command {
    fn from(event: PageEvent) -> Self {
        Self::Page(event)
    }
}
