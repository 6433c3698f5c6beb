//! What the desk tells the referee above the list, with the one thing that may be done about it.

use super::Tally;
use crate::page::lang::{Lang, Message};
use crate::page::model::{FileError, Log, StorageError};
use crate::page::tennis::desk::{refusals, wording, words};
use crate::page::tennis::passing::Caption;
use crate::page::tennis::refusals::storage_cause;
use crate::tennis::championship::record::DayRecordError;
use crate::tennis::championship::{Day, PaperResult, Row, Stage};
use crate::tennis::umpire::{Match, MatchId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Loaded(Tally),
    Full,
    /// A copy or a result of that match has been taken in.
    Received(MatchId),
    /// The same, for a copy that names none of the players whom the desk has since written.
    ReceivedUnderOtherNames(Box<Match>),
    AlreadyKnown(MatchId),
    /// A match that the day does not hold was scanned.
    Stranger(Box<Match>),
    HandedOver(MatchId),
    Removed(Box<Match>),
    PaperWithdrawn(MatchId, Box<PaperResult>),
    TooLongToOpen,

    DayBegun,
    DayDeleted(Log),
    BackedUpInParts(usize),
    Restored {
        continues: bool,
    },
    /// The device holds a later state of that day, which is kept beside it.
    RestoredEarlier,
    EarlierPartFirst,
    BadFile(FileError),
    BadBackup(DayRecordError),
    Storage(StorageError),
}

impl Notice {
    /// There is none if it is about a match that has left the day.
    pub fn text(&self, lang: Lang, day: Option<&Day>) -> Option<String> {
        let row = |id: &MatchId| day?.row(*id);
        let opponents = |game: &Match| Caption::of(game, lang).sides.join(" – ");
        Some(match self {
            Self::Loaded(tally) => tally.text(lang),
            Self::Full => refusals::day_is_full(lang),
            Self::Received(id) => received(lang, row(id)?, day?),
            Self::ReceivedUnderOtherNames(copy) => {
                let outcome = received(lang, row(&copy.id())?, day?);
                words::other_names(lang, opponents(copy), outcome)
            }
            Self::AlreadyKnown(id) => words::already_known(lang, wording::standing(lang, row(id)?)),
            Self::Stranger(game) => words::stranger(lang, opponents(game)),
            Self::HandedOver(id) => {
                let row = row(id).filter(|row| row.stage() == Stage::ToPlay)?;
                words::has_umpire_taken(lang, opponents(row.game()))
            }
            Self::Removed(game) => words::removed(lang, opponents(game)),
            Self::PaperWithdrawn(id, _) => words::paper_withdrawn(lang, opponents(row(id)?.game())),
            Self::TooLongToOpen => words::too_long_to_open(lang),
            Self::DayBegun => words::day_begun(lang),
            Self::DayDeleted(_) => words::day_deleted(lang),
            Self::BackedUpInParts(count) => words::backed_up_in_parts(lang, count),
            Self::Restored { continues: false } => words::restored(lang),
            Self::Restored { continues: true } => words::restored_part(lang),
            Self::RestoredEarlier => words::restored_earlier(lang),
            Self::EarlierPartFirst => words::earlier_part_first(lang),
            Self::BadFile(error) => words::not_restored(lang, error.text(lang)),
            Self::BadBackup(error) => words::not_restored(lang, error.text(lang)),
            Self::Storage(error) => words::storage_failed(lang, storage_cause(lang, *error)),
        })
    }

    /// The caption of its button.
    pub fn offer(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Stranger(_) => Some(words::add_to_day(lang)),
            Self::HandedOver(_) => Some(words::it_is_on_court(lang)),
            Self::Removed(_) | Self::PaperWithdrawn(..) | Self::DayDeleted(_) => {
                Some(words::undo(lang))
            }
            _ => None,
        }
    }

    pub fn is_refusal(&self) -> bool {
        matches!(
            self,
            Self::Full
                | Self::Stranger(_)
                | Self::ReceivedUnderOtherNames(_)
                | Self::TooLongToOpen
                | Self::RestoredEarlier
                | Self::EarlierPartFirst
                | Self::BadFile(_)
                | Self::BadBackup(_)
                | Self::Storage(_)
        )
    }
}

/// A result comes with the score of its tie.
fn received(lang: Lang, row: &Row, day: &Day) -> String {
    let standing = wording::standing(lang, row);
    if row.versions().question().is_some() {
        return words::stands_meanwhile(lang, standing);
    } else if row.stage() != Stage::Finished {
        return words::score_received(lang, standing);
    }
    let ties = day.ties();
    let tie = ties.iter().find(|tie| tie.matches.iter().any(|played| played.row.id() == row.id()));
    let other_format = (row.format() != row.planned_format())
        .then(|| words::other_format(lang, wording::format_name(lang, row.format())));
    let parts =
        [Some(words::result_recorded(lang, standing)), tie.map(wording::tie_score), other_format];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
