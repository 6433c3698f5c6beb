//! The printed worksheet that the class takes away.

use super::worksheet::Printout;
use super::{Context, ViewEffect};

#[derive(Default)]
pub struct Handout {
    printout: Printout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandoutCommand {
    Print(Printout),
    /// The browser is about to print, maybe by its own Print command.
    PrintingStarts,
    PrintingEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandoutEffect {
    /// Writes the worksheet, which is too long to be kept up to date at every step.
    FillWorksheet,
    Print,
}

impl Handout {
    pub fn update(&mut self, command: HandoutCommand, cx: &mut Context) {
        match command {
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

    fn prepare(&mut self, printout: Printout, cx: &mut Context) {
        self.printout = printout;
        if cx.env.is_current {
            cx.tell_view(ViewEffect::Handout(HandoutEffect::FillWorksheet));
        }
    }
}
