//! The form of a broker and its accounts.

use crate::page::browser::dom::{self, Element, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::live::access::Account;
use crate::page::tennis::live::check::Role;
use crate::page::tennis::live::command::Carrier;
use crate::page::tennis::live::form::{Entries, Field, VenueForm};
use crate::page::tennis::live::{LiveCommand, words};

elements! {
    pub struct FormParts {
        pub root: Element = ":scope",
        address: dom::Field = "#live-address",
        officials: AccountFields = "#live-officials",
        spectators: AccountFields = "#live-spectators",
        submit: Element = "[type=submit]",
    }

    struct AccountFields {
        user: dom::Field = "[name=user]",
        password: dom::Field = "[name=secret]",
    }
}

impl FormParts {
    pub fn listen(&self, controls: &Controls<impl Carrier>) {
        let form = self.clone();
        controls.on_input(&self.root, move |_| Some(LiveCommand::Edit(form.entries()).into()));
        controls.on(&self.root, "submit", |_, event| {
            event.prevent_default();
            Some(LiveCommand::Submit.into())
        });
    }

    pub fn render(&self, form: &VenueForm, lang: Lang) {
        let entries = form.entries();
        self.address.set_value(&entries.address);
        self.address.set_error(form.error_of(Field::Address), lang);
        for (fields, account, role) in [
            (&self.officials, &entries.officials, Role::Officials),
            (&self.spectators, &entries.spectators, Role::Spectators),
        ] {
            for (field, text) in
                [(&fields.user, &account.user), (&fields.password, &account.password)]
            {
                field.set_value(text);
                field.set_error(form.error_of(Field::Account(role)), lang);
            }
        }
        let action = if form.is_checking() { words::testing(lang) } else { words::go_live(lang) };
        self.submit.set_text(&action);
    }

    fn entries(&self) -> Entries {
        let account = |fields: &AccountFields| Account {
            user: fields.user.value(),
            password: fields.password.value(),
        };
        Entries {
            address: self.address.value(),
            officials: account(&self.officials),
            spectators: account(&self.spectators),
        }
    }
}
