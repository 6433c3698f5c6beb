//! The dialog that hands out the lesson's link, as text and as a QR code.

use super::Controls;
use crate::page::browser::address;
use crate::page::browser::dom::{Dialog, Element, QrPicture, elements};
use crate::page::lang::Lang;
use crate::page::pancake::model::handout::{Handout, HandoutCommand};
use crate::page::pancake::model::{Audience, Command};

elements! {
    pub struct LinkDialog {
        opener: Element = "#share",
        dialog: Dialog = "#handout",
        local_warning: Element = "#local",
        code: QrPicture = "#qr",
        for_pupils: Element = "#for-pupils",
        link: Element = "#link",
        copy: Element = "#copy",
        copy_outcome: Element = "#copied",
    }
}

impl LinkDialog {
    pub fn install(&self, controls: &Controls) {
        let share = |audience| Command::Handout(HandoutCommand::Share(audience));
        controls.on_click(&self.opener, move || share(Audience::Pupils));
        controls.on_input(&self.for_pupils, move |option| {
            Some(share(if option.is_checked() { Audience::Pupils } else { Audience::Teacher }))
        });
        let link = self.link.clone();
        controls.on_click(&self.copy, move || Command::Handout(HandoutCommand::Copy(link.value())));
    }

    pub fn render(&self, handout: &Handout, lang: Lang) {
        self.for_pupils.set_checked(handout.audience() == Audience::Pupils);
        self.copy_outcome.set_message(handout.copy_outcome(), lang);
    }

    pub fn open(&self, hash: &str) {
        let link = address::link(hash);
        self.link.set_value(&link);
        self.local_warning.set_shown(!address::is_shareable());
        self.code.show(&link);
        // Opening it again for the other audience would take the focus from the checkbox.
        if self.dialog.attribute("open").is_none() {
            self.dialog.open();
        }
    }
}
