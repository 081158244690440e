//! The line of a win and the C of a draw, as characters in the order that a pen would draw them.

use std::cmp::Ordering;
use std::f32::consts::TAU;

use ratatui::layout::Rect;
use ttt_match::Strike;

/// A column, a row and what goes there.
pub type Dot = (u16, u16, &'static str);

/// `area` is that of the line's three squares.
pub fn strike(Strike { from, to }: Strike, area: Rect) -> Vec<Dot> {
    let Rect { x, y, width, height } = area;
    let slant = |step: u16, column| half_cell(column, 2 * y + (2 * step + 1) * height / width);
    match (from.row() == to.row(), from.column().cmp(&to.column())) {
        (true, _) => (0..width).map(|step| (x + step, y + height / 2, "━")).collect(),
        (_, Ordering::Equal) => (0..height).map(|step| (x + width / 2, y + step, "┃")).collect(),
        (_, Ordering::Less) => (0..width).map(|step| slant(step, x + step)).collect(),
        _ => (0..width).map(|step| slant(step, x + width - 1 - step)).collect(),
    }
}

/// An ellipse just inside the board, open on the right.
pub fn cats_game(board: Rect) -> Vec<Dot> {
    let on_ellipse = |step: u16| {
        let (sin, cos) = (TAU * f32::from(step) / 400.0).sin_cos();
        let column = f32::from(board.width - 1) * (1.0 + cos) / 2.0;
        let half_row = f32::from(2 * board.height - 1) * (1.0 - sin) / 2.0;
        half_cell(board.x + column.round() as u16, 2 * board.y + half_row.round() as u16)
    };
    let mut cells: Vec<Dot> = Vec::new();
    for (x, y, half) in (44..=356).map(on_ellipse) {
        match cells.last_mut() {
            Some(last) if *last == (x, y, half) => {}
            Some(last) if (last.0, last.1) == (x, y) => last.2 = "█",
            _ => cells.push((x, y, half)),
        }
    }
    cells
}

/// Half rows make a slant smooth.
fn half_cell(column: u16, half_row: u16) -> Dot {
    (column, half_row / 2, ["▀", "▄"][usize::from(half_row % 2)])
}
