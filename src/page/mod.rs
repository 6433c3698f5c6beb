//! The web page. What needs no browser (words, routes, geometry) is also compiled for native tests.

#[macro_use]
mod lang;

mod encoding;
mod figures;
mod geometry;
mod home;
mod mines;
mod pancake;
mod route;
mod tennis;
mod words;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod router;
#[cfg(target_arch = "wasm32")]
mod screen;
#[cfg(target_arch = "wasm32")]
mod shell;
