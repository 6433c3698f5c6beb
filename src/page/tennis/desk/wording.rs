//! The day's values in words: matches, ties, versions, and what a sheet would change.

use super::model::Verdict;
use super::words;
use crate::page::lang::Lang;
use crate::page::model::File;
use crate::page::tennis::describe;
use crate::tennis::championship::order_of_play::Column;
use crate::tennis::championship::{Day, Question, Row, ScheduledMatch, Stage, Tie, Version};
use crate::tennis::{Format, PRESETS, Player, Score};

pub fn day_name(lang: Lang, name: &str) -> String {
    if name.is_empty() { words::unnamed_day(lang) } else { name.to_owned() }
}

pub fn file_stem(lang: Lang, day: &Day) -> String {
    File::stem_from(&day_name(lang, &day.settings().name))
}

/// The whole day in a few sentences.
pub fn status(lang: Lang, day: &Day) -> String {
    if day.row_count() == 0 {
        return words::empty_day(lang);
    }
    let count = |stage| day.rows().filter(|row| row.stage() == stage).count();
    let [on_court, to_play, finished] = Stage::ALL.map(count);
    let mut status = words::day_status(lang, on_court, to_play, finished);
    for tie in day.ties() {
        status.extend([" ", &tie_score(&tie), "."]);
    }
    status
}

pub fn stage(lang: Lang, stage: Stage, count: usize) -> String {
    match stage {
        Stage::OnCourt => words::on_court(lang, count),
        Stage::ToPlay => words::to_play(lang, count),
        Stage::Finished => words::finished(lang, count),
    }
}

/// "Lyon 2 – Lille (3 – 1)". A team's name may end in a digit, so the score stands apart.
pub fn tie_score(tie: &Tie) -> String {
    let ([first, second], [won, lost]) = (tie.teams, tie.points());
    format!("{first} – {second} ({won}\u{a0}–\u{a0}{lost})")
}

pub fn tie_progress(lang: Lang, tie: &Tie) -> String {
    match (tie.matches_left(), Player::leading(tie.points())) {
        _ if tie.is_in_doubt() => words::provisional(lang),
        (0, Some(winner)) => words::tie_won(lang, tie.teams[winner]),
        (0, None) => words::tie_level(lang),
        (left, _) => words::matches_left(lang, left),
    }
}

/// "Ann d. Bob 6-4 6-2", or the players and the score so far.
pub fn standing(lang: Lang, row: &Row) -> String {
    let summary = row.summary();
    match row.score() {
        Some(_) => describe::result(lang, &summary),
        None => describe::opponents(lang, &summary),
    }
}

/// "Women · Doubles · 2 points".
pub fn occasion(lang: Lang, plan: &ScheduledMatch, event: &str) -> String {
    let value = if plan.value == 1 { String::new() } else { words::points(lang, plan.value) };
    dotted([plan.category.as_str(), event, &value])
}

/// The texts that are not empty, between dots.
pub fn dotted(texts: impl IntoIterator<Item: AsRef<str>>) -> String {
    let texts: Vec<_> = texts.into_iter().collect();
    let given = texts.iter().map(AsRef::as_ref).filter(|text| !text.is_empty());
    given.collect::<Vec<_>>().join(" · ")
}

/// The first few, with commas between them.
pub fn line_numbers(numbers: &[usize]) -> String {
    const MAX_NAMED: usize = 10;
    let named = numbers.iter().take(MAX_NAMED).map(usize::to_string);
    named.chain((numbers.len() > MAX_NAMED).then(|| "…".into())).collect::<Vec<_>>().join(", ")
}

/// Each set as a scoreboard shows it: its games, or its points if it is only a tie-break. A set
/// of which no game has been played is left out, unless it is the one in play.
pub fn set_cells(score: &Score, is_over: bool) -> Vec<[u32; 2]> {
    let cells = score.sets().iter().enumerate().filter_map(|(index, set)| {
        let cell = match score.format().rule(index).is_only_tie_break() {
            true => set.tie_break.or(is_over.then(|| score.points()))?,
            false => set.games,
        };
        (!is_over || cell != [0, 0]).then_some(cell)
    });
    cells.collect()
}

