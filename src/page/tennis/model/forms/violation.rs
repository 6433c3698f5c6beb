//! The form for a code violation.

use crate::tennis::Player;
use crate::tennis::umpire::{Ladder, Offence, Penalty, State, Violation};

pub struct ViolationForm {
    /// Nobody is chosen beforehand: a slip would penalise the wrong player.
    offender: Option<Player>,
    offence: Offence,
    ladder: Ladder,
    /// The umpire's own choice, in the place of the ladder's next step.
    chosen: Option<Penalty>,
    worst: [Option<Penalty>; 2],
}

#[derive(Clone, Copy, Debug)]
pub enum ViolationEdit {
    Offender(Player),
    Offence(Offence),
    Ladder(Ladder),
    /// A step of the ladder, from 0.
    Rung(usize),
}

impl ViolationForm {
    pub fn new(state: &State, ladder: Ladder) -> Self {
        Self {
            offender: None,
            offence: Offence::Unstated,
            ladder,
            chosen: None,
            worst: state.worst_penalty,
        }
    }

    pub fn offender(&self) -> Option<Player> {
        self.offender
    }

    pub fn offence(&self) -> Offence {
        self.offence
    }

    pub fn ladder(&self) -> Ladder {
        self.ladder
    }

    pub fn penalty(&self) -> Penalty {
        let next = self.ladder.next(self.offender.and_then(|side| self.worst[side]));
        self.chosen.filter(|penalty| self.ladder.rungs().contains(penalty)).unwrap_or(next)
    }

    pub fn edit(&mut self, edit: ViolationEdit) {
        match edit {
            ViolationEdit::Offender(side) => self.offender = Some(side),
            ViolationEdit::Offence(offence) => self.offence = offence,
            ViolationEdit::Ladder(ladder) => self.ladder = ladder,
            ViolationEdit::Rung(rung) => self.chosen = self.ladder.rungs().get(rung).copied(),
        }
    }

    pub fn violation(&self) -> Option<Violation> {
        Some(Violation { offender: self.offender?, offence: self.offence, penalty: self.penalty() })
    }
}
