//! The device's voice.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use web_sys::SpeechSynthesisUtterance;

use super::{supports, window};
use crate::page::lang::Lang;

/// Safari can drop what is spoken straight after `cancel()`.
const AFTER_CANCEL_MS: u32 = 250;

thread_local! {
    /// Runs from a `cancel()` until the call that follows it is spoken.
    static DELAYED: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub fn is_available() -> bool {
    supports(&window(), "speechSynthesis")
}

/// Cuts short what was being said: a late call is a wrong one.
pub fn say(lang: Lang, text: &str) {
    let (Ok(utterance), Ok(voice)) =
        (SpeechSynthesisUtterance::new_with_text(text), window().speech_synthesis())
    else {
        return;
    };
    utterance.set_lang(lang.pick("en-GB", "fr-FR"));
    if DELAYED.take().is_some() || voice.speaking() || voice.pending() {
        voice.cancel();
        DELAYED.set(Some(Timeout::new(AFTER_CANCEL_MS, move || {
            DELAYED.take();
            voice.speak(&utterance);
        })));
    } else {
        voice.speak(&utterance);
    }
}
