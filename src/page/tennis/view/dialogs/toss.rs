//! The card for the toss.

use crate::page::browser::dom::{Element, Radios, elements};
use crate::page::host::Controls;
use crate::page::tennis::model::forms::{FormEdit, Side, TossEdit, TossForm};
use crate::page::tennis::model::{Command, Umpire};
use crate::tennis::Player;
use crate::tennis::umpire::{Seat, TossChoice};

elements! {
    pub struct TossInputs {
        winner: Radios<Side> = "[name=toss-winner]",
        choice: Radios<TossChoice> = "[name=toss-choice]",
        server_group: Element = "#toss-server",
        first_server: Radios<Side> = "[name=toss-server]",
        on_left: Radios<Side> = "[name=toss-left]",
        pairs: Vec<PairInputs> = ".pair-order",
        warm_up: Element = "#toss-warm-up",
    }

    struct PairInputs {
        serves_first: Radios<Seat> = "[name^=serves]",
        in_right_court: Radios<Seat> = "[name^=receives]",
    }
}

fn edit(edit: TossEdit) -> Command {
    Command::EditForm(FormEdit::Toss(edit))
}

impl TossInputs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        controls.on_choice(&self.winner, |Side(side)| edit(TossEdit::Winner(side)));
        controls.on_choice(&self.choice, |choice| edit(TossEdit::Choice(choice)));
        controls.on_choice(&self.first_server, |Side(side)| edit(TossEdit::FirstServer(side)));
        controls.on_choice(&self.on_left, |Side(side)| edit(TossEdit::OnLeft(side)));
        for pair in &self.pairs {
            controls.on_choice(&pair.serves_first, |seat| edit(TossEdit::ServesFirst(seat)));
            controls.on_choice(&pair.in_right_court, |seat| edit(TossEdit::InRightCourt(seat)));
        }
        controls.on_input(&self.warm_up, |input| Some(edit(TossEdit::WarmsUp(input.is_checked()))));
    }

    pub fn render(&self, form: &TossForm) {
        self.winner.choose(form.winner().map(Side).as_ref());
        self.choice.choose(form.choice().as_ref());
        self.server_group.set_enabled(form.settled_server().is_none());
        self.first_server.choose(Some(&Side(form.first_server())));
        self.on_left.choose(Some(&Side(form.on_left())));
        let orders = form.orders();
        for (pair, side) in self.pairs.iter().zip(Player::BOTH) {
            pair.serves_first
                .choose(Some(&Seat { side, partner: orders.partner_serves_first[side] }));
            pair.in_right_court
                .choose(Some(&Seat { side, partner: orders.partner_in_right_court[side] }));
        }
        self.warm_up.set_checked(form.warms_up());
    }
}
