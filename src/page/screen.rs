//! What a screen is, and the host through which anything that happens reaches it.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, EventTarget};

use super::browser::keys::Key;
use super::browser::view::View;
use super::browser::{self, Callback, listen};
use super::lang::{Label, Lang};
use super::route::Route;

/// One screen's state. It is mounted on its first visit and lives as long as the page, so that
/// going elsewhere loses nothing even where nothing can be stored.
pub trait Screen: Sized + 'static {
    const MARKUP: &str;
    const LABELS: &[Label];

    /// Wires the controls, once.
    fn mount(host: Host<Self>) -> Self;

    /// The address now names this screen, maybe with other parameters than a moment ago.
    fn enter(&mut self, route: &Route);

    /// The address now names another screen.
    fn leave(&mut self) {}

    /// Returns whether `key` was one of this screen's shortcuts.
    fn key(&mut self, _key: &Key) -> bool {
        false
    }

    /// Brings the HTML in line with the state. Called after every change.
    fn show(&mut self);

    /// Draws one frame at `now`, a [`browser::clock::monotonic`] time. Returns whether an
    /// animation needs another.
    fn draw(&mut self, _now: f64) -> bool {
        false
    }

    /// Answers a request made through [`browser::worker::Worker`], off the main thread.
    fn work(_request: &str) -> String {
        String::new()
    }
}

/// A handle on a screen. Every change goes through it, and is followed by [`Screen::show`] and
/// by one frame, however many changes that frame covers.
pub struct Host<S>(Rc<Mounted<S>>);

struct Mounted<S> {
    view: View,
    /// Empty only while the screen is being mounted.
    screen: RefCell<Option<S>>,
    lang: Cell<Lang>,
    frame: RefCell<Option<AnimationFrame>>,
    listeners: RefCell<Vec<EventListener>>,
}

/// Returns whether anything changed.
type Change<S> = Box<dyn FnOnce(&mut S) -> bool>;

impl<S: Screen> Host<S> {
    pub fn mount(lang: Lang) -> Self {
        let host = Self(Rc::new(Mounted {
            view: View::from_markup(S::MARKUP),
            screen: RefCell::new(None),
            lang: Cell::new(lang),
            frame: RefCell::default(),
            listeners: RefCell::default(),
        }));
        host.view().translate(S::LABELS, lang);
        host.0.screen.replace(Some(S::mount(host.clone())));
        host
    }

    pub fn view(&self) -> &View {
        &self.0.view
    }

    pub fn lang(&self) -> Lang {
        self.0.lang.get()
    }

    /// Whether this is the screen that the user is on.
    pub fn is_shown(&self) -> bool {
        self.view().element().is_connected()
    }

    pub fn on_click(&self, selector: &str, handler: fn(&mut S)) {
        self.listen(&self.view().get(selector), "click", move |screen, _| {
            handler(screen);
            true
        });
    }

    /// Calls `handler` on each `kind` of event at or under `selector`.
    pub fn on(&self, selector: &str, kind: &'static str, handler: fn(&mut S, &Event)) {
        self.listen(&self.view().get(selector), kind, move |screen, event| {
            handler(screen, event);
            true
        });
    }

    /// For any target, and for events that often change nothing: `handler` says whether it did.
    pub fn listen(
        &self,
        target: &EventTarget,
        kind: &'static str,
        handler: impl Fn(&mut S, &Event) -> bool + Copy + 'static,
    ) {
        let host = self.clone();
        self.0.listeners.borrow_mut().push(listen(target, kind, move |event| {
            let event = event.clone();
            host.apply(Box::new(move |screen| handler(screen, &event)));
        }));
    }

    /// Calls `handler` in `ms` milliseconds, unless the returned timer is dropped first.
    pub fn after(&self, ms: u32, handler: fn(&mut S)) -> Timeout {
        let host = self.clone();
        Timeout::new(ms, move || host.update(handler))
    }

    /// Calls `handler` with what `future` gives.
    pub fn when<T: 'static>(
        &self,
        future: impl Future<Output = T> + 'static,
        handler: fn(&mut S, T),
    ) {
        let deliver = self.callback(handler);
        spawn_local(async move { deliver(future.await) });
    }

    /// Wraps `handler` for something that calls back, such as a journal or a worker.
    pub fn callback<T: 'static>(&self, handler: fn(&mut S, T)) -> Callback<T> {
        let host = self.clone();
        Rc::new(move |value| host.update(move |screen| handler(screen, value)))
    }

    fn update(&self, change: impl FnOnce(&mut S) + 'static) {
        self.apply(Box::new(|screen| {
            change(screen);
            true
        }));
    }

    fn apply(&self, change: Change<S>) {
        if self.free_screen().is_some() {
            return self.apply_now(change);
        }
        // Some DOM calls (focus, click) fire their events at once, inside another change.
        let host = self.clone();
        spawn_local(async move { host.apply_now(change) });
    }

    fn apply_now(&self, change: Change<S>) {
        if let Some(mut screen) = self.free_screen()
            && change(&mut screen)
        {
            screen.show();
            self.request_frame();
        }
    }

    /// `None` during a change, and for ever after a panic in one.
    fn free_screen(&self) -> Option<RefMut<'_, S>> {
        RefMut::filter_map(self.0.screen.try_borrow_mut().ok()?, Option::as_mut).ok()
    }

    fn request_frame(&self) {
        if self.0.frame.borrow().is_some() || !self.is_shown() {
            return;
        }
        let host = self.clone();
        self.0.frame.replace(Some(request_animation_frame(move |_| {
            host.0.frame.take();
            let now = browser::clock::monotonic();
            if host.free_screen().is_some_and(|mut screen| screen.draw(now)) {
                host.request_frame();
            }
        })));
    }
}

impl<S> Clone for Host<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// A mounted screen of any type, as the shell drives it.
pub trait AnyScreen {
    fn view(&self) -> &View;
    fn enter(&self, route: Route);
    fn leave(&self);
    fn press(&self, key: Key);
    fn translate(&self, lang: Lang);
    /// Shows and draws again, since the size, the theme or the pixel ratio may have changed.
    fn refresh(&self);
}

impl<S: Screen> AnyScreen for Host<S> {
    fn view(&self) -> &View {
        &self.0.view
    }

    fn enter(&self, route: Route) {
        self.update(move |screen| screen.enter(&route));
    }

    fn leave(&self) {
        self.update(S::leave);
    }

    fn press(&self, key: Key) {
        self.apply(Box::new(move |screen| screen.key(&key).then(|| key.consume()).is_some()));
    }

    fn translate(&self, lang: Lang) {
        self.0.lang.set(lang);
        self.0.view.translate(S::LABELS, lang);
        self.refresh();
    }

    fn refresh(&self) {
        self.update(|_| ());
    }
}
