//! The dialog that hands out a screen's link, as text and as a QR code.

use crate::page::browser::address;
use crate::page::browser::dom::{Dialog, Element, QrPicture, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Model;
use crate::page::pancake::link_labels;
use crate::page::pancake::model::Audience;
use crate::page::pancake::model::sharing::{Sharing, SharingCommand};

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
    pub fn install<M: Model<Command: From<SharingCommand>>>(&self, controls: &Controls<M>) {
        let share = |audience| SharingCommand::Share(audience).into();
        controls.on_click(&self.opener, move || share(Audience::Pupils));
        controls.on_input(&self.for_pupils, move |option| {
            Some(share(if option.is_checked() { Audience::Pupils } else { Audience::Teacher }))
        });
        let link = self.link.clone();
        controls.on_click(&self.copy, move || SharingCommand::Copy(link.value()).into());
    }

    pub fn render(&self, sharing: &Sharing, lang: Lang) {
        if !self.dialog.is_open() {
            return;
        }
        self.dialog.translate(link_labels::LABELS, lang);
        self.for_pupils.set_checked(sharing.audience() == Audience::Pupils);
        self.copy_outcome.set_message(sharing.copy_outcome(), lang);
    }

    pub fn open(&self, hash: &str, sharing: &Sharing, lang: Lang) {
        let link = address::link(hash);
        self.link.set_value(&link);
        self.local_warning.set_shown(!address::is_shareable());
        self.code.show(&link);
        // Opening it again for the other audience would take the focus from the checkbox.
        if !self.dialog.is_open() {
            self.dialog.open();
        }
        self.render(sharing, lang);
    }
}
