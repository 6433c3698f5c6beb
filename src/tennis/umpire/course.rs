//! The entries that stand, as they read once the later corrections are applied to them.

use super::{Entry, Event, MatchError, Setup, State, Times, times};
use crate::tennis::Format;

pub struct Course<'a> {
    setup: &'a Setup,
    format: Format,
    events: Vec<&'a Event>,
    times: Vec<u64>,
}

/// An error, with the position of the entry that cannot be played.
pub type Failure = (usize, MatchError);

impl<'a> Course<'a> {
    pub fn new(
        setup: &'a Setup,
        standing: impl Iterator<Item = &'a Entry>,
    ) -> Result<Self, Failure> {
        let (times, events) = standing.map(|Entry(at, event)| (*at, event)).unzip();
        let mut course = Self { setup, format: setup.format, events, times };
        let mut last_times = None;
        for position in 0..course.events.len() {
            match course.events[position] {
                Event::Rules(correction) if !correction.from_now => {
                    course.format = correction.format;
                }
                Event::Times(times) => last_times = Some((position, *times)),
                Event::Amend(amendment) => {
                    let target = course.events[..position].get_mut(amendment.position);
                    let target = target.filter(|event| event.is_play());
                    // A point that is played again leaves no trace, and nor does its first fault.
                    *target.ok_or((position, MatchError::NoSuchPoint))? =
                        amendment.winner.map_or(&Event::Replay, Event::point_for);
                }
                _ => {}
            }
        }
        if let Some((position, times)) = last_times {
            course.correct_times(position, times)?;
        }
        Ok(course)
    }

    /// Gives the state at the end. `visit` gets each entry's time and event, and the state before.
    pub fn play(&self, mut visit: impl FnMut(u64, &Event, &State)) -> Result<State, Failure> {
        let mut state = State::new(self.setup, self.format);
        for (position, (&at, event)) in self.times.iter().zip(&self.events).enumerate() {
            visit(at, event, &state);
            state.apply(at, event).map_err(|error| (position, error))?;
        }
        Ok(state)
    }

    /// Only the last correction of the times counts, since each one states them all.
    fn correct_times(&mut self, position: usize, times: Times) -> Result<(), Failure> {
        // These are the entries that start the match and that end it.
        let (mut first, mut end, mut next) = (0, 0, 0);
        self.play(|_, _, before| {
            if before.started.is_none() {
                first = next.min(position);
            }
            if !before.is_over() {
                end = next;
            }
            next += 1;
        })?;
        let (last, until) = match times.ended {
            Some(ended) if (first..position).contains(&end) => (end, ended),
            _ => (position, self.times[position]),
        };

        let recorded_start = self.times[first];
        for time in &mut self.times[..first] {
            *time = times.started.saturating_sub(recorded_start.saturating_sub(*time));
        }
        times::fit(&mut self.times[first..=last], times.started, until);
        let corrected_at = self.times[position].max(until);
        for time in &mut self.times[last..position] {
            *time = (*time).clamp(until, corrected_at);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
