//! The icon and the pointers, from the same painter as the board.

use tiny_skia::Pixmap;
use ttt_engine::Player;
use ttt_match::Palette;

use super::geometry::{Point, Rect};
use super::paint;
use super::shape::{self, Figure, Shape};

/// Returns the program's icon as RGBA bytes, `side` pixels square.
pub fn icon(side: u16) -> Vec<u8> {
    let (size, palette) = (f32::from(side), Palette::LIGHT);
    let plate = Rect::new(0.0, 0.0, size, size).inset(size * 0.04);
    let (middle, half_line) = (plate.centre(), size * 0.37);
    let mut shapes = vec![Shape {
        figure: Figure::Panel { bounds: plate, radius: size * 0.2 },
        colour: palette.background,
    }];
    // The icon has four squares, not nine, so that it can be read at 16 pixels.
    for (right, down) in [(half_line, 0.0), (0.0, half_line)] {
        let figure = Figure::Stroke {
            from: middle.offset(-right, -down),
            to: middle.offset(right, down),
            width: size * 0.03,
        };
        shapes.push(Shape { figure, colour: palette.grid });
    }
    let step = size * 0.21;
    for (player, right, down) in [
        (Player::X, -step, -step),
        (Player::O, step, -step),
        (Player::O, -step, step),
        (Player::X, step, step),
    ] {
        let figures =
            shape::mark(player, middle.offset(right, down), size * 0.115, size * 0.062, 1.0);
        shapes
            .extend(figures.into_iter().map(|figure| Shape { figure, colour: palette.of(player) }));
    }
    rgba(&shapes, side)
}

/// Returns the RGBA bytes and the side of a pointer shaped as a player's mark. It points with its centre.
pub fn pointer(player: Player, palette: Palette, scale: f32) -> (Vec<u8>, u16) {
    // Wayland rounds the scale up to a whole number, and needs the side to be a multiple of that.
    let side = 32 * scale.ceil().clamp(1.0, 8.0) as u16;
    let centre = Point { x: f32::from(side) / 2.0, y: f32::from(side) / 2.0 };
    // A rim of the background's colour keeps the pointer visible over a mark of its own colour.
    let layers = [(7.0, palette.background), (3.6, palette.of(player))].map(|(width, colour)| {
        shape::mark(player, centre, 9.0 * scale, width * scale, 1.0)
            .into_iter()
            .map(move |figure| Shape { figure, colour })
    });
    (rgba(&layers.into_iter().flatten().collect::<Vec<_>>(), side), side)
}

fn rgba(shapes: &[Shape], side: u16) -> Vec<u8> {
    let Some(mut canvas) = Pixmap::new(side.into(), side.into()) else { return Vec::new() };
    let whole = Rect::new(0.0, 0.0, side.into(), side.into());
    paint::draw(shapes, &mut canvas.as_mut(), whole, |rgb| rgb);
    let colours = canvas.pixels().iter().map(|pixel| pixel.demultiply());
    colours
        .flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()])
        .collect()
}
