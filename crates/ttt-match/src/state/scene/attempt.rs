//! Try again: a reviewed game, played on from just before one of its moves. It changes no score.

use ttt_games::{Prospect, Square};

use super::review::Reviewing;
use crate::state::history::{History, Step};
use crate::state::{Command, Event, Game, Opponent, Refusal, Reply};

pub struct Attempt {
    /// It waits here until the player goes back to it.
    review: Reviewing,
    history: History,
    /// How many moves it began with.
    start: usize,
}

impl Attempt {
    /// The person takes the side that made the move in view. Until that move has been judged there
    /// is nothing to try, and the review is given back.
    pub fn begin(review: Reviewing) -> Result<Self, Box<Reviewing>> {
        let (Some(start), Some(judged)) = (review.place(), review.judgement()) else {
            return Err(Box::new(review));
        };
        let mut game = review.whole_game().clone().for_side(judged.player);
        game.go_to(start);
        game.forget_undone_moves();
        Ok(Self { review, history: History::new(game), start })
    }

    pub fn end(self) -> Reviewing {
        self.review
    }

    pub fn game(&self) -> &Game {
        &self.history.game
    }

    pub fn opponent(&self) -> Opponent {
        self.review.opponent()
    }

    /// How many moves have been made in it.
    pub fn length(&self) -> usize {
        self.game().moves().len() - self.start
    }

    /// What the move that was made in place of the old one leads to.
    pub fn prospect(&self) -> Option<Prospect> {
        self.review.judgement()?.answer.of(*self.game().moves().get(self.start)?)
    }

    pub fn undo_step(&self) -> Option<Step> {
        self.history.undo_step(self.opponent()).filter(|_| self.length() > 0)
    }

    pub fn redo_step(&self) -> Option<Step> {
        self.history.redo_step(self.opponent())
    }

    pub fn apply(&mut self, command: Command) -> Reply {
        let (step, event) = match command {
            Command::Undo => (self.undo_step().ok_or(Refusal::NothingToUndo)?, Event::Undone),
            Command::Redo => (self.redo_step().ok_or(Refusal::NothingToRedo)?, Event::Redone),
            _ => return Ok(None),
        };
        self.history.take(step);
        Ok(Some(event))
    }

    pub fn mark(&mut self, square: Square) {
        self.history.play(square);
    }
}
