//! The desk's edits to a match. The desk cannot know what an offline umpire has recorded, so they
//! stand beside the log, and never make two copies diverge.

use serde::{Deserialize, Serialize};

use super::{Entry, Event, Names, Setup, clock, record};
use crate::tennis::championship::{Date, TimeOfDay};

/// Everything that the desk says of a match. A later revision replaces it whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    /// When it was made, in milliseconds since 1970.
    #[serde(deserialize_with = "clock::read_time")]
    pub at: u64,
    /// How many entries the desk's copy of the log had then.
    pub seen: usize,
    pub names: Names,
    pub date: Option<Date>,
    pub time: Option<TimeOfDay>,
    pub category: String,
}

impl Revision {
    /// Two desks can edit in the same millisecond, and every device must then choose alike.
    pub fn is_later_than(&self, other: Option<&Self>) -> bool {
        other.is_none_or(|other| {
            (self.at, record::to_json(self)) > (other.at, record::to_json(other))
        })
    }

    pub(super) fn fits(&self) -> bool {
        self.names.fit() && self.category.chars().count() <= Names::MAX_LENGTH
    }

    /// The names that count, given the entries that stand with their places in the log.
    ///
    /// Whoever wrote last, the desk or the umpire, has the last word. But the desk undoes no
    /// correction by accident: one that it has not seen stays, in each name that it left alone.
    pub(super) fn names_after<'a>(
        &self,
        setup: &Setup,
        standing: impl DoubleEndedIterator<Item = (usize, &'a Entry)>,
    ) -> Names {
        let mut unseen = standing.rev().take_while(|&(index, _)| index >= self.seen);
        let correction = unseen.find_map(|(_, Entry(at, event))| match event {
            Event::Rename(names) => Some((*at, Names::clone(names))),
            _ => None,
        });
        let Some((at, mut names)) = correction else { return self.names.clone() };
        if at < self.at {
            let edits = self.names.all().zip(setup.names.all());
            for (name, (edited, original)) in names.all_mut().zip(edits) {
                if edited != original {
                    name.clone_from(edited);
                }
            }
        }
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::umpire::log::tests::umpired;
    use crate::tennis::umpire::{Match, MatchError, Relation};

    fn move_to_court(game: &mut Match, now: u64, court: &str) {
        let mut revision = game.next_revision(now);
        revision.names.court = court.into();
        game.revise(revision).unwrap();
    }

    fn rename_ann(game: &mut Match, now: u64, name: &str) {
        let mut names = game.state().names.clone();
        names.players[0][0] = name.into();
        game.play(now, Event::Rename(names.into())).unwrap();
    }

    fn shown(game: &Match) -> [&str; 2] {
        let names = &game.state().names;
        [&names.players[0][0], &names.court]
    }

    #[test]
    fn the_later_revision_wins_in_any_order_and_no_copy_diverges() {
        let played = umpired("SET1-S:6", false, "112");
        let mut desk = umpired("SET1-S:6", false, "");
        move_to_court(&mut desk, 50, "2");
        let first = desk.revision().unwrap().clone();
        // The desk's clock has been set back.
        move_to_court(&mut desk, 10, "3");
        let second = desk.revision().unwrap().clone();

        for order in [[&first, &second], [&second, &first]] {
            let mut tablet = played.clone();
            for revision in order {
                tablet.revise(revision.clone()).unwrap();
            }
            assert_eq!(shown(&tablet), ["Ann", "3"]);
            assert_eq!(tablet.relation_to(&desk), Some(Relation::Extends));
            assert_eq!(tablet.relation_to(&played), Some(Relation::Same));
            tablet.play(60, Event::Undo).unwrap();
            assert_eq!(shown(&tablet), ["Ann", "3"]);
        }
    }

    #[test]
    fn the_desk_undoes_only_a_correction_that_it_has_seen() {
        let mut desk = umpired("SET1-S:6", false, "");
        let mut tablet = desk.clone();
        rename_ann(&mut tablet, 10, "Anne");
        move_to_court(&mut desk, 20, "2");
        tablet.revise(desk.revision().unwrap().clone()).unwrap();
        assert_eq!(shown(&tablet), ["Anne", "2"]);

        let mut revision = tablet.next_revision(30);
        revision.names.players[0][0] = "Ann".into();
        tablet.revise(revision).unwrap();
        assert_eq!(shown(&tablet), ["Ann", "2"]);

        rename_ann(&mut tablet, 40, "Anna");
        assert_eq!(shown(&tablet), ["Anna", "2"]);
        tablet.play(50, Event::Undo).unwrap();
        assert_eq!(shown(&tablet), ["Ann", "2"]);
    }

    #[test]
    fn a_revision_is_stored_and_exported_under_version_2() {
        let mut game = umpired("SET1-S:6", false, "12");
        let (id, old) = (game.id(), game.clone());
        move_to_court(&mut game, 20, "2");
        assert_eq!(game.id(), id);

        let mut lines = record::lines(&game);
        assert!(lines[0].contains(r#""version":2"#));
        let before = game.clone();
        move_to_court(&mut game, 30, "3");
        game.play(40, Event::Ace).unwrap();
        lines.extend(record::further_lines(&before, &game));
        assert_eq!(record::read_lines(&lines).as_ref(), Ok(&game));
        for text in [lines.join("\n"), record::export(&[&game]).concat()] {
            assert_eq!(record::Import::new(text).unwrap().next().as_ref(), Some(&game));
        }

        let too_long = Revision { category: "x".repeat(61), ..old.next_revision(0) };
        assert_eq!(game.revise(too_long), Err(MatchError::NameTooLong));
    }
}
