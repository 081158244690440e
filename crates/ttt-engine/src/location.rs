use core::fmt;

/// One of the nine squares, named by the compass and in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Location {
    /// Top left, square 1.
    NorthWest,
    /// Top middle, square 2.
    North,
    /// Top right, square 3.
    NorthEast,
    /// Middle left, square 4.
    West,
    /// The centre, square 5.
    Center,
    /// Middle right, square 6.
    East,
    /// Bottom left, square 7.
    SouthWest,
    /// Bottom middle, square 8.
    South,
    /// Bottom right, square 9.
    SouthEast,
}

impl Location {
    /// Every square, in reading order.
    pub const ALL: [Self; 9] = [
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
        Self::West,
        Self::Center,
        Self::East,
        Self::SouthWest,
        Self::South,
        Self::SouthEast,
    ];

    /// Returns the square in a row and column counted from 0 at the top left, if that is on the board.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::Location;
    ///
    /// assert_eq!(Location::at(0, 2), Some(Location::NorthEast));
    /// assert_eq!(Location::at(3, 0), None);
    /// ```
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 3 && column < 3 { Some(Self::ALL[row * 3 + column]) } else { None }
    }

    /// Returns the square's index in [`Location::ALL`], from 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the square's row: 0, 1 or 2, from the top.
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// Returns the square's column: 0, 1 or 2, from the left.
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    /// Returns the square's compass name, such as `"NorthWest"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NorthWest => "NorthWest",
            Self::North => "North",
            Self::NorthEast => "NorthEast",
            Self::West => "West",
            Self::Center => "Center",
            Self::East => "East",
            Self::SouthWest => "SouthWest",
            Self::South => "South",
            Self::SouthEast => "SouthEast",
        }
    }

    /// Returns the square's bit in a mask of squares.
    #[inline]
    pub(crate) const fn bit(self) -> u16 {
        1 << self.index()
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Lists the squares of a bit mask, in reading order.
#[inline]
pub(crate) fn squares_in(mut mask: u16) -> impl Iterator<Item = Location> + Clone {
    core::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = mask.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        mask &= mask - 1;
        Location::ALL.get(lowest).copied()
    })
}
