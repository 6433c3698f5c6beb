//! A list of the usual formats, and a field for the code of any other.

use crate::page::browser::dom::{Element, Field, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::desk::model::Desk;
use crate::page::tennis::view::{format_options, set_options};
use crate::tennis::Format;

elements! {
    pub struct FormatField {
        list: Rows<Element> = ("select", "#option"),
        /// It holds the choice, and shows only for a format that is not in the list.
        pub code: Field = "input",
    }
}

impl FormatField {
    pub fn listen(&self, controls: &Controls<Desk>) {
        let code = self.code.clone();
        controls.on_input(&self.list, move |list| {
            let is_other = list.value() == "other";
            code.set_shown(is_other);
            if !is_other {
                code.set_value(&list.value());
            }
            None
        });
    }

    /// With `unset`, the list starts with a choice of that caption, whose code is empty.
    pub fn reset(&self, format: Option<Format>, unset: Option<String>, lang: Lang) {
        let first = unset.map(|caption| (String::new(), caption));
        let usual = format_options(format.unwrap_or_default(), lang);
        set_options(&self.list, first.into_iter().chain(usual));
        let code = format.map(|format| format.to_string()).unwrap_or_default();
        self.list.set_value(&code);
        self.code.set_value(&code);
        self.code.set_shown(false);
    }
}
