use ttt_engine::{Location, Player};

use super::game::Game;
use super::options::FirstMove;

/// The game on the board, and its neighbour across a New game, which Undo or Redo reaches.
#[derive(Clone, Debug)]
pub struct History {
    pub game: Game,
    before: Option<Game>,
    after: Option<Game>,
}

/// Where Undo or Redo leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the same game after this many moves.
    Within(usize),
    GameBefore,
    GameAfter,
}

impl History {
    pub fn new(game: Game) -> Self {
        Self { game, before: None, after: None }
    }

    pub fn play(&mut self, square: Location) {
        self.game.play(square).expect("the caller chose a legal move");
        self.after = None;
    }

    pub fn begin_next_game(&mut self, rule: FirstMove, computer: Option<Player>) {
        let next = self.game.next(rule);
        let mut left = std::mem::replace(&mut self.game, next);
        // A second New game must not push the game that somebody played out of reach.
        if left.undo_point(computer).is_some() {
            left.forget_undone_moves();
            self.before = Some(left);
        }
        self.after = None;
    }

    /// Lets a choice of first move take effect, if the board is empty.
    pub fn apply_first_move(&mut self, rule: FirstMove) {
        let next = self.game.next(rule);
        if self.game.moves().is_empty() && next.first() != self.game.first() {
            (self.game, self.after) = (next, None);
        }
    }

    pub fn undo_step(&self, computer: Option<Player>) -> Option<Step> {
        let within = self.game.undo_point(computer).map(Step::Within);
        within.or(self.before.as_ref().map(|_| Step::GameBefore))
    }

    pub fn redo_step(&self, computer: Option<Player>) -> Option<Step> {
        let within = self.game.redo_point(computer).map(Step::Within);
        within.or(self.after.as_ref().map(|_| Step::GameAfter))
    }

    pub fn take(&mut self, step: Step) {
        let (from, to) = match step {
            Step::Within(point) => return self.game.go_to(point),
            Step::GameBefore => (&mut self.before, &mut self.after),
            Step::GameAfter => (&mut self.after, &mut self.before),
        };
        *to = from.take().map(|game| std::mem::replace(&mut self.game, game));
    }
}
