//! Drop-down lists whose options come from the model.

use crate::page::browser::dom::{Element, Rows};

/// Gives a `<select>` these values and captions.
pub fn set_options(select: &Rows<Element>, options: impl IntoIterator<Item = (String, String)>) {
    select.fill(Vec::from_iter(options), |option, (value, caption)| {
        option.set_attribute("value", &value);
        option.set_text(&caption);
    });
}
