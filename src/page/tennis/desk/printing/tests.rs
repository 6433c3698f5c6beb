use super::model::Printing;
use super::slip::Slip;
use super::tie_sheet::TieSheet;
use crate::page::lang::Lang;
use crate::page::model::PageEvent;
use crate::page::route::Route;
use crate::page::tennis::passing::link::Carried;
use crate::tennis::Player;
use crate::tennis::championship::Day;
use crate::tennis::championship::tests::{SHEET, day_of, paper, played, receive, row};
use crate::tennis::umpire::Ending;

fn batches(day: &Day, query: &str) -> Vec<String> {
    let mut printing = Printing::default();
    printing.follow_page(&PageEvent::Entered(Route::parse(&format!("#/tennis/desk?{query}"))));
    let batches = printing.batches(day, Lang::En).into_iter();
    batches
        .map(|batch| format!("{}: {}", batch.title, batch.slips.len() + batch.ties.len()))
        .collect()
}

fn sheet(day: &Day) -> Vec<String> {
    let sheet = TieSheet::of(&day.ties()[0], day, String::new(), Lang::En);
    let lines = sheet
        .lines
        .iter()
        .map(|line| format!("{} | {} | {:?}", line.players.join(" | "), line.score, line.points));
    lines.chain([sheet.verdict.clone()]).collect()
}

#[test]
fn slips_are_for_matches_with_no_score_and_come_in_batches() {
    let mut day = day_of(&format!("{SHEET}9:00,3,Men,Singles 1,Lyon 2,Ed,Lille,Fred,,"));
    let begun = played(row(&day, 0).game(), "1");
    receive(&mut day, &begun);
    let ties = ["Lyon 2 – Lille · Women", "Lyon 2 – Lille · Men"];
    let each = |counts: [usize; 2]| [0, 1].map(|tie| format!("{}: {}", ties[tie], counts[tie]));
    let [slips, sheets] = ["print=slips", "print=ties"].map(|query| batches(&day, query));
    assert_eq!((slips[0].as_str(), &slips[1..]), ("All (3): 3", &each([2, 1])[..]));
    assert_eq!((sheets[0].as_str(), &sheets[1..]), ("All (2): 2", &each([1, 1])[..]));
    assert!(batches(&day, "").is_empty());

    let rows: String = (0..130).map(|number| format!("A{number},B\n")).collect();
    let large = day_of(&format!("Player 1,Player 2\n{rows}"));
    assert_eq!(batches(&large, "print=slips"), ["1 to 120 of 130: 120", "121 to 130 of 130: 10"]);
}

#[test]
fn a_slip_carries_its_match_and_a_box_for_each_set() {
    let day = day_of(SHEET);
    let slip = Slip::of(row(&day, 2), &day, None, String::new(), Lang::En);
    assert_eq!([slip.when, slip.event], ["11:00 · Court 1", "Women · Doubles · 2\u{a0}points"]);
    assert_eq!(slip.sets, ["Set 1", "Set 2", "Tie-break"]);
    let carried = Carried::by_text(&slip.hash);
    assert!(matches!(carried, Ok(Carried::Whole(game)) if *game == *row(&day, 2).game()));
}

#[test]
fn a_tie_sheet_reads_from_the_first_team_and_says_when_it_is_provisional() {
    let mut day = day_of(SHEET);
    let slips = [0, 1].map(|number| row(&day, number).game().clone());
    receive(&mut day, &played(&slips[0], "11"));
    receive(&mut day, &played(&slips[1], "2"));
    assert_eq!(
        sheet(&day),
        [
            "Ann | Bea | [2-0] | Some([1, 0])",
            "Cleo | Dora | [1-0] (in progress) | None",
            "Ann / Cleo | Bea / Dora |  | None",
            "Provisional: 2 matches are not finished.",
        ]
    );

    receive(&mut day, &played(&slips[1], "22"));
    day.apply(paper(2, &[[6, 4], [1, 2]], Some(Ending::Retirement(Player::One)))).unwrap();
    assert_eq!(
        sheet(&day)[1..],
        [
            "Cleo | Dora | [2-0] | Some([1, 0])",
            "Ann / Cleo | Bea / Dora | 6-4 1-2 ret. | Some([0, 2])",
            "The tie is drawn.",
        ]
    );

    receive(&mut day, &played(&slips[0], "22"));
    assert!(
        sheet(&day)[0].contains("(to be confirmed)") && sheet(&day)[3].contains("has yet to say")
    );
}

#[test]
fn a_tie_with_no_date_has_a_place_to_write_one() {
    let day = day_of(SHEET);
    let occasion = |date: &str| TieSheet::of(&day.ties()[0], &day, date.into(), Lang::En).occasion;
    assert!(occasion("").ends_with("Date: ____________"));
    assert!(occasion("14 January").ends_with("14 January"));
}
