//! A review, and where the player is in it. It works on copies, so the match stays as it is.

use std::ops::RangeInclusive;

use ttt_engine::{Outcome, Player};
use ttt_games::{Answers, Judgement, Need, Position, Prospect, Review, Square};

use crate::state::{Command, Event, Game, Opponent, Punishment, Refusal, Reply, ReviewStep};

pub struct Reviewing {
    opponent: Opponent,
    /// The game as it ended.
    whole: Game,
    /// The same, as it stands after the move in view.
    shown: Game,
    review: Review,
    /// The move in view, counted from 0. There is none until the one to open on has been found.
    place: Option<usize>,
    detail: Detail,
    /// What has to be found next, for the move in view or else for the graph.
    need: Option<Need>,
}

/// What is shown of the move in view.
#[derive(Default)]
struct Detail {
    /// All that there is to say of it has been found.
    is_ready: bool,
    punishment: Option<Punishment>,
    /// How far the player has stepped beyond the punishment's point.
    further_steps: usize,
    shows_better: bool,
}

/// The move that lost, and a better one.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// Counted from 1.
    pub number: usize,
    /// Before the move.
    pub board: Position,
    pub played: Square,
    pub better: Prospect,
}

impl Reviewing {
    /// `None` for a game that has not ended.
    pub fn new(game: &Game, opponent: Opponent, answers: &Answers) -> Option<Self> {
        game.finished()?;
        let mut new = Self {
            opponent,
            whole: game.clone(),
            shown: game.clone(),
            review: Review::new(game.board_after(0), game.moves())?,
            place: None,
            detail: Detail::default(),
            need: None,
        };
        new.read(answers);
        Some(new)
    }

    /// Takes up what is known now.
    pub fn read(&mut self, answers: &Answers) {
        self.need = self.review.read(answers).err();
        self.find_place();
        let (Some(index), Some(judged)) = (self.place, self.judgement()) else { return };
        let played = judged.played;
        match self.review.line(index, answers) {
            Ok(line) => {
                self.detail.is_ready = true;
                self.detail.punishment =
                    line.and_then(|line| Punishment::new(self.shown.board(), played, line));
            }
            Err(need) => self.need = Some(need),
        }
    }

    pub fn need(&self) -> Option<Need> {
        self.need
    }

    pub fn is_of(&self, game: &Game, opponent: Opponent) -> bool {
        (&self.whole, self.opponent) == (game, opponent)
    }

    pub fn game(&self) -> &Game {
        &self.shown
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn whole_game(&self) -> &Game {
        &self.whole
    }

    pub fn place(&self) -> Option<usize> {
        self.place
    }

    pub fn is_complete(&self) -> bool {
        self.review.is_complete()
    }

    /// Whether all that there is to say of the move in view has been found.
    pub fn has_words(&self) -> bool {
        self.detail.is_ready
    }

    /// That of the move in view.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.review.judgement(self.place?)
    }

    /// For each move, once it has been made.
    pub fn judgements(&self) -> impl Iterator<Item = Option<&Judgement>> {
        (0..self.length()).map(|index| self.review.judgement(index))
    }

    /// What the move in view allowed and how many steps of that are shown, unless the better move is.
    pub fn punishment(&self) -> Option<(&Punishment, usize)> {
        let punishment = self.detail.punishment.as_ref().filter(|_| !self.detail.shows_better)?;
        let steps = punishment.steps_to_point + self.detail.further_steps;
        Some((punishment, steps.min(punishment.length())))
    }

    pub fn can_step_further(&self) -> bool {
        self.punishment().is_some_and(|(punishment, shown)| shown < punishment.length())
    }

    /// The move to have made, once the player has asked for it.
    pub fn better(&self) -> Option<Prospect> {
        self.judgement()?.better().filter(|_| self.detail.shows_better)
    }

    pub fn slide(&self) -> Option<RangeInclusive<usize>> {
        self.review.slide()
    }

    /// If the player of the move in view had no move left that holds, the move with which they lost.
    pub fn earlier_losing_move(&self) -> Option<usize> {
        let judged = self.judgement().filter(|it| it.answer.proved() == Some(Outcome::Loss))?;
        self.review.lost_before(self.place?, judged.player)
    }

    pub fn lesson(&self) -> Option<Lesson> {
        let index = self.review.lost_at()?;
        let judged = self.review.judgement(index)?;
        Some(Lesson {
            number: index + 1,
            board: self.whole.board_after(index),
            played: judged.played.square,
            better: judged.better()?,
        })
    }

    pub fn apply(&mut self, command: Command) -> Reply {
        match command {
            Command::Review(step) => self.show(self.target(step)?),
            Command::Undo => self.show(self.target(ReviewStep::Previous)?),
            Command::Redo => self.show(self.target(ReviewStep::Next)?),
            Command::Hint => {
                self.judgement().and_then(Judgement::better).ok_or(Refusal::NoBetterMove)?;
                self.detail.shows_better = !self.detail.shows_better;
            }
            Command::FollowLine | Command::Press(_) if self.can_step_further() => {
                self.detail.further_steps += 1;
                return Ok(Some(Event::LineFollowed));
            }
            Command::FollowLine => return Err(Refusal::NoFurtherMove),
            Command::Play(_) | Command::Press(_) | Command::Type(_) => {
                return Err(Refusal::Reviewing);
            }
            _ => return Ok(None),
        }
        Ok(Some(Event::Reviewed))
    }

    /// Opens on the move that lost. A draw opens on its last mistake, or else its last move.
    fn find_place(&mut self) {
        let last = self.length() - 1;
        let opening = match self.whole.board().status().winner() {
            Some(_) => self.review.lost_at(),
            None => self.mistakes().last().copied(),
        };
        if let (None, Some(index)) = (self.place, opening.or(self.is_complete().then_some(last))) {
            self.show(index);
        }
    }

    /// The move that a step leads to.
    pub fn target(&self, step: ReviewStep) -> Result<usize, Refusal> {
        let here = self.place.unwrap_or(self.length());
        let index = match step {
            ReviewStep::Previous => here.checked_sub(1),
            ReviewStep::Next => Some(here + 1),
            ReviewStep::To(index) => Some(index),
            ReviewStep::NextMistake => {
                let others: Vec<usize> =
                    self.mistakes().into_iter().filter(|&it| it != here).collect();
                let later = others.iter().find(|&&index| index > here);
                return later.or(others.first()).copied().ok_or(Refusal::NoMistake);
            }
        };
        index.filter(|&index| index < self.length()).ok_or(Refusal::NoFurtherMove)
    }

    pub fn show(&mut self, index: usize) {
        self.place = Some(index);
        self.detail = Detail::default();
        self.shown.go_to(index + 1);
    }

    fn length(&self) -> usize {
        self.whole.moves().len()
    }

    fn mistakes(&self) -> Vec<usize> {
        let is_mistake =
            |&index: &usize| self.review.judgement(index).and_then(Judgement::better).is_some();
        (0..self.length()).filter(is_mistake).collect()
    }
}

impl Lesson {
    pub fn loser(self) -> Player {
        self.board.turn()
    }

    /// Otherwise the game may have been lost already, though that could not be proved.
    pub fn is_certain(self) -> bool {
        self.better.result.is_some_and(|result| result > Outcome::Loss)
    }
}
