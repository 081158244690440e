//! A game, judged move by move. It works from the end, where proofs are cheap.

use ttt_engine::{Outcome, Player};

use crate::analysis::{Analysis, Effort};
use crate::answer::{Answer, Prospect};
use crate::position::Position;
use crate::square::Square;

/// For each position.
const PLAYOUTS: u32 = 5_000;
/// For the whole game, where exact answers are not promised anyway.
const STEPS: u32 = 1_600_000;
/// A move looks worse than another if its estimate is lower by this much.
const NOTABLE: f32 = 0.15;

/// How a move compares with the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is proved that none was better.
    Best,
    /// By estimate, none was much better.
    Fine,
    /// By estimate another was much better, or it is proved to lose and another is not yet.
    Doubtful,
    /// It is proved that another was better.
    Mistake,
}

/// One move of the game, with what it and the others led to.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Prospect,
    /// Every move that there was.
    pub answer: Answer,
}

impl Judgement {
    /// How the move compares.
    pub fn verdict(&self) -> Verdict {
        let (played, best) = (self.played, self.answer.moves[0]);
        if played.result.is_some() && played.is_beaten_by(best) {
            if best.result.is_some() { Verdict::Mistake } else { Verdict::Doubtful }
        } else if played.result.is_some() && played.result == self.answer.proved() {
            Verdict::Best
        } else if best.square != played.square && best.chance - played.chance >= NOTABLE {
            Verdict::Doubtful
        } else {
            Verdict::Fine
        }
    }

    /// What to have played instead, if the move was a mistake or looks like one.
    pub fn better(&self) -> Option<Prospect> {
        matches!(self.verdict(), Verdict::Mistake | Verdict::Doubtful).then(|| self.answer.moves[0])
    }
}

/// The judgements of a game's moves, made a slice at a time. A solved game's are ready at once.
pub struct Review {
    /// Before each move, and after the last.
    positions: Vec<Position>,
    moves: Vec<Square>,
    /// From the last move backwards.
    judged: Vec<Judgement>,
    /// Of the position before the next move to be judged.
    analysis: Option<Analysis>,
    steps_left: u32,
}

impl Review {
    /// `None` unless the moves are legal. The game need not have ended.
    pub fn new(start: Position, moves: &[Square]) -> Option<Self> {
        let mut positions = vec![start];
        for (count, &square) in moves.iter().enumerate() {
            positions.push(positions[count].after(square).ok()?);
        }
        let mut review = Self {
            positions,
            moves: moves.into(),
            judged: Vec::new(),
            analysis: None,
            steps_left: STEPS,
        };
        if start.is_solved() {
            review.finish();
        }
        Some(review)
    }

    /// Whether every move is judged.
    pub fn is_complete(&self) -> bool {
        self.judged.len() == self.moves.len()
    }

    /// Runs it to its end.
    pub fn finish(&mut self) {
        while !self.is_complete() {
            self.go_on();
        }
    }

    /// Does one slice of the work.
    pub fn go_on(&mut self) {
        let Some(index) = (self.moves.len() - self.judged.len()).checked_sub(1) else { return };
        let (position, effort) = (self.positions[index], self.effort());
        let analysis = self.analysis.get_or_insert_with(|| Analysis::new(position, 0, effort));
        analysis.go_on();
        let Some(mut answer) = analysis.answer().cloned() else { return };
        self.steps_left = self.steps_left.saturating_sub(analysis.steps());
        self.analysis = None;
        let square = self.moves[index];
        let mut played = answer.of(square).expect("the move was legal");
        // The position after it has had a whole analysis, so more is known there.
        if let (None, Some(next)) = (played.result, self.judged.last()) {
            played = next.answer.for_move_before(square);
            answer.learn(played);
            answer.choose_again();
        }
        self.judged.push(Judgement { player: position.turn(), played, answer });
    }

    /// That of a move, counted from 0, if it has been made yet.
    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judged.get(self.moves.len().checked_sub(index + 1)?)
    }

    /// The loser's last move that turned a position not proved lost into one proved lost, counted
    /// from 0. `None` where the last move leaves nobody proved lost, and until it has been found.
    pub fn lost_at(&self) -> Option<usize> {
        let last = self.judged.first()?;
        let loser = match last.played.result? {
            Outcome::Win => last.player.opponent(),
            Outcome::Draw => return None,
            Outcome::Loss => last.player,
        };
        let has_lost_it = |judged: &Judgement| {
            judged.player == loser
                && judged.played.result == Some(Outcome::Loss)
                && judged.answer.proved() != Some(Outcome::Loss)
        };
        (0..self.moves.len()).rev().find(|&index| self.judgement(index).is_some_and(has_lost_it))
    }

    /// Earlier positions are harder, so the solver stops after two running that it could not prove.
    fn effort(&self) -> Effort {
        let mut latest = self.judged.iter().rev().take(2);
        let is_hopeful = self.judged.is_empty() || latest.any(|it| it.answer.proved().is_some());
        let steps = if is_hopeful { self.steps_left / 2 } else { 0 };
        Effort { playouts: PLAYOUTS, steps: Some(steps), ..Effort::FULL }
    }
}
