//! The texts of the scorecard. All of it reads from one side: the winner's, else player 1's.

mod incidents;

use indexmap::IndexSet;

use self::incidents::{IncidentLine, IncidentTable};
use super::{countdown, describe, words};
use crate::page::figures;
use crate::page::lang::Lang;
use crate::page::model::LocalTime;
use crate::tennis::umpire::{GameRecord, Happening, How, Match, PointRecord, Rules, State, Tally};
use crate::tennis::{Player, Score};

pub struct Scorecard<'a> {
    game: &'a Match,
    lang: Lang,
    local_time: fn(u64) -> LocalTime,
}

/// A column of the table of sets.
#[derive(Debug, PartialEq, Eq)]
pub struct SetColumn {
    /// For each of [`Scorecard::sides`], the games, then the points of a tie-break.
    pub scores: [(String, String); 2],
    pub times: String,
    pub duration: String,
}

/// A box of the grid: a point, or a violation that cost none.
pub struct GridBox {
    /// What is written on each side's line, player 1's first.
    pub marks: [&'static str; 2],
    pub point: Option<PointRecord>,
}

impl<'a> Scorecard<'a> {
    pub fn new(game: &'a Match, lang: Lang, local_time: fn(u64) -> LocalTime) -> Self {
        Self { game, lang, local_time }
    }

    pub fn sides(&self) -> [Player; 2] {
        let first = self.state().winner().unwrap_or(Player::One);
        [first, first.other()]
    }

    /// One date, or the first and the last.
    pub fn dates(&self) -> String {
        let state = self.state();
        let last = state.ended.or(state.games.points().last().map(|point| point.at));
        match last.map(|at| self.date(at)).filter(|last| *last != self.first_date()) {
            Some(last) => format!("{} – {last}", self.first_date()),
            None => self.first_date(),
        }
    }

    /// A time on another day than the first comes with its date.
    pub fn time(&self, at: u64) -> String {
        let (date, time) = (self.date(at), (self.local_time)(at).time());
        if date == self.first_date() { time } else { format!("{date} {time}") }
    }

    pub fn toss(&self) -> String {
        countdown::toss(self.lang, self.state()).unwrap_or_default()
    }

    pub fn sets(&self) -> Vec<SetColumn> {
        let state = self.state();
        let (mut seconds_before, mut columns) = (0, Vec::new());
        for (index, set) in state.score.sets().iter().enumerate() {
            let games = state.games.all().iter().filter(|game| game.set() == index);
            let mut points = games.flat_map(|game| &game.points);
            let first = points.next();
            let last = points.last().or(first);
            let in_play = state.score.winner().is_none() && index + 1 == state.score.sets().len();
            if in_play && index > 0 && set.games == [0, 0] && state.score.points_played() == 0 {
                break;
            }
            let is_only_tie_break = state.score.format().rule(index).is_only_tie_break();
            let tie_break =
                set.tie_break.or((in_play && is_only_tie_break).then(|| state.score.points()));
            let scores = self.sides().map(|side| match tie_break {
                Some(points) if is_only_tie_break => (format!("[{}]", points[side]), String::new()),
                _ => (
                    set.games[side].to_string(),
                    tie_break.map(|points| points[side].to_string()).unwrap_or_default(),
                ),
            });
            let start = if index == 0 { state.started } else { first.map(|point| point.at) };
            // A set that is cut short lasts until the match ends.
            let cut_short = state.ended.filter(|_| in_play && last.is_some());
            let end = cut_short
                .map(|ended| (ended, state.clock.seconds(ended)))
                .or(last.map(|last| (last.at, last.seconds)));
            let times = start.zip(end).map(|(start, (end, _))| {
                format!("{}–{}", (self.local_time)(start).time(), (self.local_time)(end).time())
            });
            let seconds = end.map(|(_, seconds)| {
                seconds.saturating_sub(std::mem::replace(&mut seconds_before, seconds))
            });
            let duration = seconds.map(|seconds| describe::duration(self.lang, seconds));
            columns.push(SetColumn {
                scores,
                times: times.unwrap_or_default(),
                duration: duration.unwrap_or_default(),
            });
        }
        columns
    }

