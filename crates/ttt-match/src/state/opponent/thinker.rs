//! Finds the computer's moves in a scored game. It shares no analysis with the tutor, so that neither a hint
//! nor a review can change the moves that the computer makes with a given seed.

use ttt_games::{Analysis, Answer, Effort, Position, Square};

use super::strength::Strength;
use crate::state::game::Game;

pub struct Thinker {
    analysis: Option<Analysis>,
    /// The seed of this game's searches. Each game gets a new one.
    seed: u64,
    random: fastrand::Rng,
}

impl Thinker {
    pub fn new(seed: u64) -> Self {
        Self { analysis: None, seed, random: fastrand::Rng::with_seed(seed) }
    }

    pub fn begin_next_game(&mut self) {
        self.seed = fastrand::Rng::with_seed(self.seed).u64(..);
        self.analysis = None;
    }

    /// Begins to analyse a game's position, unless that analysis has begun already.
    pub fn look_at(&mut self, game: &Game, effort: Effort) {
        if self.analysis_of(game.board(), effort).is_none() {
            self.analysis = Some(Analysis::new(game.board(), self.seed_of_position(game), effort));
        }
    }

    /// Runs the analysis for one short slice.
    pub fn go_on(&mut self) {
        if let Some(analysis) = &mut self.analysis {
            analysis.go_on();
        }
    }

    pub fn answer(&self, board: Position, effort: Effort) -> Option<&Answer> {
        self.analysis_of(board, effort)?.answer()
    }

    /// Returns the computer's move. In a game that is not solved, the caller first waits for [`Self::answer`].
    pub fn computers_move(&mut self, board: Position, strength: Strength) -> Square {
        match self.answer(board, strength.effort) {
            Some(answer) if !board.is_in_solved_game() => answer.best[0],
            _ => strength.choose(board, &mut self.random),
        }
    }

    fn analysis_of(&self, board: Position, effort: Effort) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|analysis| analysis.is_of(board, effort))
    }

    /// Makes a search's seed from the moves so far, so that timing cannot change the computer's move.
    fn seed_of_position(&self, game: &Game) -> u64 {
        let mut seed = self.seed;
        for square in game.moves() {
            // Each move is a digit in base 83, the first prime above the 81 squares of the largest board.
            seed = seed.wrapping_mul(83).wrapping_add((9 * square.row() + square.column()) as u64);
        }
        seed
    }
}
