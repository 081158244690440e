//! All that is known of the positions of one game.
//!
//! A question put to it gives either its answer or a [`Need`], which is work to do before asking
//! again. Each proof is passed on to the positions before and after it, so that they agree.

use ttt_engine::Outcome;

use crate::analysis::{Analysis, Effort};
use crate::answer::{Answer, Prospect};
use crate::position::Position;
use crate::rules::Status;
use crate::square::Square;

/// A short search, with the solver's full turn.
pub(crate) const GLANCE: Effort = Effort { playouts: 5_000, ..Effort::FULL };
/// The first try at a win that is known to be there. Each further try takes twice as much.
const PURSUIT: Effort = Effort { steps: Some(100_000), stops_at_a_win: true, ..GLANCE };
/// That of `analyze`, so that both give the same estimates.
const SEED: u64 = 0;

/// An analysis that has to be made before a question can be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    position: Position,
    effort: Effort,
}

impl Need {
    pub(crate) fn new(position: Position, effort: Effort) -> Self {
        Self { position, effort }
    }
}

/// The store that the hint, the coach, the review and Try again share.
#[derive(Default)]
pub struct Answers {
    known: Vec<Known>,
    running: Option<Analysis>,
}

struct Known {
    position: Position,
    /// How many marks it has, which tells quickly that two positions are not neighbours.
    marks: usize,
    answer: Answer,
    /// Of each analysis that it has had.
    efforts: Vec<Effort>,
    /// How many steps the first of them took.
    first_steps: u32,
}

impl Answers {
    /// What is known of a position so far, if anything.
    pub fn of(&self, position: Position) -> Option<Answer> {
        if position.is_solved() || position.status() != Status::Playing {
            return Some(Answer::of_values(position.values()));
        }
        Some(self.known(position)?.answer.clone())
    }

    /// An answer whose first move may be advised or played: the strongest that we have.
    pub fn advice(&self, position: Position) -> Result<Answer, Need> {
        self.with_effort(position, Effort::FULL)?;
        if self.earlier_proof(position) == Some(Outcome::Loss) {
            return self.with_a_win(position);
        }
        self.check_choice(position)?;
        self.with_effort(position, Effort::FULL)
    }

    /// What a move leads to, once it is proved or the position after it has had a full effort.
    pub fn prospect(&self, position: Position, square: Square) -> Option<Prospect> {
        let proved =
            self.of(position).and_then(|it| it.of(square)).filter(|it| it.result.is_some());
        let after = self.with_effort(position.after(square).ok()?, Effort::FULL).ok();
        proved.or(after.map(|answer| answer.for_move_before(square)))
    }

    /// The play that follows a move, from the position `after` it. If the move is proved to lose,
    /// that runs to the end, the winner hurrying and the loser delaying. Otherwise it is one reply.
    pub fn line(&self, after: Position, played: Prospect) -> Result<Vec<Square>, Need> {
        if played.result != Some(Outcome::Loss) {
            let answer = self.of(after).ok_or(Need::new(after, GLANCE))?;
            let holds = answer.proofs().find(|reply| reply.result == played.result);
            return Ok(holds.iter().chain(&answer.moves).take(1).map(|it| it.square).collect());
        }
        let (mut line, mut position) = (Vec::new(), after);
        while position.status() == Status::Playing {
            let answer = if position.turn() == after.turn() {
                self.with_a_win(position)?
            } else {
                self.with_effort(position, PURSUIT)?
            };
            line.push(answer.moves[0].square);
            position = position.after(answer.moves[0].square).expect("the move is legal");
        }
        Ok(line)
    }

    /// Does one slice of what is needed. Tells whether more is known now.
    pub fn work_on(&mut self, need: Need) -> bool {
        let Need { position, effort } = need;
        let running = self.running.take().filter(|it| it.is_of(position, effort));
        let mut analysis = running.unwrap_or_else(|| {
            Analysis::new(position, SEED, effort).given(self.proofs_for(position))
        });
        analysis.go_on();
        match analysis.answer() {
            Some(answer) => self.keep(need, answer.clone(), analysis.steps()),
            None => self.running = Some(analysis),
        }
        self.running.is_none()
    }

    /// Does all the work that a question needs.
    pub fn find<T>(&mut self, mut question: impl FnMut(&Self) -> Result<T, Need>) -> T {
        loop {
            match question(self) {
                Ok(answer) => return answer,
                Err(need) => while !self.work_on(need) {},
            }
        }
    }

