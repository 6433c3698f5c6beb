//! The form for a violation, a break or a suspension.

use super::note::Note;
use crate::tennis::umpire::{
    Happening, Incident, Ladder, Offence, Penalty, Seat, State, SuspensionReason, TimePenalty,
    TimeViolation, Violation,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncidentKind {
    Code,
    Time,
    Medical,
    Toilet,
    Suspension,
}

pub struct IncidentForm {
    kind: IncidentKind,
    ladder: Ladder,
    /// Nobody is chosen beforehand: a slip would penalise the wrong player.
    player: Option<Seat>,
    offence: Offence,
    /// The umpire's own choices, in the place of each ladder's next step.
    penalty: Option<Penalty>,
    time_penalty: Option<TimePenalty>,
    reason: Option<SuspensionReason>,
    note: Note,
}

#[derive(Clone, Debug)]
pub enum IncidentEdit {
    Player(Seat),
    Offence(Offence),
    Penalty(Penalty),
    TimePenalty(TimePenalty),
    Reason(SuspensionReason),
    Note(String),
}

impl IncidentForm {
    pub fn new(kind: IncidentKind, ladder: Ladder) -> Self {
        Self {
            kind,
            ladder,
            player: None,
            offence: Offence::Unstated,
            penalty: None,
            time_penalty: None,
            reason: None,
            note: Note::default(),
        }
    }

    pub fn kind(&self) -> IncidentKind {
        self.kind
    }

    pub fn ladder(&self) -> Ladder {
        self.ladder
    }

    pub fn player(&self) -> Option<Seat> {
        self.player
    }

    pub fn offence(&self) -> Offence {
        self.offence
    }

    pub fn reason(&self) -> Option<SuspensionReason> {
        self.reason
    }

    pub fn note(&self) -> &Note {
        &self.note
    }

    pub fn penalty(&self, state: &State) -> Penalty {
        let next = self.player.map(|player| state.conduct.next_penalty(self.ladder, player.side));
        self.penalty.or(next).unwrap_or(Penalty::Warning)
    }

    /// A warning, and the one penalty that the ladder has for this player.
    pub fn time_penalties(&self, state: &State) -> [TimePenalty; 2] {
        let serves = self.player.is_some_and(|player| player.side == state.score.server());
        [TimePenalty::Warning, self.ladder.time_penalty(serves)]
    }

    pub fn time_penalty(&self, state: &State) -> TimePenalty {
        let [warning, penalty] = self.time_penalties(state);
        let is_warned =
            self.player.is_some_and(|player| state.conduct.was_warned_for_time(player.side));
        let goes_past_warning = self.time_penalty.map_or(is_warned, |chosen| chosen != warning);
        if goes_past_warning { penalty } else { warning }
    }

    pub fn edit(&mut self, edit: IncidentEdit) {
        match edit {
            IncidentEdit::Player(player) => self.player = Some(player),
            IncidentEdit::Offence(offence) => self.offence = offence,
            IncidentEdit::Penalty(penalty) => self.penalty = Some(penalty),
            IncidentEdit::TimePenalty(penalty) => self.time_penalty = Some(penalty),
            IncidentEdit::Reason(reason) => self.reason = Some(reason),
            IncidentEdit::Note(text) => self.note = Note::new(text),
        }
    }

    pub fn incident(&self, state: &State) -> Option<Incident> {
        let side = self.player.map(|player| player.side);
        let what = match self.kind {
            IncidentKind::Code => Happening::Code(Violation {
                offender: side?,
                offence: self.offence,
                penalty: self.penalty(state),
            }),
            IncidentKind::Time => Happening::Time(TimeViolation {
                offender: side?,
                penalty: self.time_penalty(state),
            }),
            IncidentKind::Medical => side.and(Some(Happening::Medical))?,
            IncidentKind::Toilet => side.and(Some(Happening::Toilet))?,
            IncidentKind::Suspension => Happening::Suspension(self.reason?),
        };
        Some(Incident { what, player: self.player, note: self.note.text().ok()? })
    }
}
