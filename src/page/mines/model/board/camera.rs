//! Which part of the board is in view, and how large.
//!
//! Lengths are in device pixels, and cells a whole number of them, so that every edge is sharp.
//! A *place* is a cell as it is shown: a wide board can stand upright on an upright display.

use std::ops::Range;

use crate::mines::{Cell, Level, Size};
use crate::page::geometry::{Point, Rect};

/// Sides of a cell, in CSS pixels.
const LARGEST_FITTED: f64 = 64.0;
const LARGEST: f64 = 96.0;
const COMFORTABLE: f64 = 32.0;
const PLAYABLE: f64 = 18.0;
const LEGIBLE: f64 = 13.0;
/// How much larger the cells of a board must get for it to stand upright.
const WORTH_TURNING: f64 = 1.2;
/// In CSS pixels: the widest view of an upright phone, and the height of a long message there.
const PHONE_WIDTH: f64 = 600.0;
const MESSAGE_ROOM: f64 = 150.0;
/// A board of up to this many cells can be zoomed out whole. A larger one stops at about half as
/// many in view, which bounds the cost of panning it.
const MOST_IN_VIEW: f64 = 10_000.0;

/// A block of places, as its rows and its columns.
pub type Places = (Range<usize>, Range<usize>);

pub struct Camera {
    size: Size,
    /// The canvas's width and height.
    view: Point,
    ratio: f64,
    may_turn: bool,
    /// The view at its tallest since its width last changed. It decides which way the board stands,
    /// so that a panel under the board never turns it.
    tallest: Point,
    /// The side of a cell that the player wants on every board, in CSS pixels.
    chosen_side: Option<f64>,
    /// The side of a cell before rounding, once the player has zoomed.
    zoom: Option<f64>,
    /// The point of the board at the centre of the view, in places.
    centre: Point,
}

/// Where everything is at one moment.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Frame {
    pub view: Point,
    /// The whole board, on whole pixels.
    pub board: Rect,
    pub side: f64,
    /// Whether rows are shown as columns.
    pub turned: bool,
}

