use super::*;
use crate::page::model::{Saving, StorageError};
use crate::page::tennis::desk::current_day::DAYS;
use crate::tennis::championship::Stage;

fn back_up(tab: &mut Tab<Desk>) -> String {
    tab.run(ArchiveCommand::BackUp.into());
    tab.files.remove(0).text
}

fn restore(tab: &mut Tab<Desk>, text: &str) {
    tab.run(ArchiveCommand::Restore(Ok(text.into())).into());
}

#[test]
fn a_new_day_keeps_the_last_and_every_tab_follows() {
    let (disk, mut tab) = desk();
    let mut other = Tab::<Desk>::open(&disk, DESK);
    tab.wait(1);
    tab.run(ArchiveCommand::Begin.into());
    other.settle();
    assert_eq!(other.day().row_count(), 0);
    tab.load_sheet("Player 1,Player 2\nGus,Hal");
    other.settle();
    assert_eq!(other.day().row_count(), 1);

    tab.run(ArchiveCommand::List.into());
    tab.run(ArchiveCommand::Open(0).into());
    other.settle();
    assert_eq!([other.day().row_count(), other.reload().day().row_count()], [3, 3]);

    tab.run(ArchiveCommand::List.into());
    tab.run(ArchiveCommand::Delete(0).into());
    assert_eq!(disk.logs(DAYS).len(), 1);
    tab.run(Command::FollowNotice);
    assert_eq!(disk.logs(DAYS).len(), 2);
}

#[test]
fn a_backup_restores_the_whole_day_and_never_overwrites_a_later_one() {
    let (_, mut tab) = desk();
    let (early, slip) = (back_up(&mut tab), tab.slip(0));
    tab.scan(&played(&slip, "11"));
    tab.scan(&played(&slip, "22"));
    let late = back_up(&mut tab);

    let disk = Disk::default();
    let mut spare = Tab::<Desk>::open(&disk, DESK);
    spare.run(LoaderCommand::File(Ok(early.clone()), DateOrder::DayFirst).into());
    restore(&mut spare, &late);
    restore(&mut spare, &late);
    let mut spare = spare.reload();
    assert_eq!((disk.logs(DAYS).len(), spare.row(0).versions()), (1, tab.row(0).versions()));

    restore(&mut spare, &late[..200]);
    assert_eq!(spare.notice(), "Nothing was restored. It is cut short or damaged.");
    restore(&mut spare, &early);
    assert_eq!((disk.logs(DAYS).len(), spare.row(0).stage()), (2, Stage::ToPlay));
    assert!(spare.notice().starts_with("This backup lacks changes"));
}

#[test]
fn two_tabs_that_write_at_once_lose_nothing() {
    let (disk, mut tab) = desk();
    let mut other = Tab::<Desk>::open(&disk, DESK);
    let slip = tab.slip(0);
    other.is_deaf = true;
    tab.scan(&played(&slip, "1"));
    other.run(ReceiverCommand::Open.into());
    for script in ["2", "22"] {
        other.send(ReceiverCommand::Open.into());
        other.send(ReceiverCommand::Text(Links::of(&played(&slip, script)).unwrap().whole).into());
    }
    other.act(1, Action::Call);
    tab.settle();
    for tab in [tab, other.reload()] {
        assert_eq!(tab.status(), "1 on court, 1 to play, 1 finished. Lyon 2 – Lille (0–1).");
        assert_eq!(tab.row(0).versions().all().len(), 2);
    }
}

#[test]
fn the_desk_goes_on_where_nothing_can_be_stored_and_stores_it_all_later() {
    let disk = Disk::default();
    disk.fail(Some(StorageError::Blocked));
    let mut tab = Tab::<Desk>::open(&disk, DESK);
    tab.load_sheet(SHEET);
    assert_eq!(tab.model.current().saving(), Saving::Failed(StorageError::Blocked));
    assert!(back_up(&mut tab).contains("Cleo"));
    disk.fail(None);
    tab.wait(2000);
    assert_eq!(tab.model.current().saving(), Saving::Done);
    assert_eq!(tab.reload().day().row_count(), 3);
}

#[test]
fn a_damaged_day_is_left_alone_and_its_start_is_recovered() {
    let (disk, tab) = desk();
    let mut log = disk.logs(DAYS).remove(0);
    log.lines.push("{\"remo".into());
    disk.store(DAYS, &log.id, &log.lines);
    let mut tab = tab.reload();
    assert_eq!(
        tab.model.current().damage().unwrap().text(Lang::En),
        "Its change number 2 is damaged."
    );
    tab.run(ArchiveCommand::Recover.into());
    assert_eq!((tab.reload().day().row_count(), disk.lines(DAYS, &log.id)), (3, log.lines));
}
