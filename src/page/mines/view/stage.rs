//! The board: a card, the canvas over it, and over that the grid that screen readers walk.

use super::grid::Grid;
use super::input;
use super::painter::Painter;
use crate::page::browser::canvas::{Canvas, Pen};
use crate::page::browser::dom::Element;
use crate::page::geometry::{Point, Rect};
use crate::page::host::Controls;
use crate::page::mines::model::board::camera::Frame;
use crate::page::mines::model::board::{BoardCommand, Scene, Surface};
use crate::page::model::Env;

pub struct Stage {
    canvas: Canvas,
    card: Floating,
    shading: Shading,
    grid: Grid,
    painter: Painter,
    /// Measuring the canvas costs a layout, so its pen is kept until the next render.
    pen: Option<Pen>,
}

/// An element that is laid over a part of the canvas.
pub struct Floating {
    element: Element,
    /// Where it was last laid, in CSS pixels.
    rect: Rect,
}

/// Darkens the sides of the view past which the board goes on.
struct Shading {
    area: Floating,
    sides: [bool; 4],
}

impl Stage {
    pub fn mount(root: &Element, controls: &Controls<impl Scene>) -> Self {
        let canvas: Canvas = root.find("#m-canvas");
        input::install(&canvas, &root.find(".m-board"), controls);
        controls.on(&*canvas, "contextrestored", |_, _| Some(BoardCommand::CanvasRestored.into()));
        Self {
            canvas,
            card: root.find("#m-card"),
            shading: Shading { area: root.find("#m-beyond"), sides: [false; 4] },
            grid: Grid::mount(root, controls),
            painter: Painter::default(),
            pen: None,
        }
    }

    pub fn render(&mut self, model: &impl Scene, env: &Env) {
        self.grid.render(model, env.lang);
        self.pen = None;
        // A browser may drop the pixels of a canvas that is out of view.
        if !env.is_in_view() {
            self.forget_pixels();
        }
    }

    pub fn focus(&self) {
        self.grid.focus();
    }

    pub fn forget_pixels(&mut self) {
        self.painter = Painter::default();
    }

    pub fn before_frame(&mut self, model: &impl Scene) -> Option<BoardCommand> {
        let viewport = model.board().viewport();
        if self.pen.is_none() {
            self.pen = self.canvas.pen();
            let surface = measure(self.pen.as_ref()?)?;
            if surface != viewport.surface() {
                return Some(BoardCommand::Measured(surface));
            }
        }
        viewport.is_sliding().then_some(BoardCommand::Slide)
    }

    /// A frame that follows a render `has_time` for more than the cells that have changed.
    pub fn draw(&mut self, model: &impl Scene, has_time: bool) {
        if self.pen.is_none() && has_time {
            self.pen = self.canvas.pen();
        }
        let Some(pen) = &self.pen else { return };
        let frame = model.board().camera().frame();
        self.card.lay_over(frame.shown(), pen.ratio);
        self.shading.show(frame, pen.ratio);
        self.painter.paint(pen, model, has_time);
    }
}

fn measure(pen: &Pen) -> Option<Surface> {
    let canvas = pen.context.canvas()?;
    Some(Surface {
        size: Point::new(canvas.width().into(), canvas.height().into()),
        ratio: pen.ratio,
    })
}

impl Shading {
    fn show(&mut self, frame: Frame, ratio: f64) {
        self.area.lay_over(frame.shown(), ratio);
        let sides = frame.goes_on();
        if std::mem::replace(&mut self.sides, sides) != sides {
            self.area.element.set_shown(frame.can_pan());
            let names = ["data-above", "data-right", "data-below", "data-left"];
            for (name, goes_on) in names.into_iter().zip(sides) {
                self.area.element.set_flag(name, goes_on);
            }
        }
    }
}

impl Floating {
    /// `pixels` are the canvas's, of which `ratio` make a CSS pixel.
    pub fn lay_over(&mut self, pixels: Rect, ratio: f64) {
        let Rect { x, y, width, height } = pixels;
        let rect = Rect::new(x / ratio, y / ratio, width / ratio, height / ratio);
        if std::mem::replace(&mut self.rect, rect) != rect {
            let style = self.element.raw().style();
            for (name, length) in
                [("left", rect.x), ("top", rect.y), ("width", rect.width), ("height", rect.height)]
            {
                _ = style.set_property(name, &format!("{length}px"));
            }
        }
    }
}

impl From<Element> for Floating {
    fn from(element: Element) -> Self {
        Self { element, rect: Rect::default() }
    }
}
