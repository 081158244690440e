//! Reads a board from text that a person has typed, and prints one.

use core::fmt;
use core::str::FromStr;

use crate::{Board, Line, Location, Player};

type Cells = [Option<Player>; 9];

const SEPARATORS: [char; 5] = ['/', '|', ',', ';', '\n'];
/// Some Windows programs put this invisible character before the text of a file or a pipe.
pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

impl Board {
    /// Reads nine cells in reading order, from a game that `first` began.
    ///
    /// A cell is `X` or `O` in either case, or one of `.-_b` for empty. White space and any of `/|,;`
    /// may separate cells or rows. A space is an empty cell where the separators show it to be one.
    ///
    /// # Errors
    ///
    /// Fails if the text is not nine cells, or if no game reaches the board.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Player};
    ///
    /// let board = Board::parse("o  / x /  o", Player::O)?;
    /// assert_eq!(board.to_string(), "O../.X./..O");
    /// assert_eq!(board.current_player(), Player::X);
    /// # Ok::<(), ttt_engine::ParseBoardError>(())
    /// ```
    pub fn parse(text: &str, first: Player) -> Result<Self, ParseBoardError> {
        let cells = read_cells(text.trim_start_matches(BYTE_ORDER_MARK))?;
        let marks = |player| -> u16 {
            let squares = Location::ALL.into_iter();
            squares.filter(|square| cells[square.index()] == Some(player)).map(Location::bit).sum()
        };
        let second = first.opponent();
        let starters_lead = marks(first).count_ones() as i32 - marks(second).count_ones() as i32;
        let turn = match starters_lead {
            0 => first,
            1 => second,
            -1 => return Err(ParseBoardError::WrongStarter(first)),
            2.. => return Err(ParseBoardError::MovedTwice(first)),
            _ => return Err(ParseBoardError::MovedTwice(second)),
        };
        if Line::first_within(marks(turn)).is_some() {
            return Err(ParseBoardError::PlayedAfterWin(turn));
        }
        Ok(Self { mover: marks(turn), waiter: marks(turn.opponent()), turn })
    }
}

/// Reads a board as [`Board::parse`] does, for a game that X began.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, Player::X)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Location::ALL {
            if square.column() == 0 && square.row() > 0 {
                f.write_str("/")?;
            }
            f.write_str(self.look(square).map_or(".", Player::name))?;
        }
        Ok(())
    }
}

fn read_cells(text: &str) -> Result<Cells, ParseBoardError> {
    let visible_cells = text.chars().filter(|c| !c.is_whitespace() && !SEPARATORS.contains(c));
    if let Some(unknown) = visible_cells.clone().find(|&c| !"XxOo.-_bB".contains(c)) {
        return Err(ParseBoardError::UnknownCharacter(unknown));
    }
    let trimmed = text.trim_matches(['\r', '\n']);
    // Spaces are first ignored. If that does not leave nine cells, each layout with spaces as cells is tried.
    collect_exactly(visible_cells.clone())
        .or_else(|| spaces_in_rows(trimmed))
        .or_else(|| spaces_between_separators([trimmed].into_iter()))
        .or_else(|| spaces_between_separators(trimmed.lines().map(without_outer_bars)))
        .map(|cells| cells.map(owner_of))
        .ok_or_else(|| ParseBoardError::CellCount(visible_cells.count()))
}

/// Reads three rows of three characters, as in `XOO/X  /X  `.
fn spaces_in_rows(text: &str) -> Option<[char; 9]> {
    let rows = text.split(SEPARATORS).map(|row| row.trim_end_matches('\r'));
    let [top, middle, bottom] = collect_exactly(rows.filter(|row| !row.is_empty()))?;
    // The top row is the three characters before its separator, and the bottom row the three after its own.
    // Only white space may lie beyond them.
    let (top_start, _) = top.char_indices().nth_back(2)?;
    let bottom_end = bottom.char_indices().nth(3).map_or(bottom.len(), |(offset, _)| offset);
    let (before, top) = top.split_at(top_start);
    let (bottom, after) = bottom.split_at(bottom_end);
    if !before.trim().is_empty() || !after.trim().is_empty() || middle.chars().count() != 3 {
        return None;
    }
    collect_exactly([top, middle, bottom].into_iter().flat_map(str::chars))
}

/// Reads nine fields of at most one cell, as in `X|O| / |X| / | | `. `parts` is the whole text, or its
/// lines if a line's end also ends a field.
fn spaces_between_separators<'a>(parts: impl Iterator<Item = &'a str>) -> Option<[char; 9]> {
    let fields: [&str; 9] =
        collect_exactly(parts.flat_map(|part| part.split(SEPARATORS)).map(str::trim))?;
    let cells = fields.map(|field| field.chars().next().unwrap_or(' '));
    fields.iter().all(|field| field.len() <= 1).then_some(cells)
}

/// Returns the inside of a row of a drawn table, such as `|X|O| |`.
fn without_outer_bars(row: &str) -> &str {
    row.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(row)
}

/// Returns `None` if there are more or fewer than `N` items.
fn collect_exactly<T: Copy + Default, const N: usize>(
    mut items: impl Iterator<Item = T>,
) -> Option<[T; N]> {
    let mut array = [T::default(); N];
    for slot in &mut array {
        *slot = items.next()?;
    }
    items.next().is_none().then_some(array)
}

fn owner_of(cell: char) -> Option<Player> {
    match cell {
        'X' | 'x' => Some(Player::X),
        'O' | 'o' => Some(Player::O),
        _ => None,
    }
}

/// Why some text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// This character is neither a cell nor a separator.
    UnknownCharacter(char),
    /// The text holds this many cells, not nine. Spaces are not counted.
    CellCount(usize),
    /// This player has at least two marks more than the other.
    MovedTwice(Player),
    /// This player was said to begin, but has one mark fewer than the other.
    WrongStarter(Player),
    /// The other side moved after this player had a line.
    PlayedAfterWin(Player),
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownCharacter(c) => {
                write!(f, "{c:?} is not a cell; use the letters X and O, and . for an empty square")
            }
            Self::CellCount(count) => {
                write!(f, "a board has 9 cells, but this has {count}; write it like XO./.X./...")
            }
            Self::MovedTwice(player) => {
                write!(f, "no game reaches this board: {player} moved twice")
            }
            Self::WrongStarter(first) => {
                let other = first.opponent();
                write!(
                    f,
                    "no game that {first} began reaches this board: {other} moved twice or began"
                )
            }
            Self::PlayedAfterWin(winner) => {
                write!(f, "no game reaches this board: play went on after {winner} had won")
            }
        }
    }
}

impl core::error::Error for ParseBoardError {}
