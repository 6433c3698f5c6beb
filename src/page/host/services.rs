//! Performs a model's effects in the browser, and sends their answers back as commands.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::controls::Dispatch;
use crate::page::browser::broker::Broker;
use crate::page::browser::channel::Channels;
use crate::page::browser::worker::Worker;
use crate::page::browser::{
    address, clipboard, files, offline, random, shelves, speech, stored_settings, tab_settings,
};
use crate::page::model::{BrokerRequest, Effect, Env, File, JobKind, Model, Timer};

/// What one screen keeps open in the browser.
pub(super) struct Services<M: Model> {
    dispatch: Dispatch<M>,
    timers: RefCell<HashMap<Timer, Timeout>>,
    worker: Worker,
    channels: Rc<Channels>,
    broker: RefCell<Option<Broker>>,
}

impl<M: Model> Services<M> {
    pub fn new(dispatch: Dispatch<M>) -> Self {
        let worker = Worker::new(|kind, request| {
            JobKind::answer(M::JOBS, kind, request, &mut random::job_tools())
        });
        Self {
            dispatch,
            timers: RefCell::default(),
            worker,
            channels: Rc::default(),
            broker: RefCell::default(),
        }
    }

    /// Hands back an effect that is the view's to perform.
    pub fn perform(&self, effect: Effect<M>, env: &Env) -> Option<M::ViewEffect> {
        let dispatch = self.dispatch.clone();
        match effect {
            Effect::Read { shelf, selection, then } => {
                spawn_local(async move { dispatch(then(shelves::read(shelf, &selection).await)) });
            }
            Effect::ReadEnds { shelf, before, count, then } => spawn_local(async move {
                dispatch(then(shelves::read_ends(shelf, before.as_deref(), count).await));
            }),
            Effect::Write { shelf, changes, then } => {
                let channels = self.channels.clone();
                spawn_local(async move {
                    let result = shelves::write(shelf, &changes).await;
                    if result.is_ok() {
                        changes
                            .iter()
                            .for_each(|change| channels.post(shelf.channel(), change.id()));
                    }
                    dispatch(then(result));
                });
            }
            Effect::SaveSetting { name, text } => {
                stored_settings::save(name, text);
                offline::hold_updates(env.settings.is_anything_playing());
            }
            Effect::SaveTabSetting { name, text } => _ = tab_settings::save(name, &text),
            Effect::Reload { name, text, if_refused } => match tab_settings::save(name, &text) {
                // The browser fires `beforeunload` at once, and the screen must be free to answer.
                Ok(()) => spawn_local(async { address::reload() }),
                Err(_) => dispatch(if_refused),
            },
            Effect::StartTimer { timer, ms, command } => {
                self.timers.borrow_mut().insert(timer, Timeout::new(ms, move || dispatch(command)));
            }
            Effect::StopTimer(timer) => drop(self.timers.borrow_mut().remove(&timer)),
            Effect::StartWorker => self.worker.start(),
            Effect::StartJob { kind, request, then } => {
                self.worker.ask(kind, request, Box::new(move |reply| dispatch(then(reply))));
            }
            Effect::CancelJob => self.worker.cancel(),
            Effect::ReplaceAddress(hash) if env.is_current => address::replace(&hash),
            Effect::ReplaceAddress(_) => {}
            Effect::GoTo(hash) => address::go(&hash),
            Effect::Listen { channel, receive } => {
                self.channels.listen(channel, move |message| dispatch(receive(message)));
            }
            Effect::Post { channel, message } => self.channels.post(channel, &message),
            Effect::Broker(BrokerRequest::Connect(session, receive)) => {
                let broker = Broker::connect(&session, move |event| dispatch(receive(event)));
                self.broker.replace(Some(broker));
            }
            Effect::Broker(BrokerRequest::Publish { topic, payload }) => {
                if let Some(broker) = &*self.broker.borrow() {
                    broker.publish(&topic, &payload);
                }
            }
            Effect::Broker(BrokerRequest::Disconnect) => drop(self.broker.take()),
            Effect::SaveFile(file) => files::save(&file.name, file.mime, file.text.as_bytes()),
            Effect::SaveBytes { name, bytes } => files::save(name, File::ANY_TYPE, &bytes),
            Effect::Copy { text, then } => {
                spawn_local(async move { dispatch(then(clipboard::copy(&text).await)) });
            }
            Effect::Speak(text) => speech::say(env.lang, &text),
            Effect::View(effect) => return Some(effect),
        }
        None
    }
}
