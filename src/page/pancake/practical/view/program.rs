//! The card that holds the editor, and the notice above it.

use super::Controls;
use super::desk::CodeMirror;
use crate::page::browser::dom::{Element, elements};
use crate::page::lang::Lang;
use crate::page::pancake::practical::model::editor::Notice;
use crate::page::pancake::practical::model::interpreter::{Author, State};
use crate::page::pancake::practical::model::{Command, FileCommand, Practical};
use crate::page::pancake::practical::words;

pub struct ProgramCard {
    parts: Parts,
    /// What the editor has been given, since giving it again would lose its history or scroll it.
    author: Option<Author>,
    lang: Option<Lang>,
    mark: Option<(u32, bool)>,
}

elements! {
    struct Parts {
        notice: Element = "#notice",
        notice_text: Element = "#notice p",
        undo: Element = "#undo-replacement",
        own_program: Element = "#own-program",
        no_editor: Element = "#no-editor",
    }
}

impl ProgramCard {
    pub fn mount(root: &Element, controls: &Controls) -> Self {
        let parts = Parts::from(root.clone());
        controls.on_click(&parts.undo, || Command::File(FileCommand::UndoReplacement));
        controls.on_click(&parts.own_program, || Command::File(FileCommand::ShowOwnProgram));
        Self { parts, author: None, lang: None, mark: None }
    }

    pub fn render(&mut self, model: &Practical, editor: Option<CodeMirror>, lang: Lang) {
        let (parts, notice) = (&self.parts, model.editor().notice());
        parts.notice.set_shown(notice.is_some());
        parts.notice.set_flag("data-warning", notice.as_ref().is_some_and(Notice::is_warning));
        parts.notice_text.set_message(notice.as_ref(), lang);
        parts.undo.set_shown(notice.as_ref().is_some_and(Notice::can_be_undone));
        parts.own_program.set_shown(model.editor().author() != Author::Own);

        let cause = match model.bench().python() {
            State::Unavailable(cause) if editor.is_none() => Some(cause),
            _ => None,
        };
        parts.no_editor.set_message(cause.as_ref(), lang);
        if let Some(editor) = editor.filter(|_| model.editor().draft.is_loaded()) {
            self.fill(&editor, model, lang);
        }
    }

    fn fill(&mut self, editor: &CodeMirror, model: &Practical, lang: Lang) {
        let (author, source) = (model.editor().author(), model.editor().source(lang));
        if self.author.replace(author) == Some(author) {
            editor.set_text(source.text());
        } else {
            editor.open(source.text());
            self.lang = None;
            self.mark = None;
        }
        if self.lang.replace(lang) != Some(lang) {
            editor.set_label(&words::editor(lang));
        }
        let mark = model.marked_line(lang);
        if std::mem::replace(&mut self.mark, mark) != mark {
            let (line, is_faulty) = mark.unzip();
            editor.mark(line, is_faulty == Some(true));
        }
    }
}
