//! What the class reads beside the stack: the code, the sentence and the counters.

use super::Classroom;
use crate::page::browser::view::View;
use crate::page::pancake::lesson::Arrival;
use crate::page::pancake::narration;
use crate::page::pancake::setup::{Mode, Stride};
use crate::pancake::trace::{Action, Line, Part};

/// The sizes of type that the style sheet has for the sentence, the largest first.
const TYPE_SIZES: [&str; 6] = ["xl", "l", "m", "s", "xs", "xxs"];

impl Classroom {
    /// A step announces its flip, so its commentary stays until that flip has landed.
    pub(super) fn show_commentary(&mut self) {
        let (step, setup) = (self.lesson.step, &self.lesson.setup);
        let announces = setup.mode == Mode::Watch && setup.stride() != Stride::Detail;
        if announces
            && self.landing.is_some()
            && let Arrival::Step(from) = self.lesson.arrival
        {
            self.lesson.step = from.min(step);
        }
        let view = self.host.view();
        self.show_code(view);
        self.show_counters(view);
        self.show_sentence(view);
        self.lesson.step = step;
    }

    /// The sort, and at the finest steps the function that it is in.
    fn show_code(&self, view: &View) {
        let (moment, setup) = (self.lesson.moment(), &self.lesson.setup);
        let (whole, detailed) = (setup.part() == Part::Sort, setup.stride() == Stride::Detail);
        let call = match (moment.line, setup.part()) {
            (Line::Search, _) | (_, Part::Maximum) => "search",
            (Line::ToTop, _) => "top",
            (Line::ToPlace, _) | (_, Part::Reverse) => "place",
            (Line::End, _) => "none",
        };
        let inner = match (moment.action, moment.line) {
            (Action::Compare { k, .. }, _) if k == moment.j => "keep",
            (Action::Compare { .. }, _) => "test",
            (Action::Swap { .. }, _) => "swap",
            (_, Line::Search) => "first",
            (_, Line::End) => "found",
            _ => "loop",
        };
        let outer = if setup.stride() == Stride::Round && call != "none" { "round" } else { call };
        view.toggle("#code", "data-python", view.is_checked("#python"));
        view.toggle("#code", "data-nested", whole && detailed);
        for listing in view.all("[data-listing]") {
            let name = listing.data("data-listing").unwrap_or_default();
            let called = detailed && name.split(' ').any(|name| name == call);
            listing.reveal("", called || (whole && name == "sort"));
        }
        for line in view.all("[data-line]") {
            let current = line.data("data-line").is_some_and(|name| name == outer || name == inner);
            line.attribute("", "aria-current", if current { "step" } else { "false" });
        }
    }

    fn show_counters(&self, view: &View) {
        let lang = self.host.lang();
        for (counter, texts) in
            view.all("#counters p").iter().zip(narration::counters(lang, &self.lesson))
        {
            counter.text("b", &texts[0]);
            counter.text("span", &texts[1]);
        }
    }

    /// As large as its card allows.
    fn show_sentence(&self, view: &View) {
        let sentence = narration::sentence(self.host.lang(), &self.lesson);
        let phrases = view.rows("#sentence", "#phrase", sentence.split('*').count());
        phrases.iter().zip(sentence.split('*')).for_each(|(phrase, text)| phrase.text("", text));
        for size in TYPE_SIZES {
            view.attribute("#sentence", "data-size", size);
            if view.get("#sentence").offset_height() <= view.get("#narration").offset_height() {
                break;
            }
        }
    }
}
