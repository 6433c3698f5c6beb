//! Start-up, and the frame around the screens: navigation, language, keys and dialogs.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::panic::PanicHookInfo;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use super::browser::dom::{Dialog, Element, elements};
use super::browser::keyboard::{self, Focus};
use super::browser::{
    self, address, database, display, listen_for_ever, offline, second_tap, stored_settings,
    tab_settings,
};
use super::host::{AnyScreen, Shared};
use super::lang::Lang;
use super::model::{PageEvent, Setting, Settings};
use super::route::Route;
use super::router::{Address, Destination};
use super::words;

const TITLE: &str = "Flip, Set & Mine";

/// A tap outside closes a menu. It leaves other dialogs open, since they may hold what was typed.
const MENU: &str = "dialog[data-menu]";

/// Unset until the user switches language.
const LANGUAGE: Setting<Option<Lang>> = Setting::new("language", None);

thread_local! {
    static SHELL: OnceCell<Rc<Shell>> = const { OnceCell::new() };
}

/// Runs the app in the current document, which must be the app's own `index.html`.
#[wasm_bindgen(js_name = mountPage)]
pub async fn mount_page() -> Result<(), JsError> {
    let page = Element::page().filter(|page| page.first("#screen").is_some());
    let page = page.ok_or_else(|| JsError::new("mountPage needs the app's own index.html"))?;
    std::panic::set_hook(Box::new(show_panic));
    let settings = Settings::new(stored_settings::load().await).with_own(tab_settings::load());
    SHELL.with(|shell| shell.get_or_init(|| Shell::start(page.into(), settings)).navigate());
    Ok(())
}

elements! {
    struct Frame {
        page: Element = ":scope",
        body: Element = "body",
        bar: Element = "#bar",
        links: Vec<Element> = "#bar nav a",
        ways_out: Vec<Element> = "#bar .brand, #bar nav",
        pupils_title: Element = "#pupils-title",
        language: Element = "#language",
        screen: Element = "#screen",
        loading: Element = "#loading",
    }
}

struct Shell {
    frame: Frame,
    shared: Rc<Shared>,
    /// The screens visited so far.
    screens: RefCell<HashMap<Address, Rc<dyn AnyScreen>>>,
    current: RefCell<Option<Rc<dyn AnyScreen>>>,
    focus: Cell<Focus>,
    /// Whether the last press began outside an open menu, and not with a drag out of it.
    pressed_outside_menu: Cell<bool>,
    display: display::Watch,
}

impl Shell {
    fn start(frame: Frame, settings: Settings) -> Rc<Self> {
        offline::hold_updates(settings.is_anything_playing());
        let lang =
            settings.get(&LANGUAGE).unwrap_or_else(|| Lang::preferred(&browser::languages()));
        let shell = Rc::new_cyclic(|shell: &Weak<Self>| {
            let shell = shell.clone();
            let refresh = move || {
                if let Some(screen) = shell.upgrade().and_then(|shell| shell.current()) {
                    screen.refresh();
                }
            };
            Self {
                frame,
                shared: Rc::new(Shared { lang: Cell::new(lang), settings }),
                screens: RefCell::default(),
                current: RefCell::default(),
                focus: Cell::new(Focus::ByKeyboard),
                pressed_outside_menu: Cell::new(false),
                display: display::Watch::new(Rc::new(refresh)),
            }
        });
        shell.install_listeners();
        shell.frame.body.set_flag("data-no-full-screen", !display::can_fill_screen());
        shell.frame.loading.set_shown(false);
        shell.frame.bar.set_shown(true);
        shell.translate();
        shell
    }

    fn install_listeners(self: &Rc<Self>) {
        second_tap::install();
        let window = browser::window();
        self.on(&window, "hashchange", |shell, _| shell.navigate());
        self.on(&window, "keydown", Self::press);
        self.on(&window, "pointerdown", Self::point);
        self.on(&window, "click", Self::click);
        // The page never goes anywhere: each screen reads its own forms.
        self.on(&window, "submit", |_, event| event.prevent_default());
        self.on(&window, "pagehide", |shell, _| shell.tell_all(&PageEvent::Closing));
        self.on(&browser::document(), "visibilitychange", |shell, _| {
            shell.tell_all(if display::is_hidden() {
                &PageEvent::Hidden
            } else {
                &PageEvent::Shown
            });
        });
        let shell = self.clone();
        database::on_close(Rc::new(move || shell.tell_all(&PageEvent::StorageClosed)));
    }

    fn on(self: &Rc<Self>, target: &EventTarget, kind: &'static str, handler: fn(&Self, &Event)) {
        let shell = self.clone();
        listen_for_ever(target, kind, move |event| handler(&shell, event));
    }

    fn current(&self) -> Option<Rc<dyn AnyScreen>> {
        self.current.borrow().clone()
    }

