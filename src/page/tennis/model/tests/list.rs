//! Listing, opening, deleting and recovering.

use super::*;
use crate::page::model::{Change, StorageError};
use crate::page::tennis::model::{Notice, Page};
use crate::tennis::umpire::record::RecordError;

#[test]
fn opening_and_scoring_a_match_read_no_other() {
    let disk = with_finished_matches(30);
    disk.store(MATCHES, "0007", &record::lines(&copy(7, "1")));
    let mut tab = Tab::<Umpire>::open(&disk, LIST);
    disk.take_reads(MATCHES);
    tab.ask(Request::Open("0007".into()));
    tab.score("1");
    assert_eq!(tab.reload().result(), "Ann – Bob 0-0 (30-0)");
    assert_eq!(disk.take_reads(MATCHES), ["0007", "0007"]);
}

#[test]
fn the_latest_matches_are_listed_before_the_others_are_read() {
    let disk = with_finished_matches(120);
    let mut tab = Tab::<Umpire>::start(&disk, LIST);
    while tab.listed().is_empty() {
        assert!(tab.answer_storage());
    }
    let read = disk.take_reads(MATCHES);
    assert!(read.len() <= 21 && read.iter().all(|id| id.as_str() >= "0100"), "{read:?}");
    tab.settle();
    assert_eq!((tab.listed().len(), tab.model.library().progress()), (120, None));
}

#[test]
fn the_list_reads_only_the_logs_that_have_changed_behind_its_summaries() {
    let disk = with_finished_matches(120);
    let tab = Tab::<Umpire>::open(&disk, LIST);
    // A tab of the first release keeps no summaries.
    disk.store(MATCHES, "0003", &record::lines(&copy(3, "BB")));
    disk.write(MATCHES, &[Change::Remove { id: "0000".into() }]).unwrap();
    disk.take_reads(MATCHES);
    let listed = tab.reload().listed();
    assert_eq!((listed.len(), listed[116].as_str()), (119, "Ann – Bob 0-2"));
    assert_eq!(disk.take_reads(MATCHES), ["0119", "0003"]);
}

#[test]
fn leaving_the_list_stops_its_reading() {
    let disk = with_finished_matches(120);
    let mut tab = Tab::<Umpire>::start(&disk, LIST);
    while tab.listed().is_empty() {
        assert!(tab.answer_storage());
    }
    disk.take_reads(MATCHES);
    tab.start_match("Cleo");
    assert!(disk.take_reads(MATCHES).len() <= 20);
}

#[test]
fn undoing_the_deletion_of_the_match_in_play_makes_it_current_again() {
    let (disk, mut tab) = on_court("A");
    let before = disk.logs(MATCHES);
    tab.go(LIST);
    tab.ask(Request::Delete(only_id(&disk)));
    assert!(tab.listed().is_empty() && stored(&disk).is_empty());
    assert_eq!(disk.setting("tennis.playing"), "");
    tab.ask(Request::Undelete);
    assert_eq!(disk.logs(MATCHES), before);
    tab.go(COURT);
    let tab = tab.reload();
    assert_eq!((tab.model.page(), tab.result().as_str()), (Some(Page::Court), "Ann – Bob 1-0"));
}

#[test]
fn undoing_a_deletion_merges_with_a_copy_that_has_arrived_since() {
    for (arrived, expected) in [
        ("A", &["Ann – Bob 2-0"][..]),
        ("AA", &["Ann – Bob 2-0"]),
        ("AAA", &["Ann – Bob 3-0"]),
        ("B", &["Ann – Bob 0-1", "Ann – Bob 2-0"]),
    ] {
        let disk = Disk::default();
        let mut tab = Tab::<Umpire>::open(&disk, LIST);
        tab.import(&[&copy(0, "AA")]);
        tab.ask(Request::Delete(only_id(&disk)));
        assert_eq!(tab.notice(), "");
        tab.import(&[&copy(0, arrived)]);
        tab.wait(1);
        tab.ask(Request::Undelete);
        assert_eq!(stored(&disk), expected, "{arrived}");
    }
}

#[test]
fn a_deletion_or_its_undoing_that_fails_is_told_and_loses_nothing() {
    let (disk, mut tab) = on_court("A");
    let id = only_id(&disk);
    tab.go(LIST);
    disk.fail(Some(StorageError::Blocked));
    tab.ask(Request::Delete(id.clone()));
    assert_eq!(tab.model.notice(), Some(&Notice::NotDeleted(StorageError::Blocked)));
    assert_eq!((tab.listed().len(), tab.model.library().last_deleted()), (1, None));

    disk.fail(None);
    tab.ask(Request::Delete(id));
    disk.fail(Some(StorageError::Full));
    tab.ask(Request::Undelete);
    assert_eq!(tab.model.notice(), Some(&Notice::NotRestored(StorageError::Full)));
    disk.fail(None);
    tab.ask(Request::Undelete);
    assert_eq!(stored(&disk), ["Ann – Bob 1-0"]);
}

/// A device whose one match has lost half of its last line, and that match's lines.
fn with_damaged_match() -> (Disk, Vec<String>) {
    let disk = Disk::default();
    let mut lines = record::lines(&copy(0, "AB11"));
    lines.last_mut().unwrap().truncate(5);
    disk.store(MATCHES, "0", &lines);
    (disk, lines)
}

#[test]
fn a_damaged_log_gives_what_can_be_read_once_and_stays_as_it_is() {
    let (disk, lines) = with_damaged_match();
    let mut tab = Tab::<Umpire>::open(&disk, LIST);
    let offer = tab.model.library().damaged()[0].1.text(Lang::En);
    assert!(offer.ends_with("It can be read up to: Ann – Bob 1-1 (15-0)."), "{offer}");
    tab.ask(Request::Recover("0".into()));
    assert!(tab.notice().ends_with("1 line at its end could not be read."));
    tab.ask(Request::Recover("0".into()));
    assert_eq!(tab.listed(), ["Ann – Bob 1-1 (15-0)"]);
    // A whole copy goes further than the recovered match, and leaves the damaged one alone.
    tab.import(&[&copy(0, "AB11")]);
    assert_eq!(tab.listed(), ["Ann – Bob 1-1 (30-0)"]);
    assert_eq!(disk.lines(MATCHES, "0"), lines);
}

#[test]
fn a_damaged_log_can_be_saved_deleted_brought_back_and_imported_elsewhere() {
    let (disk, lines) = with_damaged_match();
    let mut tab = Tab::<Umpire>::open(&disk, LIST);
    tab.ask(Request::SaveCopy("0".into()));
    tab.ask(Request::Delete("0".into()));
    assert!(disk.logs(MATCHES).is_empty() && tab.model.library().damaged().is_empty());
    tab.ask(Request::Undelete);
    assert_eq!(disk.lines(MATCHES, "0"), lines);

    let mut elsewhere = Tab::<Umpire>::open(&Disk::default(), LIST);
    elsewhere.ask(Request::Import(Ok(tab.files.remove(0).text)));
    assert_eq!(elsewhere.listed(), ["Ann – Bob 1-1 (15-0)"]);
}

#[test]
fn a_newer_log_is_not_taken_for_damaged() {
    let disk = Disk::default();
    let head = record::lines(&copy(0, ""))[0].replace("\"version\":1", "\"version\":99");
    disk.store(MATCHES, "0", &[head]);
    let tab = Tab::<Umpire>::open(&disk, LIST);
    let damage = tab.model.library().damaged()[0].1;
    assert_eq!((damage.cause, damage.can_be_deleted()), (RecordError::Newer, false));
}
