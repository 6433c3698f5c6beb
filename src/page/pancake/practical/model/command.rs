//! What can happen to the practical, and what it tells its view to do.

use strum::EnumString;

use super::class::PickedFile;
use super::draft::DraftCommand;
use super::film::FilmCommand;
use super::interpreter::{InterpreterEffect, InterpreterEvent};
use super::results::Topic;
use crate::page::model::{Key, PageEvent};
use crate::page::pancake::model::sharing::SharingCommand;

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Command {
    #[from]
    Page(PageEvent),
    Edit(String),
    Test,
    Animate,
    Stop,
    StartPython,
    Select(Topic),
    ShowPane(Pane),
    Film(FilmCommand),
    /// The text of the field that holds the stack to animate.
    TypeStack(String),
    ShuffleStack,
    File(FileCommand),
    Teacher(TeacherCommand),
    #[from]
    Sharing(SharingCommand),
    Interpreter(InterpreterEvent),
    Draft(DraftCommand),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileCommand {
    Pick(Purpose),
    Picked(Vec<PickedFile>),
    PickedTooMany,
    Download,
    StartAgain,
    UndoReplacement,
    ShowOwnProgram,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeacherCommand {
    ShowSolution,
    /// Shows the program of that row of the class's table.
    Project(usize),
    ResumeClass,
    SaveTable,
}

/// What files are picked for. Several files are a class, whatever they were picked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Program,
    Class,
}

/// The half of the screen that is in view, where there is no room for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Pane {
    #[default]
    Program,
    Results,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ViewEffect {
    Interpreter(InterpreterEffect),
    PickFiles,
    ShowClass,
    ShowLink,
    /// Opens the menu at the stack to animate, beside which its error shows.
    ShowStack,
    CloseDialogs,
}

impl Command {
    /// What a key does outside the editor. A clicker sends the page keys, and a full stop or `b`.
    pub fn of_key(key: &Key) -> Option<Self> {
        Some(Self::Film(match key.name.as_str() {
            "ArrowRight" | "PageDown" => FilmCommand::Forward,
            "ArrowLeft" | "PageUp" => FilmCommand::Back,
            "Home" => FilmCommand::GoTo(0),
            "End" => FilmCommand::GoTo(usize::MAX),
            " " | "." | "b" => FilmCommand::Toggle,
            _ => return None,
        }))
    }

    /// What a key does with Ctrl or ⌘, in the editor too.
    pub fn of_control_key(key: &Key) -> Option<Self> {
        match key.name.as_str() {
            "Enter" => Some(Self::Test),
            "s" => Some(Self::File(FileCommand::Download)),
            _ => None,
        }
    }
}
