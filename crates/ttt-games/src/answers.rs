//! Keeps all that is known of the positions of one game.
//!
//! A question put to [`Answers`] gives either its answer or a [`Need`], which is an analysis to run before asking
//! again. What is found in one position is passed on to its neighbours, the positions one move before and after,
//! so that a move has the same value wherever it is shown.
//!
//! A "second look" at a move analyses the position after it, from the opponent's side.

use ttt_engine::Outcome;

use crate::analysis::Analysis;
use crate::answer::{Answer, Prospect};
use crate::effort::Effort;
use crate::position::Position;
use crate::rules::Status;
use crate::square::Square;

/// The effort of a second look: a full one, which seeks the position's own result and not that of every reply.
const SECOND_LOOK: Effort = Effort { stops_early: true, ..Effort::FULL };
/// The effort of a second look but with a short search, which is enough to judge the moves of a game.
pub(crate) const GLANCE: Effort = Effort { search_steps: 2_000, ..SECOND_LOOK };
/// The effort of the first try at finding a win that is known to exist. Each further try doubles the steps.
const PURSUIT: Effort = Effort { solver_steps: Some(100_000), ..GLANCE };
/// The seed of every search here. It is the `analyze` command's default, so that the game and the command agree.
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

/// A position that has been analysed.
struct Known {
    position: Position,
    /// How many marks the position has. Neighbours differ by one mark, so this rules out most positions quickly.
    marks: usize,
    answer: Answer,
    /// The effort of each analysis that the position has had.
    efforts: Vec<Effort>,
    /// How many steps the solver took in the first analysis. The review takes them from its budget for the game.
    first_solver_steps: u32,
}

impl Answers {
    /// Returns what is known of a position so far, if anything.
    pub fn of(&self, position: Position) -> Option<Answer> {
        if position.is_in_solved_game() || position.status() != Status::Playing {
            return Some(Answer::of_values(position.values()));
        }
        Some(self.known(position)?.answer.clone())
    }

    /// Returns a full analysis of a position. The move that it lists first is fit to advise or to play.
    ///
    /// In a position that is worth solving, that move has also had a second look. If the look shows it to
    /// be worse than another move, the other comes first, and gets a second look in turn.
    pub fn advice(&self, position: Position) -> Result<Answer, Need> {
        let answer = self.with_effort(position, Effort::FULL)?;
        // If the opponent's last move is proved to lose, there is a win here to be found.
        if self.result_of_move_to(position) == Some(Outcome::Loss) {
            return self.with_a_win(position);
        }
        if let Some(chosen) = answer.moves.first()
            && position.is_worth_solving()
        {
            // This only asks for the second look. Once that is made, `answer` has already learnt from it.
            self.prospect(position, chosen.square)?;
        }
        Ok(answer)
    }

    /// Returns what a legal move leads to, once that is proved or the move has had a second look.
    pub fn prospect(&self, position: Position, square: Square) -> Result<Prospect, Need> {
        let known = self.of(position).and_then(|answer| answer.of(square));
        if let Some(proved) = known.filter(|prospect| prospect.result.is_some()) {
            return Ok(proved);
        }
        let after = position.after(square).expect("the move is legal");
        Ok(self.with_effort(after, SECOND_LOOK)?.for_move_before(square))
    }

    /// Plays out a position that the mover is proved to win, the winner hurrying and the loser delaying.
    pub(crate) fn winning_continuation(&self, start: Position) -> Result<Vec<Square>, Need> {
        let (mut moves, mut position) = (Vec::new(), start);
        while position.status() == Status::Playing {
            let square = if position.turn() == start.turn() {
                self.with_a_win(position)?.moves[0].square
            } else {
                best_defence(position, &self.with_effort(position, PURSUIT)?)
            };
            moves.push(square);
            position = position.after(square).expect("the move is legal");
        }
        Ok(moves)
    }

    /// Returns the moves that look best for both sides: the chosen move of each analysed position in turn, and
    /// then what the last one's search expects, if that begins with its chosen move.
    pub(crate) fn expected_continuation(&self, mut position: Position) -> Vec<Square> {
        let (mut moves, mut guessed) = (Vec::new(), Vec::new());
        while let Some(answer) = self.of(position)
            && let Some(chosen) = answer.moves.first()
        {
            moves.push(chosen.square);
            let guess = answer.expected_continuation.strip_prefix(&[chosen.square]);
            guessed = guess.unwrap_or_default().to_vec();
            position = position.after(chosen.square).expect("the move is legal");
        }
        [moves, guessed].concat()
    }

    /// Runs one slice of the needed analysis. Tells whether the analysis has finished, and its answer is stored.
    pub fn work_on(&mut self, need: Need) -> bool {
        let Need { position, effort } = need;
        // If an analysis for a different need is under way, it is dropped.
        let running = self.running.take().filter(|analysis| analysis.is_of(position, effort));
        let mut analysis = running.unwrap_or_else(|| {
            Analysis::new(position, SEED, effort).given(self.proofs_for(position))
        });
        analysis.go_on();
        match analysis.answer() {
            Some(answer) => self.keep(need, answer.clone(), analysis.solver_steps()),
            None => self.running = Some(analysis),
        }
        self.running.is_none()
    }

    /// Does all the work that a question needs, and returns its answer.
    pub fn find<T>(&mut self, mut question: impl FnMut(&Self) -> Result<T, Need>) -> T {
        loop {
            match question(self) {
                Ok(answer) => return answer,
                Err(need) => while !self.work_on(need) {},
            }
        }
    }

