//! The score, and what follows from it: who serves, and when the players change ends.

use std::fmt::Write;

use super::{Format, Player, Points, SetRule, TieBreak};

/// The score of a match, point by point.
///
/// ```
/// # use flip_set_mine::tennis::{Player, Prize, Score};
/// let mut score = Score::new("SET1-S:2".parse()?, Player::One);
/// for _ in 0..7 {
///     score.point(Player::Two);
/// }
/// assert_eq!(score.points_text(), ["0", "40"]);
/// assert_eq!(score.at_stake(Player::Two), Some(Prize::Match));
/// score.point(Player::Two);
/// assert_eq!(score.winner(), Some(Player::Two));
/// assert_eq!(score.text(Player::Two), "2-0");
/// # Ok::<(), flip_set_mine::tennis::FormatError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub(super) format: Format,
    /// The sets so far, with the one in play last, so it is never empty.
    pub(super) sets: Vec<SetScore>,
    /// The points won in the game in play.
    pub(super) points: [u32; 2],
    /// Who serves the next point or, once the match is over, who served the last.
    pub(super) server: Player,
    pub(super) winner: Option<Player>,
    pub(super) change_ends: bool,
}

/// One set. A match tie-break counts as a set won 1-0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetScore {
    /// Player 1's first.
    pub games: [u32; 2],
    /// The points of the tie-break that ended it.
    pub tie_break: Option<[u32; 2]>,
}

/// The most that a point wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prize {
    /// The game goes on.
    Point,
    /// The set goes on.
    Game,
    /// The match goes on.
    Set,
    /// It is over.
    Match,
}

impl Score {
    /// The score before the first point.
    pub fn new(format: Format, first_server: Player) -> Self {
        Self {
            format,
            sets: vec![SetScore::default()],
            points: [0; 2],
            server: first_server,
            winner: None,
            change_ends: false,
        }
    }

    /// Gives `winner` a point, and returns what it won. Once the match is over, changes nothing
    /// and returns `None`.
    pub fn point(&mut self, winner: Player) -> Option<Prize> {
        let prize = self.at_stake(winner)?;
        let first_server = self.first_server();
        self.points[winner] += 1;
        if prize > Prize::Point {
            self.end_game(winner, prize, first_server);
        } else {
            let played = self.points_played();
            self.change_ends = self.tie_break().is_some_and(|tb| tb.changes_ends_after(played));
            let is_first_servers_turn = self.tie_break_turn().is_multiple_of(2);
            self.server = if is_first_servers_turn { first_server } else { first_server.other() };
        }
        Some(prize)
    }

    /// What `player` would win with the next point; `None` once the match is over.
    pub fn at_stake(&self, player: Player) -> Option<Prize> {
        let wins_game = self.rule().ends_game(self.games(), one_more(self.points, player));
        self.winner
            .is_none()
            .then(|| if wins_game { self.game_prize(player) } else { Prize::Point })
    }

    /// The format that the match is played in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Every set so far, the one in play last.
    pub fn sets(&self) -> &[SetScore] {
        &self.sets
    }

    /// The game in play as a scoreboard shows it: `0`, `15`, `30`, `40`, `A`, or tie-break points.
    pub fn points_text(&self) -> [String; 2] {
        Player::BOTH.map(|player| {
            if self.in_tie_break() {
                self.points[player].to_string()
            } else {
                Points::after(player.own_first(self.points)).to_string()
            }
        })
    }

    /// Who serves the next point; once the match is over, who served the last.
    pub fn server(&self) -> Player {
        self.server
    }

    /// Who has won the match.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// Whether the players change ends before the next point.
    pub fn change_ends(&self) -> bool {
        self.change_ends
    }

    /// Whether the game in play is a tie-break, of a set or of the match.
    pub fn in_tie_break(&self) -> bool {
        self.tie_break().is_some()
    }

