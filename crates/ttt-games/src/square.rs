use ttt_engine::Location;

/// A square of any board, counted from 0 at the top left. Squares are ordered as one reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    pub const fn at(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// Returns a square of one of Ultimate's small boards.
    pub const fn within(board: Location, square: Location) -> Self {
        Self::at(3 * board.row() + square.row(), 3 * board.column() + square.column())
    }

    /// Returns the square's row, counted from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Returns the square's column, counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Returns where the square lies in its three by three board.
    pub const fn location(self) -> Location {
        Location::ALL[self.row() % 3 * 3 + self.column() % 3]
    }

    /// Returns which of Ultimate's small boards the square lies in. A square off the board wraps round.
    pub const fn board(self) -> Location {
        Location::ALL[self.row() / 3 % 3 * 3 + self.column() / 3 % 3]
    }
}

impl From<Location> for Square {
    fn from(location: Location) -> Self {
        Self::at(location.row(), location.column())
    }
}
