//! Passing on the umpire's screen. A match that arrives is offered first, and stored on one tap.

use super::link::{self, Carried, Links, SCORECARD};
use super::{Handover, HandoverCommand, Popup, Receiver, ReceiverCommand};
use crate::page::model::{Context, Model, Setting};
use crate::page::route::Route;
use crate::page::tennis::live::{Access, LiveCourt};
use crate::page::tennis::model::library::{AfterReceipt, OpenMatches, Request};
use crate::page::tennis::model::{Command, Umpire};
use crate::tennis::umpire::{Match, Relation};

/// The id of the match that this tab's desk is opening. No link from elsewhere can set it.
pub(super) const ASKED_FOR: Setting<String> = Setting::tab_only("tennis.asked-for", String::new());

#[derive(Default)]
pub struct Exchange {
    handover: Handover,
    receiver: Receiver,
    offer: Popup<Offer>,
    wants_scorecard: bool,
}

/// A match that has arrived, and is not stored yet.
pub struct Offer {
    pub game: Match,
    /// The live scores that its slip offers, and whether the umpire leaves them on.
    pub access: Option<Access>,
    pub is_live: bool,
    is_asked_for: bool,
}

#[derive(Clone, Debug)]
pub enum ExchangeCommand {
    PassShown,
    Handover(HandoverCommand),
    Receiver(ReceiverCommand),
    SetLive(bool),
    Accept(AfterReceipt),
    Decline,
}

impl Exchange {
    pub fn handover(&self) -> &Handover {
        &self.handover
    }

    pub fn receiver(&self) -> &Receiver {
        &self.receiver
    }

    pub fn offer(&self) -> &Popup<Offer> {
        &self.offer
    }

    /// Whether the match last offered is to open on its scorecard.
    pub fn wants_scorecard(&self) -> bool {
        self.wants_scorecard
    }

    /// The codes of the result screen. Only a match that a desk handed out has any.
    pub fn result_pictures(shown: Option<&Match>) -> Option<Vec<String>> {
        let game = shown.filter(|game| game.state().is_over() && game.revision().is_some())?;
        Some(Links::of(game).map(|links| links.pictures).unwrap_or_default())
    }

    /// Goes to `address`, which carries `game`, where it opens without being offered first.
    pub fn open_here(game: &Match, address: String, cx: &mut Context<impl Model>) {
        cx.set(&ASKED_FOR, &game.id().to_string());
        cx.go_to(address);
    }

    /// Whether the offer can be accepted unasked: the user chose that match, and it displaces none.
    pub fn is_agreed(&self, open: &OpenMatches) -> bool {
        self.offer.content().is_some_and(|offer| offer.is_asked_for && offer.rival(open).is_none())
    }

    /// Takes the match out of an address, which is then fit for the history or a bookmark.
    pub fn follow_route(&mut self, route: &Route, cx: &mut Context<Umpire>) {
        if let Some(carried) = Carried::by_route(route) {
            cx.replace_address("#/tennis");
            self.offer.close();
            self.wants_scorecard = route.param(SCORECARD).is_some();
            let asked_for = cx.get(&ASKED_FOR);
            cx.set(&ASKED_FOR, &String::new());
            if let Some(game) = self.receiver.follow_link(carried) {
                self.offer.open(Offer {
                    is_asked_for: game.id().to_string() == asked_for,
                    game,
                    access: link::access_by_route(route),
                    is_live: true,
                });
            }
        }
    }

    /// Returns what the library is to do.
    #[must_use]
    pub fn update(
        &mut self,
        command: ExchangeCommand,
        open: &OpenMatches,
        live: &mut LiveCourt,
        cx: &mut Context<Umpire>,
    ) -> Option<Request> {
        match command {
            ExchangeCommand::PassShown => self.handover.open(open.shown()?, live.is_sending(open)),
            ExchangeCommand::Handover(command) => self.handover.update(command, cx),
            ExchangeCommand::Receiver(command) => {
                self.wants_scorecard = false;
                let access = match &command {
                    ReceiverCommand::Text(text) | ReceiverCommand::File(Ok(text)) => {
                        link::access_by_text(text)
                    }
                    _ => None,
                };
                self.offer.open(Offer {
                    game: self.receiver.update(command)?,
                    access,
                    is_live: true,
                    is_asked_for: false,
                });
            }
            ExchangeCommand::SetLive(is_live) => self.offer.content_mut()?.is_live = is_live,
            ExchangeCommand::Accept(then) => {
                let Offer { game, access, is_live, .. } = self.offer.close()?;
                match access {
                    Some(access) if is_live => live.join(access, cx),
                    Some(_) => live.leave(cx),
                    None => {}
                }
                return Some(Request::Receive(game.into(), then));
            }
            ExchangeCommand::Decline => _ = self.offer.close(),
        }
        None
    }
}

impl Offer {
    /// The match in play that opening this one would take off the screen.
    pub fn rival<'a>(&self, open: &'a OpenMatches) -> Option<&'a Match> {
        let (_, playing) = open.on_court()?;
        let is_in_play = !playing.log().is_empty() && !playing.state().is_over();
        let is_another = matches!(self.game.relation_to(playing), None | Some(Relation::Diverges));
        (is_in_play && is_another).then_some(playing)
    }
}

impl From<HandoverCommand> for Command {
    fn from(command: HandoverCommand) -> Self {
        ExchangeCommand::Handover(command).into()
    }
}

impl From<ReceiverCommand> for Command {
    fn from(command: ReceiverCommand) -> Self {
        ExchangeCommand::Receiver(command).into()
    }
}
