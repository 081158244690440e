//! A review, and where the player is in it. It works on copies, so the match stays as it is.

use ttt_engine::{Outcome, Player};
use ttt_games::{Judgement, Position, Prospect, Review, Square};

use crate::state::{Command, Event, Game, Opponent, Refusal, Reply, ReviewStep};

pub struct Reviewing {
    opponent: Opponent,
    /// The game as it ended.
    whole: Game,
    /// The same, as it stands after the move in view.
    shown: Game,
    review: Review,
    /// The move in view, counted from 0. There is none until the one to open on has been found.
    place: Option<usize>,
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
    pub fn new(game: &Game, opponent: Opponent) -> Option<Self> {
        game.finished()?;
        let review = Review::new(game.board_after(0), game.moves())?;
        Some(Self { opponent, whole: game.clone(), shown: game.clone(), review, place: None })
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

    /// That of the move in view.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.review.judgement(self.place?)
    }

    /// For each move, once it has been made.
    pub fn judgements(&self) -> impl Iterator<Item = Option<&Judgement>> {
        (0..self.length()).map(|index| self.review.judgement(index))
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

    pub fn go_on(&mut self) {
        self.review.go_on();
        self.find_place();
    }

    /// Shows the game's end, until there is a move to open on.
    #[must_use]
    pub fn started_over(mut self) -> Self {
        self.place = None;
        self.shown = self.whole.clone();
        self.find_place();
        self
    }

    pub fn apply(&mut self, command: Command) -> Reply {
        let step = match command {
            Command::Review(step) => step,
            Command::Undo => ReviewStep::Previous,
            Command::Redo => ReviewStep::Next,
            Command::Play(_) | Command::Press(_) | Command::Type(_) | Command::Hint => {
                return Err(Refusal::Reviewing);
            }
            _ => return Ok(None),
        };
        self.show(self.target(step)?);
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
        match step {
            ReviewStep::Previous => here.checked_sub(1).ok_or(Refusal::NoFurtherMove),
            ReviewStep::Next if here + 1 < self.length() => Ok(here + 1),
            ReviewStep::Next => Err(Refusal::NoFurtherMove),
            ReviewStep::NextMistake => {
                let others: Vec<usize> =
                    self.mistakes().into_iter().filter(|&it| it != here).collect();
                let later = others.iter().find(|&&index| index > here);
                later.or(others.first()).copied().ok_or(Refusal::NoMistake)
            }
        }
    }

    fn show(&mut self, index: usize) {
        self.place = Some(index);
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
