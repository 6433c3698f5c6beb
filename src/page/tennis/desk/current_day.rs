//! The day that this device's desk is running, kept stored and in step with the other tabs.
//!
//! A screen keeps a [`CurrentDay`], passes it every [`JournalEvent`], [`DayEvent`] and
//! [`PageEvent`], and reads [`CurrentDay::day`].

use super::intake::{self, Intake};
use crate::page::model::{
    Context, Env, JournalEvent, Journals, Log, Model, Overtaken, PageEvent, Saving, Selection,
    Setting, Shelf, StorageError,
};
use crate::page::tennis::model::settings::usual_rules;
use crate::tennis::championship::record::{self, DayRecordError};
use crate::tennis::championship::{Change, Day, DayError, DayHead, DaySettings};
use crate::tennis::umpire::{Match, Rules};

/// One log a day.
pub const DAYS: Shelf = Shelf("tennis.days");

/// The id under which the current day is stored.
const CURRENT: Setting<String> = Setting::new("tennis.day", String::new());

/// Where a tab posts that id when it changes.
const CHANNEL: &str = "tennis.day";

/// A model that follows the current day.
pub trait Follower: Model<Command: From<JournalEvent> + From<DayEvent>> {}

impl<M: Model<Command: From<JournalEvent> + From<DayEvent>>> Follower for M {}

/// An answer for [`CurrentDay::update`]. Models only carry it.
#[derive(Clone, Debug)]
pub struct DayEvent(Event);

#[derive(Clone, Debug)]
enum Event {
    /// With the id that was asked for, which is empty for the latest day.
    Read(String, Result<Vec<Log>, StorageError>),
    Switched(String),
    Intake(intake::Event),
}

pub struct CurrentDay {
    journals: Journals,
    intake: Intake,
    /// A day that has had no change has no line, and is not stored.
    log: Log,
    /// There is none until storage has answered.
    day: Option<Result<Day, DayRecordError>>,
    read_failure: Option<StorageError>,
    edition: usize,
    /// The last result to arrive that names other players than the desk does.
    misnamed: Option<Box<Match>>,
}

/// What can be read.
impl CurrentDay {
    /// There is none while it is being read, or if it is [damaged](Self::damage).
    pub fn day(&self) -> Option<&Day> {
        self.day.as_ref()?.as_ref().ok()
    }

    pub fn damage(&self) -> Option<DayRecordError> {
        self.day.as_ref()?.as_ref().err().copied()
    }

    /// Its lines, stored or not.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// A number that changes whenever the day does.
    pub fn edition(&self) -> usize {
        self.edition
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.journals.failure().is_some()
    }

    pub fn saving(&self) -> Saving {
        match self.journals.failure().or(self.read_failure) {
            Some(error) => Saving::Failed(error),
            None => self.journals.saving(&self.log.id).unwrap_or(Saving::Done),
        }
    }
}

impl CurrentDay {
    pub fn new<M: Follower>(cx: &mut Context<M>) -> Self {
        cx.listen(CHANNEL, |id| DayEvent(Event::Switched(id)).into());
        let mut current = Self {
            journals: Journals::new(DAYS, cx),
            intake: Intake::new(cx),
            log: Log { id: String::new(), lines: Vec::new() },
            day: None,
            read_failure: None,
            edition: 0,
            misnamed: None,
        };
        current.read(cx.get(&CURRENT), cx);
        current
    }

    pub fn update(&mut self, DayEvent(event): DayEvent, cx: &mut Context<impl Follower>) {
        match event {
            Event::Read(id, logs) if id == self.log.id && self.day.is_none() => self.load(logs, cx),
            Event::Switched(id) if id != self.log.id => {
                cx.set(&CURRENT, &id);
                self.read(id, cx);
            }
            Event::Read(..) | Event::Switched(_) => {}
            Event::Intake(event) => {
                for copy in self.intake.update(event, cx) {
                    self.receive(&copy, cx);
                }
            }
        }
    }

    pub fn follow_journal(&mut self, event: JournalEvent, cx: &mut Context<impl Follower>) {
        let overtaken = self.journals.update(event, cx);
        if let Some(overtaken) = overtaken.filter(|other| other.stored.id == self.log.id) {
            self.catch_up(overtaken, cx);
        }
    }

    pub fn follow_page(&mut self, event: &PageEvent, cx: &mut Context<impl Follower>) {
        self.journals.follow_page(event, cx);
        // A tab in the background may be frozen, and miss what the others post.
        if matches!(event, PageEvent::Shown | PageEvent::Entered(_)) {
            self.look_for_copies(cx);
        }
    }

    /// Every change to the day comes through here.
    pub fn change(
        &mut self,
        change: Change,
        cx: &mut Context<impl Follower>,
    ) -> Result<(), DayError> {
        let Some(Ok(day)) = &mut self.day else { return Err(DayError::NoSuchMatch) };
        let line = record::line(&change);
        let brings_row_back = matches!(change, Change::Restore(_));
        let opening = self.log.lines.is_empty().then(|| opening_lines(day));
        day.apply(change)?;
        self.edition += 1;
        if let Some(opening) = opening {
            self.log.lines = [opening, vec![line]].concat();
            self.journals.create(self.log.clone(), cx);
            self.announce(cx);
        } else {
            self.log.lines.push(line.clone());
            self.journals.append(&self.log.id, line, cx);
        }
        if brings_row_back {
            self.intake.forget();
            self.look_for_copies(cx);
        }
        Ok(())
    }

