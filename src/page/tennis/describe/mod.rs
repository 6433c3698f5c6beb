//! The engine's values in words: people, formats, events, results.

mod rules;

pub use self::rules::{format, ladder, rules};
use super::words;
use crate::page::lang::Lang;
use crate::tennis::umpire::{
    Ending, Event, Happening, Incident, Match, Names, Offence, Pause, Penalty, Seat, Setup, State,
    Summary, TimePenalty,
};
use crate::tennis::{Player, Prize};

/// Who plays.
#[derive(Clone, Copy)]
pub struct Lineup<'a> {
    pub names: &'a Names,
    pub doubles: bool,
}

impl<'a> From<&'a Setup> for Lineup<'a> {
    fn from(setup: &'a Setup) -> Self {
        Self { names: &setup.names, doubles: setup.doubles }
    }
}

impl<'a> From<&'a State> for Lineup<'a> {
    fn from(state: &'a State) -> Self {
        Self { names: &state.names, doubles: state.doubles }
    }
}

impl<'a> From<&'a Summary> for Lineup<'a> {
    fn from(summary: &'a Summary) -> Self {
        Self { names: &summary.names, doubles: summary.doubles }
    }
}

/// The name as typed, else "Player 1" or, in doubles, "Player 1A".
pub fn person<'a>(lang: Lang, lineup: impl Into<Lineup<'a>>, seat: Seat) -> String {
    let Lineup { names, doubles } = lineup.into();
    let typed = &names.players[seat.side][usize::from(seat.partner)];
    let letter = if doubles { ["A", "B"][usize::from(seat.partner)] } else { "" };
    if typed.is_empty() { words::player(lang, seat.side.number(), letter) } else { typed.clone() }
}

/// How many people a side has.
pub fn people<'a>(lineup: impl Into<Lineup<'a>>) -> usize {
    1 + usize::from(lineup.into().doubles)
}

pub fn members<'a>(lang: Lang, lineup: impl Into<Lineup<'a>>, side: Player) -> Vec<String> {
    let lineup = lineup.into();
    (0..people(lineup)).map(|k| person(lang, lineup, Seat { side, partner: k == 1 })).collect()
}

/// As it is spoken: "Ann and Amy".
pub fn side<'a>(lang: Lang, lineup: impl Into<Lineup<'a>>, side: Player) -> String {
    members(lang, lineup, side).join(lang.pick(" and ", " et "))
}

/// As it is written: "Ann / Amy".
pub fn team<'a>(lang: Lang, lineup: impl Into<Lineup<'a>>, side: Player) -> String {
    members(lang, lineup, side).join(" / ")
}

/// "3" is "Court 3"; "Central" stays as it is.
pub fn court(Names { court, .. }: &Names) -> String {
    if (1..=3).contains(&court.len()) { format!("Court {court}") } else { court.clone() }
}

/// The name of the tie-break in play, if there is one.
pub fn tie_break(lang: Lang, state: &State) -> Option<String> {
    let is_for_match = state.score.rule().is_only_tie_break() && state.score.sets().len() > 1;
    let name = if is_for_match { words::match_tie_break } else { words::tie_break };
    state.score.in_tie_break().then(|| name(lang))
}

/// What the next point can win for `player`, if it is worth a mention.
pub fn stake(lang: Lang, state: &State, player: Player) -> Option<String> {
    let name = team(lang, state, player);
    match state.score.at_stake(player).filter(|_| !state.is_over())? {
        Prize::Match => Some(words::match_point(lang, name)),
        Prize::Set => Some(words::set_point(lang, name)),
        Prize::Game if player != state.score.server() && state.score.is_break_point() => {
            Some(words::break_point(lang, name))
        }
        _ => None,
    }
}

/// What `side` does on the next point: who serves and from where, or who receives.
pub fn role(lang: Lang, state: &State, side: Player) -> String {
    let (seat, role) = match state.receiver() {
        None if side == state.score.server() => (Some(state.server()), words::serves(lang)),
        None => (None, words::chooses_side(lang, people(state))),
        Some(receiver) if side == receiver.side => (Some(receiver), words::receives(lang)),
        Some(_) if state.serves_from_right() == Some(true) => {
            (Some(state.server()), words::serves_right(lang))
        }
        Some(_) => (Some(state.server()), words::serves_left(lang)),
    };
    match seat.filter(|_| state.doubles) {
        Some(seat) => format!("{} {role}", person(lang, state, seat)),
        None => role,
    }
}

/// Where a match that is taken up again stands.
pub fn standing(lang: Lang, state: &State) -> String {
    words::score_of(lang, side(lang, state, Player::One), state.score.text(Player::One))
}

