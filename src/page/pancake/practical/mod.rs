//! The pancake practical: pupils write the three functions in Python, have them tested, and watch
//! them flip the stack.
//!
//! `python/harness.py` runs a program and reports what it did, `marking` judges that, and
//! `feedback` words the verdict.

mod feedback;
mod labels;
mod marking;
mod model;
mod part;
mod protocol;
mod source;
mod words;

#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use view::PracticalView;
