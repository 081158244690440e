//! Judges a game move by move, and finds where it went wrong.

use ttt_engine::{Outcome, Player};

use crate::answers::{Answers, GLANCE, Need};
use crate::effort::Effort;
use crate::judgement::{Judgement, NOTABLE_GAP, Verdict};
use crate::position::Position;
use crate::square::Square;

/// The solver's budget of steps for a whole game. A position that must be solved may exceed it.
const SOLVER_STEPS: u32 = 800_000;

/// The judgements of a game's moves, as far as the [`Answers`] that it last read allow.
/// Moves are counted from 0.
pub struct Review {
    /// The position before each move, and after the last.
    positions: Vec<Position>,
    moves: Vec<Square>,
    /// The judgements so far. They are made from the end of the game, where proofs are cheap.
    judgements: Vec<Option<Judgement>>,
    turning_point: Option<usize>,
    is_complete: bool,
}

impl Review {
    /// Sets up the review of a game, which need not have ended. Returns `None` if a move is illegal.
    pub fn new(start: Position, moves: &[Square]) -> Option<Self> {
        let positions = start.positions_along(moves)?;
        let judgements = vec![None; moves.len()];
        Some(Self {
            positions,
            moves: moves.into(),
            judgements,
            turning_point: None,
            is_complete: false,
        })
    }

    /// Tells whether this review was set up for the given start and moves.
    pub fn is_of(&self, start: Position, moves: &[Square]) -> bool {
        self.positions[0] == start && self.moves == moves
    }

