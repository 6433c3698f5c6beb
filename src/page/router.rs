//! Which screen answers which path.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::browser::random;
use super::host::{AnyScreen, Screen, Shared, View};
use super::model::{JobKind, Model};
use super::route::Route;
use super::{home, mines, pancake, tennis};

/// The first also answers every unknown path.
const DESTINATIONS: &[Destination] = &[
    Destination::of::<home::HomeView>(""),
    // The activities, in the order of the menu.
    Destination::of::<pancake::PracticalView>("pancakes").in_mode("code"),
    Destination::of::<pancake::ClassroomView>("pancakes"),
    Destination::of::<tennis::UmpireView>("tennis"),
    Destination::of::<tennis::DeskView>("tennis/desk"),
    Destination::of::<tennis::SpectatorsView>("tennis/display"),
    Destination::of::<tennis::ClubBoardView>("tennis/board"),
    Destination::of::<mines::MinesView>("mines"),
    Destination::of::<mines::AnalysisView>("mines/analysis"),
];

/// A path, and a mode if the path has two screens.
pub type Address = (&'static str, Option<&'static str>);

pub struct Destination {
    pub path: &'static str,
    /// The value of the parameter `mode`, for a screen that shares its path with a later one.
    pub mode: Option<&'static str>,
    pub mount: fn(&Rc<Shared>) -> Rc<dyn AnyScreen>,
    jobs: &'static [JobKind],
}

impl Destination {
    const fn of<V: View>(path: &'static str) -> Self {
        Self { path, mode: None, mount: Screen::<V>::mount, jobs: V::Model::JOBS }
    }

    const fn in_mode(self, mode: &'static str) -> Self {
        Self { mode: Some(mode), ..self }
    }

    pub fn find(route: &Route) -> &'static Self {
        let asked = route.param("mode").unwrap_or_default().trim();
        let answers = |destination: &&Self| {
            destination.path == route.path
                && destination.mode.is_none_or(|mode| mode.eq_ignore_ascii_case(asked))
        };
        DESTINATIONS.iter().find(answers).unwrap_or(&DESTINATIONS[0])
    }
}

/// What the page's workers call. It is no part of the module's public surface.
#[wasm_bindgen(js_name = __work, skip_typescript)]
pub fn work(kind: &str, request: &str) -> Option<String> {
    let kinds = DESTINATIONS.iter().flat_map(|destination| destination.jobs);
    JobKind::answer(kinds, kind, request, &mut random::job_tools())
}
