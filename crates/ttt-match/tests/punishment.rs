//! Every sentence about what a mistake allowed, checked by playing the numbered marks.

use std::collections::BTreeSet;

use ttt_engine::Player;
use ttt_games::{Position, Status};
use ttt_match::*;

use crate::common::*;

/// The numbered marks in view, in order.
fn steps(s: &Sitting) -> Vec<Square> {
    let cells = s.page().board.cells.into_iter();
    let mut steps: Vec<_> = cells.filter_map(|it| Some((it.step?.number, it.square))).collect();
    steps.sort();
    steps.into_iter().map(|(_, square)| square).collect()
}

fn after(position: Position, squares: &[Square]) -> Position {
    squares.iter().fold(position, |position, &square| position.after(square).unwrap())
}

fn can_win_at_once(position: Position) -> bool {
    let won = Status::Win(position.turn());
    position.legal_moves().any(|it| after(position, &[it]).status() == won)
}

/// Gives the claims that the message makes.
fn check(s: &mut Sitting, start: Position) -> Vec<&'static str> {
    let (said, line, bands) = (s.page().message, steps(s), s.page().board.bands);
    let (winner, end) = (start.turn(), after(start, &line));
    let named = |number: usize| {
        let label = &s.view().control(Target::Square(line[number - 1])).unwrap().label.clone();
        let name = label.split([',']).next().unwrap().split(" of the").next().unwrap();
        said.to_lowercase().contains(&name.to_lowercase())
    };
    assert!(said.starts_with(winner.name()) && named(1), "{said}");
    assert!(!said.contains("step") || said.contains(&format!("step {}", line.len())), "{said}");
    let loses_whatever = |position: Position, but: Option<&Square>| {
        let mut others = position.legal_moves().filter(|it| Some(it) != but);
        others.all(|it| can_win_at_once(after(position, &[it])))
    };
    let last_board = || end.small_boards()[line[line.len() - 1].board().index()].status;
    let claims = [
        ("must block", loses_whatever(after(start, &line[..1]), line.get(1))),
        ("two ways to win", loses_whatever(end, None) && bands.len() > 1 && named(line.len())),
        ("and wins", line.len() == 1 && end.status() == Status::Win(winner)),
        ("wins at step", end.status() == Status::Win(winner) && !bands.is_empty()),
        (
            "every square",
            end.legal_moves().all(|it| after(end, &[it]).status() == Status::Win(winner)),
        ),
        ("takes the", end.side() == 9 && last_board() == Status::Win(winner) && !bands.is_empty()),
        ("free choice", start.forced_board().is_none()),
        (
            "holds the draw",
            start
                .values()
                .iter()
                .all(|(it, value)| *it != line[0] || value.outcome == ttt_engine::Outcome::Draw),
        ),
        ("seems", !start.is_solved()),
    ];
    let made: Vec<_> = claims.into_iter().filter(|(words, _)| said.contains(words)).collect();
    assert!(made.iter().all(|&(_, is_true)| is_true), "{said} {line:?} {start:?}");
    if !said.contains("seems") && !said.contains("holds the draw") {
        for _ in 0..81 {
            s.send(Command::FollowLine);
        }
        assert_eq!(after(start, &steps(s)).status(), Status::Win(winner), "{said}");
    }
    made.into_iter().map(|(words, _)| words).collect()
}

fn claims_in_random_games(variant: Variant, games: u64) -> BTreeSet<&'static str> {
    let mut claims = BTreeSet::new();
    for seed in 0..games {
        let (mut s, mut luck) =
            (Sitting::new(&[Setting::Game(variant)]), fastrand::Rng::with_seed(seed));
        let (mut position, mut positions) = (Position::new(variant, Player::X), Vec::new());
        while let Some(square) = luck.choice(position.legal_moves().collect::<Vec<_>>()) {
            s.send(Command::Play(square));
            position = after(position, &[square]);
            positions.push(position);
        }
        s.send(Command::Open(PageName::Review)).wait(0);
        for (index, &position) in positions.iter().enumerate() {
            s.send(Command::Review(ReviewStep::To(index))).wait(0);
            if !steps(&s).is_empty() {
                claims.extend(check(&mut s, position));
            }
        }
    }
    claims
}

#[test]
fn each_sentence_is_true_of_its_position_and_each_lost_line_ends_in_the_win() {
    for (variant, games, kinds) in [
        (
            Variant::Classic,
            60,
            &["must block", "two ways to win", "and wins", "holds the draw"][..],
        ),
        (Variant::Misere, 40, &["every square", "holds the draw"]),
        (Variant::Five, 5, &["two ways to win", "and wins"]),
        (Variant::Ultimate, 2, &["seems", "takes the", "wins at step"]),
    ] {
        let claims = claims_in_random_games(variant, games);
        assert!(kinds.iter().all(|kind| claims.contains(kind)), "{variant:?}: {claims:?}");
    }
}

#[test]
fn the_usual_traps_are_put_plainly() {
    for (variant, moves, said) in [
        (
            Variant::Classic,
            "5 2 1 9 7 3 4",
            "X plays top left, and O must block. Then middle left gives X two ways to win.",
        ),
        (
            Variant::Five,
            "c3 b2 e2 b3 b4 d2 e4 c4 e3 e1 e5",
            "X plays e3, and has two ways to win. O can block only one.",
        ),
    ] {
        let mut s = Sitting::new(&[Setting::Game(variant)]);
        s.play(variant, moves).send(Command::Open(PageName::Review)).wait(0);
        assert_eq!(s.page().message, said);
    }
}
