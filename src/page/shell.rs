//! Start-up, and the frame around the screens: navigation, language, keys and dialogs.

use std::cell::{Cell, OnceCell, RefCell};
use std::panic::PanicHookInfo;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use super::browser::keys::{Focus, Key};
use super::browser::view::{View, closest};
use super::browser::{self, address, display, listen, settings};
use super::lang::Lang;
use super::router::Destination;
use super::screen::Mounted;
use super::words;

/// Runs the app in the current document, which must be the app's own `index.html`.
#[wasm_bindgen(js_name = mountPage)]
pub async fn mount_page() -> Result<(), JsError> {
    let frame = View::of_page().filter(|page| page.find("#screen").is_some());
    let frame = frame.ok_or_else(|| JsError::new("mountPage needs the app's own index.html"))?;
    std::panic::set_hook(Box::new(show_panic));
    settings::load().await;
    SHELL.with(|shell| shell.get_or_init(|| Shell::start(frame)).navigate());
    Ok(())
}

thread_local! {
    static SHELL: OnceCell<Rc<Shell>> = const { OnceCell::new() };
}

const LANGUAGE: &str = "language";

struct Shell {
    frame: View,
    lang: Cell<Lang>,
    /// The screens visited so far, by path.
    mounted: RefCell<Vec<(&'static str, Rc<Mounted>)>>,
    current: RefCell<Option<Rc<Mounted>>>,
    focus: Cell<Focus>,
    display: OnceCell<display::Watch>,
    listeners: RefCell<Vec<EventListener>>,
}

impl Shell {
    fn start(frame: View) -> Rc<Self> {
        let chosen = settings::get(LANGUAGE).and_then(|tag| Lang::from_tag(&tag));
        let shell = Rc::new(Self {
            frame,
            lang: Cell::new(chosen.unwrap_or_else(|| Lang::preferred(&browser::languages()))),
            mounted: RefCell::default(),
            current: RefCell::default(),
            focus: Cell::new(Focus::ByKeyboard),
            display: OnceCell::new(),
            listeners: RefCell::default(),
        });
        let window = browser::window();
        shell.on(&window, "hashchange", |shell, _| shell.navigate());
        shell.on(&window, "keydown", Self::press);
        shell.on(&window, "pointerdown", |shell, _| shell.focus.set(Focus::ByPointer));
        shell.on(&window, "click", Self::click);
        // The page never goes anywhere: each screen reads its own forms.
        shell.on(&window, "submit", |_, event| event.prevent_default());

        let watcher = shell.clone();
        shell.display.get_or_init(|| {
            display::Watch::new(Rc::new(move || watcher.current().iter().for_each(|s| s.refresh())))
        });
        shell.frame.reveal("#full-screen", display::can_fill_screen());
        shell.frame.reveal("#loading", false);
        shell.frame.reveal("#bar", true);
        shell.translate();
        shell
    }

    fn on(self: &Rc<Self>, target: &EventTarget, kind: &'static str, handler: fn(&Self, &Event)) {
        let shell = self.clone();
        self.listeners.borrow_mut().push(listen(target, kind, move |event| handler(&shell, event)));
    }

    fn current(&self) -> Option<Rc<Mounted>> {
        self.current.borrow().clone()
    }

    fn navigate(&self) {
        let route = address::follow();
        let destination = Destination::find(&route.path);
        let screen = self.screen_at(destination);
        let previous = self.current.replace(Some(screen.clone()));
        if !previous.as_ref().is_some_and(|previous| Rc::ptr_eq(previous, &screen)) {
            self.frame.attribute("body", "data-screen", destination.path);
            self.frame.get("#screen").replace_children_with_node_1(screen.view.element());
            if let Some(previous) = previous {
                previous.view.close_dialogs();
                previous.leave();
                // Left on the link, the focus would take Enter and Space from the new screen.
                self.frame.focus("#screen");
            }
            if let Some(display) = self.display.get() {
                display.observe(&screen.view.all("canvas"));
            }
        }
        screen.view.close_dialogs();
        screen.enter(route);
        self.name_screen();
    }

    fn screen_at(&self, destination: &Destination) -> Rc<Mounted> {
        let mut mounted = self.mounted.borrow_mut();
        if let Some((_, screen)) = mounted.iter().find(|(path, _)| *path == destination.path) {
            return screen.clone();
        }
        let screen = (destination.mount)(self.lang.get());
        mounted.push((destination.path, screen.clone()));
        screen
    }

    /// Marks the current screen's link, and puts its name in the tab's title.
    fn name_screen(&self) {
        let here = format!("#/{}", address::current().path);
        let mut title = String::from("Flip, Set & Mine");
        for link in self.frame.all("#bar nav a") {
            let current = link.data("href").is_some_and(|href| here.starts_with(&href));
            link.attribute("", "aria-current", if current { "page" } else { "false" });
            if current {
                title = format!("{} · {title}", link.element().text_content().unwrap_or_default());
            }
        }
        browser::document().set_title(&title);
    }

    fn translate(&self) {
        let lang = self.lang.get();
        self.frame.attribute("", "lang", lang.tag());
        self.frame.part("#bar").translate(words::LABELS, lang);
        self.frame.attribute("#language", "lang", lang.pick(Lang::Fr, Lang::En).tag());
        self.mounted.borrow().iter().for_each(|(_, screen)| screen.translate(lang));
        self.name_screen();
    }

    fn press(&self, event: &Event) {
        let Some(key) = Key::of(event) else { return };
        if key.name == "Tab" {
            self.focus.set(Focus::ByKeyboard);
        } else if key.is_shortcut(self.focus.get())
            && self.frame.find("dialog[open]").is_none()
            && let Some(screen) = self.current()
        {
            screen.press(key);
        }
    }

    /// The controls that any screen's markup can hold, with no code of its own.
    fn click(&self, event: &Event) {
        if closest(event, "[data-switch-language]").is_some() {
            self.lang.set(self.lang.get().pick(Lang::Fr, Lang::En));
            settings::set(LANGUAGE, self.lang.get().tag());
            self.translate();
        } else if closest(event, "[data-full-screen]").is_some() {
            display::toggle_full_screen();
        } else if let Some(dialog) = closest(event, "[data-open]").and_then(|b| b.data("data-open"))
        {
            self.frame.open(&dialog);
        } else if closest(event, "[data-close]").is_some()
            && let Some(dialog) = closest(event, "dialog")
        {
            dialog.close_dialog();
        }
    }
}

/// After a panic the module cannot go on, so the screen gives way to a message.
fn show_panic(panic: &PanicHookInfo) {
    let cause = panic.to_string();
    web_sys::console::error_1(&cause.as_str().into());
    if let Some(page) = View::of_page() {
        page.close_dialogs();
        page.text("#cause", &cause);
        page.attribute("body", "data-failure", "panic");
    }
}
