//! The umpire's switches, and what the device cannot do.

use super::Tennis;
use crate::page::browser::{offline, settings, speech, wake_lock, window};
use crate::page::lang::Lang;
use crate::page::screen::Host;
use crate::page::tennis::words;

/// A setting, which is also the name of its checkbox.
pub struct Switch {
    name: &'static str,
    on_by_default: bool,
}

pub const FOLLOW_ENDS: Switch = Switch { name: "tennis.follow-ends", on_by_default: true };
pub const SPEAK: Switch = Switch { name: "tennis.speak", on_by_default: false };
pub const BALL_CHANGES: Switch = Switch { name: "tennis.ball-changes", on_by_default: false };

const ALL: [Switch; 3] = [FOLLOW_ENDS, SPEAK, BALL_CHANGES];

impl Switch {
    pub fn is_on(&self) -> bool {
        settings::get(self.name).map_or(self.on_by_default, |value| value == "on")
    }

    fn checkbox(&self) -> String {
        format!("[name='{}']", self.name)
    }
}

pub fn wire(host: &Host<Tennis>) {
    let view = host.view();
    ALL.iter().for_each(|switch| view.check(&switch.checkbox(), switch.is_on()));
    view.enable(&SPEAK.checkbox(), speech::is_available());
    host.on("#options", "change", |tennis, _| {
        let spoke = SPEAK.is_on();
        for switch in ALL {
            settings::set(
                switch.name,
                if tennis.host.view().is_checked(&switch.checkbox()) { "on" } else { "off" },
            );
        }
        // It lets the umpire set the volume, and iOS wants the first speech to come from a tap.
        if !spoke {
            tennis.speak_call();
        }
    });
}

/// What an umpire should know of this device before the match; empty if nothing.
pub fn missing(lang: Lang) -> String {
    if !window().is_secure_context() && !offline::is_one_file() {
        words::insecure(lang)
    } else if !wake_lock::is_available() {
        words::may_sleep(lang)
    } else {
        String::new()
    }
}
