//! Five by five, where four in a row win.

mod proof;

use ttt_engine::{Outcome, Player};

use crate::effort::Effort;
use crate::notation::Notation;
use crate::rules::{Rules, Status};
use crate::search::{Dice, MoveCode, Search, Searchable};
use crate::solver::Solver;
use crate::square::Square;

/// A bitmask of squares. A [`MoveCode`] is the index of a square's bit.
type Set = u32;

const SIDE: usize = 5;
/// A row takes six bits. The sixth is never set, so that no line runs on into the next row.
const ROW: u32 = 6;
const ALL: Set = 0b011111_011111_011111_011111_011111;
/// How many bits apart a line's squares are, in each direction: across, down left, down, and down right.
const STRIDES: [u32; 4] = [1, ROW - 1, ROW, ROW + 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Five {
    /// The marks of the player to move.
    mover: Set,
    /// The marks of the player who moved last: the only one who can have a line.
    waiter: Set,
    turn: Player,
}

impl Five {
    pub fn new(first: Player) -> Self {
        Self { mover: 0, waiter: 0, turn: first }
    }

    fn empty(self) -> Set {
        ALL & !(self.mover | self.waiter)
    }

    /// Returns the squares that the mover has to block, since the other side would win by taking one.
    #[inline(always)]
    fn threats(self) -> Set {
        completions(self.waiter) & self.empty()
    }

    /// Plays on at random, and returns how the game ends for the player to move. The mover has no win in one
    /// at the start and each side blocks if it must, so a game is won only by two threats at once.
    fn play_out(mut self, dice: &mut Dice) -> Outcome {
        let (starting_player, mut bag) = (self.turn, Bag::of(self.empty()));
        loop {
            let threats = self.threats();
            if has_several(threats) {
                return if self.turn == starting_player { Outcome::Loss } else { Outcome::Win };
            }
            let next =
                if threats != 0 { Some(first(threats)) } else { bag.draw(self.empty(), dice) };
            let Some(code) = next else { return Outcome::Draw };
            self.push(code);
        }
    }
}

fn code_of(square: Square) -> MoveCode {
    MoveCode((square.row() * ROW as usize + square.column()) as u8)
}

fn has(set: Set, code: MoveCode) -> bool {
    (set >> code.0) & 1 != 0
}

fn has_several(set: Set) -> bool {
    set & set.wrapping_sub(1) != 0
}

fn first(set: Set) -> MoveCode {
    MoveCode(set.trailing_zeros() as u8)
}

fn members(mut set: Set) -> impl Iterator<Item = MoveCode> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let code = first(set);
        set &= set - 1;
        Some(code)
    })
}

/// Returns the first square of each four in a row that runs in the direction of `stride`.
fn fours(marks: Set, stride: u32) -> Set {
    let pairs = marks & (marks >> stride);
    pairs & (pairs >> (2 * stride))
}

/// Returns the squares, empty or not, that would give these marks four in a row.
#[inline(always)]
fn completions(marks: Set) -> Set {
    // The four directions are written out, because the browser's build is optimised for size and would not
    // unroll a loop, and the search spends most of its time here.
    let [across, down_left, down, down_right] = STRIDES;
    completions_along(across, marks)
        | completions_along(down_left, marks)
        | completions_along(down, marks)
        | completions_along(down_right, marks)
}

#[inline(always)]
fn completions_along(stride: u32, marks: Set) -> Set {
    // `ahead(n)` is the squares that have a mark `n` places further along the line, and `behind(n)` the reverse.
    let ahead = |places: u32| marks >> (places * stride);
    let behind = |places: u32| marks << (places * stride);
    let before_a_pair = ahead(1) & ahead(2) & (ahead(3) | behind(1));
    let after_a_pair = behind(1) & behind(2) & (behind(3) | ahead(1));
    before_a_pair | after_a_pair
}

impl Rules for Five {
    fn side(&self) -> usize {
        SIDE
    }

    fn line_length(&self) -> usize {
        4
    }

    fn notation(&self) -> Notation {
        Notation::Coordinates { side: SIDE }
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn look(&self, square: Square) -> Option<Player> {
        if has(self.mover, code_of(square)) {
            Some(self.turn)
        } else if has(self.waiter, code_of(square)) {
            Some(self.turn.opponent())
        } else {
            None
        }
    }

    fn status(&self) -> Status {
        Status::of_ending(self.ending(), self.turn)
    }

    fn mark(&mut self, square: Square) {
        self.push(code_of(square));
    }

    fn lines(&self) -> Vec<Vec<Square>> {
        let mut lines = Vec::new();
        for stride in STRIDES {
            let starts = fours(self.waiter, stride);
            // Five in a row are one line, not two.
            for MoveCode(start) in members(starts & !(starts << stride)) {
                let onwards = (start..Set::BITS as u8).step_by(stride as usize).map(MoveCode);
                let held = onwards.take_while(|&code| has(self.waiter, code));
                lines.push(held.map(Self::square).collect());
            }
        }
        lines
    }

    fn search(&self, seed: u64, effort: Effort) -> Option<Search> {
        Some(Search::new(*self, seed, effort))
    }

    fn solver(&self) -> Option<Solver> {
        Some(Solver::new(*self))
    }
}

impl Searchable for Five {
    const EXPLORATION: f32 = 0.45;
    const GUESS_VISITS: f32 = 4.0;
    const PLAY_OUT: Option<fn(Self, &mut Dice) -> Outcome> = Some(Self::play_out);

    fn square(MoveCode(bit): MoveCode) -> Square {
        Square::at(usize::from(bit) / ROW as usize, usize::from(bit) % ROW as usize)
    }

    /// Guesses that a block is best, and otherwise a square near the middle.
    fn each_move(&self, mut take: impl FnMut(MoveCode, f32)) {
        let blocks = self.threats();
        for code in members(self.empty()) {
            let square = Self::square(code);
            let middle = SIDE / 2;
            let from_middle = square.row().abs_diff(middle).max(square.column().abs_diff(middle));
            let guess = if has(blocks, code) { 1.0 } else { 0.6 - 0.06 * from_middle as f32 };
            take(code, guess);
        }
    }

    #[inline]
    fn push(&mut self, MoveCode(bit): MoveCode) {
        let marked = self.mover | (1 << bit);
        *self = Self { mover: self.waiter, waiter: marked, turn: self.turn.opponent() };
    }

    fn ending(&self) -> Option<Outcome> {
        if STRIDES.into_iter().any(|stride| fours(self.waiter, stride) != 0) {
            Some(Outcome::Loss)
        } else if self.empty() == 0 {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    fn can_win_at_once(&self) -> bool {
        completions(self.mover) & self.empty() != 0
    }
}

/// Squares to draw at random, each once.
struct Bag {
    codes: [MoveCode; SIDE * SIDE],
    left: usize,
}

impl Bag {
    fn of(squares: Set) -> Self {
        let mut bag = Self { codes: Default::default(), left: 0 };
        for code in members(squares) {
            bag.codes[bag.left] = code;
            bag.left += 1;
        }
        bag
    }

    /// Draws at random until a square is in `empty`. A forced block may have filled a square that is still in the bag.
    #[inline]
    fn draw(&mut self, empty: Set, dice: &mut Dice) -> Option<MoveCode> {
        while self.left > 0 {
            let drawn = dice.below(self.left as u32) as usize;
            self.left -= 1;
            self.codes.swap(self.left, drawn);
            if has(empty, self.codes[self.left]) {
                return Some(self.codes[self.left]);
            }
        }
        None
    }
}
