use ttt_games::Square;

use super::game::Game;
use super::options::{Opponent, Options};

/// The game on the board, with the games `before` and `after` it, so that New game can be undone and redone.
#[derive(Clone, Debug)]
pub struct History {
    pub game: Game,
    before: Option<Game>,
    after: Option<Game>,
}

/// Where Undo or Redo leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryStep {
    /// The step stays in the same game, and leaves this many moves on the board.
    Within(usize),
    GameBefore,
    GameAfter,
}

impl History {
    pub fn new(game: Game) -> Self {
        Self { game, before: None, after: None }
    }

    pub fn play(&mut self, square: Square) {
        // The caller has checked that the move is legal.
        let _ = self.game.play(square);
        self.after = None;
    }

    pub fn begin_next_game(&mut self, options: Options) {
        let next = self.game.next(options);
        let mut previous = std::mem::replace(&mut self.game, next);
        // A game with no person's move on the board is dropped, so that Undo reaches back past a second New game.
        if previous.undo_point(options.opponent).is_some() {
            previous.forget_undone_moves();
            self.before = Some(previous);
        }
        self.after = None;
    }

    /// Begins the game again, if the options would have begun it differently.
    pub fn restart_if_options_differ(&mut self, options: Options) {
        if self.game.is_at_odds_with(options) {
            self.game = self.game.next(options);
            self.after = None;
        }
    }

    pub fn undo_step(&self, opponent: Opponent) -> Option<HistoryStep> {
        match self.game.undo_point(opponent) {
            Some(point) => Some(HistoryStep::Within(point)),
            None => self.before.is_some().then_some(HistoryStep::GameBefore),
        }
    }

    pub fn redo_step(&self, opponent: Opponent) -> Option<HistoryStep> {
        match self.game.redo_point(opponent) {
            Some(point) => Some(HistoryStep::Within(point)),
            None => self.after.is_some().then_some(HistoryStep::GameAfter),
        }
    }

    pub fn take(&mut self, step: HistoryStep) {
        match step {
            HistoryStep::Within(point) => self.game.go_to(point),
            HistoryStep::GameBefore => {
                if let Some(before) = self.before.take() {
                    self.after = Some(std::mem::replace(&mut self.game, before));
                }
            }
            HistoryStep::GameAfter => {
                if let Some(after) = self.after.take() {
                    self.before = Some(std::mem::replace(&mut self.game, after));
                }
            }
        }
    }
}
