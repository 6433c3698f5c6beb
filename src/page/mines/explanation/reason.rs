//! Why a deduction holds. Every figure in its words can be checked on the board.

use std::ops::Range;

use super::words;
use crate::mines::{Argument, Cell, Consequence, Deduction, Face, Link, Pattern, Rule, Visible};
use crate::page::lang::Lang;
use crate::page::mines::model::round::letters;
use crate::page::mines::narration::{Narrator, count, mines_left};

pub struct Reason<'a> {
    narrator: Narrator<'a, dyn Visible>,
    lang: Lang,
    why: &'a Deduction,
}

impl<'a> Reason<'a> {
    pub fn new(narrator: Narrator<'a, dyn Visible>, why: &'a Deduction) -> Self {
        Self { narrator, lang: narrator.lang, why }
    }

    pub fn text(&self) -> String {
        let sentences = match self.why.rule {
            Rule::MineCount { left: 0 } => vec![words::all_found(self.lang, self.account())],
            Rule::MineCount { left } => {
                let total = words::mines_left(self.lang, count(self.lang, left), self.account());
                vec![total, self.argument()]
            }
            _ => [self.pattern(), Some(self.by_numbers()), self.doubt()]
                .into_iter()
                .flatten()
                .collect(),
        };
        sentences.join(" ")
    }

    /// The pattern's name, after the numbers as they show if known mines have changed them.
    fn pattern(&self) -> Option<String> {
        let pattern = self.why.pattern?;
        let mut shown: Vec<_> =
            self.why.numbers.iter().map(|&cell| self.shown(cell).to_string()).collect();
        // A pair comes with its needier number first.
        if pattern == Pattern::OneTwo {
            shown.reverse();
        }
        Some(match shown.join("-") {
            shown if shown == pattern.name() => words::pattern(self.lang, shown),
            shown => words::reduced_pattern(self.lang, shown, pattern.name()),
        })
    }

    fn by_numbers(&self) -> String {
        let Self { lang, why, .. } = *self;
        let number = |index: usize| {
            let cell = why.numbers[index];
            words::number_at(lang, self.shown(cell), self.narrator.place(cell))
        };
        let second = || self.shown(why.numbers[1]);
        match (why.rule, why.mines.len()) {
            (Rule::Number, 0) => words::number_is_full(lang, number(0)),
            (Rule::Number, _) => words::number_needs_all(lang, number(0)),
            (Rule::Pair, 0) => {
                words::pair_shares(lang, number(0), self.need(0..1), number(1), second())
            }
            (Rule::Pair, _) if self.need(1..2) == 0 => {
                let full = words::number_is_full(lang, number(1));
                format!("{full} {}", words::left_with_enough(lang, number(0), self.need(0..1)))
            }
            (Rule::Pair, mines) => {
                let rest = words::pair_rest(lang, second());
                let rest = if why.safe.is_empty() { "" } else { &rest };
                let (need, most) = (self.need(0..1), self.need(1..2));
                words::pair_differs(lang, number(0), need, number(1), most, mines, rest)
            }
            (Rule::Wall, _) if why.pattern == Some(Pattern::OneTwoOne) => words::one_two_one(lang),
            (Rule::Wall, _) => words::one_two_two_one(lang),
            _ => self.argument(),
        }
    }

    fn argument(&self) -> String {
        let Self { lang, why, .. } = *self;
        let all = 0..why.numbers.len();
        match &why.argument {
            Some(Argument::Teams { leaders }) => self.teams(0..*leaders, *leaders..all.end),
            Some(Argument::Remainder) => {
                let (names, size, need) = (self.names(all.clone()), all.len(), self.need(all));
                match why.mines.len() {
                    0 => words::none_over(lang, names, size, need),
                    mines => words::some_over(lang, names, size, need, count(lang, mines)),
                }
            }
            Some(Argument::Supposition(links)) => self.supposition(links),
            None if why.rule == Rule::Group => words::group(lang, count(lang, all.len())),
            None => words::by_count(lang),
        }
    }

