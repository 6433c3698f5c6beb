//! The wasm exports: argument checks around the engines, and nothing else.
//!
//! Every parameter is a `JsValue`, because wasm-bindgen's own conversions hide mistakes: `u32`
//! wraps −1, `f64` accepts `null`, and `&str` traps on a number.

mod args;
mod mines;
mod pancake;
mod solver;
mod tennis;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsError, JsValue};

/// Gives plain arrays and objects, with `null` for `None`.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
