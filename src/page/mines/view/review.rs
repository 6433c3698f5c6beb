//! The list of moments beside the board, and the replay's controls under it.

use super::Controls;
use crate::mines::{Event, Moment, Verdict};
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::lang::Lang;
use crate::page::mines::explanation::moments::{self, Entry};
use crate::page::mines::model::round::{ReviewCommand, Round, RoundCommand};
use crate::page::mines::model::table::TableCommand;

elements! {
    pub struct ReviewPanel {
        result: Element = "#m-result",
        figures: Element = "#m-result-figures",
        moments: Rows<MomentRow> = ("#m-moments", "#m-moment"),
        note: Element = "#m-moments-note",
        play: Element = "#m-play-or-pause",
        play_icon: Element = "#m-play",
        slider: Element = "#m-scrub",
        ticks: Rows<Element> = ("#m-ticks", "#m-tick"),
        speed: Element = "#m-speed",
        speed_figure: Element = "#m-speed-figure",
        hint: Element = "#m-replay-hint",
        play_on: Element = "#m-play-on",
    }

    struct MomentRow {
        button: Element = "button",
        time: Element = "time",
        title: Element = "b",
        detail: Element = ".note",
    }
}

impl ReviewPanel {
    pub fn install(&self, controls: &Controls) {
        let moments = self.moments.clone();
        controls.on(&*self.moments, "click", move |_, event| {
            Some(ReviewCommand::Choose(moments.index_of(event)?).into())
        });
        controls.on_click(&self.play, || ReviewCommand::PlayOrPause.into());
        controls.on_input(&self.slider, |slider| {
            Some(ReviewCommand::Seek(slider.value().parse().ok()?).into())
        });
        controls.on_click(&self.speed, || ReviewCommand::ChangeSpeed.into());
        controls.on_click(&self.hint, || RoundCommand::Hint.into());
        controls.on_click(&self.play_on, || TableCommand::PlayOn.into());
    }

    pub fn render(&self, round: &Round, lang: Lang) {
        let Some(review) = round.review() else { return };
        let replay = review.replay();
        self.result.set_text(&moments::result(lang, round.game()));
        self.figures.set_text(&moments::figures(lang, review));
        self.note.set_text(&moments::note(lang, review));
        self.moments.fill(review.moments().iter().enumerate(), |row, (index, moment)| {
            row.render(moment, review.chosen() == Some(index), lang);
        });
        self.ticks.fill(review.moments(), |tick, moment| {
            tick.set_attribute("data-kind", kind(&moment.event));
            let along = 100.0 * moment.step as f64 / replay.last_step().max(1) as f64;
            _ = tick.raw().style().set_property("left", &format!("{along}%"));
        });

        self.play_icon
            .set_attribute("href", if replay.is_playing() { "#i-pause" } else { "#i-play" });
        self.slider.set_attribute("max", &replay.last_step().to_string());
        self.slider.set_value(&replay.step().to_string());
        self.speed_figure.set_text(moments::speed(lang, replay.speed()));
        self.hint.set_enabled(!replay.game().is_over());
        self.play_on.set_enabled(!replay.game().is_over());
    }

    pub fn focus_slider(&self) {
        self.slider.focus();
    }
}

impl MomentRow {
    fn render(&self, moment: &Moment, is_chosen: bool, lang: Lang) {
        let Entry { time, title, detail } = Entry::of(lang, moment);
        self.time.set_text(&time);
        self.title.set_text(&title);
        self.detail.set_text(&detail);
        self.button.set_attribute("data-kind", kind(&moment.event));
        let was_chosen = self.button.attribute("aria-pressed").as_deref() == Some("true");
        self.button.set_pressed(is_chosen);
        if is_chosen && !was_chosen {
            self.button.scroll_into_view();
        }
    }
}

/// The name by which the style sheet gives a moment its sign, in the list and on the slider.
fn kind(event: &Event) -> &'static str {
    match event {
        Event::Pause { .. } => "pause",
        Event::Risk { was_fatal: true, .. } => "fatal",
        Event::Risk { verdict: Ok(Verdict::Forced { .. }), .. } => "forced",
        Event::Risk { .. } => "needless",
        Event::Waste(_) => "waste",
    }
}
