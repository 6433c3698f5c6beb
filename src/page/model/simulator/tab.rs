//! A simulated tab. A test decides when its storage, its worker and its timers answer.

use std::collections::{BTreeMap, VecDeque};

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::broker::Line;
use super::disk::{Disk, Post};
use crate::page::lang::Lang;
use crate::page::model::{
    BrokerEvent, BrokerRequest, Context, CopyOutcome, Effect, Env, File, JobKind, JobTools,
    LocalTime, Model, PageEvent, Redraw, Timer,
};
use crate::page::route::Route;

/// A morning in June 2026.
const START_MS: u64 = 1_780_650_000_000;

/// Does the work of an effect, and gives its answer.
type Answer<M> = Box<dyn FnOnce() -> <M as Model>::Command>;
type Receive<M, T = String> = fn(T) -> <M as Model>::Command;

pub struct Tab<M: Model> {
    pub model: M,
    pub address: String,
    pub view_effects: Vec<M::ViewEffect>,
    pub files: Vec<File>,
    pub binary_files: Vec<(&'static str, Vec<u8>)>,
    pub spoken: Vec<String>,
    pub clipboard: String,
    /// The kind of each job that the worker has been given.
    pub jobs: Vec<&'static str>,
    /// Whether it misses what other tabs post, as a frozen tab does.
    pub is_deaf: bool,
    cx: Context<M>,
    disk: Disk,
    number: u64,
    own_settings: BTreeMap<String, String>,
    posts_heard: usize,
    channels: BTreeMap<&'static str, Receive<M>>,
    storage: VecDeque<Answer<M>>,
    job: Option<Answer<M>>,
    line: Option<(Line, Receive<M, BrokerEvent>)>,
    timers: BTreeMap<Timer, (f64, M::Command)>,
}

impl<M: Model> Tab<M> {
    /// Opens the screen at `hash`, and lets it settle.
    pub fn open(disk: &Disk, hash: &str) -> Self {
        let mut tab = Self::start(disk, hash);
        tab.settle();
        tab
    }

    /// Opens the screen at `hash`, and answers nothing yet.
    pub fn start(disk: &Disk, hash: &str) -> Self {
        Self::load(disk, hash, BTreeMap::new())
    }

    /// Closes the page, opens it again in the same tab at the same time, and lets it settle.
    pub fn reload(mut self) -> Self {
        self.unload();
        let mut tab = Self::load(&self.disk, &self.address, self.own_settings);
        tab.cx.env.wall_ms = self.cx.env.wall_ms;
        tab.settle();
        tab
    }

    fn load(disk: &Disk, hash: &str, own_settings: BTreeMap<String, String>) -> Self {
        let (number, posts_heard) = disk.add_tab();
        let env = Env {
            lang: Lang::En,
            settings: disk.settings().with_own(own_settings.clone()),
            wall_ms: START_MS,
            local_time,
            monotonic_ms: 0.0,
            is_current: true,
            is_hidden: false,
            prefers_reduced_motion: false,
        };
        let mut cx = Context::new(env, Pcg32::seed_from_u64(number));
        let mut tab = Self {
            model: M::new(&mut cx),
            address: String::new(),
            view_effects: Vec::new(),
            files: Vec::new(),
            binary_files: Vec::new(),
            spoken: Vec::new(),
            clipboard: String::new(),
            jobs: Vec::new(),
            is_deaf: false,
            cx,
            disk: disk.clone(),
            number,
            own_settings,
            posts_heard,
            channels: BTreeMap::new(),
            storage: VecDeque::new(),
            job: None,
            line: None,
            timers: BTreeMap::new(),
        };
        tab.enter(hash);
        tab
    }

    pub fn env(&mut self) -> &mut Env {
        &mut self.cx.env
    }

    /// Applies one command, and answers none of its effects.
    pub fn send(&mut self, command: M::Command) -> Redraw {
        let redraw = self.model.update(command, &mut self.cx);
        self.cx.take_effects().into_iter().for_each(|effect| self.perform(effect));
        redraw
    }

    /// Applies one command, and lets the tab settle.
    pub fn run(&mut self, command: M::Command) {
        self.send(command);
        self.settle();
    }

    /// Answers storage, channels, jobs and the broker until none is waiting. No time passes.
    pub fn settle(&mut self) {
        while self.answer_storage()
            || self.answer_channel()
            || self.answer_job()
            || self.answer_broker()
        {}
    }

    /// Lets `ms` milliseconds pass, settling after each timer.
    pub fn wait(&mut self, ms: u32) {
        let end = self.cx.env.monotonic_ms + f64::from(ms);
        while let Some((due, command)) = self.take_timer_due_by(end) {
            self.set_time(due);
            self.run(command);
        }
        self.set_time(end);
    }

    /// Does the oldest read or write, and returns whether there was one.
    pub fn answer_storage(&mut self) -> bool {
        self.storage.pop_front().map(|answer| self.send(answer())).is_some()
    }

    /// Runs the worker's job, and returns whether there was one.
    pub fn answer_job(&mut self) -> bool {
        self.job.take().map(|answer| self.send(answer())).is_some()
    }

    /// Goes through the oldest post that this tab has not seen, and returns whether there was one.
    pub fn answer_channel(&mut self) -> bool {
        let Some(post) = self.disk.post_at(self.posts_heard) else { return false };
        self.posts_heard += 1;
        if let Some(receive) = self.channels.get(post.channel)
            && post.tab != self.number
            && !self.is_deaf
        {
            self.send(receive(post.message));
        }
        true
    }

