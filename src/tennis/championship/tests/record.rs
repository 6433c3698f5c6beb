use super::*;
use crate::tennis::Player::{One, Two};
use crate::tennis::championship::record::{self, Backup, DayRecordError};

fn lines() -> Vec<String> {
    let changes = [scheduling(SHEET), paper(2, &[[6, 0], [6, 0]], None), Change::Remove(id(1))];
    [record::head_line(&head())].into_iter().chain(changes.iter().map(record::line)).collect()
}

/// Every kind of change, as the first release of the desk wrote it.
#[test]
fn a_backup_of_version_1_opens_whole() {
    let file = include_str!("../../../../tests/fixtures/tennis-day-v1.json");
    let lines = Backup::read(file).unwrap().lines_after(&[]).unwrap();
    let stored = include_str!("../../../../tests/fixtures/tennis-day-stored-v1.jsonl");
    assert_eq!(lines, stored.lines().collect::<Vec<_>>());

    let day = record::read_lines(&lines).unwrap();
    let seen = |row: &Row| (row.summary().score, row.winner(), row.versions().all().len());
    let rows: Vec<_> = day.rows().map(seen).collect();
    let expected = [("[3-1]", Some(Two), 2), ("6-4 3-6 [5-2]", Some(One), 1), ("0-0", None, 0)];
    assert_eq!(rows, expected.map(|(score, winner, count)| (score.to_owned(), winner, count)));
    assert_eq!((day.ties()[0].points(), row(&day, 2).stage()), ([0, 2], Stage::OnCourt));
    assert_eq!(
        (day.settings().name.as_str(), row(&day, 2).format().to_string()),
        ("Finale", "SET1-S:4".into())
    );
}

#[test]
fn a_backup_in_parts_is_restored_in_their_order() {
    let parts = record::split(&head(), &lines(), 100);
    let parts: Vec<_> = parts.iter().map(|part| Backup::read(part).unwrap()).collect();
    assert_eq!(parts.iter().map(|part| part.continues).collect::<Vec<_>>(), [true, true, false]);
    assert_eq!(parts[1].lines_after(&[]), None);
    let restored = parts.iter().try_fold(Vec::new(), |earlier, part| part.lines_after(&earlier));
    assert_eq!(restored, Some(lines()));
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let file = record::back_up(&head(), &lines()).concat();
    let read = |text: &str| record::read_lines(&Backup::read(text)?.lines_after(&[]).unwrap());
    assert_eq!(read(&file).unwrap().row_count(), 2);
    for (text, error) in [
        (SHEET.into(), DayRecordError::Foreign),
        (file.replace("tennis-day", "tennis"), DayRecordError::Foreign),
        (file.replace("\"version\":1", "\"version\":2"), DayRecordError::Newer),
        (file[..file.len() - 9].into(), DayRecordError::Damaged),
        (file.replace("[6,0]]", "[9,0]]"), DayRecordError::BadChange(2)),
        (file.replace("\"value\":2", "\"value\":4000000000"), DayRecordError::BadChange(1)),
        (file.replace("\"Cleo\"", &format!("\"{:61}\"", "")), DayRecordError::BadChange(1)),
    ] {
        assert_eq!(read(&text).err(), Some(error), "{text}");
    }
}
