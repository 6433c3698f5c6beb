//! What a model knows of the world around it, and how it asks that world for things.

use rand::Rng;
use rand_pcg::Pcg32;

use super::Model;
use super::broker::{BrokerEvent, BrokerRequest, BrokerSession};
use super::effect::{CopyOutcome, Effect, Timer};
use super::file::File;
use super::job::{Job, JobFailed};
use super::local_time::LocalTime;
use super::settings::{Setting, SettingValue, Settings};
use crate::page::lang::Lang;

/// What is true around a screen at one moment. Models and views can both read it.
#[derive(Clone)]
pub struct Env {
    pub lang: Lang,
    pub settings: Settings,
    /// Milliseconds since 1970. It runs during sleep, but jumps when the device's time is set.
    pub wall_ms: u64,
    /// Places a time like `wall_ms` in the device's time zone.
    pub local_time: fn(u64) -> LocalTime,
    /// Milliseconds for animations and gestures. It can stop while the device sleeps.
    pub monotonic_ms: f64,
    /// Whether the address names this screen.
    pub is_current: bool,
    /// Whether the tab is in the background.
    pub is_hidden: bool,
    /// Whether the user has asked the device for no animations.
    pub prefers_reduced_motion: bool,
}

impl Env {
    /// Whether the user can see this screen.
    pub fn is_in_view(&self) -> bool {
        self.is_current && !self.is_hidden
    }
}

/// What sorts just before every [id](Context::new_id) that is made from that time on.
pub fn first_id_at(wall_ms: u64) -> String {
    format!("{wall_ms:011x}")
}

/// Given to a model with each command. It collects the effects that the model asks for.
pub struct Context<M: Model> {
    pub env: Env,
    pub rng: Pcg32,
    effects: Vec<Effect<M>>,
}

impl<M: Model> Context<M> {
    pub fn new(env: Env, rng: Pcg32) -> Self {
        Self { env, rng, effects: Vec::new() }
    }

    /// The effects asked for since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect<M>> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn push(&mut self, effect: Effect<M>) {
        self.effects.push(effect);
    }

    /// A name that no other tab or device will come up with. Later ones sort after earlier ones.
    pub fn new_id(&mut self) -> String {
        format!("{}-{:08x}", first_id_at(self.env.wall_ms), self.rng.next_u32())
    }

    pub fn get<T: SettingValue>(&self, setting: &Setting<T>) -> T {
        self.env.settings.get(setting)
    }

    /// Changes a setting at once, and stores it.
    pub fn set<T: SettingValue>(&mut self, setting: &Setting<T>, value: &T) {
        if let Some((name, text)) = self.env.settings.change(setting, value) {
            if setting.is_per_tab() {
                self.push(Effect::SaveTabSetting { name, text: text.clone() });
            }
            if setting.is_shared() {
                self.push(Effect::SaveSetting { name, text });
            }
        }
    }

    /// Reloads the page, which then finds `value` in a [per-tab](Setting::per_tab) setting. The
    /// database plays no part. If the tab cannot keep the value, the page stays and gets `if_refused`.
    pub fn reload_with<T: SettingValue>(
        &mut self,
        setting: &Setting<T>,
        value: &T,
        if_refused: M::Command,
    ) {
        self.push(Effect::Reload { name: setting.name(), text: value.to_text(), if_refused });
    }

    /// Sends `command` in `ms` milliseconds. It replaces what `timer` was to send before.
    pub fn start_timer(&mut self, timer: Timer, ms: u32, command: M::Command) {
        self.push(Effect::StartTimer { timer, ms, command });
    }

    pub fn stop_timer(&mut self, timer: Timer) {
        self.push(Effect::StopTimer(timer));
    }

    /// Starts the worker ahead of its first job.
    pub fn start_worker(&mut self) {
        self.push(Effect::StartWorker);
    }

    /// Gives `job` to the worker. A job that is still running is cancelled, and gets no reply.
    pub fn start_job<J: Job>(
        &mut self,
        job: &J,
        then: impl FnOnce(Result<J::Reply, JobFailed>) -> M::Command + 'static,
    ) {
        let request = serde_json::to_string(job).unwrap_or_default();
        let then = Box::new(|reply: Option<String>| {
            then(reply.and_then(|reply| serde_json::from_str(&reply).ok()).ok_or(JobFailed))
        });
        self.push(Effect::StartJob { kind: J::KIND, request, then });
    }

    pub fn cancel_job(&mut self) {
        self.push(Effect::CancelJob);
    }

    /// Rewrites the address, without adding history or entering the screen again. It does nothing
    /// while the user is on another screen.
    pub fn replace_address(&mut self, hash: impl Into<String>) {
        self.push(Effect::ReplaceAddress(hash.into()));
    }

    /// Goes to `hash` as a link would: the back gesture returns here.
    pub fn go_to(&mut self, hash: impl Into<String>) {
        self.push(Effect::GoTo(hash.into()));
    }

    /// From now on, turns what other tabs post on `channel` into commands.
    pub fn listen(&mut self, channel: &'static str, receive: fn(String) -> M::Command) {
        self.push(Effect::Listen { channel, receive });
    }

    /// Tells the other tabs and windows that listen to `channel`.
    pub fn post(&mut self, channel: &'static str, message: String) {
        self.push(Effect::Post { channel, message });
    }

    /// Keeps a connection to a broker, in the place of the one that this screen had.
    pub fn connect(&mut self, session: BrokerSession, receive: fn(BrokerEvent) -> M::Command) {
        self.push(Effect::Broker(BrokerRequest::Connect(session, receive)));
    }

    /// Has the broker keep `payload` on `topic`, or clear the topic if it is empty.
    pub fn publish(&mut self, topic: String, payload: String) {
        self.push(Effect::Broker(BrokerRequest::Publish { topic, payload }));
    }

    /// What has been published still leaves, and nothing more is heard.
    pub fn disconnect(&mut self) {
        self.push(Effect::Broker(BrokerRequest::Disconnect));
    }

    pub fn save_file(&mut self, file: File) {
        self.push(Effect::SaveFile(file));
    }

    /// Hands the user a file that is not a text.
    pub fn save_bytes(&mut self, name: &'static str, bytes: Vec<u8>) {
        self.push(Effect::SaveBytes { name, bytes });
    }

    pub fn copy(&mut self, text: String, then: fn(CopyOutcome) -> M::Command) {
        self.push(Effect::Copy { text, then });
    }

    /// Says `text` aloud, in the page's language.
    pub fn speak(&mut self, text: String) {
        self.push(Effect::Speak(text));
    }

    /// The view performs `effect` once it has shown the new state.
    pub fn tell_view(&mut self, effect: M::ViewEffect) {
        self.push(Effect::View(effect));
    }
}
