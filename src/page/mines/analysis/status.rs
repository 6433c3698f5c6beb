//! What the analysis has to say.

use super::model::{Analysis, Finding};
use super::words;
use crate::mines::{Contradiction, Face, Visible};
use crate::page::lang::Lang;
use crate::page::mines::narration::{Narrator, count};
use crate::page::mines::{explanation, words as game_words};

/// How many numbers of a contradiction are named in words. All are lit.
const MOST_NAMED: usize = 4;

#[derive(Default)]
pub struct Status {
    pub headline: String,
    pub detail: String,
    /// For screen readers alone.
    pub legend: String,
}

impl Status {
    pub fn of(analysis: &Analysis, lang: Lang) -> Self {
        let (sketch, study, narrator) =
            (analysis.sketch(), analysis.study(), analysis.narrator(lang));
        let say = |headline, detail| Self { headline, detail, legend: String::new() };
        if let Some(hint) = study.hint() {
            let legend = explanation::hint_legend(narrator, hint);
            return Self { legend, ..say(String::new(), explanation::hint(narrator, hint)) };
        }
        let common = study.common_risk().map(|risk| game_words::common_risk(lang, risk));
        let Some(total) = sketch.mines else {
            return say(words::count_the_mines(lang), String::new());
        };
        match *study.finding() {
            Finding::Impossible(ref cause) => {
                say(words::impossible(lang), contradiction(narrator, cause, total))
            }
            _ if sketch.count(|face| matches!(face, Face::Open(_))) == 0 => {
                say(String::new(), words::how_to_start(lang))
            }
            Finding::Pending => Self::default(),
            Finding::Possible { safe, mines } => {
                let mut headline = match safe {
                    0 => words::no_safe_cell(lang),
                    _ => words::safe_cells(lang, count(lang, safe)),
                };
                if mines > 0 {
                    headline += &words::certain_mines(lang, count(lang, mines));
                }
                say(headline, common.unwrap_or_default())
            }
            Finding::Cleared => say(words::cleared(lang), String::new()),
            Finding::TooHard => say(String::new(), game_words::too_hard(lang)),
            Finding::Failed => say(String::new(), game_words::solver_failed(lang)),
        }
    }
}

fn contradiction(narrator: Narrator<dyn Visible>, cause: &Contradiction, total: usize) -> String {
    let lang = narrator.lang;
    let number = |cell| match narrator.game.face(cell) {
        Face::Open(number) => words::number_at(lang, number, narrator.place(cell)),
        Face::Hidden | Face::Flag => narrator.place(cell),
    };
    match *cause {
        Contradiction::NoRoom { cell, room: 0 } => words::no_neighbour(lang, number(cell)),
        Contradiction::NoRoom { cell, room } => words::no_room(lang, number(cell), room),
        Contradiction::Around(cell) => words::conflict_around(lang, number(cell)),
        Contradiction::Numbers(ref cells) => {
            let mut named: Vec<_> =
                cells.iter().take(MOST_NAMED).map(|&cell| number(cell)).collect();
            if cells.len() > MOST_NAMED {
                named.push(words::more_numbers(lang, cells.len() - MOST_NAMED));
            }
            words::conflict(lang, cells.len(), named.join(", "))
        }
        Contradiction::Total { nearest } => {
            let advice = nearest.map(|nearest| words::nearest_total(lang, count(lang, nearest)));
            words::wrong_total(lang, count(lang, total)) + &advice.unwrap_or_default()
        }
    }
}
