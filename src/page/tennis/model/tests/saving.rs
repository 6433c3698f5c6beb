//! What the court says is saved, and what outlasts a failure.

use super::*;
use crate::page::model::{Change, PageEvent, Saving, StorageError};
use crate::page::tennis::model::Notice;
use crate::page::tennis::model::library::Unsaved;

fn saving(tab: &Tab<Umpire>) -> Saving {
    tab.model.open_matches().saving_of_shown()
}

#[test]
fn a_point_is_saved_only_once_it_has_committed() {
    let (_, mut tab) = on_court("");
    tab.send(Command::Record(Event::Ace));
    assert_eq!(saving(&tab), Saving::Pending);
    tab.settle();
    assert_eq!(saving(&tab), Saving::Done);
}

#[test]
fn the_warning_goes_by_itself_once_there_is_room() {
    let (disk, mut tab) = on_court("");
    disk.fail(Some(StorageError::Full));
    tab.score("1");
    assert_eq!(tab.model.open_matches().warning(), Some(Unsaved::Failed(StorageError::Full)));
    assert!(!tab.model.open_matches().may_reload_help());
    disk.fail(None);
    tab.wait(2000);
    assert_eq!(tab.model.open_matches().warning(), None);
    assert_eq!(stored(&disk), ["Ann – Bob 0-0 (15-0)"]);
}

#[test]
fn a_match_deleted_in_another_tab_is_not_called_saved() {
    let (disk, mut tab) = on_court("1");
    Tab::<Umpire>::open(&disk, LIST).ask(Request::Delete(only_id(&disk)));
    tab.settle();
    assert_eq!(tab.model.open_matches().warning(), Some(Unsaved::Removed));
    tab.score("1");
    assert_eq!((saving(&tab), stored(&disk)), (Saving::Done, vec!["Ann – Bob 0-0 (30-0)".into()]));
}

#[test]
fn a_finished_match_that_went_with_the_sites_data_can_be_saved_again() {
    let (disk, mut tab) = on_court("AAAAAA");
    disk.write(MATCHES, &[Change::Remove { id: only_id(&disk) }]).unwrap();
    tab.run(PageEvent::StorageClosed.into());
    assert_eq!(saving(&tab), Saving::Removed);
    tab.run(Command::StoreAgain);
    assert_eq!((saving(&tab), stored(&disk)), (Saving::Done, vec!["Ann d. Bob 6-0".into()]));
}

#[test]
fn a_reload_carries_over_every_unsaved_match_once() {
    let (disk, mut tab) = on_court("1");
    disk.fail(Some(StorageError::Blocked));
    tab.score("12");
    tab.wait(1);
    tab.start_match("Cleo");
    tab.score("2");
    assert!(tab.model.open_matches().may_reload_help());
    tab.run(Command::ReloadWithUnsaved);
    assert!(!tab.model.open_matches().would_leaving_lose_points());

    // The first reload does not bring the database back.
    let mut tab = tab.reload();
    assert_eq!(tab.result(), "Cleo – Bob 0-0 (0-15)");
    disk.fail(None);
    tab.wait(2000);
    tab.score("2");
    assert_eq!(tab.reload().result(), "Cleo – Bob 0-0 (0-30)");
    assert_eq!(stored(&disk), ["Ann – Bob 0-0 (30-15)", "Cleo – Bob 0-0 (0-30)"]);
}

#[test]
fn a_reload_that_could_carry_nothing_leaves_the_page_on_its_guard() {
    let (disk, mut tab) = on_court("");
    disk.fail(Some(StorageError::Blocked));
    tab.score("1");
    tab.run(Command::ReloadWithUnsaved);
    tab.run(Command::ReloadRefused);
    assert_eq!(tab.model.notice(), Some(&Notice::NotReloaded));
    assert!(tab.model.open_matches().would_leaving_lose_points());
}

#[test]
fn with_storage_blocked_matches_are_still_listed_and_exported() {
    let disk = Disk::default();
    disk.fail(Some(StorageError::Blocked));
    let mut tab = Tab::<Umpire>::open(&disk, COURT);
    tab.start_match("Ann");
    tab.score("A");
    assert!(!tab.model.open_matches().may_reload_help());
    tab.go(LIST);
    assert_eq!(tab.listed(), ["Ann – Bob 1-0"]);
    tab.ask(Request::ExportAll);
    assert_eq!(tab.files[0].text, record::export(&[tab.model.game().unwrap()]).concat());
}
