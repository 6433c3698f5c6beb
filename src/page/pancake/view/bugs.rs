//! Find the bug: the wrong program, the call that it fails, and the buttons that point at a line.

use super::Controls;
use super::commentary::CounterElements;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::lang::Lang;
use crate::page::pancake::bug_words as words;
use crate::page::pancake::model::lesson::{Hunt, Navigation, PupilAction};
use crate::page::pancake::model::listing::{self, Notation};
use crate::page::pancake::model::narration::hunt::trial;
use crate::page::pancake::model::{Classroom, Command};
use crate::pancake::mistakes::BUGS;

elements! {
    pub struct BugHunt {
        card: Element = "#suspect",
        title: Element = "#suspect h2",
        lines: Rows<LineElements> = ("#suspect ol", "#suspect-line"),
        line_buttons: Rows<Element> = ("#lines", "#line-choice"),
        trial: Element = "#trial",
        trial_figures: Vec<CounterElements> = "#trial p",
        previous: Element = "#previous-bug",
        place: Element = "#bug-list b",
        next: Element = "#next-bug",
    }

    struct LineElements {
        item: Element = ":scope",
        margin: Element = "b",
        text: Element = "span",
    }
}

impl BugHunt {
    pub fn install(&self, controls: &Controls) {
        let point_at = |line| Command::Pupil(PupilAction::Pick(line));
        let (lines, buttons) = (self.lines.clone(), self.line_buttons.clone());
        controls.on(&*self.lines, "click", move |_, event| lines.index_of(event).map(point_at));
        controls.on(&*self.line_buttons, "click", move |_, event| {
            buttons.index_of(event).map(point_at)
        });
        let open = |place| Command::Navigate(Navigation::ToBug(place));
        controls.on(&self.previous, "click", move |model, _| {
            model.lesson().hunt()?.previous_place().map(open)
        });
        controls
            .on(&self.next, "click", move |model, _| model.lesson().hunt()?.next_place().map(open));
    }

    pub fn render(&self, model: &Classroom, lang: Lang) {
        let Some(hunt) = model.lesson().hunt() else {
            self.line_buttons.resize(0);
            return;
        };
        self.render_program(
            hunt,
            if model.shows_python() { Notation::Python } else { Notation::PseudoCode(lang) },
        );
        self.line_buttons.fill(0..hunt.lines_on_offer(), |button, line| {
            button.set_text(&(line + 1).to_string());
            button.set_attribute("aria-label", &words::line(lang, line + 1));
            button.set_flag("data-wrong", hunt.guess() == Some(line));
        });
        for (elements, figure) in self.trial_figures.iter().zip(trial(lang, hunt)) {
            elements.show(&figure);
        }
        let has_passed = hunt.outcome().map(|outcome| outcome == hunt.call().expected());
        self.trial.set_flag("data-passed", has_passed == Some(true));
        self.trial.set_flag("data-failed", has_passed == Some(false));
        self.place.set_text(&format!("{} / {}", hunt.place() + 1, BUGS.len()));
        self.previous.set_attribute("aria-disabled", &hunt.previous_place().is_none().to_string());
        self.next.set_attribute("aria-disabled", &hunt.next_place().is_none().to_string());
    }

    fn render_program(&self, hunt: &Hunt, notation: Notation) {
        self.card.set_flag("data-in-python", notation == Notation::Python);
        self.card.set_flag("data-asking", hunt.lines_on_offer() > 0);
        self.title.set_text(&listing::title(hunt.bug().part, notation));
        self.lines.fill(listing::rows(hunt, notation), |line, row| {
            line.margin.set_text(&row.margin);
            line.text.set_text(&row.text);
            line.item.set_attribute("data-depth", &row.depth.to_string());
            line.item.set_attribute("data-mark", &row.mark.to_string());
            line.item.set_attribute("aria-current", if row.is_running { "step" } else { "false" });
        });
    }
}
