//! The spreadsheets that the desk gives: an order of play to fill in, and the day's results.

use super::{wording, words};
use crate::page::lang::Lang;
use crate::page::model::{Env, File};
use crate::page::spreadsheet;
use crate::page::tennis::results;
use crate::tennis::championship::Day;
use crate::tennis::championship::order_of_play::Column;

/// It is dated in the one way that every spreadsheet reads alike.
pub fn template(env: &Env) -> File {
    let lang = env.lang;
    let today = (env.local_time)(env.wall_ms).date(Lang::En);
    let header = Column::ALL.map(|column| wording::column(lang, column)).join("|");
    let examples = [words::example_singles(lang, &today), words::example_doubles(lang, &today)];
    let rows = examples.map(|example| {
        let mut cells = example.split('|').map(str::to_owned);
        Column::ALL.map(|_| cells.next().unwrap_or_default())
    });
    csv_file(&words::template_name(lang), spreadsheet::csv(lang, &header, rows))
}

pub fn results(day: &Day, env: &Env) -> File {
    let stem = words::results_name(env.lang, wording::file_stem(env.lang, day));
    csv_file(&stem, results::of_day(env.lang, day, env.local_time))
}

fn csv_file(stem: &str, text: String) -> File {
    File { name: format!("{stem}.csv"), mime: "text/csv", text }
}
