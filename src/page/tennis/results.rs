//! Results for a spreadsheet, and the dates that go with them.

use super::{describe, words};
use crate::page::lang::Lang;
use crate::tennis::Player;
use crate::tennis::umpire::Match;

/// A moment in the device's time zone.
#[derive(Clone, Copy)]
pub struct LocalTime {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    pub hour: u32,
    pub minute: u32,
}

impl LocalTime {
    /// In English, the one order that every country reads alike.
    pub fn date(self, lang: Lang) -> String {
        let Self { year, month, day, .. } = self;
        lang.pick(format!("{year}-{month:02}-{day:02}"), format!("{day:02}/{month:02}/{year}"))
    }

    pub fn time(self) -> String {
        format!("{:02}:{:02}", self.hour, self.minute)
    }
}

/// One row a match. Excel splits on `;` in French and on `,` in English, and takes a file for
/// UTF-8 only after a byte order mark.
pub fn csv(lang: Lang, matches: &[&Match], local: fn(u64) -> LocalTime) -> String {
    let header = words::csv_header(lang).split('|').map(str::to_owned).collect();
    let mut text = String::from('\u{feff}');
    for row in std::iter::once(header).chain(matches.iter().map(|game| row(lang, game, local))) {
        text += &row.iter().map(|value| cell(value)).collect::<Vec<_>>().join(lang.pick(",", ";"));
        text += "\r\n";
    }
    text
}

fn row(lang: Lang, game: &Match, local: fn(u64) -> LocalTime) -> Vec<String> {
    let state = game.state();
    let time = |at: Option<u64>| at.map(|at| local(at).time()).unwrap_or_default();
    let team = |side| describe::team(lang, state, side);
    vec![
        local(state.started.unwrap_or(game.setup().created)).date(lang),
        state.names.court.clone(),
        team(Player::One),
        team(Player::Two),
        state.winner().map(team).unwrap_or_default(),
        // With a hyphen, a spreadsheet would turn 6-4 into a date.
        describe::score(lang, state).replace('-', "–"),
        describe::capitalised(&describe::progress(lang, state)),
        time(state.started),
        time(state.ended),
        state.ended.map(|end| (state.clock.seconds(end) / 60).to_string()).unwrap_or_default(),
        game.setup().format.to_string(),
    ]
}

/// A leading apostrophe keeps a name such as `=1+1` from running as a formula.
fn cell(value: &str) -> String {
    let guard = if value.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", value.replace('"', "\"\""))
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
        let [english, french] = [Lang::En, Lang::Fr].map(|lang| csv(lang, &[&game], local));
        assert!(english.starts_with("\u{feff}\"Date\",\"Court\","));
        assert_eq!(
            french.split("\r\n").nth(1).unwrap(),
            r#""05/06/2026";"'@3";"'=1+1";"Zoé ""Z""; Ré";"'=1+1";"6–0";"Terminé";"09:07";"09:07";"0";"SET1-S:6""#
        );
        assert!(english.lines().all(|line| line.matches("\",\"").count() == 10));
    }
}
