//! The exercise's algorithm, recorded one comparison and one swap at a time.

/// Which of the exercise's three functions runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Sort,
    Maximum,
    Reverse,
}

/// Every moment of one run, from its start to its end.
pub struct Trace {
    start: Vec<i32>,
    pub moments: Vec<Moment>,
}

/// The variables and the counters just after an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub line: Line,
    pub action: Action,
    pub i: usize,
    pub j: usize,
    /// Set throughout a flip that is of no use.
    pub idle: Option<Idle>,
    pub flips: usize,
    pub comparisons: usize,
    pub swaps: usize,
}

/// The line of the sort that is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Line {
    #[default]
    Search,
    /// Reverses up to `j`.
    ToTop,
    /// Reverses up to `i`.
    ToPlace,
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// The line is about to run.
    #[default]
    Begin,
    /// Index `k` was compared with the largest so far, which was at `best`.
    Compare { k: usize, best: usize },
    /// Index `k` was swapped with its mirror image, `other`.
    Swap { k: usize, other: usize },
}

/// Why a flip changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idle {
    /// What it turns reads the same both ways, as a single pancake does.
    Symmetric,
    /// The largest is already in place, so the round's two flips cancel out.
    Cancelled,
}

impl Trace {
    /// `i` is the argument of a part that runs alone, and must then be an index of `stack`.
    pub fn new(stack: &[i32], part: Part, i: usize) -> Self {
        let now = Moment { i, ..Moment::default() };
        let mut run = Run { stack: stack.to_vec(), now, moments: Vec::new() };
        match part {
            Part::Sort => (1..stack.len()).rev().for_each(|i| run.round(i)),
            Part::Maximum => run.search(),
            Part::Reverse => run.reverse(Line::ToPlace, false),
        }
        run.begin(Line::End, None);
        Self { start: stack.to_vec(), moments: run.moments }
    }

    pub fn stack_at(&self, moment: usize) -> Vec<i32> {
        let mut stack = self.start.clone();
        for moment in &self.moments[..=moment] {
            if let Action::Swap { k, other } = moment.action {
                stack.swap(k, other);
            }
        }
        stack
    }
}

impl Moment {
    /// The last index of the range that the line works on.
    pub fn last(&self) -> usize {
        if self.line == Line::ToTop { self.j } else { self.i }
    }

    pub fn starts_flip(&self) -> bool {
        self.action == Action::Begin && matches!(self.line, Line::ToTop | Line::ToPlace)
    }

    /// Whether `j` is one of several largest, between which the exercise does not choose.
    pub fn is_tied(&self, stack: &[i32]) -> bool {
        self.line == Line::ToTop && stack[self.j + 1..=self.i].contains(&stack[self.j])
    }
}

struct Run {
    stack: Vec<i32>,
    now: Moment,
    moments: Vec<Moment>,
}

impl Run {
    fn round(&mut self, i: usize) {
        self.now.i = i;
        self.search();
        let in_place = self.now.j == i;
        self.reverse(Line::ToTop, in_place);
        self.reverse(Line::ToPlace, in_place);
    }

    fn search(&mut self) {
        self.now.j = 0;
        self.begin(Line::Search, None);
        for k in 1..=self.now.i {
            let best = self.now.j;
            if self.stack[k] > self.stack[best] {
                self.now.j = k;
            }
            self.now.comparisons += 1;
            self.record(Action::Compare { k, best });
        }
    }

    fn reverse(&mut self, line: Line, cancelled: bool) {
        let last = Moment { line, ..self.now }.last();
        let symmetric = (0..last).all(|k| self.stack[k] == self.stack[last - k]);
        let idle = cancelled.then_some(Idle::Cancelled).or(symmetric.then_some(Idle::Symmetric));
        self.begin(line, idle);
        for k in 0..last.div_ceil(2) {
            self.stack.swap(k, last - k);
            self.now.swaps += 1;
            self.record(Action::Swap { k, other: last - k });
        }
        self.now.flips += 1;
    }

    fn begin(&mut self, line: Line, idle: Option<Idle>) {
        self.now.line = line;
        self.now.idle = idle;
        self.record(Action::Begin);
    }

    fn record(&mut self, action: Action) {
        self.moments.push(Moment { action, ..self.now });
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::pancake::stacks::TAB;
    use crate::pancake::{index_of_max_up_to, pancake_sort, reverse_up_to};

    fn end(trace: &Trace) -> (Moment, Vec<i32>) {
        let last = trace.moments.len() - 1;
        (trace.moments[last], trace.stack_at(last))
    }

    #[test]
    fn part_two_makes_the_swaps_of_the_sheet() {
        let trace = Trace::new(&TAB, Part::Reverse, 7);
        let swaps = [(0, 7), (1, 6), (2, 5), (3, 4)].map(|(k, other)| Action::Swap { k, other });
        assert_eq!(trace.moments[1..5].iter().map(|m| m.action).collect::<Vec<_>>(), swaps);
        assert_eq!(end(&trace).1, [4, 3, 8, 9, 4, 1, 7, 5, 0, 6]);
    }

    #[test]
    fn says_why_a_flip_changes_nothing() {
        let check = |stack: &[i32], expected: &[Option<Idle>]| {
            let moments = Trace::new(stack, Part::Sort, 0).moments;
            let flips = moments.iter().filter(|moment| moment.starts_flip());
            assert_eq!(flips.map(|moment| moment.idle).collect::<Vec<_>>(), expected);
        };
        check(&[2, 1], &[Some(Idle::Symmetric), None]);
        check(&[1, 2], &[Some(Idle::Cancelled); 2]);
        check(&[4, 4, 4], &[Some(Idle::Symmetric); 4]);
    }

    #[test]
    fn tab_has_one_tie_at_four() {
        let trace = Trace::new(&TAB, Part::Sort, 0);
        let moments = trace.moments.iter().enumerate();
        let ties = moments.filter(|(at, m)| m.starts_flip() && m.is_tied(&trace.stack_at(*at)));
        assert_eq!(ties.map(|(_, moment)| moment.i).collect::<Vec<_>>(), [4]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(128))]

        #[test]
        fn the_trace_is_that_of_the_sort(stack in vec(-3..12, 1..20)) {
            let (trace, mut sorted) = (Trace::new(&stack, Part::Sort, 0), stack.clone());
            let flips = pancake_sort(&mut sorted);
            let traced = trace.moments.iter().filter(|m| m.starts_flip()).map(Moment::last);
            prop_assert_eq!(&traced.collect::<Vec<_>>(), &flips);
            let (end, result) = end(&trace);
            prop_assert_eq!(result, sorted);
            prop_assert_eq!(end.flips, flips.len());
            prop_assert_eq!(end.comparisons, stack.len() * (stack.len() - 1) / 2);
            prop_assert_eq!(end.swaps, flips.iter().map(|flip| flip.div_ceil(2)).sum::<usize>());
        }

        #[test]
        fn each_part_gives_what_its_function_gives(mut stack in vec(-3..12, 1..20), i in 0..20usize) {
            let i = i % stack.len();
            let found = end(&Trace::new(&stack, Part::Maximum, i)).0.j;
            prop_assert_eq!(found, index_of_max_up_to(&stack, i));
            let reversed = end(&Trace::new(&stack, Part::Reverse, i)).1;
            reverse_up_to(&mut stack, i);
            prop_assert_eq!(reversed, stack);
        }
    }
}
