//! Collects a drawing's shapes. The `radius` and `width` of a panel or a frame are in layout units, and the lengths of
//! all other shapes are in pixels.

use ttt_engine::Player;
use ttt_match::{Palette, Rgb};

use super::geometry::{Point, Rect};
use super::shape::{self, Figure, Shape};
use super::text::{Align, Style};

pub struct Pen {
    /// How many pixels one layout unit is.
    pub unit: f32,
    pub palette: Palette,
    pub shapes: Vec<Shape>,
}

impl Pen {
    pub fn new(unit: f32, palette: Palette) -> Self {
        Self { unit, palette, shapes: Vec::new() }
    }

    pub fn add(&mut self, figure: Figure, colour: Rgb) {
        self.shapes.push(Shape { figure, colour });
    }

    pub fn panel(&mut self, bounds: Rect, radius: f32, colour: Rgb) {
        self.add(Figure::Panel { bounds, radius: radius * self.unit }, colour);
    }

    pub fn frame(&mut self, bounds: Rect, radius: f32, width: f32, colour: Rgb) {
        let (radius, width) = (radius * self.unit, self.pixels(width));
        self.add(Figure::Frame { bounds, radius, width }, colour);
    }

    pub fn text(&mut self, text: &str, bounds: Rect, style: Style, align: Align, colour: Rgb) {
        for run in style.fit(text, bounds, align) {
            self.add(Figure::Text(run), colour);
        }
    }

    /// Draws an X or an O, as far as `progress` (0 to 1).
    pub fn mark(
        &mut self,
        player: Player,
        at: Point,
        radius: f32,
        width: f32,
        progress: f32,
        colour: Rgb,
    ) {
        for figure in shape::mark(player, at, radius, width, progress) {
            self.add(figure, colour);
        }
    }

    /// Draws an equals sign that reaches `radius` to each side.
    pub fn equals(&mut self, centre: Point, radius: f32, width: f32, colour: Rgb) {
        for down in [-0.45 * radius, 0.45 * radius] {
            let (from, to) = (centre.offset(-radius, down), centre.offset(radius, down));
            self.add(Figure::Stroke { from, to, width }, colour);
        }
    }

    /// Draws a broken line of `count` strokes.
    pub fn dashes(&mut self, start: Point, end: Point, count: u8, width: f32, colour: Rgb) {
        for index in 0..count {
            let along =
                |share: f32| start.towards(end, (f32::from(index) + share) / f32::from(count));
            self.add(Figure::Stroke { from: along(0.25), to: along(0.75), width }, colour);
        }
    }

    /// Turns a length in units into a whole number of pixels, so that straight edges stay sharp.
    pub fn pixels(&self, length: f32) -> f32 {
        (length * self.unit).round().max(1.0)
    }
}
