//! Draws the flips of the three methods against the size of the stack.

use crate::page::browser::canvas::{Align, Colour, Font, Pen};
use crate::page::browser::view::View;
use crate::page::geometry::{Point, Rect};
use crate::page::pancake::lesson::Lesson;
use crate::page::pancake::search::{Growth, PLOTTED, span};
use crate::pancake::growth::SAMPLES;

/// Each method's colour, and the roundness of its marks. The headings of the lanes repeat both.
const SERIES: [(Colour, f64); 3] = [("--accent", 0.0), ("--variable-i", 1.0), ("--good", 1.0)];

/// A line through the means of each method, and a larger mark for the lesson's own stack.
pub fn draw(view: &View, lesson: &Lesson, growth: &Growth) {
    let Some(pen) = Pen::begin(view, "#plot") else { return };
    let (span, em) = (span(lesson), (pen.area.width / 22.0).min(pen.area.height / 13.0).max(11.0));
    let frame = Rect::new(2.6 * em, em, pen.area.width - 4.6 * em, pen.area.height - 2.8 * em);
    let at = |pancakes: usize, flips: f64| {
        let (x, y) = (pancakes as f64 / span as f64, flips / (2 * span) as f64);
        Point::new(frame.x + x * frame.width, frame.bottom() - y * frame.height)
    };
    let font = Font::new(em, 500, "--muted");
    for tick in (0..=span).step_by(span / 5) {
        let flips = 2 * tick;
        let (left, below) = (at(0, flips as f64), at(tick, 0.0));
        pen.lines(&[left, Point::new(frame.right(), left.y)]).stroke("--line", 1.0);
        pen.text(
            &flips.to_string(),
            Point::new(left.x - em / 2.0, left.y),
            font.aligned(Align::Right),
        );
        let name = format!("{}{tick}", if tick == span { "n = " } else { "" });
        pen.text(&name, Point::new(below.x, below.y + em), font);
    }
    for (method, flips) in lesson.methods().iter().enumerate() {
        let mut points = vec![at(1, 0.0)];
        for (k, totals) in growth.totals.as_chunks::<3>().0.iter().enumerate() {
            points
                .push(at(growth.span * (k + 1) / PLOTTED, totals[method] as f64 / SAMPLES as f64));
        }
        if growth.span == span {
            pen.lines(&points).stroke(SERIES[method].0, em / 6.0);
            points[1..].iter().for_each(|point| mark(&pen, method, *point, em * 0.26));
        }
        if lesson.setup.stack.len() <= span && (method < 2 || lesson.best.is_some()) {
            let own = at(lesson.setup.stack.len(), flips.len() as f64);
            mark(&pen, method, own, em * 0.5);
            pen.stroke("--ink", em / 8.0);
        }
    }
}

/// A square, a disc or a triangle.
fn mark(pen: &Pen, method: usize, centre: Point, radius: f64) {
    let (colour, roundness) = SERIES[method];
    let corner = |x: f64, y: f64| Point::new(centre.x + x * radius, centre.y + y * radius);
    if method == 2 {
        pen.lines(&[corner(0.0, -1.3), corner(1.2, 0.9), corner(-1.2, 0.9), corner(0.0, -1.3)]);
    } else {
        let square = Rect::new(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius);
        pen.rect(square, roundness * radius);
    }
    pen.fill(colour);
}
