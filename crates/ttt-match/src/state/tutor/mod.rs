//! The hint, the coach and the review. One [`Tutor`] owns all that they find, and decides what is
//! worked out next.

mod advice_log;
mod cause;
mod hint;
mod marks;
mod punishment;

use ttt_engine::Player;
use ttt_games::{Answer, Answers, Judgement, Need, Position, Prospect, Review, Square, Verdict};

use super::game::Game;
use advice_log::AdviceLog;
pub use advice_log::Correction;
pub use cause::{Cause, Prize, RowOfBoards};
pub use hint::{Hint, Reason};
pub use marks::LineEnds;
pub use punishment::{Explanation, Punishment};

/// The most positions that are kept into a new game. Each look-up scans them all, so this is a few games' worth.
const POSITIONS_KEPT: usize = 400;

/// What the screen wants to know. Moves are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Nothing,
    /// What each move of a position leads to, for the hint or the coach.
    Moves(Position),
    /// Where a finished game went wrong, for the coach.
    DecisiveMistake(Game),
    /// Every move of a finished game, and all that there is to say of the one in view.
    Review { game: Game, in_view: Option<usize> },
    /// What the person's latest move in Try again leads to, and then perhaps a position's moves.
    Attempt { tried: Option<TriedMove>, moves_of: Option<Position> },
}

/// A move that the person has made in Try again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TriedMove {
    pub before: Position,
    pub square: Square,
    /// The reviewed game's move, if this one is tried in its place.
    pub in_place_of: Option<Square>,
}

/// The move at which a lost game went wrong, and a better one.
#[derive(Clone, Copy, Debug)]
pub struct DecisiveMistake {
    /// The move's number, counted from 1.
    pub number: usize,
    /// The position before the move.
    pub board: Position,
    pub played: Square,
    pub better: Prospect,
    /// Whether this move is proved to have lost the game. If not, it is the move that seems to cost the most.
    pub is_certain: bool,
    /// How much expected score the move gave away.
    pub cost: f32,
}

impl DecisiveMistake {
    pub fn loser(self) -> Player {
        self.board.turn()
    }
}

/// What has been found about the topic so far.
#[derive(Default)]
struct Findings {
    advice: Option<Answer>,
    tried: Option<Prospect>,
    /// Whether the review's move in view has its judgement, and its continuation if it has one.
    is_explained: bool,
    punishment: Option<Punishment>,
}

/// Answers one topic at a time, a slice of work at a time.
#[derive(Default)]
pub struct Tutor {
    topic: Topic,
    /// All that is known of the positions of the latest games.
    answers: Answers,
    /// The review of the finished game that was last asked about. Try again goes on using it.
    review: Option<Review>,
    findings: Findings,
    next_work: Option<Need>,
    advice_log: AdviceLog,
}

impl Tutor {
    /// Turns to a topic, and answers at once as much of it as is known.
    pub fn turn_to(&mut self, topic: Topic) {
        if topic == self.topic {
            return;
        }
        if let Topic::DecisiveMistake(game) | Topic::Review { game, .. } = &topic {
            let (start, moves) = (game.board_after(0), game.moves());
            let kept = self.review.take().filter(|review| review.is_of(start, moves));
            self.review = kept.or_else(|| Review::new(start, moves));
        }
        self.topic = topic;
        self.read_answers();
    }

