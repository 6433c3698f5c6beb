//! The web page. What needs no browser (words, routes, geometry) is also compiled for native tests.

#![allow(dead_code, unused_imports)]

#[macro_use]
mod lang;

mod figures;
mod geometry;
mod home;
mod mines;
mod model;
mod pancake;
mod route;
mod tennis;
mod words;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod host;
#[cfg(target_arch = "wasm32")]
mod router;
#[cfg(target_arch = "wasm32")]
mod screen;
#[cfg(target_arch = "wasm32")]
mod shell;
