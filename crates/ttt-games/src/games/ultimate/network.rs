//! The learned evaluation of Ultimate: one hidden layer of rectified units, whose sums count as 0 when negative.
//!
//! The sums are in whole numbers, so every machine gets the same answer. They are written with
//! `wide`'s SIMD vectors, because the native and browser builds are optimised for size, and the compiler
//! then vectorises no plain loop.

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use super::inputs::INPUTS;

/// How many hidden units the network has. The first half count for the mover, and the rest against.
pub const UNITS: usize = 64;
/// How many units one vector holds.
const LANES: usize = 8;
/// The fixed-point scale: a weight of 1 is held as this whole number.
pub const SCALE: f32 = 2048.0;

/// The network that the game plays with. `examples/train` makes the file.
pub static TRAINED: LazyLock<Box<Network>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// One number for each hidden unit. The alignment makes each row begin on a processor cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct PerUnit([i16x8; UNITS / LANES]);

impl PerUnit {
    pub const ZERO: Self = Self([i16x8::ZERO; UNITS / LANES]);

    /// Returns the network's output for these sums of its units: above 0 if the mover is ahead, and 0 for an even game.
    #[inline(always)]
    pub fn advantage(&self) -> f32 {
        let (in_favour, against) = self.0.split_at(self.0.len() / 2);
        let mut totals = i32x4::ZERO;
        for (gains, losses) in in_favour.iter().zip(against) {
            // The dot product with ones adds neighbouring lanes into 32 bits, so that the total cannot overflow.
            totals += (gains.max(i16x8::ZERO) - losses.max(i16x8::ZERO)).dot(i16x8::ONE);
        }
        totals.reduce_add() as f32 / SCALE
    }
}

/// Weights that estimate how a position of Ultimate ends.
#[derive(Debug)]
pub struct Network {
    /// What each input adds to the hidden units when it is on.
    rows: [PerUnit; INPUTS],
}

impl Network {
    /// The size of a file of weights.
    pub const BYTES: usize = UNITS + INPUTS * UNITS;

    /// Reads a file of weights. It begins with a factor for each unit, and then has a row for each
    /// input, with a signed byte for each unit. A weight is its byte times its unit's factor.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Box<Self> {
        let (factors, rows) = bytes.split_at(UNITS);
        let mut network = Box::new(Self { rows: [PerUnit::ZERO; INPUTS] });
        let vectors = network.rows.iter_mut().flat_map(|row| &mut row.0);
        let weights = vectors.flat_map(|vector| vector.as_mut_array());
        for (weight, (byte, &factor)) in weights.zip(rows.iter().zip(factors.iter().cycle())) {
            *weight = i16::from(byte.cast_signed()) * i16::from(factor);
        }
        network
    }

    /// Adds some inputs' rows to the hidden units' sums.
    #[inline(always)]
    pub(super) fn add_inputs(&self, sums: &mut PerUnit, inputs: impl Iterator<Item = usize>) {
        for input in inputs {
            for (sum, weight) in sums.0.iter_mut().zip(&self.rows[input].0) {
                *sum += *weight;
            }
        }
    }

    /// Takes some inputs' rows from the hidden units' sums.
    #[inline(always)]
    pub(super) fn remove_inputs(&self, sums: &mut PerUnit, inputs: impl Iterator<Item = usize>) {
        for input in inputs {
            for (sum, weight) in sums.0.iter_mut().zip(&self.rows[input].0) {
                *sum -= *weight;
            }
        }
    }
}

/// Turns the network's output into an expected score from 0 to 1. The curve uses a square root and
/// not the usual exponential, whose last bits differ from one maths library to another.
#[inline(always)]
pub fn expected_score(advantage: f32) -> f32 {
    0.5 + 0.5 * advantage / (1.0 + advantage * advantage).sqrt()
}
