//! The drawing of each tile and mark, within a square of any size.

use crate::page::browser::canvas::{Colour, Font, Pen};
use crate::page::geometry::{Point, Rect};
use crate::page::mines::model::look::{Mark, Tile};

const NUMBERS: [Colour; 8] = ["--n1", "--n2", "--n3", "--n4", "--n5", "--n6", "--n7", "--n8"];

/// Fills the whole square, so it can be drawn over another.
pub fn tile(pen: &Pen, rect: Rect, tile: Tile) {
    let square = Square { pen, rect };
    pen.rect(rect, 0.0).fill("--ground");
    match tile {
        Tile::Open(number) => square.open(number),
        Tile::Hidden => square.raised(),
        Tile::Pressed => square.flat("--tile-pressed"),
        Tile::Start => {
            square.flat("--good");
            square.disc(25).stroke("--on-mark", square.length(7));
            square.disc(9).fill("--on-mark");
        }
        Tile::Flag => {
            square.raised();
            square.flag("--flag");
        }
        Tile::WrongFlag => {
            square.flat("--bad-soft");
            square.flag("--flag");
            square.stroke(&[(20, 20), (80, 80)], "--bad", 8);
            square.stroke(&[(80, 20), (20, 80)], "--bad", 8);
        }
        Tile::Mine => {
            square.flat("--tile-pressed");
            square.mine("--ink", "--tile-pressed", 30);
        }
        Tile::Fatal => {
            square.flat("--fatal");
            square.mine("--on-mark", "--fatal", 40);
        }
    }
}

pub fn mark(pen: &Pen, rect: Rect, mark: Mark) {
    let square = Square { pen, rect };
    match mark {
        Mark::Lit | Mark::Replayed => square.light(),
        Mark::Lettered(letter) => {
            square.light();
            square.badge(letter);
        }
        Mark::Known => {
            tile(pen, rect, Tile::Hidden);
            square.flag("--known-flag");
            square.stroke(&[(39, 18), (77, 35), (39, 53)], "--ink", 4);
        }
        Mark::Risked => {
            square.flat("--fatal");
            pen.text("!", rect.centre(), Font::new(square.length(66), 800, "--on-mark"));
        }
        Mark::Doubted => square.badge('?'),
        Mark::Safe => {
            square.disc(30).fill("--good");
            square.stroke(&[(35, 51), (46, 62), (65, 39)], "--on-mark", 8);
        }
        Mark::Mine => {
            square.disc(30).fill("--fatal");
            square.mine("--on-mark", "--fatal", 21);
        }
        Mark::Guess => {
            square.disc(32).fill("--lit");
            pen.text("?", rect.centre(), Font::new(square.length(52), 800, "--on-mark"));
        }
    }
}

pub fn odds(pen: &Pen, rect: Rect, percent: u8) {
    let square = Square { pen, rect };
    tile(pen, rect, Tile::Pressed);
    pen.context.set_global_alpha(f64::from(percent) / 110.0);
    square.flat("--heat");
    pen.context.set_global_alpha(1.0);
    pen.text(&percent.to_string(), rect.centre(), Font::new(square.length(44), 600, "--ink"));
}

/// The focus ring is lined with the ground's colour, so that it stands out on any tile.
pub fn ring(pen: &Pen, rect: Rect) {
    let square = Square { pen, rect };
    let (width, radius) = (square.pixels(10).max(2.0), square.length(10));
    pen.rect(rect.inset(width), radius).stroke("--ground", width * 4.0 / 3.0);
    pen.rect(rect.inset(width / 2.0), radius).stroke("--focus", width);
}

/// Lengths and points are in hundredths of the side.
struct Square<'a> {
    pen: &'a Pen,
    rect: Rect,
}

impl Square<'_> {
    fn open(&self, number: u8) {
        self.pen.rect(self.rect, 0.0).fill("--ground-line");
        self.pen.rect(self.rect.inset(self.pixels(1)), 0.0).fill("--ground");
        if let Some(colour) = NUMBERS.get(usize::from(number).wrapping_sub(1)) {
            self.pen.text(
                &number.to_string(),
                self.rect.centre(),
                Font::new(self.length(62), 800, colour),
            );
        }
    }

    fn light(&self) {
        let ring = self.pen.rect(self.rect.inset(self.length(6)), self.length(16));
        ring.fill("--lit-soft").stroke("--lit", self.length(7));
    }

    /// A small sign in the top right corner.
    fn badge(&self, sign: char) {
        let centre = self.point((79, 21));
        self.pen.circle(centre, self.length(21)).fill("--lit");
        self.pen.text(&sign.to_string(), centre, Font::new(self.length(36), 800, "--on-mark"));
    }

    fn raised(&self) {
        self.flat("--tile-edge");
        let face = self.rect.inset(self.pixels(2));
        self.pen
            .rect(Rect { height: face.height - self.pixels(6), ..face }, self.length(14))
            .fill("--tile");
    }

    fn flat(&self, colour: Colour) {
        self.pen.rect(self.rect.inset(self.pixels(2)), self.length(14)).fill(colour);
    }

    fn flag(&self, colour: Colour) {
        self.path(&[(39, 18), (77, 35), (39, 53)]).fill(colour);
        self.stroke(&[(37, 20), (37, 73)], "--ink", 6);
        self.stroke(&[(26, 74), (54, 74)], "--ink", 6);
    }

    fn mine(&self, colour: Colour, shine: Colour, reach: u8) {
        let slant = reach / 4 * 3;
        let (near, far) = (50 - slant, 50 + slant);
        for ends in [
            [(50 - reach, 50), (50 + reach, 50)],
            [(50, 50 - reach), (50, 50 + reach)],
            [(near, near), (far, far)],
            [(near, far), (far, near)],
        ] {
            self.stroke(&ends, colour, reach / 5);
        }
        self.disc(slant).fill(colour);
        let spot = 50 - reach / 4;
        self.pen.circle(self.point((spot, spot)), self.length(reach / 6)).fill(shine);
    }

    fn disc(&self, radius: u8) -> &Pen {
        self.pen.circle(self.rect.centre(), self.length(radius))
    }

    fn stroke(&self, points: &[(u8, u8)], colour: Colour, width: u8) {
        self.path(points).stroke(colour, self.length(width));
    }

    fn path(&self, points: &[(u8, u8)]) -> &Pen {
        self.pen.lines(&points.iter().map(|&point| self.point(point)).collect::<Vec<_>>())
    }

    fn point(&self, (x, y): (u8, u8)) -> Point {
        Point::new(self.rect.x + self.length(x), self.rect.y + self.length(y))
    }

    fn length(&self, hundredths: u8) -> f64 {
        self.rect.width * f64::from(hundredths) / 100.0
    }

    /// A length of whole pixels, for straight edges. Tiny cells do without.
    fn pixels(&self, hundredths: u8) -> f64 {
        self.length(hundredths).round().max(if self.rect.width < 8.0 { 0.0 } else { 1.0 })
    }
}
