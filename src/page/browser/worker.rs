//! Runs a screen's long searches off the main thread, in a second instance of this module.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::tasks::spawn_urgent;
use super::{Callback, listen};
use crate::page::router;

use super::adapters::start_worker;

/// Sends requests to the `work` function of the screen at `path`, one at a time.
pub struct Worker(Rc<Shared>);

struct Shared {
    path: &'static str,
    thread: RefCell<Option<Thread>>,
    /// The request that is being answered, and who waits for the answer.
    job: RefCell<Option<Job>>,
}

struct Job {
    request: String,
    reply: Callback<String>,
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts nothing until the first request.
    pub fn new(path: &'static str) -> Self {
        let (thread, job) = (RefCell::default(), RefCell::default());
        Self(Rc::new(Shared { path, thread, job }))
    }

    /// Cancels the previous request, if it is still running.
    pub fn ask(&self, request: String, reply: Callback<String>) {
        self.cancel();
        let sent = self.0.send(&request);
        self.0.job.replace(Some(Job { request, reply }));
        if sent.is_err() {
            // The caller expects its answer later, not during this call.
            let shared = self.0.clone();
            spawn_urgent(Box::pin(async move { shared.answer_here() }));
        }
    }

    pub fn cancel(&self) {
        // A search cannot be interrupted, only ended with its thread. An idle thread is kept.
        if self.0.job.take().is_some() {
            self.0.thread.take();
        }
    }
}

impl Shared {
    fn send(self: &Rc<Self>, request: &str) -> Result<(), JsValue> {
        let thread = match self.thread.take() {
            Some(thread) => thread,
            None => self.start()?,
        };
        let message = Array::of3(&wasm_bindgen::module(), &self.path.into(), &request.into());
        thread.worker.post_message(&message)?;
        self.thread.replace(Some(thread));
        Ok(())
    }

    fn start(self: &Rc<Self>) -> Result<Thread, JsValue> {
        let worker = start_worker()?;
        let (answered, failed) = (Rc::downgrade(self), Rc::downgrade(self));
        let on_message = listen(&worker, "message", move |event| {
            let answer = event.unchecked_ref::<MessageEvent>().data().as_string();
            if let Some(job) = answered.upgrade().and_then(|shared| shared.job.take()) {
                (job.reply)(answer.unwrap_or_default());
            }
        });
        let on_error = listen(&worker, "error", move |_| {
            failed.upgrade().inspect(|shared| shared.answer_here());
        });
        Ok(Thread { worker, _listeners: [on_message, on_error] })
    }

    /// Where a host's policy forbids workers, a pause is better than no answer.
    fn answer_here(&self) {
        self.thread.take();
        if let Some(job) = self.job.take() {
            (job.reply)(router::work(self.path, &job.request));
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
