//! People in forms: the fields for their names, and the choices that are captioned with them.

use crate::page::browser::view::View;
use crate::page::lang::Lang;
use crate::page::tennis::{describe, entry};
use crate::tennis::Player;
use crate::tennis::umpire::{Names, Seat, State};

/// How the markup names each person: in ids, in values and in `data-seat`.
pub const SEATS: [(&str, Seat); 4] = [
    ("1a", Seat { side: Player::One, partner: false }),
    ("1b", Seat { side: Player::One, partner: true }),
    ("2a", Seat { side: Player::Two, partner: false }),
    ("2b", Seat { side: Player::Two, partner: true }),
];

/// The side that is checked among the radio buttons of that name.
pub fn chosen_side(view: &View, name: &str) -> Option<Player> {
    let choice = view.choice(name);
    Player::BOTH.into_iter().find(|side| choice == side.number().to_string())
}

pub fn chosen_seat(view: &View, name: &str) -> Option<Seat> {
    let choice = view.choice(name);
    SEATS.iter().find(|(key, _)| *key == choice).map(|&(_, seat)| seat)
}

pub fn choose_seat(view: &View, name: &str, seat: Seat) {
    view.choose(name, SEATS.iter().find(|(_, other)| *other == seat).map_or("", |(key, _)| key));
}

/// Reads the fields whose ids start with `prefix`, or shows what is wrong beside each.
pub fn read(view: &View, lang: Lang, prefix: &str, doubles: bool) -> Option<Names> {
    let mut all_valid = true;
    let mut field = |key: &str| {
        let field = format!("{prefix}-{key}");
        let name = view.validate(&field, entry::name(lang, &view.value(&field)));
        if name.is_none() && std::mem::take(&mut all_valid) {
            view.focus(&field);
        }
        name.unwrap_or_default()
    };
    let mut names = Names::default();
    for (key, seat) in SEATS.into_iter().filter(|(_, seat)| doubles || !seat.partner) {
        names.players[seat.side][usize::from(seat.partner)] = field(key);
    }
    names.court = field("court");
    all_valid.then_some(names)
}

pub fn write(view: &View, prefix: &str, names: &Names) {
    let people =
        SEATS.map(|(key, seat)| (key, &names.players[seat.side][usize::from(seat.partner)]));
    for (key, name) in people.into_iter().chain([("court", &names.court)]) {
        view.set_value(&format!("{prefix}-{key}"), name);
        view.complain(&format!("{prefix}-{key}"), "");
    }
}

/// Writes the names of `state` wherever `part` has a place for one.
pub fn caption(part: &View, lang: Lang, state: &State) {
    part.all("[data-doubles]").iter().for_each(|element| element.reveal("", state.doubles));
    let write = |selector: String, text: String| {
        part.all(&selector).iter().for_each(|place| place.text("", &text));
    };
    for side in Player::BOTH {
        write(format!("[data-side='{}']", side.number()), describe::team(lang, state, side));
    }
    for (key, seat) in SEATS {
        write(format!("[data-seat='{key}']"), describe::person(lang, state, seat));
    }
}
