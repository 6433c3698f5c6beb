//! A list of the usual formats, which also leads to the dialog for any other.

use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::desk::model::{Desk, FormatCommand, FormatField, Formats};
use crate::page::tennis::desk::words;
use crate::page::tennis::view::{format_options, set_options};

elements! {
    pub struct FormatList {
        select: Rows<Element> = (":scope", "#option"),
    }
}

impl FormatList {
    pub fn listen(&self, field: FormatField, controls: &Controls<Desk>) {
        controls.on_input(&self.select, move |select| {
            let command = match select.value().as_str() {
                "" => FormatCommand::FollowDay,
                "other" => FormatCommand::OpenOther(field),
                code => FormatCommand::Choose(field, code.parse().ok()?),
            };
            Some(command.into())
        });
    }

    pub fn render(&self, field: FormatField, formats: &Formats, lang: Lang) {
        let chosen = formats.chosen(field);
        let days = (field == FormatField::Match).then(|| (String::new(), words::days_format(lang)));
        let usual = format_options(chosen.unwrap_or_default(), lang);
        set_options(&self.select, days.into_iter().chain(usual));
        self.select.set_value(&chosen.map(|format| format.to_string()).unwrap_or_default());
    }
}
