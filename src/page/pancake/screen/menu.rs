//! The menu's options: a part alone and its `i`, the skipping of flips, and Python.

use super::Classroom;
use crate::page::figures::whole;
use crate::page::screen::Host;

pub fn wire(host: &Host<Classroom>) {
    host.on_click("[data-open='#menu']", |this| {
        this.playing = None;
        this.reset_argument();
    });
    host.on("#i", "input", |this, _| _ = this.read_argument());
    host.on("#argument", "submit", |this, _| {
        if this.read_argument().is_some() {
            this.host.view().close_dialogs();
        }
    });
    host.on_click("#skip", |this| this.change(&|setup| setup.skip = !setup.skip));
    // The box itself holds this choice, which is neither stored nor put in a link.
    host.on_click("#python", |_| ());
}

impl Classroom {
    pub(super) fn reset_argument(&mut self) {
        self.host.view().set_value("#i", &self.lesson.setup.i.to_string());
        self.host.view().complain("#i", "");
    }

    fn read_argument(&mut self) -> Option<()> {
        let (view, bottom) = (self.host.view(), self.lesson.setup.stack.len() as u32 - 1);
        let i = view.validate("#i", whole(self.host.lang(), &view.value("#i"), 0..=bottom))?;
        self.change(&|setup| setup.i = i as usize);
        Some(())
    }
}
