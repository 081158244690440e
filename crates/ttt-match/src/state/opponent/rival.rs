//! Rival, the opponent that adapts to the player. Its levels are the rungs of a ladder, each a little stronger.

use ttt_engine::Outcome;
use ttt_games::{Care, Effort};

use super::strength::{Strength, TO_THE_END as ALL};

/// The rungs from the lowest, each as horizons, care, search steps and blur (random noise in the estimates).
/// More search steps average the blur out, so the blur need not fall at each rung.
/// `cargo run --release -p ttt-match --example ladder` plays each against the one below.
const LADDER: [Strength; 16] = [
    Strength::new(&[1], Care::Careless, 2, 70),
    Strength::new(&[1, 1, 1, 2], Care::Careless, 4, 55),
    Strength::new(&[1, 2], Care::Careless, 7, 50),
    Strength::new(&[1, 2, 2], Care::Careless, 12, 49),
    Strength::new(&[1, 2, 2, 2, 2, 2], Care::Careless, 24, 45),
    Strength::new(&[2], Care::Careless, 45, 42),
    Strength::new(&[2, 2, 2, 4], Care::Wary, 70, 34),
    Strength::new(&[2, 4], Care::Wary, 160, 35),
    Strength::new(&[2, 4, 4, 4], Care::Wary, 360, 36),
    Strength::new(&[4], Care::Wary, 800, 36),
    Strength::new(&[4, 4, 4, ALL], Care::Wary, 2_000, 35),
    Strength::new(&[4, 4, ALL], Care::Wary, 4_000, 30),
    Strength::new(&[4, ALL], Care::Wary, 8_000, 23),
    Strength::new(&[4, ALL, ALL], Care::Wary, 16_000, 14),
    Strength::new(&[4, ALL, ALL, ALL, ALL, ALL], Care::Wary, 32_000, 5),
    Strength { horizons: &[ALL], effort: Effort::FULL },
];

/// How many rungs the person's first win adds.
const FIRST_STEP: u8 = 2;
const LONGEST_STEP: u8 = 8;

/// One of Rival's rungs, numbered from 1, and how far it will step from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    number: u8,
    /// How many rungs the person's next win adds.
    step: u8,
}

impl Rung {
    /// The rung on which Rival begins.
    pub const LOWEST: Self = Self { number: 1, step: FIRST_STEP };
    /// The top rung, on which Rival plays exactly wherever the answer is known.
    pub const HIGHEST: Self = Self { number: LADDER.len() as u8, step: FIRST_STEP };

    /// Returns the rung with this number, or the nearest that there is.
    pub fn numbered(number: u32) -> Self {
        let number = number.clamp(Self::LOWEST.number(), Self::HIGHEST.number());
        Self { number: number as u8, step: FIRST_STEP }
    }

    /// Returns the rung's number, as the player sees it.
    pub fn number(self) -> u32 {
        self.number.into()
    }

    pub(crate) fn step(self) -> u32 {
        self.step.into()
    }

    pub(crate) fn with_step(self, step: u32) -> Self {
        Self { step: step.clamp(1, LONGEST_STEP.into()) as u8, ..self }
    }

    /// Returns the rung for the next game, given how the last ended for the person. A win doubles the step,
    /// and anything else halves it, so that Rival closes in on the person's level as a binary search would.
    #[must_use]
    pub fn after(self, outcome: Outcome) -> Self {
        let halved = self.step().div_ceil(2);
        let (number, step) = match outcome {
            Outcome::Win => (self.number() + self.step(), 2 * self.step()),
            Outcome::Draw => (self.number(), halved),
            Outcome::Loss => (self.number().saturating_sub(halved), halved),
        };
        Self::numbered(number).with_step(step)
    }

    pub fn strength(self) -> Strength {
        LADDER[usize::from(self.number - 1)]
    }
}
