//! Passing on the umpire's screen: its three dialogs, and the code beside a result.

use super::caption::CaptionLines;
use super::popup::PopupDialog;
use super::{CodeCycle, HandoverDialog, ReceiverDialog};
use crate::page::browser::dom::{Element, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Env;
use crate::page::tennis::describe;
use crate::page::tennis::live::{self, Access};
use crate::page::tennis::model::library::AfterReceipt;
use crate::page::tennis::model::{Page, Umpire};
use crate::page::tennis::passing::{Exchange, ExchangeCommand, ReceiverCommand, words};
use crate::tennis::umpire::{Match, Summary};

elements! {
    struct OfferParts {
        caption: CaptionLines = ".caption",
        rival: Element = "#offer-rival",
        live: Element = "#offer-live",
        is_live: Element = "#offer-live input",
        host: Element = "#offer-live span",
        keep: Element = "#offer-keep",
        open: Element = "#offer-open",
    }
}

pub struct ExchangeDialogs {
    handover: HandoverDialog,
    receiver: ReceiverDialog,
    offer: PopupDialog,
    offer_parts: OfferParts,
    result_button: Element,
    result_codes: CodeCycle,
}

impl ExchangeDialogs {
    /// A button of `screen` passes the shown match if it has `data-pass`, and scans with `data-scan`.
    pub fn mount(screen: &Element, controls: &Controls<Umpire>) -> Self {
        for button in screen.find::<Vec<Element>>("[data-pass]") {
            controls.on_click(&button, || ExchangeCommand::PassShown.into());
        }
        for button in screen.find::<Vec<Element>>("[data-scan]") {
            controls.on_click(&button, || ReceiverCommand::Open.into());
        }
        let decline = || ExchangeCommand::Decline.into();
        let offer = PopupDialog::mount(include_str!("offer.html"), screen, controls, decline);
        let parts = OfferParts::from(offer.root());
        controls.on_input(&parts.is_live, |input| {
            Some(ExchangeCommand::SetLive(input.is_checked()).into())
        });
        controls.on_click(&parts.keep, || ExchangeCommand::Accept(AfterReceipt::Stay).into());
        controls.on_click(&parts.open, || ExchangeCommand::Accept(AfterReceipt::Open).into());
        Self {
            handover: HandoverDialog::mount(screen, controls),
            receiver: ReceiverDialog::mount(screen, controls),
            offer,
            offer_parts: parts,
            result_button: screen.find("#show-result-code"),
            result_codes: screen.find("#result figure"),
        }
    }

    pub fn render(&self, model: &Umpire, env: &Env) {
        let exchange = model.exchange();
        self.handover.render(exchange.handover(), env);
        self.receiver.render(exchange.receiver(), env);
        let is_on_court = env.is_current && model.page() == Some(Page::Court);
        let pictures = Exchange::result_pictures(model.game().filter(|_| is_on_court));
        self.result_button.set_shown(pictures.is_some());
        self.result_codes.render(&pictures.unwrap_or_default(), env.lang);
        // Until the stored matches are read, nothing says whether one is in play.
        if model.page().is_some() {
            self.offer.render(exchange.offer(), env.lang, |offer| {
                self.offer_parts.render(&offer.game, offer.rival(model.open_matches()), env.lang);
                self.offer_parts.render_live(offer.access.as_ref(), offer.is_live, env.lang);
            });
        }
    }
}

impl OfferParts {
    fn render_live(&self, access: Option<&Access>, is_live: bool, lang: Lang) {
        self.live.set_shown(access.is_some());
        self.is_live.set_checked(is_live);
        if let Some(access) = access {
            self.host.set_text(&live::words::send_to(lang, access.broker.host()));
        }
    }

    fn render(&self, game: &Match, rival: Option<&Match>, lang: Lang) {
        self.caption.render(game, lang);
        self.keep.set_shown(rival.is_some());
        self.rival.set_shown(rival.is_some());
        if let Some(rival) = rival {
            let result = describe::result(lang, &Summary::of(rival));
            self.rival.set_text(&words::other_in_play(lang, result));
        }
        self.open.set_attribute("class", if rival.is_some() { "" } else { "primary" });
        self.open.set_text(&match game.state() {
            state if state.is_over() => words::see_result(lang),
            _ if rival.is_some() => words::switch_to_it(lang),
            state if state.started.is_some() => words::take_over(lang),
            _ => words::umpire_it(lang),
        });
    }
}
