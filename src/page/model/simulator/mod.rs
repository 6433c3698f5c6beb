//! A browser for native tests: tabs that run a model, on a disk that they share.

mod disk;
mod tab;

pub use disk::Disk;
pub use tab::Tab;
