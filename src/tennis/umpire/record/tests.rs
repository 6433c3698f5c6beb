use proptest::prelude::*;

use super::*;
use crate::tennis::umpire::log::tests::{events, umpired};
use crate::tennis::umpire::{Ending, Event, Names};
use crate::tennis::{PRESETS, Player};

const EXPORTED: &str = include_str!("../../../../tests/fixtures/tennis-export-v1.json");
const STORED: &str = include_str!("../../../../tests/fixtures/tennis-stored-v1.jsonl");

fn import(text: &str) -> Result<Vec<Match>, RecordError> {
    Import::new(text.into()).map(Iterator::collect)
}

fn one_file(matches: &[&Match]) -> String {
    let [file] = export(matches).try_into().unwrap();
    file
}

/// A match whose one point is undone and redone until its log has `entries` entries.
fn wavering(entries: usize) -> Match {
    let game = umpired("SET1-S:6", false, "1");
    let undos = [Event::Undo, Event::Redo].into_iter().cycle().map(|event| Entry(0, event));
    let log = game.log().iter().cloned().chain(undos).take(entries).collect();
    Match::from_log(game.setup().clone(), log).unwrap()
}

#[test]
fn the_samples_of_version_1_are_written_back_byte_for_byte() {
    let matches = import(EXPORTED).unwrap();
    assert_eq!(one_file(&matches.iter().collect::<Vec<_>>()), EXPORTED);
    let stored: Vec<_> = STORED.lines().map(str::to_owned).collect();
    assert_eq!(lines(&read_lines(&stored).unwrap()), stored);
}

#[test]
fn the_samples_of_version_2_give_their_result_and_are_written_back_byte_for_byte() {
    let exported = include_str!("../../../../tests/fixtures/tennis-export-v2.json");
    let stored = include_str!("../../../../tests/fixtures/tennis-stored-v2.jsonl");
    let stored: Vec<_> = stored.lines().map(str::to_owned).collect();
    let (matches, game) = (import(exported).unwrap(), read_lines(&stored).unwrap());
    assert_eq!(matches, [import(EXPORTED).unwrap().remove(0), game.clone()]);
    assert_eq!((one_file(&[&matches[0], &game]).as_str(), lines(&game)), (exported, stored));
    let state = game.state();
    assert_eq!(state.score.text(Player::One), "4-2 3-3 (4-4)");
    assert_eq!((state.winner(), state.ended), (Some(Player::One), Some(1_799_920_500_000)));
}

