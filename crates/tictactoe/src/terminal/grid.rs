//! Where a board's squares lie in the terminal, and the lines between them.

use ratatui::layout::Rect;
use ttt_match::{BoardView, Square};

const MAX_ROWS_IN_A_SQUARE: u16 = 99;

#[derive(Clone, Copy)]
pub struct Grid {
    /// The width of one square, in columns. `height` is its height, in rows.
    pub width: u16,
    pub height: u16,
    /// How many squares there are in a row of the board, and in a row of a block (a small board; 1 if there are none).
    side: u16,
    block_side: u16,
    /// How many squares lie between one line and the next: 1, or a whole block where room is short.
    ruled_every: u16,
}

impl Grid {
    /// Returns the largest grid that fits, or else the smallest.
    pub fn within(board: &BoardView, width: u16, height: u16) -> Self {
        let (side, block_side) = (board.side as u16, board.block_side as u16);
        let narrowest = if side > 3 { 3 } else { 5 };
        let smallest =
            Self { width: narrowest, height: 1, side, block_side, ruled_every: block_side };
        // An odd height gives a square a middle row. A large board may also have 2, since 3 seldom fits.
        let square_heights = (1..=height.min(MAX_ROWS_IN_A_SQUARE))
            .filter(|&rows| rows % 2 == 1 || (rows == 2 && side > 3));
        let fully_ruled = square_heights.map(|rows| {
            // The width holds the mark that `art` draws at this height, and a margin on each side.
            let columns = match rows {
                1 => 5,
                2 => 6,
                3 => 11,
                _ => 2 * rows + 3,
            };
            Self { width: columns, height: rows, ruled_every: 1, ..smallest }
        });
        // Labels take one row below the board. They take two columns at its left, so four when it is centred.
        let (label_columns, label_rows) = if board.row_labels.is_empty() { (0, 0) } else { (4, 1) };
        let fits = |grid: &Self| {
            let whole = grid.whole();
            whole.width + label_columns <= width && whole.height + label_rows <= height
        };
        fully_ruled.take_while(fits).last().unwrap_or(smallest)
    }

    /// Returns a square's area, measured from the board's own corner.
    pub fn area(self, square: Square) -> Rect {
        // A square starts after the squares before it, and the lines among them.
        let start =
            |index: usize, length: u16| index as u16 * length + index as u16 / self.ruled_every;
        Rect::new(
            start(square.column(), self.width),
            start(square.row(), self.height),
            self.width,
            self.height,
        )
    }

    pub fn whole(self) -> Rect {
        let last = usize::from(self.side - 1);
        self.area(Square::at(0, 0)).union(self.area(Square::at(last, last)))
    }

    /// Returns the piece of line at a cell, if there is one, and whether it is a minor one inside a block.
    pub fn line_at(self, x: u16, y: u16) -> Option<(&'static str, bool)> {
        // Tells whether `at` is on the line that ends a run of `squares` squares, each `length` cells long.
        let ends_run = |at: u16, length: u16, squares: u16| {
            let lines_in_run = squares / self.ruled_every;
            (at + 1).is_multiple_of(length * squares + lines_in_run)
        };
        let lines_after = |run| (ends_run(x, self.width, run), ends_run(y, self.height, run));
        let (major, minor) = (lines_after(self.block_side), lines_after(self.ruled_every));
        let is_major = major != (false, false);
        let (on_vertical, on_horizontal) = if is_major { major } else { minor };
        let [crossing, vertical, horizontal] = if is_major && self.block_side > 1 {
            ["╋", "┃", "━"]
        } else {
            ["┼", "│", "─"]
        };
        match (on_vertical, on_horizontal) {
            (true, true) => Some((crossing, !is_major)),
            (true, false) => Some((vertical, !is_major)),
            (false, true) => Some((horizontal, !is_major)),
            (false, false) => None,
        }
    }
}
