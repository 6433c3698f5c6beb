//! Counts a search's work, so that the caller is asked seldom whether to go on.

/// A unit of work is about one pancake looked at, so this takes a fraction of a millisecond.
pub const WORK_BETWEEN_PAUSES: usize = 1 << 16;

pub struct Budget<'a> {
    work: usize,
    keep_searching: &'a mut dyn FnMut() -> bool,
}

/// How a search ends.
pub enum Outcome {
    Sorted(Vec<usize>),
    /// From an exact search, this proves that there is no such solution.
    NotFound,
    Stopped,
}

/// Why a search leaves its recursion early.
#[derive(Clone, Copy)]
pub enum Exit {
    Sorted,
    Stopped,
}

pub type Flow = std::ops::ControlFlow<Exit>;

impl<'a> Budget<'a> {
    pub fn new(keep_searching: &'a mut dyn FnMut() -> bool) -> Self {
        Self { work: 0, keep_searching }
    }

    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Flow {
        self.work += work;
        if self.work >= WORK_BETWEEN_PAUSES {
            self.work = 0;
            if !(self.keep_searching)() {
                return Flow::Break(Exit::Stopped);
            }
        }
        Flow::Continue(())
    }
}

impl Outcome {
    pub fn new(flow: Flow, flips: Vec<usize>) -> Self {
        match flow {
            Flow::Break(Exit::Sorted) => Self::Sorted(flips),
            Flow::Break(Exit::Stopped) => Self::Stopped,
            Flow::Continue(()) => Self::NotFound,
        }
    }
}