/// What the figures of a score leave out: an early end, a suspension, or that it came on paper.
pub fn remark(lang: Lang, row: &Row) -> String {
    let is_on_paper = matches!(row.versions().counted(), Some(Version::Paper(_)));
    let is_unusual = row.ending().is_some() || (!is_on_paper && row.game().state().suspended);
    let remarks = [
        is_unusual.then(|| describe::progress(lang, &row.summary())),
        is_on_paper.then(|| words::on_paper(lang)),
    ];
    dotted(remarks.into_iter().flatten())
}

/// "FFT 2", or the rules of a format that has no name.
pub fn format_name(lang: Lang, format: Format) -> String {
    let code = format.to_string();
    let named = PRESETS.iter().find(|(preset, name)| *preset == code && !name.is_empty());
    named.map_or_else(|| describe::format(lang, format), |(_, name)| (*name).to_owned())
}

/// How long ago something was, by the two clocks given.
pub fn age(lang: Lang, then: u64, now: u64) -> String {
    match now.saturating_sub(then) / 1000 {
        ..10 => words::just_now(lang),
        seconds @ ..60 => words::seconds_ago(lang, seconds / 10 * 10),
        seconds @ ..3600 => words::minutes_ago(lang, seconds / 60),
        seconds => words::hours_ago(lang, seconds / 3600, format!("{:02}", seconds / 60 % 60)),
    }
}

pub fn question(lang: Lang, question: Option<Question>) -> String {
    match question {
        Some(Question::Diverged) => words::diverged(lang),
        Some(Question::PaperAgainstLog) => words::paper_against_log(lang),
        Some(Question::ChangedAfterEnd) => words::changed_after_end(lang),
        None => words::several_versions(lang),
    }
}

/// "Ann d. Bob 6-4 6-2", by that version.
pub fn version(lang: Lang, row: &Row, version: Version) -> String {
    describe::result(lang, &row.summary_of(version))
}

pub fn verdict(lang: Lang, verdict: Verdict, day: &Day) -> String {
    match verdict {
        Verdict::Adds => words::is_new(lang),
        Verdict::Updates(id, new) => {
            day.row(id).map(|row| differences(lang, row.plan(), new)).unwrap_or_default()
        }
        Verdict::Unchanged => words::is_unchanged(lang),
        Verdict::TooLate => words::is_too_late(lang),
        Verdict::Repeats(line) => words::repeats(lang, line),
        Verdict::Unanswered => String::new(),
    }
}

/// "Court: 1 → 5 · Player 2: Bea → Eve".
fn differences(lang: Lang, old: &ScheduledMatch, new: &ScheduledMatch) -> String {
    dotted(Column::ALL.into_iter().filter_map(|changed| {
        let [old, new] = [old, new].map(|plan| match (changed, plan.format) {
            (Column::Format, Some(format)) => format_name(lang, format),
            _ => plan.cell(changed),
        });
        let shown = |text: &str| if text.is_empty() { "–".into() } else { text.to_owned() };
        (old != new).then(|| words::changed(lang, column(lang, changed), shown(&old), shown(&new)))
    }))
}

/// The header that the template gives it.
pub fn column(lang: Lang, column: Column) -> String {
    let (en, fr) = match column {
        Column::Team(side) => return words::team_column(lang, side.number()),
        Column::Players(side) => return words::players_column(lang, side.number()),
        Column::Date => ("Date", "Date"),
        Column::Time => ("Time", "Heure"),
        Column::Court => ("Court", "Court"),
        Column::Category => ("Category", "Catégorie"),
        Column::Event => ("Event", "Épreuve"),
        Column::Format => ("Format", "Format"),
        Column::Value => ("Points", "Points"),
        Column::Umpire => ("Umpire", "Arbitre"),
    };
    lang.pick(en, fr).to_owned()
}
