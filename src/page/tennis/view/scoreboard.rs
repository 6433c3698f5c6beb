//! Draws the scoreboard, for the umpire and for the spectators.

use crate::page::browser::canvas::{Align, Canvas, Font, Pen};
use crate::page::browser::dom::{Element, elements};
use crate::page::figures::stopwatch;
use crate::page::geometry::{Point, Rect};
use crate::page::lang::Lang;
use crate::page::tennis::board::{NameLines, Row};
use crate::page::tennis::describe;
use crate::page::tennis::desk::wording::dotted;
use crate::tennis::Player;
use crate::tennis::umpire::{Seat, State};

elements! {
    pub struct Scoreboard {
        court: Element = "#court-name",
        format: Element = "#court-format",
        elapsed: Element = "#elapsed",
        canvas: Canvas = "#scoreboard",
    }
}

impl Scoreboard {
    /// Writes the line above the board.
    pub fn render(&self, state: &State, now: u64, lang: Lang) {
        self.court.set_text(&describe::court(&state.names));
        self.format.set_text(&describe::format(lang, state.score.format()));
        self.elapsed.set_text(&stopwatch(state.clock.seconds(now)));
    }

    /// Spectators care more for the teams and the event than for the format.
    pub fn render_billing(&self, state: &State) {
        let (teams, event) = (&state.names.teams, &state.names.event);
        let teams = teams.iter().all(|team| !team.is_empty()).then(|| teams.join(" – "));
        let billing = dotted([&teams.unwrap_or_default(), event]);
        if !billing.is_empty() {
            self.format.set_text(&billing);
        }
    }

    pub fn render_empty(&self) {
        self.court.set_text("Tennis");
        self.format.set_text("");
        self.elapsed.set_text("");
    }

    pub fn draw(&self, state: &State, lang: Lang) {
        if let Some(pen) = self.canvas.clear() {
            draw_board(&pen, lang, state);
        }
    }
}

fn draw_board(pen: &Pen, lang: Lang, state: &State) {
    let (area, half) = (pen.area, pen.snap(pen.area.height / 2.0));
    // A match tie-break in play shows in the points column alone.
    let hidden = state.score.rule().is_only_tie_break() && state.score.winner().is_none();
    let sets = state.score.sets().len() - usize::from(hidden);
    let has_points = !state.is_over() || state.score.points_played() > 0;

    pen.context.save();
    pen.rect(area, (area.height / 12.0).min(28.0)).context.clip();
    pen.rect(area, 0.0).fill("--board");
    let rows = [0.0, half]
        .map(|top| Row::new(Rect::new(0.0, top, area.width, half + 1.0), sets, has_points));
    let names = set_names(pen, lang, state, &rows);
    for (side, row) in Player::BOTH.into_iter().zip(&rows) {
        pen.rect(row.stripe, 0.0).fill(["--stripe-1", "--stripe-2"][side]);
        draw_names(pen, state, side, row, &names[side]);
        for (index, &cell) in row.sets.iter().enumerate() {
            draw_set(pen, state, side, index, cell);
        }
        if let Some(cell) = row.points {
            // Sized for two digits, so that "0" and "40" are alike.
            let (x, size) = (pen.snap(cell.x), (0.82 * cell.height).min(0.6 * cell.width));
            pen.rect(Rect { x, width: cell.width + 1.0, ..cell }, 0.0).fill("--ball");
            draw_number(
                pen,
                &state.score.points_text()[side],
                cell,
                Font::new(size, 800, "--board"),
            );
        }
    }
    pen.rect(Rect::new(0.0, half - 1.0, area.width, 2.0), 0.0).fill("--board-rule");
    pen.context.restore();
}

fn name_font(size: f64) -> Font {
    Font::new(size, 700, "--board-ink").aligned(Align::Left)
}

/// The letters that stand against a person, as on the scorecard: C for the code, T for time.
fn sanction_marks(state: &State, seat: Seat) -> impl Iterator<Item = &'static str> {
    let marks = [
        (state.conduct.worst_of(seat).is_some(), "C"),
        (state.conduct.has_time_violation(seat), "T"),
    ];
    marks.into_iter().filter_map(|(stands, letter)| stands.then_some(letter))
}

fn mark_width(row: &Row) -> f64 {
    (0.26 * row.name.height).min(0.12 * row.name.width).max(14.0)
}

