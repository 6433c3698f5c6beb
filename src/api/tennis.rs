use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{args, to_js};
use crate::tennis::umpire::{Match, MatchError};
use crate::tennis::{self, Format, Player, Points, Score};

/// 0 → 15 → 30 → 40 → "A".
#[wasm_bindgen(js_name = nextPoints, unchecked_return_type = "15 | 30 | 40 | 'A'")]
pub fn next_points(
    #[wasm_bindgen(unchecked_param_type = "0 | 15 | 30 | 40")] points: &JsValue,
) -> Result<JsValue, JsError> {
    let shown = |points: Points| {
        let text = points.to_string();
        text.parse::<u8>().map_or_else(|_| text.as_str().into(), JsValue::from)
    };
    let mut ladder = std::iter::successors(Some(Points::Love), |&step| tennis::next_points(step));
    let next = ladder.find(|&step| shown(step) == *points).and_then(tennis::next_points);
    next.map(shown).ok_or_else(|| args::refusal("points", "0, 15, 30 or 40", points))
}

/// Whether one advantage set is over: six games or more, with a lead of two.
#[wasm_bindgen(js_name = isMatchOver)]
pub fn is_match_over(
    #[wasm_bindgen(unchecked_param_type = "number")] games1: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] games2: &JsValue,
) -> Result<bool, JsError> {
    let games =
        |name, value| args::whole(name, value, 0..=u32::MAX.into()).map(|games| games as u32);
    Ok(tennis::is_match_over(games("games1", games1)?, games("games2", games2)?))
}

#[wasm_bindgen(typescript_custom_section)]
const SCORE: &str = "
export interface TennisScore {
    /** 0, 15, 30, 40, A, or tie-break points; player 1 first. */
    points: [string, string];
    /** Games, the set in play last. A match tie-break counts 1-0. */
    sets: [number, number][];
    /** Of the next point; once the match is over, of the last. */
    server: 1 | 2;
    winner: 1 | 2 | null;
    /** Whether the players change ends before the next point. */
    changeEnds: boolean;
}";

#[derive(Serialize)]
struct TennisScore {
    points: [String; 2],
    sets: Vec<[u32; 2]>,
    server: u8,
    winner: Option<u8>,
    #[serde(rename = "changeEnds")]
    change_ends: bool,
}

/// A match, point by point.
#[wasm_bindgen]
pub struct TennisMatch {
    score: Score,
    /// The score before each point that stands.
    earlier: Vec<Score>,
}

#[wasm_bindgen]
impl TennisMatch {
    /// By default one advantage set, "SET1-S:6", with player 1 to serve.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] format: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "1 | 2", js_name = firstServer)]
        server: &JsValue,
    ) -> Result<Self, JsError> {
        let format = if format.is_undefined() {
            Format::default()
        } else {
            args::text("format", format)?.parse()?
        };
        let server =
            if server.is_undefined() { Player::One } else { player("firstServer", server)? };
        Ok(Self { score: Score::new(format, server), earlier: Vec::new() })
    }

    /// Throws once the match is over.
    pub fn point(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "1 | 2")] winner: &JsValue,
    ) -> Result<(), JsError> {
        let winner = player("winner", winner)?;
        if self.earlier.len() >= Match::MAX_EVENTS {
            return Err(MatchError::Full.into());
        }
        let before = self.score.clone();
        self.score.point(winner).ok_or(MatchError::Over)?;
        self.earlier.push(before);
        Ok(())
    }

    /// Takes back the last point, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.earlier.pop() else { return false };
        self.score = before;
        true
    }

    /// Where the match stands.
    #[wasm_bindgen(unchecked_return_type = "TennisScore")]
    pub fn score(&self) -> Result<JsValue, JsError> {
        let score = &self.score;
        to_js(&TennisScore {
            points: score.points_text(),
            sets: score.sets().iter().map(|set| set.games).collect(),
            server: score.server().number(),
            winner: score.winner().map(Player::number),
            change_ends: score.change_ends(),
        })
    }
}

#[wasm_bindgen(typescript_custom_section)]
const SCHEDULED_MATCH: &str = "
export interface ScheduledMatch {
    /** As 2027-01-14. */
    date: string | null;
    /** As 09:30. */
    time: string | null;
    court: string;
    category: string;
    event: string;
    umpire: string;
    /** A code; null leaves it to the day's default. */
    format: string | null;
    /** The points that the winner brings to the tie. */
    value: number;
    sides: [Side, Side];
}

export interface Side {
    team: string;
    /** One name, or two in doubles. */
    players: string[];
}";

/// The matches of a table with a header, pasted from a spreadsheet or saved as CSV. It throws on
/// the first bad row, and names its line, its column and the cause.
#[wasm_bindgen(js_name = parseOrderOfPlay, unchecked_return_type = "ScheduledMatch[]")]
pub fn parse_order_of_play(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsError> {
    to_js(&tennis::parse_order_of_play(&args::text("text", text)?)?)
}

fn player(name: &str, value: &JsValue) -> Result<Player, JsError> {
    let player = Player::BOTH.into_iter().find(|player| *value == player.number());
    player.ok_or_else(|| args::refusal(name, "1 or 2", value))
}
