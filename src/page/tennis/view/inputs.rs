//! What the forms' views have in common.

use std::str::FromStr;

use crate::page::browser::dom::{Element, Radios, Rows};
use crate::page::host::Controls;
use crate::page::tennis::model::{Command, Umpire};

/// Sends what `command` makes of `input` each time that the user changes it.
pub fn on_input(
    controls: &Controls<Umpire>,
    input: &Element,
    command: impl Fn(&Element) -> Option<Command> + 'static,
) {
    let changed = input.clone();
    controls.on(input, "input", move |_, _| command(&changed));
}

pub fn on_choice<T: FromStr + PartialEq + 'static>(
    controls: &Controls<Umpire>,
    radios: &Radios<T>,
    command: impl Fn(T) -> Command + Copy + 'static,
) {
    for button in radios.buttons() {
        on_input(controls, button, move |button| button.value().parse().ok().map(command));
    }
}

/// Gives a `<select>` these values and captions.
pub fn set_options(select: &Rows<Element>, options: impl IntoIterator<Item = (String, String)>) {
    select.fill(Vec::from_iter(options), |option, (value, caption)| {
        option.set_attribute("value", &value);
        option.set_text(&caption);
    });
}
