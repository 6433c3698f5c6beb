//! What the umpire announces. The server's score comes first; in a tie-break, the leader's.

use super::describe;
use crate::page::lang::Lang;
use crate::tennis::umpire::{
    BallChanges, Call, Ending, Happening, Offence, Penalty, Seat, State, SuspensionReason,
    TimePenalty, Violation,
};
use crate::tennis::{Player, Points, Prize};

mod say {
    words! {
        sentences {
            play(name): "{name} to serve. Play.", "Au service {name}. Jouez.";
            all(points): "{points}-all.", "{points} A.";
            deuce(): "Deuce.", "Égalité.";
            first_deuce(): "Deuce.", "Quarante A.";
            deciding_point(): "Deciding point, receiver’s choice.", "Point décisif, choix au relanceur.";
            deciding_point_mixed(): "Deciding point.", "Point décisif.";
            advantage(name): "Advantage {name}.", "Avantage {name}.";
            tie_break_all(points): "{points}-all.", "{points} partout.";
            game(name): "Game {name}.", "Jeu {name}.";
            first_game(): "First game.", "Premier jeu.";
            games(n, most, least): "{most} {n|game|games} to {least}", "{most} {n|jeu|jeux} à {least}";
            leads(name, people, games): "{name} {people|leads|lead} {games}.", "{name} {people|mène|mènent} {games}.";
            games_all(n, games): "{games} {n|game|games} all.", "{games} {n|jeu|jeux} partout.";
            tie_break(): "Tie-break.", "Jeu décisif.";
            set(nth, name, games): "Game and {nth} set {name}, {games}.", "Jeu et {nth} manche {name}, {games}.";
            one_set_all(): "One set all.", "Une manche partout.";
            two_sets_all(): "Two sets all.", "Deux manches partout.";
            match_tie_break(): "Match tie-break.", "Super jeu décisif.";
            game_set_match(name, score): "Game, set and match {name}, {score}.", "Jeu, set et match {name}, {score}.";
            fault(): "Fault.", "Faute.";
            let_first(): "Let, first serve.", "Filet, premier service.";
            let_second(): "Let, second serve.", "Filet, deuxième service.";
            replay(): "Replay the point.", "Point à rejouer.";
            violation(penalty, name): "Code violation, {penalty}, {name}.", "{penalty}, {name}.";
            named_violation(offence, penalty, name):
                "Code violation, {offence}, {penalty}, {name}.", "{offence}, {penalty}, {name}.";
            time_violation(penalty, name): "Time violation, {penalty}, {name}.", "Dépassement de temps, {penalty}, {name}.";
            second_serve(): "Second serve.", "Deuxième service.";
            suspended(): "Play is suspended.", "Le match est interrompu.";
            rain(): "Play is suspended because of rain.", "Le match est interrompu par la pluie.";
            darkness(): "Play is suspended because of darkness.", "Le match est interrompu par la nuit.";
            retires(name, people): "{name} {people|retires|retire}.", "Abandon {name}.";
            walkover(name): "Walkover: {name} did not play.", "Forfait {name}.";
            stopped(): "The match is stopped.", "Le match est arrêté.";
            new_balls(): "New balls.", "Balles neuves.";
            time(): "Time.", "Reprise.";
        }
    }
}

pub use say::time;

/// The call for the last thing that happened.
pub fn call(lang: Lang, state: &State, balls: BallChanges) -> String {
    let mut sentences = Vec::new();
    match state.call {
        Call::Play => sentences.push(play(lang, state)),
        Call::Won(winner, prize) => outcome(lang, state, winner, prize, &mut sentences),
        Call::Fault => sentences.push(say::fault(lang)),
        Call::Let if state.second_serve => sentences.push(say::let_second(lang)),
        Call::Let => sentences.push(say::let_first(lang)),
        Call::Replay => sentences.push(say::replay(lang)),
        Call::Incident { what, player, prize } => {
            sentences.push(incident(lang, state, what, player));
            match (what, what.side().zip(prize)) {
                (_, Some((offender, prize))) => {
                    outcome(lang, state, offender.other(), prize, &mut sentences);
                }
                (Happening::Time(violation), None) if violation.penalty == TimePenalty::Fault => {
                    sentences.push(say::second_serve(lang));
                }
                _ => {}
            }
        }
    }
    if !state.is_over()
        && balls.are_due(&state.score)
        && matches!(state.call, Call::Won(..) | Call::Incident { prize: Some(_), .. })
    {
        sentences.push(say::new_balls(lang));
    }
    sentences.iter().map(|sentence| describe::capitalised(sentence)).collect::<Vec<_>>().join(" ")
}

