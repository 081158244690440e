//! A finished game, judged.

mod common;

use common::{after, random_game};
use ttt_engine::Outcome;
use ttt_games::{
    Analysis, Answers, Effort, Position, REAL_CHANCE, Review, Square, Variant, Verdict,
};

fn reviewed(variant: Variant, names: &str) -> Option<Review> {
    let start = after(variant, "");
    let moves: Vec<Square> = names.split_whitespace().map(|it| start.read(it).unwrap()).collect();
    let mut review = Review::new(start, &moves)?;
    Answers::default().find(|answers| review.read(answers));
    Some(review)
}

fn moves_of(game: &[Position]) -> Vec<Square> {
    let played = |pair: &[Position]| pair[0].legal_moves().find(|&it| pair[1].look(it).is_some());
    game.windows(2).filter_map(played).collect()
}

#[test]
fn it_finds_the_move_that_lost_a_game_of_ultimate() {
    let moves = "63 36 67 72 29 91 15 54 48 86 65 55 52 28 84 49 92 22 21 18 87 75 51 19 98 88 83 \
        39 95 58 81 17 74 44 45 53 34 41 33 35 57 77 73 37 78 25 59";
    let review = reviewed(Variant::Ultimate, moves).unwrap();
    // X throws a win away with move 33, but O gives a draw back with 36 and again with 38.
    let is_mistake =
        |number: &usize| review.judgement(number - 1).unwrap().verdict() == Verdict::Mistake;
    assert_eq!((33..=47).filter(is_mistake).collect::<Vec<_>>(), [33, 36, 37, 38, 39]);
    assert_eq!(review.lost_at(), Some(38));
    let better = review.judgement(32).unwrap().better.unwrap();
    assert_eq!((better.square, better.result), (Square::at(8, 0), Some(Outcome::Win)));
}

#[test]
fn only_a_game_that_is_proved_lost_has_a_move_that_lost_it() {
    assert_eq!(reviewed(Variant::Classic, "5 1").unwrap().lost_at(), None);
    assert_eq!(reviewed(Variant::Classic, "5 2 1").unwrap().lost_at(), Some(1));
    assert_eq!(reviewed(Variant::Classic, "").unwrap().lost_at(), None);
    assert!(reviewed(Variant::Classic, "1 4 2 5 3 6").is_none());
    assert_eq!(reviewed(Variant::Classic, "5 1 2 8 7 3 6 4 9").unwrap().lost_at(), None);
}

#[test]
fn every_lost_game_has_a_move_that_lost_it_after_which_all_was_lost() {
    let mut lost = 0;
    for (seed, variant) in (0..24).zip(Variant::ALL.into_iter().cycle()) {
        let game = random_game(variant, seed);
        let moves = moves_of(&game);
        let mut review = Review::new(game[0], &moves).unwrap();
        let Some(winner) = game[moves.len()].status().winner() else { continue };
        let mut answers = Answers::default();
        answers.find(|answers| review.read(answers));
        let index = review.lost_at().unwrap();
        let judged = review.judgement(index).unwrap();
        assert_eq!(judged.player(), winner.opponent());
        for later in (index + 2..moves.len()).step_by(2) {
            assert_eq!(review.judgement(later).unwrap().answer.proved(), Some(Outcome::Loss));
        }
        let turning_point = review.turning_point().unwrap();
        let turned = review.judgement(turning_point).unwrap();
        assert!(turned.player() != winner && turned.better.unwrap().chance >= REAL_CHANCE);
        assert!(judged.verdict() != Verdict::Mistake || turning_point == index);
        let Some(line) = answers.find(|answers| review.continuation(index, answers)) else {
            continue;
        };
        let mut position = game[index + 1];
        for square in line {
            let result = answers.of(position).unwrap().of(square).unwrap().result;
            assert_eq!(result == Some(Outcome::Win), position.turn() == winner);
            position = position.after(square).unwrap();
        }
        assert_eq!(position.status().winner(), Some(winner));
        lost += 1;
    }
    assert!(lost > 15);
}

/// Every move of X's 39th loses, though the review's effort may not show it.
#[test]
fn no_move_is_called_a_mistake_without_a_proof_that_another_was_better() {
    let moves = "74 49 98 88 84 43 39 99 96 63 32 28 83 33 31 19 97 71 17 76 64 46 61 18 87 72 21 11 \
        13 35 51 16 66 68 89 92 26 65 56 67 73 34 54 78 85 57 79 91 15 55 58 37 77 75 52 27 23 93";
    let review = reviewed(Variant::Ultimate, moves).unwrap();
    assert_ne!(review.judgement(38).unwrap().verdict(), Verdict::Mistake);
}

#[test]
fn it_opens_where_the_game_was_still_to_be_had_and_names_no_move_that_analyze_refutes() {
    for moves in [
        "53 36 65 57 79 99 95 51 11 12 27 72 29 98 82 28 88 86 64 46 66 18 85 54 42 22 24 44 43 34 41 \
         19 97 73 39 91 17 71 14 35",
        "22 24 41 11 13 38 87 74 46 68 86 61 14 48 85 57 78 83 35 53 36 63 34 47 73 93 25 55 79 99 92",
    ] {
        let review = reviewed(Variant::Ultimate, moves).unwrap();
        assert!(review.mistakes().count() > 0 && review.turning_point() < Some(26));
        for judged in review.mistakes().filter_map(|index| review.judgement(index)) {
            let better = judged.better.unwrap();
            let after = judged.before.after(better.square).unwrap();
            let replies = Analysis::new(after, 0, Effort::FULL).finish();
            assert!(1.0 - replies.moves[0].chance >= REAL_CHANCE - 0.03, "{better:?}");
        }
    }
}

#[test]
fn the_turning_point_stays_where_it_is_first_found() {
    let names = "88 87 72 25 53 37 76 68 81 16 66 62 27 79 95 55 59 93 35 56 61 14 43 39 97 77 78 85 57 \
        71 19 99 94 41 18 83 32 22 24 46 64 44 48 74 49 96";
    let start = after(Variant::Ultimate, "");
    let moves: Vec<Square> = names.split_whitespace().map(|it| start.read(it).unwrap()).collect();
    let (mut review, mut found) = (Review::new(start, &moves).unwrap(), Vec::new());
    Answers::default().find(|answers| {
        let progress = review.read(answers);
        found.extend(review.turning_point());
        progress
    });
    found.dedup();
    assert_eq!(found.len(), 1, "{found:?}");
}

#[test]
fn a_win_at_once_that_was_passed_over_is_named() {
    let review = reviewed(Variant::Classic, "5 2 1 3 4 6 7").unwrap();
    let missed = Vec::from_iter((0..7).map(|index| review.judgement(index).unwrap().missed_win()));
    assert_eq!(missed, [None, None, None, None, Some(Square::at(2, 2)), None, None]);
}
