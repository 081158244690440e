//! The part of a match that outlives a run, and the changes that a copy can make to it.

use std::ops::{Index, IndexMut};

use ttt_engine::Player;

use super::game::Game;
use super::options::{Opponent, Options, Setting};
use super::score::{Finished, Stamp, Tally};

/// The options, and each opponent's score and unfinished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub options: Options,
    pub standings: ByOpponent<Standing>,
    pub window: Option<WindowSize>,
}

/// The size that a window was last given, in whatever unit it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

/// How things stand against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub tally: Tally,
    pub game: Game,
}

impl Default for Standing {
    fn default() -> Self {
        Self { tally: Tally::default(), game: Game::new(Player::X, Player::X, Stamp::default()) }
    }
}

/// Says only what was done, so that it can be done to a record that has moved on meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Set(Setting),
    Game(Opponent, Game),
    Count(Opponent, Finished),
    TakeBack(Opponent, Stamp),
    Reset { opponent: Opponent, seen: Vec<Finished> },
    Window(WindowSize),
}

impl Change {
    /// Whether an earlier change no longer matters after this one.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Set(new), Self::Set(old)) => new.is_same_option(*old),
            (Self::Game(new, _), Self::Game(old, _)) => new == old,
            (Self::Window(_), Self::Window(_)) => true,
            _ => false,
        }
    }
}

impl Record {
    pub fn apply(&mut self, change: &Change) {
        let standings = &mut self.standings;
        match change {
            Change::Set(setting) => self.options = self.options.with(*setting),
            Change::Game(opponent, game) => standings[*opponent].game = game.clone(),
            Change::Count(opponent, game) => standings[*opponent].tally.count(*game),
            Change::TakeBack(opponent, stamp) => standings[*opponent].tally.take_back(*stamp),
            Change::Reset { opponent, seen } => standings[*opponent].tally.reset(seen),
            Change::Window(size) => self.window = Some(*size),
        }
    }
}

/// One value for each opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByOpponent<T>(Vec<(Opponent, T)>);

impl<T> ByOpponent<T> {
    pub fn from_fn(value: impl Fn(Opponent) -> T) -> Self {
        Self(Opponent::ALL.into_iter().map(|opponent| (opponent, value(opponent))).collect())
    }

    fn place(&self, opponent: Opponent) -> usize {
        self.0.iter().position(|(key, _)| *key == opponent).expect("every opponent has a value")
    }
}

impl<T: Default> Default for ByOpponent<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<Opponent> for ByOpponent<T> {
    type Output = T;

    fn index(&self, opponent: Opponent) -> &T {
        &self.0[self.place(opponent)].1
    }
}

impl<T> IndexMut<Opponent> for ByOpponent<T> {
    fn index_mut(&mut self, opponent: Opponent) -> &mut T {
        let place = self.place(opponent);
        &mut self.0[place].1
    }
}
