//! The compiler plays out every position once, so that the program only looks answers up.

use crate::board::FULL;
use crate::location::squares_in;
use crate::{Board, Evaluation, Line, Location, MoveError, Outcome};

impl Board {
    /// Returns what a move leads to under best play.
    ///
    /// # Errors
    ///
    /// Fails as [`Board::make_move`] would: the game is over, or the square is taken.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Location, Outcome};
    ///
    /// // After X takes the centre, an edge loses.
    /// let board: Board = ".../.X./...".parse()?;
    /// let edge = board.evaluate(Location::North)?;
    /// assert_eq!((edge.outcome(), edge.plies()), (Outcome::Loss, 6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(mut self, location: Location) -> Result<Evaluation, MoveError> {
        let empty_squares = 9 - (self.mover | self.waiter).count_ones() as u8;
        self.make_move(location)?;
        let score = score_of_move(SOLVED[key(self.mover, self.waiter)].score());
        let plies_to_line = (WON - score.abs()).unsigned_abs();
        Ok(match score {
            1.. => Evaluation { outcome: Outcome::Win, plies: plies_to_line },
            0 => Evaluation { outcome: Outcome::Draw, plies: empty_squares },
            ..0 => Evaluation { outcome: Outcome::Loss, plies: plies_to_line },
        })
    }

    /// Lists every legal move with what it leads to, in reading order.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Outcome};
    ///
    /// // No first move wins or loses.
    /// assert!(Board::new().evaluations().all(|(_, result)| result.outcome() == Outcome::Draw));
    /// ```
    pub fn evaluations(self) -> impl Iterator<Item = (Location, Evaluation)> + Clone {
        self.legal_moves().filter_map(move |square| Some((square, self.evaluate(square).ok()?)))
    }

    /// Lists the best moves in reading order: every quickest win, else every draw, else every slowest loss.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_engine::{Board, Location};
    ///
    /// // Only the centre answers a corner.
    /// let board: Board = "X../.../...".parse()?;
    /// assert!(board.best_moves().eq([Location::Center]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn best_moves(self) -> impl Iterator<Item = Location> + Clone {
        squares_in(SOLVED[key(self.mover, self.waiter)].best_moves())
    }
}

/// A win in `n` plies (moves by either side) scores `WON - n`, such a loss `n - WON`, and a draw 0.
const WON: i8 = 10;

/// A position's score for the player to move (seven high bits) and its best moves (nine low bits).
#[derive(Clone, Copy)]
struct Solution(i16);

impl Solution {
    const fn new(score: i8, best_moves: u16) -> Self {
        Self((score as i16) << 9 | best_moves as i16)
    }

    const fn score(self) -> i8 {
        (self.0 >> 9) as i8
    }

    #[inline]
    const fn best_moves(self) -> u16 {
        self.0 as u16 & FULL
    }
}

const KEYS: usize = 3_usize.pow(9);

/// The solution of every position, by its key. A key tells the mover's marks from the other side's, and
/// not X from O, so one table serves whoever began.
static SOLVED: [Solution; KEYS] = {
    let mut table = [Solution(0); KEYS];
    solve(0, 0, &mut table, &mut [false; KEYS]);
    table
};

/// The number that each set of marks makes when its bits are read as digits in base three.
static BASE_THREE: [u16; 512] = {
    let mut table = [0; 512];
    let mut marks = 1;
    while marks < table.len() {
        table[marks] = table[marks / 2] * 3 + marks as u16 % 2;
        marks += 1;
    }
    table
};

/// Numbers a position with a digit in base three for each square: 1 for the mover's mark, and 2 for the waiter's.
#[inline]
const fn key(mover: u16, waiter: u16) -> usize {
    (BASE_THREE[(mover & FULL) as usize] + 2 * BASE_THREE[(waiter & FULL) as usize]) as usize
}

/// Turns the opponent's score after a move into that move's score: its negative, one step nearer 0 for the extra ply.
const fn score_of_move(opponents_score: i8) -> i8 {
    opponents_score.signum() - opponents_score
}

/// Fills in `table` for a position and all that can follow it. Returns the score for the player to move.
const fn solve(mover: u16, waiter: u16, table: &mut [Solution], seen: &mut [bool]) -> i8 {
    let key = key(mover, waiter);
    if seen[key] {
        return table[key].score();
    }
    // If the last move made a line, this score stands: a loss in no plies. Otherwise any move beats it.
    let (mut best, mut best_moves) = (-WON, 0);
    if Line::first_within(waiter).is_none() {
        let mut empty = FULL & !(mover | waiter);
        if empty == 0 {
            best = 0;
        }
        while empty != 0 {
            let lowest_bit = empty & empty.wrapping_neg();
            empty ^= lowest_bit;
            let score = score_of_move(solve(waiter, mover | lowest_bit, table, seen));
            if score > best {
                (best, best_moves) = (score, lowest_bit);
            } else if score == best {
                best_moves |= lowest_bit;
            }
        }
    }
    seen[key] = true;
    table[key] = Solution::new(best, best_moves);
    best
}