impl Camera {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            view: Point::default(),
            ratio: 1.0,
            may_turn: true,
            tallest: Point::default(),
            chosen_side: None,
            zoom: None,
            centre: Point::default(),
        }
    }

    /// A board of the same size keeps the zoom.
    pub fn set_board(&mut self, size: Size) {
        if size != self.size {
            self.size = size;
            self.zoom = None;
        }
    }

    pub fn set_view(&mut self, view: Point, ratio: f64) {
        self.zoom = self.zoom.map(|side| side * ratio / self.ratio);
        if view.x != self.tallest.x || view.y > self.tallest.y {
            self.tallest = view;
        }
        self.view = view;
        self.ratio = ratio;
    }

    /// With `None`, the board fits the view. A new choice ends the zoom, so that it shows.
    pub fn choose_side(&mut self, side: Option<f64>) {
        if std::mem::replace(&mut self.chosen_side, side) != side {
            self.zoom = None;
        }
    }

    pub fn forbid_turning(&mut self) {
        self.may_turn = false;
    }

    pub fn ratio(&self) -> f64 {
        self.ratio
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom.is_some()
    }

    /// Expert always turns with the display. Another wide board turns if its cells would be too
    /// small for a finger, and if standing up makes them clearly larger.
    pub fn is_turned(&self) -> bool {
        let (rows, cols) = (self.size.rows() as f64, self.size.cols() as f64);
        let view = self.tallest;
        let lying = view.x / cols / self.ratio;
        let standing = (view.x / rows).min(view.y / cols) / self.ratio;
        let gains = lying < COMFORTABLE && standing >= LEGIBLE.max(lying * WORTH_TURNING);
        self.may_turn && view.y > view.x && (self.size == Level::STANDARD[2].size || gains)
    }

    /// The rows and columns of places.
    pub fn places(&self) -> Cell {
        turn(Cell::new(self.size.rows(), self.size.cols()), self.is_turned())
    }

    pub fn frame(&self) -> Frame {
        let (side, places) = (self.side().floor().max(1.0), self.places());
        let (width, height) = (side * places.col as f64, side * places.row as f64);
        let edge = |view: f64, length: f64, centre: f64| match view - length {
            spare if spare >= 0.0 => (spare / 2.0).floor(),
            spare => (view / 2.0 - centre * side).max(spare).min(0.0).round(),
        };
        let x = edge(self.view.x, width, self.centre.x);
        let mut y = edge(self.view.y, height, self.centre.y);
        // On a phone the messages float, so the spare height goes to them before the top margin.
        if y > 0.0 && self.view.x <= PHONE_WIDTH * self.ratio {
            y = (self.view.y - height - MESSAGE_ROOM * self.ratio).floor().clamp(0.0, y);
        }
        let board = Rect::new(x, y, width, height);
        Frame { view: self.view, board, side, turned: self.is_turned() }
    }

    /// Scales by `factor` around `from`, and brings that point of the board to `to`.
    pub fn shift(&mut self, from: Point, to: Point, factor: f64) {
        let Frame { board, side, .. } = self.frame();
        let held = Point::new((from.x - board.x) / side, (from.y - board.y) / side);
        if factor != 1.0 {
            self.zoom = Some((self.side() * factor).min(LARGEST * self.ratio).max(self.smallest()));
        }
        let side = self.frame().side;
        let centre = |held: f64, view: f64, to: f64| held + (view / 2.0 - to) / side;
        self.centre =
            Point::new(centre(held.x, self.view.x, to.x), centre(held.y, self.view.y, to.y));
    }

    pub fn reset_zoom(&mut self) {
        self.zoom = None;
    }

    /// Fingers cannot aim for the size that fits, so a pinch stops there.
    pub fn stop_at_fit(&mut self) {
        let least = self.chosen_side.unwrap_or(PLAYABLE) * self.ratio;
        if self.whole() >= least && self.side() <= self.fitted() {
            self.zoom = None;
        }
    }

    pub fn centre_on(&mut self, cell: Cell) {
        let place = turn(cell, self.is_turned());
        self.centre = Point::new(place.col as f64 + 0.5, place.row as f64 + 0.5);
    }

    /// Pans just enough to show `cell` and its neighbours.
    pub fn reveal(&mut self, cell: Cell) {
        let frame = self.frame();
        let wanted = frame.rect(turn(cell, frame.turned)).inset(-frame.side);
        let by = |from: f64, to: f64, view: f64| (view - to).min(0.0).max(-from);
        let by_x = by(wanted.x, wanted.right(), self.view.x);
        let by_y = by(wanted.y, wanted.bottom(), self.view.y);
        self.shift(Point::default(), Point::new(by_x, by_y), 1.0);
    }

    fn side(&self) -> f64 {
        self.zoom.map_or(self.fitted(), |side| side.max(self.smallest()))
    }

    /// The side of a cell before any zoom. Unless the player has chosen it, it shows the whole board
    /// if that is playable, or else its whole width, or else a part of it.
    fn fitted(&self) -> f64 {
        let whole = self.whole() / self.ratio;
        let width = self.view.x / self.places().col as f64 / self.ratio;
        let fitted = if let Some(chosen) = self.chosen_side {
            chosen.max(self.floor() / self.ratio)
        } else if whole >= PLAYABLE {
            whole.min(LARGEST_FITTED)
        } else if width >= PLAYABLE {
            width.min(COMFORTABLE)
        } else if whole >= LEGIBLE {
            whole
        } else {
            COMFORTABLE
        };
        // Going through the ratio and back must not cost a pixel.
        fitted * self.ratio + 1e-9
    }

    /// The side of a cell at which the whole board is in view.
    fn whole(&self) -> f64 {
        let places = self.places();
        (self.view.x / places.col as f64).min(self.view.y / places.row as f64)
    }

    /// The side of a cell at which zooming out stops.
    fn smallest(&self) -> f64 {
        let playable = self.chosen_side.map_or(PLAYABLE, |chosen| chosen.min(PLAYABLE));
        self.whole().min(playable * self.ratio).max(self.floor())
    }

    /// The side under which cells would be too many to pan, or too small to see.
    fn floor(&self) -> f64 {
        let crowded = (2.0 * self.view.x * self.view.y / MOST_IN_VIEW).sqrt();
        if self.size.area() as f64 > MOST_IN_VIEW { crowded } else { 3.0 * self.ratio }
    }
}

impl Frame {
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let shown = self.shown();
        let inside = (shown.x..shown.right()).contains(&point.x)
            && (shown.y..shown.bottom()).contains(&point.y);
        let index = |at: f64, edge: f64| ((at - edge) / self.side) as usize;
        let place = Cell::new(index(point.y, self.board.y), index(point.x, self.board.x));
        inside.then_some(turn(place, self.turned))
    }

    pub fn rect(&self, place: Cell) -> Rect {
        let (x, y) = (place.col as f64 * self.side, place.row as f64 * self.side);
        Rect::new(self.board.x + x, self.board.y + y, self.side, self.side)
    }

    /// The part of the view that the board covers.
    pub fn shown(&self) -> Rect {
        let Rect { x, y, width, height } = self.board;
        Rect::new(x.max(0.0), y.max(0.0), width.min(self.view.x), height.min(self.view.y))
    }

    pub fn can_pan(&self) -> bool {
        self.shown() != self.board
    }

    /// Whether the board goes on past the view's top, right, bottom and left.
    pub fn goes_on(&self) -> [bool; 4] {
        let Self { board, view, .. } = self;
        [board.y < 0.0, board.right() > view.x, board.bottom() > view.y, board.x < 0.0]
    }

    /// The places that are in view, if only in part.
    pub fn in_view(&self) -> Places {
        let (shown, board) = (self.shown(), self.board);
        let span = |from: f64, length: f64| {
            (from / self.side) as usize..((from + length) / self.side).ceil() as usize
        };
        (span(shown.y - board.y, shown.height), span(shown.x - board.x, shown.width))
    }
}

