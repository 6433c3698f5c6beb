//! Shows live scores: the dialog of the desk and of a court, and what a board says of its link.

mod audience;
mod dialog;
mod form;
mod indicator;

pub use audience::AudienceParts;
pub use dialog::LiveDialog;
