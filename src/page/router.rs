//! Which screen answers which path.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::home::Home;
use super::lang::Lang;
use super::mines::Minesweeper;
use super::pancake::Classroom;
use super::screen::{Mounted, Screen};
use super::tennis::{Spectators, Tennis};

/// The first also answers every unknown path.
const DESTINATIONS: &[Destination] = &[
    Destination::of::<Home>(""),
    // The activities, in the order of the menu.
    Destination::of::<Classroom>("pancakes"),
    Destination::of::<Tennis>("tennis"),
    Destination::of::<Spectators>("tennis/display"),
    Destination::of::<Minesweeper>("mines"),
];

pub struct Destination {
    pub path: &'static str,
    pub mount: fn(Lang) -> Rc<Mounted>,
    work: fn(&str) -> String,
}

impl Destination {
    const fn of<S: Screen>(path: &'static str) -> Self {
        Self { path, mount: Mounted::new::<S>, work: S::work }
    }

    pub fn find(path: &str) -> &'static Self {
        DESTINATIONS.iter().find(|destination| destination.path == path).unwrap_or(&DESTINATIONS[0])
    }
}

/// Private to the page: what its workers call.
#[wasm_bindgen(js_name = __work, skip_typescript)]
pub fn work(path: &str, request: &str) -> String {
    (Destination::find(path).work)(request)
}
