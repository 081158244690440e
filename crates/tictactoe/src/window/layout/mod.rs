//! Where everything is. Lengths are given in units, which grow with the window, and every row
//! takes the height that its measured text needs.

mod form;
mod game;
mod placed;

use ttt_match::{Content, View};

use super::geometry::Rect;
pub use placed::{BoardLayout, Ink, Item, Layout, Thing};

/// The window's default width and height, in logical pixels. At this size a unit is one logical pixel.
pub const TALL: (f32, f32) = (480.0, 680.0);
/// The width and height, in units, of the layout that puts the score and the buttons beside the board.
const WIDE: (f32, f32) = (990.0, 560.0);

/// Lays out a view in a window of some size. `scroll` is in pixels, and is clamped to what the page allows.
pub fn lay_out(width: u32, height: u32, view: &View, scroll: f32) -> Layout {
    let window = Rect::new(0.0, 0.0, width as f32, height as f32);
    let unit_to_fit =
        |(across, down): (f32, f32)| (window.width() / across).min(window.height() / down);
    let is_wide = unit_to_fit(WIDE) > unit_to_fit(TALL);
    let (across, down) = if is_wide { WIDE } else { TALL };
    let mut layout = Layout::new(window, unit_to_fit((across, down)));
    // The sheet is the part of the window that the page uses. It keeps the chosen layout's proportions.
    let sheet = Rect::around(window.centre(), across * layout.unit, down * layout.unit);
    match &view.content {
        Content::Game(page) if is_wide => game::wide(&mut layout, sheet, page, view),
        Content::Game(page) => game::tall(&mut layout, sheet, page, view),
        Content::Form(page) => {
            form::lay_out(&mut layout, sheet, page, view, scroll);
            // If the rows overflow a large window, they get all of the window and shrink rather than scroll, though
            // not below one pixel to a unit.
            while layout.overflow > 0.0 && layout.unit > 1.0 {
                layout = Layout::new(window, (0.95 * layout.unit).max(1.0));
                form::lay_out(&mut layout, window, page, view, scroll);
            }
        }
    }
    layout
}
