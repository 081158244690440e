//! Where a board's squares lie in the terminal, and the lines between them.

use ratatui::layout::Rect;
use ttt_match::{BoardView, Square};

#[derive(Clone, Copy)]
pub struct Grid {
    /// The width of one square.
    pub width: u16,
    pub height: u16,
    /// How many squares there are in a row of the board, and in a row of a block (a small board; 1 if there are none).
    side: u16,
    block_side: u16,
    /// A line is drawn after every this many squares.
    ruled_every: u16,
}

impl Grid {
    /// Returns the largest grid that fits, or else the smallest.
    pub fn within(board: &BoardView, width: u16, height: u16) -> Self {
        let (side, block_side) = (board.side as u16, board.block_side as u16);
        let bare = Self { width: 3, height: 1, side, block_side, ruled_every: block_side };
        // An even height has no middle row, and is for boards that would otherwise be tiny.
        let heights =
            (1..=height.min(99)).filter(|height| height % 2 == 1 || *height == 2 && side > 3);
        let ruled = heights.map(|height| {
            let width = [5, 6, 11].get(usize::from(height - 1)).copied().unwrap_or(2 * height + 3);
            Self { width, height, ruled_every: 1, ..bare }
        });
        // Labels take one row below the board. They take two columns at its left, so four when it is centred.
        let labels = u16::from(!board.row_labels.is_empty());
        let fits = |grid: &Self| {
            grid.whole().width + 4 * labels <= width && grid.whole().height + labels <= height
        };
        ruled
            .take_while(fits)
            .last()
            .unwrap_or(Self { width: if side > 3 { 3 } else { 5 }, ..bare })
    }

    /// Returns a square's area, measured from the board's own corner.
    pub fn area(self, square: Square) -> Rect {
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
        let is_line = |at: u16, length: u16, every: u16| {
            (at + 1).is_multiple_of(length * every + every / self.ruled_every)
        };
        let lines = |every| (is_line(x, self.width, every), is_line(y, self.height, every));
        let (major, minor) = (lines(self.block_side), lines(self.ruled_every));
        let is_major = major.0 || major.1;
        let symbols = if is_major && self.block_side > 1 {
            ["╋", "┃", "━"]
        } else {
            ["┼", "│", "─"]
        };
        match if is_major { major } else { minor } {
            (true, true) => Some((symbols[0], !is_major)),
            (true, false) => Some((symbols[1], !is_major)),
            (false, true) => Some((symbols[2], !is_major)),
            (false, false) => None,
        }
    }
}
