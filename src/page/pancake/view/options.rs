//! The controls that change the lesson's set-up at one press, wherever they are on the screen.

use std::str::FromStr;

use super::Controls;
use crate::page::browser::dom::{Element, Radios, elements};
use crate::page::pancake::model::Command;
use crate::page::pancake::model::setup::{
    Ask, Choice, Count, Mode, PartChoice, Setup, Stride, Switch,
};
use crate::pancake::trace::Part;

elements! {
    pub struct Options {
        mode: Radios<Mode> = "[name=mode]",
        stride: Radios<Stride> = "[name=by]",
        stride_group: Element = "#strides",
        part: Radios<PartChoice> = "[name=part]",
        /// On a phone, it stands in for the radio buttons.
        part_list: Element = "#part-list",
        count: Radios<Count> = "[name=count]",
        why: Element = "#why",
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
        send_choice(controls, &self.count, Choice::Count);
        controls.on_input(&self.part_list, |list| {
            Some(Command::Choose(Choice::Part(list.value().parse().ok()?)))
        });
        let skip = self.skip.clone();
        controls
            .on_click(&self.skip, move || Command::Choose(Choice::Skip(skip.is_checked().into())));
        controls.on(&self.why, "click", |model, _| {
            Some(Command::Choose(Choice::Why((!model.lesson().setup().shows_proof()).into())))
        });
        controls.on_click(&self.shuffle, || Command::Shuffle);
    }

    pub fn render(&self, setup: &Setup) {
        self.mode.choose(Some(&setup.mode));
        self.stride.choose(Some(&setup.stride));
        self.stride_group.set_shown(setup.part() == Part::Sort);
        self.part.choose(Some(&setup.part));
        self.part_list.set_value(&setup.part.to_string());
        self.count.choose(Some(&setup.count));
        self.why.set_shown(setup.mode == Mode::Watch && setup.part() == Part::Sort);
        self.why.set_pressed(setup.shows_proof());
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