    pub fn positions_known(&self) -> usize {
        self.known.len()
    }

    /// Returns how many steps the solver took when a position was first analysed.
    pub(crate) fn first_solver_steps(&self, position: Position) -> u32 {
        self.known(position).map_or(0, |known| known.first_solver_steps)
    }

    fn known(&self, position: Position) -> Option<&Known> {
        self.known.iter().find(|known| known.position == position)
    }

    /// Returns a position's answer if it has been analysed with at least this effort, and otherwise the need for that.
    fn with_effort(&self, position: Position, effort: Effort) -> Result<Answer, Need> {
        let need = Need::new(position, effort);
        let is_too_shallow = |known: &Known| !known.efforts.iter().any(|made| made.covers(effort));
        if self.known(position).is_some_and(is_too_shallow) {
            return Err(need);
        }
        self.of(position).ok_or(need)
    }

    /// Finds a winning move in a position that is known to be won, however long that takes.
    fn with_a_win(&self, position: Position) -> Result<Answer, Need> {
        let mut effort = PURSUIT;
        loop {
            let answer = self.with_effort(position, effort)?;
            if answer.proved().is_some() || effort.solver_steps == Some(u32::MAX) {
                return Ok(answer);
            }
            effort.search_steps = effort.search_steps.saturating_mul(2);
            effort.solver_steps = effort.solver_steps.map(|steps| steps.saturating_mul(2));
        }
    }

    /// Returns the proved result of a move that leads to `position`, for the player who made that move.
    fn result_of_move_to(&self, position: Position) -> Option<Outcome> {
        let marks = marks_in(position);
        self.known.iter().find_map(|earlier| earlier.move_to(position, marks)?.result)
    }

    /// Lists what the positions before and after a position say of its moves.
    fn news_for(&self, position: Position) -> Vec<Prospect> {
        let is_lost = self.result_of_move_to(position) == Some(Outcome::Win);
        let mut news = Vec::new();
        for square in position.legal_moves() {
            if is_lost {
                news.push(Prospect::proved(square, Outcome::Loss));
            }
            if let Some(later) = position.after(square).ok().and_then(|after| self.known(after)) {
                news.push(later.answer.for_move_before(square));
            }
        }
        news
    }

    /// Lists a position's moves that are proved, whether by its own analysis or by a neighbour's.
    fn proofs_for(&self, position: Position) -> Vec<Prospect> {
        let mut proofs = self.news_for(position);
        proofs.extend(self.known(position).iter().flat_map(|known| known.answer.proofs()));
        proofs.retain(|prospect| prospect.result.is_some());
        proofs
    }

    /// Merges a finished analysis into what is known of its position, and exchanges news with the neighbours.
    fn keep(&mut self, Need { position, effort }: Need, mut answer: Answer, solver_steps: u32) {
        let found = self.known.iter().position(|known| known.position == position);
        let index = found.unwrap_or(self.known.len());
        if found.is_none() {
            self.known.push(Known {
                position,
                marks: marks_in(position),
                answer: Answer::default(),
                efforts: Vec::new(),
                first_solver_steps: solver_steps,
            });
        }
        let known = &mut self.known[index];
        known.efforts.push(effort);
        // The answer from the longer search is kept, with its order of moves, and learns from the other answer.
        if answer.search_steps >= known.answer.search_steps {
            std::mem::swap(&mut known.answer, &mut answer);
        }
        answer.moves.into_iter().for_each(|prospect| known.answer.learn(prospect));
        self.learn_from_neighbours(index);
        self.tell_neighbours(index);
    }

    /// Lets a known position learn from its neighbours. Tells whether its answer has changed.
    fn learn_from_neighbours(&mut self, index: usize) -> bool {
        let news = self.news_for(self.known[index].position);
        let answer = &mut self.known[index].answer;
        let before = answer.moves.clone();
        news.into_iter().for_each(|prospect| answer.learn(prospect));
        answer.choose_again();
        answer.moves != before
    }

    /// Lets each position that may be a neighbour learn. One whose answer changes tells its own neighbours in turn.
    fn tell_neighbours(&mut self, index: usize) {
        for other in 0..self.known.len() {
            let may_be_neighbour = self.known[other].marks.abs_diff(self.known[index].marks) == 1;
            if may_be_neighbour && self.learn_from_neighbours(other) {
                self.tell_neighbours(other);
            }
        }
    }
}

impl Known {
    /// Returns the move that leads from here to `position`, if one does. `marks` is how many marks `position` has.
    fn move_to(&self, position: Position, marks: usize) -> Option<Prospect> {
        if self.marks + 1 != marks {
            return None;
        }
        let mut moves = self.answer.moves.iter().copied();
        moves.find(|prospect| self.position.after(prospect.square) == Ok(position))
    }
}

/// Picks the move that a person would try in a lost position: of those that last longest, one that
/// leaves the fewest wins in one. So one of two threats is blocked, though that saves nothing.
fn best_defence(position: Position, answer: &Answer) -> Square {
    // Every move loses, so the one that the answer lists first lasts longest.
    let longest = answer.moves.iter().filter(|prospect| prospect.plies == answer.moves[0].plies);
    let wins_left =
        |&square: &Square| position.after(square).map_or(0, |after| after.winning_moves().count());
    longest.map(|prospect| prospect.square).min_by_key(wins_left).expect("there is a move")
}

fn marks_in(position: Position) -> usize {
    position.squares().filter(|&square| position.look(square).is_some()).count()
}