    /// The score from `side`, such as `7-6(5) 3-6 [10-8]`. The points of a game that is under way
    /// follow in brackets.
    pub fn text(&self, side: Player) -> String {
        let mut text = String::new();
        for (index, set) in self.sets.iter().enumerate() {
            let only_tie_break = self.format.rule(index).is_only_tie_break();
            let [own, other] = side.own_first(set.games);
            let in_play = self.winner.is_none() && index + 1 == self.sets.len();
            _ = match (set.tie_break.or(in_play.then_some(self.points)), only_tie_break) {
                _ if index > 0 && own + other == 0 && self.points_played() == 0 => Ok(()),
                (Some(points), true) => {
                    write!(text, " [{}-{}]", points[side], points[side.other()])
                }
                (Some([one, two]), false) if !in_play => {
                    write!(text, " {own}-{other}({})", one.min(two))
                }
                _ => write!(text, " {own}-{other}"),
            };
        }
        if self.points_played() > 0 && !self.rule().is_only_tie_break() {
            let points = self.points_text();
            _ = write!(text, " ({}-{})", points[side], points[side.other()]);
        }
        text.trim_start().to_owned()
    }

    /// Gives `winner` the game or the tie-break in play outright, as a penalty does.
    pub(crate) fn award_game(&mut self, winner: Player) -> Prize {
        let (prize, first_server) = (self.game_prize(winner), self.first_server());
        while !self.rule().ends_game(self.games(), self.points) {
            self.points[winner] += 1;
        }
        self.end_game(winner, prize, first_server);
        prize
    }

    pub(crate) fn set_server(&mut self, server: Player) {
        self.server = server;
    }

    /// The rule of the set in play.
    pub(crate) fn rule(&self) -> SetRule {
        self.format.rule(self.sets.len() - 1)
    }

    /// The games of the set in play.
    pub(crate) fn games(&self) -> [u32; 2] {
        self.sets.last().map_or([0; 2], |set| set.games)
    }

    pub(crate) fn points(&self) -> [u32; 2] {
        self.points
    }

    pub(crate) fn points_played(&self) -> u32 {
        self.points.iter().sum()
    }

    /// The sets that are over.
    pub(crate) fn finished_sets(&self) -> &[SetScore] {
        &self.sets[..self.sets.len() - usize::from(self.winner.is_none())]
    }

    pub(crate) fn sets_won(&self, player: Player) -> u32 {
        let won = |set: &&SetScore| Player::leading(set.games) == Some(player);
        self.finished_sets().iter().filter(won).count() as u32
    }

    pub(crate) fn is_break_point(&self) -> bool {
        !self.in_tie_break() && self.at_stake(self.server.other()) > Some(Prize::Point)
    }

    /// Whether the next point wins the game or the tie-break for whoever takes it.
    pub(crate) fn is_deciding_point(&self) -> bool {
        Player::BOTH.into_iter().all(|player| self.at_stake(player) > Some(Prize::Point))
    }

    /// The tie-break in play.
    fn tie_break(&self) -> Option<TieBreak> {
        self.rule().tie_break_at(self.games())
    }

    /// The same score in another format, if it is that of a match still in play there.
    pub(crate) fn carried_to(&self, format: Format) -> Option<Self> {
        let sets = self.sets.iter().map(|set| set.games).collect();
        let standing = super::Standing { sets, points: self.points };
        let carried = standing.reached_from(&Self { format, ..self.clone() }).ok()?;
        let is_alike = carried.winner.is_none()
            && (self.points == [0, 0]
                || (carried.sets == self.sets && carried.in_tie_break() == self.in_tie_break()));
        is_alike.then_some(carried)
    }

    /// How often the serve has changed hands in this set.
    pub(crate) fn service_turn(&self) -> u32 {
        self.games().iter().sum::<u32>() + self.tie_break_turn()
    }

