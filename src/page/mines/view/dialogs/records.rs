//! The dialog of best times, rates and progress.

use std::str::FromStr;

use super::history::{Dates, History, install_replay_buttons};
use crate::mines::{Kind, Level, Line, Record, Statistics};
use crate::page::browser::canvas::{Align, Canvas, Font, Pen};
use crate::page::browser::dom::{Dialog, Element, Radios, Rows, elements};
use crate::page::figures::stopwatch;
use crate::page::geometry::{Point, Rect};
use crate::page::lang::Lang;
use crate::page::mines::model::Minesweeper;
use crate::page::mines::model::dialogs::ScoresCommand;
use crate::page::mines::narration::{self, count};
use crate::page::mines::view::Controls;
use crate::page::mines::{history, words};

/// How many of the latest wins are plotted.
const PLOTTED: usize = 100;

elements! {
    pub struct RecordsDialog {
        pub dialog: Dialog = ":scope",
        levels: Rows<Element> = ("#m-level", "#m-option"),
        kind: Radios<KindChoice> = "[name=m-kind]",
        played: Element = "#m-played",
        win_rate: Element = "#m-win-rate",
        streak: Element = "#m-streak",
        longest_streak: Element = "#m-longest-streak",
        no_win: Element = "#m-no-win",
        table: Element = "#m-best",
        best: Rows<BestRow> = ("#m-best tbody", "#m-time"),
        progress: Element = "#m-progress",
        plot: Canvas = "#m-progress canvas",
        plot_caption: Element = "#m-progress figcaption",
        history: History = ":scope",
    }

    struct BestRow {
        replay: Element = "button",
        time: Element = "button span",
        speed: Element = "td:nth-child(2)",
        efficiency: Element = "td:nth-child(3)",
        date: Element = "td:nth-child(4)",
    }
}

/// A kind of game, as the value of a radio button.
#[derive(Clone, Copy, PartialEq, Eq)]
struct KindChoice(Kind);

impl FromStr for KindChoice {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Kind::from_word(word).map(Self).ok_or(())
    }
}

impl RecordsDialog {
    pub fn install(&self, controls: &Controls) {
        controls.on_input(&self.levels, |levels| {
            Some(ScoresCommand::SetLevel(Level::from_line(&levels.value())?).into())
        });
        controls.on_choice(&self.kind, |kind| ScoresCommand::SetKind(kind.0).into());
        install_replay_buttons(&self.best, controls);
        self.history.install(controls);
    }

    pub fn render(&self, model: &Minesweeper, lang: Lang) {
        let (scores, records) = (model.dialogs().scores(), model.table().records());
        self.levels.fill(scores.levels(records), |option, level| {
            option.set_text(&narration::level(lang, level));
            option.set_attribute("value", &level.to_line());
        });
        self.levels.set_value(&scores.level().to_line());
        self.kind.choose(Some(&KindChoice(scores.kind())));

        let Statistics { played, won, timed_wins, best, streak, longest_streak } =
            scores.statistics(records);
        self.played.set_text(&count(lang, played));
        self.win_rate.set_text(&narration::win_rate(lang, won, played));
        self.streak.set_text(&count(lang, streak));
        self.longest_streak.set_text(&count(lang, longest_streak));

        self.no_win.set_shown(best.is_empty());
        self.table.set_shown(!best.is_empty());
        let dates = Dates::new(lang);
        self.best.fill(best, |row, (id, record)| {
            let time = narration::time(lang, record.ms);
            row.time.set_text(&time);
            row.replay.set_value(id);
            row.replay.set_enabled(model.table().record_book().has_replay(id, record));
            row.replay.set_attribute("title", &history::words::review_of(lang, time));
            row.speed.set_text(&narration::speed(lang, record));
            row.efficiency.set_text(&words::share(lang, narration::efficiency(lang, record)));
            row.date.set_text(&dates.day(record));
        });

        let plotted = latest(&timed_wins);
        self.progress.set_shown(plotted.len() > 1);
        if let [first, .., last] = plotted {
            let (first, last) = (narration::time(lang, first.ms), narration::time(lang, last.ms));
            self.plot_caption.set_text(&words::plot(lang, plotted.len(), first, last));
        }

        // It may scroll to its outcome, so all that stands above it must be in place.
        self.history.render(model, lang);
    }

    pub fn draw(&self, model: &Minesweeper) {
        if let Some(pen) = self.plot.clear() {
            plot(
                &pen,
                latest(&model.dialogs().scores().statistics(model.table().records()).timed_wins),
            );
        }
    }
}

fn latest(wins: &[Record]) -> &[Record] {
    &wins[wins.len().saturating_sub(PLOTTED)..]
}

/// Draws a dot for each win, and a line through the best time so far.
fn plot(pen: &Pen, wins: &[Record]) {
    let times = || wins.iter().map(|win| win.ms);
    let Some((fastest, slowest)) = times().min().zip(times().max()) else { return };
    // The scale ends on even seconds, so that its middle is a whole second too.
    let (bottom, top) = (fastest / 2000 * 2, slowest / 2000 * 2 + 2);
    let area = Rect::new(52.0, 10.0, pen.area.width - 60.0, pen.area.height - 24.0);
    let share = |ms: f64| (ms / 1000.0 - f64::from(bottom)) / f64::from(top - bottom);
    let height = |ms: f64| area.bottom() - area.height * share(ms);
    for seconds in [bottom, bottom.midpoint(top), top] {
        let y = pen.snap(height(f64::from(seconds) * 1000.0));
        pen.rect(Rect { y, height: 1.0, ..area }, 0.0).fill("--line");
        let font = Font::new(13.0, 500, "--muted").aligned(Align::Right);
        pen.text(&stopwatch(seconds), Point::new(area.x - 8.0, y), font);
    }
    let mut line = Vec::new();
    let mut best = wins[0].ms;
    for (index, ms) in times().enumerate() {
        let x = area.x + area.width * index as f64 / (wins.len() - 1) as f64;
        pen.circle(Point::new(x, height(ms.into())), 3.0).fill("--accent");
        line.push(Point::new(x, height(best.into())));
        best = best.min(ms);
        line.push(Point::new(x, height(best.into())));
    }
    pen.lines(&line).stroke("--good", 2.0);
}
