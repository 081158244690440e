//! Ultimate as the search plays it.

use ttt_engine::{Location, Outcome, Player};

use super::Ultimate;
use super::set::{Set, completions, has, member, members, size};
use crate::search::{Dice, Searchable, Step};
use crate::square::Square;

pub fn step_at(board: usize, square: usize) -> Step {
    Step((16 * board + square) as u8)
}

fn board_and_square(Step(step): Step) -> (usize, usize) {
    (usize::from(step / 16), usize::from(step % 16))
}

impl Ultimate {
    /// A guess at the share of games that a move wins, by what it takes and what it gives away.
    #[inline]
    fn promise(&self, board: usize, square: usize) -> f32 {
        let takes_board = has(self.captures(self.turn, board), square);
        let blocks = has(self.captures(self.turn.opponent(), board), square);
        let gives_choice = if square == board { takes_board } else { !has(self.open, square) };
        0.5 + 0.1 * f32::from(takes_board) + 0.03 * f32::from(blocks)
            - 0.4 * f32::from(gives_choice)
    }
}

impl Searchable for Ultimate {
    const EXPLORATION: f32 = 0.42;

    fn square(step: Step) -> Square {
        let (board, square) = board_and_square(step);
        Square::within(Location::ALL[board], Location::ALL[square])
    }

    fn each_move(&self, mut take: impl FnMut(Step, f32)) {
        for board in members(self.playable) {
            for square in members(self.empty(board)) {
                take(step_at(board, square), self.promise(board, square));
            }
        }
    }

    #[inline]
    fn push(&mut self, step: Step) {
        let (board, square) = board_and_square(step);
        self.place(board, square);
    }

    fn ending(&self) -> Option<Outcome> {
        if self.has_line {
            Some(Outcome::Loss)
        } else if self.open == 0 {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    #[inline]
    fn can_win_at_once(&self) -> bool {
        let deciding = completions(self.won(self.turn)) & self.playable;
        deciding != 0 && members(deciding).any(|board| self.captures(self.turn, board) != 0)
    }

    /// Each side takes a board if it can, and else keeps from giving a free choice of board.
    fn play_out(mut self, dice: &mut Dice) -> Option<Player> {
        while self.open != 0 {
            if self.can_win_at_once() {
                return Some(self.turn);
            }
            let board = any_of(self.playable, dice);
            let captures = self.captures(self.turn, board);
            let confining = self.empty(board) & self.open;
            let quiet = if confining != 0 { confining } else { self.empty(board) };
            let squares = if captures != 0 { captures } else { quiet };
            self.place(board, any_of(squares, dice));
        }
        None
    }

    #[inline]
    fn mover(&self) -> Player {
        self.turn
    }
}

#[inline]
fn any_of(set: Set, dice: &mut Dice) -> usize {
    member(set, dice.below(size(set)))
}
