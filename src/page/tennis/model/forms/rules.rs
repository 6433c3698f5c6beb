//! The rules besides the format, and the form that corrects both during a match.

use super::format::FormatChoice;
use crate::tennis::Format;
use crate::tennis::umpire::{
    BallChanges, Event, Ladder, Match, MatchError, Rules, RulesCorrection,
};

#[derive(Clone, Copy, Debug)]
pub enum RulesEdit {
    Balls(BallChanges),
    Ladder(Ladder),
    Coman(bool),
    Mixed(bool),
}

impl RulesEdit {
    pub fn applied_to(self, rules: Rules) -> Rules {
        match self {
            Self::Balls(balls) => Rules { balls, ..rules },
            Self::Ladder(ladder) => Rules { ladder, ..rules },
            Self::Coman(coman) => Rules { coman, ..rules },
            Self::Mixed(mixed) => Rules { mixed, ..rules },
        }
    }
}

pub struct RulesForm {
    recorded: RulesCorrection,
    pub format: FormatChoice,
    rules: Rules,
}

impl RulesForm {
    pub fn new(format: Format, rules: Rules) -> Self {
        Self {
            recorded: RulesCorrection { format, rules, from_now: false },
            format: FormatChoice::new(format),
            rules,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn edit(&mut self, edit: RulesEdit) {
        self.rules = edit.applied_to(self.rules);
    }

    /// The format holds from the first point where the points allow it, and else from now on.
    fn correction(&self, game: &Match) -> Option<RulesCorrection> {
        let whole =
            RulesCorrection { format: self.format.chosen(), rules: self.rules, from_now: false };
        let from_now = || game.preview(0, Event::Rules(whole.into())).is_err();
        (whole != self.recorded).then(|| RulesCorrection { from_now: from_now(), ..whole })
    }

    pub fn event(&self, game: &Match) -> Option<Event> {
        Some(Event::Rules(self.correction(game)?.into()))
    }

    /// Whether the points played were scored otherwise than the chosen format has it.
    pub fn leaves_points_as_scored(&self, game: &Match) -> bool {
        self.format.chosen() != self.recorded.format
            && self.correction(game).is_some_and(|correction| correction.from_now)
            && self.error(game).is_none()
    }

    pub fn error(&self, game: &Match) -> Option<MatchError> {
        game.preview(0, self.event(game)?).err()
    }
}
