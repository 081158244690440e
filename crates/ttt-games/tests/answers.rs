//! The shared store: lengths of short wins, and advice that nothing else refutes.

mod common;

use common::{after, random_game};
use ttt_engine::Outcome;
use ttt_games::{Analysis, Answers, Effort, Position, Review, Square, Status, Variant};

/// Tells whether the mover wins within so many moves, by trying every move.
fn wins_within(position: Position, moves: u8) -> bool {
    position.legal_moves().any(|square| move_wins_within(position, square, moves))
}

fn move_wins_within(position: Position, square: Square, moves: u8) -> bool {
    let after = position.after(square).unwrap();
    if after.status() != Status::Playing || moves == 1 {
        return after.status() == Status::Win(position.turn());
    }
    after.legal_moves().all(|reply| wins_within(after.after(reply).unwrap(), moves - 1))
}

#[test]
fn short_wins_and_losses_have_their_exact_lengths() {
    let mut lengths = std::collections::BTreeSet::new();
    for (seed, variant) in (0..12).zip([Variant::Five, Variant::Ultimate].into_iter().cycle()) {
        let has_few_moves = |it: &Position| it.side() == 9 || it.legal_moves().count() <= 11;
        for position in random_game(variant, seed).into_iter().rev().take(7).filter(has_few_moves) {
            let effort = Effort { search_steps: 0, ..Effort::FULL };
            for prospect in Analysis::new(position, 0, effort).finish().moves {
                let (square, next) = (prospect.square, position.after(prospect.square).unwrap());
                let plies = match prospect.result {
                    Some(Outcome::Win) => (1..=4)
                        .find(|&it| move_wins_within(position, square, it))
                        .map(|it| 2 * it - 1),
                    Some(Outcome::Loss) => {
                        (1..=4).find(|&it| wins_within(next, it)).map(|it| 2 * it)
                    }
                    _ => None,
                };
                assert_eq!(prospect.plies, plies, "{position:?} {square:?}");
                lengths.extend(plies);
            }
        }
    }
    assert!(lengths.len() >= 7, "{lengths:?}");
}

#[test]
fn the_quickest_win_is_advised() {
    let position = after(Variant::Five, "c3 d3 b2 a1 b4 e1");
    let best = Answers::default().find(|answers| answers.advice(position)).moves[0];
    assert_eq!((position.name(best.square), best.plies), ("b3".into(), Some(3)));
}

#[test]
fn a_likely_win_is_advised_over_a_proved_draw() {
    let position = after(
        Variant::Ultimate,
        "83 36 69 92 21 13 33 35 56 66 68 89 94 45 51 16 61 17 71 15 57 79 99 91 98 86 67 78 85 52 23 38 88 81",
    );
    let advised = Answers::default().find(|answers| answers.advice(position)).moves[0];
    assert_eq!(position.name(advised.square), "82");
}

#[test]
fn a_deeper_look_at_a_move_replaces_its_estimate_everywhere() {
    let (position, mut answers) = (after(Variant::Ultimate, "55 51 15"), Answers::default());
    let first_guess = *answers.find(|answers| answers.advice(position)).moves.last().unwrap();
    let deeper = answers.find(|answers| answers.prospect(position, first_guess.square));
    assert!(deeper.search_steps > first_guess.search_steps);
    assert_eq!(answers.of(position).unwrap().of(deeper.square), Some(deeper));
}

#[test]
fn the_review_the_hint_and_analyze_agree_on_what_is_lost() {
    let names = "45 52 23 32 29 99 98 89 92 24 46 64 44 95 58 85 53 35 56 65 59 91 12 22 26 67 77 71 \
        17 73 31 18 81 11 13 38 88 87 72 66";
    let start = after(Variant::Ultimate, "");
    let moves: Vec<Square> = names.split_whitespace().map(|it| start.read(it).unwrap()).collect();
    let position = moves[..26].iter().fold(start, |position, &it| position.after(it).unwrap());
    let hinted = Answers::default().find(|answers| answers.advice(position)).moves[0];
    let (mut review, mut answers) = (Review::new(start, &moves).unwrap(), Answers::default());
    answers.find(|answers| review.read(answers));
    let reviewed = &review.judgement(26).unwrap().answer;
    let analyzed = Analysis::new(position, 0, Effort::FULL).finish();
    for advised in [hinted, reviewed.moves[0]] {
        for answer in [reviewed, &analyzed] {
            let is_lost = answer.of(advised.square).unwrap().result == Some(Outcome::Loss);
            assert!(!is_lost || answer.proved() == Some(Outcome::Loss), "{advised:?} {answer:?}");
        }
    }
}
