use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::survey::{MAX_PAUSES, MAX_RISKS, SHORTEST_PAUSE_MS};
use super::*;
use crate::mines::brute_force::{brute_force, follows};
use crate::mines::testing::{dig, flag, played};
use crate::mines::{Action, Face, Field, Move, Setup, Size, State};

/// Games on up to 15 cells, by a player who mostly avoids the mines, at an uneven pace.
fn games() -> impl Strategy<Value = Game> {
    (1..=3_usize, 3..=5_usize, any::<u64>()).prop_map(|(rows, cols, seed)| {
        let (size, mut rng) = (Size::new(rows, cols).unwrap(), Pcg32::seed_from_u64(seed));
        let field = Field::from_fn(size, |_| rng.random_bool(0.3));
        let (cells, mut game) = (size.cells().collect::<Vec<_>>(), Game::new(Setup::given(field)));
        for _ in 0..rng.random_range(1..30) {
            let cell = *cells.choose(&mut rng).unwrap();
            let flags = rng.random_bool(if game.setup().field.has_mine(cell) { 0.85 } else { 0.1 });
            let action = match rng.random_range(0..12) {
                _ if game.state() == State::Lost => Action::Undo,
                0 => Action::Pause,
                1 => Action::Help,
                _ if flags => Action::Flag(cell),
                _ => Action::Dig(cell),
            };
            game.play(Move { ms: game.ms() + rng.random_range(0..1500), action });
        }
        game
    })
}

/// The game before each of its steps, and then at its end.
fn states(game: &Game) -> Vec<Game> {
    let after = |count| {
        let mut shown = Game::new(game.setup().clone());
        for played in game.steps().take(count) {
            shown.play(played);
        }
        shown
    };
    (0..=game.steps().count()).map(after).collect()
}

/// All that the player sees.
fn picture(game: &Game) -> (Vec<Face>, Option<Cell>) {
    (game.size().cells().map(|cell| game.face(cell)).collect(), game.fatal())
}

/// Each hidden cell with its odds, by brute force.
fn all_odds(game: &Game) -> Vec<(Cell, f64)> {
    let odds = game.size().cells().zip(brute_force(&game.position()).unwrap());
    odds.filter_map(|(cell, odds)| Some((cell, odds?))).collect()
}

fn odds_at(odds: &[(Cell, f64)], cell: Cell) -> f64 {
    odds.iter().find(|(other, _)| *other == cell).unwrap().1
}

fn check_proof(game: &Game, why: &Deduction, odds: &[(Cell, f64)]) {
    assert!(follows(&game.position(), why, &why.numbers), "{why:?}");
    assert!(why.known.iter().all(|&cell| odds_at(odds, cell) == 1.0));
    assert!(why.doubted.iter().all(|&cell| game.face(cell) == Face::Flag));
}

