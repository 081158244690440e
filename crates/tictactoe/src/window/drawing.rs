//! A layout as a list of shapes, back to front. A bare length is in layout units.

use ttt_match::{Attention, Control, ControlKind, Palette, Rgb, Tile, View};

use super::geometry::{Point, Rect};
use super::layout::{Ink, Item, Layout, Thing};
use super::pen::Pen;
use super::shape::{Figure, Shape, mix};
use super::text::{Align, Style, Weight};
use super::{board, graph, signs};

/// The radius of a button's corners.
const CORNER: f32 = 11.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub window: Rect,
    pub background: Rgb,
    pub shapes: Vec<Shape>,
}

pub fn compose(view: &View, layout: &Layout, palette: Palette) -> Drawing {
    let mut pen = Pen::new(layout.unit, palette);
    for it in layout.items.iter().filter(|it| it.scrolls) {
        item(&mut pen, it, layout, view.attention);
    }
    if layout.overflow > 0.0 {
        clip_and_scroll_bar(&mut pen, layout);
    }
    if let (Some(game), Some(place)) = (view.game(), layout.board) {
        board::draw(&mut pen, &game.board, place, view.attention);
    }
    for it in layout.items.iter().filter(|it| !it.scrolls) {
        item(&mut pen, it, layout, view.attention);
    }
    Drawing { window: layout.window, background: palette.background, shapes: pen.shapes }
}

/// Paints the background over what has scrolled out of the viewport, and draws the scroll bar.
fn clip_and_scroll_bar(pen: &mut Pen, layout: &Layout) {
    let (window, viewport, palette) = (layout.window, layout.viewport, pen.palette);
    pen.panel(Rect { bottom: viewport.top, ..window }, 0.0, palette.background);
    pen.panel(Rect { top: viewport.bottom, ..window }, 0.0, palette.background);
    let rows = layout.items.iter().filter(|item| item.scrolls);
    let left = rows.map(|item| item.bounds.right).fold(0.0, f32::max) + pen.pixels(12.0);
    let visible_share = viewport.height() / (viewport.height() + layout.overflow);
    let top = viewport.top + layout.scroll * visible_share;
    let thumb = Rect::new(left, top, pen.pixels(5.0), viewport.height() * visible_share);
    pen.panel(thumb, 3.0, palette.grid);
}

fn item(pen: &mut Pen, item: &Item, layout: &Layout, attention: Attention) {
    let (bounds, palette) = (item.bounds, pen.palette);
    match &item.thing {
        Thing::Text { text, style, align, ink } => {
            let colour = match *ink {
                Ink::Plain => palette.text,
                Ink::Quiet => palette.quiet,
                Ink::Of(player) => palette.of(player),
            };
            pen.text(text, bounds, *style, *align, colour);
        }
        // These are only for screen readers and for clicks.
        Thing::Score(_) | Thing::ClickArea(_) => {}
        Thing::Graph(it) => graph::draw(pen, it, bounds),
        Thing::SendingRulePicture => signs::sending_rule(pen, bounds),
        Thing::Tile(it) => tile(pen, bounds, it, layout),
        Thing::Choices { .. } => pen.panel(bounds, CORNER, palette.tile),
        Thing::Control(it) => {
            let (face, radius) = match it.kind {
                ControlKind::Square => (
                    bounds.inset(pen.pixels(4.0) + (bounds.width() * 0.05).round()),
                    bounds.width() * 0.06 / pen.unit,
                ),
                ControlKind::Choice => (bounds.inset(pen.pixels(4.0)), CORNER - 3.0),
                _ => (bounds, CORNER),
            };
            // `board::draw` draws the squares, so a square gets only its focus ring here.
            if it.kind != ControlKind::Square {
                button(pen, face, radius, it, layout.button_style(), emphasis(it, attention));
            }
            if attention.focus_ring == Some(it.target) {
                pen.frame(face.inset(-pen.pixels(4.0)), radius + 4.0, 2.4, palette.text);
            }
        }
    }
}