fn set_names(pen: &Pen, lang: Lang, state: &State, rows: &[Row; 2]) -> [NameLines; 2] {
    let rooms = Player::BOTH.map(|side| {
        let marks =
            Seat::all_of(side, state.doubles).map(|seat| sanction_marks(state, seat).count());
        let taken = marks.max().unwrap_or(0) as f64 * 1.25 * mark_width(&rows[side]);
        Rect { width: rows[side].name.width - taken, ..rows[side].name }
    });
    let names = Player::BOTH.map(|side| describe::members(lang, state, side));
    NameLines::for_both(&names, rooms, |text, size| pen.width_of(text, name_font(size)))
}

fn draw_names(pen: &Pen, state: &State, side: Player, row: &Row, lines: &NameLines) {
    let (font, middle) = (name_font(lines.size), row.name.centre().y);
    for (line, offset) in lines.lines() {
        pen.text(line, Point::new(row.name.x, middle + offset), font);
    }
    for seat in Seat::all_of(side, state.doubles) {
        let Some((line, offset)) = lines.end_of_name(seat.partner.into()) else { continue };
        let width = mark_width(row).min(lines.size);
        for (index, letter) in sanction_marks(state, seat).enumerate() {
            let x = row.name.x + pen.width_of(line, font) + (0.25 + 1.25 * index as f64) * width;
            let card = Rect::new(x, middle + offset - 0.55 * width, width, 1.1 * width);
            pen.rect(card, 0.2 * width).fill("--sanction");
            pen.text(letter, card.centre(), Font::new(0.8 * width, 800, "--board"));
        }
    }

    let (centre, radius) = (row.mark.centre(), 0.27 * row.mark.width);
    if state.winner() == Some(side) {
        let at = |x: f64, y: f64| Point::new(centre.x + x * radius, centre.y + y * radius);
        pen.lines(&[at(-0.9, 0.1), at(-0.3, 0.7), at(0.9, -0.7)]).stroke("--ball", 0.4 * radius);
    } else if !state.is_over() && state.server().side == side {
        let y = centre.y + lines.offset_of_name(state.server().partner.into());
        // In doubles it has to point at one name.
        let radius = if state.doubles { radius.min(0.6 * lines.size) } else { radius };
        draw_ball(pen, Point::new(centre.x, y), radius);
    }
}

fn draw_ball(pen: &Pen, centre: Point, radius: f64) {
    pen.context.save();
    pen.circle(centre, radius).fill("--ball").context.clip();
    for side in [-1.3, 1.3] {
        pen.circle(Point::new(centre.x + side * radius, centre.y), 0.9 * radius)
            .stroke("--board", radius / 9.0);
    }
    pen.context.restore();
}

fn draw_set(pen: &Pen, state: &State, side: Player, index: usize, cell: Rect) {
    let set = state.score.sets()[index];
    let finished = index < state.score.finished_sets().len();
    let lost = finished && Player::leading(set.games) != Some(side);
    let size =
        if finished && !state.is_over() { 0.5 } else { 0.64 } * cell.height.min(1.5 * cell.width);
    let font = if lost {
        Font::new(size, 400, "--board-dim")
    } else {
        Font::new(size, 800, "--board-ink")
    };
    match set.tie_break {
        Some(points) if state.score.format().rule(index).is_only_tie_break() => {
            draw_number(pen, &points[side].to_string(), cell, font);
        }
        tie_break => {
            let width = draw_number(pen, &set.games[side].to_string(), cell, font);
            // As in a written result, only the loser's tie-break points show.
            if let Some(points) = tie_break.filter(|_| lost) {
                let (centre, text) = (cell.centre(), points[side].to_string());
                let small = Font { size: 0.42 * size, weight: 600, ..font }.aligned(Align::Left);
                let at = Point::new(centre.x + width / 2.0, centre.y - 0.4 * size);
                pen.text(&text, at, pen.fit(&text, small, 0.54 * cell.width - width / 2.0));
            }
        }
    }
}

/// Centred, and smaller if `cell` is too narrow. Returns its width.
fn draw_number(pen: &Pen, text: &str, cell: Rect, font: Font) -> f64 {
    let font = pen.fit(text, font, 0.82 * cell.width);
    pen.text(text, cell.centre(), font);
    pen.width_of(text, font)
}
