//! The build writes this screen into `index.html`, so that it paints before the module arrives.

use wasm_bindgen::prelude::*;

use super::words;
use crate::page::lang::Lang;

/// Private to the build: the text of a label in the language of that tag.
#[wasm_bindgen(js_name = __homeLabel, skip_typescript)]
pub fn label(key: &str, tag: &str) -> Option<String> {
    Lang::from_tag(tag)?.label(words::LABELS, key)
}