    /// Passes on the broker's next event, and returns whether there was one.
    pub fn answer_broker(&mut self) -> bool {
        let Some((line, receive)) = &mut self.line else { return false };
        let command = line.next_event(!self.disk.is_offline()).map(*receive);
        command.map(|command| self.send(command)).is_some()
    }

    pub fn is_using_network(&self) -> bool {
        self.line.is_some()
    }

    pub fn enter(&mut self, hash: &str) {
        self.address = hash.to_owned();
        self.cx.env.is_current = true;
        self.send(PageEvent::Entered(Route::parse(hash)).into());
    }

    pub fn leave(&mut self) {
        self.cx.env.is_current = false;
        self.run(PageEvent::Left.into());
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.cx.env.is_hidden = hidden;
        self.run(if hidden { PageEvent::Hidden } else { PageEvent::Shown }.into());
    }

    /// The writes that have left still happen, but the model hears no more.
    pub fn close(mut self) {
        self.unload();
    }

    fn unload(&mut self) {
        self.cx.env.is_hidden = true;
        self.send(PageEvent::Hidden.into());
        self.send(PageEvent::Closing.into());
        self.storage.drain(..).for_each(|answer| drop(answer()));
        if let Some((line, _)) = &mut self.line {
            line.lose();
        }
    }

    fn take_timer_due_by(&mut self, end: f64) -> Option<(f64, M::Command)> {
        let due = self.timers.iter().filter(|(_, (due, _))| *due <= end);
        let (&first, _) = due.min_by(|(_, (a, _)), (_, (b, _))| a.total_cmp(b))?;
        self.timers.remove(&first)
    }

    fn set_time(&mut self, monotonic_ms: f64) {
        self.cx.env.wall_ms += (monotonic_ms - self.cx.env.monotonic_ms) as u64;
        self.cx.env.monotonic_ms = monotonic_ms;
    }

    fn perform(&mut self, effect: Effect<M>) {
        let (disk, tab) = (self.disk.clone(), self.number);
        match effect {
            Effect::Read { shelf, selection, then } => {
                self.storage.push_back(Box::new(move || then(disk.read(shelf, &selection))));
            }
            Effect::ReadEnds { shelf, before, count, then } => {
                let answer = move || then(disk.read_ends(shelf, before.as_deref(), count));
                self.storage.push_back(Box::new(answer));
            }
            Effect::Write { shelf, changes, then } => self.storage.push_back(Box::new(move || {
                let result = disk.write(shelf, &changes);
                for change in changes.iter().filter(|_| result.is_ok()) {
                    disk.post(Post { tab, channel: shelf.channel(), message: change.id().into() });
                }
                then(result)
            })),
            Effect::SaveSetting { name, text } => disk.set_setting(name, &text),
            Effect::SaveTabSetting { name, text } => {
                _ = self.own_settings.insert(name.into(), text);
            }
            // The test goes on with `Tab::reload`.
            Effect::Reload { name, text, .. } => _ = self.own_settings.insert(name.into(), text),
            Effect::StartTimer { timer, ms, command } => {
                self.timers.insert(timer, (self.cx.env.monotonic_ms + f64::from(ms), command));
            }
            Effect::StopTimer(timer) => _ = self.timers.remove(&timer),
            Effect::StartWorker => {}
            Effect::StartJob { kind, request, then } => {
                let rng = Pcg32::from_rng(&mut self.cx.rng);
                self.jobs.push(kind);
                self.job = Some(Box::new(move || {
                    let mut tools = JobTools { rng, clock: || 0.0 };
                    let reply = JobKind::answer(M::JOBS, kind, &request, &mut tools);
                    assert!(reply.is_some(), "the model's JOBS cannot answer {kind}: {request}");
                    then(reply)
                }));
            }
            Effect::CancelJob => self.job = None,
            Effect::ReplaceAddress(hash) if self.cx.env.is_current => self.address = hash,
            Effect::ReplaceAddress(_) => {}
            Effect::GoTo(hash) => self.enter(&hash),
            Effect::Listen { channel, receive } => _ = self.channels.insert(channel, receive),
            Effect::Post { channel, message } => disk.post(Post { tab, channel, message }),
            Effect::Broker(BrokerRequest::Connect(session, receive)) => {
                self.line = Some((Line::new(disk.broker(), session), receive));
            }
            Effect::Broker(BrokerRequest::Publish { topic, payload }) => {
                if let Some((line, _)) = self.line.as_mut().filter(|_| !disk.is_offline()) {
                    line.publish(topic, &payload);
                }
            }
            Effect::Broker(BrokerRequest::Disconnect) => self.line = None,
            Effect::SaveFile(file) => self.files.push(file),
            Effect::SaveBytes { name, bytes } => self.binary_files.push((name, bytes)),
            Effect::Copy { text, then } => {
                self.clipboard = text;
                self.send(then(CopyOutcome::Copied));
            }
            Effect::Speak(text) => self.spoken.push(text),
            Effect::View(effect) => self.view_effects.push(effect),
        }
    }
}

/// The time of day in Greenwich, always on the day of [`START_MS`].
fn local_time(ms: u64) -> LocalTime {
    let minutes = (ms / 60_000 % (24 * 60)) as u32;
    LocalTime { year: 2026, month: 6, day: 5, hour: minutes / 60, minute: minutes % 60 }
}
