//! A group of radio buttons that chooses a value.

use std::marker::PhantomData;
use std::str::FromStr;

use super::{Element, Find};

/// Each button's `value` attribute is parsed as a `T`.
#[derive(Clone)]
pub struct Radios<T> {
    buttons: Vec<Element>,
    choice: PhantomData<T>,
}

impl<T: FromStr + PartialEq> Radios<T> {
    /// Checks the button of that value, and no other.
    pub fn choose(&self, value: Option<&T>) {
        for button in &self.buttons {
            button.set_checked(value.is_some() && button.value().parse().ok().as_ref() == value);
        }
    }

    pub fn chosen(&self) -> Option<T> {
        self.buttons.iter().find(|button| button.is_checked())?.value().parse().ok()
    }

    pub fn buttons(&self) -> &[Element] {
        &self.buttons
    }
}

impl<T> Find for Radios<T> {
    type Selector = &'static str;

    fn find(root: &Element, selector: &'static str) -> Self {
        Self { buttons: root.find(selector), choice: PhantomData }
    }
}
