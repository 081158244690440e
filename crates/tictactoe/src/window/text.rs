//! Measures, fits and rasterises text.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, VariableFont, point};

use super::geometry::{Point, Rect};
use super::kerning::Kerning;

static INTER: &[u8] = include_bytes!("../../font/InterVariable.ttf");
static KERNING: LazyLock<Kerning> =
    LazyLock::new(|| Kerning::of(INTER).expect("the embedded font is kerned"));

/// Inter's capitals are this tall, as a share of the size. Text is centred on them.
const CAPITAL_HEIGHT: f32 = 0.727;
/// The distance from one baseline to the next, as a multiple of the size.
const LINE_HEIGHT: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
}

impl Weight {
    fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef<'static>; 3]> = LazyLock::new(|| {
            // These are the weights of `Regular`, `Medium` and `Bold`, in that order.
            [400.0, 500.0, 640.0].map(|weight| {
                let mut font = FontRef::try_from_slice(INTER).expect("the embedded font is valid");
                font.set_variation(b"wght", weight);
                font
            })
        });
        &FONTS[self as usize]
    }

    /// Returns how far a character stands from the next, in font units. Each pair is remembered, since
    /// looking it up in a variable font would otherwise be the largest part of the first frame's work.
    fn advance(self, character: char, next: Option<char>) -> f32 {
        type Pair = (Weight, char, Option<char>);
        thread_local!(static KNOWN: RefCell<HashMap<Pair, f32>> = RefCell::default());
        let look_up = || {
            let (font, glyph) = (self.font(), self.font().glyph_id(character));
            let kerning = next.map_or(0.0, |next| KERNING.between(glyph.0, font.glyph_id(next).0));
            font.h_advance_unscaled(glyph) + kerning
        };
        KNOWN.with_borrow_mut(|known| *known.entry((self, character, next)).or_insert_with(look_up))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The font size (the em), in pixels.
    pub size: f32,
    pub weight: Weight,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    /// The left end of the baseline.
    origin: Point,
    width: f32,
    style: Style,
}

impl Style {
    pub fn width(self, text: &str) -> f32 {
        self.advances(text).sum()
    }

    pub fn line_height(self) -> f32 {
        (self.size * LINE_HEIGHT).ceil()
    }

    /// Returns the height that text needs, wrapped to a width.
    pub fn height(self, text: &str, width: f32) -> f32 {
        // The width is a pixel less, since the bounds that the text is drawn in are rounded.
        self.wrap(text, width - 1.0).len() as f32 * self.line_height()
    }

    /// Lays text out in `bounds`, wrapping it and then shrinking it until it fits or is a single line.
    pub fn fit(mut self, text: &str, bounds: Rect, align: Align) -> Vec<Run> {
        let mut lines = self.wrap(text, bounds.width());
        while lines.len() > 1
            && lines.len() as f32 * self.size * LINE_HEIGHT > bounds.height()
            && self.size > 1.0
        {
            self.size *= 0.95;
            lines = self.wrap(text, bounds.width());
        }
        let step = self.size * LINE_HEIGHT;
        let first_baseline = bounds.centre().y
            + (self.size * CAPITAL_HEIGHT - step * (lines.len() as f32 - 1.0)) / 2.0;
        let run = |(index, text): (usize, &str)| {
            let width = self.width(text);
            let x = match align {
                Align::Left => bounds.left,
                Align::Centre => bounds.centre().x - width / 2.0,
                Align::Right => bounds.right - width,
            };
            let origin = Point { x: x.round(), y: (first_baseline + step * index as f32).round() };
            Run { text: text.into(), origin, width, style: self }
        };
        lines.into_iter().enumerate().map(run).collect()
    }

    /// Breaks text into lines: at spaces where it can, and inside a word, such as a path, where it must.
    fn wrap(self, mut text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let end = self.end_of_first_line(text, width);
            lines.push(&text[..end]);
            text = text[end..].trim_start();
        }
        lines
    }

    fn end_of_first_line(self, text: &str, width: f32) -> usize {
        let mut used = 0.0_f32;
        for ((index, _), advance) in text.char_indices().zip(self.advances(text)) {
            used += advance;
            // The first character stays even if it is too wide, or wrapping would never end.
            if used > width && index > 0 {
                return text[..index].rfind(' ').unwrap_or(index);
            }
        }
        text.len()
    }

    /// Lists how far each character is from the next.
    fn advances(self, text: &str) -> impl Iterator<Item = f32> {
        let (scale, mut characters) = (self.pixels_per_font_unit(), text.chars().peekable());
        std::iter::from_fn(move || {
            Some(self.weight.advance(characters.next()?, characters.peek().copied()) * scale)
        })
    }

    fn pixels_per_font_unit(self) -> f32 {
        self.size / self.weight.font().units_per_em().unwrap_or(1.0)
    }
}

impl Run {
    /// Returns a rectangle around the run, with room to spare for accents, descenders and overhanging letters.
    pub fn bounds(&self) -> Rect {
        let size = self.style.size;
        Rect::new(
            self.origin.x - size / 4.0,
            self.origin.y - size * 1.1,
            self.width + size / 2.0,
            size * 1.5,
        )
    }

    /// Returns the smallest rectangle that holds every pixel that the run inks.
    #[cfg(test)]
    pub fn ink(&self) -> Rect {
        let mut ink = Rect::new(self.origin.x, self.origin.y, 0.0, 0.0);
        self.rasterise(|at, _| ink = ink.union(Rect::new(at.x, at.y, 1.0, 1.0)));
        ink
    }

    /// Calls `plot` with each pixel's position and how much of it is inked, from 0 to 1.
    pub fn rasterise(&self, mut plot: impl FnMut(Point, f32)) {
        let font = self.style.weight.font();
        // ab_glyph's scale is not the em but the font's whole height, from descent to ascent.
        let scale = (font.height_unscaled() * self.style.pixels_per_font_unit()).into();
        let mut position = point(self.origin.x, self.origin.y);
        for (c, advance) in self.text.chars().zip(self.style.advances(&self.text)) {
            if let Some(outline) =
                font.outline_glyph(Glyph { id: font.glyph_id(c), scale, position })
            {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, ink| {
                    plot(Point { x: corner.x + x as f32, y: corner.y + y as f32 }, ink.min(1.0))
                });
            }
            position.x += advance;
        }
    }
}

#[cfg(test)]
mod tests {
    use ttt_match::Language;

    use super::*;

    #[test]
    fn the_font_has_every_letter_of_every_language() {
        for text in Language::all().map(Language::source).chain(["×è—…⌘▲▼←→"]) {
            // A font gives glyph 0 for a character that it lacks.
            let lacks = |&c: &char| !c.is_control() && Weight::Regular.font().glyph_id(c).0 == 0;
            assert_eq!(text.chars().filter(lacks).collect::<String>(), "");
        }
    }

    #[test]
    fn letters_that_nest_stand_closer() {
        let width = |text| Style { size: 100.0, weight: Weight::Regular }.width(text);
        assert!(width("To") < width("T") + width("o") - 3.0);
        assert_eq!(width("nn"), 2.0 * width("n"));
    }
}