/// Draws one number of the score. It has no background, so that it is not taken for a button, and the side to
/// move is underlined.
fn tile(pen: &mut Pen, bounds: Rect, tile: &Tile, layout: &Layout) {
    let (unit, palette, number) = (layout.unit, pen.palette, tile.count.to_string());
    let (small, large) = (layout.style(14.0, Weight::Regular), layout.style(22.0, Weight::Bold));
    let mark_width = if tile.player.is_some() { 22.0 * unit } else { 0.0 };
    let words_width = small.width(&tile.caption) + 8.0 * unit + large.width(&number);
    let width = (mark_width + words_width).min(bounds.width());
    let mut rest = Rect::around(bounds.centre(), width, bounds.height());
    if tile.active {
        let line = Rect::around(rest.centre().offset(0.0, 16.0 * unit), width, pen.pixels(3.0));
        pen.panel(line.rounded(), 1.5, tile.player.map_or(palette.text, |it| palette.of(it)));
    }
    let mark = rest.cut_left(mark_width, 0.0).centre().offset(-3.0 * unit, 0.0);
    if let Some(player) = tile.player {
        pen.mark(player, mark, 7.0 * unit, 2.6 * unit, 1.0, palette.of(player));
    }
    // A long score shrinks together with the caption, so that they never collide.
    let shrunk = |style: Style| Style { size: style.size * rest.width() / words_width, ..style };
    pen.text(&tile.caption, rest, shrunk(small), Align::Left, palette.quiet);
    pen.text(&number, rest, shrunk(large), Align::Right, palette.text);
}

/// Returns how strongly a button is tinted with its label's colour, from 0 to 1, as it is pointed at or pressed.
fn emphasis(button: &Control, attention: Attention) -> f32 {
    match Some(button.target) {
        _ if !button.enabled => 0.0,
        here if here == attention.pressed => 0.16,
        here if here == attention.hovered => 0.08,
        _ => 0.0,
    }
}

fn button(pen: &mut Pen, face: Rect, radius: f32, button: &Control, style: Style, emphasis: f32) {
    let Palette { background, tile, text, quiet, .. } = pen.palette;
    let (fill, ink) = match button {
        Control { enabled: false, .. } => (mix(tile, background, 0.6), mix(quiet, tile, 0.55)),
        Control { selected: true, kind, .. } if *kind != ControlKind::Switch => (text, background),
        _ => (tile, text),
    };
    pen.panel(face, radius, mix(ink, fill, emphasis));
    let (mut room, gap) = (face.narrowed(pen.pixels(15.0)), pen.pixels(6.0));
    match button.kind {
        ControlKind::Switch => {
            let centre = room.cut_right(pen.pixels(44.0), gap).centre();
            switch(pen, centre, button.selected);
        }
        ControlKind::Menu => {
            let centre = room.cut_right(pen.pixels(13.0), gap).centre();
            chevron(pen, centre, ink);
        }
        _ => return pen.text(button.face(), face, style, Align::Centre, ink),
    }
    pen.text(&button.label, room, style, Align::Left, ink);
}

fn switch(pen: &mut Pen, centre: Point, on: bool) {
    let [width, height, knob, travel] = [44.0, 24.0, 18.0, 10.0].map(|it| it * pen.unit);
    let (colour, travel) =
        if on { (pen.palette.text, travel) } else { (pen.palette.grid, -travel) };
    pen.panel(Rect::around(centre, width, height), 12.0, colour);
    pen.panel(Rect::around(centre.offset(travel, 0.0), knob, knob), 9.0, pen.palette.background);
}

fn chevron(pen: &mut Pen, centre: Point, colour: Rgb) {
    let (reach, width) = (5.5 * pen.unit, 2.2 * pen.unit);
    for side in [-reach, reach] {
        let (from, to) = (centre.offset(side, -reach / 2.0), centre.offset(0.0, reach / 2.0));
        pen.add(Figure::Stroke { from, to, width }, colour);
    }
}
