//! "Share or import".

use super::install_copy;
use crate::page::browser::dom::{Dialog, Element, Field, elements};
use crate::page::browser::{address, files};
use crate::page::lang::{Lang, Message};
use crate::page::mines::model::Minesweeper;
use crate::page::mines::model::dialogs::{ExchangeCommand, Format, board_link, is_unaided};
use crate::page::mines::view::Controls;
use crate::page::mines::words;

elements! {
    pub struct ExchangeDialog {
        pub dialog: Dialog = ":scope",
        link_field: Element = "#m-link-field",
        link: Element = "#m-link",
        copy_link: Element = "#m-copy-link",
        copied: Element = ".m-copied",
        link_note: Element = "#m-link-note",
        export: Element = "#m-export",
        save_mines: Element = "#m-save-mines",
        save_counts: Element = "#m-save-counts",
        save_dot_mine: Element = "#m-save-dot-mine",
        save_mbf: Element = "#m-save-mbf",
        export_error: Element = "#m-export-error",
        spoiler: Element = "#m-spoiler",
        text: Field = "#m-text",
        import: Element = "#m-import",
        pick_file: Element = "#m-pick",
        file: Element = "#m-file",
    }
}

impl ExchangeDialog {
    pub fn install(&self, controls: &Controls) {
        let Self { text, file, .. } = self.clone();
        install_copy(&self.copy_link, &self.link, controls);
        controls.on_click(&self.save_mines, || ExchangeCommand::Export(Format::Mines).into());
        controls.on_click(&self.save_counts, || ExchangeCommand::Export(Format::Counts).into());
        controls.on_click(&self.save_dot_mine, || ExchangeCommand::Export(Format::DotMine).into());
        controls.on_click(&self.save_mbf, || ExchangeCommand::Export(Format::Mbf).into());
        controls.on_input(&self.text, |_| Some(ExchangeCommand::TextEdited.into()));
        controls.on_click(&self.import, move || ExchangeCommand::Import(Ok(text.value())).into());
        controls.on(&self.pick_file, "click", move |_, _| {
            file.raw().click();
            None
        });
        controls.on_picked(&self.file, async |file| {
            if file.name().to_lowercase().ends_with(".mbf") {
                ExchangeCommand::ImportMbf(files::read_bytes(file).await).into()
            } else {
                ExchangeCommand::Import(files::read_text(file).await).into()
            }
        });
    }

    pub fn render(&self, model: &Minesweeper, lang: Lang) {
        let game = model.round().game();
        let hash = board_link(game);
        self.link_field.set_shown(hash.is_ok());
        self.link.set_value(&hash.as_deref().map(address::link).unwrap_or_default());
        self.link_note.set_text(&match hash {
            Err(cause) => cause.text(lang),
            Ok(_) if address::is_shareable() => String::new(),
            Ok(_) => words::local_link(lang),
        });
        self.copied.set_message(model.dialogs().copied(), lang);
        self.export.set_shown(game.is_dealt());
        self.export_error.set_message(model.dialogs().exchange().export_error(), lang);
        self.spoiler.set_shown(is_unaided(game));
        self.text.set_error(model.dialogs().exchange().error(), lang);
    }
}