    fn teams(&self, leaders: Range<usize>, others: Range<usize>) -> String {
        let Self { lang, why, .. } = *self;
        let needs =
            words::team_needs(lang, self.names(leaders.clone()), leaders.len(), self.need(leaders));
        let names = self.names(others.clone());
        let conclusion = match why.mines.len() {
            0 => words::team_shares(lang, names, others.len()),
            mines => {
                let rest = words::team_rest(lang, &names);
                let rest = if why.safe.is_empty() { "" } else { &rest };
                words::team_differs(lang, names, self.need(others), mines, rest)
            }
        };
        needs + &conclusion
    }

    fn supposition(&self, links: &[Link]) -> String {
        let lang = self.lang;
        let is_safe = self.why.mines.is_empty();
        let start = if is_safe { words::suppose_mine(lang) } else { words::suppose_safe(lang) };
        let links = links.iter().map(|link| {
            let name = link.number.map(|index| self.names(index..index + 1));
            if let (Some(name), Some(partner)) = (&name, link.partner) {
                let partner = self.names(partner..partner + 1);
                return match link.consequence {
                    Consequence::NeedsAll => words::would_make_a_pair(lang, name, partner),
                    _ => words::would_need_more_than(lang, name, partner),
                };
            }
            match (name, link.consequence) {
                (Some(name), Consequence::Full) => words::would_be_full(lang, name),
                (Some(name), Consequence::NeedsAll) => words::would_need_all(lang, name),
                (Some(name), Consequence::TooMany) => words::would_have_too_many(lang, name),
                (Some(name), Consequence::TooFew) => words::would_have_too_few(lang, name),
                (None, Consequence::Full) => words::none_would_be_left(lang),
                (None, Consequence::NeedsAll) => words::all_would_be_mines(lang),
                (None, Consequence::TooMany) => words::too_many_in_all(lang),
                (None, Consequence::TooFew) => words::too_few_in_all(lang),
            }
        });
        format!("{start} {}.", links.collect::<Vec<_>>().join(&words::then(lang)))
    }

    /// How the mines that are left come from the counter, unless it shows just that.
    fn account(&self) -> String {
        let Self { narrator: Narrator { game, .. }, lang, why } = *self;
        let white = why.known.iter().filter(|&&cell| game.face(cell) == Face::Hidden).count();
        let mut changes = String::new();
        if white > 0 {
            changes += &words::less_white_flags(lang, count(lang, white));
        }
        if !why.doubted.is_empty() {
            changes += &words::plus_doubted_flags(lang, count(lang, why.doubted.len()));
        }
        if changes.is_empty() {
            changes
        } else {
            words::account(lang, mines_left(lang, game), changes)
        }
    }

    /// A flag that the deduction proves wrong needs no such warning.
    fn doubt(&self) -> Option<String> {
        let flags = self.why.doubted.iter().filter(|cell| !self.why.safe.contains(cell)).count();
        (flags > 0).then(|| words::doubt(self.lang, flags))
    }

    /// `A`, `A and B`, or `A, B and C`.
    fn names(&self, numbers: Range<usize>) -> String {
        let names: Vec<_> = letters(self.why).map(|(letter, _)| letter.to_string()).collect();
        match &names[numbers] {
            [others @ .., last] if !others.is_empty() => {
                words::and(self.lang, others.join(", "), last)
            }
            one => one.concat(),
        }
    }

    /// How many mines those numbers still need, in all.
    fn need(&self, numbers: Range<usize>) -> usize {
        let need = |&cell| self.shown(cell).saturating_sub(self.why.known_around(cell));
        self.why.numbers[numbers].iter().map(need).sum()
    }

    fn shown(&self, cell: Cell) -> usize {
        match self.narrator.game.face(cell) {
            Face::Open(number) => number.into(),
            Face::Hidden | Face::Flag => 0,
        }
    }
}
