//! What a screen is, and the host through which anything that happens reaches it.

use std::any::Any;
use std::cell::{Cell, RefCell, RefMut};
use std::marker::PhantomData;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use web_sys::{Event, EventTarget};

use super::browser::keys::Key;
use super::browser::tasks::{Task, spawn, spawn_urgent};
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
pub struct Host<S> {
    mounted: Rc<Mounted>,
    screen: PhantomData<S>,
}

impl<S: Screen> Host<S> {
    pub fn view(&self) -> &View {
        &self.mounted.view
    }

    pub fn lang(&self) -> Lang {
        self.mounted.lang.get()
    }

    /// Whether this is the screen that the user is on.
    pub fn is_shown(&self) -> bool {
        self.mounted.is_shown()
    }

    pub fn on_click(&self, selector: &str, handler: fn(&mut S)) {
        let handler: Handler =
            Rc::new(move |screen, _| screen.downcast_mut().map(handler).is_some());
        self.mounted.on(selector, "click", handler);
    }

    /// Calls `handler` on each `kind` of event at or under `selector`.
    pub fn on(&self, selector: &str, kind: &'static str, handler: fn(&mut S, &Event)) {
        let handler: Handler = Rc::new(move |screen, event| {
            screen.downcast_mut().map(|screen| handler(screen, event)).is_some()
        });
        self.mounted.on(selector, kind, handler);
    }

    /// For any target, and for events that often change nothing: `handler` says whether it did.
    pub fn listen(
        &self,
        target: &EventTarget,
        kind: &'static str,
        handler: fn(&mut S, &Event) -> bool,
    ) {
        let handler: Handler = Rc::new(move |screen, event| {
            screen.downcast_mut().is_some_and(|screen| handler(screen, event))
        });
        self.mounted.listen(target, kind, handler);
    }

    /// Calls `handler` in `ms` milliseconds, unless the returned timer is dropped first.
    pub fn after(&self, ms: u32, handler: fn(&mut S)) -> Timeout {
        let (mounted, change) = (self.mounted.clone(), Self::change(handler));
        browser::after(ms, Box::new(move || mounted.apply(change)))
    }

    /// Calls `handler` with what `future` gives.
    pub fn when<T: 'static>(
        &self,
        future: impl Future<Output = T> + 'static,
        handler: fn(&mut S, T),
    ) {
        self.mounted.apply_later(Box::pin(async move {
            let value = future.await;
            Self::change(move |screen| handler(screen, value))
        }));
    }

    /// Wraps `handler` for something that calls back, such as a journal or a worker.
    pub fn callback<T: 'static>(&self, handler: fn(&mut S, T)) -> Callback<T> {
        let mounted = self.mounted.clone();
        Rc::new(move |value| mounted.apply(Self::change(move |screen| handler(screen, value))))
    }

    fn change(change: impl FnOnce(&mut S) + 'static) -> Change {
        Box::new(|screen| (screen as &mut dyn Any).downcast_mut().map(change).is_some())
    }
}

impl<S> Clone for Host<S> {
    fn clone(&self) -> Self {
        Self { mounted: self.mounted.clone(), screen: PhantomData }
    }
}

/// A screen of any type, as the shell drives it. Only [`Host`] knows the type, so that the module
/// holds this code once.
pub struct Mounted {
    pub view: View,
    labels: &'static [Label],
    /// Empty only while the screen is being mounted.
    screen: RefCell<Option<Box<dyn AnyScreen>>>,
    lang: Cell<Lang>,
    frame: RefCell<Option<AnimationFrame>>,
    listeners: RefCell<Vec<EventListener>>,
}

// Both return whether anything changed.
type Change = Box<dyn FnOnce(&mut dyn AnyScreen) -> bool>;
type Handler = Rc<dyn Fn(&mut dyn Any, &Event) -> bool>;

impl Mounted {
    pub fn new<S: Screen>(lang: Lang) -> Rc<Self> {
        let mounted = Self::empty(S::MARKUP, S::LABELS, lang);
        let screen = S::mount(Host { mounted: mounted.clone(), screen: PhantomData });
        mounted.screen.replace(Some(Box::new(screen)));
        mounted
    }

    pub fn enter(self: &Rc<Self>, route: Route) {
        self.update(move |screen| screen.enter(&route));
    }

    pub fn leave(self: &Rc<Self>) {
        self.update(|screen| screen.leave());
    }

    pub fn press(self: &Rc<Self>, key: Key) {
        self.apply(Box::new(move |screen| screen.key(&key).then(|| key.consume()).is_some()));
    }

    pub fn translate(self: &Rc<Self>, lang: Lang) {
        self.lang.set(lang);
        self.view.translate(self.labels, lang);
        self.refresh();
    }

