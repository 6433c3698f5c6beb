//! The device's voice.

use web_sys::SpeechSynthesisUtterance;

use super::{supports, window};
use crate::page::lang::Lang;

pub fn is_available() -> bool {
    supports(&window(), "speechSynthesis")
}

/// Cuts short what was being said: a late call is a wrong one.
pub fn say(lang: Lang, text: &str) {
    if let (Ok(utterance), Ok(voice)) =
        (SpeechSynthesisUtterance::new_with_text(text), window().speech_synthesis())
    {
        utterance.set_lang(lang.pick("en-GB", "fr-FR"));
        voice.cancel();
        voice.speak(&utterance);
    }
}
