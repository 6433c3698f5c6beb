use super::*;
use crate::page::tennis::desk::current_day::DAYS;
use crate::page::tennis::desk::model::{FormatCommand, FormatField};
use crate::page::tennis::model::forms::FormatEdit;
use crate::tennis::Player::{One, Two};
use crate::tennis::championship::DaySettings;
use crate::tennis::championship::Stage;
use crate::tennis::championship::order_of_play::{Column, MAX_MATCHES};
use crate::tennis::umpire::Ladder;

fn verdicts(tab: &Tab<Desk>) -> Vec<String> {
    let lines = tab.model.loader().preview().unwrap().lines();
    lines.map(|line| wording::verdict(Lang::En, line.verdict, tab.day())).collect()
}

#[test]
fn a_preview_stores_nothing_and_a_bad_row_adds_nothing() {
    let disk = Disk::default();
    let mut tab = Tab::<Desk>::open(&disk, DESK);
    tab.paste(&SHEET.replace("11:00", "25:00"));
    let preview = tab.model.loader().preview().unwrap();
    assert_eq!(preview.tally().forecast(Lang::En), "2 matches to add · 1 bad row");
    assert_eq!(
        preview.refused()[0].text(Lang::Fr).replace('\u{a0}', "~"),
        "Ligne 4, colonne «~Time~». «~25:00~» n’est pas une heure comme 9h30."
    );
    assert_eq!(disk.logs(DAYS), []);

    tab.run(LoaderCommand::Submit.into());
    assert_eq!(tab.notice(), "2 matches added. Left out: line 4.");
    assert_eq!(tab.reload().status(), "0 on court, 2 to play, 0 finished. Lyon 2 – Lille (0–0).");
}

#[test]
fn a_corrected_sheet_updates_what_has_not_begun_and_doubles_nothing() {
    let (_, mut tab) = desk();
    let slip = tab.slip(0);
    tab.paste(&SHEET.replace("9:00", "9:30"));
    tab.scan(&played(&slip, "1"));
    assert_eq!(
        verdicts(&tab),
        ["Already begun: left as it is", "Time: 09:00 → 09:30", "Unchanged"]
    );
    tab.run(LoaderCommand::Submit.into());
    let times: Vec<_> = tab.day().rows().map(|row| row.plan().cell(Column::Time)).collect();
    assert_eq!(times, ["09:00", "09:30", "11:00"]);
}

#[test]
fn a_row_in_doubt_holds_the_sheet_until_it_is_answered() {
    for (is_same, rows) in [(true, 3), (false, 4)] {
        let (_, mut tab) = desk();
        tab.load_sheet("Time,Court,Player 1,Player 2\n9:00,2,Eve,Fay");
        assert_eq!(tab.view_effects.last(), Some(&ViewEffect::ShowPreview(Some(0))));
        tab.run(LoaderCommand::Answer(0, is_same).into());
        tab.run(LoaderCommand::Submit.into());
        assert_eq!((tab.day().row_count(), tab.model.loader().text()), (rows, ""));
    }
}

#[test]
fn a_full_day_refuses_more_and_keeps_the_text() {
    let (_, mut tab) = desk();
    let rows: String = (0..MAX_MATCHES).map(|number| format!("\nA{number},B{number}")).collect();
    tab.load_sheet(&format!("Player 1,Player 2{rows}"));
    assert_eq!(tab.notice(), "A day holds at most 1,000 matches.");
    assert!(tab.day().row_count() == 3 && tab.model.loader().preview().is_some());
}

#[test]
fn the_template_loads_as_it_is_in_both_languages() {
    for lang in [Lang::En, Lang::Fr] {
        let mut tab = Tab::<Desk>::open(&Disk::default(), DESK);
        tab.env().lang = lang;
        tab.run(Command::SaveTemplate);
        let text = tab.files.remove(0).text;
        tab.run(LoaderCommand::File(Ok(text), DateOrder::MonthFirst).into());
        assert_eq!(tab.model.loader().preview().unwrap().ignored_columns(), [""; 0]);
        tab.run(LoaderCommand::Submit.into());
        let cells =
            [Column::Date, Column::Format, Column::Value].map(|c| tab.row(1).plan().cell(c));
        assert_eq!(cells, ["2026-06-05", "SET3-S:6NOAD/TB7-F:TB10", "2"]);
    }
}