    /// Makes sure that the chosen move has been looked at as hard as `analyze` would, and then once
    /// more from the other side. A move that falls is passed over, and the next is checked.
    pub(crate) fn check_choice(&self, position: Position) -> Result<(), Need> {
        if !position.is_within_sight() {
            return Ok(());
        }
        let answer = self.with_effort(position, Effort::FULL)?;
        if let Some(chosen) = answer.moves.first().filter(|it| it.result.is_none()) {
            let after = position.after(chosen.square).expect("the move is legal");
            self.with_effort(after, Effort { stops_at_a_win: true, ..GLANCE })?;
        }
        Ok(())
    }

    pub(crate) fn first_steps(&self, position: Position) -> u32 {
        self.known(position).map_or(0, |known| known.first_steps)
    }

    fn known(&self, position: Position) -> Option<&Known> {
        self.known.iter().find(|known| known.position == position)
    }

    fn with_effort(&self, position: Position, effort: Effort) -> Result<Answer, Need> {
        let covers = |made: &Effort| {
            made.playouts >= effort.playouts
                && made.steps >= effort.steps
                && (effort.stops_at_a_win || !made.stops_at_a_win)
        };
        let is_lacking = self.known(position).is_some_and(|it| !it.efforts.iter().any(covers));
        self.of(position).filter(|_| !is_lacking).ok_or(Need::new(position, effort))
    }

    /// For a position that is known to be won, though perhaps not yet by which move.
    fn with_a_win(&self, position: Position) -> Result<Answer, Need> {
        let mut effort = PURSUIT;
        loop {
            let answer = self.with_effort(position, effort)?;
            if answer.proved().is_some() || effort.steps == Some(u32::MAX) {
                return Ok(answer);
            }
            effort.playouts = effort.playouts.saturating_mul(2);
            effort.steps = effort.steps.map(|steps| steps.saturating_mul(2));
        }
    }

    /// What a move to this position is proved to lead to, for the player who made it.
    fn earlier_proof(&self, position: Position) -> Option<Outcome> {
        let marks = marks_in(position);
        self.known.iter().find_map(|earlier| earlier.move_to(position, marks)?.result)
    }

    /// What the position itself and its neighbours prove of its moves.
    fn proofs_for(&self, position: Position) -> Vec<Prospect> {
        let is_lost = self.earlier_proof(position) == Some(Outcome::Win);
        let mut proofs = Vec::new();
        for square in position.legal_moves() {
            let later = position.after(square).ok().and_then(|after| self.known(after));
            proofs.extend(is_lost.then(|| Prospect::proved(square, Outcome::Loss)));
            proofs.extend(later.map(|later| later.answer.for_move_before(square)));
        }
        proofs.extend(self.known(position).iter().flat_map(|known| known.answer.proofs()));
        proofs.retain(|prospect| prospect.result.is_some());
        proofs
    }

    fn keep(&mut self, Need { position, effort }: Need, mut answer: Answer, first_steps: u32) {
        let marks = marks_in(position);
        let Some(known) = self.known.iter_mut().find(|known| known.position == position) else {
            self.known.push(Known { position, marks, answer, efforts: vec![effort], first_steps });
            return self.share_proofs(marks);
        };
        // The longer search keeps its estimates and its choice.
        if answer.playouts >= known.answer.playouts {
            std::mem::swap(&mut known.answer, &mut answer);
        }
        answer.proofs().for_each(|proved| known.answer.learn(proved));
        known.answer.choose_again();
        known.efforts.push(effort);
        self.share_proofs(marks);
    }

    /// Spreads what is new among the positions with so many marks, for as long as it is news.
    fn share_proofs(&mut self, marks: usize) {
        for index in 0..self.known.len() {
            if self.known[index].marks.abs_diff(marks) != 1 {
                continue;
            }
            let proofs = self.proofs_for(self.known[index].position);
            let neighbour = &mut self.known[index];
            let before = neighbour.answer.proofs().count();
            proofs.into_iter().for_each(|proved| neighbour.answer.learn(proved));
            if neighbour.answer.proofs().count() > before {
                neighbour.answer.choose_again();
                let marks = neighbour.marks;
                self.share_proofs(marks);
            }
        }
    }
}

impl Known {
    /// The move that leads from here to a position with so many marks, if one does.
    fn move_to(&self, position: Position, marks: usize) -> Option<Prospect> {
        let mut moves = self.answer.moves.iter().copied().filter(|_| self.marks + 1 == marks);
        moves.find(|it| self.position.after(it.square) == Ok(position))
    }
}

fn marks_in(position: Position) -> usize {
    position.squares().filter(|&square| position.look(square).is_some()).count()
}
