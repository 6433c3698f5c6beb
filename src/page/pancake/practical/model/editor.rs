//! Which program is in the editor: the user's own, or one that a teacher shows in its place.

use super::Context;
use super::draft::Draft;
use super::interpreter::Author;
use crate::page::lang::{Lang, Message};
use crate::page::model::File;
use crate::page::pancake::practical::source::{Source, SourceError};
use crate::page::pancake::practical::words;

const FILE_NAME: &str = "tri_crepes.py";

/// A program that is on show. It can be changed, but is never stored.
#[derive(Clone)]
pub struct Guest {
    pub author: Author,
    pub name: String,
    pub source: Source,
}

pub struct Editor {
    pub draft: Draft,
    guest: Option<Guest>,
    /// The user's program from before it was replaced, until the next change.
    replaced: Option<Source>,
    notice: Option<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Opened(String),
    StartedAgain,
    Refused(SourceError),
    TooManyFiles(usize),
    StoredUnreadable,
    Showing(String),
}

impl Editor {
    pub fn load(cx: &mut Context) -> Self {
        Self { draft: Draft::load(cx), guest: None, replaced: None, notice: None }
    }

    pub fn author(&self) -> Author {
        self.guest.as_ref().map_or(Author::Own, |guest| guest.author)
    }

    pub fn source(&self, lang: Lang) -> Source {
        self.guest.as_ref().map_or_else(|| self.draft.source(lang), |guest| guest.source.clone())
    }

    pub fn notice(&self) -> Option<Notice> {
        let showing = || self.guest.as_ref().map(|guest| Notice::Showing(guest.name.clone()));
        let unreadable = self.draft.is_stored_unreadable().then_some(Notice::StoredUnreadable);
        self.notice.clone().or_else(showing).or(unreadable)
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// A change that is refused leaves the program as it was.
    pub fn edit(&mut self, text: &str, cx: &mut Context) {
        self.notice = None;
        self.replaced = None;
        match (Source::new(text), &mut self.guest) {
            (Ok(source), Some(guest)) => guest.source = source,
            (Ok(source), None) => self.draft.set(source, cx),
            (Err(error), _) => self.tell(Notice::Refused(error)),
        }
    }

    /// Puts `source` in the place of the user's program, which can be brought back.
    pub fn replace(&mut self, source: Source, notice: Notice, cx: &mut Context) {
        self.guest = None;
        self.replaced = Some(self.draft.source(cx.env.lang));
        self.draft.set(source, cx);
        self.tell(notice);
    }

    pub fn undo_replacement(&mut self, cx: &mut Context) {
        self.notice = None;
        if let Some(source) = self.replaced.take() {
            self.draft.set(source, cx);
        }
    }

    /// Shows a guest, or the user's own program again.
    pub fn show(&mut self, guest: Option<Guest>) {
        self.guest = guest;
        self.notice = None;
    }

    pub fn download(&self, cx: &mut Context) {
        let name = self.guest.as_ref().map_or(FILE_NAME, |guest| &guest.name).to_owned();
        let text = self.source(cx.env.lang).text().to_owned();
        cx.save_file(File { name, mime: "text/x-python", text });
    }
}

impl Notice {
    pub fn can_be_undone(&self) -> bool {
        matches!(self, Self::Opened(_) | Self::StartedAgain)
    }

    pub fn is_warning(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::TooManyFiles(_) | Self::StoredUnreadable)
    }
}

impl Message for Notice {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Opened(name) => words::opened(lang, name),
            Self::StartedAgain => words::started_again(lang),
            Self::Refused(error) => error.text(lang),
            Self::TooManyFiles(limit) => words::too_many_files(lang, limit),
            Self::StoredUnreadable => words::stored_unreadable(lang),
            Self::Showing(name) => words::showing(lang, name),
        }
    }
}
