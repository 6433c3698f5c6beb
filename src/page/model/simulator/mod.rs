//! A browser for native tests: tabs that run a model, on a disk that they share.

mod broker;
mod disk;
mod tab;

pub use broker::{Broker, BrokerAccount};
pub use disk::Disk;
pub use tab::Tab;
