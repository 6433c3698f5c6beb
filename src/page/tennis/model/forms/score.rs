//! The form that sets the score by hand.

use crate::tennis::umpire::{Event, ScoreCorrection, Seat, State};
use crate::tennis::{Player, Standing, TypedScoreError};

pub struct ScoreForm {
    sets: Vec<[String; 2]>,
    points: [String; 2],
    server: Seat,
    on_left: Player,
    error: Option<TypedScoreError>,
}

#[derive(Clone, Debug)]
pub enum ScoreEdit {
    /// The games of the set of that index.
    Games(usize, [String; 2]),
    Points([String; 2]),
    Server(Seat),
    OnLeft(Player),
}

impl ScoreForm {
    pub fn new(state: &State) -> Self {
        let format = state.score.format();
        // A final set that is only a tie-break has no games: its score goes under "points".
        let sets = format.best_of as usize - usize::from(format.final_set.is_only_tie_break());
        let games = |index: usize| {
            let set = state.score.sets().get(index).copied().unwrap_or_default();
            set.games.map(|count| blank_if_zero(count.to_string()))
        };
        Self {
            sets: (0..sets).map(games).collect(),
            points: state.score.points_text().map(blank_if_zero),
            server: state.server(),
            on_left: state.on_left,
            error: None,
        }
    }

    pub fn sets(&self) -> &[[String; 2]] {
        &self.sets
    }

    pub fn points(&self) -> &[String; 2] {
        &self.points
    }

    pub fn server(&self) -> Seat {
        self.server
    }

    pub fn on_left(&self) -> Player {
        self.on_left
    }

    pub fn error(&self) -> Option<&TypedScoreError> {
        self.error.as_ref()
    }

    pub fn edit(&mut self, edit: ScoreEdit) {
        match edit {
            ScoreEdit::Games(index, games) => {
                if let Some(set) = self.sets.get_mut(index) {
                    *set = games;
                }
                self.error = None;
            }
            ScoreEdit::Points(points) => {
                self.points = points;
                self.error = None;
            }
            ScoreEdit::Server(seat) => self.server = seat,
            ScoreEdit::OnLeft(side) => self.on_left = side,
        }
    }

    pub fn submit(&mut self, state: &State) -> Option<Event> {
        let standing = Standing::read(&state.score, &self.sets, &self.points);
        self.error = standing.as_ref().err().cloned();
        let correction = ScoreCorrection {
            standing: standing.ok()?,
            server: self.server,
            on_left: self.on_left,
        };
        Some(Event::CorrectScore(correction.into()))
    }
}

/// An empty field stands for 0, and needs no erasing.
fn blank_if_zero(text: String) -> String {
    if text == "0" { String::new() } else { text }
}
