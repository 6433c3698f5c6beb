use super::*;
use crate::page::tennis::desk::model::{Outcome, PaperInput};
use crate::page::tennis::model::library::{AfterReceipt, MATCHES};
use crate::page::tennis::model::{Command as UmpireCommand, Page, Umpire};
use crate::page::tennis::passing::{ExchangeCommand, HandoverCommand};
use crate::tennis::Player::{self, One, Two};
use crate::tennis::championship::{Choice, Stage};
use crate::tennis::umpire::log::tests::umpired;
use crate::tennis::umpire::{Event, RulesCorrection, record};

fn enter_paper(
    tab: &mut Tab<Desk>,
    index: usize,
    outcome: Outcome,
    winner: Option<Player>,
    sets: &[[&str; 2]],
) {
    tab.act(index, Action::Paper);
    let sets = sets.iter().map(|set| set.map(String::from)).collect();
    tab.run(Command::EditPaper(PaperInput { outcome, winner, sets, tie_breaks: Vec::new() }));
    tab.run(Command::SubmitPaper);
}

#[test]
fn a_match_goes_out_and_its_result_comes_back_once() {
    let (_, mut tab) = desk();
    tab.act(0, Action::HandOver);
    let slip = tab.model.handover().popup().content().unwrap().game.clone();
    tab.run(HandoverCommand::Close.into());
    tab.run(Command::FollowNotice);
    assert_eq!(tab.row(0).stage(), Stage::OnCourt);

    tab.scan(&played(&slip, "11"));
    assert_eq!(tab.notice(), "Recorded: Ann d. Bea [2-0] · Lyon 2 – Lille (1–0)");
    for script in ["11", "1", ""] {
        tab.scan(&played(&slip, script));
        assert_eq!(tab.notice(), "That copy holds nothing new. The desk has: Ann d. Bea [2-0]");
    }
    assert!(!tab.has_opened(Panel::Versions));

    tab.scan(&played(&slip, "11u222"));
    assert!(tab.has_opened(Panel::Versions));
    let mut tab = tab.reload();
    assert_eq!(Action::next_for(tab.row(0)), Some(Action::Versions));
    tab.act(0, Action::Versions);
    tab.run(Command::Choose(Choice::Log(0)));
    assert_eq!(tab.notice(), "Recorded: Bea d. Ann [3-1] · Lyon 2 – Lille (0–1)");
}

#[test]
fn a_match_from_elsewhere_joins_the_day_only_if_the_referee_adds_it() {
    let (_, mut tab) = desk();
    let stranger = umpired("SET1-S:6", false, "AAAAAA");
    tab.scan(&stranger);
    assert_eq!(tab.notice(), "Ann – Bob is not one of this day’s matches.");
    assert_eq!(tab.day().row_count(), 3);
    tab.run(Command::FollowNotice);
    assert_eq!(tab.notice(), "Recorded: Ann d. Bob 6-0");
    tab.scan(&stranger);
    assert!(tab.reload().status().starts_with("0 on court, 3 to play, 1 finished."));
}

#[test]
fn results_from_paper_count_in_the_tie_and_in_the_spreadsheet() {
    let (_, mut tab) = desk();
    enter_paper(&mut tab, 2, Outcome::Played, None, &[["6", "4"], ["3", "6"], ["", ""]]);
    assert!(tab.model.paper_form().error().unwrap().text(Lang::En).starts_with("Nobody has won"));
    enter_paper(&mut tab, 2, Outcome::Played, None, &[["6", "4"], ["3", "6"], [" 8", "10"]]);
    enter_paper(&mut tab, 1, Outcome::Walkover, Some(Two), &[["x", ""]]);
    assert_eq!(tab.notice(), "Recorded: Cleo d. Dora w/o · Lyon 2 – Lille (1–2)");

    tab.run(Command::SaveResults);
    let table = tab.files.remove(0).text.replace('"', "");
    assert_eq!(
        table.lines().skip(1).collect::<Vec<_>>(),
        [
            "2026-06-05,1,Ann,Bea,,,To play,,,,SET1-S:TB2,,Lyon 2,Lille,Singles 1,,,Women",
            "2026-06-05,2,Dora,Cleo,Cleo,w/o,Walkover,,,,SET1-S:TB2,,Lille,Lyon 2,Singles 2,0,1,Women",
            "2026-06-05,1,Ann / Cleo,Bea / Dora,Bea / Dora,4–6 6–3 [10–8],Finished,,,,\
             SET3-S:6/TB7-F:TB10,,Lyon 2,Lille,Doubles,0,2,Women",
        ]
    );
}

