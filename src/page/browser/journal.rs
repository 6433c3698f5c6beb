//! Keeps one log stored as it grows: in order, behind the user's moves, and beside other tabs.
//!
//! Tabs share storage with no lock. A line is only ever added under its number, so the second tab
//! to claim a number fails, reads what the first one wrote, and tells its screen.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;

use super::channel::Channel;
use super::database::StorageError;
use super::logs::{self, Log};
use super::tasks::{spawn, spawn_urgent};
use super::{Callback, document, listen, window};

/// Dropping it stops the news; lines that are on their way are still written.
pub struct Journal(Rc<Shared>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    /// Every line is on the disk.
    Done,
    Pending,
    /// The lines are kept in memory, and the next one tries them all again.
    Failed(StorageError),
}

pub enum News {
    /// [`Journal::saving`] has changed.
    Saving,
    /// Another tab wrote first. The journal now holds `stored`; this tab's `unsaved` lines were
    /// taken out of it, and are for the screen to play and append again.
    Overtaken { stored: Vec<String>, unsaved: Vec<String> },
}

struct Shared {
    log: RefCell<Log>,
    /// How many lines are known to be stored, and how many are stored or on their way.
    saved: Cell<usize>,
    sent: Cell<usize>,
    failure: Cell<Option<StorageError>>,
    /// Whether the stored log may hold lines that this one lacks.
    stale: Cell<bool>,
    busy: Cell<bool>,
    notify: RefCell<Option<Callback<News>>>,
    channel: OnceCell<Channel>,
    listeners: OnceCell<[EventListener; 2]>,
}

impl Journal {
    /// Goes on with `log`, whose lines are those that are stored.
    pub fn new(log: Log, notify: Callback<News>) -> Self {
        let name = format!("{}/{}", log.shelf, log.id);
        let shared = Rc::new(Shared {
            saved: Cell::new(log.lines.len()),
            sent: Cell::new(log.lines.len()),
            log: RefCell::new(log),
            failure: Cell::new(None),
            stale: Cell::new(false),
            busy: Cell::new(false),
            notify: RefCell::new(Some(notify)),
            channel: OnceCell::new(),
            listeners: OnceCell::new(),
        });
        let handler = |act: fn(&Rc<Shared>)| {
            let shared = Rc::downgrade(&shared);
            move || shared.upgrade().iter().for_each(act)
        };
        let [written, shown, left] = [Shared::recheck, Shared::recheck, Shared::hurry].map(handler);
        // Opening a channel is slow, and so is closing it.
        let opener = shared.clone();
        spawn(async move {
            opener.channel.get_or_init(|| Channel::open(&name, Rc::new(move |_| written())));
        });
        shared.listeners.get_or_init(|| {
            // A tab in the background may be frozen, and miss the channel's messages.
            let shown = listen(&document(), "visibilitychange", move |_| shown());
            [shown, listen(&window(), "pagehide", move |_| left())]
        });
        Self(shared)
    }

    pub fn id(&self) -> String {
        self.0.log.borrow().id.clone()
    }

    pub fn append(&self, line: String) {
        self.0.log.borrow_mut().lines.push(line);
        self.0.wake();
    }

    pub fn saving(&self) -> Saving {
        match self.0.failure.get() {
            _ if !self.0.has_unsaved() => Saving::Done,
            Some(error) => Saving::Failed(error),
            None => Saving::Pending,
        }
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.0.notify.take();
        let shared = self.0.clone();
        spawn(async move { drop(shared) });
    }
}

impl Shared {
    fn has_unsaved(&self) -> bool {
        self.saved.get() < self.log.borrow().lines.len()
    }

    fn recheck(self: &Rc<Self>) {
        self.stale.set(true);
        self.wake();
    }

    /// One write at a time, or a line could land after another tab's while an earlier one failed.
    fn wake(self: &Rc<Self>) {
        if !(self.stale.get() || self.has_unsaved()) || self.busy.replace(true) {
            return;
        }
        let shared = self.clone();
        spawn(async move {
            let step =
                if shared.stale.take() { shared.compare().await } else { shared.write().await };
            shared.failure.set(step.err());
            shared.tell(News::Saving);
            shared.busy.set(false);
            // Each step is a task of its own, so that a hold stops the next.
            if step.is_ok() {
                shared.wake();
            }
        });
    }

    /// The page is going, and will not see the current write end: the rest leaves now.
    fn hurry(self: &Rc<Self>) {
        let first = self.sent.get();
        let tail = self.tail(first);
        if self.busy.get() && self.failure.get().is_none() && !tail.lines.is_empty() {
            spawn_urgent(Box::pin(async move { _ = logs::append(&tail, first).await }));
        }
    }

    async fn write(&self) -> Result<(), StorageError> {
        let first = self.saved.get();
        let tail = self.tail(first);
        self.sent.set(first + tail.lines.len());
        let written = logs::append(&tail, first).await;
        match written {
            Ok(true) => {
                self.saved.set(self.sent.get());
                self.channel.get().inspect(|channel| channel.post(""));
            }
            // The log was deleted while it was still in use here: it is written anew.
            Ok(false) => {
                logs::remove(tail.shelf, tail.id).await?;
                self.saved.set(0);
            }
            Err(StorageError::Taken) => self.stale.set(true),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    async fn compare(&self) -> Result<(), StorageError> {
        let Log { shelf, id, .. } = self.tail(usize::MAX);
        let stored = logs::read(shelf, id).await?.lines;
        if stored.iter().any(String::is_empty) {
            // Lines are missing, so the next number is unknown: nothing may be added to this log.
            return Err(StorageError::Taken);
        }
        let mut log = self.log.borrow_mut();
        let common =
            stored.iter().zip(&log.lines).take_while(|(theirs, ours)| theirs == ours).count();
        if common == stored.len() {
            self.saved.set(self.saved.get().max(common));
            self.sent.set(self.saved.get());
            return Ok(());
        }
        let mut unsaved = std::mem::replace(&mut log.lines, stored.clone()).split_off(common);
        unsaved.retain(|line| !stored[common..].contains(line));
        drop(log);
        self.saved.set(stored.len());
        self.sent.set(stored.len());
        self.tell(News::Overtaken { stored, unsaved });
        Ok(())
    }

    /// The log from line `first` on.
    fn tail(&self, first: usize) -> Log {
        let log = self.log.borrow();
        let lines = log.lines.get(first..).unwrap_or_default().to_vec();
        Log { lines, ..Log::new(log.shelf, log.id.clone()) }
    }

    fn tell(&self, news: News) {
        let notify = self.notify.borrow().clone();
        if let Some(notify) = notify {
            notify(news);
        }
    }
}
