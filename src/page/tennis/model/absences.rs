//! Stops the clock of a match that the umpire leaves for another.
//!
//! Nothing is written to that match unless it is played on here: it may have gone to another
//! tablet, whose copy must not come to differ from this one.

use crate::page::model::{Context, Env, Model, Setting};
use crate::tennis::umpire::{Match, MatchId};

/// The ids of the matches that were left, each with the time, as JSON. The latest comes first.
const LEFT: Setting<String> = Setting::new("tennis.left", String::new());
const MOST_REMEMBERED: usize = 20;

#[derive(Default)]
pub struct Absences {
    /// The match on court, if its clock runs.
    running: Option<MatchId>,
}

impl Absences {
    /// When `game` was left, if nothing has been recorded in it since.
    pub fn left_at(game: &Match, env: &Env) -> Option<u64> {
        let all = read(env);
        let (_, at) = all.iter().find(|(id, _)| *id == game.id())?;
        (game.state().clock.is_running() && game.earliest_next_time() <= *at).then_some(*at)
    }

    pub fn follow(&mut self, on_court: Option<&Match>, cx: &mut Context<impl Model>) {
        let Some(game) = on_court else {
            self.running = None;
            return;
        };
        if let Some(left) = self.running.filter(|&id| id != game.id()) {
            let mut all = read(&cx.env);
            all.retain(|(id, _)| *id != left);
            all.insert(0, (left, cx.env.wall_ms));
            all.truncate(MOST_REMEMBERED);
            cx.set(&LEFT, &serde_json::to_string(&all).unwrap_or_default());
        }
        let runs = game.state().clock.is_running() && Self::left_at(game, &cx.env).is_none();
        self.running = runs.then(|| game.id());
    }
}

fn read(env: &Env) -> Vec<(MatchId, u64)> {
    serde_json::from_str(&env.settings.get(&LEFT)).unwrap_or_default()
}
