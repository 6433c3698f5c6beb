//! Draws a stack: the plate, the pancakes, and the spatula that turns them.

use std::f64::consts::{PI, TAU};

use crate::page::browser::canvas::{Font, Pen};
use crate::page::geometry::{Point, Rect};
use crate::page::pancake::layout::Layout;
use crate::page::pancake::motion::{Move, Pose, arch, turned_height};
use crate::page::pancake::scene::Scene;
use crate::pancake::Variant;

/// Thinner pancakes are drawn as plain slices, without their numbers.
pub const LEGIBLE: f64 = 11.0;

/// One frame of one stack.
pub struct Pile<'a> {
    pub pen: &'a Pen,
    pub layout: &'a Layout,
    pub scene: &'a Scene,
    pub pose: Pose,
    widths: Vec<f64>,
}

impl<'a> Pile<'a> {
    /// `time` counts in moves, from the start of the animation.
    pub fn new(pen: &'a Pen, layout: &'a Layout, scene: &'a Scene, time: f64) -> Self {
        let pose = Pose::of(scene, time);
        Self { pen, layout, scene, widths: layout.widths(&pose.stack, scene.variant), pose }
    }

    /// The last pancake of the flip in progress.
    pub fn flipping(&self) -> Option<usize> {
        if let Some(Move::Flip(last)) = self.pose.moving { Some(last) } else { None }
    }

    /// The first of the pancakes that are in place, which one in the air is not yet.
    pub fn first_sorted(&self) -> usize {
        let moving = self.scene.moves.iter().filter(|_| self.pose.moving.is_some());
        moving.fold(self.widths.len() - self.scene.sorted, |first, moving| match *moving {
            Move::Flip(last) | Move::Swap(_, last) => first.max(last + 1),
        })
    }

    /// The middle of the row at `index`, which the spatula may have raised.
    pub fn middle(&self, index: usize) -> f64 {
        let raised = self.pose.moving.is_none() && Some(index) <= self.scene.spatula;
        let lift = if raised { self.gap() * self.pose.progress } else { 0.0 };
        self.layout.top(index) + self.layout.pitch / 2.0 - lift
    }

    /// The room that the spatula takes.
    fn gap(&self) -> f64 {
        13.0 * self.layout.unit
    }

    pub fn draw(&self) {
        let (layout, context) = (self.layout, &self.pen.context);
        let (x, first_sorted) = (layout.area.centre().x, self.first_sorted());
        if first_sorted < self.widths.len() {
            let (top, margin) = (layout.top(first_sorted), 8.0 * layout.unit);
            let width = layout.area.width - 2.0 * margin;
            let band = Rect::new(layout.area.x + margin, top, width, layout.floor - top + 2.0);
            self.pen.rect(band, margin).fill("--good-soft");
        }
        for (drop, colour) in [(13.0, "--plate-edge"), (6.0, "--plate")] {
            let (y, radius) = (layout.floor + drop * layout.unit, layout.widest * 0.62);
            context.begin_path();
            _ = context.ellipse(x, y, radius, 13.0 * layout.unit, 0.0, 0.0, TAU);
            self.pen.fill(colour);
        }
        let resting = self.flipping().map_or(0, |last| last + 1)..self.widths.len();
        for index in resting.rev().filter(|&index| self.destination(index) == index) {
            self.pancake(index, Point::new(x, self.middle(index)), 0.0);
        }
        match (self.pose.moving, self.scene.spatula) {
            (Some(Move::Flip(last)), _) => self.turning(last),
            (Some(Move::Swap(a, b)), _) => self.swapping(a, b),
            (None, Some(last)) => {
                let away = (1.0 - self.pose.progress) * layout.widest / 3.0;
                let blade = Point::new(x + away, layout.top(last + 1) - self.gap() / 2.0);
                self.spatula(blade, self.reach(last), self.pose.progress);
            }
            (None, None) => {}
        }
    }

    /// The width of the widest of the pancakes down to `last`.
    fn reach(&self, last: usize) -> f64 {
        self.widths[..=last].iter().fold(0.0, |widest, width| width.max(widest))
    }

