//! The dialog that hands out a link, in the lesson and in the practical.

use super::link::Audience;
use crate::page::model::{Context, CopyOutcome, Model};

#[derive(Default)]
pub struct Sharing {
    audience: Audience,
    copy_outcome: Option<CopyOutcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SharingCommand {
    /// Shows the link for that audience.
    Share(Audience),
    /// Copies the whole address, of which the model only knows the end.
    Copy(String),
    Copied(CopyOutcome),
}

impl Sharing {
    /// `show` tells the screen's view to show the link.
    pub fn update<M: Model<Command: From<SharingCommand>>>(
        &mut self,
        command: SharingCommand,
        show: M::ViewEffect,
        cx: &mut Context<M>,
    ) {
        match command {
            SharingCommand::Share(audience) => {
                *self = Self { audience, copy_outcome: None };
                cx.tell_view(show);
            }
            SharingCommand::Copy(address) => {
                cx.copy(address, |outcome| SharingCommand::Copied(outcome).into());
            }
            SharingCommand::Copied(outcome) => self.copy_outcome = Some(outcome),
        }
    }

    pub fn audience(&self) -> Audience {
        self.audience
    }

    pub fn copy_outcome(&self) -> Option<&CopyOutcome> {
        self.copy_outcome.as_ref()
    }
}
