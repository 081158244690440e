//! The network in floating point, and gradient descent on it by the Adam method.

use fastrand::Rng;
use ttt_engine::Location;
use ttt_games::learning::{INPUTS, Inputs, Network, SCALE, UNITS, expected_score};

use crate::Round;
use crate::self_play::Sample;

/// How many samples make one step of descent.
const BATCH: u32 = 512;

/// One number for each weight.
type Rows = Vec<[f32; UNITS]>;

fn zeros() -> Rows {
    vec![[0.0; UNITS]; INPUTS]
}

pub struct Model {
    weights: Rows,
    /// Running means of each weight's gradient, and of its square.
    mean_gradient: Rows,
    mean_square: Rows,
    /// For each of the board's eight symmetries, the input that each input becomes.
    symmetries: [[usize; INPUTS]; 8],
}

impl Model {
    /// Makes a network with small random weights.
    pub fn new(random: &mut Rng) -> Self {
        let mut weights = zeros();
        weights.as_flattened_mut().fill_with(|| 0.04 * (random.f32() - 0.5));
        let symmetries = std::array::from_fn(|symmetry| {
            std::array::from_fn(|input| Inputs::transformed(input, |at| transform(symmetry, at)))
        });
        Self { weights, mean_gradient: zeros(), mean_square: zeros(), symmetries }
    }

    /// Learns from random samples, each in a random symmetry. Returns the root mean square error.
    pub fn learn(&mut self, samples: &[&Sample], round: Round, random: &mut Rng) -> f64 {
        let mut squared_errors = 0.0;
        for _ in 0..round.batches {
            let mut gradient = zeros();
            let pick = |_| samples[random.u32(..samples.len() as u32) as usize];
            let batch = Vec::from_iter((0..BATCH).map(pick).map(|it| (it.inputs, it.target)));
            let mut active_inputs = Vec::new();
            for (inputs, target) in batch {
                let symmetry = &self.symmetries[usize::from(random.u8(..8))];
                active_inputs.clear();
                inputs.input_indices().for_each(|input| active_inputs.push(symmetry[input]));
                let error = self.add_gradient(&active_inputs, target, &mut gradient);
                squared_errors += f64::from(error * error);
            }
            self.descend(&gradient, round.learning_rate);
        }
        (squared_errors / f64::from(round.batches * BATCH)).sqrt()
    }

    /// Adds one sample's share to the gradient, and returns the network's error on that sample.
    fn add_gradient(&self, inputs: &[usize], target: f32, gradient: &mut Rows) -> f32 {
        let mut sums = [0.0; UNITS];
        for &input in inputs {
            add(&mut sums, &self.weights[input]);
        }
        let sign = |unit: usize| if unit < UNITS / 2 { 1.0 } else { -1.0 };
        let advantage = (0..UNITS).map(|unit| sign(unit) * sums[unit].max(0.0)).sum();
        let error = expected_score(advantage) - target;
        let unit_gradients =
            std::array::from_fn(|unit| if sums[unit] > 0.0 { sign(unit) * error } else { 0.0 });
        for &input in inputs {
            add(&mut gradient[input], &unit_gradients);
        }
        error
    }

    fn descend(&mut self, gradient: &Rows, learning_rate: f32) {
        let means = self.mean_gradient.as_flattened_mut().iter_mut();
        let squares = self.mean_square.as_flattened_mut().iter_mut();
        let weights = self.weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, slope), (mean, square)) in weights.zip(means.zip(squares)) {
            // The tiny term keeps an unused weight's means from becoming subnormal, which is slow.
            let slope = slope + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            // The 1e-6 prevents a division by zero, and the 0.05 is weight decay.
            *weight -= learning_rate * (*mean / (square.sqrt() + 1e-6) + 0.05 * *weight);
        }
    }

    /// Rounds the weights for [`Network::from_bytes`]. Each unit gets the smallest scale factor with which
    /// its weights fit into signed bytes.
    pub fn to_bytes(&self) -> [u8; Network::BYTES] {
        let factors: [u8; UNITS] = std::array::from_fn(|unit| {
            let largest = self.weights.iter().map(|row| row[unit].abs()).fold(0.0, f32::max);
            (largest * SCALE / f32::from(i8::MAX)).ceil() as u8
        });
        let mut bytes = Vec::from(factors);
        for row in &self.weights {
            for (weight, factor) in row.iter().zip(factors) {
                bytes.push(((weight * SCALE / f32::from(factor)).round() as i8).cast_unsigned());
            }
        }
        bytes.try_into().expect("every weight has been written")
    }
}

fn add(sums: &mut [f32; UNITS], row: &[f32; UNITS]) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight;
    }
}

/// Applies one of eight symmetries. Bit 0 of `symmetry` flips the rows, bit 1 the columns, and bit 2 transposes.
fn transform(symmetry: usize, location: Location) -> Location {
    let row = if symmetry & 1 == 0 { location.row() } else { 2 - location.row() };
    let column = if symmetry & 2 == 0 { location.column() } else { 2 - location.column() };
    Location::ALL[if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row }]
}
