//! Collects a scene's shapes. Corners and the widths of frames are in the layout's units.

use ttt_engine::Player;
use ttt_match::{Palette, Rgb};

use super::geometry::{Point, Rect};
use super::shape::{self, Figure, Shape};
use super::text::{Align, Style};

pub struct Pen {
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

    /// A length as a whole number of pixels, so that straight edges stay sharp.
    pub fn pixels(&self, length: f32) -> f32 {
        (length * self.unit).round().max(1.0)
    }
}
