//! For the screens that have no model yet.

use super::stored_settings;
use super::tasks::spawn;
use crate::page::model::Settings;

thread_local! {
    pub static SHARED: std::cell::OnceCell<Settings> = const { std::cell::OnceCell::new() };
}

fn shared() -> Settings {
    SHARED.with(|shared| shared.get().cloned().unwrap_or_default())
}

pub fn get(name: &str) -> Option<String> {
    shared().raw().get(name).cloned().filter(|value| !value.is_empty())
}

pub fn set(name: &str, value: &str) {
    if get(name).unwrap_or_default() != value {
        shared().raw().insert(name.into(), value.into());
        super::offline::hold_updates(shared().is_anything_playing());
        let (name, value) = (&*name.to_owned().leak(), value.to_owned());
        spawn(async move { stored_settings::save(name, value) });
    }
}
