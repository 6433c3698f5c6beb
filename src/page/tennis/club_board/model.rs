//! Follows the day of this device's desk or, if its address names one, a broker.

use std::convert::Infallible;
use std::ops::Range;

use super::overview::Overview;
use crate::page::model::{Context, Env, JournalEvent, Model, PageEvent, Redraw, Timer};
use crate::page::tennis::desk::{CurrentDay, DayEvent};
use crate::page::tennis::live::{Audience, LiveCommand};
use crate::tennis::championship::Date;

const TICK: Timer = Timer("tick");

/// How long each page stays, where there is too much for one. The clocks need no finer tick.
const PAGE_MS: u64 = 10_000;

pub struct ClubBoard {
    current: CurrentDay,
    audience: Audience,
    /// There is none while the day is being read, or if it cannot be.
    overview: Option<Overview>,
}

#[derive(derive_more::From)]
pub enum Command {
    #[from]
    Page(PageEvent),
    #[from]
    Journal(JournalEvent),
    #[from]
    Day(DayEvent),
    #[from]
    Live(LiveCommand),
    Tick,
}

impl ClubBoard {
    pub fn overview(&self) -> Option<&Overview> {
        self.overview.as_ref()
    }

    pub fn audience(&self) -> &Audience {
        &self.audience
    }

    pub fn is_day_damaged(&self) -> bool {
        self.current.damage().is_some()
    }
}

impl Model for ClubBoard {
    type Command = Command;
    type ViewEffect = Infallible;

    fn new(cx: &mut Context<Self>) -> Self {
        Self { current: CurrentDay::new(cx), audience: Audience::default(), overview: None }
    }

    fn update(&mut self, command: Command, cx: &mut Context<Self>) -> Redraw {
        match command {
            Command::Page(event) => {
                self.audience.follow_page(&event, cx);
                self.current.follow_page(&event, cx);
            }
            Command::Live(command) => self.audience.update(command, cx),
            Command::Journal(event) => self.current.follow_journal(event, cx),
            Command::Day(event) => self.current.update(event, cx),
            Command::Tick => {}
        }
        if cx.env.is_current {
            let now = cx.env.wall_ms;
            self.overview = if self.audience.is_remote() {
                Some(self.audience.overview(now))
            } else {
                self.audience.follow_desk(&self.current.log().id, cx);
                self.current.day().map(|day| Overview::of(day, now, today(&cx.env)))
            };
            if let Some(overview) = &mut self.overview {
                self.audience.mark_silent(overview);
            }
            cx.start_timer(TICK, (PAGE_MS - now % PAGE_MS) as u32, Command::Tick);
        }
        Redraw::Everything
    }
}

/// Which of `count` items have their turn at `now`, on pages of `room` at most and of even lengths.
pub fn page_at(now: u64, count: usize, room: usize) -> Range<usize> {
    let pages = count.div_ceil(room).max(1);
    let page = (now / PAGE_MS % pages as u64) as usize;
    count * page / pages..count * (page + 1) / pages
}

pub fn today(env: &Env) -> Option<Date> {
    let now = (env.local_time)(env.wall_ms);
    Date::new(now.year, now.month, now.day)
}
