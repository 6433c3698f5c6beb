//! Draws the stack as a program sees it: its indices, the variables, and the array's cells.

use super::pile::{LEGIBLE, Pile};
use crate::page::browser::canvas::{Align, Colour, Font, Pen};
use crate::page::geometry::{Point, Rect};
use crate::page::pancake::model::motion::arch;
use crate::page::pancake::model::scene::VARIABLES;

const COLOURS: [Colour; 3] = ["--variable-i", "--accent", "--variable-k"];

/// `sorted_caption` is the name of the pancakes that are in place.
pub fn draw(pile: &Pile, sorted_caption: &str) {
    let (layout, count) = (pile.layout, pile.pose.stack.len());
    // During a flip the scene already has the next step's variables, so none is shown.
    let variables = if pile.flipping().is_some() { [None; 3] } else { pile.scene.variables };
    draw_margin(pile, variables);
    if pile.first_sorted() < count {
        let size = 17.0 * layout.unit;
        let y = (layout.top(pile.first_sorted()) + size).min(layout.floor - size * 0.7);
        let font = Font::new(size, 700, "--good").aligned(Align::Right);
        pile.pen.text(sorted_caption, Point::new(layout.area.right() - size, y), font);
    }
    for index in 0..count {
        draw_cell(pile, index);
        draw_caption(pile, index, variables);
    }
    // The values come last, since one that moves passes over other cells.
    for index in 0..count {
        draw_value(pile, index);
    }
}

/// The indices beside the stack, and a badge for each variable.
fn draw_margin(pile: &Pile, variables: [Option<usize>; 3]) {
    let (pen, pitch, unit) = (pile.pen, pile.layout.pitch, pile.layout.unit);
    let every = if pitch >= LEGIBLE {
        1
    } else if pitch >= 4.0 {
        5
    } else {
        10
    };
    let font = Font::new((pitch * every as f64 * 0.85).min(19.0 * unit), 500, "--muted");
    for index in (0..pile.pose.stack.len()).step_by(every) {
        pen.text(&index.to_string(), Point::new(28.0 * unit, pile.middle(index)), font);
    }
    let side = (pitch - 2.0).max(18.0 * unit).min(28.0 * unit);
    for (k, index) in variables.iter().enumerate() {
        let Some(y) = index.map(|index| pile.middle(index)) else { continue };
        let in_the_way = |other: &&usize| (pile.middle(**other) - y).abs() < side;
        let column = variables[..k].iter().flatten().filter(in_the_way).count() as f64;
        let badge = Rect::new(46.0 * unit + column * (side + 2.0), y - side / 2.0, side, side);
        pen.rect(badge, side / 4.0).fill(COLOURS[k]);
        pen.text(VARIABLES[k], badge.centre(), Font::new(side * 0.68, 800, "--on-accent"));
    }
}

fn draw_cell(pile: &Pile, index: usize) {
    let (pen, scene, side) = (pile.pen, pile.scene, pile.layout.cell);
    let (cell, radius) = (pile.layout.cell_at(index).inset(side * 0.04), side * 0.14);
    let last = pile.flipping().or(scene.range).or(scene.spatula);
    let (fill, edge) = match last {
        Some(last) if index <= last => ("--accent-soft", "--accent"),
        _ if index >= pile.first_sorted() => ("--good-soft", "--field-line"),
        _ => ("--surface", "--field-line"),
    };
    pen.rect(cell, radius).fill(fill);
    if scene.range.is_some() && Some(index) > last {
        hatch(pen, cell.inset(side * 0.03));
    }
    if pile.flipping().is_none() && scene.outlined.contains(&Some(index)) {
        pen.rect(cell, radius).stroke("--ink", (side * 0.06).max(2.0));
    } else {
        pen.rect(cell, radius).stroke(edge, 1.0);
    }
}

fn hatch(pen: &Pen, square: Rect) {
    let (context, side) = (&pen.context, square.width);
    context.begin_path();
    for stripe in 1..8 {
        let along = side * f64::from(stripe) / 4.0;
        let (near, far) = ((along - side).max(0.0), along.min(side));
        context.move_to(square.x + near, square.y + far);
        context.line_to(square.x + far, square.y + near);
    }
    pen.stroke("--hatch", side / 28.0);
}

/// The index under a cell, or the variables that hold it: `i=j=3`.
fn draw_caption(pile: &Pile, index: usize, variables: [Option<usize>; 3]) {
    let cell = pile.layout.cell_at(index);
    let mut text = String::new();
    let mut font = Font::new((cell.width * 0.34).max(9.0), 500, "--muted");
    for k in (0..VARIABLES.len()).filter(|&k| variables[k] == Some(index)) {
        text.extend([VARIABLES[k], "="]);
        font = Font { weight: 800, colour: COLOURS[k], ..font };
    }
    text += &index.to_string();
    if cell.width >= 18.0 {
        font.size = font.size.min(cell.width * 2.3 / text.len() as f64);
        pile.pen.text(&text, Point::new(cell.centre().x, cell.bottom() + cell.width * 0.26), font);
    }
}

/// A value that moves hops from its cell to the next one, over or under the one it crosses.
fn draw_value(pile: &Pile, index: usize) {
    let (layout, t) = (pile.layout, pile.pose.progress);
    let target = pile.destination(index);
    let (from, to) = (layout.cell_at(index).centre(), layout.cell_at(target).centre());
    let hop = f64::from(index.cmp(&target) as i8) * arch(t) * layout.cell * 0.45;
    let at = Point::new(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t + hop);
    let text = pile.pose.stack[index].to_string();
    let size = layout.cell * (1.2 / text.len() as f64).min(0.54);
    pile.pen.text(&text, at, Font::new(size, 700, "--ink"));
}
