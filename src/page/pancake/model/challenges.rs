//! The stacks that Play offers, each needing more flips than the last, and which of them are won.

use super::Context;
use super::lesson::Lesson;
use super::setup::Setup;
use crate::page::model::{Setting, Settings};
use crate::pancake::Variant;

/// A stored name belongs to its stack for good, wherever the challenge stands in its list.
const PLAIN: &[Challenge] = &[
    Challenge::new("pancakes.won.0.0", &[3, 2, 1, 4]),
    Challenge::new("pancakes.won.0.1", &[3, 4, 2, 1]),
    Challenge::new("pancakes.won.0.2", &[1, 3, 2]),
    Challenge::new("pancakes.won.0.3", &[2, 4, 1, 3]),
    Challenge::new("pancakes.won.0.4", &[5, 2, 4, 1, 3]),
    Challenge::new("pancakes.won.0.5", &[2, 4, 6, 1, 3, 5]),
    Challenge::new("pancakes.won.0.6", &[4, 6, 2, 5, 1, 3]),
    Challenge::new("pancakes.won.0.7", &[4, 7, 2, 6, 3, 1, 5]),
    Challenge::new("pancakes.won.0.8", &[5, 3, 8, 6, 1, 4, 7, 2]),
    Challenge::new("pancakes.won.0.9", &[6, 3, 5, 1, 7, 4, 9, 2, 8]),
];

const BURNT: &[Challenge] = &[
    Challenge::new("pancakes.won.1.0", &[-1, 2, 3]),
    Challenge::new("pancakes.won.1.1", &[-2, 1, 3]),
    Challenge::new("pancakes.won.1.2", &[2, 1, 3]),
    Challenge::new("pancakes.won.1.3", &[-1, -2]),
    Challenge::new("pancakes.won.1.4", &[-1, -2, -3]),
    Challenge::new("pancakes.won.1.5", &[-1, -2, -3, -4]),
    Challenge::new("pancakes.won.1.6", &[-1, -2, -3, -4, -5]),
    Challenge::new("pancakes.won.1.7", &[-1, -2, -3, -4, -5, -6]),
    Challenge::new("pancakes.won.1.8", &[-1, -2, -3, -4, -5, -6, -7]),
    Challenge::new("pancakes.won.1.9", &[-1, -2, -3, -4, -5, -6, -7, -8]),
];

pub struct Challenge {
    won: Setting<bool>,
    stack: &'static [i32],
}

impl Challenge {
    const fn new(stored_name: &'static str, stack: &'static [i32]) -> Self {
        Self { won: Setting::new(stored_name, false), stack }
    }

    pub fn all(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::Plain => PLAIN,
            Variant::Burnt => BURNT,
        }
    }

    /// Where the stack of `setup` stands in the list of its variant, if it is a challenge.
    pub fn place_of(setup: &Setup) -> Option<usize> {
        Self::all(setup.variant()).iter().position(|challenge| challenge.stack == setup.stack)
    }

    pub fn stack(&self) -> &'static [i32] {
        self.stack
    }

    pub fn is_won(&self, settings: &Settings) -> bool {
        settings.get(&self.won)
    }
}

/// Gives its tick to a challenge that `lesson` has solved unaided and at the minimum.
pub fn record_win(lesson: &Lesson, cx: &mut Context) {
    if let (Some(game), Some(shortest)) = (lesson.game(), lesson.shortest())
        && game.is_perfect(shortest)
        && let Some(place) = Challenge::place_of(lesson.setup())
    {
        cx.set(&Challenge::all(lesson.setup().variant())[place].won, &true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pancake::shortest_flips;

    #[test]
    fn each_challenge_needs_more_flips_than_the_last() {
        let needs = |variant| -> Vec<usize> {
            let stacks = Challenge::all(variant).iter().map(Challenge::stack);
            stacks.map(|stack| shortest_flips(stack, variant, || true).unwrap().at_least).collect()
        };
        assert_eq!(needs(Variant::Plain), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
        assert_eq!(needs(Variant::Burnt), [1, 2, 3, 4, 6, 8, 10, 12, 14, 15]);
    }
}