    /// Shows and draws again, since the size, the theme or the pixel ratio may have changed.
    pub fn refresh(self: &Rc<Self>) {
        self.update(|_| ());
    }

    fn empty(markup: &'static str, labels: &'static [Label], lang: Lang) -> Rc<Self> {
        let view = View::from_markup(markup);
        view.translate(labels, lang);
        Rc::new(Self {
            view,
            labels,
            screen: RefCell::default(),
            lang: Cell::new(lang),
            frame: RefCell::default(),
            listeners: RefCell::default(),
        })
    }

    fn is_shown(&self) -> bool {
        self.view.element().is_connected()
    }

    fn on(self: &Rc<Self>, selector: &str, kind: &'static str, handler: Handler) {
        self.listen(&self.view.get(selector), kind, handler);
    }

    fn listen(self: &Rc<Self>, target: &EventTarget, kind: &'static str, handler: Handler) {
        let this = self.clone();
        self.listeners.borrow_mut().push(listen(target, kind, move |event| {
            let (handler, event) = (handler.clone(), event.clone());
            this.apply(Box::new(move |screen| handler(screen, &event)));
        }));
    }

    fn update(self: &Rc<Self>, change: impl FnOnce(&mut dyn AnyScreen) + 'static) {
        self.apply(Box::new(|screen| {
            change(screen);
            true
        }));
    }

    fn apply(self: &Rc<Self>, change: Change) {
        if self.free_screen().is_some() {
            self.apply_now(change);
        } else {
            // Some DOM calls (focus, click) fire their events at once, inside another change.
            let this = self.clone();
            spawn_urgent(Box::pin(async move { this.apply_now(change) }));
        }
    }

    fn apply_later(self: &Rc<Self>, change: Task<Change>) {
        let this = self.clone();
        spawn(async move { this.apply_now(change.await) });
    }

    fn apply_now(self: &Rc<Self>, change: Change) {
        if let Some(mut screen) = self.free_screen()
            && change(&mut *screen)
        {
            self.request_frame();
            screen.show();
        }
    }

    /// `None` during a change, and for ever after a panic in one.
    fn free_screen(&self) -> Option<RefMut<'_, dyn AnyScreen>> {
        RefMut::filter_map(self.screen.try_borrow_mut().ok()?, Option::as_deref_mut).ok()
    }

    fn request_frame(self: &Rc<Self>) {
        if self.frame.borrow().is_some() || !self.is_shown() {
            return;
        }
        let this = self.clone();
        self.frame.replace(Some(request_animation_frame(move |_| {
            this.frame.take();
            let now = browser::clock::monotonic();
            if this.free_screen().is_some_and(|mut screen| screen.draw(now)) {
                this.request_frame();
            }
        })));
    }
}

/// The part of [`Screen`] that a trait object can have.
trait AnyScreen: Any {
    fn enter(&mut self, route: &Route);
    fn leave(&mut self);
    fn key(&mut self, key: &Key) -> bool;
    fn show(&mut self);
    fn draw(&mut self, now: f64) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn enter(&mut self, route: &Route) {
        Screen::enter(self, route);
    }

    fn leave(&mut self) {
        Screen::leave(self);
    }

    fn key(&mut self, key: &Key) -> bool {
        Screen::key(self, key)
    }

    fn show(&mut self) {
        Screen::show(self);
    }

    fn draw(&mut self, now: f64) -> bool {
        Screen::draw(self, now)
    }
}

struct Adapter(Rc<Mounted>, Rc<super::host::Shared>);

pub fn mount<S: Screen>(shared: &Rc<super::host::Shared>) -> Rc<dyn super::host::AnyScreen> {
    browser::settings::SHARED.with(|settings| _ = settings.set(shared.settings.clone()));
    Rc::new(Adapter(Mounted::new::<S>(shared.lang.get()), shared.clone()))
}

impl super::host::AnyScreen for Adapter {
    fn root(&self) -> browser::dom::Element {
        browser::dom::Element::wrap(self.0.view.element().clone())
    }

    fn tell(self: Rc<Self>, event: super::model::PageEvent) {
        match event {
            super::model::PageEvent::Entered(route) => self.0.enter(route),
            super::model::PageEvent::Left => self.0.leave(),
            _ => {}
        }
    }

    fn press(self: Rc<Self>, _: &super::model::Key, event: &Event) {
        if let Some(key) = Key::of(event) {
            self.0.press(key);
        }
    }

    fn translate(self: Rc<Self>) {
        self.0.translate(self.1.lang.get());
    }

    fn refresh(self: Rc<Self>) {
        self.0.refresh();
    }
}