    /// Forgets everything, if too many positions are known. Until then a review can use the deep searches that
    /// were made for hints, so that its own shallower search never overrules them.
    pub fn forget_if_full(&mut self) {
        if self.answers.positions_known() > POSITIONS_KEPT {
            *self = Self::default();
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.next_work.is_some()
    }

    /// Does one slice of the work. Tells whether more is known now.
    pub fn think(&mut self) -> bool {
        let has_learnt = self.next_work.is_some_and(|need| self.answers.work_on(need));
        if has_learnt {
            self.read_answers();
        }
        has_learnt
    }

    /// Returns what each move of the topic's position leads to, once that has been found.
    pub fn advice(&self) -> Option<&Answer> {
        self.findings.advice.as_ref()
    }

    /// Returns what is known of a position so far, whatever the topic.
    pub fn known(&self, position: Position) -> Option<Answer> {
        self.answers.of(position)
    }

    /// Returns what the latest move of Try again leads to, once that has been found.
    pub fn prospect_of_tried_move(&self) -> Option<Prospect> {
        self.findings.tried
    }

    /// Returns the review, if the topic has one. A review that is only left over from an earlier topic is withheld.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| !matches!(self.topic, Topic::Nothing | Topic::Moves(_)))
    }

    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.review()?.judgement(index)
    }

    /// Returns where the reviewed game went wrong for its loser, once that has been found.
    pub fn decisive_mistake(&self) -> Option<DecisiveMistake> {
        let index = self.review()?.turning_point()?;
        let judged = self.judgement(index)?;
        Some(DecisiveMistake {
            number: index + 1,
            board: judged.before,
            played: judged.played.square,
            better: judged.better?,
            cost: judged.cost(),
            is_certain: judged.verdict() == Verdict::Mistake
                && self.review()?.lost_at() == Some(index),
        })
    }

    /// Tells whether all that there is to say of the review's move in view has been found.
    pub fn has_explained(&self) -> bool {
        self.findings.is_explained
    }

    /// Returns what the review's move in view allowed, if it was a mistake.
    pub fn punishment(&self) -> Option<&Punishment> {
        self.findings.punishment.as_ref()
    }

    /// Gives a hint for the topic's position, once its moves are known, and remembers having done so.
    pub fn give_hint(&mut self, position: Position) -> Option<Hint> {
        let answer = self.findings.advice.as_ref()?;
        let hint = Hint::new(position, answer)?;
        self.advice_log.add(position, answer.of(hint.square)?);
        Some(hint)
    }

    /// Remembers that the player has been shown the better move for the review's move at `index`.
    pub fn note_better_move_shown(&mut self, index: usize) {
        if let Some(&Judgement { before, better: Some(better), .. }) = self.judgement(index) {
            self.advice_log.add(before, better);
        }
    }

    /// Returns the correction to the advice that was given in a position, if that advice has been overturned.
    pub fn correction(&self, position: Position) -> Option<Correction> {
        self.advice_log.correction_if_chance_fell(position, &self.answers.of(position)?)
    }

    /// Returns the correction for a move of the review, which may itself have followed the advice.
    pub fn correction_of_move(&self, index: usize) -> Option<Correction> {
        let judged = self.judgement(index)?;
        self.advice_log.correction_if_followed(judged).or_else(|| self.correction(judged.before))
    }

    fn read_answers(&mut self) {
        self.findings = Findings::default();
        self.next_work = self.answer_topic().err();
    }

    /// Fills in the findings, up to the first that needs more analysis. The `Err` names that analysis.
    /// The rest of a review is not needed once the decisive mistake is known, and comes after the move in view.
    fn answer_topic(&mut self) -> Result<(), Need> {
        match self.topic {
            Topic::Nothing => Ok(()),
            Topic::Moves(position) => self.find_advice(position),
            Topic::DecisiveMistake(_) => {
                let rest_of_review = self.read_review();
                if self.decisive_mistake().is_some() { Ok(()) } else { rest_of_review }
            }
            Topic::Review { in_view, .. } => {
                let rest_of_review = self.read_review();
                in_view.map_or(Ok(()), |index| self.explain(index)).and(rest_of_review)
            }
            Topic::Attempt { tried, moves_of } => {
                // The review takes up what the attempt has found. Any analysis that the review still needs waits.
                let _ = self.read_review();
                if let Some(tried) = tried {
                    self.judge_tried_move(tried, moves_of)?;
                }
                moves_of.map_or(Ok(()), |position| self.find_advice(position))
            }
        }
    }

    /// Judges a move of Try again. It first waits for the search for the computer's reply, which refines the move's
    /// estimate, and for a look at the move that it replaces. The verdict is thus given only once.
    fn judge_tried_move(
        &mut self,
        tried: TriedMove,
        moves_of: Option<Position>,
    ) -> Result<(), Need> {
        let TriedMove { before, square, in_place_of } = tried;
        if let Some(after) = moves_of.filter(|&position| before.after(square) == Ok(position)) {
            self.find_advice(after)?;
        }
        if let Some(replaced) = in_place_of {
            self.answers.prospect(before, replaced)?;
        }
        self.findings.tried = Some(self.answers.prospect(before, square)?);
        Ok(())
    }

    fn find_advice(&mut self, position: Position) -> Result<(), Need> {
        self.findings.advice = Some(self.answers.advice(position)?);
        Ok(())
    }

    fn read_review(&mut self) -> Result<(), Need> {
        self.review.as_mut().map_or(Ok(()), |review| review.read(&self.answers))
    }

    fn explain(&mut self, index: usize) -> Result<(), Need> {
        if let Some(review) = &self.review
            && let Some(judged) = review.judgement(index)
        {
            let steps = review.continuation(index, &self.answers)?;
            self.findings.punishment = steps.and_then(|steps| Punishment::new(judged, steps));
            self.findings.is_explained = true;
        }
        Ok(())
    }
}
