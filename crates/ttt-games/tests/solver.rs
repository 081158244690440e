//! The exact answers, against a plain solver that shares nothing with the quick one but the rules.

mod common;

use std::collections::HashMap;

use common::{after, random_game};
use ttt_engine::{Outcome, Player};
use ttt_games::{Analysis, Answer, Care, Effort, Position, Square, Status, Variant};

const SOLVER_ALONE: Effort = Effort { search_steps: 0, solver_steps: Some(0), ..Effort::FULL };
const ENDING: &str = "63 36 67 72 29 91 15 54 48 86 65 55 52 28 84 49 92 22 21 18 87 75 51 19 98 88 \
    83 39 95 58 81 17";

/// Plain minimax, which remembers positions by their marks and legal moves.
#[derive(Default)]
struct Plain(HashMap<(Vec<Option<Player>>, Vec<Square>), Outcome>);

impl Plain {
    fn of_move(&mut self, position: Position, square: Square) -> Outcome {
        let next = position.after(square).unwrap();
        match next.status() {
            Status::Win(_) => return Outcome::Win,
            Status::Draw => return Outcome::Draw,
            Status::Playing => {}
        }
        let replies: Vec<Square> = next.legal_moves().collect();
        let key = (next.squares().map(|it| next.look(it)).collect(), replies.clone());
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut worst = Outcome::Win;
        for reply in replies {
            match self.of_move(next, reply) {
                Outcome::Win => worst = Outcome::Loss,
                Outcome::Draw => worst = Outcome::Draw,
                Outcome::Loss => {}
            }
            if worst == Outcome::Loss {
                break;
            }
        }
        self.0.insert(key, worst);
        worst
    }
}

fn first_with(most: usize, variant: Variant, seed: u64) -> Option<Position> {
    let mut positions = random_game(variant, seed).into_iter();
    positions.find(|&it| it.status() == Status::Playing && it.open_squares() <= most)
}

fn named(position: Position, answer: &Answer, result: Outcome) -> String {
    let with_result = answer.moves.iter().filter(|it| it.result == Some(result));
    let mut names: Vec<String> = with_result.map(|it| position.name(it.square)).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn every_move_of_an_ending_is_what_the_plain_solver_says() {
    for (variant, empty, games) in [(Variant::Five, 10, 120), (Variant::Ultimate, 11, 120)] {
        let mut seen = HashMap::<Outcome, u32>::new();
        for position in (0..games).filter_map(|seed| first_with(empty, variant, seed)) {
            let mut plain = Plain::default();
            for prospect in Analysis::new(position, 0, SOLVER_ALONE).finish().moves {
                let truth = plain.of_move(position, prospect.square);
                assert_eq!(prospect.result, Some(truth), "{position:?}");
                *seen.entry(truth).or_default() += 1;
            }
        }
        assert!(seen.len() == 3 && seen.values().all(|&count| count > 20), "{seen:?}");
    }
}

/// Where the plain solver cannot reach, each move's result is the opposite of its best reply's.
#[test]
fn answers_that_are_promised_are_exact_and_agree_with_the_next() {
    let mut checked = 0;
    for (variant, empty) in [(Variant::Five, 22), (Variant::Ultimate, 24)] {
        for seed in 0..12 {
            let game = random_game(variant, seed);
            for pair in game.windows(2).filter(|pair| pair[0].open_squares() <= empty) {
                let [now, next] =
                    [0, 1].map(|it| Analysis::new(pair[it], 0, SOLVER_ALONE).finish());
                assert!(now.moves.iter().all(|it| it.result.is_some()));
                let played = now.moves.iter().find(|it| pair[1].look(it.square).is_some()).unwrap();
                if let Some(reply) = next.moves.first() {
                    assert_eq!(played.chance, 1.0 - reply.chance, "{:?}", pair[0]);
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn known_positions_have_their_known_answers() {
    for (variant, moves, wins, draws) in [
        (Variant::Five, "c3", "", "b2 b4 d2 d4"),
        (Variant::Five, "c3 c2 a1 d2", "", "a2 b2 e2"),
        (Variant::Ultimate, ENDING, "77", "73"),
    ] {
        let position = after(variant, moves);
        let answer = Analysis::new(position, 9, Effort::FULL).finish();
        assert!(answer.moves.iter().all(|it| it.result.is_some()), "{moves}");
        assert_eq!(named(position, &answer, Outcome::Win), wins);
        assert_eq!(named(position, &answer, Outcome::Draw), draws);
    }
    let position = after(Variant::Five, "a3 e2");
    let answer = Analysis::new(position, 0, Effort::FULL).finish();
    assert_eq!(named(position, &answer, Outcome::Win), "a2");
    assert_eq!(answer.best, [position.read("a2").unwrap()]);
}

#[test]
fn the_searchs_choice_stands_unless_it_is_beaten() {
    let (mut kept, mut changed) = (0, 0);
    for position in (0..40).filter_map(|seed| first_with(20, Variant::Five, seed)) {
        let search = Effort::search(Care::Wary, 50);
        let before = Analysis::new(position, 1, search).finish();
        let now = Analysis::new(position, 1, Effort { solver_steps: Some(0), ..search }).finish();
        assert_eq!(now.moves[0].result, now.moves.iter().map(|it| it.result).max().unwrap());
        let (old, new) = (now.of(before.best[0]).unwrap(), now.moves[0]);
        if (old.result, old.plies) == (new.result, new.plies) {
            assert_eq!(now.best, before.best);
            kept += 1;
        } else {
            assert!(now.best.iter().all(|&it| now.of(it).unwrap().result == now.proved()));
            changed += 1;
        }
    }
    assert!(kept > 3 && changed > 3, "{kept} {changed}");
}

#[test]
fn an_estimate_is_never_a_certainty() {
    let answer = Analysis::new(after(Variant::Ultimate, "55"), 0, Effort::FULL).finish();
    assert_eq!((answer.moves.len(), answer.proved()), (8, None));
    assert!(answer.moves.iter().all(|it| it.result.is_none() && (0.2..0.8).contains(&it.chance)));
}

#[test]
fn moves_that_mirror_each_other_get_about_the_same_estimate() {
    let position = Position::new(Variant::Ultimate, Player::X);
    let answer = Analysis::new(position, 0, Effort::FULL).finish();
    for prospect in &answer.moves {
        let mirrored = Square::at(prospect.square.row(), 8 - prospect.square.column());
        let gap = prospect.chance - answer.of(mirrored).unwrap().chance;
        assert!(gap < 0.12, "{prospect:?} is {gap} above its mirror");
    }
}
