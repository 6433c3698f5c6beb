//! Brings the HTML around the stack in line with the lesson.

use super::Classroom;
use super::controls::SPEEDS;
use crate::page::browser::settings;
use crate::page::browser::view::View;
use crate::page::pancake::setup::{CHOICES, Mode, Stride, joined};
use crate::page::pancake::{link, narration, words};
use crate::pancake::quiz::SHOWN;
use crate::pancake::stacks::challenge;
use crate::pancake::trace::{Action, Line, Part};

/// A longer sentence is set in smaller type.
const LONG_SENTENCE: usize = 112;

impl Classroom {
    pub(super) fn show_panels(&self) {
        let (view, lang, setup) = (self.host.view(), self.host.lang(), &self.lesson.setup);
        for ((name, values), k) in CHOICES.iter().zip(setup.chosen()) {
            view.choose(name, values[k]);
        }
        view.check("#skip", setup.skip);
        view.reveal("#argument", setup.part != Part::Sort);
        view.attribute(".classroom", "data-mode", CHOICES[0].1[setup.mode as usize]);

        let fault = self.broken.as_ref().and_then(|route| link::read(lang, route)?.err());
        view.reveal("#broken", fault.is_some());
        view.text("#broken p", &fault.unwrap_or_default());
        for (counter, texts) in
            view.all("#counters p").iter().zip(narration::counters(lang, &self.lesson))
        {
            counter.text("b", &texts[0]);
            counter.text("span", &texts[1]);
        }
        self.show_story(view);
        self.show_choices(view);
        self.show_transport(view);
        match setup.mode {
            Mode::Watch | Mode::Predict => self.show_code(view),
            Mode::Play => self.show_ladder(view),
            Mode::Compare => self.show_lanes(view),
        }
    }

    fn show_story(&self, view: &View) {
        let (lang, lesson) = (self.host.lang(), &self.lesson);
        // A screen reader could not keep up with the playback.
        view.attribute(
            "#status",
            "aria-live",
            if self.playing.is_some() { "off" } else { "polite" },
        );
        let sentence = narration::sentence(lang, lesson);
        let phrases = view.rows("#sentence", "#phrase", sentence.split('*').count());
        phrases.iter().zip(sentence.split('*')).for_each(|(phrase, text)| phrase.text("", text));
        view.toggle("#sentence", "data-long", sentence.len() > LONG_SENTENCE);
        view.text("#values", &words::stack_is(lang, joined(&lesson.stack(), ", ")));

        let playing = lesson.setup.mode == Mode::Play;
        let action = match lesson.spatula() {
            Some(last) if playing => words::flip_some(lang, last + 1),
            Some(index) => words::answer_index(lang, index),
            None => words::take_spatula(lang),
        };
        view.text("#commit", &action);
        view.reveal("#picker", lesson.takes_spatula());
        let next = lesson.rung().and_then(|rung| challenge(rung + 1, lesson.setup.variant()));
        view.reveal("#next", playing && lesson.is_solved() && next.is_some());
    }

    fn show_choices(&self, view: &View) {
        let (quiz, prediction) = (self.lesson.quiz(), &self.lesson.prediction);
        let buttons =
            view.rows("#choices", "#choice", quiz.as_ref().map_or(0, |q| q.choices.len()));
        let Some(quiz) = quiz else { return };
        for (k, (button, values)) in buttons.iter().zip(&quiz.choices).enumerate() {
            let more = if self.lesson.setup.stack.len() > SHOWN { " …" } else { "" };
            let (text, right) = (joined(values, " ") + more, quiz.right.contains(&k));
            button.set_value("", &k.to_string());
            button.text("b", narration::letter(k));
            button.text("span", &text);
            button.toggle("", "data-long", text.len() > 24);
            button.toggle("", "data-right", right && prediction.revealed);
            button.toggle("", "data-wrong", !right && prediction.guess == Some(k));
        }
    }

    fn show_transport(&self, view: &View) {
        let (lang, lesson) = (self.host.lang(), &self.lesson);
        // Not `disabled`, which would take the focus from whoever steps to an end by keyboard.
        for (buttons, idle) in [
            ("#restart, #back, #undo", lesson.is_at_start()),
            ("#forward, #reveal, #hint", lesson.is_over()),
        ] {
            let idle = if idle { "true" } else { "false" };
            view.all(buttons).iter().for_each(|button| button.attribute("", "aria-disabled", idle));
        }
        let (icon, name) = match self.playing {
            Some(_) => ("#i-pause", words::pause(lang)),
            None => ("#i-play", words::play(lang)),
        };
        view.attribute("#run use", "href", icon);
        view.attribute("#run", "aria-label", &name);
        view.text(
            "#reveal",
            &if lesson.is_asking() { words::reveal(lang) } else { words::go_on(lang) },
        );
        view.text("#speed", SPEEDS[self.speed].0);
        view.attribute("#speed", "aria-label", &words::speed(lang, SPEEDS[self.speed].0));
        view.attribute("#step", "max", &lesson.last_step().to_string());
        view.set_value("#step", &lesson.step.to_string());
        view.reveal("#strides", lesson.setup.part() == Part::Sort);
        view.reveal("#whole", lesson.setup.part() != Part::Sort);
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

    fn show_ladder(&self, view: &View) {
        let (lang, variant, current) =
            (self.host.lang(), self.lesson.setup.variant(), self.lesson.rung());
        let rungs = (0..).map_while(|rung| challenge(rung, variant)).count();
        for (rung, button) in view.rows("#rungs", "#rung", rungs).iter().enumerate() {
            let setting = format!("pancakes.won.{}.{rung}", variant as usize);
            if current == Some(rung) && self.lesson.is_perfect() {
                settings::set(&setting, "1");
            }
            let won = settings::get(&setting).is_some();
            let name = if won { words::challenge_won } else { words::challenge };
            button.set_value("", &rung.to_string());
            button.text("span", &(rung + 1).to_string());
            button.attribute("", "aria-label", &name(lang, rung + 1));
            button.attribute(
                "",
                "aria-current",
                if current == Some(rung) { "true" } else { "false" },
            );
            button.toggle("", "data-won", won);
        }
    }

    fn show_lanes(&self, view: &View) {
        for (k, (count, flips)) in
            view.all("#lanes b").iter().zip(self.lesson.methods()).enumerate()
        {
            let made = joined(&[self.lesson.step.min(flips.len()), flips.len()], " / ");
            count.text("", if k == 2 && self.lesson.best.is_none() { "…" } else { &made });
        }
    }
}
