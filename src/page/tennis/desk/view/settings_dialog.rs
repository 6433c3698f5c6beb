//! The dialog for the day's name and its default rules.

use super::format::FormatField;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::desk::model::{Command, Desk, SettingsForm, SettingsInput};
use crate::page::tennis::view::RulesInputs;
use crate::tennis::championship::DaySettings;

elements! {
    pub struct SettingsDialog {
        dialog: Dialog = ":scope",
        form: Element = "form",
        name: Element = "#settings-name",
        singles: FormatField = "#singles-format",
        doubles: FormatField = "#doubles-format",
        rules: RulesInputs = ":scope",
    }
}

impl SettingsDialog {
    pub fn listen(&self, controls: &Controls<Desk>) {
        self.singles.listen(controls);
        self.doubles.listen(controls);
        let dialog = self.clone();
        controls
            .on(&self.form, "submit", move |_, _| Some(Command::SubmitSettings(dialog.read()?)));
    }

    pub fn open(&self, settings: &DaySettings, lang: Lang) {
        self.name.set_value(&settings.name);
        self.singles.reset(Some(settings.singles), None, lang);
        self.doubles.reset(Some(settings.doubles), None, lang);
        self.rules.render(settings.rules);
        self.dialog.open();
    }

    pub fn render(&self, form: &SettingsForm, lang: Lang) {
        for (field, error) in [&self.singles, &self.doubles].into_iter().zip(form.errors()) {
            field.code.set_error(error.as_ref(), lang);
        }
    }

    fn read(&self) -> Option<SettingsInput> {
        Some(SettingsInput {
            name: self.name.value(),
            formats: [self.singles.code.value(), self.doubles.code.value()],
            rules: self.rules.read()?,
        })
    }
}
