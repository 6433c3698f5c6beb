//! The dialog for the day's name and its default rules.

use super::format::FormatList;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::desk::model::{Command, Desk, FormatField, Formats};
use crate::page::tennis::view::RulesInputs;
use crate::tennis::championship::DaySettings;

elements! {
    pub struct SettingsDialog {
        dialog: Dialog = ":scope",
        form: Element = "form",
        name: Element = "#settings-name",
        singles: FormatList = "#singles-format",
        doubles: FormatList = "#doubles-format",
        rules: RulesInputs = ":scope",
    }
}

impl SettingsDialog {
    pub fn listen(&self, controls: &Controls<Desk>) {
        self.singles.listen(FormatField::Singles, controls);
        self.doubles.listen(FormatField::Doubles, controls);
        let Self { name, rules, .. } = self.clone();
        controls.on(&self.form, "submit", move |_, _| {
            Some(Command::SubmitSettings { name: name.value(), rules: rules.read()? })
        });
    }

    pub fn open(&self, settings: &DaySettings, formats: &Formats, lang: Lang) {
        self.name.set_value(&settings.name);
        self.rules.render(settings.rules);
        self.dialog.open();
        self.render(formats, lang);
    }

    pub fn render(&self, formats: &Formats, lang: Lang) {
        if self.dialog.is_open() {
            self.singles.render(FormatField::Singles, formats, lang);
            self.doubles.render(FormatField::Doubles, formats, lang);
        }
    }
}
