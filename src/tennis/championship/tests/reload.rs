use super::*;
use crate::tennis::championship::DateOrder;
use crate::tennis::championship::order_of_play::OrderOfPlay;
use crate::tennis::championship::reload::{Effect, Found, Update, effects};

/// A letter for each effect, with the number of the row that it finds and a `?` if it is unsure.
fn outcome(day: &Day, sheet: &str) -> String {
    let found = |Found { id: found, update }: &Found| {
        let number = (0..9).find(|&number| id(number) == *found).unwrap();
        let letter = match update {
            Update::None => '=',
            Update::To(_) => 'U',
            Update::TooLate => 'L',
        };
        format!("{letter}{number}")
    };
    let sheet = OrderOfPlay::read(sheet, DateOrder::DayFirst).unwrap();
    assert_eq!(sheet.refused, []);
    let effects = effects(day, &sheet);
    let letters = effects.iter().map(|effect| match effect {
        Effect::Adds => "+".into(),
        Effect::Finds(row) => found(row),
        Effect::MayFind(row) => found(row) + "?",
        Effect::Repeats(first) => format!("R{first}"),
    });
    letters.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_corrected_sheet_finds_its_rows_by_their_place_in_the_tie_or_by_their_players() {
    let mut day = day_of(SHEET);
    assert_eq!(outcome(&day, SHEET), "=0 =1 =2");
    assert_eq!(outcome(&day, &SHEET.replace("Dora", "Eve")), "=0 U1 U2");
    assert_eq!(outcome(&day, &SHEET.replace("Singles", "S").replace("Lille", "Lile")), "U0 U1 U2");
    assert_eq!(outcome(&day, "Player 1,Player 2\nbea,ANN\nGus,Hal\nGus,Hal"), "U0 + R1");
    day.apply(Change::Call(id(1), Some(0))).unwrap();
    assert_eq!(outcome(&day, &SHEET.replace("9:00", "9:30")), "U0 L1 =2");
    assert_eq!(outcome(&day, &SHEET.replace("Singles 2", "Final")), "=0 L1? =2");
}

#[test]
fn a_weak_clue_asks() {
    let sheet = |rows: &str| format!("Date,Time,Court,Player 1,Player 2\n{rows}");
    let day = day_of(&sheet("14/01/2027,9:00,1,Ann,Bea\n14/01/2027,9:00,2,Cleo,Dora"));
    assert_eq!(outcome(&day, &sheet(",,,Anne,Bea\n,9:00,2,Eve,Fay\n,9:00,3,Gus,Hal")), "U0? U1? +");
    assert_eq!(
        outcome(&day, &sheet("15/01/2027,9:00,1,Ann,Bea\n15/01/2027,9:00,2,Eve,Fay")),
        "U0? +"
    );
}

#[test]
fn a_sheet_neither_swaps_a_rows_sides_nor_erases_its_court() {
    let swapped =
        SHEET.replace("9:00,1,", ",,").replace("Lyon 2,Ann,Lille,Bea", "Lille,Bea,Lyon 2,Ann");
    assert_eq!(outcome(&day_of(SHEET), &swapped), "=0 =1 =2");
}

#[test]
fn a_column_that_the_sheet_lacks_changes_nothing_but_an_empty_one_does() {
    let day = day_of(SHEET);
    let players = "Player 1,Player 2\nAnn,Bea\nCleo,Dora\nAnn / Cleo,Bea / Dora";
    assert_eq!(outcome(&day, players), "=0 =1 =2");
    assert_eq!(outcome(&day, "Player 1,Player 2,Team 1\nBea,Ann,Lille"), "=0");
    let with_empty = |column| players.replace("Player 2", &format!("Player 2,{column}"));
    assert_eq!(outcome(&day, &with_empty("Format")), "U0 U1 =2");
    assert_eq!(outcome(&day, &with_empty("Points")), "=0 =1 U2");
}

#[test]
fn a_match_follows_its_players_when_two_events_are_swapped() {
    let swapped = SHEET.replace("Singles 1", "?").replace("Singles 2", "Singles 1");
    assert_eq!(outcome(&day_of(SHEET), &swapped.replace('?', "Singles 2")), "U0 U1 =2");
}

#[test]
fn a_match_that_keeps_only_some_of_its_players_asks_if_it_is_of_the_same_kind() {
    let day = day_of(SHEET);
    let moved = SHEET.replace("11:00,1,Women,Doubles", "15:00,2,Women,Doubles 2");
    assert_eq!(outcome(&day, &moved.replace("Ann / Cleo", "Ann / Eve")), "=0 =1 U2?");
    let more =
        "Category,Event,Team 1,Player 1,Team 2,Player 2\nWomen,Singles 3,Lyon 2,Eve,Lille,Fay";
    let day = day_of(&format!("{more}\nWomen,Singles 4,Lyon 2,Gil,Lille,Hana"));
    let doubles = more.replace("Singles 3", "Doubles").replace("Eve", "Eve / Gil");
    assert_eq!(outcome(&day, &doubles.replace("Fay", "Fay / Hana")), "+");
}
