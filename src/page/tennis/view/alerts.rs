//! The warning and the notice above every page.

use crate::page::browser::dom::{Element, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::model::library::{Request, Unsaved};
use crate::page::tennis::model::{Command, Umpire};

elements! {
    pub struct Alerts {
        unsaved: Element = "#unsaved",
        unsaved_text: Element = "#unsaved span",
        export: Element = "#export-unsaved",
        store_again: Element = "#store-again",
        reload: Element = "#reload-unsaved",
        notice: Element = "#notice",
        notice_text: Element = "#notice span",
        dismiss: Element = "#dismiss",
    }
}

impl Alerts {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        controls.on_click(&self.export, || Command::Library(Request::ExportUnsaved));
        controls.on_click(&self.store_again, || Command::StoreAgain);
        controls.on_click(&self.reload, || Command::ReloadWithUnsaved);
        controls.on_click(&self.dismiss, || Command::DismissNotice);
    }

    pub fn render(&self, model: &Umpire, lang: Lang) {
        let warning = model.open_matches().warning();
        self.unsaved.set_shown(warning.is_some());
        self.unsaved_text.set_message(warning.as_ref(), lang);
        self.store_again.set_shown(warning == Some(Unsaved::Removed));
        self.reload.set_shown(model.open_matches().may_reload_help());
        self.notice.set_shown(model.notice().is_some());
        self.notice_text.set_message(model.notice(), lang);
    }
}
