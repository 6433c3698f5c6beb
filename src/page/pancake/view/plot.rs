//! Draws the flips of the three methods against the size of the stack.

use crate::page::browser::canvas::{Align, Canvas, Colour, Font, Pen};
use crate::page::browser::dom::elements;
use crate::page::geometry::{Point, Rect};
use crate::page::pancake::model::lesson::Lesson;
use crate::page::pancake::model::search::Growth;

/// Each method's colour and mark, which the headings of the race repeat.
const SERIES: [(Colour, Mark); 3] =
    [("--accent", Mark::Square), ("--variable-i", Mark::Disc), ("--good", Mark::Triangle)];

#[derive(Clone, Copy)]
enum Mark {
    Square,
    Disc,
    Triangle,
}

elements! {
    pub struct Plot {
        canvas: Canvas = ":scope",
    }
}

impl Plot {
    /// A line goes through the means of each method, and a larger mark is the lesson's own stack.
    pub fn draw(&self, lesson: &Lesson, growth: Option<&Growth>) {
        let Some(race) = lesson.race() else { return };
        let Some(pen) = self.canvas.clear() else { return };
        let axes = Axes::new(pen.area, race.largest_plotted_size());
        axes.draw(&pen);
        let (em, pancakes) = (axes.em, lesson.setup().stack.len());
        for (method, flips) in race.methods(lesson.shortest()).into_iter().enumerate() {
            let (colour, mark) = SERIES[method];
            if let Some(growth) = growth.filter(|growth| growth.up_to == axes.up_to) {
                let means = growth.points.iter();
                let means = means.map(|point| axes.at(point.pancakes, point.mean_flips[method]));
                let line: Vec<_> = [axes.at(1, 0.0)].into_iter().chain(means.clone()).collect();
                pen.lines(&line).stroke(colour, em / 6.0);
                for mean in means {
                    mark.trace(&pen, mean, em * 0.26).fill(colour);
                }
            }
            if let Some(flips) = flips.filter(|_| pancakes <= axes.up_to) {
                let own = axes.at(pancakes, flips.len() as f64);
                mark.trace(&pen, own, em * 0.5).fill(colour).stroke("--ink", em / 8.0);
            }
        }
    }
}

/// Pancakes go from 0 to `up_to` across, and flips from 0 to twice that upwards.
struct Axes {
    frame: Rect,
    up_to: usize,
    /// The size of the type.
    em: f64,
}

impl Axes {
    fn new(area: Rect, up_to: usize) -> Self {
        let em = (area.width / 22.0).min(area.height / 13.0).max(11.0);
        let frame = Rect::new(2.6 * em, em, area.width - 4.6 * em, area.height - 2.8 * em);
        Self { frame, up_to, em }
    }

    fn at(&self, pancakes: usize, flips: f64) -> Point {
        let (frame, up_to) = (self.frame, self.up_to as f64);
        let (x, y) = (pancakes as f64 / up_to, flips / (2.0 * up_to));
        Point::new(frame.x + x * frame.width, frame.bottom() - y * frame.height)
    }

    fn draw(&self, pen: &Pen) {
        let font = Font::new(self.em, 500, "--muted");
        for pancakes in (0..=self.up_to).step_by(self.up_to / 5) {
            let flips = 2 * pancakes;
            let (left, below) = (self.at(0, flips as f64), self.at(pancakes, 0.0));
            pen.lines(&[left, Point::new(self.frame.right(), left.y)]).stroke("--line", 1.0);
            let beside = Point::new(left.x - self.em / 2.0, left.y);
            pen.text(&flips.to_string(), beside, font.aligned(Align::Right));
            let name = if pancakes == self.up_to { "n = " } else { "" };
            pen.text(&format!("{name}{pancakes}"), Point::new(below.x, below.y + self.em), font);
        }
    }
}

impl Mark {
    /// Starts a path in this shape.
    fn trace(self, pen: &Pen, centre: Point, radius: f64) -> &Pen {
        let corner = |x: f64, y: f64| Point::new(centre.x + x * radius, centre.y + y * radius);
        match self {
            Self::Square => {
                let top_left = corner(-1.0, -1.0);
                pen.rect(Rect::new(top_left.x, top_left.y, 2.0 * radius, 2.0 * radius), 0.0)
            }
            Self::Disc => pen.circle(centre, radius),
            Self::Triangle => {
                let apex = corner(0.0, -1.3);
                pen.lines(&[apex, corner(1.2, 0.9), corner(-1.2, 0.9), apex])
            }
        }
    }
}