    /// Each game with its boxes. A violation between two games goes with the second.
    pub fn grid(&self) -> Vec<(&'a GameRecord, Vec<GridBox>)> {
        let entries = self.game.standing_entries().enumerate();
        let mut violations = entries
            .filter_map(|(position, entry)| {
                Some((position, GridBox::of_violation(entry.1.incident()?.what)?))
            })
            .peekable();
        let mut grid = Vec::new();
        for game in self.state().games.all() {
            let mut boxes = Vec::new();
            for point in &game.points {
                while let Some((position, violation)) =
                    violations.next_if(|(position, _)| *position <= point.position)
                {
                    // One that cost a point has that point's box.
                    boxes.extend((position < point.position).then_some(violation));
                }
                boxes.push(GridBox::of_point(point));
            }
            grid.push((game, boxes));
        }
        if let Some((_, boxes)) = grid.last_mut() {
            boxes.extend(violations.map(|(_, violation)| violation));
        }
        grid
    }

    /// What is written above a game's row.
    pub fn remark(&self, game: &GameRecord, rules: Rules) -> String {
        let corrected = game.follows_correction.then(|| {
            format!("{} → {}", words::score_corrected(self.lang), self.score(&game.start))
        });
        let balls = rules.balls.are_due(&game.start).then(|| words::new_balls(self.lang));
        let remarks = [corrected, balls, self.service_order(game)];
        describe::capitalised(&remarks.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }

    /// A row has room for one server a side, and a tie-break in doubles has two.
    fn service_order(&self, game: &GameRecord) -> Option<String> {
        let servers: IndexSet<_> = game.points.iter().map(|point| point.server).collect();
        let names = servers.iter().map(|&seat| describe::person(self.lang, self.state(), seat));
        (servers.len() > 2)
            .then(|| words::service_order(self.lang, names.collect::<Vec<_>>().join(", ")))
    }

    pub fn incidents(&self) -> Vec<IncidentLine> {
        IncidentTable::lines(self)
    }

    /// Each side's figures, in the order of the table's rows.
    pub fn statistics(&self) -> [[String; 5]; 2] {
        let share = |won: u32, all: u32| match all {
            0 => "0/0".to_owned(),
            _ => words::share_of(
                self.lang,
                won,
                all,
                figures::percent(f64::from(won) / f64::from(all)),
            ),
        };
        let tallies = Tally::of_both(&self.state().games);
        self.sides().map(|side| tallies[side]).map(|tally| {
            [
                tally.points.to_string(),
                share(tally.won_on_serve, tally.served),
                share(tally.break_points_won, tally.break_points),
                tally.aces.to_string(),
                tally.double_faults.to_string(),
            ]
        })
    }

    fn state(&self) -> &'a State {
        self.game.state()
    }

    fn score(&self, score: &Score) -> String {
        score.text(self.sides()[0])
    }

    fn date(&self, at: u64) -> String {
        (self.local_time)(at).date(self.lang)
    }

    fn first_date(&self) -> String {
        let state = self.state();
        self.date(state.started.or(state.ended).unwrap_or(self.game.setup().created))
    }
}

impl GridBox {
    fn of_point(point: &PointRecord) -> Self {
        let (won, lost) = match point.how {
            How::Rally => ("/", ""),
            How::Ace => ("A", ""),
            How::DoubleFault => ("/", "D"),
            How::CodeViolation | How::GamePenalty => ("/", "C"),
            How::TimeViolation => ("/", "T"),
        };
        let marks = point.winner.own_first([won, lost]);
        Self { marks, point: Some(*point) }
    }

