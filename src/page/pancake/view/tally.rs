//! Draws a square for each comparison or swap of a round, beside the pancake that it has placed.

use super::pile::{LEGIBLE, Pile};
use crate::page::browser::canvas::{Align, Font};
use crate::page::geometry::{Point, Rect};
use crate::page::pancake::model::lesson::Tally;

/// `area` is the room beside the stack.
pub fn draw(pile: &Pile, tally: &Tally, area: Rect) {
    let (pen, pitch, pancakes) = (pile.pen, pile.layout.pitch, tally.pancakes());
    let size = pitch.min(area.width / 9.0) * 0.7;
    // No round makes more than n of either.
    let width = pitch.min((area.width - 2.0 * size) / pancakes as f64);
    let gap = if width.min(pitch) >= 6.0 { width.min(pitch) * 0.06 } else { 0.0 };
    for (round, &count) in tally.terms().iter().enumerate() {
        let top = pile.layout.top(pancakes - 1 - round);
        let is_latest = round + 1 == tally.terms().len() && !tally.steps().is_at_end();
        let colour = if is_latest { "--ink" } else { "--variable-k" };
        let row = Rect::new(area.x, top, count as f64 * width, pitch);
        if gap == 0.0 {
            pen.rect(row, 0.0).fill(colour);
        } else {
            for k in 0..count {
                let square = Rect { x: row.x + k as f64 * width, width, ..row };
                pen.rect(square.inset(gap), 2.0 * gap).fill(colour);
            }
        }
        if pitch >= LEGIBLE {
            let beside = Point::new(row.right() + size / 3.0, row.centre().y);
            pen.text(
                &count.to_string(),
                beside,
                Font::new(size.max(LEGIBLE), 800, colour).aligned(Align::Left),
            );
        }
    }
}
