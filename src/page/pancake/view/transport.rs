//! The bar of buttons that move through the lesson.

use super::{Controls, send_tap};
use crate::page::browser::dom::{Element, elements};
use crate::page::lang::Lang;
use crate::page::pancake::model::lesson::{Navigation, Prediction, PupilAction};
use crate::page::pancake::model::narration::hunt::next_press;
use crate::page::pancake::model::playback::{Playback, PlaybackCommand};
use crate::page::pancake::model::taps::Target;
use crate::page::pancake::model::{Classroom, Command};
use crate::page::pancake::words;

elements! {
    pub struct Transport {
        restart: Element = "#restart",
        back: Element = "#back",
        undo: Element = "#undo",
        forward: Element = "#forward",
        reveal: Element = "#reveal",
        hint: Element = "#hint",
        play: Element = "#run",
        play_icon: Element = "#run use",
        speed: Element = "#speed",
        slider: Element = "#step",
    }
}

impl Transport {
    pub fn install(&self, controls: &Controls) {
        for (button, command) in [
            (&self.restart, Command::Navigate(Navigation::Restart)),
            (&self.back, Command::Navigate(Navigation::Back)),
            (&self.undo, Command::Navigate(Navigation::Back)),
            (&self.forward, Command::Navigate(Navigation::Forward)),
            (&self.hint, Command::Pupil(PupilAction::AskForHint)),
            (&self.speed, Command::Playback(PlaybackCommand::CycleSpeed)),
        ] {
            controls.on_click(button, move || command.clone());
        }
        send_tap(controls, &self.reveal, Target::Reveal, Command::Navigate(Navigation::Forward));
        let toggle = Command::Playback(PlaybackCommand::Toggle);
        send_tap(controls, &self.play, Target::PlayOrPause, toggle);
        controls.on_input(&self.slider, |slider| {
            Some(Command::Navigate(Navigation::ToStep(slider.value().parse().ok()?)))
        });
    }

    pub fn render(&self, model: &Classroom, lang: Lang) {
        let lesson = model.lesson();
        // The `disabled` attribute would take the focus from whoever steps to an end by keyboard.
        self.restart.set_attribute("aria-disabled", &lesson.is_fresh().to_string());
        for button in [&self.back, &self.undo] {
            button.set_attribute("aria-disabled", &lesson.is_at_start().to_string());
        }
        for button in [&self.forward, &self.reveal, &self.hint] {
            button.set_attribute("aria-disabled", &lesson.is_over().to_string());
        }
        let is_asking = lesson.prediction().is_some_and(Prediction::is_asking);
        self.reveal.set_text(&match lesson.hunt() {
            Some(hunt) => next_press(lang, hunt),
            None if is_asking => words::reveal(lang),
            None => words::go_on(lang),
        });
        if let Some(steps) = lesson.steps() {
            self.slider.set_attribute("max", &steps.last().to_string());
            self.slider.set_value(&steps.current().to_string());
        }
        self.render_playback(model.playback(), lang);
    }

    fn render_playback(&self, playback: &Playback, lang: Lang) {
        let (icon, name) = if playback.is_running() {
            ("#i-pause", words::pause(lang))
        } else {
            ("#i-play", words::play(lang))
        };
        self.play_icon.set_attribute("href", icon);
        self.play.set_attribute("aria-label", &name);
        self.speed.set_text(playback.speed_name());
        self.speed.set_attribute("aria-label", &words::speed(lang, playback.speed_name()));
    }
}
