use proptest::prelude::*;

use super::*;

const SHEET: &str = "\
Date;Heure;Court;Catégorie;Épreuve;Équipe 1;Joueur 1;Équipe 2;Joueur 2;Format;Points;Arbitre
14/01/2027;9h30;1;Dames;Simple 1;Lyon 2;Inès Roy;Lille;Zoé N’Diaye;Format 2;;Léa
12/01/2027;14 h;Central;Dames;\"Double; fin\";Lyon 2;Anne / Béa;Lille;Cléo et Diane;set1-s:6/tb7;2;
";

fn refusal(text: &str) -> String {
    parse_order_of_play(text).unwrap_err().to_string()
}

#[test]
fn every_column_is_read() {
    let read = serde_json::to_value(parse_order_of_play(SHEET).unwrap()).unwrap();
    let expected = serde_json::json!([
        {
            "date": "2027-01-14", "time": "09:30", "court": "1", "category": "Dames",
            "event": "Simple 1", "umpire": "Léa", "format": "SET3-S:6/TB7-F:TB10", "value": 1,
            "sides": [
                { "team": "Lyon 2", "players": ["Inès Roy"] },
                { "team": "Lille", "players": ["Zoé N’Diaye"] },
            ],
        },
        {
            "date": "2027-01-12", "time": "14:00", "court": "Central", "category": "Dames",
            "event": "Double; fin", "umpire": "", "format": "SET1-S:6/TB7", "value": 2,
            "sides": [
                { "team": "Lyon 2", "players": ["Anne", "Béa"] },
                { "team": "Lille", "players": ["Cléo", "Diane"] },
            ],
        },
    ]);
    assert_eq!(read, expected);
}

#[test]
fn a_sheet_reads_the_same_however_it_is_saved() {
    let separated = |by: &str| SHEET.replace(';', by).replace(&format!("e{by} fin"), "e; fin");
    let (header, rows) = SHEET.split_once('\n').unwrap();
    let english =
        "DAY;time;Terrain;category;Event;Club A;Players A;TEAM  B;joueuse b;Format;Points;Umpire";
    for text in [
        separated("\t"),
        separated(","),
        separated(", "),
        format!("sep=|\n{}", separated("|")),
        format!("\u{feff}{}", SHEET.replace('\n', "\r\n")),
        SHEET.replace('\n', "\r"),
        format!("Championnat, jour 1;;\n\n;;\n{header}\n;;;\n \n{rows}\n\n"),
        format!("{header}\n{}", rows.replacen('\n', &format!("\n{header}\n"), 1)),
        format!("{english}\n{rows}"),
        format!("Jour;Note;{header}\njeudi;\"a\nb\";{}", rows.replacen('\n', "\nmardi;;", 1)),
        SHEET.replace('é', "e\u{301}").replace(' ', "\u{a0}"),
        SHEET.replace("14/01", "1/14").replace("12/01", "1/12"),
        SHEET.replace("Format 2", "2.0").replace(";2;", ";2 pts;").replace(" et ", " AND "),
        SHEET.replace("Format 2", "FFT2").replace(" / ", "&"),
    ] {
        assert_eq!(parse_order_of_play(&text), parse_order_of_play(SHEET), "{text}");
    }
}

#[test]
fn a_date_with_two_readings_follows_the_usual_order() {
    let date = |order| {
        let read = OrderOfPlay::read("Date,Player 1,Player 2\n01/02/2027,A,B", order).unwrap();
        read.matches[0].1.date.unwrap().to_string()
    };
    assert_eq!(
        [DateOrder::DayFirst, DateOrder::MonthFirst].map(date),
        ["2027-02-01", "2027-01-02"]
    );
}

#[test]
fn a_refusal_names_the_line_the_column_and_the_cause() {
    let long = "é".repeat(61);
    for (old, new, start) in [
        ("9h30", "25:00", "line 2, column “Heure”: “25:00” is not a time"),
        ("12/01", "31/02", "line 3, column “Date”: “31/02/2027” is not a date"),
        ("Format 2", "9", "line 2, column “Format”: “9” is neither an FFT format"),
        (";2;", ";1,5;", "line 3, column “Points”: “1,5” is not a whole number"),
        ("Inès Roy", "", "line 2, column “Joueur 1”: no player"),
        ("Cléo et Diane", "Cléo", "line 3, column “Joueur 2”: one player cannot meet a pair"),
        ("Anne", "A + B", "line 3, column “Joueur 1”: a side has one player or two"),
        ("Léa", &long, "line 2, column “Arbitre”: a name has at most 60 characters"),
        (";Léa", ";Léa;Max", "line 2: the row has more cells"),
        ("fin\"", "fin", "line 3: a quote opens"),
        ("Joueur 2", "Adversaire", "line 1: the header has no column “Player 2”"),
        ("Court", "Joueuse 1", "line 1: the columns “Joueuse 1” and “Joueur 1” mean the same"),
    ] {
        let message = refusal(&SHEET.replacen(old, new, 1));
        assert!(message.starts_with(start), "{message}");
    }
    assert!(refusal("").starts_with("line 1: no header"));
    assert!(refusal("\r\nTitle\r\n\r\nPlayer 1,Player 2\r\n\r\n\r\nAnn,").starts_with("line 7,"));
}

#[test]
fn a_bad_row_leaves_the_others_readable() {
    let text = "Player 1\tPlayer 2\tSeed\nAnn\t\t1\nBea\tCleo\t2\tlate";
    let read = OrderOfPlay::read(text, DateOrder::DayFirst).unwrap();
    assert_eq!(
        (read.refused[0].line, read.matches[0].0, read.ignored),
        (2, 3, vec!["Seed".into()])
    );
}

#[test]
fn a_sheet_holds_a_thousand_matches() {
    let sheet = |rows| format!("Player 1,Player 2\n{}", "Player 1,Player 2\n".repeat(rows));
    assert_eq!(parse_order_of_play(&sheet(MAX_MATCHES)).unwrap().len(), MAX_MATCHES);
    assert_eq!(refusal(&sheet(5000)), "line 1002: an order of play holds at most 1,000 matches");
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_rows_give_matches_or_a_line_that_exists(rows in "[\";\n\r /éh:.0-9a]{0,60}") {
        let text = format!("Date;Heure;Joueur 1;Joueur 2\n{rows}");
        match parse_order_of_play(&text) {
            Ok(matches) => prop_assert!(matches.iter().all(|m| !m.sides[1].players.is_empty())),
            Err(error) => prop_assert!((2..=text.split(['\n', '\r']).count()).contains(&error.line)),
        }
    }
}
