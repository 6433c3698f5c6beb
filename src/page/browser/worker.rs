//! Runs a screen's long searches off the main thread, in a second instance of this module.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Response};

use super::tasks::spawn_urgent;
use super::{Callback, document, files, listen, window};
use crate::page::router;

/// Sends requests to the `work` function of the screen at `path`, one at a time.
pub struct Worker(Rc<Shared>);

struct Shared {
    path: &'static str,
    thread: RefCell<Option<Thread>>,
    /// The request that is being answered, and who waits for the answer.
    job: RefCell<Option<Job>>,
    /// Counts the requests, so that one that was replaced while a thread started is not sent.
    latest: Cell<u32>,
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
        Self(Rc::new(Shared { path, thread, job, latest: Cell::new(0) }))
    }

    /// Cancels the previous request, if it is still running.
    pub fn ask(&self, request: String, reply: Callback<String>) {
        self.cancel();
        self.0.job.replace(Some(Job { request: request.clone(), reply }));
        let (shared, number) = (self.0.clone(), self.0.latest.get());
        spawn_urgent(Box::pin(async move {
            let script = script().await;
            if shared.latest.get() == number
                && script.and_then(|url| shared.send(&url, &request)).is_err()
            {
                shared.answer_here();
            }
        }));
    }

    pub fn cancel(&self) {
        self.0.latest.set(self.0.latest.get().wrapping_add(1));
        // A search cannot be interrupted, only ended with its thread. An idle thread is kept.
        if self.0.job.take().is_some() {
            self.0.thread.take();
        }
    }
}

impl Shared {
    fn send(self: &Rc<Self>, script: &str, request: &str) -> Result<(), JsValue> {
        let thread = match self.thread.take() {
            Some(thread) => thread,
            None => self.start(script)?,
        };
        let message = Array::of3(&wasm_bindgen::module(), &self.path.into(), &request.into());
        thread.worker.post_message(&message)?;
        self.thread.replace(Some(thread));
        Ok(())
    }

    fn start(self: &Rc<Self>, script: &str) -> Result<Thread, JsValue> {
        let worker = web_sys::Worker::new(script)?;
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

thread_local! {
    static SCRIPT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The address of the workers' script. A module worker fails from `file://`, so this is the
/// module's own JavaScript made into a classic script.
async fn script() -> Result<String, JsValue> {
    if let Some(url) = SCRIPT.with_borrow(Clone::clone) {
        return Ok(url);
    }
    let mut source = String::new();
    for line in glue().await?.lines().filter(|line| !line.ends_with("import.meta.url);")) {
        if !line.starts_with("export {") {
            source.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
    }
    source += "onmessage = ({ data: [module, path, request] }) => {
        initSync({ module });
        postMessage(__work(path, request));
    };";
    let url = files::blob_url("text/javascript", &source)?;
    SCRIPT.set(Some(url.clone()));
    Ok(url)
}

async fn glue() -> Result<String, JsValue> {
    // The one-file edition holds it inline.
    if let Some(inline) = document().get_element_by_id("glue") {
        return Ok(inline.text_content().unwrap_or_default());
    }
    let response: Response =
        JsFuture::from(window().fetch_with_str("flip-set-mine.js")).await?.unchecked_into();
    let text = JsFuture::from(response.text()?).await?.as_string();
    text.filter(|_| response.ok()).ok_or(JsValue::NULL)
}
