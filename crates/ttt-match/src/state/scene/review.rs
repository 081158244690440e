//! Where the player is in a review. The scene works on clones of the game, so the match stays as it
//! is, and it asks the tutor for all that is said of a move.

use ttt_games::{Judgement, Position, Prospect};

use crate::state::{Command, Event, Game, Opponent, Punishment, Refusal, Reply, ReviewStep, Tutor};

pub struct Reviewing {
    opponent: Opponent,
    /// The game as it ended.
    whole: Game,
    /// The game as it stands after the move in view.
    shown: Game,
    /// The move in view, counted from 0. It is `None` until the tutor has found the move to open on.
    index: Option<usize>,
    detail: Detail,
}

/// What is shown of the move in view.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// Why the move was a mistake, if it was one.
    Why,
    /// This many steps of the continuation that follows the mistake.
    Steps(usize),
    BetterMove,
}

impl Reviewing {
    /// Begins a review. Returns `None` for a game that has not ended.
    pub fn new(game: &Game, opponent: Opponent) -> Option<Self> {
        game.finished()?;
        let (whole, shown) = (game.clone(), game.clone());
        Some(Self { opponent, whole, shown, index: None, detail: Detail::Why })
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

    /// Returns the move in view, counted from 0.
    pub fn index(&self) -> Option<usize> {
        self.index
    }

    /// Returns the judgement of the move in view.
    pub fn judgement<'a>(&self, tutor: &'a Tutor) -> Option<&'a Judgement> {
        tutor.judgement(self.index?)
    }

    /// Returns the continuation that follows the mistake in view, and how many of its steps are on the board.
    pub fn continuation<'a>(&self, tutor: &'a Tutor) -> Option<(&'a Punishment, usize)> {
        let punishment = tutor.punishment()?;
        match self.detail {
            Detail::BetterMove if self.better(tutor).is_some() => None,
            Detail::Why | Detail::BetterMove => Some((punishment, punishment.steps_at_first())),
            Detail::Steps(count) => Some((punishment, count.min(punishment.length()))),
        }
    }

    /// Returns the position that the player has stepped to in the continuation, if they have stepped.
    pub fn stepped_to(&self, tutor: &Tutor) -> Option<Position> {
        let (punishment, count) = self.continuation(tutor)?;
        matches!(self.detail, Detail::Steps(_)).then(|| punishment.position_after(count))
    }

    /// Returns the move that would have been better, once the player has asked for it.
    pub fn better(&self, tutor: &Tutor) -> Option<Prospect> {
        if self.detail == Detail::BetterMove { self.judgement(tutor)?.better } else { None }
    }

    pub fn apply(&mut self, command: Command, tutor: &mut Tutor) -> Reply {
        match command {
            Command::Review(step) => self.show(self.target(step, tutor)?),
            Command::Undo => self.show(self.target(ReviewStep::Previous, tutor)?),
            Command::Redo => self.show(self.target(ReviewStep::Next, tutor)?),
            Command::Hint => self.toggle_better_move(tutor)?,
            // A click on any square steps forward.
            Command::StepForward | Command::StepBack | Command::Press(_) => {
                let is_press = matches!(command, Command::Press(_));
                let refusal = if is_press { Refusal::Reviewing } else { Refusal::NoFurtherMove };
                self.detail = Detail::Steps(self.steps_after(command, tutor).ok_or(refusal)?);
                return Ok(Some(Event::ContinuationStepped));
            }
            _ => return Ok(None),
        }
        Ok(Some(Event::Reviewed))
    }

    /// Returns how many steps of the continuation are on the board after a step back or forward, if that is possible.
    pub fn steps_after(&self, command: Command, tutor: &Tutor) -> Option<usize> {
        let (punishment, count) = self.continuation(tutor)?;
        let wanted = if command == Command::StepBack { count.checked_sub(1)? } else { count + 1 };
        (wanted <= punishment.length()).then_some(wanted)
    }

    /// Turns to the move where the game went wrong, unless a move is in view already. A game without
    /// one opens on its last mistake, or else on its last move.
    pub fn open_when_ready(&mut self, tutor: &Tutor) {
        let (None, Some(review)) = (self.index, tutor.review()) else { return };
        if let Some(index) = review.turning_point() {
            self.show(index);
        } else if review.is_complete() {
            self.show(review.mistakes().last().unwrap_or(self.length() - 1));
        }
    }

    /// Returns the move that a step through the game leads to. With no move in view, it starts past the last move.
    pub fn target(&self, step: ReviewStep, tutor: &Tutor) -> Result<usize, Refusal> {
        let here = self.index.unwrap_or(self.length());
        let index = match step {
            ReviewStep::Previous => here.checked_sub(1),
            ReviewStep::Next => Some(here + 1),
            ReviewStep::To(index) => Some(index),
            ReviewStep::NextMistake => {
                let mistakes = tutor.review().into_iter().flat_map(|review| review.mistakes());
                let others: Vec<usize> = mistakes.filter(|&index| index != here).collect();
                let later = others.iter().find(|&&index| index > here);
                return later.or(others.first()).copied().ok_or(Refusal::NoMistake);
            }
        };
        index.filter(|&index| index < self.length()).ok_or(Refusal::NoFurtherMove)
    }

    pub fn show(&mut self, index: usize) {
        self.index = Some(index);
        self.detail = Detail::Why;
        self.shown.go_to(index + 1);
    }

    fn toggle_better_move(&mut self, tutor: &mut Tutor) -> Result<(), Refusal> {
        let has_better = self.judgement(tutor).is_some_and(|judged| judged.better.is_some());
        let index = self.index.filter(|_| has_better).ok_or(Refusal::NoBetterMove)?;
        if self.detail == Detail::BetterMove {
            self.detail = Detail::Why;
        } else {
            self.detail = Detail::BetterMove;
            tutor.note_better_move_shown(index);
        }
        Ok(())
    }

    fn length(&self) -> usize {
        self.whole.moves().len()
    }
}
