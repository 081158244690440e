//! Try again: a reviewed game, played on from just before one of its moves. It changes no score.

use ttt_engine::Outcome;
use ttt_games::{Answers, Prospect, Square};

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

/// The verdict on one of the person's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempted {
    pub prospect: Prospect,
    /// What the best move would have led to, if that is proved.
    pub best: Option<Outcome>,
}

impl Attempt {
    /// It is the strongest, whoever played the game, so that no mistake goes unpunished.
    pub const OPPONENT: Opponent = Opponent::Perfect;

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

    /// The move that lost, counted from 0, if the attempt begins after it.
    pub fn earlier_losing_move(&self) -> Option<usize> {
        self.review.earlier_losing_move()
    }

    /// How many moves have been made in it.
    pub fn length(&self) -> usize {
        self.game().moves().len() - self.start
    }

    /// The verdict on the person's latest move, once it is known.
    pub fn verdict(&self, answers: &Answers) -> Option<Attempted> {
        let own_moves = self.length().div_ceil(2);
        let index = self.start + 2 * own_moves.checked_sub(1)?;
        let before = self.game().board_after(index);
        let prospect = answers.prospect(before, self.game().moves()[index])?;
        Some(Attempted { prospect, best: answers.of(before).and_then(|answer| answer.proved()) })
    }

    pub fn undo_step(&self) -> Option<Step> {
        self.history.undo_step(Self::OPPONENT).filter(|_| self.length() > 0)
    }

    pub fn redo_step(&self) -> Option<Step> {
        self.history.redo_step(Self::OPPONENT)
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
