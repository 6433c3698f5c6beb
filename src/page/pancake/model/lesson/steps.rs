//! A place among a known number of steps.

use super::Navigation;

pub struct Steps {
    current: usize,
    last: usize,
    came_from: Option<usize>,
}

impl Steps {
    /// Steps from 0 to `last`, standing at 0.
    pub fn up_to(last: usize) -> Self {
        Self { current: 0, last, came_from: None }
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn last(&self) -> usize {
        self.last
    }

    pub fn is_at_end(&self) -> bool {
        self.current == self.last
    }

    /// The neighbouring step that was just left. A jump comes from nowhere, and is not animated.
    pub fn came_from(&self) -> Option<usize> {
        self.came_from
    }

    pub fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Forward => self.walk_to(self.last.min(self.current + 1)),
            Navigation::Back => self.walk_to(self.current.saturating_sub(1)),
            Navigation::Restart => self.jump_to(0),
            Navigation::ToStep(step) => self.jump_to(step),
            Navigation::ToBug(_) => {}
        }
    }

    pub fn jump_to(&mut self, step: usize) {
        self.current = step.min(self.last);
        self.came_from = None;
    }

    fn walk_to(&mut self, step: usize) {
        if step != self.current {
            self.came_from = Some(self.current);
            self.current = step;
        }
    }
}
