//! A disputed point, and what each way of correcting it would do to the score.

use crate::tennis::Score;
use crate::tennis::umpire::{Amendment, Event, Match, MatchError, PointRecord};

#[derive(Default)]
pub struct PointsForm {
    chosen: Option<Chosen>,
}

pub struct Chosen {
    pub point: PointRecord,
    pub given_away: Outcome,
    pub removed: Outcome,
}

pub struct Outcome {
    pub event: Event,
    pub score: Result<Score, MatchError>,
}

impl PointsForm {
    pub fn chosen(&self) -> Option<&Chosen> {
        self.chosen.as_ref()
    }

    pub fn choose(&mut self, position: usize, game: &Match) {
        let outcome = |winner| {
            let event = Event::Amend(Amendment { position, winner });
            Outcome { score: game.preview(0, event.clone()).map(|state| state.score), event }
        };
        let point = game.state().games.points().find(|point| point.position == position);
        self.chosen = point.map(|&point| Chosen {
            point,
            given_away: outcome(Some(point.winner.other())),
            removed: outcome(None),
        });
    }
}
