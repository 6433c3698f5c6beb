//! What no link holds and a reload must not lose: Predict's score, and the help given in Play.

use serde::{Deserialize, Serialize};

use super::lesson::{Effort, Lesson};
use super::{Context, link};
use crate::page::model::{Setting, SettingValue};

/// Another tab may be another class, which starts with no score.
const PROGRESS: Setting<Option<Progress>> = Setting::tab_only("pancakes.progress", None);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Progress {
    /// The lesson that it belongs to.
    link: String,
    effort: Effort,
}

pub fn save(lesson: &Lesson, cx: &mut Context) {
    let progress = lesson.effort().map(|effort| Progress { link: link::write(lesson), effort });
    cx.set(&PROGRESS, &progress);
}

/// Gives a lesson that a link has just opened what this tab had done in it.
pub fn restore(lesson: &mut Lesson, cx: &Context) {
    if let Some(progress) = cx.get(&PROGRESS)
        && progress.link == link::write(lesson)
    {
        lesson.restore(progress.effort);
    }
}

impl SettingValue for Progress {
    fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}
