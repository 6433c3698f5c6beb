//! Drawing on a canvas, in CSS pixels and with the style sheet's colours.

use std::cell::RefCell;
use std::ops::Deref;

use js_sys::{Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

use super::dom::Element;
use super::{document, window};
use crate::page::geometry::{Point, Rect};

/// iOS leaves a canvas of more pixels blank.
const MAX_PIXELS: f64 = 16_777_216.0;

/// The name of a CSS custom property, such as `--ink`.
pub type Colour = &'static str;

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub weight: u16,
    pub colour: Colour,
    pub align: Align,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Draws one frame.
pub struct Pen {
    pub context: CanvasRenderingContext2d,
    /// The whole canvas.
    pub area: Rect,
    /// Device pixels in a CSS pixel.
    pub ratio: f64,
    style: CssStyleDeclaration,
    family: String,
    colours: RefCell<Vec<(Colour, String)>>,
}

/// A canvas outside the page.
pub struct OffScreen {
    pub pen: Pen,
    pub canvas: HtmlCanvasElement,
}

/// A pinch drops one at each frame, and Safari runs out of canvases before it collects them.
impl Drop for OffScreen {
    fn drop(&mut self) {
        self.canvas.set_width(0);
    }
}

/// A `<canvas>` of the page.
#[derive(Clone)]
pub struct Canvas(Element);

impl From<Element> for Canvas {
    fn from(element: Element) -> Self {
        Self(element)
    }
}

impl Deref for Canvas {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.0
    }
}

impl Canvas {
    /// Clears the canvas, and gives a pen that measures in CSS pixels. `None` if it is hidden.
    pub fn clear(&self) -> Option<Pen> {
        let pen = self.pen()?;
        pen.context.set_transform(pen.ratio, 0.0, 0.0, pen.ratio, 0.0, 0.0).ok()?;
        pen.context.clear_rect(0.0, 0.0, pen.area.width + 1.0, pen.area.height + 1.0);
        Some(pen)
    }

    /// Gives the canvas one pixel for each of the display's. It keeps the last frame and transform,
    /// unless its size has changed. `None` if it is hidden.
    pub fn pen(&self) -> Option<Pen> {
        let canvas: &HtmlCanvasElement = self.0.raw().unchecked_ref();
        let bounds = canvas.get_bounding_client_rect();
        let area = Rect::new(0.0, 0.0, bounds.width(), bounds.height());
        if area.width < 1.0 || area.height < 1.0 {
            return None;
        }
        let most = (MAX_PIXELS / (area.width + 1.0) / (area.height + 1.0)).sqrt();
        let ratio = window().device_pixel_ratio().min(most);
        // The browser snaps each edge to a pixel; any other size would be resampled, and blur.
        let pixels = |from: f64, to: f64| ((to * ratio).round() - (from * ratio).round()) as u32;
        let size = (pixels(bounds.left(), bounds.right()), pixels(bounds.top(), bounds.bottom()));
        if size != (canvas.width(), canvas.height()) {
            canvas.set_width(size.0);
            canvas.set_height(size.1);
        }

        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let style = window().get_computed_style(canvas).ok()??;
        let family = style.get_property_value("font-family").ok()?;
        Some(Pen { context, area, ratio, style, family, colours: RefCell::default() })
    }
}

impl Pen {
    /// A canvas outside the page, in device pixels and with the same colours. It is opaque, so
    /// copying from it needs no blending.
    pub fn off_screen(&self, width: f64, height: f64) -> Option<OffScreen> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let options = Object::new();
        Reflect::set(&options, &"alpha".into(), &false.into()).ok()?;
        let context = canvas.get_context_with_context_options("2d", &options).ok()??;
        let pen = Self {
            context: context.unchecked_into(),
            area: Rect::new(0.0, 0.0, width, height),
            ratio: 1.0,
            style: self.style.clone(),
            family: self.family.clone(),
            colours: RefCell::default(),
        };
        pen.context.set_image_smoothing_enabled(false);
        Some(OffScreen { pen, canvas })
    }

    /// The value of `colour` in the current theme.
    pub fn colour(&self, colour: Colour) -> String {
        let mut known = self.colours.borrow_mut();
        if let Some((_, value)) = known.iter().find(|(name, _)| *name == colour) {
            return value.clone();
        }
        let value = self.style.get_property_value(colour).unwrap_or_default();
        known.push((colour, value.clone()));
        value
    }

    /// Moves a coordinate onto the edge of a device pixel, where a line is sharp.
    pub fn snap(&self, coordinate: f64) -> f64 {
        (coordinate * self.ratio).round() / self.ratio
    }

    /// Starts a path: a rectangle with round corners.
    pub fn rect(&self, rect: Rect, radius: f64) -> &Self {
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0).max(0.0);
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        let corners = [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)];
        // Safari before 16 has no roundRect.
        self.context.begin_path();
        self.context.move_to(left + radius, top);
        for pair in corners.windows(2) {
            _ = self.context.arc_to(pair[0].0, pair[0].1, pair[1].0, pair[1].1, radius);
        }
        self.context.close_path();
        self
    }

    /// Starts a path: a circle.
    pub fn circle(&self, centre: Point, radius: f64) -> &Self {
        self.context.begin_path();
        _ = self.context.arc(centre.x, centre.y, radius.max(0.0), 0.0, std::f64::consts::TAU);
        self
    }

    /// Starts a path: straight lines through `points`.
    pub fn lines(&self, points: &[Point]) -> &Self {
        self.context.begin_path();
        points.iter().for_each(|point| self.context.line_to(point.x, point.y));
        self
    }

    /// Fills the current path.
    pub fn fill(&self, colour: Colour) -> &Self {
        self.context.set_fill_style_str(&self.colour(colour));
        self.context.fill();
        self
    }

    /// Outlines the current path.
    pub fn stroke(&self, colour: Colour, width: f64) -> &Self {
        self.context.set_stroke_style_str(&self.colour(colour));
        self.context.set_line_width(width);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.stroke();
        self
    }

    /// Writes one line, with its digits and capitals centred on the height of `at`.
    pub fn text(&self, text: &str, at: Point, font: Font) {
        self.set_font(font);
        self.context.set_fill_style_str(&self.colour(font.colour));
        self.context.set_text_align(match font.align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        // Browsers disagree on the "middle" baseline; capitals are about 0.72 em tall in all.
        _ = self.context.fill_text(text, at.x, at.y + 0.36 * font.size);
    }

    pub fn width_of(&self, text: &str, font: Font) -> f64 {
        self.set_font(font);
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    /// `font`, made smaller if `text` would be wider than `width`.
    pub fn fit(&self, text: &str, font: Font, width: f64) -> Font {
        Font { size: font.size * (width / self.width_of(text, font)).min(1.0), ..font }
    }

    fn set_font(&self, font: Font) {
        self.context.set_font(&format!("{} {}px {}", font.weight, font.size as u32, self.family));
    }
}

impl Font {
    /// Centred; see [`Font::aligned`].
    pub const fn new(size: f64, weight: u16, colour: Colour) -> Self {
        Self { size, weight, colour, align: Align::Centre }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}
