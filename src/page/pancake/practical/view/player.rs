//! The card in which a call is played: the stack, the line, its variables, and the buttons that step.

use super::Controls;
use crate::page::browser::canvas::Canvas;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::lang::Lang;
use crate::page::model::Env;
use crate::page::pancake::model::layout::Layout;
use crate::page::pancake::model::motion::is_animated;
use crate::page::pancake::model::scene::Scene;
use crate::page::pancake::practical::model::film::{Film, FilmCommand};
use crate::page::pancake::practical::model::{Command, Practical};
use crate::page::pancake::practical::words;
use crate::page::pancake::view::array;
use crate::page::pancake::view::pile::Pile;
use crate::page::pancake::words as lesson_words;

/// A lower canvas has no room for the array under the stack.
const LEAST_HEIGHT_WITH_ARRAY: f64 = 190.0;

elements! {
    pub struct Player {
        canvas: Canvas = "canvas",
        step: Element = "#step-caption",
        place: Element = "#place",
        code: Element = "#code-line",
        captions: Rows<Element> = ("#variables", "#phrase"),
        transport: Element = ".transport",
        back: Element = "#back",
        play: Element = "#run",
        play_icon: Element = "#run use",
        forward: Element = "#forward",
        slider: Element = "#step",
        count: Element = "#step-count",
        speed: Element = "#speed",
    }
}

impl Player {
    pub fn install(&self, controls: &Controls) {
        for (button, command) in [
            (&self.back, FilmCommand::Back),
            (&self.play, FilmCommand::Toggle),
            (&self.forward, FilmCommand::Forward),
            (&self.speed, FilmCommand::CycleSpeed),
        ] {
            controls.on_click(button, move || Command::Film(command));
        }
        controls.on_input(&self.slider, |slider| {
            Some(Command::Film(FilmCommand::GoTo(slider.value().parse().ok()?)))
        });
    }

    pub fn render(&self, model: &Practical, lang: Lang) {
        let results = model.bench().results();
        self.transport.set_shown(results.film.is_some());
        self.step.set_shown(results.film.is_some());
        let (Some(film), Some(source)) = (&results.film, &results.source) else { return };
        let step = film.step();
        // A screen reader could not keep up with the playback.
        self.step.set_attribute("aria-live", if film.is_playing() { "off" } else { "polite" });
        self.place.set_text(&words::line_number(lang, step.line));
        self.code.set_text(source.line(step.line).unwrap_or_default().trim());
        self.captions.fill(film.captions(lang), |caption, text| caption.set_text(&text));
        self.render_transport(film, lang);
    }

    fn render_transport(&self, film: &Film, lang: Lang) {
        self.back.set_attribute("aria-disabled", &(film.position() == 0).to_string());
        self.forward.set_attribute("aria-disabled", &film.is_at_end().to_string());
        let (icon, name) = if film.is_playing() {
            ("#i-pause", lesson_words::pause(lang))
        } else {
            ("#i-play", lesson_words::play(lang))
        };
        self.play_icon.set_attribute("href", icon);
        self.play.set_attribute("aria-label", &name);
        self.slider.set_attribute("max", &(film.step_count() - 1).to_string());
        self.slider.set_value(&film.position().to_string());
        self.count.set_text(&format!("{} / {}", film.position() + 1, film.step_count()));
        self.speed.set_text(film.speed_name());
        self.speed.set_attribute("aria-label", &lesson_words::speed(lang, film.speed_name()));
    }

    /// With no film, it draws the stack that Animate would use. Returns whether anything still moves.
    pub fn draw(&self, model: &Practical, env: &Env) -> bool {
        let film = model.bench().results().film.as_ref();
        let start = film.map_or(model.stack().stack(), |film| &film.case.stack);
        let scene = film.map_or_else(|| Some(Scene::of(start.to_vec())), Film::scene);
        let (Some(pen), Some(scene)) = (self.canvas.clear(), scene) else { return false };
        self.canvas
            .set_attribute("aria-label", &words::picture(env.lang, format!("{:?}", scene.stack)));

        let time = film.map_or(f64::INFINITY, |film| film.time(env.monotonic_ms));
        let has_array = pen.area.height >= LEAST_HEIGHT_WITH_ARRAY;
        let layout =
            if has_array { Layout::full } else { Layout::bare }(pen.area, scene.stack.len());
        let pile = Pile::new(&pen, &layout, &scene, time).sized_among(start);
        pile.draw();
        if has_array {
            array::draw(&pile, "");
        }
        is_animated(&scene, time)
    }
}