    /// Returns the position after the last move.
    pub fn end(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// Tells whether every move is judged, and every better move is proved or has had a second look.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Judges the moves afresh from `answers`. Returns the next analysis that is needed, if any, in the order
    /// that finds the turning point soonest.
    pub fn read(&mut self, answers: &Answers) -> Result<(), Need> {
        (self.turning_point, self.is_complete) = (None, false);
        // If early moves still need analysis, that need waits until the losing move has been dealt with.
        let judging = self.judge_moves(answers);
        if let Some(index) = self.lost_at() {
            self.name_better_move_if_notable(index, answers)?;
            if self.is_proved_mistake(index) {
                self.turning_point = Some(index);
            }
        }
        judging?;
        for index in (0..self.moves.len()).rev() {
            self.name_better_move_if_notable(index, answers)?;
        }
        // Each second look can change what other moves cost, so the costliest is named only after them all.
        if self.turning_point.is_none()
            && let Some(loser) = self.loser()
            && let Some(index) = self.costliest(loser, self.moves.len(), |_| true)
        {
            self.name_better_move(index, answers)?;
            self.turning_point = Some(index);
        }
        self.is_complete = true;
        Ok(())
    }

    /// Returns the judgement of a move, if it has been made yet.
    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index)?.as_ref()
    }

    /// Lists the moves for which a better one has been named.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let has_better =
            |&index: &usize| self.judgement(index).is_some_and(|it| it.better.is_some());
        (0..self.moves.len()).filter(has_better)
    }

    /// Returns the move at which the loser could still have saved the game, once it has been found.
    /// That is the proved mistake that lost, or else the loser's move that cost the most.
    pub fn turning_point(&self) -> Option<usize> {
        self.turning_point
    }

    /// Returns one player's turning point among the moves before `end`, by the better moves named so far.
    pub fn turning_point_before(&self, end: usize, loser: Player) -> Option<usize> {
        let proved = self.lost_before(end, loser).filter(|&index| self.is_proved_mistake(index));
        proved.or_else(|| self.costliest(loser, end, |judged| judged.better.is_some()))
    }

    /// Returns the loser's last move that turned a position not proved lost into one proved lost.
    /// It is `None` where the last move leaves nobody proved lost, and until it has been found.
    pub fn lost_at(&self) -> Option<usize> {
        self.lost_before(self.moves.len(), self.loser()?)
    }

    /// Returns the play that follows a move for which a better one is named, the reply first. After a
    /// proved loss it runs to the end of the game, and otherwise it is what the search expects.
    pub fn continuation(
        &self,
        index: usize,
        answers: &Answers,
    ) -> Result<Option<Vec<Square>>, Need> {
        let Some(judged) = self.judgement(index) else { return Ok(None) };
        // If a notable alternative still lacks its second look, ask for that: it decides whether `better` is set.
        if let Some(alternative) = judged.alternative()
            && judged.cost() >= NOTABLE_GAP
        {
            answers.prospect(judged.before, alternative.square)?;
        }
        let after = self.positions[index + 1];
        match (judged.better, judged.played.result) {
            (None, _) => Ok(None),
            (Some(_), Some(Outcome::Loss)) => answers.winning_continuation(after).map(Some),
            (Some(_), _) if answers.of(after).is_none() => Err(Need::new(after, GLANCE)),
            (Some(_), _) => Ok(Some(answers.expected_continuation(after))),
        }
    }

    /// Judges the moves from the last backwards, and stops at one whose position has not been analysed yet.
    fn judge_moves(&mut self, answers: &Answers) -> Result<(), Need> {
        self.judgements.fill(None);
        let mut steps_left = SOLVER_STEPS;
        for index in (0..self.moves.len()).rev() {
            let position = self.positions[index];
            let need = Need::new(position, self.effort(index, steps_left));
            let answer = answers.of(position).ok_or(need)?;
            steps_left = steps_left.saturating_sub(answers.first_solver_steps(position));
            self.judgements[index] = Some(Judgement::new(position, self.moves[index], answer));
            // A `Need` for a second look must not stop the judging. `read` repeats this call, and returns it then.
            let _ = self.name_better_move_if_notable(index, answers);
        }
        Ok(())
    }

    /// Returns the effort for a move's position. Earlier positions are harder, so the solver gets no steps
    /// if the next two positions are both unproved.
    fn effort(&self, index: usize, steps_left: u32) -> Effort {
        let is_unproved =
            |later| self.judgement(later).is_some_and(|it| it.answer.proved().is_none());
        let is_hopeless = is_unproved(index + 1) && is_unproved(index + 2);
        Effort { solver_steps: Some(if is_hopeless { 0 } else { steps_left / 2 }), ..GLANCE }
    }

    fn name_better_move_if_notable(&mut self, index: usize, answers: &Answers) -> Result<(), Need> {
        let is_notable = self.judgement(index).is_some_and(|judged| judged.cost() >= NOTABLE_GAP);
        if is_notable { self.name_better_move(index, answers) } else { Ok(()) }
    }

    /// Records a move's alternative as `better`, once `Answers::prospect` has given it a second look. That updates
    /// its chance, so an alternative that proves poor is no longer the alternative at the next `read`.
    fn name_better_move(&mut self, index: usize, answers: &Answers) -> Result<(), Need> {
        if let Some(judged) = &mut self.judgements[index]
            && let Some(alternative) = judged.alternative()
        {
            answers.prospect(judged.before, alternative.square)?;
            judged.better = Some(alternative);
        }
        Ok(())
    }

    /// Returns who is proved to have lost after the last move, if anybody.
    fn loser(&self) -> Option<Player> {
        let last = self.judgements.last()?.as_ref()?;
        match last.played.result? {
            Outcome::Win => Some(last.player().opponent()),
            Outcome::Draw => None,
            Outcome::Loss => Some(last.player()),
        }
    }

    fn is_proved_mistake(&self, index: usize) -> bool {
        self.judgement(index).is_some_and(|judged| judged.verdict() == Verdict::Mistake)
    }

    /// Does what [`Self::lost_at`] does, for the moves before `end` and a given loser.
    fn lost_before(&self, end: usize, loser: Player) -> Option<usize> {
        let has_lost_it = |judged: &Judgement| {
            judged.player() == loser
                && judged.played.result == Some(Outcome::Loss)
                && judged.answer.proved() != Some(Outcome::Loss)
        };
        (0..end).rev().find(|&index| self.judgement(index).is_some_and(has_lost_it))
    }

    /// Returns the player's move before `end` that gave away the most, of those that `is_wanted` accepts.
    fn costliest(
        &self,
        player: Player,
        end: usize,
        is_wanted: fn(&Judgement) -> bool,
    ) -> Option<usize> {
        let with_cost = |index: usize| {
            let judged =
                self.judgement(index).filter(|it| it.player() == player && is_wanted(it))?;
            (judged.cost() > 0.0).then(|| (index, judged.cost()))
        };
        let costs = (0..end).filter_map(with_cost);
        costs.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(index, _)| index)
    }
}
