//! The learned evaluation of Ultimate, as the search sees it.

mod common;

use common::random_game;
use ttt_engine::Location;
use ttt_games::learning::{self, INPUTS, Inputs, Network, SCALE, UNITS, expected_score};
use ttt_games::{Effort, Position, Square, Variant};

const WEIGHTS: &[u8; Network::BYTES] = include_bytes!("../src/games/ultimate/weights.bin");
const _: () = assert!(Network::BYTES <= 25_000);

/// Adds up one unit's weights from the file alone.
fn plain_sum(inputs: Inputs, unit: usize) -> i32 {
    let bytes =
        inputs.input_indices().map(|input| WEIGHTS[UNITS * (input + 1) + unit].cast_signed());
    bytes.map(i32::from).sum::<i32>() * i32::from(WEIGHTS[unit])
}

fn plain_score(inputs: Inputs) -> f32 {
    let unit = |unit: usize| plain_sum(inputs, unit).max(0);
    let total: i32 = (0..UNITS / 2).map(|index| unit(index) - unit(index + UNITS / 2)).sum();
    expected_score(total as f32 / SCALE)
}

#[test]
fn each_moves_first_guess_is_the_networks_score_of_the_position_after_it() {
    let mut checked = 0;
    for position in (0..40).flat_map(|seed| random_game(Variant::Ultimate, seed)) {
        let guesses =
            position.search(0, Effort { blur: 0, ..Effort::FULL }).unwrap().answer().moves;
        for guess in guesses.iter().filter(|guess| guess.result.is_none()) {
            let inputs = learning::inputs(position.after(guess.square).unwrap()).unwrap();
            let plain = (1.0 - plain_score(inputs)).clamp(0.01, 0.99);
            assert!((guess.chance - plain).abs() < 1e-5, "{guess:?} {plain} {position:?}");
            checked += 1;
        }
    }
    assert!(checked > 10_000, "{checked}");
}

#[test]
fn a_mirrored_game_has_the_mirrored_inputs() {
    let mirror = |at: Location| Location::ALL[3 * at.row() + 2 - at.column()];
    for game in (0..20).map(|seed| random_game(Variant::Ultimate, seed)) {
        let mut mirrored: Position = game[0];
        for pair in game.windows(2) {
            let played = pair[0].legal_moves().find(|&it| pair[1].look(it).is_some()).unwrap();
            mirrored = mirrored.after(Square::at(played.row(), 8 - played.column())).unwrap();
            let Some(inputs) = learning::inputs(pair[1]) else { continue };
            let mut expected =
                Vec::from_iter(inputs.input_indices().map(|it| Inputs::transformed(it, mirror)));
            expected.sort();
            assert_eq!(
                Vec::from_iter(learning::inputs(mirrored).unwrap().input_indices()),
                expected
            );
            assert!(expected.iter().all(|&input| input < INPUTS));
        }
    }
}

#[test]
fn no_units_sum_comes_near_the_limit_of_its_sixteen_bits() {
    let positions = (0..300).flat_map(|seed| random_game(Variant::Ultimate, seed));
    for inputs in positions.filter_map(learning::inputs) {
        assert!((0..UNITS).all(|unit| plain_sum(inputs, unit).abs() < i32::from(i16::MAX / 2)));
    }
}
