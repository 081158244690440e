use core::fmt;

use crate::Location::{self, *};

/// One of the eight ways to have three in a row. The names and the order are those of the lab, the
/// Python exercise that this engine also serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// `Win_NW_NE`
    TopRow,
    /// `Win_W_E`
    MiddleRow,
    /// `Win_SW_SE`
    BottomRow,
    /// `Win_NW_SW`
    LeftColumn,
    /// `Win_N_S`
    MiddleColumn,
    /// `Win_NE_SE`
    RightColumn,
    /// `Win_NW_SE`
    Diagonal,
    /// `Win_NE_SW`
    AntiDiagonal,
}

impl Line {
    /// Every line: the rows from the top, the columns from the left, and then the two diagonals.
    pub const ALL: [Self; 8] = [
        Self::TopRow,
        Self::MiddleRow,
        Self::BottomRow,
        Self::LeftColumn,
        Self::MiddleColumn,
        Self::RightColumn,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// Returns the line's three squares, from the first end in its [name](Line::name) to the second.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::Line;
    /// use ttt_engine::Location::{Center, NorthEast, SouthWest};
    ///
    /// assert_eq!(Line::AntiDiagonal.squares(), [NorthEast, Center, SouthWest]);
    /// ```
    pub const fn squares(self) -> [Location; 3] {
        match self {
            Self::TopRow => [NorthWest, North, NorthEast],
            Self::MiddleRow => [West, Center, East],
            Self::BottomRow => [SouthWest, South, SouthEast],
            Self::LeftColumn => [NorthWest, West, SouthWest],
            Self::MiddleColumn => [North, Center, South],
            Self::RightColumn => [NorthEast, East, SouthEast],
            Self::Diagonal => [NorthWest, Center, SouthEast],
            Self::AntiDiagonal => [NorthEast, Center, SouthWest],
        }
    }

    /// Returns the lab's name for a win on this line, such as `"Win_NW_NE"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TopRow => "Win_NW_NE",
            Self::MiddleRow => "Win_W_E",
            Self::BottomRow => "Win_SW_SE",
            Self::LeftColumn => "Win_NW_SW",
            Self::MiddleColumn => "Win_N_S",
            Self::RightColumn => "Win_NE_SE",
            Self::Diagonal => "Win_NW_SE",
            Self::AntiDiagonal => "Win_NE_SW",
        }
    }

    /// Tells whether `marks`, one bit a square, holds all three of the line's squares.
    pub(crate) const fn is_within(self, marks: u16) -> bool {
        let [a, b, c] = self.squares();
        let line = a.bit() | b.bit() | c.bit();
        marks & line == line
    }

    /// Returns the first line in [`Line::ALL`] that one player's marks complete.
    #[inline]
    pub(crate) const fn first_within(marks: u16) -> Option<Self> {
        // Nine bits are always in range. The `%` only lets the compiler leave out the bounds check.
        FIRST_LINE[marks as usize % FIRST_LINE.len()]
    }
}

/// The first line that each set of marks completes, so that finding a win is one look-up.
static FIRST_LINE: [Option<Line>; 512] = {
    let mut table = [None; 512];
    let mut marks = 0;
    while marks < table.len() {
        let mut line = 0;
        while line < Line::ALL.len() && table[marks].is_none() {
            if Line::ALL[line].is_within(marks as u16) {
                table[marks] = Some(Line::ALL[line]);
            }
            line += 1;
        }
        marks += 1;
    }
    table
};

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
