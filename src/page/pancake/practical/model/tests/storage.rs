use super::*;
use crate::page::model::{Saving, StorageError};
use crate::page::pancake::practical::model::draft::PROGRAMS;
use crate::page::pancake::practical::source::SourceError;

fn open(disk: &Disk) -> Tab<Practical> {
    Tab::open(disk, ADDRESS)
}

fn edit(text: &str) -> Command {
    Command::Edit(text.into())
}

fn saving(tab: &Tab<Practical>) -> Option<Saving> {
    tab.model.editor().draft.saving()
}

#[test]
fn the_first_stored_format_opens_and_is_written_the_same() {
    let stored =
        include_str!("../../../../../../tests/fixtures/pancakes-program-1.jsonl").trim_end();
    let disk = Disk::default();
    disk.store(PROGRAMS, "a", &[stored]);
    let mut tab = open(&disk);
    let text = "def tri_crepes(tab):\n    \"\"\"Trie les crêpes.\"\"\"\n    ...\n";
    assert_eq!(program(&tab), text);
    tab.run(edit("x"));
    tab.run(edit(text));
    assert_eq!(disk.lines(PROGRAMS, "a"), [stored]);
}

#[test]
fn the_blank_file_follows_the_language_until_it_is_edited() {
    let mut tab = open(&Disk::default());
    assert_holds(tab.model.editor().source(Lang::Fr).text(), "Renvoie");
    assert_eq!(saving(&tab), None);
    tab.run(edit(&program(&tab)));
    assert_holds(tab.model.editor().source(Lang::Fr).text(), "Return");
}

#[test]
fn saved_is_said_only_of_the_latest_text_and_a_closing_page_loses_nothing() {
    let mut tab = open(&Disk::default());
    tab.send(edit("a"));
    tab.send(edit("ab"));
    tab.answer_storage();
    assert_eq!(saving(&tab), Some(Saving::Pending));
    tab.send(edit("abc"));
    let tab = tab.reload();
    assert_eq!((program(&tab), saving(&tab)), ("abc".into(), Some(Saving::Done)));
}

#[test]
fn a_failed_write_is_said_and_tried_again() {
    let disk = Disk::default();
    let mut tab = open(&disk);
    disk.fail(Some(StorageError::Full));
    tab.run(edit("a"));
    assert_eq!(saving(&tab), Some(Saving::Failed(StorageError::Full)));
    disk.fail(None);
    tab.wait(2000);
    assert_eq!(program(&open(&disk)), "a");
}

#[test]
fn two_tabs_share_one_program() {
    let disk = Disk::default();
    let [mut first, mut second] = [(); 2].map(|()| open(&disk));
    first.run(edit("a"));
    second.settle();
    assert_eq!(program(&second), "a");
    first.is_deaf = true;
    second.run(edit("ab"));
    first.set_hidden(false);
    assert_eq!((program(&first), disk.logs(PROGRAMS).len()), ("ab".into(), 1));
}

#[test]
fn a_program_that_cannot_be_read_is_reported_and_left_alone() {
    let disk = Disk::default();
    let newer = r#"{"version":2,"source":"x"}"#;
    disk.store(PROGRAMS, "0", &[newer]);
    let mut tab = open(&disk);
    assert_eq!(tab.model.editor().notice(), Some(Notice::StoredUnreadable));
    tab.run(edit("a"));
    assert_eq!(program(&tab.reload()), "a");
    assert_eq!(disk.lines(PROGRAMS, "0"), [newer]);
}

#[test]
fn a_replaced_program_can_be_brought_back() {
    let mut tab = open(&Disk::default());
    tab.run(edit("mine"));
    for (replace, start) in [
        (pick(&[("a.py", "a\r\nb\rc")]), "a\nb\nc"),
        (Command::File(FileCommand::StartAgain), "def "),
    ] {
        tab.run(replace);
        assert!(program(&tab).starts_with(start));
        tab.run(Command::File(FileCommand::UndoReplacement));
        assert_eq!(program(&tab), "mine");
    }
}

#[test]
fn what_is_too_long_or_not_text_is_refused_and_nothing_is_lost() {
    let mut tab = open(&Disk::default());
    let longest = "#".repeat(100 * 1024);
    tab.run(edit(&longest));
    let too_long = longest.clone() + "#";
    for (command, error) in [
        (edit(&too_long), SourceError::TooLong),
        (pick(&[("a.py", &too_long)]), SourceError::TooLong),
        (pick(&[("a.docx", "PK\u{3}\u{4}\0")]), SourceError::NotText),
    ] {
        tab.run(command);
        assert_eq!(tab.model.editor().notice(), Some(Notice::Refused(error)));
        assert_eq!(program(&tab), longest);
    }
}