#[test]
fn a_match_is_added_to_the_last_tie_by_hand_then_edited_and_removed() {
    let (_, mut tab) = desk();
    let submit = |tab: &mut Tab<Desk>, typed: &[(Column, &str)]| {
        let kept = Column::ALL.map(|column| (column, tab.model.match_form().start(column)));
        let cells =
            typed.iter().chain(&kept).map(|&(column, text)| (column, text.into())).collect();
        tab.run(Command::SubmitMatch(cells));
    };
    tab.run(Command::AddByHand);
    submit(&mut tab, &[(Column::Players(One), "Eve")]);
    assert_eq!(tab.view_effects.last(), Some(&ViewEffect::FocusCell(Column::Players(Two))));
    submit(&mut tab, &[(Column::Players(One), "Eve"), (Column::Players(Two), "Fay")]);
    assert_eq!(tab.day().ties()[0].matches.len(), 4);

    tab.scan(&played(&tab.slip(3), "1"));
    tab.act(3, Action::Edit);
    submit(&mut tab, &[(Column::Players(One), "A / B"), (Column::Players(Two), "C / D")]);
    assert!(tab.model.match_form().error_in(Column::Players(One)).is_some());
    submit(&mut tab, &[(Column::Court, "7")]);
    assert_eq!(tab.slip(3).state().names.court, "7");

    tab.act(3, Action::Remove);
    assert_eq!(tab.day().row_count(), 3);
    tab.run(Command::FollowNotice);
    assert_eq!(tab.row(3).stage(), Stage::OnCourt);
}

#[test]
fn any_format_can_be_built_for_the_day_or_for_one_match() {
    let (_, mut tab) = desk();
    let build = |tab: &mut Tab<Desk>, field, edit| {
        tab.run(FormatCommand::OpenOther(field).into());
        tab.run(FormatCommand::EditOther(edit).into());
        tab.run(FormatCommand::UseOther.into());
        tab.view_effects.last() == Some(&ViewEffect::CloseFormatDialog)
    };
    let save_match = |tab: &mut Tab<Desk>| {
        let cells = Column::ALL.map(|column| (column, tab.model.match_form().start(column).into()));
        tab.run(Command::SubmitMatch(cells.into()));
        tab.row(0).format().to_string()
    };
    tab.run(Command::AskSettings);
    assert!(!build(&mut tab, FormatField::Singles, FormatEdit::Code("SET2-S:6".into())));
    assert!(build(&mut tab, FormatField::Singles, FormatEdit::BestOf(5)));
    tab.run(Command::SubmitSettings { name: " Finals ".into(), rules: tab.day().settings().rules });
    let DaySettings { name, singles, doubles, .. } = tab.day().settings();
    assert_eq!((name.as_str(), singles.best_of, doubles.best_of), ("Finals", 5, 3));

    tab.act(0, Action::Edit);
    assert_eq!(save_match(&mut tab), "SET1-S:TB2");
    tab.act(0, Action::Edit);
    assert!(build(&mut tab, FormatField::Match, FormatEdit::BestOf(3)));
    assert_eq!(save_match(&mut tab), "SET3-S:TB2");
    tab.act(0, Action::Edit);
    tab.run(FormatCommand::FollowDay.into());
    assert_eq!(save_match(&mut tab), "SET5-S:6/TB7-F:TB10");
}

#[test]
fn the_list_narrows_to_a_search_or_a_tie() {
    let (_, mut tab) = desk();
    tab.load_sheet("Team 1,Team 2,Player 1,Player 2\nÉvry,Nice,Gus,Hal");
    let shown = |tab: &Tab<Desk>| tab.model.filter().rows(tab.day(), Stage::ToPlay).len();
    for (search, count) in [("evry", 1), ("court 1", 2), ("DORA", 2), ("zed", 0), (" ", 4)] {
        tab.run(Command::Search(search.into()));
        assert_eq!(shown(&tab), count, "{search}");
    }
    for count in [3, 4] {
        tab.run(Command::ToggleTie(tab.row(0).id()));
        assert_eq!(shown(&tab), count);
    }
}

#[test]
fn a_result_that_was_played_under_other_names_is_pointed_out() {
    let warning = "Check the names: the umpire had Ann (Lyon 2) – Bea (Lille).";
    for (players, warns) in
        [("Eve,Lille,Fay", true), ("Eve,Lille,Bea", true), ("ANN,Lille,Béa", false)]
    {
        let (_, mut tab) = desk();
        let slip = tab.slip(0);
        tab.load_sheet(&SHEET.replace("Ann,Lille,Bea", players));
        tab.scan(&played(&slip, "11"));
        assert_eq!(tab.notice().starts_with(warning), warns, "{players}");
    }
}

#[test]
fn a_new_day_takes_the_ladder_of_its_device_and_keeps_it() {
    for (lang, ladder) in [(Lang::En, Ladder::Itf), (Lang::Fr, Ladder::Fft)] {
        let disk = Disk::default();
        let mut tab = Tab::<Desk>::open(&disk, DESK);
        tab.env().lang = lang;
        tab.run(ArchiveCommand::Begin.into());
        tab.load_sheet(SHEET);
        let in_english = Tab::<Desk>::open(&disk, DESK);
        assert_eq!(in_english.slip(0).state().rules.unwrap().ladder, ladder);
    }
}

#[test]
fn the_preview_names_the_rows_that_lack_the_teams_which_others_have() {
    let (_, mut tab) = desk();
    for (first, lines) in [("Lyon,Gus,Lille,Hal", &[3][..]), (",Gus,,Hal", &[])] {
        tab.paste(&format!("Team 1,Player 1,Team 2,Player 2\n{first}\n,Ivy,,Joy"));
        assert_eq!(tab.model.loader().preview().unwrap().lines_without_teams(), lines);
    }
}
