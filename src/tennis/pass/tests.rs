use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::tennis::umpire::log::tests::{events, umpired};
use crate::tennis::umpire::{MatchId, Names, Rules, Summary};
use crate::tennis::{PRESETS, Player};

/// A match as a desk hands it out.
pub fn slip(players: [[&str; 2]; 2]) -> Match {
    let doubles = !players[0][1].is_empty();
    let names = Names {
        players: players.map(|pair| pair.map(str::to_owned)),
        court: "3".into(),
        event: if doubles { "Double" } else { "Simple 2" }.into(),
        teams: ["Rouen".into(), "Lyon 2".into()],
        umpire: String::new(),
    };
    let setup = Setup {
        id: Some(MatchId::from_random(Pcg32::seed_from_u64(1).random())),
        created: 1_780_649_123_456,
        names,
        rules: Some(Rules::default()),
        ..umpired("SET3-S:6/TB7-F:TB10", doubles, "").setup().clone()
    };
    let mut game = Match::new(setup).unwrap();
    let revision = Revision {
        date: Some("2027-03-18".to_owned().try_into().unwrap()),
        time: Some("10:30".to_owned().try_into().unwrap()),
        category: "Dames".into(),
        ..game.next_revision(game.setup().created)
    };
    game.revise(revision).unwrap();
    game
}

pub fn singles() -> Match {
    slip([["Juliette Fontaine", ""], ["Inès Chevalier", ""]])
}

/// Played to the end, with first faults, at uneven times.
pub fn played_out() -> Match {
    let (mut game, mut rng) = (singles(), Pcg32::seed_from_u64(1));
    while !game.state().is_over() {
        let events = [Event::Fault, Event::Point(Player::One), Event::Point(Player::Two)];
        let event = events[rng.random_range(0..3)].clone();
        game.play(game.last_time() + rng.random_range(5_000..60_000), event).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn a_match_survives_the_trip_exactly(
        events in events(),
        preset in 0..PRESETS.len(),
        name in "\\PC{0,60}",
        is_revised: bool,
        seed: u64,
    ) {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut game = umpired(PRESETS[preset].0, rng.random(), "");
        // Some of these times come before the last, as after a clock is set back.
        for (count, event) in (0..).zip(events) {
            _ = game.play(count * 20_000 + rng.random_range(0..50_000), event);
        }
        if is_revised {
            let mut revision = game.next_revision(rng.random_range(0..5_000_000));
            revision.names.players[1][0] = name;
            game.revise(revision).unwrap();
        }
        let code = encode(&game).unwrap();
        prop_assert_eq!(decode(&code), Ok(game));

        let (parts, mut read) = (Part::split(&code).unwrap(), Parts::default());
        if !parts.is_empty() {
            let mut seen = std::iter::repeat_with(|| &parts[rng.random_range(0..parts.len())]);
            let joined = seen.find_map(|part| read.add(part.to_string().parse().unwrap()));
            prop_assert_eq!(joined, Some(code));
        }
    }
}

#[test]
fn a_slip_is_one_short_code_and_a_whole_match_is_a_few() {
    let pairs = slip([["Juliette Fontaine", "Zoé Roussel"], ["Inès Chevalier", "Manon Girard"]]);
    let lengths = [singles(), pairs].map(|game| encode(&game).unwrap().len());
    assert!(lengths[0] <= 200 && lengths[1] <= 235, "{lengths:?}");

    let game = played_out();
    let parts = Part::split(&encode(&game).unwrap()).unwrap();
    assert!(game.log().len() > 150 && parts.len() <= 4, "{} in {}", game.log().len(), parts.len());
}

#[test]
fn a_code_that_is_cut_or_altered_anywhere_is_never_another_match() {
    let game = singles();
    let code = encode(&game).unwrap();
    for at in "1.".len()..code.len() {
        assert_eq!(decode(&code[..at]), Err(PassError::Damaged), "cut at {at}");
        let other = if &code[at..=at] == "Q" { "h" } else { "Q" };
        let altered = decode(&format!("{}{other}{}", &code[..at], &code[at + 1..]));
        assert!(altered == Err(PassError::Damaged) || altered.as_ref() == Ok(&game), "at {at}");
    }
    for after in ["x", "Thanks", ".", "&x=1", "é"] {
        assert_eq!(decode(&format!("{code}{after}")).as_ref(), Ok(&game), "{after}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let json = serde_json::to_string(&Content::of(&singles())).unwrap();
    let with_log = |gaps: &str, events: &str| {
        let log = format!(r#""gaps":[{gaps}],"events":[{events}]"#);
        code_of(json.replace(r#""gaps":[],"events":[]"#, &log).as_bytes())
    };
    let too_many = |item| vec![item; Match::MAX_ENTRIES + 1].join(",");
    for (code, error) in [
        (String::new(), PassError::Foreign),
        ("example.org".into(), PassError::Foreign),
        ("2.anything".into(), PassError::Newer),
        (with_log("1", r#""hawk-eye""#), PassError::Newer),
        (with_log("1,1", r#""ace""#), PassError::Damaged),
        (with_log("-9000000000000", r#""ace""#), PassError::Damaged),
        (with_log("9000000000000000", r#""ace""#), PassError::Damaged),
        (with_log("1", r#""undo""#), PassError::Impossible(MatchError::NothingToUndo)),
        (with_log(&too_many("1"), &too_many(r#""let""#)), PassError::TooLarge),
        (code_of(&vec![b' '; MAX_BYTES + 1]), PassError::TooLarge),
        (format!("1.{}", "A".repeat(MAX_LENGTH + 1)), PassError::TooLarge),
    ] {
        assert_eq!(decode(&code), Err(error), "{code:.60}");
    }
    let with_more = code_of(json.replacen('{', r#"{"later":[1],"#, 1).as_bytes());
    assert_eq!(decode(&with_more), Ok(singles()));
}

#[test]
fn parts_of_two_codes_never_mix() {
    let [ours, theirs] = ["a", "b"].map(|digit| Part::split(&digit.repeat(600)).unwrap());
    let mut read = Parts::default();
    assert_eq!([&ours[0], &theirs[1]].map(|part| read.add(part.clone())), [None, None]);
    assert_eq!(read.progress(), [false, true]);
    assert_eq!(read.add(theirs[0].clone()), Some("b".repeat(600)));

    assert_eq!(Part::split(&"a".repeat(12_001)), Err(PassError::TooLarge));
    for written in ["0.2.tag.a", "3.2.tag.a", "1.99999999.tag.a", "1.2.tag"] {
        assert_eq!(written.parse::<Part>(), Err(PassError::Damaged), "{written}");
    }
}

#[test]
fn codes_of_version_1_open_whole() {
    let codes = include_str!("../../../tests/fixtures/tennis-pass-v1.txt").lines();
    let [slip, result] =
        codes.map(|code| decode(code).unwrap()).collect::<Vec<_>>().try_into().unwrap();
    let revision = slip.revision().unwrap();
    assert_eq!(revision.names.players[1][0], "Inès Chevalier");
    assert_eq!(revision.names.teams, ["Rouen", "Lyon 2"]);
    assert_eq!(revision.time.unwrap().to_string(), "10:30");

    let summary = Summary::of(&result);
    assert_eq!((summary.id, summary.score.as_str()), (slip.id(), "7-5 6-4"));
    assert_eq!((summary.entries, summary.seconds), (177, 6005));
}