    /// Takes in a copy of one of the day's matches, and tells whether it held anything new.
    pub fn receive(&mut self, copy: &Match, cx: &mut Context<impl Follower>) -> bool {
        let change = self.day().and_then(|day| day.change_for(copy));
        let is_new = change.is_some_and(|change| self.change(change, cx).is_ok());
        let row = self.day().and_then(|day| day.row(copy.id()));
        if is_new
            && copy.state().is_over()
            && row.is_some_and(|row| row.has_other_players_than(copy))
        {
            self.misnamed = Some(copy.clone().into());
        }
        is_new
    }

    /// Gives, once, a result that has arrived under other names than the desk's, by whatever way.
    pub fn take_misnamed(&mut self) -> Option<Box<Match>> {
        self.misnamed.take()
    }

    /// Starts an empty day. The last one stays stored.
    pub fn begin(&mut self, cx: &mut Context<impl Follower>) {
        self.open(Log { id: cx.new_id(), lines: Vec::new() }, cx);
    }

    /// Makes `log` the current day on this device, and stores what is missing of it.
    pub fn open(&mut self, log: Log, cx: &mut Context<impl Follower>) {
        self.show(log, cx);
        if self.day().is_some() {
            self.journals.inherit(self.log.clone(), cx);
        }
        self.announce(cx);
    }

    fn announce(&mut self, cx: &mut Context<impl Follower>) {
        self.read_failure = None;
        cx.set(&CURRENT, &self.log.id);
        cx.post(CHANNEL, self.log.id.clone());
    }

    fn read<M: Follower>(&mut self, id: String, cx: &mut Context<M>) {
        self.leave();
        self.log = Log { id: id.clone(), lines: Vec::new() };
        let selection =
            if id.is_empty() { Selection::Last } else { Selection::Ids(vec![id.clone()]) };
        DAYS.select(selection, cx, |logs| DayEvent(Event::Read(id, logs)).into());
    }

    fn load(&mut self, stored: Result<Vec<Log>, StorageError>, cx: &mut Context<impl Follower>) {
        self.read_failure = stored.as_ref().err().copied();
        // A day that could not be read may still be there, and a new one must not be added to it.
        let is_free = stored.is_ok() && !self.log.id.is_empty();
        let id = if is_free { self.log.id.clone() } else { cx.new_id() };
        let log = stored.ok().and_then(|mut logs| logs.pop());
        self.show(log.unwrap_or(Log { id, lines: Vec::new() }), cx);
        if self.day().is_some() {
            self.journals.resume(self.log.clone());
            // Another tab may have written between the read and now.
            self.journals.read_again(&self.log.id, cx);
        }
    }

    fn show(&mut self, log: Log, cx: &mut Context<impl Follower>) {
        self.leave();
        self.day = Some(if log.lines.is_empty() {
            Ok(new_day(log.id.clone(), &cx.env))
        } else {
            record::read_lines(&log.lines)
        });
        self.log = log;
        self.intake.forget();
        self.look_for_copies(cx);
    }

    /// A day that is not stored yet keeps its journal, which goes on trying.
    fn leave(&mut self) {
        if self.journals.saving(&self.log.id) == Some(Saving::Done) {
            self.journals.close(&self.log.id);
        }
        self.day = None;
        self.edition += 1;
    }

    fn look_for_copies(&mut self, cx: &mut Context<impl Follower>) {
        if let Some(day) = self.day().filter(|day| day.row_count() > 0) {
            self.intake.scan(day.head().created, cx);
        }
    }

    /// Takes what another tab has stored, and makes this tab's unsaved changes again after it.
    fn catch_up(
        &mut self,
        Overtaken { stored, unsaved }: Overtaken,
        cx: &mut Context<impl Follower>,
    ) {
        let Some(Ok(mut ours)) = self.day.take() else { return };
        let further = stored.lines.strip_prefix(self.log.lines.as_slice());
        if let Some(further) = further.filter(|_| !self.log.lines.is_empty())
            && further.iter().all(|line| record::apply_line(&mut ours, line).is_some())
        {
            self.day = Some(Ok(ours));
            self.log = stored;
            self.edition += 1;
            return;
        }
        self.day = Some(record::read_lines(&stored.lines));
        self.log = stored;
        self.edition += 1;
        for change in unsaved.iter().filter_map(|line| record::read_line(line)) {
            if let Some(change) = self.day().and_then(|day| day.change_like(change, &ours)) {
                // It fails only if the other tab has filled the day.
                _ = self.change(change, cx);
            }
        }
        self.intake.forget();
        self.look_for_copies(cx);
    }
}

/// A day starts with the ladder of penalties that a match would on this device.
fn new_day(id: String, env: &Env) -> Day {
    let rules = Rules { ladder: usual_rules(env).ladder, ..Rules::default() };
    let settings = DaySettings { rules, ..DaySettings::default() };
    Day::with_settings(DayHead { id, created: env.wall_ms }, settings)
}

/// The lines that store a day which has had no change yet.
fn opening_lines(day: &Day) -> Vec<String> {
    let mut lines = vec![record::head_line(day.head())];
    if *day.settings() != DaySettings::default() {
        lines.push(record::line(&Change::Settings(day.settings().clone())));
    }
    lines
}

impl From<intake::Event> for DayEvent {
    fn from(event: intake::Event) -> Self {
        Self(Event::Intake(event))
    }
}