    /// The lifted pancakes make half a turn as one block. It recedes just enough to clear the rest
    /// of the stack and stay in view.
    fn turning(&self, last: usize) {
        let (layout, context, t) = (self.layout, &self.pen.context, self.pose.progress);
        let (height, rest) = ((last + 1) as f64 * layout.pitch, layout.top(last + 1));
        let lift = self.gap() * (1.0 - t);
        let turned = turned_height(self.reach(last), height, t);
        let scale = ((rest - lift - layout.area.y - 4.0) / turned).min(1.0);
        context.save();
        _ = context.translate(layout.area.centre().x, rest - lift - scale * turned / 2.0);
        _ = context.rotate(-PI * t);
        _ = context.scale(scale, scale);
        let blade = Point::new(0.0, (height + self.gap()) / 2.0);
        self.spatula(blade, self.reach(last), (5.0 * (1.0 - t)).min(1.0));
        for index in 0..=last {
            let y = (index as f64 + 0.5) * layout.pitch - height / 2.0;
            self.pancake(index, Point::new(0.0, y), t);
        }
        context.restore();
    }

    /// Two pancakes pass each other, one on each side.
    fn swapping(&self, a: usize, b: usize) {
        let t = self.pose.progress;
        for (from, to, side) in [(a, b, 1.0), (b, a, -1.0)] {
            let x = self.layout.area.centre().x + side * arch(t) * self.layout.widest * 0.28;
            let y = self.middle(from) * (1.0 - t) + self.middle(to) * t;
            self.pancake(from, Point::new(x, y), 0.0);
        }
    }

    fn spatula(&self, blade: Point, reach: f64, opacity: f64) {
        let (pen, unit) = (self.pen, self.layout.unit);
        let heel = reach / 2.0 + 10.0 * unit;
        let along = |out: f64| Point::new(blade.x + heel + out * unit, blade.y - out * unit * 0.85);
        let length = ((self.layout.area.width / 2.0 - heel) / unit - 14.0).min(84.0);
        let tip = Point::new(blade.x - heel, blade.y);
        pen.context.set_global_alpha(opacity);
        pen.lines(&[tip, along(0.0), along(length / 2.0)]).stroke("--blade", 6.0 * unit);
        pen.lines(&[along(length * 0.4), along(length)]).stroke("--handle", 14.0 * unit);
        pen.context.set_global_alpha(1.0);
    }

    /// `turn` is the share of a half turn that the context has made.
    fn pancake(&self, index: usize, centre: Point, turn: f64) {
        let (pen, pitch, value) = (self.pen, self.layout.pitch, self.pose.stack[index]);
        let (width, height) = (self.widths[index], pitch - (pitch * 0.06).min(2.0));
        let whole = Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height);
        let burnt = self.scene.variant == Variant::Burnt;
        // A plain pancake has two like sides: its dark edge is only the shade beneath it.
        let dark_up = if burnt { value < 0 } else { turn > 0.5 };
        let slice = |from: f64, to: f64, inset: f64| {
            let y = whole.y + height * if dark_up { 1.0 - to } else { from };
            Rect::new(whole.x + inset, y, width - 2.0 * inset, height * (to - from))
        };
        let (radius, face) = ((height / 2.0).min(width / 3.0), if burnt { 0.7 } else { 0.82 });
        pen.rect(whole, radius).fill(if burnt { "--burnt" } else { "--crust" });
        pen.rect(slice(0.0, face, 0.0), radius).fill("--batter");
        if pitch >= LEGIBLE {
            pen.rect(slice(0.07, face * 0.55, radius * 0.45), radius).fill("--batter-light");
        }
        if self.flipping().is_none() && self.scene.outlined.contains(&Some(self.destination(index)))
        {
            pen.rect(whole, radius)
                .stroke("--ink", (pitch * 0.1).min(3.0 * self.layout.unit).max(1.2));
        }
        if pitch >= LEGIBLE {
            let text = value.to_string();
            let size = (pitch * if burnt { 0.6 } else { 0.7 }).min(width * 1.4 / text.len() as f64);
            let middle = slice(0.0, face + 0.04, 0.0).centre();
            pen.context.save();
            _ = pen.context.translate(middle.x, middle.y);
            _ = pen.context.rotate(PI * turn);
            pen.text(&text, Point::default(), Font::new(size, 800, "--on-batter"));
            pen.context.restore();
        }
    }

    /// Where the move in progress takes the pancake at `index`.
    pub fn destination(&self, index: usize) -> usize {
        self.pose.moving.map_or(index, |moving| moving.target(index))
    }
}
