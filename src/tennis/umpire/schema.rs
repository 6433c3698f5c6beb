//! The JSON of a set-up and of an entry (docs/storage.md), each writer beside its reader.
//!
//! It is spelt out rather than derived: serde would add a tenth to the weight of the site.

use std::borrow::Cow;

use hifijson::value::Value;

use super::{Ending, Entry, Event, Names, Offence, Pause, Penalty, Seat, Setup, Violation};
use crate::tennis::{Player, Standing};

pub type Json<'a> = Value<&'a str, Cow<'a, str>>;

const PLAIN_EVENTS: [(&str, Event); 11] = [
    ("ace", Event::Ace),
    ("fault", Event::Fault),
    ("let", Event::Let),
    ("replay", Event::Replay),
    ("suspend", Event::Suspend),
    ("resume", Event::Resume),
    ("other-server", Event::OtherServer),
    ("other-receiver", Event::OtherReceiver),
    ("swap-ends", Event::SwapEnds),
    ("undo", Event::Undo),
    ("redo", Event::Redo),
];

/// In the order of each enum's `ALL`.
const SIDES: &str = "1 2";
const PAUSES: &str = "warm-up changeover set-break medical";
const PENALTIES: &str = "warning point three-points game default";
const OFFENCES: &str = "unstated delay ball-abuse racket-abuse obscenity verbal-abuse \
                        physical-abuse coaching unsportsmanlike";

pub fn write_setup(setup: &Setup) -> String {
    let Setup { created, format, doubles, .. } = setup;
    format!(
        r#"{{"created":{created},"format":"{format}","doubles":{doubles},"names":{},"first_server":{},"on_left":{}}}"#,
        write_names(&setup.names),
        write_side(setup.first_server),
        write_side(setup.on_left),
    )
}

pub fn read_setup(json: &Json) -> Option<Setup> {
    Some(Setup {
        created: time(field(json, "created")?)?,
        format: text(field(json, "format")?)?.parse().ok()?,
        doubles: boolean(field(json, "doubles")?)?,
        names: read_names(field(json, "names")?)?,
        first_server: read_side(field(json, "first_server")?)?,
        on_left: read_side(field(json, "on_left")?)?,
    })
}

