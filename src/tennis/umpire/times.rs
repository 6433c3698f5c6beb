//! Corrects the times that a wrong clock, or a match left running, has spoilt.

use serde::{Deserialize, Serialize};

use super::{MatchError, clock};

/// When the match really began and ended, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Times {
    pub started: u64,
    /// For a match in play, the time of the correction itself stands in.
    pub ended: Option<u64>,
}

impl Times {
    /// `at` is the time of the correction.
    pub(super) fn check(self, at: u64) -> Result<(), MatchError> {
        let ended = self.ended.unwrap_or(at);
        let is_possible = self.started <= ended && ended < clock::END_OF_TIME;
        if is_possible { Ok(()) } else { Err(MatchError::EndsBeforeStart) }
    }
}

/// Moves `times` so that they run from `from` to `until`.
///
/// Such a fault nearly always swells a single wait between two entries. So the time in excess is
/// taken from the shortest wait that holds it all, and the other waits keep their lengths.
pub(super) fn fit(times: &mut [u64], from: u64, until: u64) {
    let mut waits: Vec<u64> =
        times.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
    let recorded = waits.iter().fold(0, |sum: u64, &wait| sum.saturating_add(wait));
    let wanted = until.saturating_sub(from);

    let mut shortest_first: Vec<&mut u64> = waits.iter_mut().collect();
    shortest_first.sort_unstable();
    let mut excess = recorded.saturating_sub(wanted);
    if let Some(longest) = shortest_first.last_mut() {
        **longest += wanted.saturating_sub(recorded);
    }
    let enough = shortest_first.partition_point(|wait| **wait < excess);
    for wait in shortest_first.into_iter().take(enough + 1).rev() {
        let taken = excess.min(*wait);
        *wait -= taken;
        excess -= taken;
    }

    let mut time = from;
    for (slot, wait) in times.iter_mut().zip(std::iter::once(0).chain(waits)) {
        time = time.saturating_add(wait).min(until.max(from));
        *slot = time;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_excess_comes_out_of_the_shortest_wait_that_holds_it() {
        for (from, until, fitted) in [
            (1000, 1730, [1000, 1010, 1510, 1520, 1730]),
            (0, 530, [0, 10, 510, 520, 530]),
            (0, 240, [0, 10, 20, 30, 240]),
            (0, 30, [0, 10, 10, 20, 30]),
            (0, 830, [0, 10, 610, 620, 830]),
        ] {
            let mut times = [0, 10, 510, 520, 730];
            fit(&mut times, from, until);
            assert_eq!(times, fitted, "{from} to {until}");
        }
    }
}
