//! Whether a dialog is open, and what it holds meanwhile.

pub struct Popup<T> {
    content: Option<T>,
    openings: usize,
}

impl<T> Default for Popup<T> {
    fn default() -> Self {
        Self { content: None, openings: 0 }
    }
}

impl<T> Popup<T> {
    pub fn content(&self) -> Option<&T> {
        self.content.as_ref()
    }

    /// A view opens its dialog once for each opening. Otherwise it would bring back one that the
    /// user has just closed, before the model hears of it.
    pub fn openings(&self) -> usize {
        self.openings
    }

    pub(super) fn content_mut(&mut self) -> Option<&mut T> {
        self.content.as_mut()
    }

    pub(super) fn open(&mut self, content: T) {
        self.content = Some(content);
        self.openings += 1;
    }

    pub(super) fn close(&mut self) -> Option<T> {
        self.content.take()
    }
}
