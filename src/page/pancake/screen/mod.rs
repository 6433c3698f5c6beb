//! The pancake screen in the browser: its state, and what ties it to the address and the worker.

mod array;
mod chooser;
mod commentary;
mod controls;
mod handout;
mod menu;
mod panels;
mod pile;
mod plot;
mod stage;

use gloo_timers::callback::Timeout;

use super::lesson::Lesson;
use super::scene::{Scene, scenes};
use super::search::{self, Growth};
use super::setup::Setup;
use super::{labels, link};
use crate::page::browser::address;
use crate::page::browser::keys::Key;
use crate::page::browser::worker::Worker;
use crate::page::lang::Label;
use crate::page::route::Route;
use crate::page::screen::{Host, Screen};

/// How long a class will wait for a proof that a solution is the shortest.
const SEARCH_MS: f64 = 3000.0;

pub struct Classroom {
    host: Host<Self>,
    lesson: Lesson,
    scenes: Vec<Scene>,
    /// Whether the canvases that have no animation need drawing.
    changed: bool,
    growth: Growth,
    worker: Worker,
    /// The request that the worker is answering.
    asked: Option<String>,
    /// The lesson's link when it was last shown. Each new one starts an animation.
    shown: String,
    /// When the animation began, and how many milliseconds each of its moves takes.
    animation: (f64, u32),
    /// Runs while pancakes are in the air.
    landing: Option<Timeout>,
    /// The timer of the next step, while the lesson plays by itself.
    playing: Option<Timeout>,
    speed: usize,
    /// A link that could not be opened. It stays in the address bar until the lesson goes on.
    broken: Option<Route>,
    /// Whether a finger or the mouse is down on the stack.
    pressing: bool,
    /// The stack that is being typed, while it is a valid one.
    preview: Option<Vec<i32>>,
    printing_answers: bool,
}

impl Screen for Classroom {
    const MARKUP: &str = concat!(
        include_str!("../screen.html"),
        include_str!("../dialogs.html"),
        include_str!("../sheet.html")
    );
    const LABELS: &[Label] = labels::LABELS;

    fn mount(host: Host<Self>) -> Self {
        controls::wire(&host);
        stage::wire(&host);
        chooser::wire(&host);
        menu::wire(&host);
        handout::wire(&host);
        let lesson = Lesson::new(Setup::default());
        Self {
            host,
            shown: link::write(&lesson),
            lesson,
            scenes: Vec::new(),
            changed: true,
            growth: Growth::default(),
            worker: Worker::new("pancakes"),
            asked: None,
            animation: (0.0, 0),
            landing: None,
            playing: None,
            speed: controls::NORMAL_SPEED,
            broken: None,
            pressing: false,
            preview: None,
            printing_answers: false,
        }
    }

    fn enter(&mut self, route: &Route) {
        (self.playing, self.broken) = (None, None);
        match link::read(self.host.lang(), route) {
            Some(Ok(lesson)) if link::write(&lesson) != self.shown => {
                self.lesson = lesson;
                // The Python code is the worksheet's solution.
                self.host.view().check("#python", false);
            }
            Some(Err(_)) => self.broken = Some(route.clone()),
            _ => {}
        }
    }

    fn leave(&mut self) {
        self.playing = None;
    }

    fn key(&mut self, key: &Key) -> bool {
        self.press(key)
    }

    fn show(&mut self) {
        (self.scenes, self.changed) = (scenes(&self.lesson), true);
        let link = link::write(&self.lesson);
        if link != self.shown {
            (self.shown, self.broken) = (link, None);
            self.animate();
        }
        if self.broken.is_none() && self.host.is_shown() {
            address::replace(&self.shown);
        }
        self.keep_searching();
        self.show_panels();
        self.show_commentary();
    }

    fn draw(&mut self, now: f64) -> bool {
        if std::mem::take(&mut self.changed) {
            self.draw_preview();
            plot::draw(self.host.view(), &self.lesson, &self.growth);
        }
        self.draw_stage(now)
    }

    fn work(request: &str) -> String {
        let deadline = js_sys::Date::now() + SEARCH_MS;
        search::answer(request, &|| js_sys::Date::now() < deadline)
    }
}

impl Classroom {
    /// Keeps the worker on what the lesson lacks, and on nothing that it no longer needs.
    fn keep_searching(&mut self) {
        let request = search::request(&self.lesson, &self.growth);
        if request == self.asked {
            return;
        }
        self.asked.clone_from(&request);
        let Some(request) = request else { return self.worker.cancel() };
        let reply = self.host.callback(|this, answer: String| {
            this.asked = None;
            search::learn(&mut this.lesson, &mut this.growth, &answer);
        });
        self.worker.ask(request, reply);
    }

    /// Every change of the set-up goes through here, and stops the playback.
    fn change(&mut self, edit: &dyn Fn(&mut Setup)) {
        let mut setup = self.lesson.setup.clone();
        edit(&mut setup);
        self.playing = None;
        self.lesson.change(setup);
    }

    fn use_stack(&mut self, stack: &[i32]) {
        self.change(&|setup| setup.stack = stack.to_vec());
        self.lesson.restart();
        self.broken = None;
    }
}
