use std::ops::{Index, IndexMut};

use ttt_games::Variant;

use super::options::Opponent;

/// One kind of game against one opponent, such as Misère against Hard. Each pairing has its own position and score.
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

    fn index_of(&self, pairing: Pairing) -> usize {
        self.0.iter().position(|(key, _)| *key == pairing).expect("every pairing has a value")
    }
}

impl<T> Index<Pairing> for ByPairing<T> {
    type Output = T;

    fn index(&self, pairing: Pairing) -> &T {
        &self.0[self.index_of(pairing)].1
    }
}

impl<T> IndexMut<Pairing> for ByPairing<T> {
    fn index_mut(&mut self, pairing: Pairing) -> &mut T {
        let index = self.index_of(pairing);
        &mut self.0[index].1
    }
}
