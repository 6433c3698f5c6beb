//! Boards that come and go as links, texts and files.

use super::Progress;
use crate::mines::{
    Cell, Field, Game, Kind, MbfError, ParseError, Setup, Sketch, Visible, solver_takes,
};
use crate::page::lang::{Lang, Message};
use crate::page::mines::model::Context;
use crate::page::mines::model::link::{self, LinkError};
use crate::page::mines::model::table::Table;
use crate::page::mines::{analysis, narration, words};
use crate::page::model::{File, FileError};

#[derive(Default)]
pub struct Exchange {
    error: Option<ImportError>,
    export_error: Option<MbfError>,
}

pub enum ExchangeCommand {
    Export(Format),
    /// A text that was typed, or that of a file.
    Import(Result<String, FileError>),
    ImportMbf(Result<Vec<u8>, FileError>),
    TextEdited,
}

#[derive(Clone, Copy)]
pub enum Format {
    Mines,
    Counts,
    DotMine,
    Mbf,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ImportError {
    File(FileError),
    Text(ParseError),
    Link(LinkError),
    Mbf(MbfError),
    PositionTooLarge,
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

    pub fn export_error(&self) -> Option<&MbfError> {
        self.export_error.as_ref()
    }

    pub(super) fn update(
        &mut self,
        command: ExchangeCommand,
        table: &mut Table,
        cx: &mut Context,
    ) -> Progress {
        match command {
            ExchangeCommand::Export(format) => self.export(format, table, cx),
            ExchangeCommand::Import(text) => {
                let game = read_text(text.as_deref().map_err(|&error| error), cx.env.lang);
                let position = text
                    .ok()
                    .filter(|_| game.is_err())
                    .and_then(|text| Sketch::unless_a_layout(&text));
                match position {
                    Some(sketch) if solver_takes(sketch.size()) => analysis::hand_over(&sketch, cx),
                    Some(_) => self.error = Some(ImportError::PositionTooLarge),
                    None => return self.import(game, table, cx),
                }
            }
            ExchangeCommand::ImportMbf(bytes) => return self.import(read_mbf(bytes), table, cx),
            ExchangeCommand::TextEdited => self.error = None,
        }
        Progress::StaysOpen
    }

    fn export(&mut self, format: Format, table: &mut Table, cx: &mut Context) {
        self.export_error = format.save(table.round().game(), cx).err();
        if self.export_error.is_none() && is_unaided(table.round().game()) {
            table.round_mut().note_help(cx);
        }
    }

    fn import(
        &mut self,
        game: Result<Game, ImportError>,
        table: &mut Table,
        cx: &mut Context,
    ) -> Progress {
        match game {
            Ok(game) => {
                table.open_beside(game, cx);
                Progress::Done
            }
            Err(error) => {
                self.error = Some(error);
                Progress::StaysOpen
            }
        }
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

fn read_text(text: Result<&str, FileError>, lang: Lang) -> Result<Game, ImportError> {
    let text = text.map_err(ImportError::File)?;
    if let Some(link) = link::read_pasted(lang, text).map_err(ImportError::Link)? {
        return Ok(link.into_game());
    }
    Ok(Game::new(Setup::given(text.parse().map_err(ImportError::Text)?)))
}

fn read_mbf(bytes: Result<Vec<u8>, FileError>) -> Result<Game, ImportError> {
    let field = Field::from_mbf(&bytes.map_err(ImportError::File)?).map_err(ImportError::Mbf)?;
    Ok(Game::new(Setup::given(field)))
}

impl Format {
    fn save(self, game: &Game, cx: &mut Context) -> Result<(), MbfError> {
        let field = &game.setup().field;
        let (name, mime, text) = match self {
            Self::Mines => ("mines.txt", "text/plain", field.to_text()),
            Self::Counts => ("counts.txt", "text/plain", field.to_counts_text()),
            Self::DotMine => ("board.mine", File::ANY_TYPE, game.to_mine_layout()),
            Self::Mbf => return field.to_mbf().map(|bytes| cx.save_bytes("board.mbf", bytes)),
        };
        cx.save_file(File { name: name.into(), mime, text: text + "\n" });
        Ok(())
    }
}

impl Message for ImportError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.text(lang),
            Self::Text(error) => narration::parse_error(lang, error),
            Self::PositionTooLarge => words::solver_limit(lang),
            Self::Link(error) => error.text(lang),
            Self::Mbf(error) => error.text(lang),
        }
    }
}

impl Message for MbfError {
    fn text(&self, lang: Lang) -> String {
        let count = |number| narration::count(lang, number);
        let place = |cell: Cell| words::place(lang, cell.row + 1, cell.col + 1);
        match *self {
            Self::Size { rows, cols } => words::mbf_size(lang, count(rows), count(cols)),
            Self::Length { found, expected } => {
                words::mbf_length(lang, count(found), count(expected))
            }
            Self::OffBoard(cell) => words::mbf_off_board(lang, place(cell)),
            Self::Repeated(cell) => words::mbf_repeated(lang, place(cell)),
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
