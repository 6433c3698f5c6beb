//! "Controls": the long press, the size of the cells, and the clock.

use std::ops::RangeInclusive;

use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::mines::model::Minesweeper;
use crate::page::mines::model::hand::{
    CELL_SIDE, CellSide, Delay, HIDE_CLOCK, HandCommand, LONG_PRESS,
};
use crate::page::mines::view::Controls;
use crate::page::mines::words;
use crate::page::model::{Env, SettingValue};

elements! {
    pub struct HandDialog {
        pub dialog: Dialog = ":scope",
        delay: Slider = "#m-delay-field",
        side: Slider = "#m-side-field",
        fit: Element = "#m-fit",
        hide_clock: Element = "#m-hide-clock",
    }

    struct Slider {
        input: Element = "[type=range]",
        figure: Element = ".m-figure",
    }
}

impl HandDialog {
    pub fn install(&self, controls: &Controls) {
        self.delay.set_range(&Delay::RANGE);
        self.side.set_range(&CellSide::RANGE);
        controls.on_input(&self.delay.input, |slider| {
            Some(HandCommand::LongPress(Delay::from_text(&slider.value())?).into())
        });
        controls.on_input(&self.side.input, |slider| {
            Some(HandCommand::CellSide(CellSide::from_text(&slider.value())).into())
        });
        let slider = self.side.input.clone();
        controls.on_input(&self.fit, move |fit| {
            let side = CellSide::from_text(&slider.value()).filter(|_| !fit.is_checked());
            Some(HandCommand::CellSide(side).into())
        });
        controls.on_input(&self.hide_clock, |hide| {
            Some(HandCommand::HideClock(hide.is_checked()).into())
        });
    }

    pub fn render(&self, model: &Minesweeper, Env { lang, settings, .. }: &Env) {
        let (Delay(ms), chosen) = (settings.get(&LONG_PRESS), settings.get(&CELL_SIDE));
        let camera = model.board().camera();
        let shown = (camera.frame().side / camera.ratio()).round() as u32;
        let side = chosen.map_or(shown, |CellSide(side)| side);
        self.delay.show(ms, &words::milliseconds(*lang, ms));
        self.side.show(side, &words::pixels(*lang, side));
        self.fit.set_checked(chosen.is_none());
        self.hide_clock.set_checked(settings.get(&HIDE_CLOCK));
    }
}

impl Slider {
    fn set_range(&self, range: &RangeInclusive<u32>) {
        self.input.set_attribute("min", &range.start().to_string());
        self.input.set_attribute("max", &range.end().to_string());
    }

    fn show(&self, value: u32, text: &str) {
        self.input.set_value(&value.to_string());
        self.input.set_attribute("aria-valuetext", text);
        self.figure.set_text(text);
    }
}
