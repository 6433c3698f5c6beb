//! How the user writes and reads dates.

use js_sys::{Date, JSON};

use crate::page::lang::Lang;

/// Whether the browser's locale writes 22 November as `11/22`.
pub fn writes_month_first() -> bool {
    // No language has this tag, so the browser takes its own locale.
    let written = write("default", "2000-11-22", r#"{"day": "numeric", "month": "numeric"}"#);
    written.find("11") < written.find("22")
}

/// "Thursday 14 January 2027", for `2027-01-14`.
pub fn spell_date(lang: Lang, iso: &str) -> String {
    write(lang.pick("en-GB", "fr-FR"), iso, r#"{"dateStyle": "full"}"#)
}

fn write(tag: &str, iso: &str, options: &str) -> String {
    // A date with a time and no zone is local, so it stays on its day.
    let noon = Date::new(&format!("{iso}T12:00").into());
    noon.to_locale_date_string(tag, &JSON::parse(options).unwrap_or_default()).into()
}
