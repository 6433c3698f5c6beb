//! Results for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{describe, words};
use crate::page::lang::Lang;
use crate::page::model::LocalTime;
use crate::tennis::Player;
use crate::tennis::umpire::Summary;

/// One row for each match, which comes with whether it has other versions.
///
/// Excel splits on `;` in French and on `,` in English, and takes a file for UTF-8 only after a
/// byte order mark.
pub fn csv<'a>(
    lang: Lang,
    matches: impl IntoIterator<Item = (&'a Summary, bool)>,
    local_time: fn(u64) -> LocalTime,
) -> String {
    let write = || -> csv::Result<Vec<u8>> {
        let mut bytes = Vec::from("\u{feff}");
        let mut writer = WriterBuilder::new()
            .delimiter(lang.pick(b',', b';'))
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .from_writer(&mut bytes);
        writer.write_record(words::csv_header(lang).split('|'))?;
        for (summary, has_other_versions) in matches {
            writer.write_record(row(lang, summary, has_other_versions, local_time).map(as_text))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    };
    let bytes = write().expect("every row is as long as the header, and memory takes any write");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn row(
    lang: Lang,
    summary: &Summary,
    has_other_versions: bool,
    local_time: fn(u64) -> LocalTime,
) -> [String; 12] {
    let time = |at: Option<u64>| at.map(|at| local_time(at).time()).unwrap_or_default();
    let team = |side| describe::team(lang, summary, side);
    [
        local_time(summary.started.unwrap_or(summary.created)).date(lang),
        summary.names.court.clone(),
        team(Player::One),
        team(Player::Two),
        summary.winner.map(team).unwrap_or_default(),
        // With a hyphen, a spreadsheet would turn 6-4 into a date.
        describe::score(lang, summary).replace('-', "–"),
        describe::capitalised(&describe::progress(lang, summary)),
        time(summary.started),
        time(summary.ended),
        summary.ended.map(|_| (summary.seconds / 60).to_string()).unwrap_or_default(),
        summary.format.clone(),
        if has_other_versions { words::one_of_several(lang) } else { String::new() },
    ]
}

/// A leading apostrophe keeps a name such as `=1+1` from running as a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::umpire::log::tests::umpired;
    use crate::tennis::umpire::{Event, Names};

    #[test]
    fn names_and_scores_stay_text() {
        let mut game = umpired("SET1-S:6", false, "AAAAAA");
        let players = [["=1+1", ""], ["Zoé \"Z\"; Ré", ""]].map(|pair| pair.map(str::to_owned));
        game.play(0, Event::Rename(Names { players, court: "@3".into() }.into())).unwrap();
        let local = |_| LocalTime { year: 2026, month: 6, day: 5, hour: 9, minute: 7 };
        let table = |lang| csv(lang, [(&Summary::of(&game), false)], local);
        assert_eq!(
            table(Lang::En).split("\r\n").next().unwrap(),
            "\u{feff}\"Date\",\"Court\",\"Player 1\",\"Player 2\",\"Winner\",\"Score\",\"Status\",\
             \"Start\",\"End\",\"Minutes\",\"Format\",\"Version\""
        );
        assert_eq!(
            table(Lang::Fr).split_inclusive("\r\n").nth(1).unwrap(),
            concat!(
                r#""05/06/2026";"'@3";"'=1+1";"Zoé ""Z""; Ré";"'=1+1";"6–0";"Terminé";"#,
                r#""09:07";"09:07";"0";"SET1-S:6";"""#,
                "\r\n"
            )
        );
    }
}
