//! The controls that change the lesson's set-up at one press, wherever they are on the screen.

use std::str::FromStr;

use super::Controls;
use crate::page::browser::dom::{Element, Radios, elements};
use crate::page::pancake::model::Command;
use crate::page::pancake::model::setup::{Ask, Choice, Mode, PartChoice, Setup, Stride, Switch};
use crate::pancake::trace::Part;

elements! {
    pub struct Options {
        mode: Radios<Mode> = "[name=mode]",
        stride: Radios<Stride> = "[name=by]",
        stride_group: Element = "#strides",
        part: Radios<PartChoice> = "[name=part]",
        whole_sort: Element = "#whole",
        ask: Radios<Ask> = "[name=ask]",
        burnt: Radios<Switch> = "[name=burnt]",
        skip: Element = "#skip",
        shuffle: Element = "#shuffle",
    }
}

impl Options {
    pub fn install(&self, controls: &Controls) {
        send_choice(controls, &self.mode, Choice::Mode);
        send_choice(controls, &self.stride, Choice::Stride);
        send_choice(controls, &self.part, Choice::Part);
        send_choice(controls, &self.ask, Choice::Ask);
        send_choice(controls, &self.burnt, Choice::Burnt);
        let skip = self.skip.clone();
        controls.on_click(&self.skip, move || {
            Command::Choose(Choice::Skip(if skip.is_checked() { Switch::On } else { Switch::Off }))
        });
        controls
            .on_click(&self.whole_sort, || Command::Choose(Choice::Part(PartChoice::WholeSort)));
        controls.on_click(&self.shuffle, || Command::Shuffle);
    }

    pub fn render(&self, setup: &Setup) {
        self.mode.choose(Some(&setup.mode));
        self.stride.choose(Some(&setup.stride));
        self.stride_group.set_shown(setup.part() == Part::Sort);
        self.part.choose(Some(&setup.part));
        self.whole_sort.set_shown(setup.part() != Part::Sort);
        self.ask.choose(Some(&setup.ask));
        self.burnt.choose(Some(&setup.burnt));
        self.skip.set_checked(setup.skip == Switch::On);
    }
}

fn send_choice<T>(controls: &Controls, radios: &Radios<T>, choice: fn(T) -> Choice)
where
    T: Clone + FromStr + PartialEq + 'static,
{
    controls.on_choice(radios, move |value| Command::Choose(choice(value)));
}
