//! The buttons under the sentence, with which a pupil answers or flips.

use super::{Controls, send_tap};
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::lang::Lang;
use crate::page::pancake::model::lesson::{Lesson, Navigation, Prediction, PupilAction};
use crate::page::pancake::model::narration::LETTERS;
use crate::page::pancake::model::setup::joined;
use crate::page::pancake::model::taps::Target;
use crate::page::pancake::model::{Classroom, Command};
use crate::page::pancake::words;
use crate::pancake::quiz::SHOWN;

/// Past each of these numbers of characters, the style sheet gives an array a smaller type.
const LONG: usize = 24;
const LONGER: usize = 56;

elements! {
    pub struct PupilControls {
        arrays: Rows<ArrayButton> = ("#choices", "#choice"),
        spatula_buttons: Element = "#picker",
        raise: Element = "#up",
        lower: Element = "#down",
        use_spatula: Element = "#commit",
        retry: Element = "#retry",
        next_challenge: Element = "#next",
    }

    struct ArrayButton {
        button: Element = ":scope",
        letter: Element = "b",
        values: Element = "span",
    }
}

impl PupilControls {
    pub fn install(&self, controls: &Controls) {
        let arrays = self.arrays.clone();
        controls.on(&*self.arrays, "click", move |_, event| {
            Some(Command::Pupil(PupilAction::Pick(arrays.index_of(event)?)))
        });
        controls.on_click(&self.raise, || Command::Pupil(PupilAction::RaiseSpatula));
        controls.on_click(&self.lower, || Command::Pupil(PupilAction::LowerSpatula));
        let use_spatula = Command::Pupil(PupilAction::UseSpatula);
        send_tap(controls, &self.use_spatula, Target::SpatulaButton, use_spatula);
        controls.on_click(&self.retry, || Command::Navigate(Navigation::Restart));
        controls.on_click(&self.next_challenge, || Command::NextChallenge);
    }

    pub fn render(&self, model: &Classroom, lang: Lang) {
        let lesson = model.lesson();
        self.spatula_buttons.set_shown(lesson.takes_spatula());
        self.use_spatula.set_text(&match lesson.spatula() {
            Some(last) if lesson.game().is_some() => words::flip_some(lang, last + 1),
            Some(index) => words::answer_index(lang, index),
            None => words::take_spatula(lang),
        });
        self.retry.set_shown(lesson.could_go_better());
        self.next_challenge.set_shown(model.next_challenge().is_some());
        self.render_arrays(lesson);
    }

    fn render_arrays(&self, lesson: &Lesson) {
        let prediction = lesson.prediction();
        let Some((prediction, quiz)) = prediction.zip(prediction.and_then(Prediction::quiz)) else {
            self.arrays.resize(0);
            return;
        };
        let ellipsis = if lesson.setup().stack.len() > SHOWN { " …" } else { "" };
        self.arrays.fill(quiz.choices.iter().enumerate(), |row, (choice, values)| {
            let text = joined(values, " ") + ellipsis;
            let is_right = quiz.slip(choice).is_none();
            row.letter.set_text(LETTERS[choice]);
            row.values.set_text(&text);
            row.button.set_flag("data-long", text.len() > LONG);
            row.button.set_flag("data-longer", text.len() > LONGER);
            row.button.set_flag("data-right", is_right && prediction.is_revealed());
            row.button.set_flag("data-wrong", !is_right && prediction.guess() == Some(choice));
        });
    }
}
