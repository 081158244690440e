//! The opponent that keeps up: a ladder of rungs, each seeing a little further than the one below.

use ttt_engine::Outcome;
use ttt_games::{Care, Effort};

use super::computer::{Strength, TO_THE_END as ALL};

const fn rung(horizons: &'static [u8], care: Care, playouts: u32) -> Strength {
    Strength { horizons, effort: Effort::search(care, playouts) }
}

/// `cargo run --release -p ttt-match --example ladder` plays each against the one below.
const LADDER: [Strength; 16] = [
    rung(&[1], Care::Careless, 2),
    rung(&[1, 1, 1, 2], Care::Careless, 4),
    rung(&[1, 2], Care::Careless, 7),
    rung(&[1, 2, 2], Care::Careless, 12),
    rung(&[1, 2, 2, 2, 2, 2], Care::Careless, 24),
    rung(&[2], Care::Careless, 45),
    rung(&[2, 2, 2, 4], Care::Wary, 70),
    rung(&[2, 4], Care::Wary, 160),
    rung(&[2, 4, 4, 4], Care::Wary, 360),
    rung(&[4], Care::Wary, 800),
    rung(&[4, 4, 4, ALL], Care::Wary, 2_000),
    rung(&[4, 4, ALL], Care::Wary, 5_000),
    rung(&[4, ALL], Care::Wary, 13_000),
    rung(&[4, ALL, ALL], Care::Wary, 35_000),
    rung(&[4, ALL, ALL, ALL, ALL, ALL], Care::Wary, 80_000),
    Strength { horizons: &[ALL], effort: Effort::FULL },
];

/// One of Rival's rungs, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

impl Rung {
    /// Where Rival begins.
    pub const LOWEST: Self = Self(1);
    /// It plays exactly wherever the answer is known.
    pub const HIGHEST: Self = Self(LADDER.len() as u8);

    /// The one with a number, or the nearest that there is.
    pub fn numbered(number: u32) -> Self {
        Self(number.clamp(Self::LOWEST.number(), Self::HIGHEST.number()) as u8)
    }

    /// What the player sees.
    pub fn number(self) -> u32 {
        self.0.into()
    }

    /// The rung for the next game, after one that ended so for the person.
    #[must_use]
    pub fn after(self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self::numbered(self.number() + 1),
            Outcome::Draw => self,
            Outcome::Loss => Self::numbered(self.number() - 1),
        }
    }

    /// How it plays.
    pub fn strength(self) -> Strength {
        LADDER[usize::from(self.0 - 1)]
    }
}