/// The call that starts play, or takes it up again.
pub fn play(lang: Lang, state: &State) -> String {
    let server = describe::person(lang, state, state.server());
    let sentences = [
        (state.score.games() != [0, 0]).then(|| games_so_far(lang, state)),
        (state.score.points_played() > 0).then(|| points(lang, state)),
        Some(say::play(lang, server)),
    ];
    let sentences = sentences.iter().flatten().map(|sentence| describe::capitalised(sentence));
    sentences.collect::<Vec<_>>().join(" ")
}

/// A voice reads `6-4` as a subtraction or as a date.
pub fn for_speech(call: &str) -> String {
    let mut after_digit = false;
    let spaced = |c: char| {
        if std::mem::replace(&mut after_digit, c.is_ascii_digit()) && c == '-' { ' ' } else { c }
    };
    call.chars().map(spaced).collect()
}

fn outcome(lang: Lang, state: &State, winner: Player, prize: Prize, sentences: &mut Vec<String>) {
    let (score, name) = (&state.score, describe::side(lang, state, winner));
    match prize {
        Prize::Point => {}
        Prize::Game => sentences.extend([say::game(lang, name), games(lang, state)]),
        Prize::Set => {
            sentences.push(set(lang, state, winner));
            match [score.sets_won(Player::One), score.sets_won(Player::Two)] {
                [1, 1] => sentences.push(say::one_set_all(lang)),
                [2, 2] => sentences.push(say::two_sets_all(lang)),
                _ => {}
            }
        }
        Prize::Match => sentences.push(say::game_set_match(lang, name, score.text(winner))),
    }
    if matches!(prize, Prize::Game | Prize::Set) && score.in_tie_break() {
        let whole_set = score.rule().is_only_tie_break();
        sentences.push(if whole_set { say::match_tie_break(lang) } else { say::tie_break(lang) });
    }
    // After a game, penalty points may have carried into the next one.
    if score.points_played() > 0 {
        sentences.push(points(lang, state));
    }
}

fn points(lang: Lang, state: &State) -> String {
    let score = &state.score;
    let (won, leader) = (score.points(), Player::leading(score.points()));
    let word = |player: Player| {
        let words = lang
            .pick(["love", "fifteen", "thirty", "forty"], ["zéro", "quinze", "trente", "quarante"]);
        words[Points::after(player.own_first(won)).min(Points::Forty) as usize]
    };
    match leader {
        None if score.is_deciding_point() => {
            let level = if score.in_tie_break() {
                tie_break_points(lang, state)
            } else {
                say::first_deuce(lang)
            };
            let point = if state.is_mixed() {
                say::deciding_point_mixed(lang)
            } else {
                say::deciding_point(lang)
            };
            format!("{level} {point}")
        }
        _ if score.in_tie_break() => tie_break_points(lang, state),
        None if won[0] == 3 => say::first_deuce(lang),
        None if won[0] > 3 => say::deuce(lang),
        None => say::all(lang, word(Player::One)),
        Some(leader) if won[leader] > 3 => {
            say::advantage(lang, describe::side(lang, state, leader))
        }
        Some(_) => format!("{}-{}.", word(score.server()), word(score.server().other())),
    }
}

fn tie_break_points(lang: Lang, state: &State) -> String {
    let won = state.score.points();
    let Some(leader) = Player::leading(won) else {
        return say::tie_break_all(lang, spelled(lang, won[0]));
    };
    let [most, least] = leader.own_first(won).map(|n| spelled(lang, n));
    // « Dix-huit » would be heard as 18, and "twenty-one" as 21.
    let link = match won[leader] {
        10.. if lang == Lang::Fr => " à ",
        20.. => " to ",
        _ => "-",
    };
    format!("{most}{link}{least}, {}.", describe::side(lang, state, leader))
}

fn games(lang: Lang, state: &State) -> String {
    let [one, two] = state.score.games();
    if one + two == 1 { say::first_game(lang) } else { games_so_far(lang, state) }
}

fn games_so_far(lang: Lang, state: &State) -> String {
    let games = state.score.games();
    match Player::leading(games) {
        None => say::games_all(lang, games[0], spelled(lang, games[0])),
        Some(leader) => {
            let name = describe::side(lang, state, leader);
            say::leads(lang, name, describe::people(state), games_to(lang, leader.own_first(games)))
        }
    }
}

fn games_to(lang: Lang, [most, least]: [u32; 2]) -> String {
    let least = if least == 0 { lang.pick("love", "zéro").into() } else { spelled(lang, least) };
    say::games(lang, most, spelled(lang, most), least)
}

