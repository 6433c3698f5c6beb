//! The dialog that hands out the lesson's link, as text and as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::Controls;
use crate::page::browser::address;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::lang::Lang;
use crate::page::pancake::model::Command;
use crate::page::pancake::model::handout::{Handout, HandoutCommand};

/// The blank margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

elements! {
    pub struct LinkDialog {
        opener: Element = "#share",
        dialog: Dialog = "#handout",
        local_warning: Element = "#local",
        code: Element = "#qr",
        dark_modules: Element = "#qr path",
        link: Element = "#link",
        copy: Element = "#copy",
        copy_outcome: Element = "#copied",
    }
}

impl LinkDialog {
    pub fn install(&self, controls: &Controls) {
        controls.on_click(&self.opener, || Command::Handout(HandoutCommand::Share));
        let link = self.link.clone();
        controls.on_click(&self.copy, move || Command::Handout(HandoutCommand::Copy(link.value())));
    }

    pub fn render(&self, handout: &Handout, lang: Lang) {
        self.copy_outcome.set_message(handout.copy_outcome(), lang);
    }

    pub fn open(&self, hash: &str) {
        let link = address::link(hash);
        self.link.set_value(&link);
        self.local_warning.set_shown(!address::is_shareable());
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low);
        self.code.set_shown(code.is_ok());
        if let Ok(code) = code {
            let side = code.size() + 2 * QUIET_ZONE;
            self.code
                .set_attribute("viewBox", &format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"));
            self.dark_modules.set_attribute("d", &svg_path(&code));
        }
        self.dialog.open();
    }
}

fn svg_path(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()
}
