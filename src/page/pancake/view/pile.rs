//! Draws a stack: the plate, the pancakes, and the spatula that turns them.

use std::f64::consts::{PI, TAU};

use crate::page::browser::canvas::{Font, Pen};
use crate::page::geometry::{Point, Rect};
use crate::page::pancake::model::layout::Layout;
use crate::page::pancake::model::motion::{Move, Pose, arch, turned_height};
use crate::page::pancake::model::scene::Scene;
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

    /// Gives each pancake the width that it has beside those of `others`, so that none changes size
    /// when a wrong program loses one.
    pub fn sized_among(mut self, others: &[i32]) -> Self {
        self.widths = self.layout.widths(&[&self.pose.stack, others].concat(), self.scene.variant);
        self.widths.truncate(self.pose.stack.len());
        self
    }

    /// The last pancake of the flip in progress.
    pub fn flipping(&self) -> Option<usize> {
        if let Some(Move::Flip(last)) = self.pose.moving { Some(last) } else { None }
    }

    /// The first of the pancakes that are in place. One that is in the air does not count yet.
    pub fn first_sorted(&self) -> usize {
        let moving = self.scene.moves.iter().filter(|_| self.pose.moving.is_some());
        moving.fold(self.widths.len() - self.scene.sorted, |first, moving| match *moving {
            Move::Flip(last) | Move::Swap(_, last) | Move::Overwrite { to: last, .. } => {
                first.max(last + 1)
            }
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
        for (drop, colour) in [(10.0, "--plate-edge"), (3.0, "--plate")] {
            let (y, radius) = (layout.floor + drop * layout.unit, layout.widest * 0.62);
            context.begin_path();
            _ = context.ellipse(x, y, radius, 13.0 * layout.unit, 0.0, 0.0, TAU);
            self.pen.fill(colour).stroke("--plate-edge", 1.0);
        }
        let resting = self.flipping().map_or(0, |last| last + 1)..self.widths.len();
        for index in resting.rev().filter(|&index| self.destination(index) == index) {
            self.draw_pancake(index, Point::new(x, self.middle(index)), 0.0);
        }
        match (self.pose.moving, self.scene.spatula) {
            (Some(Move::Flip(last)), _) => self.draw_flip(last),
            (Some(Move::Swap(a, b)), _) => {
                self.draw_passing(a, b, 1.0);
                self.draw_passing(b, a, -1.0);
            }
            (Some(Move::Overwrite { from, to, .. }), _) => self.draw_passing(from, to, 1.0),
            (None, Some(last)) => {
                let away = (1.0 - self.pose.progress) * layout.widest / 3.0;
                let blade = Point::new(x + away, layout.top(last + 1) - self.gap() / 2.0);
                self.draw_spatula(blade, last, self.pose.progress);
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
    fn draw_flip(&self, last: usize) {
        let (layout, context, t) = (self.layout, &self.pen.context, self.pose.progress);
        let (height, rest) = ((last + 1) as f64 * layout.pitch, layout.top(last + 1));
        let lift = self.gap() * (1.0 - t + arch(t));
        let turned = turned_height(self.reach(last), height, t);
        let scale = ((rest - lift - layout.area.y - 4.0) / turned).min(1.0);
        context.save();
        _ = context.translate(layout.area.centre().x, rest - lift - scale * turned / 2.0);
        _ = context.rotate(-PI * t);
        _ = context.scale(scale, scale);
        let blade = Point::new(0.0, (height + self.gap()) / 2.0);
        self.draw_spatula(blade, last, (5.0 * (1.0 - t)).min(1.0));
        for index in 0..=last {
            let y = (index as f64 + 0.5) * layout.pitch - height / 2.0;
            self.draw_pancake(index, Point::new(0.0, y), t);
        }
        context.restore();
    }

    /// A pancake goes round the stack to another row, on the right if `side` is 1 and else the left.
    fn draw_passing(&self, from: usize, to: usize, side: f64) {
        let t = self.pose.progress;
        let x = self.layout.area.centre().x + side * arch(t) * self.layout.widest * 0.18;
        let y = self.middle(from) * (1.0 - t) + self.middle(to) * t;
        self.draw_pancake(from, Point::new(x, y), 0.0);
    }

    fn draw_spatula(&self, blade: Point, last: usize, opacity: f64) {
        let (pen, unit) = (self.pen, self.layout.unit);
        let heel = self.reach(last) / 2.0 + 10.0 * unit;
        let along = |out: f64| Point::new(blade.x + heel + out * unit, blade.y - out * unit * 0.85);
        let room = (self.layout.area.width / 2.0 - heel).min(self.layout.top(last + 1));
        let length = (room / unit - 14.0).min(84.0);
        let tip = Point::new(blade.x - heel, blade.y);
        pen.context.set_global_alpha(opacity);
        pen.lines(&[tip, along(0.0), along(length / 2.0)]).stroke("--blade", 6.0 * unit);
        pen.lines(&[along(length * 0.4), along(length)]).stroke("--handle", 14.0 * unit);
        pen.context.set_global_alpha(1.0);
    }

    /// `turn` is the share of a half turn that the context has made.
    fn draw_pancake(&self, index: usize, centre: Point, turn: f64) {
        let (pen, pitch, value) = (self.pen, self.layout.pitch, self.pose.stack[index]);
        let (width, height) = (self.widths[index], pitch - (pitch * 0.06).min(2.0));
        let whole = Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height);
        let burnt = self.scene.variant == Variant::Burnt;
        // A plain pancake has two like sides: its dark edge is only the shade beneath it.
        let dark_up = if burnt { value < 0 } else { turn > 0.5 };
        let edge = height * if burnt { 0.3 } else { 0.2 };
        let y = if dark_up { whole.y + edge } else { whole.y };
        let (face, radius) =
            (Rect { y, height: height - edge, ..whole }, height.min(width / 1.5) / 2.0);
        pen.rect(whole, radius).fill(if burnt { "--burnt" } else { "--crust" });
        pen.rect(face, radius).fill("--batter");
        if pitch >= LEGIBLE {
            self.draw_toasting(face, dark_up);
            self.draw_number(value, face, turn);
        }
        if self.flipping().is_none() && self.scene.outlined.contains(&Some(self.destination(index)))
        {
            let weight = (pitch * 0.1).min(3.0 * self.layout.unit).max(1.2);
            pen.rect(whole, radius).stroke("--ink", weight);
        }
    }

    /// Lights the face that is the current path, then dots it with the pan's marks. They come in
    /// pairs about its centre, so they look the same after a half turn.
    fn draw_toasting(&self, face: Rect, upside_down: bool) {
        let (pen, centre) = (self.pen, face.centre());
        let lit = if upside_down { face.bottom() } else { face.y };
        let light = pen.context.create_linear_gradient(0.0, lit, 0.0, centre.y);
        _ = light.add_color_stop(0.0, &pen.colour("--batter-light"));
        _ = light.add_color_stop(1.0, &pen.colour("--batter"));
        pen.context.set_fill_style_canvas_gradient(&light);
        pen.context.fill();
        pen.context.begin_path();
        for (x, y, length) in [(0.4, 0.1, 0.012), (0.33, -0.14, 0.025), (0.25, 0.2, 0.018)] {
            for side in [-1.0, 1.0] {
                let (x, y) = (centre.x + side * x * face.width, centre.y + side * y * face.height);
                pen.context.move_to(x, y);
                pen.context.line_to(x - side * length * face.width, y);
            }
        }
        pen.stroke("--toasted", face.height * 0.1);
    }

    /// A number stays upright while its pancake turns.
    fn draw_number(&self, value: i32, face: Rect, turn: f64) {
        let (context, text) = (&self.pen.context, value.to_string());
        let size = (face.height * 0.92).min(face.width * 1.4 / text.len() as f64);
        context.save();
        _ = context.translate(face.centre().x, face.centre().y);
        _ = context.rotate(PI * turn);
        self.pen.text(&text, Point::default(), Font::new(size, 800, "--on-batter"));
        context.restore();
    }

    /// Where the move in progress takes the pancake at `index`.
    pub fn destination(&self, index: usize) -> usize {
        self.pose.moving.map_or(index, |moving| moving.target(index))
    }
}
