//! Runs long searches off the main thread, in a second instance of this module.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::MessageEvent;

use super::{adapters, listen};

/// Answers one request at a time. Its thread starts with the first.
pub struct Worker(Rc<RefCell<State>>);

struct State {
    thread: Option<Thread>,
    job: Option<Job>,
    /// Does the thread's work on the main thread.
    answer_here: fn(&str, &str) -> Option<String>,
}

struct Job {
    kind: &'static str,
    request: String,
    reply: Box<dyn FnOnce(Option<String>)>,
}

struct Thread {
    worker: web_sys::Worker,
    /// Whether its next message answers the empty request of [`Worker::start`].
    is_warming_up: bool,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `answer_here` serves where a host's policy forbids workers: a pause is better than no answer.
    pub fn new(answer_here: fn(&str, &str) -> Option<String>) -> Self {
        Self(Rc::new(RefCell::new(State { thread: None, job: None, answer_here })))
    }

    /// Starts the thread now, so that the first request need not wait for it.
    pub fn start(&self) {
        let mut state = self.0.borrow_mut();
        if state.thread.is_none() && state.job.is_none() {
            let thread = Thread::start(Rc::downgrade(&self.0));
            state.thread = thread.and_then(|thread| thread.post("", "")).ok();
            if let Some(thread) = &mut state.thread {
                thread.is_warming_up = true;
            }
        }
    }

    /// Cancels the previous request, if it is still running. `reply` gets `None` if the job fails.
    pub fn ask(&self, kind: &'static str, request: String, reply: Box<dyn FnOnce(Option<String>)>) {
        self.cancel();
        let mut state = self.0.borrow_mut();
        let thread = state.thread.take().map_or_else(|| Thread::start(Rc::downgrade(&self.0)), Ok);
        state.thread = thread.and_then(|thread| thread.post(kind, &request)).ok();
        state.job = Some(Job { kind, request, reply });
        if state.thread.is_none() {
            let state = self.0.clone();
            spawn_local(async move { State::go_without_thread(&state) });
        }
    }

    pub fn cancel(&self) {
        let mut state = self.0.borrow_mut();
        // A search cannot be interrupted, only ended with its thread. An idle thread is kept.
        if state.job.take().is_some() {
            state.thread = None;
        }
    }
}

impl State {
    fn receive(this: &RefCell<Self>, answer: Option<String>) {
        let mut state = this.borrow_mut();
        if let Some(thread) = state.thread.as_mut().filter(|thread| thread.is_warming_up) {
            thread.is_warming_up = false;
            return;
        }
        // A module that has panicked cannot be trusted with another job.
        if answer.is_none() {
            state.thread = None;
        }
        let job = state.job.take();
        drop(state);
        if let Some(job) = job {
            (job.reply)(answer);
        }
    }

    fn go_without_thread(this: &RefCell<Self>) {
        let mut state = this.borrow_mut();
        state.thread = None;
        let (job, answer_here) = (state.job.take(), state.answer_here);
        drop(state);
        if let Some(job) = job {
            (job.reply)(answer_here(job.kind, &job.request));
        }
    }
}

impl Thread {
    fn start(owner: Weak<RefCell<State>>) -> Result<Self, JsValue> {
        let worker = adapters::start_worker()?;
        let answered = owner.clone();
        let on_message = listen(&worker, "message", move |event| {
            if let Some(state) = answered.upgrade() {
                State::receive(&state, event.unchecked_ref::<MessageEvent>().data().as_string());
            }
        });
        // The worker's script catches a job's errors, so this one means that it could not start.
        let on_error = listen(&worker, "error", move |_| {
            if let Some(state) = owner.upgrade() {
                State::go_without_thread(&state);
            }
        });
        Ok(Self { worker, is_warming_up: false, _listeners: [on_message, on_error] })
    }

    fn post(self, kind: &str, request: &str) -> Result<Self, JsValue> {
        let message = Array::of3(&wasm_bindgen::module(), &kind.into(), &request.into());
        self.worker.post_message(&message).map(|()| self)
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
