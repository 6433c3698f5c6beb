//! Small values by name, which outlast the page.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::page::lang::Lang;

/// A stored name, with the type of its value.
pub struct Setting<T> {
    name: &'static str,
    default: T,
    scope: Scope,
}

/// Which tabs share a setting's value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    AllTabs,
    PerTab,
    TabOnly,
}

impl<T> Setting<T> {
    /// `default` is the value while nothing readable is stored.
    pub const fn new(name: &'static str, default: T) -> Self {
        Self { name, default, scope: Scope::AllTabs }
    }

    /// A setting of which each tab keeps its own value through reloads. Until a tab has set it, be
    /// it to the same value, that tab reads the value that any tab set last.
    pub const fn per_tab(name: &'static str, default: T) -> Self {
        Self { name, default, scope: Scope::PerTab }
    }

    /// A setting that lasts through a tab's reloads, and that no other tab ever reads.
    pub const fn tab_only(name: &'static str, default: T) -> Self {
        Self { name, default, scope: Scope::TabOnly }
    }

    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    pub(super) fn is_per_tab(&self) -> bool {
        self.scope != Scope::AllTabs
    }

    pub(super) fn is_shared(&self) -> bool {
        self.scope != Scope::TabOnly
    }
}

/// A value that can be stored as a short text. The empty text means unset.
pub trait SettingValue: Clone + PartialEq {
    fn to_text(&self) -> String;

    fn from_text(text: &str) -> Option<Self>;
}

/// The values of all the settings. Clones share them, so every screen sees every change.
#[derive(Clone, Default)]
pub struct Settings {
    texts: Rc<RefCell<HashMap<String, String>>>,
    /// The names of the settings of which this tab has a value of its own.
    own: Rc<RefCell<HashSet<String>>>,
}

impl Settings {
    pub fn new(stored: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { texts: Rc::new(RefCell::new(stored.into_iter().collect())), own: Rc::default() }
    }

    /// Puts this tab's own values over those that all tabs share.
    pub fn with_own(self, own: impl IntoIterator<Item = (String, String)>) -> Self {
        for (name, text) in own {
            self.own.borrow_mut().insert(name.clone());
            self.texts.borrow_mut().insert(name, text);
        }
        self
    }

    pub fn get<T: SettingValue>(&self, setting: &Setting<T>) -> T {
        let texts = self.texts.borrow();
        let text = texts.get(setting.name).filter(|text| !text.is_empty());
        text.and_then(|text| T::from_text(text)).unwrap_or_else(|| setting.default.clone())
    }

    /// Whether a match or a game is under way, by the `<activity>.playing` setting.
    pub fn is_playing(&self, activity: &str) -> bool {
        self.texts.borrow().get(&format!("{activity}.playing")).is_some_and(|text| !text.is_empty())
    }

    /// Whether any activity [is playing](Self::is_playing).
    pub fn is_anything_playing(&self) -> bool {
        self.texts
            .borrow()
            .iter()
            .any(|(name, text)| name.ends_with(".playing") && !text.is_empty())
    }

    /// Returns the name and the text to store, unless the value was already that one. Models go
    /// through [`Context::set`](super::Context::set), which also stores it.
    pub(in crate::page) fn change<T: SettingValue>(
        &self,
        setting: &Setting<T>,
        value: &T,
    ) -> Option<(&'static str, String)> {
        let becomes_own = setting.is_per_tab() && self.own.borrow_mut().insert(setting.name.into());
        if !becomes_own && self.get(setting) == *value {
            return None;
        }
        // Version 1 of the database takes any text for "on" in a switch that is off by default.
        let text = if *value == setting.default { String::new() } else { value.to_text() };
        self.texts.borrow_mut().insert(setting.name.to_owned(), text.clone());
        Some((setting.name, text))
    }
}

impl SettingValue for bool {
    fn to_text(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }

    fn from_text(text: &str) -> Option<Self> {
        Some(text != "off")
    }
}

impl SettingValue for String {
    fn to_text(&self) -> String {
        self.clone()
    }

    fn from_text(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

impl SettingValue for Lang {
    fn to_text(&self) -> String {
        self.tag().to_owned()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::from_tag(text)
    }
}

impl<T: SettingValue> SettingValue for Option<T> {
    fn to_text(&self) -> String {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }

    fn from_text(text: &str) -> Option<Self> {
        T::from_text(text).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::model::simulator::{Disk, Tab};
    use crate::page::model::{Context, Model, PageEvent, Redraw};

    const OFF_AT_FIRST: Setting<bool> = Setting::new("game.playing", false);
    const ON_AT_FIRST: Setting<bool> = Setting::new("game.sound", true);
    const LANGUAGE: Setting<Option<Lang>> = Setting::new("language", None);

    #[test]
    fn only_a_change_is_stored_and_the_default_is_stored_as_unset() {
        let settings = Settings::default();
        let text = |setting, on| settings.change(setting, &on).map(|(_, text)| text);
        assert_eq!(text(&OFF_AT_FIRST, false), None);
        assert_eq!(text(&OFF_AT_FIRST, true).unwrap(), "on");
        assert!(settings.is_playing("game") && settings.is_anything_playing());
        assert_eq!(text(&OFF_AT_FIRST, false).unwrap(), "");
        assert!(!settings.is_anything_playing());
        assert_eq!(text(&ON_AT_FIRST, false).unwrap(), "off");
        assert!(!settings.get(&ON_AT_FIRST));
    }

    #[test]
    fn a_tab_keeps_its_own_value_and_a_new_tab_gets_the_latest() {
        const GAME: Setting<String> = Setting::per_tab("game.current", String::new());
        struct Chooser;
        impl Model for Chooser {
            type Command = PageEvent;
            type ViewEffect = ();

            fn new(_: &mut Context<Self>) -> Self {
                Self
            }

            fn update(&mut self, event: PageEvent, cx: &mut Context<Self>) -> Redraw {
                if let PageEvent::Entered(route) = event {
                    let game = route.param("game").map_or_else(|| cx.get(&GAME), str::to_owned);
                    cx.set(&GAME, &game);
                }
                Redraw::Nothing
            }
        }
        let disk = Disk::default();
        let game = |mut tab: Tab<Chooser>| tab.env().settings.get(&GAME);
        Tab::<Chooser>::open(&disk, "#/?game=a").close();
        let follower = Tab::open(&disk, "#/");
        Tab::<Chooser>::open(&disk, "#/?game=b").close();
        assert_eq!(game(follower.reload()), "a");
        assert_eq!(game(Tab::open(&disk, "#/")), "b");
    }

    #[test]
    fn an_unreadable_text_gives_the_default() {
        let stored = |text: &str| Settings::new([("language".into(), text.into())]).get(&LANGUAGE);
        assert_eq!(["fr", "", "tlh"].map(stored), [Some(Lang::Fr), None, None]);
    }
}
