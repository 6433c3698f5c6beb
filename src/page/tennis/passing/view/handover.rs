//! The dialog that gives a match to another device.

use super::caption::CaptionLines;
use super::popup::PopupDialog;
use super::{CodeCycle, full_link};
use crate::page::browser::dom::{Element, elements};
use crate::page::browser::{address, share};
use crate::page::host::Controls;
use crate::page::model::{Env, Model};
use crate::page::tennis::passing::{Handover, HandoverCommand};

elements! {
    struct Parts {
        caption: CaptionLines = ".caption",
        advice: Element = "#handover-advice",
        local: Element = "#handover-local",
        link: Element = "#handover-link",
        copy: Element = "#handover-copy",
        share: Element = "#handover-share",
        file: Element = "#handover-file",
        copied: Element = "#handover-copied",
    }
}

pub struct HandoverDialog {
    dialog: PopupDialog,
    parts: Parts,
    codes: CodeCycle,
}

impl HandoverDialog {
    pub fn mount<M: Model<Command: From<HandoverCommand>>>(
        screen: &Element,
        controls: &Controls<M>,
    ) -> Self {
        let close = || HandoverCommand::Close.into();
        let dialog = PopupDialog::mount(include_str!("handover.html"), screen, controls, close);
        let parts = Parts::from(dialog.root());
        let link = parts.link.clone();
        controls.on_click(&parts.copy, move || HandoverCommand::Copy(link.value()).into());
        let link = parts.link.clone();
        controls.on(&parts.share, "click", move |_, _| {
            share::text(&link.value());
            None
        });
        controls.on_click(&parts.file, || HandoverCommand::SaveFile.into());
        parts.local.set_shown(!address::is_shareable());
        Self { codes: dialog.root().find("figure"), dialog, parts }
    }

    pub fn render(&self, handover: &Handover, env: &Env) {
        let (parts, lang) = (&self.parts, env.lang);
        let links = handover.popup().content().and_then(|parcel| parcel.links.as_ref());
        self.codes.render(links.map_or(&[], |links| &links.pictures), lang);
        self.dialog.render(handover.popup(), lang, |parcel| {
            parts.caption.render(&parcel.game, lang);
            parts.advice.set_text(&parcel.advice(lang));
            parts.link.set_value(&links.map(|links| full_link(&links.whole)).unwrap_or_default());
            parts.link.set_shown(links.is_some());
            parts.copy.set_shown(links.is_some());
            parts.share.set_shown(links.is_some() && share::is_available());
            parts.copied.set_message(parcel.copy_outcome.as_ref(), lang);
        });
    }
}
