//! What can happen at the desk.

use strum::{Display, EnumString};

use super::{ArchiveCommand, Cells, FormatCommand, LoaderCommand, PaperInput};
use crate::page::model::{JournalEvent, PageEvent};
use crate::page::tennis::desk::DayEvent;
use crate::page::tennis::desk::printing::ChooseBatch;
use crate::page::tennis::live::LiveCommand;
use crate::page::tennis::passing::{HandoverCommand, ReceiverCommand};
use crate::tennis::championship::order_of_play::Column;
use crate::tennis::championship::{Choice, Row, Stage, Version};
use crate::tennis::umpire::{MatchId, Rules};

#[derive(Clone, Debug, derive_more::From)]
pub enum Command {
    #[from]
    Page(PageEvent),
    #[from]
    Loader(LoaderCommand),
    #[from]
    Archive(ArchiveCommand),
    #[from]
    Live(LiveCommand),
    #[from]
    Handover(HandoverCommand),
    #[from]
    Receiver(ReceiverCommand),
    #[from]
    Printing(ChooseBatch),
    #[from]
    Format(FormatCommand),

    Row(MatchId, Action),
    AddByHand,
    SubmitMatch(Cells),
    EditPaper(PaperInput),
    SubmitPaper,
    Choose(Choice),
    AskSettings,
    SubmitSettings {
        name: String,
        rules: Rules,
    },
    GoToLoader,
    Search(String),
    /// Shows only the tie of that match, or all ties again.
    ToggleTie(MatchId),
    SaveTemplate,
    SaveResults,
    /// Does what the notice's button offers.
    FollowNotice,
    DismissNotice,

    #[from]
    Journal(JournalEvent),
    #[from]
    Day(DayEvent),
    Tick,
}

/// What can be done with one match. The markup names each in `data-act`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Menu,
    HandOver,
    PrintSlip,
    UmpireHere,
    Call,
    Recall,
    Scorecard,
    Paper,
    WithdrawPaper,
    Versions,
    Edit,
    Remove,
}

/// The dialogs that the model opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    RowMenu,
    Match,
    Paper,
    Versions,
    Settings,
    Format,
    Days,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewEffect {
    Open(Panel),
    CloseDialogs,
    CloseFormatDialog,
    FocusCell(Column),
    FocusLoader,
    /// Brings the preview into view, or its line of that index that awaits an answer.
    ShowPreview(Option<usize>),
    ShowList,
    KeepStorage,
}

impl Action {
    /// The one that the referee most likely wants, which gets a button in the row.
    pub fn next_for(row: &Row) -> Option<Self> {
        match row.stage() {
            _ if row.versions().question().is_some() => Some(Self::Versions),
            Stage::ToPlay => Some(Self::HandOver),
            Stage::OnCourt => None,
            Stage::Finished => Some(Self::Scorecard).filter(|action| action.applies_to(row)),
        }
    }

    pub fn applies_to(self, row: &Row) -> bool {
        let versions = row.versions();
        let is_on_paper = matches!(versions.counted(), Some(Version::Paper(_)));
        match self {
            Self::Menu | Self::Paper | Self::Edit | Self::Remove => true,
            Self::HandOver => !is_on_paper,
            Self::PrintSlip => row.score().is_none(),
            Self::UmpireHere => row.stage() != Stage::Finished,
            Self::Call => row.stage() == Stage::ToPlay,
            Self::Recall => row.stage() == Stage::OnCourt && row.score().is_none(),
            Self::Scorecard => row.stage() == Stage::Finished && !is_on_paper,
            Self::WithdrawPaper => versions.paper().is_some(),
            Self::Versions => versions.all().len() > 1,
        }
    }
}
