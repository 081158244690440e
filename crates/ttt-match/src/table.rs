use std::fmt;

use serde::{Deserialize, Serialize};
use ttt_engine::{Player, Status};

use crate::FirstMove;
use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "X {}, O {}, draws {}", self.x, self.o, self.draws)
    }
}

/// The game and the score against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    /// The games before this one. This one's point is derived, so undo has nothing to repair.
    pub earlier: Score,
    pub game: Game,
}

impl Table {
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        let count = match self.game.board().check_status() {
            Status::Playing => return score,
            Status::Draw => &mut score.draws,
            Status::Win { winner: Player::X, .. } => &mut score.x,
            Status::Win { winner: Player::O, .. } => &mut score.o,
        };
        *count = count.saturating_add(1);
        score
    }

    pub fn begin_next_game(&mut self, rule: FirstMove) {
        let began = self.game.first();
        let alternate = if self.game.is_over() { began.opponent() } else { began };
        *self = Self { earlier: self.score(), game: Game::new(rule.fixed().unwrap_or(alternate)) };
    }

    /// Moves on from a finished game, and leaves an unfinished one as it is.
    pub fn put_away_finished_game(&mut self, rule: FirstMove) {
        if self.game.is_over() {
            self.begin_next_game(rule);
        }
    }

    /// Lets a choice of first move take effect, if the board is empty.
    pub fn apply_first_move(&mut self, rule: FirstMove) {
        if let Some(first) = rule.fixed()
            && first != self.game.first()
            && self.game.moves().is_empty()
        {
            self.game = Game::new(first);
        }
    }
}

impl Default for Table {
    fn default() -> Self {
        Self { earlier: Score::default(), game: Game::new(Player::X) }
    }
}
