//! What the class takes away: a link, its QR code, and the printed worksheet.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use super::Classroom;
use crate::page::browser::{self, address, clipboard};
use crate::page::pancake::sheet::sheet;
use crate::page::screen::Host;

/// The blank margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn wire(host: &Host<Classroom>) {
    host.on_click("#share", Classroom::share);
    host.on_click("#copy", |this| {
        let copied = clipboard::copy(this.host.lang(), address::link(&this.shown));
        this.host.when(copied, |this, message| this.host.view().text("#copied", &message));
    });
    host.on_click("#print-sheet", |this| this.print(false));
    host.on_click("#print-key", |this| this.print(true));
    // The browser's own Print command gives the worksheet, never the answers.
    for kind in ["beforeprint", "afterprint"] {
        host.listen(&browser::window(), kind, |this, event| {
            this.printing_answers &= event.type_() == "beforeprint";
            if this.host.is_shown() {
                this.fill_sheet();
            }
            false
        });
    }
}

impl Classroom {
    fn share(&mut self) {
        let (view, link) = (self.host.view(), address::link(&self.shown));
        view.set_value("#link", &link);
        view.text("#copied", "");
        view.reveal("#local", !address::is_shareable());
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low);
        view.reveal("#qr", code.is_ok());
        if let Ok(code) = code {
            let side = code.size() + 2 * QUIET_ZONE;
            view.attribute("#qr", "viewBox", &format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"));
            view.attribute("#qr path", "d", &outline(&code));
        }
        view.open("#handout");
    }

    fn print(&mut self, answers: bool) {
        self.printing_answers = answers;
        self.fill_sheet();
        self.host.view().close_dialogs();
        _ = browser::window().print();
    }

    fn fill_sheet(&self) {
        let view = self.host.view();
        let sheet = sheet(self.host.lang(), &self.lesson.setup.stack, self.printing_answers);
        view.reveal("#key", self.printing_answers);
        view.reveal("#pupil", !self.printing_answers);
        view.text("#ties", &sheet.note);
        let (head, body) = sheet.rows.split_at(1);
        for (section, template, rows) in
            [("thead", "#sheet-heading", head), ("tbody", "#sheet-cell", body)]
        {
            view.rows(section, "#sheet-row", rows.len());
            for (k, texts) in rows.iter().enumerate() {
                let row = format!("{section} > :nth-child({})", k + 1);
                for (cell, text) in view.rows(&row, template, texts.len()).iter().zip(texts) {
                    cell.text("", text);
                }
            }
        }
    }
}

/// The dark modules, as an SVG path.
fn outline(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            // Writing to a string cannot fail.
            _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    path
}