/// What stands against each person of a side: their worst code penalty, and a time violation.
/// The name comes last, since a long one is cut short.
pub fn sanctions(lang: Lang, state: &State, side: Player) -> String {
    let against = |seat| {
        let code = state.conduct.worst_of(seat).map(|worst| penalty(lang, worst));
        let time = state.conduct.has_time_violation(seat).then(|| words::time_violation(lang));
        let name = state.doubles.then(|| person(lang, state, seat));
        let parts: Vec<_> = code.into_iter().chain(time).collect();
        (!parts.is_empty())
            .then(|| capitalised(&parts.into_iter().chain(name).collect::<Vec<_>>().join(", ")))
    };
    Seat::all_of(side, state.doubles).filter_map(against).collect::<Vec<_>>().join(" · ")
}

/// "37 s", "52 min" or "1 h 05 min".
pub fn duration(lang: Lang, seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60) {
        (0, 0) => words::seconds(lang, seconds),
        (0, minutes) => words::minutes(lang, minutes),
        (hours, minutes) => words::hours(lang, hours, format!("{minutes:02}")),
    }
}

/// The whole scoreboard in a few sentences, with player 1's score first.
pub fn status(lang: Lang, game: &Match) -> String {
    let state = game.state();
    if state.is_over() {
        let summary = Summary::of(game);
        return format!("{} {}", verdict(lang, &summary), score(lang, &summary));
    }
    let sets: Vec<_> =
        state.score.sets().iter().map(|set| format!("{}-{}", set.games[0], set.games[1])).collect();
    let mut status = words::standing(
        lang,
        side(lang, state, Player::One),
        side(lang, state, Player::Two),
        sets.join(" "),
        state.score.points_text().join(" - "),
        person(lang, state, state.server()),
    );
    let stakes = Player::BOTH.into_iter().filter_map(|player| stake(lang, state, player));
    for note in stakes.chain(state.changing_ends.then(|| words::change_ends(lang))) {
        status.extend([" ", &note, "."]);
    }
    status
}

/// The line under the spectators' scoreboard.
pub fn headline(lang: Lang, game: &Match) -> String {
    let state = game.state();
    if let Some(ending) = state.ending.filter(|ending| ending.loser().is_some()) {
        let how = capitalised(&incident(lang, state, &Happening::End(ending).into()));
        format!("{} {how}.", verdict(lang, &Summary::of(game)))
    } else if state.is_over() {
        verdict(lang, &Summary::of(game))
    } else if state.suspended {
        capitalised(&words::suspended(lang))
    } else {
        let stakes = Player::BOTH.into_iter().filter_map(|side| stake(lang, state, side));
        stakes.chain(tie_break(lang, state)).collect::<Vec<_>>().join(" — ")
    }
}

/// "Ann wins the match."
pub fn verdict(lang: Lang, summary: &Summary) -> String {
    match summary.winner {
        Some(winner) => words::wins(lang, side(lang, summary, winner), people(summary)),
        None => words::no_winner(lang),
    }
}

/// From the winner's side, with how the match ended if not by a point.
pub fn score(lang: Lang, Summary { score, ending, .. }: &Summary) -> String {
    match ending {
        None => score.clone(),
        Some(Ending::Walkover(_)) => words::by_walkover(lang),
        Some(Ending::Retirement(_)) => words::by_retirement(lang, score),
        Some(Ending::Default(_)) => words::by_default(lang, score),
        Some(Ending::Stopped(_)) => words::by_stop(lang, score),
    }
}

/// The result in one line: "Ann d. Bob 6-4 7-6(5)".
pub fn result(lang: Lang, summary: &Summary) -> String {
    format!("{} {}", opponents(lang, summary), score(lang, summary))
}

/// The first half of the result.
pub fn opponents(lang: Lang, summary: &Summary) -> String {
    let team = |side| team(lang, summary, side);
    match summary.winner {
        Some(winner) => words::defeated(lang, team(winner), team(winner.other()), people(summary)),
        None => format!("{} – {}", team(Player::One), team(Player::Two)),
    }
}

pub fn progress(lang: Lang, summary: &Summary) -> String {
    match summary.ending {
        Some(ending) => self::ending(lang, ending),
        None if summary.ended.is_some() => words::finished(lang),
        None if summary.suspended => words::suspended(lang),
        None => words::in_progress(lang),
    }
}

/// A few words, for the undo button and the sheet.
pub fn event(lang: Lang, state: &State, event: &Event) -> String {
    match event {
        Event::Point(winner) => words::point_for(lang, team(lang, state, *winner)),
        Event::Ace => words::ace(lang),
        Event::Fault => words::fault(lang),
        Event::Let => words::service_let(lang),
        Event::Replay => words::replayed_point(lang),
        Event::Violation(_) | Event::Suspend | Event::End(_) | Event::Incident(_) => {
            event.incident().map(|found| incident(lang, state, &found)).unwrap_or_default()
        }
        Event::Pause(kind) => pause(lang, *kind),
        Event::Resume => words::resumption(lang),
        Event::Toss(_) => words::toss(lang),
        Event::OtherServer | Event::Server(_) | Event::CorrectServer(_) => {
            words::server_changed(lang)
        }
        Event::OtherReceiver => words::receiver_changed(lang),
        Event::SwapEnds => words::ends_corrected(lang),
        Event::Rename(_) => words::names_corrected(lang),
        Event::SetScore(..) | Event::CorrectScore(_) => words::score_corrected(lang),
        Event::Amend(_) => words::point_corrected(lang),
        Event::Rules(_) => words::rules_corrected(lang),
        Event::Times(_) => words::times_corrected(lang),
        // Never among the events that stand.
        Event::Undo | Event::Redo => String::new(),
    }
}

