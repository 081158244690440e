//! Five by five, where four in a row win.

mod proof;

use ttt_engine::{Outcome, Player};

use crate::notation::Notation;
use crate::rules::{Rules, Status};
use crate::search::{Care, Dice, Search, Searchable, Step};
use crate::solver::Solver;
use crate::square::Square;

/// A set of squares, a bit each. A [`Step`] is the number of a square's bit.
type Set = u32;

const SIDE: usize = 5;
/// A row takes six bits. The sixth is never set, so that no line runs on into the next row.
const ROW: u32 = 6;
const ALL: Set = 0b011111_011111_011111_011111_011111;
/// How far it is from one bit of a line to the next: across, down left, down, and down right.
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

    /// The squares with which the player who moved last would win next.
    #[inline(always)]
    fn threats(self) -> Set {
        completions(self.waiter) & self.empty()
    }
}

fn step_to(square: Square) -> Step {
    Step((square.row() * ROW as usize + square.column()) as u8)
}

fn has(set: Set, step: Step) -> bool {
    (set >> step.0) & 1 != 0
}

fn has_several(set: Set) -> bool {
    set & set.wrapping_sub(1) != 0
}

fn first(set: Set) -> Step {
    Step(set.trailing_zeros() as u8)
}

fn members(mut set: Set) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let step = first(set);
        set &= set - 1;
        Some(step)
    })
}

/// The first square of each four in a row that runs in one direction.
fn fours(marks: Set, stride: u32) -> Set {
    let pairs = marks & (marks >> stride);
    pairs & (pairs >> (2 * stride))
}

/// The squares, empty or not, that would give these marks four in a row.
#[inline(always)]
fn completions(marks: Set) -> Set {
    // The search's busiest place. Built small for the page, it would keep a loop and its calls.
    let [across, down_left, down, down_right] = STRIDES;
    completions_along(across, marks)
        | completions_along(down_left, marks)
        | completions_along(down, marks)
        | completions_along(down_right, marks)
}

#[inline(always)]
fn completions_along(stride: u32, marks: Set) -> Set {
    // The squares that have a mark so many places further along the line, or further back.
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
        if has(self.mover, step_to(square)) {
            Some(self.turn)
        } else if has(self.waiter, step_to(square)) {
            Some(self.turn.opponent())
        } else {
            None
        }
    }

    fn status(&self) -> Status {
        Status::of_ending(self.ending(), self.turn)
    }

    fn mark(&mut self, square: Square) {
        self.push(step_to(square));
    }

    fn lines(&self) -> Vec<Vec<Square>> {
        let mut lines = Vec::new();
        for stride in STRIDES {
            let starts = fours(self.waiter, stride);
            // Five in a row are one line, not two.
            for Step(start) in members(starts & !(starts << stride)) {
                let onwards = (start..Set::BITS as u8).step_by(stride as usize).map(Step);
                let held = onwards.take_while(|&step| has(self.waiter, step));
                lines.push(held.map(Self::square).collect());
            }
        }
        lines
    }

    fn search(&self, seed: u64, care: Care) -> Option<Search> {
        Some(Search::new(*self, seed, care))
    }

    fn solver(&self) -> Option<Solver> {
        Some(Solver::new(*self))
    }
}

impl Searchable for Five {
    const EXPLORATION: f32 = 0.45;

    fn square(Step(bit): Step) -> Square {
        Square::at(usize::from(bit) / ROW as usize, usize::from(bit) % ROW as usize)
    }

    /// A block is best, and otherwise a square near the middle.
    fn each_move(&self, mut take: impl FnMut(Step, f32)) {
        let blocks = self.threats();
        for step in members(self.empty()) {
            let square = Self::square(step);
            let from_middle = square.row().abs_diff(2).max(square.column().abs_diff(2));
            let guess = if has(blocks, step) { 1.0 } else { 0.6 - 0.06 * from_middle as f32 };
            take(step, guess);
        }
    }

    #[inline]
    fn push(&mut self, Step(bit): Step) {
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

    /// Each side blocks if it must, so a game is won only by two threats at once.
    fn play_out(mut self, dice: &mut Dice) -> Option<Player> {
        let mut bag = Bag::of(self.empty());
        loop {
            let threats = self.threats();
            if has_several(threats) {
                return Some(self.turn.opponent());
            }
            let step = if threats != 0 { first(threats) } else { bag.draw(self.empty(), dice)? };
            self.push(step);
        }
    }

    fn mover(&self) -> Player {
        self.turn
    }
}

/// Squares to draw at random, each once.
struct Bag {
    steps: [Step; SIDE * SIDE],
    left: usize,
}

impl Bag {
    fn of(squares: Set) -> Self {
        let mut bag = Self { steps: Default::default(), left: 0 };
        for step in members(squares) {
            bag.steps[bag.left] = step;
            bag.left += 1;
        }
        bag
    }

    /// Draws until it has one of the `empty` squares, since a block may have filled others.
    #[inline]
    fn draw(&mut self, empty: Set, dice: &mut Dice) -> Option<Step> {
        while self.left > 0 {
            let drawn = dice.below(self.left as u32) as usize;
            self.left -= 1;
            self.steps.swap(self.left, drawn);
            if has(empty, self.steps[self.left]) {
                return Some(self.steps[self.left]);
            }
        }
        None
    }
}