/// The place of a cell, or the cell of a place.
pub fn turn(cell: Cell, turned: bool) -> Cell {
    if turned { Cell::new(cell.col, cell.row) } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(rows: usize, cols: usize, width: f64, height: f64, ratio: f64) -> Camera {
        let mut camera = Camera::new(Size::new(rows, cols).unwrap());
        camera.set_view(Point::new(width * ratio, height * ratio), ratio);
        camera
    }

    #[test]
    fn expert_stands_upright_and_fills_the_width_of_a_phone() {
        for height in [720.0, 520.0] {
            let frame = camera(16, 30, 384.0, height, 3.0).frame();
            assert_eq!((frame.turned, frame.board.width), (true, 1152.0));
            assert_eq!(frame.cell_at(Point::new(1151.0, 0.0)), Some(Cell::new(15, 0)));
        }
        assert!(!camera(16, 30, 1000.0, 600.0, 1.0).frame().turned);
    }

    #[test]
    fn any_wide_board_stands_upright_if_its_cells_gain_by_it() {
        let shown = |rows, cols| {
            let frame = camera(rows, cols, 384.0, 720.0, 1.0).frame();
            (frame.turned, frame.side)
        };
        assert_eq!([shown(12, 24), shown(20, 36)], [(true, 30.0), (true, 19.0)]);
        assert_eq!(
            [shown(4, 9), shown(16, 18), shown(60, 90)].map(|(turned, _)| turned),
            [false; 3]
        );
    }

    #[test]
    fn a_panel_under_the_board_does_not_turn_it() {
        let mut camera = camera(16, 30, 384.0, 720.0, 1.0);
        camera.set_view(Point::new(384.0, 350.0), 1.0);
        assert!(camera.is_turned());
        camera.set_view(Point::new(720.0, 350.0), 1.0);
        assert!(!camera.is_turned());
    }

    #[test]
    fn a_phone_keeps_its_spare_height_for_the_messages() {
        let top = |width, height| camera(9, 9, width, height, 1.0).frame().board.y;
        assert_eq!([top(378.0, 500.0), top(378.0, 538.0), top(378.0, 778.0)], [0.0, 10.0, 200.0]);
    }

    #[test]
    fn a_chosen_side_holds_on_every_board_and_a_pinch_can_leave_it() {
        for side in [9, 30, 200] {
            let mut camera = camera(side, side, 384.0, 700.0, 2.0);
            camera.choose_side(Some(40.0));
            assert_eq!(camera.frame().side, 80.0);
            camera.shift(Point::default(), Point::default(), 0.5);
            camera.stop_at_fit();
            assert_eq!(camera.frame().side, if side == 9 { 80.0 } else { 40.0 });
        }
    }

    #[test]
    fn every_cell_is_hit_where_it_is_drawn_on_whole_pixels() {
        for ratio in [1.0, 1.5, 2.0, 3.0] {
            let frame = camera(9, 9, 700.0, 502.0, ratio).frame();
            for cell in Size::new(9, 9).unwrap().cells() {
                let rect = frame.rect(cell);
                assert_eq!([rect.x, rect.y, rect.width].map(f64::fract), [0.0; 3]);
                assert_eq!(frame.cell_at(Point::new(rect.x, rect.bottom() - 0.5)), Some(cell));
            }
            assert_eq!(frame.cell_at(Point::new(frame.board.right(), 100.0)), None);
        }
    }

    #[test]
    fn a_zoom_holds_its_point_and_bounds_what_is_in_view() {
        let (mut camera, at) = (camera(1000, 1000, 1200.0, 700.0, 2.0), Point::new(333.0, 444.0));
        camera.centre_on(Cell::new(500, 500));
        let held = camera.frame().cell_at(at);
        for factor in [1.3, 50.0, 0.001] {
            camera.shift(at, at, factor);
            assert_eq!(camera.frame().cell_at(at), held);
            let (rows, cols) = camera.frame().in_view();
            assert!(rows.len() * cols.len() < 6000);
        }
    }

    #[test]
    fn a_pinch_comes_back_to_the_size_that_fits() {
        let mut camera = camera(16, 16, 384.0, 700.0, 3.0);
        let sides = [2.0, 0.1].map(|factor| {
            camera.shift(Point::default(), Point::default(), factor);
            camera.stop_at_fit();
            camera.frame().side
        });
        assert_eq!(sides, [144.0, 72.0]);
    }

    #[test]
    fn a_pan_stops_at_the_edge_and_comes_back_at_once() {
        let mut camera = camera(100, 100, 320.0, 320.0, 1.0);
        camera.shift(Point::default(), Point::new(5000.0, 0.0), 1.0);
        camera.shift(Point::default(), Point::new(-32.0, 0.0), 1.0);
        assert_eq!(camera.frame().in_view(), (0..10, 1..11));
        assert_eq!(camera.frame().goes_on(), [false, true, true, true]);
        camera.reveal(Cell::new(99, 50));
        assert_eq!(camera.frame().in_view(), (90..100, 42..52));
        assert_eq!(camera.frame().goes_on(), [true, true, false, true]);
        camera.shift(Point::default(), Point::new(1.0, 0.0), 1.0);
        assert_eq!(camera.frame().in_view(), (90..100, 41..52));
    }
}
