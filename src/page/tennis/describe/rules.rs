//! A match's format and other rules, in words.

use crate::page::lang::Lang;
use crate::page::tennis::words;
use crate::tennis::umpire::{BallChanges, Ladder, Rules};
use crate::tennis::{Format, SetRule, TieBreak};

pub fn format(lang: Lang, format: Format) -> String {
    let sets = match format.best_of {
        1 => words::one_set(lang),
        n => words::best_of(lang, lang.pick(n, format.sets_to_win())),
    };
    let sets = format!("{sets}, {}", set_rule(lang, format.set));
    match format.final_set {
        rule if rule == format.set => sets,
        SetRule::TieBreak { points, no_ad } => {
            let finish = finish(lang, TieBreak { points, at: 0, no_ad });
            words::then_match_tie_break(lang, sets, points) + &finish
        }
        rule => words::then_final_set(lang, sets, set_rule(lang, rule)),
    }
}

/// Says only what differs from six games with advantage and a tie-break to 7.
fn set_rule(lang: Lang, rule: SetRule) -> String {
    let SetRule::Games { games, no_ad, tie_break } = rule else {
        let alone = |tie_break: TieBreak| {
            words::only_tie_break(lang, tie_break.points) + &finish(lang, tie_break)
        };
        return rule.tie_break().map(alone).unwrap_or_default();
    };
    let ending = tie_break.map_or_else(
        || words::no_tie_break(lang),
        |tie_break| {
            let to = if tie_break.points == 7 {
                String::new()
            } else {
                words::to_points(lang, tie_break.points)
            };
            let at = if tie_break.at == games {
                String::new()
            } else {
                words::at_games(lang, tie_break.at)
            };
            words::tie_break_rule(lang, to, at) + &finish(lang, tie_break)
        },
    );
    let parts = [
        (games != 6).then(|| words::to_games(lang, games)),
        no_ad.then(|| words::no_ad(lang)),
        Some(ending),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Everyone knows that a tie-break to 7 or to 10 is won by two.
fn finish(lang: Lang, TieBreak { points, no_ad, .. }: TieBreak) -> String {
    match points {
        1 => String::new(),
        _ if no_ad => words::deciding_point_at(lang, points - 1),
        7 | 10 => String::new(),
        _ => words::won_by_two(lang),
    }
}

/// "ITF ladder · new balls after 7 games, then every 9".
pub fn rules(lang: Lang, rules: Rules, doubles: bool) -> String {
    let parts = [
        (doubles && rules.mixed).then(|| words::mixed_doubles(lang)),
        Some(ladder(lang, rules.ladder)),
        match rules.balls.games() {
            Some((first, later)) => Some(words::balls_after(lang, first, later)),
            None => {
                (rules.balls == BallChanges::FinalSet).then(|| words::balls_for_final_set(lang))
            }
        },
        rules.coman.then(|| words::coman(lang)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn ladder(lang: Lang, ladder: Ladder) -> String {
    words::ladder(lang, if ladder == Ladder::Itf { "ITF" } else { "FFT" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_reads_in_plain_words() {
        for (code, lang, text) in [
            ("SET1-S:6", Lang::En, "One set, no tie-break"),
            ("SET3-S:6/TB7", Lang::Fr, "2 sets gagnants, jeu décisif"),
            ("SET1-S:4/TB5@3", Lang::En, "One set, 4 games, tie-break to 5 at 3-3 (won by two)"),
            ("SET1-S:TB5NOAD", Lang::En, "One set, just a tie-break to 5 (deciding point at 4-4)"),
            (
                "SET5-S:6/TB7-F:6/TB10",
                Lang::En,
                "Best of 5 sets, tie-break; final set: tie-break to 10",
            ),
            (
                "SET3-S:3NOAD/TB7@2-F:TB10",
                Lang::En,
                "Best of 3 sets, 3 games, no-ad, tie-break at 2-2; match tie-break to 10",
            ),
        ] {
            assert_eq!(format(lang, code.parse().unwrap()), text);
        }
    }
}
