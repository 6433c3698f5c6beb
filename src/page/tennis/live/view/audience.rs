//! What a board shows of its link to a broker.

use super::indicator::Indicator;
use crate::page::browser::dom::{Element, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::live::audience::Link;
use crate::page::tennis::live::command::Carrier;
use crate::page::tennis::live::{Audience, LiveCommand, words};

elements! {
    pub struct AudienceParts {
        indicator: Indicator = ".live-state",
        agree: Element = "#board-agree",
        to_desk: Vec<Element> = "a[href='#/tennis/desk']",
    }
}

impl AudienceParts {
    pub fn listen(&self, controls: &Controls<impl Carrier>) {
        controls.on_click(&self.agree, || LiveCommand::Agree.into());
    }

    pub fn render(&self, audience: &Audience, lang: Lang) {
        self.indicator.render(audience.connection(), lang);
        self.agree.set_shown(matches!(audience.link(), Link::Offered(_)));
        match audience.link() {
            Link::Offered(access) => self.agree.set_text(&words::agree(lang, access.broker.host())),
            Link::Ended => {
                self.indicator.root.set_shown(true);
                self.indicator.root.set_flag("data-live", false);
                self.indicator.word.set_text(&words::ended(lang));
            }
            _ => {}
        }
        for link in &self.to_desk {
            link.set_shown(!audience.is_remote());
        }
    }
}
