//! The picture of Ultimate's rule, on the Help page.

use ttt_engine::Player;

use super::geometry::Rect;
use super::pen::Pen;
use super::shape::mix;
use super::text::{Align, Style, Weight};

/// Draws a small board with an X at its top right, and the large board with its top right part picked out.
pub fn sending_rule(pen: &mut Pen, bounds: Rect) {
    let (side, palette) = (bounds.height(), pen.palette);
    let [small, large] =
        [-side, side].map(|it| Rect::around(bounds.centre().offset(it, 0.0), side, side));
    let top_right =
        |board: Rect| Rect::new(board.right - side / 3.0, board.top, side / 3.0, side / 3.0);
    let sent_to = top_right(large).inset(pen.pixels(2.0));
    pen.mark(Player::X, top_right(small).centre(), side * 0.09, side * 0.03, 1.0, palette.x);
    pen.panel(sent_to, 3.0, mix(palette.o, palette.background, 0.2));
    for (row, column) in (0..9).map(|index| (f32::from(index / 3_u8), f32::from(index % 3))) {
        let third = side / 3.0;
        let small_board =
            Rect::new(large.left + column * third, large.top + row * third, third, third);
        super::board::grid(pen, small_board, 3, 1.0, 4.0);
    }
    pen.frame(sent_to, 3.0, 2.0, palette.o);
    super::board::grid(pen, small, 3, 1.0, 0.0);
    super::board::grid(pen, large, 3, 2.0, 0.0);
    let style = Style { size: 24.0 * pen.unit, weight: Weight::Bold };
    pen.text("→", Rect::around(bounds.centre(), side, side), style, Align::Centre, palette.text);
}
