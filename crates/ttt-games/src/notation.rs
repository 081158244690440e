//! How squares are named, typed and put in a link. The names and the links are promised not to change.

use ttt_engine::Location;

use crate::square::Square;

/// A game's way of naming its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A compass name such as `NorthWest`, or a digit.
    Compass,
    /// A column's letter and a row's digit, such as `c3`. A link has one letter a square, so `e5` is the limit.
    Coordinates {
        /// How many columns and rows there are.
        side: usize,
    },
    /// A small board's digit and a square's, such as `59`.
    Boards {
        /// The one board that may be played, whose digit can be left out.
        forced: Option<Location>,
    },
}

/// A key that can be part of a square's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The character that is written on the key.
    pub written: char,
    /// The digit of the square that lies where the key does. The number pad's 7 is top left, so it gives 1.
    /// Off the number pad, this is the same as `written`.
    pub by_place: char,
}

/// The squares that the first of two keys has picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// A column, by its letter.
    Column(char),
    Board(Location),
}

/// What a key does towards naming a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// The key completes this square's name.
    Square(Square),
    /// The key begins a name. The focus goes to the square, which is the middle one of those that the name could become.
    Half(Region, Square),
    /// The key does not fit a name here, and the player should be told how squares are typed.
    Invalid,
    /// The key means nothing in this game, and is ignored without a message.
    Nothing,
}

impl Notation {
    /// Returns how a square is written.
    pub fn name(self, square: Square) -> String {
        match self {
            Self::Compass => square.location().name().into(),
            Self::Coordinates { .. } => format!("{}{}", letter(square.column()), square.row() + 1),
            Self::Boards { .. } => format!("{}{}", digit(square.board()), digit(square.location())),
        }
    }

    /// Returns the square that someone's text means, if any.
    pub fn read(self, text: &str) -> Option<Square> {
        let is_significant =
            |character: &char| !character.is_ascii_whitespace() && *character != '-';
        let characters: Vec<char> =
            text.to_ascii_lowercase().chars().filter(is_significant).collect();
        match (self, &characters[..]) {
            (Self::Compass, _) => text.parse::<Location>().ok().map(Square::from),
            (Self::Coordinates { side }, &[column, row]) => coordinates(side, column, row),
            (Self::Boards { .. }, &[board, square]) => {
                Some(Square::within(location_of_digit(board)?, location_of_digit(square)?))
            }
            (Self::Boards { forced }, &[square]) => {
                Some(Square::within(forced?, location_of_digit(square)?))
            }
            _ => None,
        }
    }

    /// Returns what a key does. `picked` is the region that the key before it chose, if any.
    pub fn typed(self, picked: Option<Region>, symbol: Symbol) -> Typed {
        match self {
            Self::Compass => match location_of_digit(symbol.by_place) {
                Some(location) => Typed::Square(location.into()),
                None => Typed::Nothing,
            },
            Self::Coordinates { side } => typed_coordinate(side, picked, symbol.written),
            Self::Boards { forced } => typed_digit(forced, picked, symbol.by_place),
        }
    }

    /// Returns the key to show on a square as the next to press. 5×5 shows none, since the board's edges are labelled.
    pub fn next_key(self, square: Square) -> Option<char> {
        match self {
            Self::Boards { forced: None } => Some(digit(square.board())),
            Self::Compass | Self::Boards { .. } => Some(digit(square.location())),
            Self::Coordinates { .. } => None,
        }
    }

    /// Returns what to write under each column. Only 5×5 has labels.
    pub fn column_labels(self) -> Vec<String> {
        (0..self.label_count()).map(|column| letter(column).into()).collect()
    }

    /// Returns what to write beside each row. Only 5×5 has labels.
    pub fn row_labels(self) -> Vec<String> {
        (1..=self.label_count()).map(|row| row.to_string()).collect()
    }

    /// Returns how a link spells a square as the next move. On 5×5 that is one letter, `a` to `y` in reading order.
    pub fn in_link(self, square: Square) -> String {
        match self {
            Self::Compass | Self::Boards { forced: Some(_) } => digit(square.location()).into(),
            Self::Coordinates { side } => letter(side * square.row() + square.column()).into(),
            Self::Boards { forced: None } => self.name(square),
        }
    }

    fn label_count(self) -> usize {
        match self {
            Self::Coordinates { side } => side,
            Self::Compass | Self::Boards { .. } => 0,
        }
    }
}

fn typed_coordinate(side: usize, picked: Option<Region>, key: char) -> Typed {
    if let Some(column) = column_of(side, key) {
        return Typed::Half(Region::Column(key), Square::at(side / 2, column));
    }
    let Some(Region::Column(column)) = picked else { return Typed::Invalid };
    coordinates(side, column, key).map_or(Typed::Invalid, Typed::Square)
}

/// In Ultimate a digit names a square once the board is known, whether picked or forced. Until then it picks a board.
fn typed_digit(forced: Option<Location>, picked: Option<Region>, key: char) -> Typed {
    let Some(location) = location_of_digit(key) else { return Typed::Invalid };
    match (picked, forced) {
        (Some(Region::Board(board)), _) | (_, Some(board)) => {
            Typed::Square(Square::within(board, location))
        }
        _ => Typed::Half(Region::Board(location), Square::within(location, Location::Center)),
    }
}

fn coordinates(side: usize, column: char, row: char) -> Option<Square> {
    let row = location_of_digit(row)?.index();
    (row < side).then_some(Square::at(row, column_of(side, column)?))
}

fn column_of(side: usize, key: char) -> Option<usize> {
    (0..side).find(|&column| letter(column) == key)
}

fn letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

fn digit(location: Location) -> char {
    char::from(b'1' + location.index() as u8)
}

fn location_of_digit(key: char) -> Option<Location> {
    Location::ALL.into_iter().find(|&location| digit(location) == key)
}
