//! Boards that come and go as links, texts and files.

use super::Progress;
use crate::mines::{Field, Game, Kind, ParseError, Setup};
use crate::page::lang::{Lang, Message};
use crate::page::mines::model::table::Table;
use crate::page::mines::model::{Context, link};
use crate::page::mines::{narration, words};
use crate::page::model::{File, FileError};

#[derive(Default)]
pub struct Exchange {
    error: Option<ImportError>,
}

pub enum ExchangeCommand {
    Export(Format),
    /// A text that was typed, or that of a file.
    Import(Result<String, FileError>),
    TextEdited,
}

#[derive(Clone, Copy)]
pub enum Format {
    Mines,
    Counts,
    DotMine,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ImportError {
    File(FileError),
    Text(ParseError),
}

/// Why a board has no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLink {
    NotDealt,
    TooLarge,
}

impl Exchange {
    pub fn error(&self) -> Option<&ImportError> {
        self.error.as_ref()
    }

    pub(super) fn update(
        &mut self,
        command: ExchangeCommand,
        table: &mut Table,
        cx: &mut Context,
    ) -> Progress {
        match command {
            ExchangeCommand::Export(format) => {
                if is_unaided(table.round().game()) {
                    table.round_mut().note_help(cx);
                }
                cx.save_file(format.file(table.round().game()));
            }
            ExchangeCommand::Import(text) => match read_field(text) {
                Ok(field) => {
                    table.open_beside(Game::new(Setup::given(field)), cx);
                    return Progress::Done;
                }
                Err(error) => self.error = Some(error),
            },
            ExchangeCommand::TextEdited => self.error = None,
        }
        Progress::StaysOpen
    }
}

/// The address of the game's board.
pub fn board_link(game: &Game) -> Result<String, NoLink> {
    if !game.is_dealt() {
        return Err(NoLink::NotDealt);
    }
    link::write(game.setup()).ok_or(NoLink::TooLarge)
}

/// Whether seeing the mines would change the kind of the game.
pub fn is_unaided(game: &Game) -> bool {
    game.is_dealt() && !game.is_over() && !game.was_undone() && game.kind() != Kind::Assisted
}

fn read_field(text: Result<String, FileError>) -> Result<Field, ImportError> {
    text.map_err(ImportError::File)?.parse().map_err(ImportError::Text)
}

impl Format {
    fn file(self, game: &Game) -> File {
        let field = &game.setup().field;
        let (name, mime, text) = match self {
            Self::Mines => ("mines.txt", "text/plain", field.to_text()),
            Self::Counts => ("counts.txt", "text/plain", field.to_counts_text()),
            // Browsers add ".txt" to a plain text of an unknown extension.
            Self::DotMine => ("board.mine", "application/octet-stream", game.to_mine_layout()),
        };
        File { name: name.into(), mime, text: text + "\n" }
    }
}

impl Message for ImportError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.text(lang),
            Self::Text(error) => narration::parse_error(lang, error),
        }
    }
}

impl Message for NoLink {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NotDealt => words::not_dealt(lang),
            Self::TooLarge => words::too_large_for_link(lang, link::MAX_SIDE),
        }
    }
}