#[test]
fn every_stored_name_keeps_its_spelling() {
    let plain = "ace fault let replay suspend resume other-server other-receiver swap-ends \
                 undo redo";
    let offences = "unstated delay ball-abuse racket-abuse obscenity verbal-abuse \
                    physical-abuse coaching unsportsmanlike";
    let violation = r#"{"violation":{"offender":"2","offence":"?","penalty":"game"}}"#;
    let penalty = r#"{"violation":{"offender":"1","offence":"delay","penalty":"?"}}"#;
    let toss = concat!(
        r#"{"toss":{"winner":"1","choice":"?","first_server":"1","on_left":"2","orders":"#,
        r#"{"partner_serves_first":[false,true],"partner_in_right_court":[true,false]}}}"#
    );
    let rules = concat!(
        r#"{"correct-rules":{"format":"SET1-S:6","rules":"#,
        r#"{"balls":"?","ladder":"itf","coman":false,"mixed":true}}}"#
    );
    for (shape, words) in [
        (r#""?""#, plain),
        (violation, offences),
        (penalty, "warning point three-points game default"),
        (r#"{"pause":"?"}"#, "warm-up changeover set-break medical"),
        (r#"{"end":{"?":"1"}}"#, "retirement walkover default stopped"),
        (r#"{"end":{"stopped":?}}"#, "null"),
        (r#"{"incident":{"what":{"suspension":"?"}}}"#, "rain darkness other"),
        (
            r#"{"correct-server":{"server":{"side":"1","partner":false},"since":"?"}}"#,
            "start game now",
        ),
        (toss, "serve receive end defer"),
        (rules, "never 7/9 9/11 11/13 final-set"),
        (r#"{"server":{"side":"2","partner":?}}"#, "true false"),
        (r#"{"rename":{"players":[["?",""],["",""]],"court":""}}"#, r#"Zoé \"\n"#),
        (r#"{"set-score":[{"sets":[[6,4]],"points":[3,1]},{"side":"?","partner":false}]}"#, "1"),
    ] {
        for word in words.split(' ') {
            let stored = format!("[7,{}]", shape.replace('?', word));
            assert_eq!(read_line(&stored).as_ref().map(line), Some(stored));
        }
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_again() {
    let game = umpired("SET3-S:6/TB7", true, "AB 12");
    let value = one_file(&[&game, &game]).replace(',', " ,\n\t").replace("Ann", "\\u0041nn");
    let indented = format!("\u{feff}\r\n{value}\r\n\r\n").replace('\n', "\r\n");
    assert_eq!(import(&indented), Ok(vec![game.clone(), game]));
}

#[test]
fn a_wrong_file_names_its_cause() {
    let good = one_file(&[&umpired("SET1-S:1/TB2@0", false, "11")]);
    let extra = good.replace("]]}", "],[0,\"ace\"]]}");
    for (text, error) in [
        ("name;score", RecordError::Foreign),
        ("{\"version\": 1}", RecordError::Foreign),
        (
            &good.replace("\"version\":1", "\"version\":3").replace("setup", "other"),
            RecordError::Newer,
        ),
        (&good[..70], RecordError::Damaged { line: 1, column: 70 }),
        (
            &format!("{{\"a\":\n{}", "[".repeat(100_000)),
            RecordError::Damaged { line: 2, column: 100_000 },
        ),
        (&good.replace("point", "goal"), RecordError::Unknown { number: 1, entry: 1 }),
        (&good.replace("SET1", "SET2"), RecordError::Unknown { number: 1, entry: 0 }),
        (&extra, RecordError::Impossible { number: 1, entry: 3, cause: MatchError::Over }),
    ] {
        assert_eq!(import(text), Err(error), "{text}");
    }
}

#[test]
fn a_column_counts_characters() {
    assert_eq!(import("{\"é\": é}"), Err(RecordError::Damaged { line: 1, column: 7 }));
}

#[test]
fn a_damaged_log_and_its_saved_copy_give_the_match_up_to_the_first_bad_line() {
    let script = "12".repeat(20);
    let whole = lines(&umpired("SET1-S:6", false, &script));
    let unknown = |entry| RecordError::Unknown { number: 1, entry };
    let started = RecordError::Impossible { number: 1, entry: 9, cause: MatchError::Started };
    for (entry, bad, cause) in [
        (40, "[0,{\"poi", unknown(40)),
        (1, "", unknown(1)),
        (7, "", unknown(7)),
        (9, r#"[0,{"end":{"walkover":"1"}}]"#, started),
    ] {
        let mut lines = whole.clone();
        lines[entry] = bad.into();
        let game = umpired("SET1-S:6", false, &script[..entry - 1]);
        let loss = Some(Loss { lines: 41 - entry, cause });
        assert_eq!(recover(&lines), Ok(Recovered { game: game.clone(), loss }));
        assert_eq!(read_lines(&lines), Err(cause));
        for copy in [lines.join("\n"), format!("\u{feff}{}\r\n\r\n", lines.join("\r\n"))] {
            let import = Import::new(copy).unwrap();
            assert_eq!((import.loss(), import.len()), (loss, 1));
            assert_eq!(import.collect::<Vec<_>>(), std::slice::from_ref(&game));
        }
    }
    assert_eq!(Import::new(whole.join("\n")).unwrap().loss(), None);
}

#[test]
fn recovery_ends_even_if_each_cut_uncovers_another_impossible_entry() {
    let mut lines = lines(&umpired("SET1-S:1/TB2@0", false, "11"));
    lines.extend([r#"[0,"ace"]"#, r#"[0,"undo"]"#].repeat(20_000).into_iter().map(Into::into));
    let Recovered { game, loss } = recover(&lines).unwrap();
    assert_eq!(game.log().len() + loss.unwrap().lines, 40_002);
}

#[test]
fn a_second_file_after_the_first_is_not_dropped_in_silence() {
    let file = one_file(&[&umpired("SET1-S:6", false, "1")]);
    assert_eq!(import(&file.repeat(2)), Err(RecordError::Damaged { line: 2, column: 1 }));
}

#[test]
fn a_newer_version_is_never_taken_for_damage() {
    for head in [
        r#"{"kind":"flip-set-mine/tennis","version":3,"match":{"id":7}}"#,
        r#"{"matches":{},"version":2.1,"kind":"flip-set-mine/tennis"}"#,
        r#"{"kind":"flip-set-mine/tennis","version":3,"matches":[{"se"#,
        r#"{"kind":"flip-set-mine/tennis","version":3} and more"#,
    ] {
        let lines = [head.to_owned(), "12 p1".to_owned()];
        assert_eq!(recover(&lines), Err(RecordError::Newer), "{head}");
        assert_eq!(import(head), Err(RecordError::Newer), "{head}");
        assert_eq!(import(&lines.join("\n")), Err(RecordError::Newer), "{head}");
    }
    assert_eq!(import(r#"{"kind":"other","version":3}"#), Err(RecordError::Foreign));
}

#[test]
fn a_file_past_the_limit_of_entries_is_refused_before_the_rest_is_read() {
    let mut full = wavering(Match::MAX_ENTRIES);
    let file = one_file(&[&full]);
    let (entry, cause) = (Match::MAX_ENTRIES + 1, MatchError::TooManyEntries);
    let refusal = Err(RecordError::Impossible { number: 1, entry, cause });
    assert_eq!(import(&file.replace("]]}]}", r#"],[0,"redo"],"not an entry"]}]}"#)), refusal);
    assert_eq!(import(&lines(&wavering(Match::MAX_ENTRIES + 2)).join("\n")), refusal);

    assert_eq!(full.play(0, Event::Redo), Err(cause));
    full.play(0, Event::End(Ending::Retirement(Player::One))).unwrap();
    assert_eq!(full.play(0, Event::Undo), Err(cause));
    assert_eq!(import(&one_file(&[&full])), Ok(vec![full]));
}

#[test]
fn a_longer_stored_log_still_opens_and_its_export_imports() {
    let long = wavering(Match::MAX_ENTRIES + 11);
    assert_eq!(read_lines(&lines(&long)).as_ref(), Ok(&long));
    assert_eq!(import(&one_file(&[&long])), Ok(vec![wavering(1)]));
}

#[test]
fn a_large_export_comes_in_parts_that_each_import() {
    let name = "🎾".repeat(Names::MAX_LENGTH);
    let names = Names {
        players: [[&name; 2]; 2].map(|pair| pair.map(Into::into)),
        court: name,
        ..Names::default()
    };
    let mut game = umpired("SET1-S:6", true, "");
    for _ in 0..1000 {
        game.play(0, Event::Rename(names.clone().into())).unwrap();
    }
    let parts = export(&[&game; 17]);
    assert!(parts.iter().all(|part| part.len() <= 20_000_000));
    let parts: Vec<_> = parts.iter().map(|part| import(part).unwrap()).collect();
    assert_eq!(parts.iter().map(Vec::len).collect::<Vec<_>>(), [15, 2]);
    assert!(parts.iter().flatten().all(|imported| *imported == game));
}

proptest! {
    #![proptest_config(crate::testing::seeded(16))]

    #[test]
    fn save_then_load_gives_the_same_match(events in events(), doubles: bool) {
        for (code, _) in PRESETS {
            let mut game = umpired(code, doubles, "");
            (0..).step_by(700).zip(&events).for_each(|(now, event)| _ = game.play(now, event.clone()));
            prop_assert_eq!(read_lines(&lines(&game)), Ok(game.clone()));
            prop_assert_eq!(import(&one_file(&[&game])), Ok(vec![game]));
        }
    }
}
