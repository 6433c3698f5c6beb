//! The wasm module: the library's exports, and nothing that runs on loading.
//!
//! The library could be a `cdylib` itself, but Cargo skips link-time optimisation for a crate that
//! is also an `rlib`, and the site would be a tenth heavier.

#![cfg_attr(target_arch = "wasm32", no_main)]

use flip_set_mine as _;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("Run scripts/serve for the page, or `cargo run --example` for the exercises.");
}
