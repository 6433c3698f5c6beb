//! Compare's plot: a cost against the size of the stack.

use crate::page::browser::canvas::{Align, Canvas, Colour, Font, Pen};
use crate::page::browser::dom::{Element, elements};
use crate::page::geometry::{Point, Rect};
use crate::page::lang::Lang;
use crate::page::pancake::model::Classroom;
use crate::page::pancake::model::lesson::{Activity, Lesson, Race, Tally};
use crate::page::pancake::model::narration::cost;
use crate::page::pancake::model::search::Growth;
use crate::page::pancake::words;
use crate::pancake::cost::Operation;

type Series = (Colour, Mark);

/// Comparisons and swaps have the colour of their tally.
const WORK: Series = ("--variable-k", Mark::Disc);

/// Each method's colour and mark, which the headings of the race repeat.
const SERIES: [Series; 3] =
    [("--accent", Mark::Square), ("--variable-i", Mark::Disc), ("--good", Mark::Triangle)];

#[derive(Clone, Copy)]
enum Mark {
    Square,
    Disc,
    Triangle,
}

elements! {
    pub struct Plot {
        caption: Element = "figcaption",
        canvas: Canvas = "#plot",
    }
}

impl Plot {
    pub fn render(&self, model: &Classroom, lang: Lang) {
        self.caption.set_text(&model.narration().plot_caption(lang));
        let reading = match model.lesson().race() {
            Some(_) => words::plot_of_methods_reading(lang),
            None => words::plot_of_work_reading(lang),
        };
        self.canvas.set_attribute("aria-label", &reading);
    }

    /// A line goes through the means of each series, and a larger mark is the lesson's own stack.
    pub fn draw(&self, lesson: &Lesson, growth: Option<&Growth>, lang: Lang) {
        let Some(pen) = self.canvas.clear() else { return };
        match lesson.activity() {
            Activity::Compare(race) => draw_methods(&pen, lesson, race, growth),
            Activity::Count(tally) => draw_work(&pen, tally, &lesson.setup().stack, lang),
            _ => {}
        }
    }
}

/// The flips of the three methods.
fn draw_methods(pen: &Pen, lesson: &Lesson, race: &Race, growth: Option<&Growth>) {
    let up_to = race.largest_plotted_size();
    let axes = Axes::new(pen, up_to, 2 * up_to);
    axes.draw();
    for (method, flips) in race.methods(lesson.shortest()).into_iter().enumerate() {
        if let Some(growth) = growth.filter(|growth| growth.up_to == up_to) {
            let means =
                growth.points.iter().map(|point| (point.pancakes, point.mean_flips[method]));
            axes.draw_means(SERIES[method], means);
        }
        if let Some(flips) = flips.filter(|_| race.is_on_plot()) {
            axes.draw_own(SERIES[method], lesson.setup().stack.len(), flips.len());
        }
    }
}

/// The comparisons or the swaps of the exercise's sort, over its flips.
fn draw_work(pen: &Pen, tally: &Tally, stack: &[i32], lang: Lang) {
    let up_to = tally.largest_plotted_size();
    let axes = Axes::new(pen, up_to, up_to * up_to / 2);
    axes.draw();
    // Each name ends at its own share of the width, clear of the other line.
    let flips = Operation::Flip.by_round(stack).iter().sum();
    for (operation, series, own, name_at) in [
        (Operation::Flip, SERIES[0], flips, 1.0),
        (tally.operation(), WORK, tally.terms().iter().sum(), 0.85),
    ] {
        // The class is asked for the total, so the curve that gives it away comes last.
        if operation != Operation::Flip && !tally.is_complete() {
            axes.draw_own(series, stack.len(), own);
            continue;
        }
        let sizes = (1..=10).map(|k| up_to * k / 10);
        axes.draw_means(series, sizes.map(|pancakes| (pancakes, operation.mean(pancakes))));
        axes.draw_own(series, stack.len(), own);
        let pancakes = (up_to as f64 * name_at) as usize;
        let end = axes.at(pancakes, operation.mean(pancakes));
        let font = Font::new(axes.em, 700, series.0).aligned(Align::Right);
        pen.text(&cost::name(lang, operation, 2), Point::new(end.x, end.y - axes.em), font);
    }
}

/// Pancakes go from 0 to `up_to` across, and counts from 0 to `top` upwards.
struct Axes<'a> {
    pen: &'a Pen,
    frame: Rect,
    up_to: usize,
    top: usize,
    /// The size of the type.
    em: f64,
}

impl<'a> Axes<'a> {
    fn new(pen: &'a Pen, up_to: usize, top: usize) -> Self {
        let area = pen.area;
        let em = (area.width / 22.0).min(area.height / 13.0).max(11.0);
        let left = if top < 1000 { 2.6 } else { 3.2 } * em;
        let frame = Rect::new(left, em, area.width - left - 2.0 * em, area.height - 2.8 * em);
        Self { pen, frame, up_to, top, em }
    }

    fn at(&self, pancakes: usize, count: f64) -> Point {
        let (x, y) = (pancakes as f64 / self.up_to as f64, count / self.top as f64);
        Point::new(self.frame.x + x * self.frame.width, self.frame.bottom() - y * self.frame.height)
    }

    fn draw(&self) {
        let (pen, font) = (self.pen, Font::new(self.em, 500, "--muted"));
        for pancakes in (0..=self.up_to).step_by(self.up_to / 5) {
            let count = self.top * pancakes / self.up_to;
            let (left, below) = (self.at(0, count as f64), self.at(pancakes, 0.0));
            pen.lines(&[left, Point::new(self.frame.right(), left.y)]).stroke("--line", 1.0);
            let beside = Point::new(left.x - self.em / 2.0, left.y);
            pen.text(&count.to_string(), beside, font.aligned(Align::Right));
            let name = if pancakes == self.up_to { "n = " } else { "" };
            pen.text(&format!("{name}{pancakes}"), Point::new(below.x, below.y + self.em), font);
        }
    }

    fn draw_means(&self, (colour, mark): Series, means: impl Iterator<Item = (usize, f64)>) {
        let line = [(1, 0.0)].into_iter().chain(means);
        let line: Vec<_> = line.map(|(pancakes, mean)| self.at(pancakes, mean)).collect();
        self.pen.lines(&line).stroke(colour, self.em / 6.0);
        for &mean in &line[1..] {
            mark.trace(self.pen, mean, self.em * 0.26).fill(colour);
        }
    }

    fn draw_own(&self, (colour, mark): Series, pancakes: usize, count: usize) {
        let own = self.at(pancakes, count as f64);
        mark.trace(self.pen, own, self.em * 0.5).fill(colour).stroke("--ink", self.em / 8.0);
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