/// "point penalty, Ann".
fn incident(lang: Lang, state: &State, incident: &Incident) -> String {
    let what = match incident.what {
        Happening::Code(violation) => penalty(lang, violation.penalty),
        what => happening(lang, what),
    };
    concerned(lang, state, incident).map_or_else(|| what.clone(), |who| format!("{what}, {who}"))
}

/// The player that an incident names, else the side.
pub fn concerned(lang: Lang, state: &State, incident: &Incident) -> Option<String> {
    let player = incident.player.map(|seat| person(lang, state, seat));
    player.or_else(|| Some(team(lang, state, incident.what.side()?)))
}

pub fn happening(lang: Lang, what: Happening) -> String {
    match what {
        Happening::Code(_) => words::code_violation(lang),
        Happening::Time(_) => words::time_violation(lang),
        Happening::Medical => pause(lang, Pause::Medical),
        Happening::Toilet => pause(lang, Pause::Toilet),
        Happening::Suspension(_) => words::suspension(lang),
        Happening::End(how) => ending(lang, how),
    }
}

pub fn time_penalty(lang: Lang, penalty: TimePenalty) -> String {
    match penalty {
        TimePenalty::Warning => words::warning(lang),
        TimePenalty::Fault => words::lost_serve(lang),
        TimePenalty::Point => words::point_penalty(lang),
    }
}

pub fn pause(lang: Lang, pause: Pause) -> String {
    match pause {
        Pause::WarmUp => words::warm_up(lang),
        Pause::Changeover => words::rest(lang),
        Pause::SetBreak => words::set_break(lang),
        Pause::Medical => words::medical(lang),
        Pause::Toilet => words::toilet(lang),
    }
}

pub fn penalty(lang: Lang, penalty: Penalty) -> String {
    match penalty {
        Penalty::Warning => words::warning(lang),
        Penalty::Point => words::point_penalty(lang),
        Penalty::ThreePoints => words::three_point_penalty(lang),
        Penalty::Game => words::game_penalty(lang),
        Penalty::Default => words::default(lang),
    }
}

pub fn offence(lang: Lang, offence: Offence) -> String {
    match offence {
        Offence::Unstated => words::unstated(lang),
        Offence::Delay => words::delay(lang),
        Offence::BallAbuse => words::ball_abuse(lang),
        Offence::RacketAbuse => words::racket_abuse(lang),
        Offence::Obscenity => words::obscenity(lang),
        Offence::VerbalAbuse => words::verbal_abuse(lang),
        Offence::PhysicalAbuse => words::physical_abuse(lang),
        Offence::Coaching => words::coaching(lang),
        Offence::Unsportsmanlike => words::unsportsmanlike(lang),
    }
}

pub fn ending(lang: Lang, ending: Ending) -> String {
    match ending {
        Ending::Retirement(_) => words::retirement(lang),
        Ending::Walkover(_) => words::walkover(lang),
        Ending::Default(_) => words::default(lang),
        Ending::Stopped(_) => words::stopped(lang),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::umpire::log::tests::umpired;

    #[test]
    fn only_a_point_that_matters_is_mentioned() {
        let stakes = |code, script| {
            Player::BOTH.map(|player| {
                stake(Lang::En, umpired(code, false, script).state(), player).unwrap_or_default()
            })
        };
        assert_eq!(stakes("SET3-S:6", "111"), ["", ""]);
        assert_eq!(stakes("SET3-S:6", "222"), ["", "Break point · Bob"]);
        assert_eq!(
            stakes("SET3-S:6NOAD", "AAAAA B 111222"),
            ["Set point · Ann", "Break point · Bob"]
        );
        assert_eq!(stakes("SET1-S:6/TB7", "= 222222"), ["", "Match point · Bob"]);
    }

    #[test]
    fn a_result_names_the_winner_first_whatever_the_ends() {
        let mut game = umpired("SET3-S:6", true, "A BBBBBB A");
        assert_eq!(result(Lang::En, &Summary::of(&game)), "Ann / Amy – Bob / Ben 1-6 1-0");
        game.play(0, Event::End(Ending::Retirement(Player::One))).unwrap();
        assert_eq!(result(Lang::En, &Summary::of(&game)), "Bob / Ben d. Ann / Amy 6-1 0-1 ret.");
        assert_eq!(
            result(Lang::Fr, &Summary::of(&game)),
            "Bob / Ben battent Ann / Amy 6-1 0-1 ab."
        );
    }
}