    /// There is none for an incident that is not a violation.
    fn of_violation(what: Happening) -> Option<Self> {
        let letter = match what {
            Happening::Code(_) => "C",
            Happening::Time(_) => "T",
            _ => return None,
        };
        Some(Self { marks: what.side()?.own_first([letter, ""]), point: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::Player::{One, Two};
    use crate::tennis::umpire::log::tests::{incident, umpired, violation};
    use crate::tennis::umpire::{
        Amendment, Ending, Event, Penalty, RulesCorrection, Seat, ServerCorrection, Since,
        SuspensionReason,
    };

    const MINUTE: u64 = 60_000;

    fn local_time(ms: u64) -> LocalTime {
        let minutes = (ms / MINUTE) as u32;
        LocalTime {
            year: 2027,
            month: 1,
            day: 1 + minutes / 1440,
            hour: minutes / 60 % 24,
            minute: minutes % 60,
        }
    }

    #[test]
    fn a_card_of_two_days_reads_from_the_winners_side_and_names_each_player() {
        let mut game = umpired("SET3-S:6/TB7", true, "");
        let amy = Some(Seat { side: One, partner: true });
        for (minute, event) in [
            (1, Event::SwapEnds),
            (2, Event::Point(One)),
            (3, Event::Point(One)),
            (4, Event::Amend(Amendment { position: 1, winner: Some(Two) })),
            (5, Event::Point(One)),
            (6, incident(Happening::Suspension(SuspensionReason::Darkness), None)),
            (1450, Event::Let),
            (1451, incident(Happening::End(Ending::Retirement(One)), amy)),
        ] {
            game.play(minute * MINUTE, event).unwrap();
        }
        let card = Scorecard::new(&game, Lang::En, local_time);
        assert_eq!((card.sides(), card.dates()), ([Two, One], "2027-01-01 – 2027-01-02".into()));
        let line = |line: IncidentLine| [line.time, line.score, line.who, line.what].join("|");
        assert_eq!(
            card.incidents().into_iter().map(line).collect::<Vec<_>>(),
            [
                "00:04|0-0 (15-15)||Point at 0-0 given to Bob / Ben",
                "00:06|0-0 (15-30)||Suspension, darkness",
                "2027-01-02 00:10|0-0 (15-30)||Resumption",
                "2027-01-02 00:11|0-0 (15-30)|Amy|Retirement",
            ]
        );
    }

    #[test]
    fn a_correction_says_what_was_there_before() {
        let mut game = umpired("SET1-S:6", true, "11");
        let (server, rules) = (Seat { side: One, partner: true }, Rules::default());
        let format = "SET1-S:6/TB7".parse().unwrap();
        game.play(0, Event::Rules(RulesCorrection { format, rules, from_now: false }.into()))
            .unwrap();
        for event in [
            incident(Happening::Toilet, Some(server)),
            Event::Amend(Amendment { position: 0, winner: Some(Two) }),
            Event::CorrectServer(ServerCorrection { server, since: Since::Game }),
        ] {
            game.play(0, event).unwrap();
        }
        let lines = Scorecard::new(&game, Lang::En, local_time).incidents();
        let texts: Vec<_> =
            lines.iter().map(|line| format!("{}|{}", line.score, line.what)).collect();
        assert!(texts[0].contains("no tie-break → One set, tie-break"), "{}", texts[0]);
        assert_eq!(
            texts[1..],
            [
                "0-0 (15-15) *|Toilet break",
                "0-0 (15-15)|Point at 0-0 given to Bob / Ben",
                "0-0 (15-15)|Change of server · Ann → Amy, for the whole game",
            ]
        );
    }

    #[test]
    fn a_set_that_is_cut_short_ends_with_the_match() {
        let mut game = umpired("SET1-S:TB7", true, "11111");
        game.play(12 * MINUTE, Event::End(Ending::Retirement(Two))).unwrap();
        let card = Scorecard::new(&game, Lang::En, local_time);
        assert!(card.sets()[0].times.ends_with("–00:12"));
        let remark = card.remark(card.grid()[0].0, Rules::default());
        assert_eq!(remark, "Order of service: Ann, Bob, Amy");
    }

    #[test]
    fn the_grid_marks_each_point_for_its_winner_and_each_violation_against_its_offender() {
        let mut game = umpired("SET1-S:6", false, "2");
        let [warning, point] =
            [Penalty::Warning, Penalty::Point].map(|penalty| violation(Two, penalty));
        for event in [Event::Ace, Event::Fault, Event::Fault, warning.clone(), point, warning] {
            game.play(0, event).unwrap();
        }
        let grid = Scorecard::new(&game, Lang::En, local_time).grid();
        let marks: Vec<_> = grid[0].1.iter().map(|place| place.marks.join(":")).collect();
        assert_eq!(marks, [":/", "A:", "D:/", ":C", "/:C", ":C"]);
    }

    #[test]
    fn each_set_has_its_score_and_its_times() {
        let mut game = umpired("SET3-S:1/TB2@0-F:TB2", false, "");
        for (minute, winner) in [(10, One), (12, One), (15, Two), (16, Two), (20, Two), (95, Two)] {
            game.play(minute * MINUTE, Event::Point(winner)).unwrap();
        }
        let column = |SetColumn { scores: [top, bottom], times, duration }| {
            format!(
                "{}^{} {}^{} {times} {}",
                top.0,
                top.1,
                bottom.0,
                bottom.1,
                duration.replace('\u{a0}', " ")
            )
        };
        assert_eq!(
            Scorecard::new(&game, Lang::En, local_time)
                .sets()
                .into_iter()
                .map(column)
                .collect::<Vec<_>>(),
            [
                "0^0 1^2 00:10–00:12 2 min",
                "1^2 0^0 00:15–00:16 4 min",
                "[2]^ [0]^ 00:20–01:35 1 h 19 min"
            ]
        );
        assert_eq!(describe::duration(Lang::En, 37), "37\u{a0}s");
    }
}
