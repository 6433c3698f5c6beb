//! One match can have many copies: in two tabs, in a file, on another device. This is the one rule
//! that says which of them to keep.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use uuid::Uuid;

use serde::{Deserialize, Serialize};

use super::{Entry, Match, Setup, record};

/// What all the copies of a match share, on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MatchId(Uuid);

/// How one log stands to another of the same match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// It holds all of the other, and more.
    Extends,
    /// The other holds all of it, and more.
    IsExtended,
    /// Each holds something that the other lacks.
    Diverges,
}

/// What to do with a copy that arrives. `K` names a copy that is already kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival<K> {
    /// Keep it: it is the first copy of its match.
    New,
    /// Skip it: a kept copy holds all that it does.
    Known,
    /// Add its further entries to that copy. If that one is of version 1 and this one is not, it
    /// takes only [`Match::version_1_entries`], and this copy needs a log of its own.
    Extends(K),
    /// Keep it beside the other copies, for a person to say which counts.
    Diverges,
}

impl MatchId {
    /// Changing this would change the id of every match of version 1.
    const NAMESPACE: Uuid = Uuid::from_u128(0x7c1f_52d6_0b9e_4a47_9d35_e8a4_61c3_f20b);

    pub fn from_random(bytes: [u8; 16]) -> Self {
        Self(uuid::Builder::from_random_bytes(bytes).into_uuid())
    }

    pub(super) fn is_derived(self) -> bool {
        self.0.get_version() == Some(uuid::Version::Sha1)
    }

    /// A match of version 1 stores no id. Its set-up, which never changes and holds the
    /// millisecond of its creation, stands for one.
    pub(super) fn derived_from(setup: &Setup) -> Self {
        Self(Uuid::new_v5(&Self::NAMESPACE, record::to_json(setup).as_bytes()))
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MatchId {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl Relation {
    pub(super) fn of(log: &[Entry], other: &[Entry]) -> Self {
        if log.iter().zip(other).any(|(ours, theirs)| ours != theirs) {
            return Self::Diverges;
        }
        match log.len().cmp(&other.len()) {
            Ordering::Equal => Self::Same,
            Ordering::Greater => Self::Extends,
            Ordering::Less => Self::IsExtended,
        }
    }
}

impl<K> Arrival<K> {
    /// Places `copy` among the `kept` matches. Only those that have its [`Match::id`] matter, so a
    /// caller with many matches should look those up and pass no others.
    pub fn of<'a>(copy: &Match, kept: impl IntoIterator<Item = (K, &'a Match)>) -> Self {
        let (mut arrival, mut longest) = (Self::New, 0);
        for (key, other) in kept {
            match (copy.relation_to(other), &arrival) {
                (Some(Relation::Same | Relation::IsExtended), _) => return Self::Known,
                // A match that has moved to version 2 also extends the log that it left behind.
                (Some(Relation::Extends), _) if other.log().len() >= longest => {
                    longest = other.log().len();
                    arrival = Self::Extends(key);
                }
                (Some(Relation::Diverges), Self::New) => arrival = Self::Diverges,
                _ => {}
            }
        }
        arrival
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tennis::umpire::log::tests::umpired;
    use crate::tennis::umpire::{Event, Names};

    fn copy(script: &str) -> Match {
        umpired("SET3-S:6/TB7", false, script)
    }

    #[test]
    fn an_id_follows_the_set_up_alone() {
        let mut renamed = copy("12");
        renamed.play(5, Event::Rename(Names::default().into())).unwrap();
        assert_eq!(renamed.id(), copy("").id());
        assert_eq!(renamed.id().0.to_string(), "fa0448f1-e316-5b2c-ae46-6036b4f9c8e3");

        let later = Match::new(Setup { created: 1, ..renamed.setup().clone() }).unwrap();
        assert_ne!(later.id(), renamed.id());
        assert_eq!(later.relation_to(&renamed), None);
    }

    #[test]
    fn a_later_copy_replaces_an_earlier_one_and_only_a_divergence_keeps_both() {
        let kept = [copy("112"), copy("12"), umpired("SET1-S:6", false, "2")];
        for (script, arrival) in [
            ("12", Arrival::Known),
            ("11", Arrival::Known),
            ("1121", Arrival::Extends(0)),
            ("122", Arrival::Extends(1)),
            ("2", Arrival::Diverges),
        ] {
            assert_eq!(Arrival::of(&copy(script), kept.iter().enumerate()), arrival, "{script}");
        }
        assert_eq!(Arrival::of(&copy("2"), [(0, &kept[2])]), Arrival::New);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn copies_in_any_order_leave_those_that_no_other_extends(
            scripts in proptest::collection::vec("[12]{0,4}", 1..8),
        ) {
            let mut kept: Vec<(&String, Match)> = Vec::new();
            for script in &scripts {
                let arrived = (script, copy(script));
                match Arrival::of(&arrived.1, kept.iter().map(|(_, game)| game).enumerate()) {
                    Arrival::Known => {}
                    Arrival::Extends(index) => kept[index] = arrived,
                    Arrival::New | Arrival::Diverges => kept.push(arrived),
                }
            }
            let is_longest = |script: &&String| {
                !scripts.iter().any(|other| other != *script && other.starts_with(*script))
            };
            let mut expected: Vec<_> = scripts.iter().filter(is_longest).collect();
            let mut found: Vec<_> = kept.iter().map(|&(script, _)| script).collect();
            expected.sort();
            expected.dedup();
            found.sort();
            prop_assert_eq!(found, expected);
        }
    }
}
