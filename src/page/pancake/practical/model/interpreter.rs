//! The worker in which Python runs: one request at a time, each within a limit of time.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Command, Context, ViewEffect};
use crate::page::lang::{Lang, Message};
use crate::page::model::Timer;
use crate::page::pancake::practical::protocol::{Obstacle, Request, read_reply};
use crate::page::pancake::practical::words;

const TIME_LIMIT: Timer = Timer("time limit");

/// Tells one program from another. A program can leave anything behind it in a worker, so no other
/// program runs there after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Author {
    #[default]
    Own,
    Solution,
    /// A file of the class, by a number that no other file gets.
    Pupil(usize),
}

/// What `web/python/interpreter.js` reports, and what the page adds to it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InterpreterEvent {
    /// The share of Python's files that has arrived.
    Downloading(f64),
    Starting,
    Ready,
    Replied(String),
    Crashed,
    Unreachable,
    Unsupported,
    NeedsSite,
    TimeIsUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InterpreterEffect {
    /// Ends the worker, if there is one, and starts another.
    Restart,
    Ask(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Off,
    Downloading(f64),
    Starting,
    Idle,
    /// The answer is dropped unless it `is_awaited`.
    Busy {
        since_ms: f64,
        is_awaited: bool,
    },
    Unavailable(Unavailable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    Unreachable,
    Unsupported,
    NeedsSite,
}

pub struct Answer {
    reply: Result<String, Obstacle>,
    pub took_ms: u32,
}

struct Waiting {
    author: Author,
    request: String,
    limit_ms: u32,
}

#[derive(Default)]
pub struct Interpreter {
    state: State,
    /// Whose program has run in this worker.
    used_by: Option<Author>,
    waiting: Option<Waiting>,
}

impl Interpreter {
    pub fn state(&self) -> State {
        self.state
    }

    /// Starts Python, unless it is running or on its way.
    pub fn start(&mut self, cx: &mut Context) {
        if matches!(self.state, State::Off | State::Unavailable(_)) {
            self.restart(cx);
        }
    }

    /// Takes the place of any earlier request. The time counts from when Python gets it.
    pub fn ask(&mut self, author: Author, request: &Request, limit_ms: u32, cx: &mut Context) {
        self.abandon();
        self.waiting = Some(Waiting { author, request: request.to_json(), limit_ms });
        self.start(cx);
        self.send_waiting(cx);
    }

    /// Lets the running request end unheard, which is quicker than starting Python again.
    pub fn abandon(&mut self) {
        self.waiting = None;
        if let State::Busy { is_awaited, .. } = &mut self.state {
            *is_awaited = false;
        }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.waiting = None;
        if matches!(self.state, State::Busy { .. }) {
            self.restart(cx);
        }
    }

    pub fn restart(&mut self, cx: &mut Context) {
        self.state = State::Starting;
        self.used_by = None;
        cx.stop_timer(TIME_LIMIT);
        cx.tell_view(ViewEffect::Interpreter(InterpreterEffect::Restart));
    }

    /// Gives the answer to the latest request, if `event` brings it.
    pub fn update(&mut self, event: InterpreterEvent, cx: &mut Context) -> Option<Answer> {
        self.state = match event {
            InterpreterEvent::Replied(reply) => return self.finish(Ok(reply), cx),
            InterpreterEvent::Crashed => return self.finish(Err(Obstacle::Crashed), cx),
            InterpreterEvent::TimeIsUp => return self.finish(Err(Obstacle::TimedOut), cx),
            InterpreterEvent::Downloading(share) => State::Downloading(share),
            InterpreterEvent::Starting => State::Starting,
            InterpreterEvent::Ready => State::Idle,
            InterpreterEvent::Unreachable => State::Unavailable(Unavailable::Unreachable),
            InterpreterEvent::Unsupported => State::Unavailable(Unavailable::Unsupported),
            InterpreterEvent::NeedsSite => State::Unavailable(Unavailable::NeedsSite),
        };
        self.send_waiting(cx);
        None
    }

    fn finish(&mut self, reply: Result<String, Obstacle>, cx: &mut Context) -> Option<Answer> {
        let State::Busy { since_ms, is_awaited } = self.state else {
            // A worker that speaks unasked has been taken over by a program.
            if self.state == State::Idle {
                self.restart(cx);
            }
            return None;
        };
        cx.stop_timer(TIME_LIMIT);
        self.state = State::Idle;
        if reply.is_err() {
            self.restart(cx);
        }
        self.send_waiting(cx);
        is_awaited.then_some(Answer { reply, took_ms: (cx.env.monotonic_ms - since_ms) as u32 })
    }

    fn send_waiting(&mut self, cx: &mut Context) {
        let Some(author) = self.waiting.as_ref().map(|waiting| waiting.author) else { return };
        if self.used_by.is_some_and(|other| other != author) {
            self.restart(cx);
        } else if let Some(waiting) = self.waiting.take_if(|_| self.state == State::Idle) {
            self.state = State::Busy { since_ms: cx.env.monotonic_ms, is_awaited: true };
            self.used_by = Some(author);
            let time_is_up = Command::Interpreter(InterpreterEvent::TimeIsUp);
            cx.start_timer(TIME_LIMIT, waiting.limit_ms, time_is_up);
            cx.tell_view(ViewEffect::Interpreter(InterpreterEffect::Ask(waiting.request)));
        }
    }

    /// What `answer` holds. A worker whose reply makes no sense is not used again.
    pub fn read<T: DeserializeOwned>(
        &mut self,
        answer: Answer,
        cx: &mut Context,
    ) -> Result<T, Obstacle> {
        let reply = read_reply(&answer.reply?);
        if matches!(reply, Err(Obstacle::Crashed)) {
            self.restart(cx);
        }
        reply
    }
}

impl Message for Unavailable {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Unreachable => words::unreachable(lang),
            Self::Unsupported => words::unsupported(lang),
            Self::NeedsSite => words::needs_site(lang),
        }
    }
}
