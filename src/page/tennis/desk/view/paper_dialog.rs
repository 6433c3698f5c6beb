//! The dialog that takes a result from paper, in boxes laid out like a slip's.

use crate::page::browser::dom::{Dialog, Element, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::describe;
use crate::page::tennis::desk::model::{Command, Desk, Outcome, PaperForm, PaperInput};
use crate::page::tennis::desk::{wording, words};
use crate::tennis::Player;
use crate::tennis::championship::{Row, Version};

elements! {
    pub struct PaperDialog {
        dialog: Dialog = ":scope",
        form: Element = "form",
        outcome: Element = "#paper-outcome",
        winner_group: Element = "#paper-winner",
        /// Player 1, player 2, and nobody.
        winners: Vec<Element> = "[name=paper-winner]",
        nobody: Element = "#paper-nobody",
        names: Vec<Element> = "[data-player]",
        grid: Element = "#paper-grid",
        sets: Rows<SetBoxes> = ("#paper-sets", "#paper-set"),
        tie_breaks: Rows<TieBreakBox> = ("#paper-tie-breaks", "#paper-tie-break"),
        error: Element = "#paper-error",
        reading: Element = "#paper-reading",
    }

    struct SetBoxes {
        title: Element = "span",
        first: Element = "input",
        second: Element = "input + input",
    }

    struct TieBreakBox {
        root: Element = ":scope",
        caption: Element = "span",
        input: Element = "input",
    }
}

impl PaperDialog {
    pub fn listen(&self, controls: &Controls<Desk>) {
        let dialog = self.clone();
        controls.on_input(&self.form, move |_| Some(Command::EditPaper(dialog.read()?)));
        controls.on(&self.form, "submit", |_, _| Some(Command::SubmitPaper));
    }

    pub fn open(&self) {
        self.dialog.open();
        if let Some(set) = self.sets.rows().first() {
            set.first.focus();
        }
    }

    pub fn render(&self, form: &PaperForm, row: Option<&Row>, lang: Lang) {
        let Some(row) = row else { return self.dialog.close() };
        let PaperInput { outcome, winner, sets, tie_breaks } = form.input();
        let names = Player::BOTH.map(|side| describe::team(lang, row.game().state(), side));
        for (element, name) in self.names.iter().zip(names.iter().cycle()) {
            element.set_text(name);
        }
        self.outcome.set_value(&outcome.to_string());
        self.winner_group.set_shown(*outcome != Outcome::Played);
        self.nobody.set_shown(*outcome == Outcome::Stopped);
        for (button, side) in self.winners.iter().zip([Some(Player::One), Some(Player::Two), None])
        {
            button.set_checked(*winner == side);
        }
        self.grid.set_shown(*outcome != Outcome::Walkover);
        self.sets.fill(sets.iter().enumerate(), |boxes, (index, games)| {
            let is_tie_break = form.format().rule(index).is_only_tie_break();
            let title =
                if is_tie_break { words::tie_break(lang) } else { words::set(lang, index + 1) };
            boxes.title.set_text(&title);
            for (input, side) in [&boxes.first, &boxes.second].into_iter().zip(Player::BOTH) {
                input.set_value(&games[side]);
                input.set_attribute("aria-label", &format!("{title}, {}", names[side]));
            }
        });
        self.tie_breaks.fill(tie_breaks.iter().enumerate(), |row, (index, points)| {
            row.root.set_shown(form.has_tie_break(index));
            row.caption.set_text(&words::lost_tie_break_with(lang, index + 1));
            row.input.set_value(points);
        });
        self.error.set_message(form.error(), lang);
        let reading =
            form.result().map(|result| wording::version(lang, row, Version::Paper(&result)));
        self.reading.set_text(&reading.unwrap_or_default());
    }

    fn read(&self) -> Option<PaperInput> {
        let mut sides = self.winners.iter().zip(Player::BOTH);
        let sets = self.sets.rows();
        Some(PaperInput {
            outcome: self.outcome.value().parse().ok()?,
            winner: sides.find(|(button, _)| button.is_checked()).map(|(_, side)| side),
            sets: sets.iter().map(|set| [set.first.value(), set.second.value()]).collect(),
            tie_breaks: self.tie_breaks.rows().iter().map(|row| row.input.value()).collect(),
        })
    }
}
