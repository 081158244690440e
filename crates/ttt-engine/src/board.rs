use core::fmt;

use crate::location::squares_in;
use crate::{Line, Location, Player, Status};

/// The bitmask of all nine squares.
pub(crate) const FULL: u16 = 0b111_111_111;

/// A position that a game can reach: the marks, and whose turn it is.
///
/// It prints as `XO./.X./...` and is read back by [`Board::parse`], which must be told who began the game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// The marks of the player whose turn it is, one bit a square.
    pub(crate) mover: u16,
    /// The marks of the player who moved last: the only one who can have a line.
    pub(crate) waiter: u16,
    pub(crate) turn: Player,
}

impl Board {
    /// Returns an empty board with X to move.
    pub const fn new() -> Self {
        Self::starting_with(Player::X)
    }

    /// Returns an empty board with `first` to move.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Player};
    ///
    /// assert_eq!(Board::starting_with(Player::O).current_player(), Player::O);
    /// ```
    pub const fn starting_with(first: Player) -> Self {
        Self { mover: 0, waiter: 0, turn: first }
    }

    /// Returns whose turn it is. The turn passes after every legal move, the last included.
    #[inline]
    pub const fn current_player(self) -> Player {
        self.turn
    }

    /// Returns whose mark is on a square, or `None` for an empty one.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Location, Player};
    ///
    /// let board: Board = "X../.O./...".parse()?;
    /// assert_eq!(board.look(Location::Center), Some(Player::O));
    /// assert_eq!(board.look(Location::South), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn look(self, location: Location) -> Option<Player> {
        if self.mover & location.bit() != 0 {
            Some(self.turn)
        } else if self.waiter & location.bit() != 0 {
            Some(self.turn.opponent())
        } else {
            None
        }
    }

    /// Marks a square for the current player and passes the turn.
    ///
    /// # Errors
    ///
    /// Returns [`MoveError::GameOver`] if the game has ended, and otherwise [`MoveError::Taken`] if the
    /// square holds a mark. The board is then unchanged.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Location, MoveError, Player};
    ///
    /// let mut board = Board::new();
    /// board.make_move(Location::Center)?;
    /// assert_eq!(board.make_move(Location::Center), Err(MoveError::Taken));
    /// assert_eq!(board.current_player(), Player::O);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn make_move(&mut self, location: Location) -> Result<(), MoveError> {
        if self.check_status() != Status::Playing {
            return Err(MoveError::GameOver);
        }
        if (self.mover | self.waiter) & location.bit() != 0 {
            return Err(MoveError::Taken);
        }
        *self = Self {
            mover: self.waiter,
            waiter: self.mover | location.bit(),
            turn: self.turn.opponent(),
        };
        Ok(())
    }

    /// Returns whether the game goes on, is drawn or is won.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Line, Player, Status};
    ///
    /// let board: Board = "XXX/OO./...".parse()?;
    /// assert_eq!(board.check_status(), Status::Win { winner: Player::X, line: Line::TopRow });
    /// assert_eq!(board.check_status().name(), "Win_NW_NE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn check_status(self) -> Status {
        match Line::first_within(self.waiter) {
            Some(line) => Status::Win { winner: self.turn.opponent(), line },
            None if self.mover | self.waiter == FULL => Status::Draw,
            None => Status::Playing,
        }
    }

    /// Lists the finished lines in the order of [`Line::ALL`]. There are two if one move finished both.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Line};
    ///
    /// let board: Board = "XXX/XOO/XOO".parse()?;
    /// assert!(board.winning_lines().eq([Line::TopRow, Line::LeftColumn]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_lines(self) -> impl Iterator<Item = Line> + Clone {
        Line::ALL.into_iter().filter(move |line| line.is_within(self.waiter))
    }

    /// Lists the squares that [`Board::make_move`] would accept, in reading order.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Location};
    ///
    /// let board: Board = "XOX/XOO/.X.".parse()?;
    /// assert!(board.legal_moves().eq([Location::SouthWest, Location::SouthEast]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_moves(self) -> impl Iterator<Item = Location> + Clone {
        let won = Line::first_within(self.waiter).is_some();
        squares_in(if won { 0 } else { FULL & !(self.mover | self.waiter) })
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self}, turn {})", self.turn)
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveError {
    /// The square already holds a mark.
    Taken,
    /// The game has been won or drawn.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Taken => "that square is taken",
            Self::GameOver => "the game is over",
        })
    }
}

impl core::error::Error for MoveError {}
