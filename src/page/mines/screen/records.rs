//! The dialog of best times, rates and progress.

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::Minesweeper;
use crate::mines::{Kind, Level, Line, Record, Statistics};
use crate::page::browser::canvas::{Align, Font, Pen};
use crate::page::browser::languages;
use crate::page::browser::view::View;
use crate::page::figures::stopwatch;
use crate::page::geometry::{Point, Rect};
use crate::page::lang::Lang;
use crate::page::mines::{narration, words};

/// How many of the latest wins are plotted.
const PLOTTED: usize = 100;

impl Minesweeper {
    /// Opens on the level and the kind of the game on the board.
    pub(super) fn open_records(&self) {
        let (view, current) = (self.view(), self.game.setup().level);
        let mut levels = Level::STANDARD.to_vec();
        for level in self.store.records.iter().map(|record| record.level).chain([current]) {
            if !levels.contains(&level) {
                levels.push(level);
            }
        }
        for (option, &level) in view.rows("#m-level", "#m-option", levels.len()).iter().zip(&levels)
        {
            option.text("", &narration::level(self.lang(), level));
            option.set_value("", &level.to_line());
        }
        view.set_value("#m-level", &current.to_line());
        let kind = match self.game.kind() {
            Kind::Classic if self.is_no_guess() => Kind::NoGuess,
            kind => kind,
        };
        view.choose("m-kind", kind.to_word());
        self.read_records();
        view.open("#m-records");
    }

    pub(super) fn draw_records(&self) {
        let (view, lang) = (self.view(), self.lang());
        let level = Level::from_line(&view.value("#m-level"));
        let Some((level, kind)) = level.zip(Kind::from_word(&view.choice("m-kind"))) else {
            return;
        };
        let Statistics { played, wins, best, streak, longest_streak } =
            self.store.records.statistics(level, kind);
        let rate = (wins.len() * 100 + played / 2).checked_div(played);
        let rate = rate.map_or_else(|| "–".into(), |rate| words::share(lang, rate));
        fill(
            view,
            "#m-totals dd",
            [played.to_string(), rate, streak.to_string(), longest_streak.to_string()],
        );

        view.reveal("#m-no-win", best.is_empty());
        view.reveal("#m-best", !best.is_empty());
        for (row, &record) in view.rows("#m-best tbody", "#m-time", best.len()).iter().zip(&best) {
            let (time, speed) = (narration::time(lang, record.ms), narration::speed(lang, record));
            fill(
                row,
                "td",
                [time, speed, words::share(lang, record.efficiency()), date(lang, record)],
            );
        }

        let wins = &wins[wins.len().saturating_sub(PLOTTED)..];
        view.reveal("#m-progress", wins.len() > 1);
        if let ([first, .., last], Some(pen)) = (wins, Pen::begin(view, "#m-progress canvas")) {
            let (first, last) = (narration::time(lang, first.ms), narration::time(lang, last.ms));
            view.text("#m-progress figcaption", &words::plot(lang, wins.len(), first, last));
            plot(&pen, wins);
        }
    }
}

fn fill(view: &View, selector: &str, texts: [String; 4]) {
    view.all(selector).iter().zip(texts).for_each(|(cell, text)| cell.text("", &text));
}

fn date(lang: Lang, record: Record) -> String {
    let date = Date::new(&(f64::from(record.minute) * 60_000.0).into());
    // The browser's own variety of the language decides between 12/25 and 25/12.
    let own = languages().into_iter().find(|tag| Lang::from_tag(tag) == Some(lang));
    date.to_locale_date_string(own.as_deref().unwrap_or(lang.tag()), &JsValue::UNDEFINED).into()
}

/// A dot for each win, and a line through the best time so far.
fn plot(pen: &Pen, wins: &[Record]) {
    let (bottom, top) = wins.iter().fold((u32::MAX, 0), |(bottom, top), win| {
        (bottom.min(win.ms / 2000 * 2), top.max(win.ms / 2000 * 2 + 2))
    });
    let area = Rect::new(52.0, 10.0, pen.area.width - 60.0, pen.area.height - 24.0);
    let share = |ms: f64| (ms / 1000.0 - f64::from(bottom)) / f64::from(top - bottom);
    let height = |ms: f64| area.bottom() - area.height * share(ms);
    for seconds in [bottom, bottom.midpoint(top), top] {
        let y = pen.snap(height(f64::from(seconds) * 1000.0));
        pen.rect(Rect { y, height: 1.0, ..area }, 0.0).fill("--line");
        let font = Font::new(13.0, 500, "--muted").aligned(Align::Right);
        pen.text(&stopwatch(seconds), Point::new(area.x - 8.0, y), font);
    }
    let (mut line, mut best) = (Vec::new(), wins[0].ms);
    for (k, win) in wins.iter().enumerate() {
        let x = area.x + area.width * k as f64 / (wins.len() - 1) as f64;
        pen.circle(Point::new(x, height(win.ms.into())), 3.0).fill("--accent");
        line.push(Point::new(x, height(best.into())));
        best = best.min(win.ms);
        line.push(Point::new(x, height(best.into())));
    }
    pen.lines(&line).stroke("--good", 2.0);
}
