//! The home screen's state. It also answers any link that names no screen.

use std::convert::Infallible;

use crate::excerpt::excerpt;
use crate::page::model::{Context, Model, PageEvent, Redraw};

#[derive(Default)]
pub struct Home {
    unknown_path: Option<String>,
}

impl Home {
    /// The start of the path that led here, if no screen answers it.
    pub fn unknown_path(&self) -> Option<&str> {
        self.unknown_path.as_deref()
    }
}

impl Model for Home {
    // Its controls are links, so it has no commands of its own.
    type Command = PageEvent;
    type ViewEffect = Infallible;

    fn new(_: &mut Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, event: PageEvent, _: &mut Context<Self>) -> Redraw {
        let PageEvent::Entered(route) = event else { return Redraw::Nothing };
        self.unknown_path = (!route.path.is_empty()).then(|| excerpt(&route.path));
        Redraw::Everything
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::model::simulator::{Disk, Tab};

    #[test]
    fn an_unknown_path_is_named_until_the_next_link() {
        let mut tab = Tab::<Home>::open(&Disk::default(), "#/nowhere?lang=fr");
        assert_eq!(tab.model.unknown_path(), Some("nowhere"));
        tab.enter("#/");
        assert_eq!(tab.model.unknown_path(), None);
    }

    #[test]
    fn a_long_path_is_cut_short() {
        let tab = Tab::<Home>::open(&Disk::default(), &"x".repeat(1000));
        assert!(tab.model.unknown_path().is_some_and(|path| path.len() < 100));
    }
}