    /// How often the serve has changed hands in this tie-break.
    fn tie_break_turn(&self) -> u32 {
        self.tie_break().map_or(0, |tie_break| tie_break.service_turn(self.points_played()))
    }

    /// Who served the first point of the game in play.
    pub(crate) fn first_server(&self) -> Player {
        if self.tie_break_turn().is_multiple_of(2) { self.server } else { self.server.other() }
    }

    fn game_prize(&self, player: Player) -> Prize {
        if !self.rule().ends_set(one_more(self.games(), player)) {
            Prize::Game
        } else if self.sets_won(player) + 1 < self.format.sets_to_win() {
            Prize::Set
        } else {
            Prize::Match
        }
    }

    fn end_game(&mut self, winner: Player, prize: Prize, first_server: Player) {
        let tie_break = self.in_tie_break().then_some(self.points);
        let games = one_more(self.games(), winner);
        self.sets.pop();
        self.sets.push(SetScore { games, tie_break });
        self.points = [0; 2];
        self.change_ends = prize < Prize::Match && (games[0] + games[1]) % 2 == 1;
        if prize == Prize::Match {
            self.winner = Some(winner);
            return;
        }
        self.server = first_server.other();
        if prize == Prize::Set {
            self.sets.push(SetScore::default());
        }
    }
}

pub(super) fn one_more(mut counts: [u32; 2], player: Player) -> [u32; 2] {
    counts[player] += 1;
    counts
}

#[cfg(test)]
pub(crate) mod tests {
    use proptest::prelude::*;

    use super::Player::{One, Two};
    use super::*;
    use crate::tennis::{PRESETS, is_match_over, play_game};

    /// The point winners that a script stands for: `1` and `2` are points, `A` and `B` are love
    /// games for players 1 and 2, and `=` is twelve games shared.
    pub fn winners(script: &str) -> Vec<Player> {
        let points = script.replace('=', &"AB".repeat(6)).replace('A', "1111").replace('B', "2222");
        points.chars().filter(|&c| c != ' ').map(|c| if c == '1' { One } else { Two }).collect()
    }

    pub fn played(code: &str, script: &str) -> Score {
        let mut score = Score::new(code.parse().unwrap(), One);
        winners(script).into_iter().for_each(|winner| _ = score.point(winner).unwrap());
        score
    }

    pub fn rallies() -> impl Strategy<Value = Vec<Player>> {
        proptest::collection::vec(prop_oneof![Just(One), Just(Two)], 500)
    }

    const THREE: &str = "SET3-S:6/TB7-F:TB10";

    #[test]
    fn the_right_player_serves_the_second_set() {
        for (script, result, server) in [
            ("ABABAB AAA", "6-3", Two),
            ("ABABABAB AA", "6-4", One),
            ("ABABABABAB AA", "7-5", One),
            ("= 1111111", "7-6(0)", Two),
            ("= 22 1111111", "7-6(2)", Two),
        ] {
            let score = played(THREE, script);
            assert_eq!((score.text(One).as_str(), score.server()), (result, server));
        }
    }

    #[test]
    fn a_tie_break_is_served_one_point_then_two_each() {
        let server = |n| played(THREE, &format!("={}", &"12".repeat(5)[..n])).server().number();
        assert_eq!((0..9).map(server).collect::<Vec<_>>(), [1, 2, 2, 1, 1, 2, 2, 1, 1]);
    }

    #[test]
    fn fast4s_tie_break_has_its_own_serves_and_ends_and_a_deciding_point() {
        let after = |code, n| played(code, &format!("ABABAB {}", &"121212122"[..n]));
        let fast4: Vec<_> = (0..9).map(|n| after("SET3-S:4NOAD/TB5NOAD@3", n)).collect();
        let servers: Vec<_> = fast4.iter().map(|score| score.server().number()).collect();
        assert_eq!(servers, [1, 1, 2, 2, 1, 1, 2, 2, 2]);
        assert_eq!((0..9).filter(|&n| fast4[n].change_ends()).collect::<Vec<_>>(), [4]);
        assert_eq!((0..9).filter(|&n| fast4[n].is_deciding_point()).collect::<Vec<_>>(), [8]);
        let won = after("SET3-S:4NOAD/TB5NOAD@3", 9);
        assert_eq!((won.text(Two).as_str(), won.server()), ("4-3(4)", Two));
        assert_eq!(after("SET3-S:4NOAD/TB5@3", 9).points(), [4, 5]);
    }