#[test]
fn a_match_umpired_on_this_device_reaches_every_desk_point_by_point() {
    let (disk, mut tab) = desk();
    let mut second = Tab::<Desk>::open(&disk, DESK);
    tab.act(0, Action::UmpireHere);
    let mut umpire = Tab::<Umpire>::open(&disk, &tab.address);
    umpire.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
    for (winner, stage) in [
        (Two, Stage::OnCourt),
        (One, Stage::OnCourt),
        (One, Stage::OnCourt),
        (One, Stage::Finished),
    ] {
        umpire.run(UmpireCommand::Record(Event::Point(winner)));
        // Both desks hear of the point before either has stored it.
        while tab.answer_channel() || second.answer_channel() {}
        while tab.answer_storage() | second.answer_storage() {}
        tab.settle();
        second.settle();
        assert_eq!([tab.row(0).stage(), second.row(0).stage()], [stage; 2]);
    }
    assert_eq!(tab.slip(0).log(), umpire.model.game().unwrap().log());
    assert_eq!(second.reload().row(0).versions().all().len(), 1);
}

#[test]
fn a_scanned_result_opens_on_its_scorecard() {
    let (disk, mut tab) = desk();
    tab.scan(&played(&tab.slip(0), "11"));
    tab.act(0, Action::Scorecard);
    let mut umpire = Tab::<Umpire>::open(&disk, &tab.address);
    umpire.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
    assert_eq!((umpire.model.page(), umpire.model.game()), (Some(Page::Sheet), Some(&tab.slip(0))));
}

#[test]
fn a_copy_stored_while_the_desk_was_closed_is_found_among_many() {
    let (disk, mut tab) = desk();
    let (result, now) = (played(&tab.slip(0), "11"), tab.env().wall_ms);
    tab.close();
    disk.store(MATCHES, &format!("{now:011x}-0"), &record::lines(&result));
    for number in 1..250 {
        disk.store(
            MATCHES,
            &format!("{now:011x}-{number}"),
            &record::lines(&umpired("SET1-S:6", false, "")),
        );
    }
    disk.store(MATCHES, "0-long-ago", &["never read"]);
    assert_eq!(Tab::<Desk>::open(&disk, DESK).row(0).winner(), Some(One));
    assert!(!disk.take_reads(MATCHES).contains(&"0-long-ago".to_owned()));
}

#[test]
fn a_paper_result_keeps_the_points_of_the_tie_breaks_that_were_played() {
    let mut tab = Tab::<Desk>::open(&Disk::default(), DESK);
    tab.load_sheet("Player 1,Player 2\nAnn,Bea");
    let enter = |tab: &mut Tab<Desk>, second_set: [&str; 2], tie_breaks: [&str; 2]| {
        tab.act(0, Action::Paper);
        let sets = [["7", "6"], second_set].map(|set| set.map(String::from)).into();
        let tie_breaks = tie_breaks.map(String::from).into();
        tab.run(Command::EditPaper(PaperInput { sets, tie_breaks, ..PaperInput::default() }));
        tab.run(Command::SubmitPaper);
        match tab.model.paper_form().error() {
            Some(error) => error.text(Lang::En),
            None => tab.row(0).score().unwrap().text(One),
        }
    };
    assert!(enter(&mut tab, ["7", "6"], ["x", ""]).contains("“x”"));
    assert_eq!(enter(&mut tab, ["7", "6"], ["", " 0"]), "7-6 7-6(0)");
    // The second box is out of sight, so what it still holds does not count.
    assert_eq!(enter(&mut tab, ["6", "2"], ["8", "x"]), "7-6(8) 6-2");
    tab.act(0, Action::Paper);
    assert_eq!(tab.model.paper_form().input().tie_breaks, ["8", "", ""]);
}

#[test]
fn a_result_says_if_its_umpire_changed_the_format() {
    let (_, mut tab) = desk();
    tab.scan(&played(&tab.slip(0), "11"));
    assert!(!tab.notice().contains("format"), "{}", tab.notice());
    let mut game = tab.slip(1);
    let (format, rules) = ("SET1-S:TB3".parse().unwrap(), tab.day().settings().rules);
    let correction = RulesCorrection { format, rules, from_now: false };
    game.play(game.last_time(), Event::Rules(correction.into())).unwrap();
    tab.scan(&played(&game, "111"));
    assert!(
        tab.notice().ends_with(
            "another format than the desk’s: One set, just a tie-break to 3 (won by two)"
        ),
        "{}",
        tab.notice()
    );
}
