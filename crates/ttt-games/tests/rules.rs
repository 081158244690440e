//! The rules, against published counts and against plain restatements.

mod common;

use common::{after, random_game};
use ttt_engine::{Board, Location, Outcome, Player};
use ttt_games::{Illegal, Position, Square, Status, Variant};

fn sequences(position: Position, length: u32) -> u32 {
    let moves = position.legal_moves();
    match length {
        1 => moves.count() as u32,
        _ => moves.map(|it| sequences(position.after(it).unwrap(), length - 1)).sum(),
    }
}

/// Counts X's wins, O's wins and draws.
fn endings(position: Position, counts: &mut [u32; 3]) {
    match position.status() {
        Status::Playing => {
            position.legal_moves().for_each(|it| endings(position.after(it).unwrap(), counts));
        }
        Status::Win(winner) => counts[usize::from(winner == Player::O)] += 1,
        Status::Draw => counts[2] += 1,
    }
}

#[test]
fn ultimate_has_the_published_numbers_of_openings() {
    let counts = [1, 2, 3, 4, 5].map(|length| sequences(after(Variant::Ultimate, ""), length));
    assert_eq!(counts, [81, 720, 6336, 55_080, 473_256]);
}

#[test]
fn misere_has_the_classic_games_with_the_winners_changed_round() {
    for (variant, expected) in [
        (Variant::Classic, [131_184, 77_904, 46_080]),
        (Variant::Misere, [77_904, 131_184, 46_080]),
    ] {
        let mut counts = [0; 3];
        endings(after(variant, ""), &mut counts);
        assert_eq!(counts, expected);
    }
}

#[test]
fn in_misere_the_centre_draws_and_the_other_openings_lose() {
    let values = after(Variant::Misere, "").values().into_iter().map(|(_, it)| it.outcome);
    let expected = |it| if it == Location::Center { Outcome::Draw } else { Outcome::Loss };
    assert_eq!(Vec::from_iter(values), Location::ALL.map(expected));
}

#[test]
fn each_value_follows_from_the_best_reply_in_every_position() {
    for variant in [Variant::Classic, Variant::Misere] {
        let mut boards = vec![Board::new(), Board::starting_with(Player::O)];
        let mut seen = std::collections::HashSet::new();
        while let Some(board) = boards.pop() {
            let position = Position::of_board(variant, board).unwrap();
            for (square, value) in position.values() {
                let after = position.after(square).unwrap();
                let reply = after.values().into_iter().map(|(_, value)| value).max();
                let winner = match reply.map(|reply| reply.outcome) {
                    None => after.status().winner(),
                    Some(Outcome::Win) => Some(after.turn()),
                    Some(Outcome::Draw) => None,
                    Some(Outcome::Loss) => Some(position.turn()),
                };
                let outcome = match winner {
                    None => Outcome::Draw,
                    Some(winner) if winner == position.turn() => Outcome::Win,
                    Some(_) => Outcome::Loss,
                };
                let plies = 1 + reply.map_or(0, |reply| reply.plies);
                assert_eq!((value.outcome, value.plies), (outcome, plies));
                let mut next = board;
                next.make_move(square.location()).unwrap();
                if seen.insert(next) {
                    boards.push(next);
                }
            }
        }
        assert_eq!(seen.len(), 2 * 5477);
    }
}

#[test]
fn five_by_five_is_won_by_four_in_any_direction_and_never_round_an_edge() {
    for position in (0..500).flat_map(|seed| random_game(Variant::Five, seed)) {
        let four = |from: Square, (down, right): (isize, isize)| {
            let at = |step: isize| {
                let row = from.row().checked_add_signed(down * step)?;
                position.look(Square::at(row, from.column().checked_add_signed(right * step)?))
            };
            at(0).filter(|&mark| (1..4).all(|step| at(step) == Some(mark)))
        };
        let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
        let mut fours = position.squares().flat_map(|from| directions.map(|it| four(from, it)));
        assert_eq!(position.status().winner(), fours.find_map(|it| it));
        assert_eq!(position.lines().is_empty(), position.status().winner().is_none());
    }
    let five = after(Variant::Five, "a1 a2 b1 b2 d1 d2 e1 e2 c1");
    assert_eq!(five.lines(), [[0, 1, 2, 3, 4].map(|column| Square::at(0, column))]);
}

#[test]
fn ultimate_sends_a_player_to_an_open_board_and_else_anywhere() {
    let objection = |moves, name| {
        let position = after(Variant::Ultimate, moves);
        position.objection(position.read(name).unwrap())
    };
    assert_eq!(objection("59", "11"), Some(Illegal::SentTo(Location::SouthEast)));
    assert_eq!(objection("59", "1"), None);
    assert_eq!(objection("55", "55"), Some(Illegal::Taken));
    let centre_won = "51 15 52 25 53 35";
    assert_eq!(objection(centre_won, "59"), Some(Illegal::BoardClosed));
    assert_eq!(after(Variant::Ultimate, centre_won).legal_moves().count(), 72 - 3);
    assert_eq!(after(Variant::Ultimate, centre_won).read("1"), None);
}

#[test]
fn every_square_is_read_as_it_is_named() {
    for position in Variant::ALL.map(|variant| after(variant, "")) {
        for square in position.squares() {
            let name = position.name(square);
            assert_eq!(position.read(&format!(" {} ", name.to_uppercase())), Some(square));
        }
        for text in ["", "0", "f1", "a6", "10", "555", "é"] {
            assert_eq!(position.read(text), None, "{text}");
        }
    }
}
