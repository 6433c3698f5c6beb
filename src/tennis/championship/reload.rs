//! Finds the day's rows again in an order of play, so that a corrected sheet doubles none.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;

use super::order_of_play::{Column, OrderOfPlay};
use super::text::key;
use super::{Date, Day, Row, ScheduledMatch, Side, Stage, TimeOfDay};
use crate::tennis::umpire::MatchId;

/// What one match of a sheet would do to the day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Adds,
    Finds(Found),
    /// It may be that row, or a new match: the referee has to say.
    MayFind(Found),
    /// The match of that index in the sheet is the same in every cell.
    Repeats(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub id: MatchId,
    pub update: Update,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    None,
    To(Box<ScheduledMatch>),
    /// The sheet differs, but the match has begun and stays as it is.
    TooLate,
}

/// What a match is known by, whatever its spelling and the order of its sides.
struct Keys {
    slot: Slot,
    players: [Vec<String>; 2],
    start: Option<(TimeOfDay, String)>,
}

/// A match's place in the championship.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Slot {
    date: Option<Date>,
    category: String,
    teams: [String; 2],
    event: String,
}

/// The rows and the sheet's matches, as they get paired.
struct Pairing<'a> {
    /// A row leaves its place once it is paired.
    rows: Vec<Option<(&'a Row, Keys)>>,
    sheet: Vec<(&'a ScheduledMatch, Keys)>,
    absent: &'a [Column],
    effects: Vec<Option<Effect>>,
}

/// What a shared key is worth, for that row. Nothing means that it is no clue.
type Verdict = fn(&Row) -> Option<fn(Found) -> Effect>;

const SURE: Verdict = |_| Some(Effect::Finds);
const UNSURE: Verdict = |_| Some(Effect::MayFind);
/// Players who have already met may meet again, in a later round.
const SURE_IF_TO_PLAY: Verdict = |row| if is_to_play(row) { SURE(row) } else { UNSURE(row) };
const UNSURE_IF_TO_PLAY: Verdict = |row| UNSURE(row).filter(|_| is_to_play(row));

/// The effect of each match of `sheet`, in its order. The strongest clues are tried first.
pub fn effects(day: &Day, sheet: &OrderOfPlay) -> Vec<Effect> {
    let mut pairing = Pairing::new(day, sheet);
    let shared_slots = pairing.shared_slots();
    let own_slot = |Keys { slot, .. }: &Keys| {
        let is_own = slot.has_teams() && !slot.event.is_empty() && !shared_slots.contains(slot);
        is_own.then(|| slot.clone())
    };
    pairing.pair(SURE, |keys| [(keys.slot.clone(), keys.players.clone(), keys.start.clone())]);
    pairing.pair(SURE, |keys| [(keys.slot.clone(), keys.players.clone())]);
    // A slip that is out names its players, so a match follows them when only its event changes.
    pairing.pair(SURE_IF_TO_PLAY, |keys| keys.slot.tie().map(|tie| (tie, keys.players.clone())));
    pairing.pair(SURE, own_slot);
    pairing.pair(SURE_IF_TO_PLAY, |keys| [(keys.slot.date, keys.players.clone())]);
    pairing.pair(UNSURE_IF_TO_PLAY, |keys| [keys.players.clone()]);
    pairing
        .pair(UNSURE_IF_TO_PLAY, |keys| keys.players.clone().map(|side| (keys.slot.clone(), side)));
    pairing.pair(UNSURE_IF_TO_PLAY, Keys::entrants);
    pairing.pair(UNSURE_IF_TO_PLAY, |keys| keys.start.clone().map(|start| (keys.slot.date, start)));
    pairing.pair(UNSURE_IF_TO_PLAY, |Keys { slot, .. }| {
        (slot.has_teams() || !slot.event.is_empty()).then(|| slot.clone())
    });
    pairing.effects.into_iter().map(|effect| effect.unwrap_or(Effect::Adds)).collect()
}

impl<'a> Pairing<'a> {
    fn new(day: &'a Day, sheet: &'a OrderOfPlay) -> Self {
        let matches = || sheet.matches.iter().map(|(_, scheduled)| scheduled);
        // Dates tell matches apart only if the day and the sheet both give some.
        let are_dated = day.rows().any(|row| row.plan().date.is_some())
            && matches().any(|scheduled| scheduled.date.is_some());
        let usual_date = day.date();
        let keys =
            |plan: &ScheduledMatch| Keys::of(plan, plan.date.or(usual_date).filter(|_| are_dated));
        let mut firsts = HashMap::new();
        let repeats =
            matches().enumerate().map(|(index, scheduled)| match firsts.entry(scheduled) {
                Entry::Occupied(first) => Some(Effect::Repeats(*first.get())),
                Entry::Vacant(place) => {
                    place.insert(index);
                    None
                }
            });
        Self {
            effects: repeats.collect(),
            rows: day.rows().map(|row| Some((row, keys(row.plan())))).collect(),
            sheet: matches().map(|scheduled| (scheduled, keys(scheduled))).collect(),
            absent: &sheet.absent,
        }
    }

    /// The slots that several rows have, or several matches of the sheet.
    fn shared_slots(&self) -> HashSet<Slot> {
        let rows = self.rows.iter().flatten().map(|(_, keys)| (true, &keys.slot));
        let sheet = self.sheet.iter().map(|(_, keys)| (false, &keys.slot));
        let mut seen = HashSet::new();
        rows.chain(sheet).filter(|&slot| !seen.insert(slot)).map(|(_, slot)| slot.clone()).collect()
    }

    /// Gives each match that is left the first row left that shares one of its `clues`.
    fn pair<C: IntoIterator<Item: Eq + Hash>>(
        &mut self,
        verdict: Verdict,
        clues: impl Fn(&Keys) -> C,
    ) {
        let mut places: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (place, left) in self.rows.iter().enumerate() {
            if let Some((_, keys)) = left.as_ref().filter(|(row, _)| verdict(row).is_some()) {
                for clue in clues(keys) {
                    places.entry(clue).or_default().push_back(place);
                }
            }
        }
        let matches = self.sheet.iter().zip(&mut self.effects);
        for ((scheduled, keys), effect) in matches.filter(|(_, effect)| effect.is_none()) {
            let paired = clues(keys).into_iter().find_map(|clue| {
                let places = places.get_mut(&clue)?;
                std::iter::from_fn(|| places.pop_front()).find_map(|place| self.rows[place].take())
            });
            *effect = paired
                .and_then(|(row, _)| Some(verdict(row)?(Found::new(row, scheduled, self.absent))));
        }
    }
}

impl Found {
    fn new(row: &Row, scheduled: &ScheduledMatch, absent: &[Column]) -> Self {
        let updated = updated(row.plan(), scheduled.clone(), absent);
        let update = match is_to_play(row) {
            _ if updated == *row.plan() => Update::None,
            true => Update::To(updated.into()),
            false => Update::TooLate,
        };
        Self { id: row.id(), update }
    }
}

impl Keys {
    fn of(plan: &ScheduledMatch, date: Option<Date>) -> Self {
        let mut teams = plan.sides.each_ref().map(|side| key(&side.team));
        teams.sort();
        let mut players = plan.sides.each_ref().map(Side::player_keys);
        players.sort();
        Self {
            slot: Slot { date, category: key(&plan.category), teams, event: key(&plan.event) },
            players,
            start: plan.time.zip(Some(key(&plan.court)).filter(|court| !court.is_empty())),
        }
    }

    /// Each player in the tie, with the size of their side, since one may play singles and doubles.
    fn entrants(&self) -> Vec<(Slot, usize, String)> {
        let Some(tie) = self.slot.tie() else { return Vec::new() };
        let names = self.players.iter().flat_map(|side| side.iter().map(|name| (side.len(), name)));
        names.map(|(size, name)| (tie.clone(), size, name.clone())).collect()
    }
}

impl Slot {
    /// What the slots of one tie share.
    fn tie(&self) -> Option<Self> {
        self.has_teams().then(|| Self { event: String::new(), ..self.clone() })
    }

    fn has_teams(&self) -> bool {
        self.teams.iter().all(|team| !team.is_empty())
    }
}

fn is_to_play(row: &Row) -> bool {
    row.stage() == Stage::ToPlay
}

/// An empty cell leaves the date, the time, the court and the umpire that the desk has given. A
/// column that is `absent` leaves whatever the desk has.
///
/// The sides keep their order. A slip may be out already, and its points go to player 1 or to
/// player 2, whoever the desk has since written there.
fn updated(old: &ScheduledMatch, mut new: ScheduledMatch, absent: &[Column]) -> ScheduledMatch {
    let likeness = |one: usize, other: usize| {
        let (old, new) = (&old.sides[one], &new.sides[other]);
        let same_players = old.player_keys().iter().any(|name| new.player_keys().contains(name));
        2 * u32::from(same_players) + u32::from(key(&old.team) == key(&new.team))
    };
    let is_swapped = likeness(0, 1) + likeness(1, 0) > likeness(0, 0) + likeness(1, 1);
    if is_swapped {
        new.sides.reverse();
    }
    for &column in absent {
        match column {
            Column::Category => new.category.clone_from(&old.category),
            Column::Event => new.event.clone_from(&old.event),
            Column::Format => new.format = old.format,
            Column::Value => new.value = old.value,
            Column::Team(side) => {
                let side = if is_swapped { side.other() } else { side };
                new.sides[side].team.clone_from(&old.sides[side].team);
            }
            _ => {}
        }
    }
    new.date = new.date.or(old.date);
    new.time = new.time.or(old.time);
    for (text, kept) in [(&mut new.court, &old.court), (&mut new.umpire, &old.umpire)] {
        if text.is_empty() {
            text.clone_from(kept);
        }
    }
    new
}
