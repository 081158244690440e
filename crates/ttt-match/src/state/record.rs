//! The part of a match that outlives a run, and the changes that a copy can make to it.

use std::ops::{Index, IndexMut};

use ttt_engine::Player;
use ttt_games::Variant;

use super::game::Game;
use super::options::{Opponent, Options, Setting};
use super::score::{Finished, Stamp, Tally};

/// The options, and each pairing's score and unfinished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub options: Options,
    pub standings: ByPairing<Standing>,
    pub window: Option<WindowSize>,
}

/// The size that a window was last given, in whatever unit it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

/// How things stand in one pairing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub tally: Tally,
    pub game: Game,
}

impl Standing {
    pub fn new(variant: Variant) -> Self {
        Self {
            tally: Tally::default(),
            game: Game::new(variant, Player::X, Player::X, Stamp::default()),
        }
    }
}

impl Default for Record {
    fn default() -> Self {
        let standings = ByPairing::from_fn(|pairing| Standing::new(pairing.game));
        Self { options: Options::default(), standings, window: None }
    }
}

/// Says only what was done, so that it can be done to a record that has moved on meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Set(Setting),
    Game(Pairing, Game),
    Count(Pairing, Finished),
    TakeBack(Pairing, Stamp),
    Reset { pairing: Pairing, seen: Vec<Finished> },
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
            Change::Game(pairing, game) => standings[*pairing].game = game.clone(),
            Change::Count(pairing, game) => standings[*pairing].tally.count(*game),
            Change::TakeBack(pairing, stamp) => standings[*pairing].tally.take_back(*stamp),
            Change::Reset { pairing, seen } => standings[*pairing].tally.reset(seen),
            Change::Window(size) => self.window = Some(*size),
        }
    }
}

/// One game against one opponent. Each has its own position and score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub game: Variant,
    pub opponent: Opponent,
}

impl Pairing {
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::ALL
            .into_iter()
            .flat_map(|game| Opponent::ALL.map(|opponent| Self { game, opponent }))
    }
}

/// One value for each pairing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByPairing<T>(Vec<(Pairing, T)>);

impl<T> ByPairing<T> {
    pub fn from_fn(value: impl Fn(Pairing) -> T) -> Self {
        Self(Pairing::all().map(|pairing| (pairing, value(pairing))).collect())
    }

    fn place(&self, pairing: Pairing) -> usize {
        self.0.iter().position(|(key, _)| *key == pairing).expect("every pairing has a value")
    }
}

impl<T> Index<Pairing> for ByPairing<T> {
    type Output = T;

    fn index(&self, pairing: Pairing) -> &T {
        &self.0[self.place(pairing)].1
    }
}

impl<T> IndexMut<Pairing> for ByPairing<T> {
    fn index_mut(&mut self, pairing: Pairing) -> &mut T {
        let place = self.place(pairing);
        &mut self.0[place].1
    }
}
