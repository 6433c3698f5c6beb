//! A model and its view at work: commands in order, then one frame for all of them.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use web_sys::Event;

use super::controls::{Controls, Dispatch};
use super::services::Services;
use super::{Command, View};
use crate::page::browser::dom::Element;
use crate::page::browser::{clock, display, random};
use crate::page::lang::Lang;
use crate::page::model::{Context, Effect, Env, Key, Model, PageEvent, Redraw, Settings};

/// From a frame that was for the canvas alone to the rest: half a frame, so as to make the next one.
const CATCH_UP_MS: u32 = 8;

/// What all the screens have in common.
pub struct Shared {
    pub lang: Cell<Lang>,
    pub settings: Settings,
}

/// A screen of any type, as the shell drives it.
pub trait AnyScreen {
    fn root(&self) -> Element;

    fn tell(self: Rc<Self>, event: PageEvent);

    fn press(self: Rc<Self>, key: &Key, event: &Event);

    /// Rewrites the labels in the page's language.
    fn translate(self: Rc<Self>);

    /// Renders and draws again, since the size, the theme or the pixel ratio may have changed.
    fn refresh(self: Rc<Self>);
}

pub struct Screen<V: View> {
    root: Element,
    shared: Rc<Shared>,
    model: Rc<RefCell<V::Model>>,
    /// Borrowed for as long as a step runs, and for ever after a panic in one.
    state: RefCell<State<V>>,
    /// Some DOM calls, such as `focus`, fire their events inside a step. Those wait here for its end.
    steps: RefCell<VecDeque<Step<V>>>,
}

struct State<V: View> {
    view: V,
    cx: Context<V::Model>,
    services: Services<V::Model>,
    frame: Option<AnimationFrame>,
    /// Whether the HTML is behind the canvas, after a [`Redraw::CanvasFirst`].
    is_behind: bool,
    /// The effects that wait for the HTML to catch up.
    waiting: Vec<Effect<V::Model>>,
    catch_up: Option<Timeout>,
}

enum Step<V: View> {
    Command(Command<V>),
    /// The page may never have another frame, so nothing waits for one.
    Page(PageEvent),
    Refresh,
    Frame,
}

impl<V: View> Screen<V> {
    pub fn mount(shared: &Rc<Shared>) -> Rc<dyn AnyScreen> {
        let root = V::markup();
        root.translate(V::LABELS, shared.lang.get());
        let mut cx = Context::new(read_env(shared, &root), random::generator());
        let model = Rc::new(RefCell::new(V::Model::new(&mut cx)));
        Rc::new_cyclic(|screen: &Weak<Self>| {
            let screen = screen.clone();
            let dispatch: Dispatch<V::Model> = Rc::new(move |command| {
                if let Some(screen) = screen.upgrade() {
                    screen.run(Step::Command(command));
                }
            });
            let state = State {
                view: V::mount(root.clone(), &Controls::new(model.clone(), dispatch.clone())),
                cx,
                services: Services::new(dispatch),
                frame: None,
                is_behind: false,
                waiting: Vec::new(),
                catch_up: None,
            };
            Self {
                root,
                shared: shared.clone(),
                model,
                state: state.into(),
                steps: RefCell::default(),
            }
        })
    }

    fn run(self: &Rc<Self>, step: Step<V>) {
        self.steps.borrow_mut().push_back(step);
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        while let Some(step) = self.next_step() {
            state.cx.env = read_env(&self.shared, &self.root);
            let needs_frame = match step {
                Step::Command(command) => self.apply(&mut state, command, Redraw::Nothing),
                Step::Page(event) => self.apply(&mut state, event.into(), Redraw::Everything),
                Step::Refresh => self.show(&mut state, Redraw::Everything),
                Step::Frame => self.draw(&mut state),
            };
            if needs_frame && state.frame.is_none() && state.cx.env.is_current {
                let screen = self.clone();
                state.frame = Some(request_animation_frame(move |_| screen.run(Step::Frame)));
            }
        }
    }

    fn next_step(&self) -> Option<Step<V>> {
        self.steps.borrow_mut().pop_front()
    }

    /// Returns whether a frame is needed, as do [`Self::show`] and [`Self::draw`].
    fn apply(&self, state: &mut State<V>, command: Command<V>, at_least: Redraw) -> bool {
        let redraw = self.model.borrow_mut().update(command, &mut state.cx);
        for effect in state.cx.take_effects() {
            if effect.can_wait() {
                state.waiting.push(effect);
            } else {
                state.services.perform(effect, &state.cx.env);
            }
        }
        self.show(state, redraw.max(at_least))
    }

    fn show(&self, state: &mut State<V>, redraw: Redraw) -> bool {
        let (env, model) = (&state.cx.env, self.model.borrow());
        let renders = match redraw {
            Redraw::Nothing | Redraw::Canvas => false,
            Redraw::CanvasFirst => !env.is_in_view(),
            Redraw::Everything => true,
        };
        state.is_behind = !renders && (state.is_behind || redraw == Redraw::CanvasFirst);
        if !state.is_behind {
            state.catch_up = None;
            let effects = state.waiting.drain(..);
            let for_view: Vec<_> =
                effects.filter_map(|effect| state.services.perform(effect, env)).collect();
            if renders {
                state.view.render(&model, env);
            }
            for effect in for_view {
                state.view.perform(effect, &model, env);
            }
        }
        redraw != Redraw::Nothing
    }

    fn draw(self: &Rc<Self>, state: &mut State<V>) -> bool {
        state.frame = None;
        let command = state.view.before_frame(&self.model.borrow());
        if let Some(command) = command {
            self.apply(state, command, Redraw::Nothing);
        }
        if state.is_behind && state.catch_up.is_none() {
            let screen = self.clone();
            state.catch_up = Some(Timeout::new(CATCH_UP_MS, move || screen.run(Step::Refresh)));
        }
        state.view.draw(&self.model.borrow(), &state.cx.env)
    }
}

impl<V: View> AnyScreen for Screen<V> {
    fn root(&self) -> Element {
        self.root.clone()
    }

    fn tell(self: Rc<Self>, event: PageEvent) {
        self.run(Step::Page(event));
    }

    fn press(self: Rc<Self>, key: &Key, event: &Event) {
        let command =
            self.model.try_borrow().ok().and_then(|model| V::shortcut(&model, key, event));
        if let Some(command) = command {
            event.prevent_default();
            self.run(Step::Command(command));
        }
    }

    fn translate(self: Rc<Self>) {
        self.root.translate(V::LABELS, self.shared.lang.get());
        self.refresh();
    }

    fn refresh(self: Rc<Self>) {
        self.run(Step::Refresh);
    }
}

fn read_env(shared: &Shared, root: &Element) -> Env {
    Env {
        lang: shared.lang.get(),
        settings: shared.settings.clone(),
        wall_ms: clock::wall(),
        local_time: clock::local_time,
        monotonic_ms: clock::monotonic(),
        is_current: root.raw().is_connected(),
        is_hidden: display::is_hidden(),
        prefers_reduced_motion: display::prefers_reduced_motion(),
    }
}
