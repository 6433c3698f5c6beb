//! Brings the controls and the status in line with the lesson.

use super::Classroom;
use super::controls::SPEEDS;
use crate::page::browser::settings;
use crate::page::browser::view::View;
use crate::page::pancake::setup::{CHOICES, Mode, joined};
use crate::page::pancake::{link, narration, words};
use crate::pancake::quiz::SHOWN;
use crate::pancake::stacks::challenge;
use crate::pancake::trace::Part;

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
        self.show_status(view);
        self.show_picker(view);
        self.show_choices(view);
        self.show_transport(view);
        match setup.mode {
            Mode::Watch | Mode::Predict => {}
            Mode::Play => self.show_ladder(view),
            Mode::Compare => self.show_lanes(view),
        }
    }

    fn show_status(&self, view: &View) {
        let (lang, lesson) = (self.host.lang(), &self.lesson);
        // A screen reader could not keep up with the playback.
        let live = if self.playing.is_some() { "off" } else { "polite" };
        view.attribute("#status", "aria-live", live);
        let mut status: String = narration::sentence(lang, lesson).split('*').collect();
        status += &words::stack_is(lang, joined(&lesson.stack(), ", "));
        view.text("#status", &status);
    }

    fn show_picker(&self, view: &View) {
        let (lang, lesson) = (self.host.lang(), &self.lesson);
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
            button.toggle("", "data-longer", text.len() > 56);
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
        let next = if lesson.is_asking() { words::reveal } else { words::go_on };
        view.text("#reveal", &next(lang));
        view.text("#speed", SPEEDS[self.speed].0);
        view.attribute("#speed", "aria-label", &words::speed(lang, SPEEDS[self.speed].0));
        view.attribute("#step", "max", &lesson.last_step().to_string());
        view.set_value("#step", &lesson.step.to_string());
        view.reveal("#strides", lesson.setup.part() == Part::Sort);
        view.reveal("#whole", lesson.setup.part() != Part::Sort);
    }

    fn show_ladder(&self, view: &View) {
        let (lang, variant, current) =
            (self.host.lang(), self.lesson.setup.variant(), self.lesson.rung());
        let rungs = (0..).map_while(|rung| challenge(rung, variant)).count();
        for (rung, button) in view.rows("#rungs", "#rung", rungs).iter().enumerate() {
            let setting = format!("pancakes.won.{}.{rung}", variant as usize);
            let here = current == Some(rung);
            if here && self.lesson.is_perfect() {
                settings::set(&setting, "1");
            }
            let won = settings::get(&setting).is_some();
            let name = if won { words::challenge_won } else { words::challenge };
            button.set_value("", &rung.to_string());
            button.text("span", &(rung + 1).to_string());
            button.attribute("", "aria-label", &name(lang, rung + 1));
            button.attribute("", "aria-current", if here { "true" } else { "false" });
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