fn check_verdict(game: &Game, cell: Cell, verdict: &Verdict) {
    let all = all_odds(game);
    let is_right = |claim: f64, cell| (claim - odds_at(&all, cell)).abs() < 1e-9;
    match *verdict {
        Verdict::Forced { odds, safest, lowest } => {
            assert!(is_right(odds, cell) && is_right(lowest, safest) && odds < 1.0);
            assert!(all.iter().all(|&(_, odds)| odds > 0.0 && odds > lowest - 1e-9));
        }
        Verdict::Needless { odds, safe_cells, safe, ref why } => {
            assert!(is_right(odds, cell) && why.as_ref().unwrap().safe.contains(&safe));
            assert_eq!(safe_cells, all.iter().filter(|&&(_, odds)| odds == 0.0).count());
        }
        Verdict::CertainMine { ref why } => assert!(why.as_ref().unwrap().mines.contains(&cell)),
    }
    if let Some(why) = verdict.proof() {
        check_proof(game, why, &all);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn exactly_the_digs_that_were_not_provably_safe_are_listed_and_rightly_judged(game in games()) {
        let (states, report) = (states(&game), Report::of(&game));
        let mut expected = Vec::new();
        for (step, played) in game.steps().enumerate() {
            let (before, after) = (&states[step], &states[step + 1]);
            let Action::Dig(dug) = played.action else { continue };
            let is_target = |cell| {
                let is_chorded = before.face(dug) != Face::Hidden && game.size().around(dug).any(|next| next == cell);
                (cell == dug || is_chorded) && before.face(cell) == Face::Hidden && after.face(cell) != Face::Hidden
            };
            let is_won_mine = |cell| game.setup().field.has_mine(cell);
            let opened = all_odds(before).into_iter().filter(|&(cell, _)| is_target(cell) && !is_won_mine(cell));
            let risk = opened.map(|(_, odds)| odds).fold(0.0, f64::max);
            if after.fatal().is_some() || risk > 0.0 && before.state() == State::Playing {
                expected.push((step, played.ms, after.fatal(), risk));
            }
        }
        prop_assume!(expected.len() <= MAX_RISKS);
        let mut expected = expected.into_iter();
        for Moment { step, ms, event } in report.moments {
            let Event::Risk { cell, was_fatal, verdict } = event else { continue };
            let (right_step, right_ms, fatal, risk) = expected.next().unwrap();
            prop_assert_eq!((step, ms, was_fatal.then_some(cell)), (right_step, right_ms, fatal));
            prop_assert!(was_fatal || (odds_at(&all_odds(&states[step]), cell) - risk).abs() < 1e-9);
            check_verdict(&states[step], cell, &verdict.unwrap());
        }
        prop_assert_eq!((expected.len(), report.unlisted_guesses, report.unjudged_digs), (0, 0, 0));
    }

    #[test]
    fn the_longest_pauses_are_listed_with_a_safe_cell_exactly_if_there_was_one(game in games()) {
        let states = states(&game);
        let changes = (0..states.len() - 1).filter(|&step| picture(&states[step]) != picture(&states[step + 1]));
        let changes: Vec<_> = changes.map(|step| (step, states[step + 1].ms())).collect();
        let waits = changes.windows(2).map(|two| (two[1].1 - two[0].1, two[1].0, two[0].1));
        let mut expected: Vec<_> = waits
            .filter(|&(ms, step, _)| ms >= SHORTEST_PAUSE_MS && states[step].state() == State::Playing)
            .collect();
        expected.sort_unstable();
        let mut found = Vec::new();
        for Moment { step, ms: since, event } in Report::of(&game).moments {
            let Event::Pause { ms, way_on } = event else { continue };
            let (odds, way_on) = (all_odds(&states[step]), way_on.unwrap());
            prop_assert_eq!(way_on.is_some(), odds.iter().any(|&(_, odds)| odds == 0.0));
            if let Some(why) = way_on {
                prop_assert!(!why.safe.is_empty());
                check_proof(&states[step], &why, &odds);
            }
            found.push((ms, step, since));
        }
        found.sort_unstable();
        prop_assert_eq!(&found[..], &expected[expected.len().saturating_sub(MAX_PAUSES)..]);
    }

    #[test]
    fn each_wasted_click_is_counted_by_what_the_board_showed(game in games()) {
        let (states, steps) = (states(&game), game.steps().collect::<Vec<_>>());
        let changes = |step: usize| picture(&states[step]) != picture(&states[step + 1]);
        let chords_on = |step: usize, flag| {
            matches!(steps[step].action, Action::Dig(cell) if changes(step)
                && states[step].face(cell) != Face::Hidden
                && game.size().around(cell).any(|next| next == flag))
        };
        let mut expected = Waste::default();
        for (step, cell) in steps.iter().enumerate().filter_map(|(at, m)| Some((at, m.action.cell()?))) {
            let mut flagged = (step + 1..steps.len()).take_while(|&later| states[later].face(cell) == Face::Flag);
            let counter = match (steps[step].action, states[step].face(cell)) {
                _ if !changes(step) => &mut expected.empty_clicks,
                (Action::Flag(_), Face::Flag) => &mut expected.lifted_flags,
                (Action::Flag(_), _) if !flagged.any(|later| chords_on(later, cell)) => &mut expected.unused_flags,
                _ => continue,
            };
            *counter += 1;
            expected.cells.push(cell);
        }
        expected.cells = game.size().cells().filter(|cell| expected.cells.contains(cell)).collect();
        let found = match Report::of(&game).moments.pop() {
            Some(Moment { event: Event::Waste(waste), .. }) => waste,
            _ => Waste::default(),
        };
        prop_assert_eq!(found, expected);
    }
}

#[test]
fn a_long_list_of_guesses_is_cut_but_keeps_the_fatal_one() {
    let mut digs: Vec<_> = (0..20).map(|block| dig(0, 4 * block + 2)).collect();
    digs.push(dig(0, 1));
    let report = Report::of(&played(&".*..".repeat(25), &digs));
    let risks = report.moments.iter().filter_map(|moment| match moment.event {
        Event::Risk { was_fatal, .. } => Some(was_fatal),
        _ => None,
    });
    let risks: Vec<_> = risks.collect();
    assert_eq!((risks.len(), risks.last(), report.unlisted_guesses), (MAX_RISKS, Some(&true), 8));
}

#[test]
fn past_the_solver_s_limit_a_report_says_what_it_could_not_judge() {
    let report =
        Report::of(&played(&".*".repeat(60), &[dig(0, 0), dig(0, 2), flag(0, 1), dig(0, 3)]));
    let too_large = Event::Risk {
        cell: Cell::new(0, 3),
        was_fatal: true,
        verdict: Err(SolveError::BoardTooLarge),
    };
    assert!(report.moments.iter().any(|moment| moment.event == too_large));
    assert_eq!(report.unjudged_digs, 1);
}
