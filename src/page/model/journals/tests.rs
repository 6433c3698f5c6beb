use proptest::prelude::*;

use super::*;
use crate::page::model::simulator::{Disk, Tab};
use crate::page::model::{Change, Redraw};

const SHELF: Shelf = Shelf("notes");
const ID: &str = "a";

/// The smallest model with a log: it appends lines, and replays them when it is overtaken.
struct Notes(Journals);

#[derive(derive_more::From)]
enum Command {
    Create,
    Resume(Vec<String>),
    Write(&'static str),
    #[from]
    Page(PageEvent),
    #[from]
    Journal(JournalEvent),
}

impl Model for Notes {
    type Command = Command;
    type ViewEffect = ();

    fn new(cx: &mut Context<Self>) -> Self {
        Self(Journals::new(SHELF, cx))
    }

    fn update(&mut self, command: Command, cx: &mut Context<Self>) -> Redraw {
        match command {
            Command::Create => self.0.create(Log { id: ID.into(), lines: vec!["head".into()] }, cx),
            Command::Resume(lines) => self.0.resume(Log { id: ID.into(), lines }),
            Command::Write(line) => self.0.append(ID, line.into(), cx),
            Command::Page(event) => self.0.follow_page(&event, cx),
            Command::Journal(event) => {
                for line in self.0.update(event, cx).into_iter().flat_map(|news| news.unsaved) {
                    self.0.append(ID, line, cx);
                }
            }
        }
        Redraw::Nothing
    }
}

fn first_tab() -> (Disk, Tab<Notes>) {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "");
    tab.run(Command::Create);
    (disk, tab)
}

fn another_tab(disk: &Disk) -> Tab<Notes> {
    let mut tab = Tab::open(disk, "");
    tab.run(Command::Resume(disk.lines(SHELF, ID)));
    tab
}

fn saving(tab: &Tab<Notes>) -> Saving {
    tab.model.0.saving(ID).unwrap()
}

#[test]
fn a_line_is_saved_only_once_its_write_is_answered() {
    let (disk, mut tab) = first_tab();
    tab.send(Command::Write("1"));
    tab.send(Command::Write("2"));
    tab.answer_storage();
    assert_eq!(saving(&tab), Saving::Pending);
    tab.settle();
    assert_eq!(saving(&tab), Saving::Done);
    assert_eq!(disk.lines(SHELF, ID), ["head", "1", "2"]);
}

#[test]
fn a_failed_write_is_tried_again_with_no_new_line() {
    let (disk, mut tab) = first_tab();
    disk.fail(Some(StorageError::Full));
    tab.run(Command::Write("1"));
    tab.wait(3 * RETRY_MS);
    assert_eq!(saving(&tab), Saving::Failed(StorageError::Full));
    disk.fail(None);
    tab.wait(RETRY_MS);
    assert_eq!(saving(&tab), Saving::Done);
    assert_eq!(disk.lines(SHELF, ID), ["head", "1"]);
}

#[test]
fn a_write_that_committed_without_an_answer_is_not_doubled() {
    let (disk, mut tab) = first_tab();
    disk.fail(Some(StorageError::Blocked));
    tab.run(Command::Write("1"));
    disk.fail(None);
    disk.store(SHELF, ID, &["head", "1"]);
    tab.run(Command::Write("2"));
    assert_eq!(disk.lines(SHELF, ID), ["head", "1", "2"]);
}

#[test]
fn a_closing_page_sends_its_lines_without_waiting_for_an_answer() {
    let (disk, mut tab) = first_tab();
    tab.send(Command::Write("1"));
    tab.send(Command::Write("2"));
    tab.close();
    assert_eq!(disk.lines(SHELF, ID), ["head", "1", "2"]);
}

#[test]
fn a_removed_log_is_not_called_saved_and_comes_back_with_the_next_line() {
    let (disk, mut tab) = first_tab();
    tab.run(Command::Write("1"));
    disk.write(SHELF, &[Change::Remove { id: ID.into() }]).unwrap();
    tab.run(PageEvent::StorageClosed.into());
    assert_eq!(saving(&tab), Saving::Removed);
    assert!(disk.lines(SHELF, ID).is_empty());
    tab.run(Command::Write("2"));
    assert_eq!(saving(&tab), Saving::Done);
    assert_eq!(disk.lines(SHELF, ID), ["head", "1", "2"]);
}

#[test]
fn a_removal_is_noticed_even_if_the_database_does_not_reopen_at_once() {
    let (disk, mut tab) = first_tab();
    disk.write(SHELF, &[Change::Remove { id: ID.into() }]).unwrap();
    disk.fail(Some(StorageError::Blocked));
    tab.run(PageEvent::StorageClosed.into());
    disk.fail(None);
    tab.wait(RETRY_MS);
    assert_eq!(saving(&tab), Saving::Removed);
}

#[test]
fn a_closing_page_stores_a_removed_log_whole() {
    let (disk, mut tab) = first_tab();
    disk.write(SHELF, &[Change::Remove { id: ID.into() }]).unwrap();
    tab.run(PageEvent::StorageClosed.into());
    tab.send(Command::Write("pause"));
    tab.close();
    assert_eq!(disk.lines(SHELF, ID), ["head", "pause"]);
}

#[test]
fn equal_lines_of_two_tabs_are_both_kept() {
    let (disk, mut first) = first_tab();
    let mut second = another_tab(&disk);
    first.send(Command::Write("point"));
    second.send(Command::Write("point"));
    first.settle();
    second.settle();
    assert_eq!(disk.lines(SHELF, ID), ["head", "point", "point"]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn three_tabs_keep_every_line_once_however_they_interleave(
        steps in prop::collection::vec((0..3usize, 0..4u8), 0..60),
    ) {
        let (disk, first) = first_tab();
        let mut tabs = [first, another_tab(&disk), another_tab(&disk)];
        for &(tab, step) in &steps {
            match step {
                0 => _ = tabs[tab].send(Command::Write("point")),
                1 => _ = tabs[tab].answer_channel(),
                _ => _ = tabs[tab].answer_storage(),
            }
        }
        tabs.iter_mut().for_each(Tab::settle);
        let written = steps.iter().filter(|(_, step)| *step == 0).count();
        prop_assert_eq!(disk.lines(SHELF, ID).len(), 1 + written);
        prop_assert!(tabs.iter().all(|tab| saving(tab) == Saving::Done));
    }
}
