//! The wasm exports: argument checks around the engines, and nothing else.
//!
//! Every parameter is a `JsValue`, because wasm-bindgen's own conversions hide mistakes: `u32`
//! wraps −1, `f64` accepts `null`, and `&str` traps on a number.

mod args;
mod mines;
mod pancake;
mod solver;
mod tennis;
mod values;
