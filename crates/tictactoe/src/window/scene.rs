//! A view as a list of shapes, back to front.

use ttt_match::{
    Attention, Content, Control, ControlKind, Form, GameView, Palette, Rgb, Row, Tile, View,
};

use super::geometry::{Point, Rect};
use super::layout::Layout;
use super::shape::{self, Figure, Shape, mix};
use super::text::{Align, Style, Weight};

const CORNER: f32 = 11.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub window: Rect,
    pub background: Rgb,
    pub shapes: Vec<Shape>,
}

/// Builds a scene. Lengths passed to its methods are in units of the layout's sheet.
pub struct Composer<'a> {
    pub layout: &'a Layout,
    pub palette: Palette,
    pub attention: Attention,
    shapes: Vec<Shape>,
}

pub fn compose(view: &View, layout: &Layout, palette: Palette) -> Scene {
    let mut composer = Composer { layout, palette, attention: view.attention, shapes: Vec::new() };
    match &view.content {
        Content::Game(game) => composer.game(game),
        Content::Form(form) => composer.form(form),
    }
    let small = composer.style(14.0, Weight::Regular);
    composer.text(&view.footnote, layout.footnote(), small, Align::Centre, palette.text);
    for (bounds, button) in &layout.controls {
        composer.control(*bounds, button);
    }
    Scene { window: layout.window, background: palette.background, shapes: composer.shapes }
}

impl Composer<'_> {
    pub fn add(&mut self, figure: Figure, colour: Rgb) {
        self.shapes.push(Shape { figure, colour });
    }

    pub fn panel(&mut self, bounds: Rect, radius: f32, colour: Rgb) {
        self.add(Figure::Panel { bounds, radius: radius * self.layout.unit }, colour);
    }

    pub fn frame(&mut self, bounds: Rect, radius: f32, width: f32, colour: Rgb) {
        self.add(
            Figure::Frame { bounds, radius: radius * self.layout.unit, width: self.pixels(width) },
            colour,
        );
    }

    pub fn text(&mut self, text: &str, bounds: Rect, style: Style, align: Align, colour: Rgb) {
        for run in style.fit(text, bounds, align) {
            self.add(Figure::Text(run), colour);
        }
    }

    pub fn style(&self, size: f32, weight: Weight) -> Style {
        Style { size: size * self.layout.unit, weight }
    }

    /// A length as a whole number of pixels, so that straight edges stay sharp.
    pub fn pixels(&self, length: f32) -> f32 {
        (length * self.layout.unit).round().max(1.0)
    }

    fn game(&mut self, game: &GameView) {
        let (layout, Palette { text, quiet, .. }) = (self.layout, self.palette);
        for (index, tile) in game.tiles.iter().enumerate() {
            self.tile(layout.tile(index), tile);
        }
        self.text(
            &game.status,
            layout.status(),
            self.style(26.0, Weight::Bold),
            Align::Centre,
            text,
        );
        self.text(
            &game.message,
            layout.message(),
            self.style(15.0, Weight::Regular),
            Align::Centre,
            quiet,
        );
        self.board(&game.board);
    }

    fn tile(&mut self, bounds: Rect, tile: &Tile) {
        let (unit, palette) = (self.layout.unit, self.palette);
        self.panel(bounds, CORNER, palette.tile);
        let mut rest =
            Rect { left: bounds.left + 15.0 * unit, right: bounds.right - 15.0 * unit, ..bounds };
        if let Some(player) = tile.player {
            if tile.active {
                self.frame(bounds, CORNER, 2.4, palette.of(player));
            }
            let centre = Point { x: rest.left + 9.0 * unit, ..bounds.centre() };
            for figure in shape::mark(player, centre, 8.5 * unit, 3.0 * unit, 1.0) {
                self.add(figure, palette.of(player));
            }
            rest.left += 25.0 * unit;
        }
        let (caption, count) = (self.style(14.0, Weight::Regular), self.style(22.0, Weight::Bold));
        // A long score shrinks together with the caption, so that they never collide.
        let number = tile.count.to_string();
        let needed = caption.width(&tile.caption) + 5.0 * unit + count.width(&number);
        let shrunk =
            |style: Style| Style { size: style.size * (rest.width() / needed).min(1.0), ..style };
        self.text(&tile.caption, rest, shrunk(caption), Align::Left, palette.quiet);
        self.text(&number, rest, shrunk(count), Align::Right, palette.text);
    }

    fn form(&mut self, form: &Form) {
        let (layout, Palette { text, quiet, tile, .. }) = (self.layout, self.palette);
        let [large, small] = [self.style(26.0, Weight::Bold), self.style(14.0, Weight::Medium)];
        self.text(&form.heading, layout.heading(), large, Align::Left, text);
        for (index, row) in form.rows.iter().enumerate() {
            match row {
                Row::Choices { label, .. } => {
                    self.text(label, layout.row_label(index), small, Align::Left, quiet);
                    self.panel(layout.row(index), CORNER, tile);
                }
                Row::Text(words) => self.text(words, layout.row(index), small, Align::Left, text),
                Row::Control(_) => {}
            }
        }
    }

    fn control(&mut self, bounds: Rect, button: &Control) {
        let (face, radius) = match button.kind {
            ControlKind::Square => (bounds.inset(self.pixels(11.0)), CORNER - 2.0),
            ControlKind::Choice => (bounds.inset(self.pixels(4.0)), CORNER - 3.0),
            ControlKind::Button => (bounds, CORNER),
        };
        if button.kind != ControlKind::Square {
            self.button_face(face, radius, button);
        }
        if self.attention.ring == Some(button.target) {
            self.frame(face.inset(-self.pixels(5.0)), radius + 5.0, 2.6, self.palette.text);
        }
    }

    fn button_face(&mut self, face: Rect, radius: f32, button: &Control) {
        let Palette { background, tile, text, quiet, .. } = self.palette;
        let (fill, ink) = match button {
            Control { enabled: false, .. } => (mix(tile, background, 0.6), mix(quiet, tile, 0.55)),
            Control { selected: true, .. } => (text, background),
            _ => (tile, text),
        };
        let emphasis = match Some(button.target) {
            _ if !button.enabled => 0.0,
            here if here == self.attention.pressed => 0.16,
            here if here == self.attention.hovered => 0.08,
            _ => 0.0,
        };
        self.panel(face, radius, mix(ink, fill, emphasis));
        self.text(&button.label, face, self.style(15.0, Weight::Medium), Align::Centre, ink);
    }
}
