//! Keeps the address bar on the lesson, and opens the links that arrive in it.

use super::Context;
use super::lesson::Lesson;
use super::link::{self, Audience, LinkError};
use crate::page::lang::Lang;
use crate::page::route::Route;

pub struct Address {
    link: String,
    /// It belongs to the address and not to the lesson, so it holds even if the link is broken.
    audience: Audience,
    /// A link that could not be opened stays in the address bar until the lesson goes on.
    broken_link: Option<LinkError>,
}

impl Address {
    pub fn of(lesson: &Lesson) -> Self {
        Self { link: link::write(lesson), audience: Audience::Teacher, broken_link: None }
    }

    /// The part of the address, from its `#`, that reopens the lesson where it stands.
    pub fn link_for(&self, audience: Audience) -> String {
        audience.mark(&self.link)
    }

    pub fn audience(&self) -> Audience {
        self.audience
    }

    pub fn broken_link(&self) -> Option<&LinkError> {
        self.broken_link.as_ref()
    }

    pub fn forget_broken_link(&mut self) {
        self.broken_link = None;
    }

    /// The lesson that `route` asks for. The present lesson's own link opens nothing, so that the
    /// score and the hints, which no link holds, outlast a visit to another screen.
    pub fn open(&mut self, route: &Route, lang: Lang) -> Option<Lesson> {
        self.audience = Audience::of(route);
        let linked = link::read(route, lang);
        self.broken_link = linked.as_ref().err().cloned();
        linked.ok()?.filter(|lesson| link::write(lesson) != self.link)
    }

    /// Returns whether the lesson stands elsewhere than at the last call.
    pub fn follow(&mut self, lesson: &Lesson, cx: &mut Context) -> bool {
        let link = link::write(lesson);
        let has_moved = link != self.link;
        if has_moved {
            self.link = link;
            self.broken_link = None;
        }
        if self.broken_link.is_none() {
            cx.replace_address(self.link_for(self.audience));
        }
        has_moved
    }
}
