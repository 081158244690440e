//! Pairs each game with each opponent, since every such pair has its own position and score.

use std::ops::{Index, IndexMut};

use ttt_games::Variant;

use super::options::Opponent;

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
