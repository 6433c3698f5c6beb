//! Importing and exporting.

use super::*;
use crate::page::model::StorageError;
use crate::page::tennis::model::library::Progress;
use crate::tennis::umpire::{Entry, Names};

fn empty_list() -> (Disk, Tab<Umpire>) {
    let disk = Disk::default();
    let tab = Tab::open(&disk, LIST);
    (disk, tab)
}

fn file_of(count: u64) -> String {
    let matches: Vec<_> = (0..count).map(|created| copy(created, "1")).collect();
    record::export(&matches.iter().collect::<Vec<_>>()).concat()
}

#[test]
fn a_later_copy_replaces_an_earlier_one_and_an_older_one_is_skipped() {
    let (disk, mut tab) = empty_list();
    tab.import(&[&copy(0, "ABA")]);
    tab.import(&[&copy(0, "ABA AAAA")]);
    assert_eq!(tab.notice(), "0 matches added; 0 already here. 1 match brought up to date.");
    tab.import(&[&copy(0, "AB")]);
    assert_eq!(tab.notice(), "0 matches added; 1 already here.");
    assert_eq!(stored(&disk), ["Ann d. Bob 6-1"]);
    assert_eq!(tab.listed(), stored(&disk));
}

#[test]
fn copies_within_one_file_follow_the_same_rule() {
    let (disk, mut tab) = empty_list();
    tab.import(&[&copy(0, "A"), &copy(0, "AA"), &copy(0, "")]);
    assert_eq!(stored(&disk), ["Ann – Bob 2-0"]);
}

#[test]
fn a_divergence_keeps_both_and_marks_them_in_the_results() {
    let (_, mut tab) = empty_list();
    tab.import(&[&copy(0, "AA"), &copy(1, "A")]);
    tab.import(&[&copy(0, "AB")]);
    assert!(tab.notice().ends_with("1 differs from the copy here: both versions are kept."));
    tab.ask(Request::ExportResults);
    let rows = tab.files[0].text.lines().skip(1);
    let marks: Vec<_> = rows.map(|row| row.contains(",\"one of several versions\",")).collect();
    assert_eq!(marks, [true, true, false]);
}

#[test]
fn a_later_copy_of_the_match_in_play_reaches_the_court() {
    let (disk, mut tab) = on_court("A");
    let mut later = tab.model.game().unwrap().clone();
    later.play(0, Event::Ace).unwrap();
    tab.go(LIST);
    tab.import(&[&later]);
    tab.go(COURT);
    assert_eq!(tab.model.game(), Some(&later));
    tab.score("1");
    assert_eq!(stored(&disk), ["Ann – Bob 1-0 (15-15)"]);
}

#[test]
fn progress_and_the_final_count_never_run_ahead_of_the_disk() {
    let (disk, mut tab) = empty_list();
    tab.send(Command::Library(Request::Import(Ok(file_of(250)))));
    let mut steps = Vec::new();
    while tab.model.notice().is_none() {
        if let Some(Progress::Importing { done, total: 250 }) = tab.model.library().progress() {
            assert_eq!(done, disk.logs(MATCHES).len());
            steps.push(done);
        }
        assert!(tab.answer_storage());
    }
    steps.dedup();
    assert_eq!(steps, [0, 100, 200]);
    assert_eq!(tab.notice(), "250 matches added; 0 already here.");
    assert_eq!(disk.logs(MATCHES).len(), 250);
    assert!(disk.take_reads(MATCHES).is_empty());
}

#[test]
fn an_import_that_fills_the_disk_says_how_far_it_got_and_can_be_run_again() {
    let (disk, mut tab) = empty_list();
    tab.send(Command::Library(Request::Import(Ok(file_of(150)))));
    while disk.logs(MATCHES).is_empty() {
        assert!(tab.answer_storage());
    }
    disk.fail(Some(StorageError::Full));
    tab.settle();
    let error = tab.model.library().import_error().unwrap().text(Lang::En);
    assert!(error.ends_with("storage is full. 100 matches added; 0 already here."), "{error}");
    disk.fail(None);
    tab.ask(Request::Import(Ok(file_of(150))));
    assert_eq!(tab.notice(), "50 matches added; 100 already here.");
    assert_eq!(tab.model.library().import_error(), None);
}

#[test]
fn a_point_scored_elsewhere_during_an_import_is_not_overwritten() {
    let (disk, mut scorer) = on_court("");
    let mut later = scorer.model.game().unwrap().clone();
    later.play(0, Event::Point(Player::One)).unwrap();
    let mut tab = Tab::<Umpire>::open(&disk, LIST);
    disk.take_reads(MATCHES);
    tab.send(Command::Library(Request::Import(Ok(record::export(&[&later]).concat()))));
    while disk.take_reads(MATCHES).is_empty() {
        assert!(tab.answer_storage());
    }
    scorer.score("2");
    tab.settle();
    let mut results = stored(&disk);
    results.sort();
    assert_eq!(results, ["Ann – Bob 0-0 (0-15)", "Ann – Bob 0-0 (15-0)"]);
}

#[test]
fn an_export_holds_every_match_the_earliest_first() {
    let (_, mut tab) = empty_list();
    tab.ask(Request::Import(Ok(file_of(45))));
    tab.ask(Request::ExportAll);
    let [file] = tab.files.try_into().unwrap();
    assert_eq!((file.name.as_str(), file.text), ("tennis-2026-06-05-0900.json", file_of(45)));
}

#[test]
fn an_export_past_20_megabytes_comes_in_parts_that_each_import() {
    let name = "🎾".repeat(60);
    let players = [[name.clone(), name.clone()], [name.clone(), name.clone()]];
    let rename = Event::Rename(Names { players, court: name, ..Names::default() }.into());
    let disk = Disk::default();
    for created in 0..2 {
        let log = vec![Entry(0, rename.clone()); 9000];
        let game = Match::from_log(copy(created, "").setup().clone(), log).unwrap();
        disk.store(MATCHES, &created.to_string(), &record::lines(&game));
    }
    let mut tab = Tab::<Umpire>::open(&disk, LIST);
    tab.ask(Request::ExportAll);
    assert_eq!(tab.notice(), "The export comes in 2 files. Import each of them.");
    for (part, file) in (1..).zip(tab.files) {
        assert!(file.name.ends_with(&format!("-{part}.json")) && file.text.len() < 20_000_000);
        assert_eq!(record::Import::new(file.text).unwrap().len(), 1);
    }
}
