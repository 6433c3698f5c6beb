//! Past games in words: a line of the list, or a row of a spreadsheet.

pub mod words;

use super::narration;
use crate::mines::{Kind, Mines, Record, Records};
use crate::page::figures::percent;
use crate::page::lang::Lang;
use crate::page::model::LocalTime;
use crate::page::spreadsheet;

/// `Won in 41.270 s`, or how long a loss took.
pub fn result(lang: Lang, record: Record) -> String {
    let time = narration::time(lang, record.ms);
    if record.won { words::won_in(lang, time) } else { words::lost_after(lang, time) }
}

/// `Expert · no guessing`.
pub fn board(lang: Lang, record: Record) -> String {
    format!("{} · {}", narration::level(lang, record.level), kind(lang, record.kind))
}

/// A row for each game, in the order in which they ended. Its numbers are not grouped, so that a
/// spreadsheet takes them for numbers.
pub fn csv(lang: Lang, records: &Records, local_time: fn(u64) -> LocalTime) -> String {
    let decimal = |value: u32, places: usize| {
        let (unit, mark) = (10_u32.pow(places as u32), lang.pick('.', ','));
        format!("{}{mark}{:0places$}", value / unit, value % unit)
    };
    let rows = records.in_order().into_iter().map(|(_, record)| {
        let ended = local_time(u64::from(record.minute) * 60_000);
        [
            ended.date(lang),
            ended.time(),
            narration::level(lang, record.level),
            record.level.size.rows().to_string(),
            record.level.size.cols().to_string(),
            match record.level.mines {
                Mines::Count(mines) => mines.to_string(),
                Mines::Chance(_) => String::new(),
            },
            kind(lang, record.kind),
            if record.won { words::won(lang) } else { words::lost(lang) },
            decimal(record.ms, 3),
            record.bbbv.to_string(),
            record.speed().map(|speed| decimal(speed, 2)).unwrap_or_default(),
            record.clicks.to_string(),
            percent(record.efficiency()).to_string(),
        ]
    });
    spreadsheet::csv(lang, &words::csv_header(lang), rows)
}

fn kind(lang: Lang, kind: Kind) -> String {
    match kind {
        Kind::NoGuess => words::no_guess(lang),
        Kind::Hard => words::hard(lang),
        Kind::Classic => words::classic(lang),
        Kind::Assisted => words::assisted(lang),
    }
}
