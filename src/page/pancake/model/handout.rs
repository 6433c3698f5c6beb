//! What the class takes away: a link with its QR code, and the printed worksheet.

use super::link::Audience;
use super::worksheet::Printout;
use super::{Command, Context, ViewEffect};
use crate::page::model::CopyOutcome;

#[derive(Default)]
pub struct Handout {
    printout: Printout,
    audience: Audience,
    copy_outcome: Option<CopyOutcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandoutCommand {
    /// Shows the link for that audience.
    Share(Audience),
    /// Copies the lesson's whole address, of which the model only knows the end.
    Copy(String),
    Copied(CopyOutcome),
    Print(Printout),
    /// The browser is about to print, maybe by its own Print command.
    PrintingStarts,
    PrintingEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandoutEffect {
    ShowLink,
    /// Writes the worksheet, which is too long to be kept up to date at every step.
    FillWorksheet,
    Print,
}

impl Handout {
    pub fn update(&mut self, command: HandoutCommand, cx: &mut Context) {
        match command {
            HandoutCommand::Share(audience) => {
                self.audience = audience;
                self.copy_outcome = None;
                cx.tell_view(ViewEffect::Handout(HandoutEffect::ShowLink));
            }
            HandoutCommand::Copy(address) => {
                cx.copy(address, |outcome| Command::Handout(HandoutCommand::Copied(outcome)));
            }
            HandoutCommand::Copied(outcome) => self.copy_outcome = Some(outcome),
            HandoutCommand::Print(printout) => {
                self.prepare(printout, cx);
                cx.tell_view(ViewEffect::Handout(HandoutEffect::Print));
            }
            HandoutCommand::PrintingStarts => self.prepare(self.printout, cx),
            // The browser's own Print command must never give the answers.
            HandoutCommand::PrintingEnded => self.prepare(Printout::Blank, cx),
        }
    }

    pub fn printout(&self) -> Printout {
        self.printout
    }

    pub fn audience(&self) -> Audience {
        self.audience
    }

    pub fn copy_outcome(&self) -> Option<&CopyOutcome> {
        self.copy_outcome.as_ref()
    }

    fn prepare(&mut self, printout: Printout, cx: &mut Context) {
        self.printout = printout;
        if cx.env.is_current {
            cx.tell_view(ViewEffect::Handout(HandoutEffect::FillWorksheet));
        }
    }
}