fn set(lang: Lang, state: &State, winner: Player) -> String {
    let finished = state.score.finished_sets();
    let (index, last) =
        (finished.len().saturating_sub(1), finished.last().copied().unwrap_or_default());
    let nth = lang.pick(
        ["first", "second", "third", "fourth"],
        ["première", "deuxième", "troisième", "quatrième"],
    );
    let result =
        match last.tie_break.filter(|_| state.score.format().rule(index).is_only_tie_break()) {
            Some(points) => format!("{}-{}", points[winner], points[winner.other()]),
            None => games_to(lang, winner.own_first(last.games)),
        };
    say::set(lang, nth[index.min(3)], describe::side(lang, state, winner), result)
}

fn incident(lang: Lang, state: &State, what: Happening, player: Option<Seat>) -> String {
    let (name, people) = match (player, what.side()) {
        (Some(player), _) => (describe::person(lang, state, player), 1),
        (None, Some(side)) => (describe::side(lang, state, side), describe::people(state)),
        (None, None) => (String::new(), 0),
    };
    match what {
        Happening::Code(Violation { offence: Offence::Unstated, penalty, .. }) => {
            say::violation(lang, describe::penalty(lang, penalty), name)
        }
        Happening::Code(Violation { offence, penalty, .. }) => {
            let offence = describe::offence(lang, offence).to_lowercase();
            say::named_violation(lang, offence, describe::penalty(lang, penalty), name)
        }
        Happening::Time(violation) => {
            say::time_violation(lang, describe::time_penalty(lang, violation.penalty), name)
        }
        Happening::Medical | Happening::Toilet => {
            let link = if name.is_empty() { "" } else { ", " };
            format!("{}{link}{name}.", describe::happening(lang, what))
        }
        Happening::Suspension(SuspensionReason::Rain) => say::rain(lang),
        Happening::Suspension(SuspensionReason::Darkness) => say::darkness(lang),
        Happening::Suspension(SuspensionReason::Other) => say::suspended(lang),
        Happening::End(Ending::Retirement(_)) => say::retires(lang, after_noun(lang, name), people),
        Happening::End(Ending::Walkover(_)) => say::walkover(lang, after_noun(lang, name)),
        Happening::End(Ending::Default(_)) => {
            say::violation(lang, describe::penalty(lang, Penalty::Default), name)
        }
        Happening::End(Ending::Stopped(_)) => say::stopped(lang),
    }
}

/// French links a name to a noun with « de », which is elided before a vowel.
fn after_noun(lang: Lang, name: String) -> String {
    match lang {
        Lang::En => name,
        Lang::Fr if name.starts_with(|c| "AEIOUÀÂÉÈÊÎÔaeioué".contains(c)) => {
            format!("d’{name}")
        }
        Lang::Fr => format!("de {name}"),
    }
}

