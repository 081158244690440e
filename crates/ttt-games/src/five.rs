//! Five by five, where four in a row win.

use ttt_engine::{Outcome, Player};

use crate::dice::Dice;
use crate::rules::{Rules, Status, significant};
use crate::square::Square;
use crate::tree::Searchable;

/// A row takes six bits. The sixth is never set, so that no line runs on into the next row.
const ROW: u32 = 6;
const ALL: u32 = 0b11111 * (1 | 1 << ROW | 1 << (2 * ROW) | 1 << (3 * ROW) | 1 << (4 * ROW));
/// The steps from one bit of a line to the next.
const DIRECTIONS: [u32; 4] = [1, ROW - 1, ROW, ROW + 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Five {
    mover: u32,
    waiter: u32,
    turn: Player,
}

impl Five {
    pub fn new(first: Player) -> Self {
        Self { mover: 0, waiter: 0, turn: first }
    }

    fn empty(self) -> u32 {
        ALL & !(self.mover | self.waiter)
    }
}

fn bit(square: Square) -> u32 {
    1 << (square.row() as u32 * ROW + square.column() as u32)
}

/// The first bit of each four in a row that runs in one direction.
fn fours(marks: u32, step: u32) -> u32 {
    let pairs = marks & marks >> step;
    pairs & pairs >> (2 * step)
}

/// The squares, empty or not, that would give these marks four in a row.
#[inline]
fn completions(marks: u32) -> u32 {
    DIRECTIONS.into_iter().fold(0, |found, step| {
        let (ahead, behind) =
            (marks >> step & marks >> (2 * step), marks << step & marks << (2 * step));
        found
            | ahead & (marks >> (3 * step) | marks << step)
            | behind & (marks << (3 * step) | marks >> step)
    })
}

fn bits(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

impl Rules for Five {
    fn side(&self) -> usize {
        5
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn look(&self, square: Square) -> Option<Player> {
        let sides = [(self.mover, self.turn), (self.waiter, self.turn.opponent())];
        sides.into_iter().find(|(marks, _)| marks & bit(square) != 0).map(|(_, player)| player)
    }

    fn status(&self) -> Status {
        match self.ending() {
            None => Status::Playing,
            Some(Outcome::Draw) => Status::Draw,
            Some(_) => Status::Win(self.turn.opponent()),
        }
    }

    fn mark(&mut self, square: Square) {
        self.push(bit(square).trailing_zeros() as u8);
    }

    fn lines(&self) -> Vec<Vec<Square>> {
        let mut lines = Vec::new();
        for step in DIRECTIONS {
            let starts = fours(self.waiter, step);
            // Five in a row are one line, not two.
            for start in bits(starts & !(starts << step)) {
                let onwards = (u32::from(start)..32).step_by(step as usize);
                let held = onwards.take_while(|place| self.waiter >> place & 1 != 0);
                lines.push(held.map(|place| Self::square(place as u8)).collect());
            }
        }
        lines
    }

    fn name(&self, square: Square) -> String {
        [b'a' + square.column() as u8, b'1' + square.row() as u8].map(char::from).iter().collect()
    }

    fn read(&self, text: &str) -> Option<Square> {
        let [column @ b'a'..=b'e', row @ b'1'..=b'5'] = significant(text)[..] else { return None };
        Some(Square::at((row - b'1').into(), (column - b'a').into()))
    }
}

impl Searchable for Five {
    const EXPLORATION: f32 = 0.45;

    fn square(step: u8) -> Square {
        Square::at((u32::from(step) / ROW) as usize, (u32::from(step) % ROW) as usize)
    }

    fn each_move(&self, mut take: impl FnMut(u8, f32)) {
        let blocks = completions(self.waiter);
        for step in bits(self.empty()) {
            let from_middle = (step / 6).abs_diff(2).max((step % 6).abs_diff(2));
            take(
                step,
                if blocks >> step & 1 != 0 { 1.0 } else { 0.6 - 0.06 * f32::from(from_middle) },
            );
        }
    }

    #[inline]
    fn push(&mut self, step: u8) {
        *self =
            Self { mover: self.waiter, waiter: self.mover | 1 << step, turn: self.turn.opponent() };
    }

    fn ending(&self) -> Option<Outcome> {
        if DIRECTIONS.into_iter().any(|step| fours(self.waiter, step) != 0) {
            return Some(Outcome::Loss);
        }
        (self.empty() == 0).then_some(Outcome::Draw)
    }

    fn can_win_at_once(&self) -> bool {
        completions(self.mover) & self.empty() != 0
    }

    /// Each side blocks if it must, so a game is won only by two threats at once.
    fn play_out(mut self, dice: &mut Dice) -> Option<Player> {
        let mut pool = [0; 25];
        let mut left = bits(self.empty()).zip(&mut pool).map(|(step, slot)| *slot = step).count();
        loop {
            let threats = completions(self.waiter) & self.empty();
            if threats & threats.wrapping_sub(1) != 0 {
                return Some(self.turn.opponent());
            } else if threats != 0 {
                self.push(threats.trailing_zeros() as u8);
                continue;
            }
            let step = loop {
                left = left.checked_sub(1)?;
                pool.swap(left, dice.below(left as u32 + 1) as usize);
                if self.empty() >> pool[left] & 1 != 0 {
                    break pool[left];
                }
            };
            self.push(step);
        }
    }

    fn mover(&self) -> Player {
        self.turn
    }
}