pub fn write_entry(Entry(at, event): &Entry) -> String {
    let (name, detail) = match event {
        Event::Point(side) => ("point", write_side(*side)),
        Event::Violation(violation) => ("violation", write_violation(*violation)),
        Event::Pause(pause) => ("pause", write_word(PAUSES, *pause as usize)),
        Event::End(ending) => ("end", write_ending(*ending)),
        Event::Server(seat) => ("server", write_seat(*seat)),
        Event::Rename(names) => ("rename", write_names(names)),
        Event::SetScore(standing, seat) => {
            ("set-score", format!("[{},{}]", write_standing(standing), write_seat(*seat)))
        }
        plain => {
            let name =
                PLAIN_EVENTS.iter().find(|(_, event)| event == plain).map_or("", |pair| pair.0);
            return format!(r#"[{at},"{name}"]"#);
        }
    };
    format!(r#"[{at},{{"{name}":{detail}}}]"#)
}

pub fn read_entry(json: &Json) -> Option<Entry> {
    let [at, event] = pair(json)?;
    let event = match tagged(event) {
        Some(("point", side)) => Event::Point(read_side(side)?),
        Some(("violation", violation)) => Event::Violation(read_violation(violation)?),
        Some(("pause", pause)) => Event::Pause(Pause::ALL[read_word(PAUSES, pause)?]),
        Some(("end", ending)) => Event::End(read_ending(ending)?),
        Some(("server", seat)) => Event::Server(read_seat(seat)?),
        Some(("rename", names)) => Event::Rename(read_names(names)?.into()),
        Some(("set-score", both)) => {
            let [standing, seat] = pair(both)?;
            Event::SetScore(read_standing(standing)?.into(), read_seat(seat)?)
        }
        _ => PLAIN_EVENTS.iter().find(|(name, _)| Some(*name) == text(event))?.1.clone(),
    };
    Some(Entry(time(at)?, event))
}

fn write_names(Names { players: [[a, b], [c, d]], court }: &Names) -> String {
    let [a, b, c, d, court] =
        [a, b, c, d, court].map(|name| hifijson::str::Display::new(name.as_str()));
    format!(r#"{{"players":[[{a},{b}],[{c},{d}]],"court":{court}}}"#)
}

fn read_names(json: &Json) -> Option<Names> {
    let name = |json| text(json).map(str::to_owned);
    let side =
        |json| pair(json).and_then(|[player, partner]| Some([name(player)?, name(partner)?]));
    let [one, two] = pair(field(json, "players")?)?;
    Some(Names { players: [side(one)?, side(two)?], court: name(field(json, "court")?)? })
}

fn write_violation(Violation { offender, offence, penalty }: Violation) -> String {
    let (offence, penalty) =
        (write_word(OFFENCES, offence as usize), write_word(PENALTIES, penalty as usize));
    format!(r#"{{"offender":{},"offence":{offence},"penalty":{penalty}}}"#, write_side(offender))
}

fn read_violation(json: &Json) -> Option<Violation> {
    Some(Violation {
        offender: read_side(field(json, "offender")?)?,
        offence: Offence::ALL[read_word(OFFENCES, field(json, "offence")?)?],
        penalty: Penalty::ALL[read_word(PENALTIES, field(json, "penalty")?)?],
    })
}

fn write_ending(ending: Ending) -> String {
    let name = match ending {
        Ending::Retirement(_) => "retirement",
        Ending::Walkover(_) => "walkover",
        Ending::Default(_) => "default",
        Ending::Stopped(_) => "stopped",
    };
    format!(r#"{{"{name}":{}}}"#, ending.loser().map_or("null".into(), write_side))
}

fn read_ending(json: &Json) -> Option<Ending> {
    Some(match tagged(json)? {
        ("retirement", side) => Ending::Retirement(read_side(side)?),
        ("walkover", side) => Ending::Walkover(read_side(side)?),
        ("default", side) => Ending::Default(read_side(side)?),
        ("stopped", Value::Null) => Ending::Stopped(None),
        ("stopped", side) => Ending::Stopped(Some(read_side(side)?)),
        _ => return None,
    })
}

fn write_standing(Standing { sets, points }: &Standing) -> String {
    let counts = |[one, two]: &[u32; 2]| format!("[{one},{two}]");
    let sets: Vec<_> = sets.iter().map(counts).collect();
    format!(r#"{{"sets":[{}],"points":{}}}"#, sets.join(","), counts(points))
}

fn read_standing(json: &Json) -> Option<Standing> {
    let count = |json| number(json)?.try_into().ok();
    let counts = |json| pair(json).and_then(|[one, two]| Some([count(one)?, count(two)?]));
    let mut standing = Standing { sets: Vec::new(), points: counts(field(json, "points")?)? };
    for set in items(field(json, "sets")?)? {
        standing.sets.push(counts(set)?);
    }
    Some(standing)
}

fn write_seat(Seat { side, partner }: Seat) -> String {
    format!(r#"{{"side":{},"partner":{partner}}}"#, write_side(side))
}

fn read_seat(json: &Json) -> Option<Seat> {
    Some(Seat {
        side: read_side(field(json, "side")?)?,
        partner: boolean(field(json, "partner")?)?,
    })
}

fn write_side(side: Player) -> String {
    write_word(SIDES, side as usize)
}

fn read_side(json: &Json) -> Option<Player> {
    Some(Player::BOTH[read_word(SIDES, json)?])
}

fn write_word(words: &str, index: usize) -> String {
    format!(r#""{}""#, words.split(' ').nth(index).unwrap_or_default())
}

fn read_word(words: &str, json: &Json) -> Option<usize> {
    words.split(' ').position(|word| Some(word) == text(json))
}

pub fn field<'a, 'b>(json: &'a Json<'b>, name: &str) -> Option<&'a Json<'b>> {
    let Value::Object(fields) = json else { return None };
    fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
}

/// An object with a single field.
fn tagged<'a, 'b>(json: &'a Json<'b>) -> Option<(&'a str, &'a Json<'b>)> {
    let Value::Object(fields) = json else { return None };
    if let [(name, value)] = fields.as_slice() { Some((name, value)) } else { None }
}

pub fn items<'a, 'b>(json: &'a Json<'b>) -> Option<&'a [Json<'b>]> {
    if let Value::Array(items) = json { Some(items) } else { None }
}

fn pair<'a, 'b>(json: &'a Json<'b>) -> Option<&'a [Json<'b>; 2]> {
    items(json)?.try_into().ok()
}

pub fn text<'a>(json: &'a Json) -> Option<&'a str> {
    if let Value::String(text) = json { Some(text) } else { None }
}

pub fn number(json: &Json) -> Option<u64> {
    if let Value::Number((digits, _)) = json { digits.parse().ok() } else { None }
}

/// Within what a JavaScript date can hold, so that adding to it cannot overflow.
fn time(json: &Json) -> Option<u64> {
    number(json).filter(|&ms| ms < 1 << 52)
}

fn boolean(json: &Json) -> Option<bool> {
    if let Value::Bool(value) = json { Some(*value) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::umpire::record::read_line;

    #[test]
    fn every_named_value_reads_back() {
        let violation = |offence, penalty| {
            Event::Violation(Violation { offender: Player::Two, offence, penalty })
        };
        let side = Player::One;
        let mut events = Vec::from(Pause::ALL.map(Event::Pause));
        events.extend(Offence::ALL.map(|offence| violation(offence, Penalty::Game)));
        events.extend(Penalty::ALL.map(|penalty| violation(Offence::Delay, penalty)));
        let endings = [
            Ending::Walkover(side),
            Ending::Default(side),
            Ending::Stopped(Some(side)),
            Ending::Stopped(None),
        ];
        for entry in events.into_iter().chain(endings.map(Event::End)).map(|event| Entry(7, event))
        {
            assert_eq!(read_line(&write_entry(&entry)), Some(entry));
        }
    }
}