/// In words up to twenty, which covers all but the longest sets.
fn spelled(lang: Lang, number: u32) -> String {
    let words = lang.pick(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
         fifteen sixteen seventeen eighteen nineteen twenty",
        "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze \
         seize dix-sept dix-huit dix-neuf vingt",
    );
    words.split(' ').nth(number as usize).map_or_else(|| number.to_string(), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::Player::{One, Two};
    use crate::tennis::umpire::log::tests::{incident, umpired, violation};
    use crate::tennis::umpire::{Event, TimeViolation};

    const THREE: &str = "SET3-S:6/TB7-F:TB10";

    #[track_caller]
    fn check(state: &State, english: &str, french: &str) {
        assert_eq!(
            [Lang::En, Lang::Fr].map(|lang| call(lang, state, BallChanges::Never)),
            [english, french]
        );
    }

    #[test]
    fn play_is_taken_up_again_with_the_games_and_the_points() {
        let game = umpired("SET1-S:6", false, "A 1");
        assert_eq!(
            play(Lang::En, game.state()),
            "Ann leads one game to love. Love-fifteen. Bob to serve. Play."
        );
    }

    #[test]
    #[rustfmt::skip]
    fn each_score_has_its_call() {
        for (script, english, french) in [
            ("", "Ann to serve. Play.", "Au service Ann. Jouez."),
            ("1", "Fifteen-love.", "Quinze-zéro."),
            ("A 1", "Love-fifteen.", "Zéro-quinze."),
            ("12", "Fifteen-all.", "Quinze A."),
            ("111222", "Deuce.", "Quarante A."),
            ("1112222", "Advantage Bob.", "Avantage Bob."),
            ("11122221", "Deuce.", "Égalité."),
            ("A", "Game Ann. First game.", "Jeu Ann. Premier jeu."),
            ("AB", "Game Bob. One game all.", "Jeu Bob. Un jeu partout."),
            ("BB", "Game Bob. Bob leads two games to love.", "Jeu Bob. Bob mène deux jeux à zéro."),
            ("AAABB", "Game Bob. Ann leads three games to two.", "Jeu Bob. Ann mène trois jeux à deux."),
            ("=", "Game Bob. Six games all. Tie-break.", "Jeu Bob. Six jeux partout. Jeu décisif."),
            ("= 2222", "Four-zero, Bob.", "Quatre-zéro, Bob."),
            ("= 121212", "Three-all.", "Trois partout."),
            ("= 121212121212121212 1", "Ten-nine, Ann.", "Dix à neuf, Ann."),
            ("ABABABAB AA", "Game and first set Ann, six games to four.", "Jeu et première manche Ann, six jeux à quatre."),
            ("AAAAAA A BBBBBB",
                "Game and second set Bob, six games to one. One set all. Match tie-break.",
                "Jeu et deuxième manche Bob, six jeux à un. Une manche partout. Super jeu décisif."),
            ("A BBBBBB BBBBBB", "Game, set and match Bob, 6-1 6-0.", "Jeu, set et match Bob, 6-1 6-0."),
        ] {
            check(umpired(THREE, false, script).state(), english, french);
        }
        check(umpired("SET1-S:6NOAD", false, "111222").state(),
            "Deuce. Deciding point, receiver’s choice.", "Quarante A. Point décisif, choix au relanceur.");
        check(umpired(THREE, true, "AA").state(),
            "Game Ann and Amy. Ann and Amy lead two games to love.", "Jeu Ann et Amy. Ann et Amy mènent deux jeux à zéro.");
    }

    #[test]
    #[rustfmt::skip]
    fn each_incident_has_its_call() {
        let mut game = umpired(THREE, false, "111");
        for (event, english, french) in [
            (Event::Let, "Let, first serve.", "Filet, premier service."),
            (Event::Fault, "Fault.", "Faute."),
            (Event::Let, "Let, second serve.", "Filet, deuxième service."),
            (Event::Replay, "Replay the point.", "Point à rejouer."),
            (violation(One, Penalty::Warning), "Code violation, warning, Ann.", "Avertissement, Ann."),
            (violation(Two, Penalty::ThreePoints),
                "Code violation, three-point penalty, Bob. Game Ann. First game. Love-thirty.",
                "Trois points de pénalité, Bob. Jeu Ann. Premier jeu. Zéro-trente."),
            (Event::End(Ending::Retirement(Two)), "Bob retires.", "Abandon de Bob."),
            (Event::Undo,
                "Code violation, three-point penalty, Bob. Game Ann. First game. Love-thirty.",
                "Trois points de pénalité, Bob. Jeu Ann. Premier jeu. Zéro-trente."),
            (Event::End(Ending::Retirement(One)), "Ann retires.", "Abandon d’Ann."),
        ] {
            game.play(0, event).unwrap();
            check(game.state(), english, french);
        }
    }

    #[test]
    #[rustfmt::skip]
    fn a_call_names_the_offence_and_the_player() {
        let mut game = umpired(THREE, true, "1");
        let code = Happening::Code(Violation { offender: One, offence: Offence::RacketAbuse, penalty: Penalty::Point });
        let late = |penalty| Happening::Time(TimeViolation { offender: One, penalty });
        for (what, english, french) in [
            (late(TimePenalty::Warning), "Time violation, warning, Amy.", "Dépassement de temps, avertissement, Amy."),
            (late(TimePenalty::Fault), "Time violation, fault, Amy. Second serve.",
                "Dépassement de temps, perte d’un service, Amy. Deuxième service."),
            (code, "Code violation, racket abuse, point penalty, Amy. Fifteen-all.",
                "Jet de raquette, point de pénalité, Amy. Quinze A."),
            (Happening::Medical, "Medical time-out, Amy.", "Temps mort médical, Amy."),
            (Happening::Toilet, "Toilet break, Amy.", "Pause toilettes, Amy."),
            (Happening::End(Ending::Retirement(One)), "Amy retires.", "Abandon d’Amy."),
        ] {
            game.play(0, incident(what, Some(Seat { side: One, partner: true }))).unwrap();
            check(game.state(), english, french);
        }
        check(umpired("SET1-S:TB5NOAD", false, "12121212").state(),
            "Four-all. Deciding point, receiver’s choice.", "Quatre partout. Point décisif, choix au relanceur.");
    }

    #[test]
    fn new_balls_are_called_only_where_the_match_changes_them() {
        let game = umpired(THREE, false, "ABABABA");
        assert_eq!(
            [BallChanges::Never, BallChanges::SevenNine].map(|balls| call(
                Lang::En,
                game.state(),
                balls
            )
            .ends_with("New balls.")),
            [false, true]
        );
    }

    #[test]
    fn a_voice_is_given_no_subtraction() {
        assert_eq!(for_speech("Jean-Luc, 6-4."), "Jean-Luc, 6 4.");
    }
}
