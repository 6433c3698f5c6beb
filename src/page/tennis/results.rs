//! Results for a spreadsheet.

use super::{describe, words};
use crate::page::lang::Lang;
use crate::page::model::LocalTime;
use crate::page::spreadsheet;
use crate::tennis::Player;
use crate::tennis::championship::{Date, Day, Row, Stage};
use crate::tennis::umpire::Summary;

/// What a row of the table tells. The umpire's own matches are in no day, and so have no `row`.
struct Line<'a> {
    summary: &'a Summary,
    has_other_versions: bool,
    row: Option<&'a Row>,
}

/// One row for each match, which comes with whether it has other versions.
pub fn csv<'a>(
    lang: Lang,
    matches: impl IntoIterator<Item = (&'a Summary, bool)>,
    local_time: fn(u64) -> LocalTime,
) -> String {
    let rows = matches.into_iter().map(|(summary, has_other_versions)| {
        Line { summary, has_other_versions, row: None }.cells(lang, local_time)
    });
    spreadsheet::csv(lang, &words::csv_header(lang), rows)
}

/// One row for each match of `day`, by the version that counts.
pub fn of_day(lang: Lang, day: &Day, local_time: fn(u64) -> LocalTime) -> String {
    let rows = day.rows().map(|row| {
        let has_other_versions = row.versions().question().is_some();
        Line { summary: &row.summary(), has_other_versions, row: Some(row) }.cells(lang, local_time)
    });
    spreadsheet::csv(lang, &words::csv_header(lang), rows)
}

impl Line<'_> {
    fn cells(&self, lang: Lang, local_time: fn(u64) -> LocalTime) -> [String; 18] {
        let (summary, stage) = (self.summary, self.row.map(Row::stage));
        let time = |at: Option<u64>| at.map(|at| local_time(at).time()).unwrap_or_default();
        let players = |side| describe::team(lang, summary, side);
        let has_score = self.row.is_none_or(|row| row.score().is_some());
        let teams = self.row.map(|row| row.plan().sides.clone().map(|side| side.team));
        let [team_one, team_two] = teams.unwrap_or_else(|| summary.names.teams.clone());
        let points = self.row.filter(|_| stage == Some(Stage::Finished)).map(Row::points);
        let points =
            |side: Player| points.map(|points| points[side].to_string()).unwrap_or_default();
        [
            self.date(local_time).date(lang),
            summary.names.court.clone(),
            players(Player::One),
            players(Player::Two),
            summary.winner.map(players).unwrap_or_default(),
            // With a hyphen, a spreadsheet would turn 6-4 into a date.
            if has_score {
                describe::score(lang, summary).replace('-', "–")
            } else {
                String::new()
            },
            describe::capitalised(&match stage {
                Some(Stage::ToPlay) => words::to_play(lang),
                Some(Stage::Finished) if summary.ending.is_none() => words::finished(lang),
                _ => describe::progress(lang, summary),
            }),
            time(summary.started),
            time(summary.ended),
            summary.ended.map(|_| (summary.seconds / 60).to_string()).unwrap_or_default(),
            summary.format.clone(),
            if self.has_other_versions { words::one_of_several(lang) } else { String::new() },
            team_one,
            team_two,
            summary.names.event.clone(),
            points(Player::One),
            points(Player::Two),
            self.row.map(|row| row.plan().category.clone()).unwrap_or_default(),
        ]
    }

    /// A tie's matches share the date of their order of play, even one that rain has put off.
    fn date(&self, local_time: fn(u64) -> LocalTime) -> LocalTime {
        match self.row.and_then(|row| row.plan().date) {
            Some(Date { year, month, day }) => LocalTime { year, month, day, hour: 0, minute: 0 },
            None => local_time(self.summary.started.unwrap_or(self.summary.created)),
        }
    }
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
        game.play(
            0,
            Event::Rename(Names { players, court: "@3".into(), ..Names::default() }.into()),
        )
        .unwrap();
        let local = |_| LocalTime { year: 2026, month: 6, day: 5, hour: 9, minute: 7 };
        let table = |lang| csv(lang, [(&Summary::of(&game), false)], local);
        assert_eq!(
            table(Lang::En).split("\r\n").next().unwrap(),
            "\u{feff}\"Date\",\"Court\",\"Player 1\",\"Player 2\",\"Winner\",\"Score\",\"Status\",\
             \"Start\",\"End\",\"Minutes\",\"Format\",\"Version\",\
             \"Team 1\",\"Team 2\",\"Event\",\"Points 1\",\"Points 2\",\"Category\""
        );
        assert_eq!(
            table(Lang::Fr).split_inclusive("\r\n").nth(1).unwrap(),
            concat!(
                r#""05/06/2026";"'@3";"'=1+1";"Zoé ""Z""; Ré";"'=1+1";"6–0";"Terminé";"#,
                r#""09:07";"09:07";"0";"SET1-S:6";"";"";"";"";"";"";"""#,
                "\r\n"
            )
        );
    }
}
