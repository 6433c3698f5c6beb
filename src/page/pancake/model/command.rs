//! What can happen to the pancake screen, and what its view is told to do.

use super::argument::ArgumentCommand;
use super::chooser::{ChooserCommand, ChooserEffect};
use super::handout::{HandoutCommand, HandoutEffect};
use super::lesson::{Navigation, PupilAction};
use super::link::Audience;
use super::playback::PlaybackCommand;
use super::pointer::PointerInput;
use super::search::Finding;
use super::setup::Choice;
use super::sharing::SharingCommand;
use super::taps::Tap;
use super::worksheet::Printout;
use crate::page::model::{JobFailed, PageEvent};

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Command {
    #[from]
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
    Argument(ArgumentCommand),
    NextChapter,
    Shuffle,
    /// Opens the challenge at that place of the list, from 0.
    OpenChallenge(usize),
    NextChallenge,
    OpenChooser,
    Chooser(ChooserCommand),
    Menu(MenuCommand),
    Handout(HandoutCommand),
    #[from]
    Sharing(SharingCommand),
    Searched(Result<Finding, JobFailed>),
    DismissBrokenLink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MenuCommand {
    Open,
    ShowPython(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewEffect {
    Chooser(ChooserEffect),
    /// Takes the focus out of the field of `i`, where a clicker's keys would do nothing.
    LeaveArgument,
    Handout(HandoutEffect),
    ShowLink,
}

impl Command {
    /// Whether it would show the solution or the answer key, or give a link that does.
    pub fn is_for_teacher_only(&self) -> bool {
        matches!(
            self,
            Self::Menu(MenuCommand::ShowPython(true))
                | Self::Handout(HandoutCommand::Print(Printout::AnswerKey))
                | Self::Sharing(SharingCommand::Share(Audience::Teacher))
        )
    }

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
