//! Try again: a reviewed game, played on from just before one of its moves. It changes no score.

use ttt_engine::Outcome;
use ttt_games::{Prospect, REAL_CHANCE, Square};

use super::review::Reviewing;
use crate::state::history::{History, HistoryStep};
use crate::state::{Command, Correction, Event, Game, Opponent, Refusal, Reply, TriedMove, Tutor};

pub struct Attempt {
    /// The review that the attempt began from. It waits here until the player goes back to it.
    review: Reviewing,
    history: History,
    /// How many of the reviewed game's moves the attempt began with.
    start: usize,
}

/// The verdict on one of the person's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttemptVerdict {
    /// The move, and what it is expected to lead to.
    pub prospect: Prospect,
    /// What the best move would have led to, if that is proved.
    pub best: Option<Outcome>,
    /// The move that was made in the reviewed game, if this one was tried in its place.
    pub replaced: Option<Prospect>,
}

/// What there is to play for where an attempt begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// Some move has a real chance, or the position has not been analysed yet.
    Open,
    /// No move has a real chance, by estimate.
    LooksLost,
    /// Every move is proved to lose.
    Lost,
}

impl Attempt {
    /// The opponent in every attempt. It is the strongest, so that no mistake goes unpunished.
    pub const OPPONENT: Opponent = Opponent::Perfect;

    /// Begins just before the move in view, and the person takes the side that made it. Until a move
    /// is in view there is nothing to try, and the review is given back.
    pub fn begin(review: Reviewing) -> Result<Self, Box<Reviewing>> {
        let Some(start) = review.index() else { return Err(Box::new(review)) };
        let side = review.whole_game().board_after(start).turn();
        let mut game = review.whole_game().clone().for_side(side);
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

    /// Returns what there is to play for at the start, by all that is known now.
    pub fn outlook(&self, tutor: &Tutor) -> Outlook {
        match tutor.known(self.game().board_after(self.start)) {
            Some(answer) if answer.proved() == Some(Outcome::Loss) => Outlook::Lost,
            // The best move comes first.
            Some(answer) if answer.moves[0].chance < REAL_CHANCE => Outlook::LooksLost,
            _ => Outlook::Open,
        }
    }

    /// Returns the move where the person's side went wrong, counted from 0, if the attempt begins
    /// too late to have a chance.
    pub fn earlier_mistake(&self, tutor: &Tutor) -> Option<usize> {
        let review = tutor.review()?;
        if self.outlook(tutor) == Outlook::Open {
            return None;
        }
        review.turning_point_before(self.start, self.game().own_side())
    }

    /// Counts the moves that have been made in the attempt.
    pub fn length(&self) -> usize {
        self.game().moves().len() - self.start
    }

    pub fn latest_move(&self) -> Option<TriedMove> {
        let index = self.own_moves().last()?;
        Some(TriedMove {
            before: self.game().board_after(index),
            square: self.game().moves()[index],
            in_place_of: (index == self.start).then(|| self.review.whole_game().moves()[index]),
        })
    }

    /// Returns the verdict on the person's latest move, once it is known.
    pub fn verdict(&self, tutor: &Tutor) -> Option<AttemptVerdict> {
        let index = self.own_moves().last()?;
        let known = tutor.known(self.game().board_after(index));
        let replaced = if index == self.start { tutor.judgement(index) } else { None };
        Some(AttemptVerdict {
            prospect: tutor.prospect_of_tried_move()?,
            best: known.and_then(|answer| answer.proved()),
            replaced: replaced.map(|judged| judged.played),
        })
    }

    /// Returns the latest advice in this attempt that a deeper look has overturned.
    pub fn correction(&self, tutor: &Tutor) -> Option<Correction> {
        let own_turns = (self.start..=self.game().moves().len()).step_by(2);
        own_turns.filter_map(|count| tutor.correction(self.game().board_after(count))).last()
    }

    /// Lists the indices of the person's moves in the attempt, counted from the start of the game.
    fn own_moves(&self) -> impl Iterator<Item = usize> {
        (self.start..self.game().moves().len()).step_by(2)
    }

    pub fn undo_step(&self) -> Option<HistoryStep> {
        if self.length() == 0 { None } else { self.history.undo_step(Self::OPPONENT) }
    }

    pub fn redo_step(&self) -> Option<HistoryStep> {
        self.history.redo_step(Self::OPPONENT)
    }

    /// Carries out Undo and Redo. Any other command changes nothing here, and gives no event.
    pub fn apply(&mut self, command: Command) -> Reply {
        let (step, event) = match command {
            Command::Undo => (self.undo_step().ok_or(Refusal::NothingToUndo)?, Event::Undone),
            Command::Redo => (self.redo_step().ok_or(Refusal::NothingToRedo)?, Event::Redone),
            _ => return Ok(None),
        };
        self.history.take(step);
        Ok(Some(event))
    }

    pub fn play(&mut self, square: Square) {
        self.history.play(square);
    }
}