    fn all_screens(&self) -> Vec<Rc<dyn AnyScreen>> {
        self.screens.borrow().values().cloned().collect()
    }

    fn tell_all(&self, event: &PageEvent) {
        for screen in self.all_screens() {
            screen.tell(event.clone());
        }
    }

    fn navigate(&self) {
        let route = Route::parse(&address::follow());
        let destination = Destination::find(&route);
        let screen = self.screen_at(destination);
        let previous = self.current.replace(Some(screen.clone()));
        if !previous.as_ref().is_some_and(|previous| Rc::ptr_eq(previous, &screen)) {
            self.frame.body.set_attribute("data-screen", destination.path);
            // The home screen can be in place from the first paint.
            if !screen.root().raw().is_connected() {
                self.frame.screen.raw().replace_children_with_node_1(screen.root().raw());
            }
            if let Some(previous) = previous {
                Dialog::close_all_in(&previous.root());
                previous.tell(PageEvent::Left);
                // Left on the link, the focus would take Enter and Space from the new screen.
                self.frame.screen.focus();
            }
            self.display.observe(&screen.root().find::<Vec<Element>>("canvas"));
        }
        Dialog::close_all_in(&screen.root());
        for way_out in &self.frame.ways_out {
            way_out.set_shown(!route.is_for_pupils());
        }
        self.frame.pupils_title.set_shown(route.is_for_pupils());
        screen.tell(PageEvent::Entered(route));
        self.name_screen();
    }

    fn screen_at(&self, destination: &Destination) -> Rc<dyn AnyScreen> {
        let mut screens = self.screens.borrow_mut();
        screens
            .entry((destination.path, destination.mode))
            .or_insert_with(|| (destination.mount)(&self.shared))
            .clone()
    }

    /// Marks the current screen's link, and puts its name in the tab's title.
    fn name_screen(&self) {
        let here = format!("#/{}", Route::parse(&address::current()).path);
        let mut title = String::from(TITLE);
        for link in &self.frame.links {
            let is_current = link.attribute("href").is_some_and(|href| here.starts_with(&href));
            link.set_attribute("aria-current", if is_current { "page" } else { "false" });
            if is_current {
                title = format!("{} · {TITLE}", link.text());
            }
        }
        browser::document().set_title(&title);
    }

    fn switch_language(&self) {
        let lang = self.shared.lang.get().other();
        self.shared.lang.set(lang);
        if let Some((name, text)) = self.shared.settings.change(&LANGUAGE, &Some(lang)) {
            stored_settings::save(name, text);
        }
        self.translate();
    }

    fn translate(&self) {
        let lang = self.shared.lang.get();
        self.frame.page.set_attribute("lang", lang.tag());
        self.frame.bar.translate(words::LABELS, lang);
        self.frame.language.set_attribute("lang", lang.other().tag());
        self.all_screens().into_iter().for_each(AnyScreen::translate);
        self.name_screen();
    }

    fn press(&self, event: &Event) {
        let Some(key) = keyboard::key(event) else { return };
        if key.name == "Tab" {
            self.focus.set(Focus::ByKeyboard);
        } else if keyboard::is_shortcut(event, self.focus.get())
            && !Dialog::is_any_open_in(&self.frame.screen)
            && let Some(screen) = self.current()
        {
            screen.press(&key, event);
        }
    }

    fn point(&self, event: &Event) {
        self.focus.set(Focus::ByPointer);
        self.pressed_outside_menu.set(Dialog::with_backdrop_under(event, MENU).is_some());
    }

    /// The controls that any screen's markup can hold, with no code of its own.
    fn click(&self, event: &Event) {
        let clicked = |selector| Element::closest(event, selector);
        if clicked("[data-switch-language]").is_some() {
            self.switch_language();
        } else if clicked("[data-full-screen]").is_some() {
            display::toggle_full_screen();
        } else if let Some(opener) = clicked("[data-open]")
            && let Some(dialog) = opener.attribute("data-open")
            && let Some(dialog) = self.frame.screen.first(&dialog)
        {
            Dialog::from(dialog).open();
        } else if clicked("[data-close]").is_some()
            && let Some(dialog) = clicked("dialog")
        {
            Dialog::from(dialog).close();
        } else if self.pressed_outside_menu.get()
            && let Some(menu) = Dialog::with_backdrop_under(event, MENU)
        {
            menu.close();
        }
    }
}

/// After a panic the module cannot go on, so the screen gives way to a message.
fn show_panic(panic: &PanicHookInfo) {
    let cause = panic.to_string();
    web_sys::console::error_1(&cause.as_str().into());
    if let Some(page) = Element::page() {
        Dialog::close_all_in(&page);
        page.find::<Element>("#cause").set_text(&cause);
        page.find::<Element>("body").set_attribute("data-failure", "panic");
    }
}
