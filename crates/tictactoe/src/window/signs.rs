//! The Help page's picture of Ultimate's rule: the square that is played picks the opponent's next small board.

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
    let third = side / 3.0;
    let (thin, thick, part_margin) = (1.0, 2.0, 4.0);
    let top_right = |board: Rect| Rect::new(board.right - third, board.top, third, third);
    let sent_to = top_right(large).inset(pen.pixels(2.0));
    pen.mark(Player::X, top_right(small).centre(), side * 0.09, side * 0.03, 1.0, palette.x);
    pen.panel(sent_to, 3.0, mix(palette.o, palette.background, 0.2));
    for down in [0.0, third, 2.0 * third] {
        for right in [0.0, third, 2.0 * third] {
            let part = Rect::new(large.left + right, large.top + down, third, third);
            super::board::grid(pen, part, 3, thin, part_margin);
        }
    }
    pen.frame(sent_to, 3.0, 2.0, palette.o);
    super::board::grid(pen, small, 3, thin, 0.0);
    super::board::grid(pen, large, 3, thick, 0.0);
    let style = Style { size: 24.0 * pen.unit, weight: Weight::Bold };
    pen.text("→", Rect::around(bounds.centre(), side, side), style, Align::Centre, palette.text);
}
