//! Draws the scoreboard, for the umpire and for the spectators.

use crate::page::browser::canvas::{Align, Canvas, Font, Pen};
use crate::page::browser::dom::{Element, elements};
use crate::page::figures::stopwatch;
use crate::page::geometry::{Point, Rect};
use crate::page::lang::Lang;
use crate::page::tennis::board::{NameLines, Row};
use crate::page::tennis::describe;
use crate::tennis::Player;
use crate::tennis::umpire::State;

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
    for (side, top) in [(Player::One, 0.0), (Player::Two, half)] {
        let row = Row::new(Rect::new(0.0, top, area.width, half + 1.0), sets, has_points);
        pen.rect(row.stripe, 0.0).fill(["--stripe-1", "--stripe-2"][side]);
        draw_names(pen, lang, state, side, &row);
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

fn draw_names(pen: &Pen, lang: Lang, state: &State, side: Player, row: &Row) {
    let names = describe::members(lang, state, side);
    let font = |size| Font::new(size, 700, "--board-ink").aligned(Align::Left);
    let lines = NameLines::new(&names, row.name, |text, size| pen.width_of(text, font(size)));
    for (line, offset) in lines.lines() {
        pen.text(line, Point::new(row.name.x, row.name.centre().y + offset), font(lines.size));
    }

    let (centre, radius) = (row.mark.centre(), 0.27 * row.mark.width);
    if state.winner() == Some(side) {
        let at = |x: f64, y: f64| Point::new(centre.x + x * radius, centre.y + y * radius);
        pen.lines(&[at(-0.9, 0.1), at(-0.3, 0.7), at(0.9, -0.7)]).stroke("--ball", 0.4 * radius);
    } else if !state.is_over() && state.server().side == side {
        let y = centre.y + lines.offset_of_name(state.server().partner.into());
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
