//! The notices over the board, and the messages under it.

use super::Controls;
use crate::page::browser::dom::{Element, elements};
use crate::page::mines::model::Minesweeper;
use crate::page::mines::model::round::RoundCommand;
use crate::page::mines::status::Status;
use crate::page::model::Env;

elements! {
    pub struct Messages {
        unsaved: Element = "#m-unsaved",
        banner: Element = "#m-banner",
        notice: Element = "#m-notice",
        panel: Element = "#m-messages",
        caption: Element = "#m-caption",
        headline: Element = "#m-headline",
        advice: Element = "#m-advice",
        common_risk: Element = "#m-common-risk",
        figures: Element = "#m-figures",
        announcement: Element = "#m-spoken",
    }
}

impl Messages {
    pub fn install(&self, controls: &Controls) {
        controls.on_click(&self.panel, || RoundCommand::PutMessagesAway.into());
    }

    pub fn render(&self, model: &Minesweeper, env: &Env) {
        let (round, commentary) = (model.round(), model.round().commentary());
        self.unsaved.set_message(model.table().storage_failure().as_ref(), env.lang);
        self.banner.set_shown(commentary.notice().is_some());
        self.notice.set_message(commentary.notice(), env.lang);

        let status = Status::of(model, env);
        self.caption.set_text(&status.caption);
        self.headline.set_text(&status.headline);
        self.advice.set_text(&status.advice);
        self.common_risk.set_text(&status.common_risk);
        self.figures.set_text(&status.figures);
        self.announcement.set_text(&status.announcement);
        self.panel.set_flag("data-news", status.has_news());
        self.panel.set_flag("data-put-away", commentary.is_put_away() && round.review().is_none());
        self.panel.set_attribute("data-place", model.board().message_place().into());
    }
}
