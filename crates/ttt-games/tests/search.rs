//! The search, against looking at every move.

mod common;

use common::{after, random_game};
use ttt_engine::Outcome;
use ttt_games::{Answer, Effort, Position, Square, Status, Variant};

const SEARCHED: [Variant; 2] = [Variant::Five, Variant::Ultimate];

fn searched(position: Position, seed: u64, steps: u32) -> Answer {
    let mut search = position.search(seed, Effort::FULL).unwrap();
    search.run_to(steps);
    search.answer()
}

fn wins_at_once(position: Position, square: Square) -> bool {
    position.after(square).unwrap().status() == Status::Win(position.turn())
}

/// Returns a move's true result for the player who makes it.
fn truth(position: Position, square: Square) -> Outcome {
    let next = position.after(square).unwrap();
    if next.status() != Status::Playing {
        return if next.status() == Status::Draw { Outcome::Draw } else { Outcome::Win };
    }
    let mut worst = Outcome::Win;
    for reply in next.legal_moves() {
        match truth(next, reply) {
            Outcome::Win => return Outcome::Loss,
            Outcome::Draw => worst = Outcome::Draw,
            Outcome::Loss => {}
        }
    }
    worst
}

#[test]
fn it_never_misses_a_win_in_one_nor_allows_one_that_it_could_avoid() {
    let (mut wins, mut escapes) = (0, 0);
    for (seed, variant) in (0..60).zip(SEARCHED.into_iter().cycle()) {
        for position in random_game(variant, seed).into_iter().rev().skip(1).take(12) {
            let is_safe = |square| {
                let next = position.after(square).unwrap();
                !next.legal_moves().any(|reply| wins_at_once(next, reply))
            };
            let can_win = position.legal_moves().any(|it| wins_at_once(position, it));
            let safe = position.legal_moves().filter(|&it| is_safe(it)).count();
            for steps in [1, 25, 2000] {
                let chosen = searched(position, seed, steps).best[0];
                assert_eq!(wins_at_once(position, chosen), can_win);
                assert_eq!(is_safe(chosen), safe > 0);
            }
            wins += u32::from(can_win);
            escapes += u32::from((1..position.legal_moves().count()).contains(&safe));
        }
    }
    assert!(wins > 50 && escapes > 50, "{wins} {escapes}");
}

#[test]
fn what_it_proves_is_true() {
    let mut proved = Vec::new();
    for (seed, variant) in (0..300).zip(SEARCHED.into_iter().cycle()) {
        for position in random_game(variant, seed) {
            let closed =
                position.small_boards().into_iter().filter(|it| it.status != Status::Playing);
            let closed = Vec::from_iter(closed.map(|it| it.place));
            let is_free =
                |it: &Square| position.look(*it).is_none() && !closed.contains(&it.board());
            if position.squares().filter(is_free).count() != 7 {
                continue;
            }
            let found = searched(position, seed, 50_000);
            let value = position.legal_moves().map(|it| truth(position, it)).max();
            // Once a draw is sure, moves that look worse may never be settled.
            assert!(
                found.proved() == value || (found.proved(), value) == (None, Some(Outcome::Draw))
            );
            assert!(found.best.iter().all(|&it| Some(truth(position, it)) == value));
            for prospect in &found.moves {
                assert!(prospect.result.is_none_or(|end| truth(position, prospect.square) == end));
            }
            proved.extend(found.proved());
        }
    }
    assert!([Outcome::Win, Outcome::Draw, Outcome::Loss].iter().all(|it| proved.contains(it)));
}

#[test]
fn slices_make_no_difference_and_seeds_do() {
    for position in SEARCHED.map(|variant| after(variant, "")) {
        let mut sliced = position.search(3, Effort::FULL).unwrap();
        (0..=3000).step_by(75).for_each(|total| _ = sliced.run_to(total));
        assert_eq!(sliced.answer(), searched(position, 3, 3000));
        assert_eq!((sliced.answer().search_steps, sliced.answer().proved()), (3000, None));
        assert!(
            (4..20).any(|seed| searched(position, seed, 60).best != searched(position, 3, 60).best)
        );
    }
}
