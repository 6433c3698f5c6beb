//! Which screen answers which path.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::browser::random;
use super::host::{AnyScreen, Screen, Shared, View};
use super::model::{JobKind, Model};
use super::{home, mines, pancake, tennis};

/// The first also answers every unknown path.
const DESTINATIONS: &[Destination] = &[
    Destination::of::<home::HomeView>(""),
    // The activities, in the order of the menu.
    Destination::of::<pancake::ClassroomView>("pancakes"),
    Destination::of::<tennis::UmpireView>("tennis"),
    Destination::of::<tennis::SpectatorsView>("tennis/display"),
    Destination::of::<mines::MinesView>("mines"),
];

pub struct Destination {
    pub path: &'static str,
    pub mount: fn(&Rc<Shared>) -> Rc<dyn AnyScreen>,
    jobs: &'static [JobKind],
}

impl Destination {
    const fn of<V: View>(path: &'static str) -> Self {
        Self { path, mount: Screen::<V>::mount, jobs: V::Model::JOBS }
    }

    pub fn find(path: &str) -> &'static Self {
        DESTINATIONS.iter().find(|destination| destination.path == path).unwrap_or(&DESTINATIONS[0])
    }
}

/// What the page's workers call. It is no part of the module's public surface.
#[wasm_bindgen(js_name = __work, skip_typescript)]
pub fn work(kind: &str, request: &str) -> Option<String> {
    let kinds = DESTINATIONS.iter().flat_map(|destination| destination.jobs);
    JobKind::answer(kinds, kind, request, &mut random::job_tools())
}
