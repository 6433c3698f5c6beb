//! One match of the day: what is planned for it, and what has come back.

use std::cell::OnceCell;

use super::{DaySettings, ScheduledMatch, Side, Version, Versions};
use crate::tennis::umpire::{Ending, Match, MatchError, MatchId, Names, Revision, Setup, Summary};
use crate::tennis::{Format, Player, Score};

#[derive(Clone, Debug)]
pub struct Row {
    plan: ScheduledMatch,
    /// The match before its first entry, with the desk's latest revision.
    blank: Match,
    versions: Versions,
    /// When the desk sent the players on court.
    called: Option<u64>,
    /// It is worked out on first use, so that reading a stored day copies no log for each change.
    game: OnceCell<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    OnCourt,
    ToPlay,
    Finished,
}

impl Stage {
    /// In the order in which the desk lists them.
    pub const ALL: [Self; 3] = [Self::OnCourt, Self::ToPlay, Self::Finished];
}

/// What can be read.
impl Row {
    pub fn id(&self) -> MatchId {
        self.blank.id()
    }

    /// What the desk has said of the match. Ties go by this, and not by what an umpire has typed.
    pub fn plan(&self) -> &ScheduledMatch {
        &self.plan
    }

    /// The match to hand over: the log that counts, or none yet, with the desk's edits.
    pub fn game(&self) -> &Match {
        let Some(log) = self.counted().and_then(Version::log) else { return &self.blank };
        self.game.get_or_init(|| {
            let mut game = log.clone();
            game.revise_like(&self.blank);
            game
        })
    }

    /// The desk's names, or the umpire's where those came later.
    pub fn names(&self) -> &Names {
        &self.game().state().names
    }

    /// The plan, with the [names](Self::names) that count.
    pub fn current_plan(&self) -> ScheduledMatch {
        let ScheduledMatch { date, time, format, value, .. } = self.plan;
        let named = ScheduledMatch::between(self.names(), self.game().state().doubles);
        ScheduledMatch { date, time, format, value, category: self.plan.category.clone(), ..named }
    }

    /// Whether `copy` names someone who is not among the players that count.
    pub fn has_other_players_than(&self, copy: &Match) -> bool {
        let keys = |game: &Match| -> Vec<_> {
            let plan = ScheduledMatch::between(&game.state().names, game.state().doubles);
            plan.sides.iter().flat_map(Side::player_keys).collect()
        };
        let here = keys(self.game());
        keys(copy).iter().any(|name| !name.is_empty() && !here.contains(name))
    }

    pub fn format(&self) -> Format {
        self.score().map_or(self.planned_format(), Score::format)
    }

    /// The format that the desk gave it, which its umpire may have corrected.
    pub fn planned_format(&self) -> Format {
        self.blank.state().score.format()
    }

    pub fn versions(&self) -> &Versions {
        &self.versions
    }

    pub fn stage(&self) -> Stage {
        match self.counted() {
            Some(version) if version.is_over() => Stage::Finished,
            None if self.called.is_none() => Stage::ToPlay,
            _ => Stage::OnCourt,
        }
    }

    pub fn called(&self) -> Option<u64> {
        self.called
    }

    /// There is none until a log or a result has reached the desk.
    pub fn score(&self) -> Option<&Score> {
        self.counted().map(Version::score)
    }

    /// When the umpire recorded the [score](Self::score), by the umpire's clock.
    pub fn scored_at(&self) -> Option<u64> {
        self.counted()?.log().map(Match::last_time)
    }

    pub fn winner(&self) -> Option<Player> {
        self.counted()?.winner()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.counted()?.ending()
    }

    /// What it brings to each side's team.
    pub fn points(&self) -> [u32; 2] {
        Player::BOTH.map(|side| if self.winner() == Some(side) { self.plan.value } else { 0 })
    }

    pub fn summary(&self) -> Summary {
        self.counted().map_or_else(|| Summary::of(&self.blank), |version| self.summary_of(version))
    }

    /// The match according to `version`. A result from paper has no times.
    pub fn summary_of(&self, version: Version) -> Summary {
        Summary {
            names: self.names().clone(),
            format: version.score().format().to_string(),
            score: version.score().text(version.winner().unwrap_or(Player::One)),
            winner: version.winner(),
            ending: version.ending(),
            ..Summary::of(version.log().unwrap_or(&self.blank))
        }
    }

    fn counted(&self) -> Option<Version<'_>> {
        self.versions.counted()
    }
}

impl Row {
    pub(super) fn new(setup: Setup, plan: ScheduledMatch, at: u64) -> Result<Self, MatchError> {
        let mut row = Self {
            plan: plan.clone(),
            blank: Match::new(setup)?,
            versions: Versions::default(),
            called: None,
            game: OnceCell::new(),
        };
        row.replan(plan, at)?;
        Ok(row)
    }

    pub(super) fn replan(&mut self, plan: ScheduledMatch, at: u64) -> Result<(), MatchError> {
        let revision = Revision {
            names: plan.names(),
            date: plan.date,
            time: plan.time,
            category: plan.category.clone(),
            ..self.game().next_revision(at)
        };
        self.blank.revise(revision)?;
        self.game.take();
        self.plan = plan;
        Ok(())
    }

    /// Gives a match that is still to play the rules that its plan and the day call for. A slip
    /// that is already out keeps the old ones, and its result is taken all the same.
    pub(super) fn follow_rules(&mut self, settings: &DaySettings) -> Result<(), MatchError> {
        let setup = Setup {
            format: settings.format_of(&self.plan),
            doubles: self.plan.is_doubles(),
            rules: Some(settings.rules_of(&self.plan)),
            ..self.blank.setup().clone()
        };
        if self.counted().is_none() && setup != *self.blank.setup() {
            let mut blank = Match::new(setup)?;
            blank.revise_like(&self.blank);
            self.blank = blank;
        }
        Ok(())
    }

    pub(super) fn call(&mut self, at: Option<u64>) {
        self.called = at;
    }

    pub(super) fn versions_mut(&mut self) -> &mut Versions {
        self.game.take();
        &mut self.versions
    }
}
