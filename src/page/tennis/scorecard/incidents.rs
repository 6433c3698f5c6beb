//! The scorecard's table of what happened besides play.

use std::collections::HashMap;

use super::Scorecard;
use crate::page::tennis::{describe, words};
use crate::tennis::umpire::{
    Event, Happening, Incident, Offence, Pause, RulesCorrection, Seat, Since, State,
    SuspensionReason,
};
use crate::tennis::{Format, Standing};

#[derive(Debug, PartialEq, Eq)]
pub struct IncidentLine {
    pub time: String,
    /// The score before it.
    pub score: String,
    /// Whether a later correction has changed that score.
    pub is_recounted: bool,
    pub who: String,
    pub what: String,
    pub note: String,
}

/// Follows a match from entry to entry. The states that it is given read as corrected since, so it
/// keeps what they no longer tell.
pub struct IncidentTable<'a> {
    card: &'a Scorecard<'a>,
    position: usize,
    /// By the position of each amended point: the score at which it was played, and how many times
    /// it is amended.
    amended: HashMap<usize, (String, usize)>,
    /// How many amendments are still to come for the points so far.
    awaited: usize,
    /// The format that the umpire had at this entry.
    format: Format,
}

impl<'a> IncidentTable<'a> {
    /// In the order in which they happened. What is settled before the first ball is no correction.
    pub fn lines(card: &'a Scorecard<'a>) -> Vec<IncidentLine> {
        let mut amended = HashMap::<_, (String, usize)>::new();
        for entry in card.game.standing_entries() {
            if let Event::Amend(amendment) = entry.1 {
                amended.entry(amendment.position).or_default().1 += 1;
            }
        }
        let format = card.game.setup().format;
        let mut table = Self { card, position: 0, amended, awaited: 0, format };
        let mut lines = Vec::new();
        card.game.retrace(|at, event, before| lines.extend(table.follow(at, event, before)));
        lines
    }

    fn follow(&mut self, at: u64, event: &Event, before: &State) -> Option<IncidentLine> {
        self.awaited -= usize::from(matches!(event, Event::Amend(_)));
        let line = self.line(at, event, before);
        if let Some((score, amendments)) = self.amended.get_mut(&self.position) {
            *score = self.card.score(&before.score);
            self.awaited += *amendments;
        }
        if let Event::Rules(correction) = event {
            self.format = correction.format;
        }
        self.position += 1;
        line
    }

    fn line(&self, at: u64, event: &Event, before: &State) -> Option<IncidentLine> {
        let (card, incident) = (self.card, event.incident());
        let (what, who) = match &incident {
            Some(incident) => {
                (self.happening(incident), describe::concerned(card.lang, card.state(), incident))
            }
            None => (self.other_event(event, before)?, None),
        };
        let is_recounted = self.awaited > 0;
        Some(IncidentLine {
            time: card.time(at),
            score: card.score(&before.score) + if is_recounted { " *" } else { "" },
            is_recounted,
            who: who.unwrap_or_default(),
            what: describe::capitalised(&what),
            note: incident.map(|incident| incident.note).unwrap_or_default(),
        })
    }

    fn happening(&self, incident: &Incident) -> String {
        let lang = self.card.lang;
        let details = match incident.what {
            Happening::Code(violation) => {
                let is_stated = violation.offence != Offence::Unstated;
                let offence =
                    is_stated.then(|| describe::offence(lang, violation.offence).to_lowercase());
                offence.into_iter().chain([describe::penalty(lang, violation.penalty)]).collect()
            }
            Happening::Time(violation) => vec![describe::time_penalty(lang, violation.penalty)],
            Happening::Suspension(SuspensionReason::Rain) => vec![words::rain(lang)],
            Happening::Suspension(SuspensionReason::Darkness) => vec![words::darkness(lang)],
            _ => Vec::new(),
        };
        [vec![describe::happening(lang, incident.what)], details].concat().join(", ")
    }

    fn other_event(&self, event: &Event, before: &State) -> Option<String> {
        let (lang, state) = (self.card.lang, self.card.state());
        let name = || describe::event(lang, state, event);
        let detailed = |details: String| Some(format!("{} · {details}", name()));
        let set_to = |standing: &Standing| {
            let score = standing.reached_from(&before.score).ok()?;
            Some(format!("{} → {}", name(), self.card.score(&score)))
        };
        match event {
            Event::Resume if before.suspended => Some(name()),
            _ if before.suspended && event.is_play() => Some(words::resumption(lang)),
            Event::SetScore(standing, _) => set_to(standing),
            Event::CorrectScore(correction) => set_to(&correction.standing),
            _ if before.started.is_none() => None,
            Event::Server(server) => detailed(self.new_server(before, *server, Since::Now)),
            Event::CorrectServer(correction) => {
                detailed(self.new_server(before, correction.server, correction.since))
            }
            Event::Rules(correction) => detailed(self.new_rules(before, correction)),
            Event::Amend(amendment) => {
                let (score, _) = self.amended.get(&amendment.position)?;
                Some(match amendment.winner {
                    Some(side) => {
                        words::point_given(lang, score, describe::team(lang, state, side))
                    }
                    None => words::point_removed(lang, score),
                })
            }
            Event::Pause(Pause::WarmUp) | Event::SwapEnds | Event::Rename(_) | Event::Times(_) => {
                Some(name())
            }
            _ => None,
        }
    }

    fn new_server(&self, before: &State, server: Seat, since: Since) -> String {
        let lang = self.card.lang;
        let [old, new] =
            [before.server(), server].map(|seat| describe::person(lang, self.card.state(), seat));
        match since {
            Since::Start => format!("{old} → {new}, {}", words::since_start(lang)),
            Since::Game => format!("{old} → {new}, {}", words::since_game(lang)),
            Since::Now => format!("{old} → {new}"),
        }
    }

    fn new_rules(&self, before: &State, correction: &RulesCorrection) -> String {
        let lang = self.card.lang;
        let format = (self.format != correction.format).then(|| {
            let [old, new] = [self.format, correction.format].map(|it| describe::format(lang, it));
            let since = if correction.from_now { words::from_now } else { words::since_start };
            format!("{old} → {new} ({})", since(lang))
        });
        let rules = (before.rules != Some(correction.rules)).then(|| {
            let both = before.rules.into_iter().chain([correction.rules]);
            let both = both.map(|rules| describe::rules(lang, rules, before.doubles));
            both.collect::<Vec<_>>().join(" → ")
        });
        format.into_iter().chain(rules).collect::<Vec<_>>().join(" · ")
    }
}
