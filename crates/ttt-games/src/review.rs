//! A game, judged move by move. It works from the end, where proofs are cheap.

use std::ops::RangeInclusive;

use ttt_engine::{Outcome, Player};

use crate::analysis::Effort;
use crate::answer::{Answer, Prospect};
use crate::answers::{Answers, GLANCE, Need};
use crate::position::Position;
use crate::square::Square;

/// For the whole game, where exact answers are not promised anyway.
const STEPS: u32 = 1_600_000;
/// A move looks worse than another if its estimate is lower by this much.
const NOTABLE: f32 = 0.15;
/// A side is still in the game with these chances, and hardly so with those.
const IN_THE_GAME: f32 = 0.4;
const HARDLY: f32 = 0.25;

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

/// The judgements of a game's moves, as far as the [`Answers`] that it last read allow.
pub struct Review {
    /// Before each move, and after the last.
    positions: Vec<Position>,
    moves: Vec<Square>,
    /// From the last move backwards.
    judged: Vec<Judgement>,
}

impl Review {
    /// `None` unless the moves are legal. The game need not have ended.
    pub fn new(start: Position, moves: &[Square]) -> Option<Self> {
        let mut positions = vec![start];
        for (count, &square) in moves.iter().enumerate() {
            positions.push(positions[count].after(square).ok()?);
        }
        Some(Self { positions, moves: moves.into(), judged: Vec::new() })
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// Whether every move is judged.
    pub fn is_complete(&self) -> bool {
        self.judged.len() == self.moves.len()
    }

    /// Judges the moves afresh, from the last back to one for which more has to be found.
    pub fn read(&mut self, answers: &Answers) -> Result<(), Need> {
        let judged_before = std::mem::take(&mut self.judged).len();
        let mut steps_left = STEPS;
        for index in (0..self.moves.len()).rev() {
            let position = self.positions[index];
            let answer =
                answers.of(position).ok_or(Need::new(position, self.effort(steps_left)))?;
            steps_left = steps_left.saturating_sub(answers.first_steps(position));
            let judged = self.judge(index, answer);
            // A new proof may make an old judgement doubtful, which must not vanish meanwhile.
            let is_new = self.judged.len() >= judged_before;
            if is_new && judged.verdict() == Verdict::Doubtful {
                answers.check_choice(position)?;
            }
            self.judged.push(judged);
        }
        Ok(())
    }

    fn judge(&self, index: usize, mut answer: Answer) -> Judgement {
        let square = self.moves[index];
        // The position after the move has had a whole analysis, so its estimate is the better one.
        if let Some(next) = self.judged.last() {
            answer.learn(next.answer.for_move_before(square));
        }
        let played = answer.of(square).expect("the move was legal");
        Judgement { player: self.positions[index].turn(), played, answer }
    }

    /// That of a move, counted from 0, if it has been made yet.
    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judged.get(self.moves.len().checked_sub(index + 1)?)
    }

    /// What a mistake or a doubtful move allowed, as [`Answers::line`] gives it. Other moves have none.
    pub fn line(&self, index: usize, answers: &Answers) -> Result<Option<Vec<Square>>, Need> {
        let mistake = self.judgement(index).filter(|judged| judged.better().is_some());
        mistake.map(|judged| answers.line(self.positions[index + 1], judged.played)).transpose()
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
        self.lost_before(self.moves.len(), loser)
    }

    /// The same for one player, among the moves before `end`.
    pub fn lost_before(&self, end: usize, loser: Player) -> Option<usize> {
        let has_lost_it = |judged: &Judgement| {
            judged.player == loser
                && judged.played.result == Some(Outcome::Loss)
                && judged.answer.proved() != Some(Outcome::Loss)
        };
        (0..end).rev().find(|&index| self.judgement(index).is_some_and(has_lost_it))
    }

    /// The moves over which the loser's chances sank, if there were hardly any left at the move
    /// that lost, and none of the loser's moves on the way stands out.
    pub fn slide(&self) -> Option<RangeInclusive<usize>> {
        let end = self.lost_at()?;
        if self.judgement(end)?.better()?.chance >= HARDLY {
            return None;
        }
        for index in (end % 2..end).step_by(2).rev() {
            let judged = self.judgement(index).filter(|judged| judged.better().is_none())?;
            if judged.played.chance >= IN_THE_GAME {
                return Some(index + 1..=end);
            }
        }
        None
    }

    /// Earlier positions are harder, so the solver stops after two running that it could not prove.
    fn effort(&self, steps_left: u32) -> Effort {
        let mut latest = self.judged.iter().rev().take(2);
        let is_hopeful = self.judged.is_empty() || latest.any(|it| it.answer.proved().is_some());
        Effort { steps: Some(if is_hopeful { steps_left / 2 } else { 0 }), ..GLANCE }
    }
}
