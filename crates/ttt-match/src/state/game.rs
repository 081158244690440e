use ttt_engine::{Board, Location, MoveError, Outcome, Player, Status};

use super::options::FirstMove;
use super::score::{Finished, Stamp};

/// One game's moves. Undo and redo only move an index; boards are replayed from the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub stamp: Stamp,
    first: Player,
    moves: Vec<Location>,
    /// How many of the moves are on the board. The rest can be redone.
    shown: usize,
}

impl Game {
    pub fn new(first: Player, stamp: Stamp) -> Self {
        Self { stamp, first, moves: Vec::new(), shown: 0 }
    }

    pub fn first(&self) -> Player {
        self.first
    }

    pub fn moves(&self) -> &[Location] {
        &self.moves[..self.shown]
    }

    pub fn board(&self) -> Board {
        self.board_after(self.shown)
    }

    pub fn board_after(&self, count: usize) -> Board {
        let mut board = Board::starting_with(self.first);
        for &square in &self.moves[..count] {
            board.make_move(square).expect("only legal moves are recorded");
        }
        board
    }

    pub fn finished(&self) -> Option<Finished> {
        let outcome = match self.board().check_status() {
            Status::Playing => return None,
            Status::Draw => Outcome::Draw,
            Status::Win { winner: Player::X, .. } => Outcome::Win,
            Status::Win { .. } => Outcome::Loss,
        };
        Some(Finished { stamp: self.stamp, outcome })
    }

    pub fn is_over(&self) -> bool {
        self.finished().is_some()
    }

    pub fn play(&mut self, square: Location) -> Result<(), MoveError> {
        self.board().make_move(square)?;
        self.forget_undone_moves();
        self.moves.push(square);
        self.shown += 1;
        Ok(())
    }

    pub fn forget_undone_moves(&mut self) {
        self.moves.truncate(self.shown);
    }

    /// The empty game that follows this one.
    pub fn next(&self, rule: FirstMove) -> Self {
        let alternate = if self.is_over() { self.first.opponent() } else { self.first };
        Self::new(rule.fixed().unwrap_or(alternate), self.stamp)
    }

    /// What the next start should show: a finished game lives on only as its point.
    pub fn to_resume(&self, rule: FirstMove) -> Self {
        let mut game = if self.is_over() { self.next(rule) } else { self.clone() };
        game.forget_undone_moves();
        game
    }

    /// The latest earlier point at which a person was to move.
    pub fn undo_point(&self, computer: Option<Player>) -> Option<usize> {
        (0..self.shown).rev().find(|&count| self.person_moves_after(count, computer))
    }

    /// The next point at which a person is to move, or else the end of the moves.
    pub fn redo_point(&self, computer: Option<Player>) -> Option<usize> {
        let end = self.moves.len();
        (self.shown + 1..=end)
            .find(|&count| count == end || self.person_moves_after(count, computer))
    }

    pub fn go_to(&mut self, point: usize) {
        self.shown = point;
    }

    fn person_moves_after(&self, count: usize, computer: Option<Player>) -> bool {
        Some(self.board_after(count).current_player()) != computer
    }
}
