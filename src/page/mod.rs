//! The web page. The models, the words and the routes need no browser, and are also compiled
//! for native tests.

#[macro_use]
mod lang;

mod figures;
mod geometry;
mod home;
mod mines;
mod model;
mod pancake;
mod route;
mod spreadsheet;
mod tennis;
mod words;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod host;
#[cfg(target_arch = "wasm32")]
mod router;
#[cfg(target_arch = "wasm32")]
mod shell;