    #[test]
    fn other_deciding_point_tie_breaks_keep_the_usual_order() {
        let score = played("SET1-S:TB7NOAD", "121212121212");
        assert!(score.is_deciding_point() && score.change_ends());
        assert_eq!(played("SET1-S:TB7NOAD", "1").server(), Two);
        assert_eq!(played("SET1-S:TB1NOAD", "2").text(Two), "[1-0]");
    }

    #[test]
    fn ends_change_after_odd_games_and_every_six_tie_break_points() {
        let yes = ["A", "ABA", "AAABAAA", "AAAAAA B", "= 121212", "= 1111111", "= 1212121212 11"];
        let no = ["", "AB", "A1", "AAAAAA", "=", "= 12121", "= 1212121", "AAABAAA AAABAAA"];
        yes.iter().for_each(|script| assert!(played(THREE, script).change_ends(), "{script}"));
        no.iter().for_each(|script| assert!(!played(THREE, script).change_ends(), "{script}"));
    }

    #[test]
    fn a_result_reads_from_the_side_asked_for() {
        let long = format!("= 1212121212 22 AAAAAA {} 22", "12".repeat(8));
        for (code, script, text) in [
            (THREE, long.as_str(), "7-6(5) 0-6 [10-8]"),
            (THREE, "AAAAAA BBBBBB 122", "0-6 6-0 [2-1]"),
            (THREE, "AAAAAA 122", "0-6 0-0 (30-15)"),
            (THREE, "= 122", "6-6 (2-1)"),
            (THREE, "", "0-0"),
            ("SET3-S:3NOAD/TB7@2-F:TB10", "ABAB 2222222", "3-2(0)"),
            ("SET1-S:6NOAD", "1112222", "1-0"),
            ("SET1-S:6", "= BA BB", "9-7"),
        ] {
            assert_eq!(played(code, script).text(Two), text);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(24))]

        #[test]
        fn the_default_format_is_the_exercise(rallies in rallies()) {
            let (mut score, mut games) = (Score::new(Format::default(), One), [0, 0]);
            let mut rallies = rallies.into_iter().cycle();
            while !is_match_over(games[0], games[1]) {
                let Ok(winner) = play_game::<std::convert::Infallible>(|points| {
                    assert_eq!(score.points_text(), points.map(|points| points.to_string()));
                    assert_eq!((score.games(), score.winner()), (games, None));
                    Ok(rallies.next().inspect(|&winner| _ = score.point(winner)).unwrap())
                });
                games[winner] += 1;
            }
            prop_assert_eq!(score.winner(), Player::leading(games));
        }

        #[test]
        fn a_set_or_match_point_is_one_that_can_end_it(rallies in rallies()) {
            for (code, _) in PRESETS {
                let mut score = Score::new(code.parse().unwrap(), One);
                for &winner in &rallies {
                    for player in Player::BOTH.into_iter().filter(|_| score.winner().is_none()) {
                        let mut next = score.clone();
                        next.point(player);
                        let stake = score.at_stake(player);
                        prop_assert_eq!(stake == Some(Prize::Set), next.sets().len() > score.sets().len());
                        prop_assert_eq!(stake == Some(Prize::Match), next.winner() == Some(player));
                        prop_assert_eq!(stake > Some(Prize::Point), next.points() == [0, 0]);
                    }
                    score.point(winner);
                }
            }
        }
    }
}
