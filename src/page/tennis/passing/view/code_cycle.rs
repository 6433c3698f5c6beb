//! One QR code, or several that take turns.

use std::cell::RefCell;

use gloo_timers::callback::Interval;

use crate::page::browser::dom::{Element, QrPicture, elements};
use crate::page::browser::{address, offline};
use crate::page::lang::Lang;
use crate::page::tennis::passing::words;

/// A slow tablet reads a few pictures in this time, and it stays under three flashes a second.
const TURN_MS: u32 = 350;

elements! {
    struct Figure {
        root: Element = ":scope",
        picture: QrPicture = "svg",
        number: Element = "figcaption",
    }
}

pub struct CodeCycle {
    figure: Figure,
    running: RefCell<Option<Running>>,
}

struct Running {
    hashes: Vec<String>,
    lang: Lang,
    _turns: Option<Interval>,
}

/// The address of the one-file edition is a path on this device, of no use to any other.
pub fn full_link(hash: &str) -> String {
    if offline::is_one_file() { hash.to_owned() } else { address::link(hash) }
}

impl CodeCycle {
    /// Shows the link of each of `hashes` in turn. With none, it hides and stops.
    pub fn render(&self, hashes: &[String], lang: Lang) {
        let mut running = self.running.borrow_mut();
        if running.as_ref().is_some_and(|shown| shown.hashes == hashes && shown.lang == lang) {
            return;
        }
        self.figure.root.set_shown(!hashes.is_empty());
        let (figure, count) = (self.figure.clone(), hashes.len());
        let links: Vec<_> = hashes.iter().map(|hash| full_link(hash)).collect();
        let mut turns = (1..).zip(links).cycle();
        let mut turn = move || {
            if let Some((number, link)) = turns.next() {
                figure.picture.show(&link);
                figure.number.set_shown(count > 1);
                figure.number.set_text(&words::code_number(lang, number, count));
            }
        };
        turn();
        let turns = (count > 1).then(|| Interval::new(TURN_MS, turn));
        *running = Some(Running { hashes: hashes.to_vec(), lang, _turns: turns });
    }
}

impl From<Element> for CodeCycle {
    fn from(figure: Element) -> Self {
        Self { figure: figure.into(), running: RefCell::default() }
    }
}
