//! Each reason of a hint in the three other games, checked by playing on the position.

use std::collections::BTreeMap;

use ttt_engine::{Outcome, Player};
use ttt_games::{Analysis, Care, Effort, Position, Status};
use ttt_match::{Command, Setting, Square, Variant};

use crate::common::*;

const BOARDS: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "center",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

/// A position's marks, which can be changed out of turn.
#[derive(Clone)]
struct Grid(Position, Vec<(Square, Player)>);

impl Grid {
    fn look(&self, square: Square) -> Option<Player> {
        self.1.iter().find(|it| it.0 == square).map(|it| it.1).or(self.0.look(square))
    }

    fn with(&self, square: Square, player: Player) -> Self {
        Self(self.0, [&self.1[..], &[(square, player)]].concat())
    }

    /// In Ultimate, only the lines of the square's own small board count.
    fn lines_through(&self, square: Square) -> Vec<Vec<Square>> {
        let is_near = |it: &Square| self.0.side() < 9 || it.board() == square.board();
        let length = if self.0.side() == 5 { 4 } else { 3 };
        let mut lines = Vec::new();
        for start in self.0.squares() {
            for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let step =
                    |n: i32| (start.row() as i32 + n * down, start.column() as i32 + n * across);
                let find = |at| {
                    self.0
                        .squares()
                        .filter(is_near)
                        .find(|it| (it.row() as i32, it.column() as i32) == at)
                };
                let line: Option<Vec<Square>> = (0..length).map(step).map(find).collect();
                lines.extend(line.filter(|line| line.contains(&square)));
            }
        }
        lines
    }

    fn completes(&self, square: Square, player: Player) -> bool {
        let is_held = |line: &Vec<Square>| {
            line.iter().all(|&it| it == square || self.look(it) == Some(player))
        };
        self.look(square).is_none() && self.lines_through(square).iter().any(is_held)
    }

    fn ways(&self, player: Player, near: Square) -> usize {
        let is_near = |it: &Square| self.0.side() < 9 || it.board() == near.board();
        self.0.squares().filter(is_near).filter(|&it| self.completes(it, player)).count()
    }

    fn can_fork(&self, player: Player) -> bool {
        let mut empty = self.0.squares().filter(|&it| self.look(it).is_none());
        empty.any(|it| self.with(it, player).ways(player, it) > 1)
    }

    fn is_on_begun_line(&self, square: Square, player: Player) -> bool {
        let holds =
            |line: &Vec<Square>, player| line.iter().any(|&it| self.look(it) == Some(player));
        self.lines_through(square)
            .iter()
            .any(|line| holds(line, player) && !holds(line, player.opponent()))
    }

    fn open_lines(&self, square: Square) -> usize {
        let lacks =
            |line: &Vec<Square>, player| line.iter().all(|&it| self.look(it) != Some(player));
        self.lines_through(square)
            .iter()
            .filter(|line| lacks(line, Player::X) || lacks(line, Player::O))
            .count()
    }
}

fn takes_board(position: Position, square: Square) -> bool {
    position.after(square).unwrap().small_boards()[square.board().index()].status
        == Status::Win(position.turn())
}

/// Gives the words by which the reason was known, if the hint has one.
fn check(said: &str, position: Position, square: Square) -> Option<&'static str> {
    let (me, other, after) =
        (position.turn(), position.turn().opponent(), position.after(square).unwrap());
    let before = Grid(position, Vec::new());
    let now = before.with(square, me);
    let names = |at: Square| said.contains(&format!("the {} board", BOARDS[at.board().index()]));
    let sent_to = after
        .legal_moves()
        .next()
        .filter(|first| after.legal_moves().all(|it| it.board() == first.board()));
    let others_reach = || {
        let answer =
            Analysis::new(position, 1, Effort { solver_steps: Some(u32::MAX), ..Effort::FULL })
                .finish();
        answer
            .moves
            .iter()
            .filter(|it| it.square != square)
            .map(|it| it.result.unwrap())
            .max()
            .unwrap()
    };
    let most_lines = || position.legal_moves().map(|it| before.open_lines(it)).max().unwrap();
    let claims: [(&str, &dyn Fn() -> bool); 24] = [
        ("adds to a line", &|| before.is_on_begun_line(square, me)),
        ("spoils a line", &|| before.is_on_begun_line(square, other)),
        ("wins the game", &|| after.status() == Status::Win(me)),
        ("any move loses", &|| position.legal_moves().all(|it| before.completes(it, me))),
        ("It takes the", &|| takes_board(position, square) && names(square)),
        ("but {} has more than one", &|| {
            before.completes(square, other) && now.ways(other, square) > 0
        }),
        ("gives you more than one way", &|| {
            now.ways(me, square) > 1 && now.ways(other, square) == 0
        }),
        ("It blocks", &|| before.completes(square, other)),
        ("no safe square", &|| after.legal_moves().all(|it| now.completes(it, other))),
        ("No other move wins", &|| others_reach() < Outcome::Win),
        ("Every other move loses", &|| others_reach() == Outcome::Loss),
        ("from getting two ways", &|| before.can_fork(other) && !now.can_fork(other)),
        ("stops {} from taking", &|| {
            before.completes(square, other) && now.ways(other, square) == 0 && names(square)
        }),
        ("with nothing to take", &|| {
            sent_to.is_some_and(names) && !after.legal_moves().any(|it| takes_board(after, it))
        }),
        ("no free choice", &|| sent_to.is_some()),
        ("block you", &|| now.ways(me, square) == 1 && now.ways(other, square) == 0),
        ("one move from taking", &|| now.ways(me, square) > 0 && names(square)),
        ("makes no line", &|| !before.completes(square, me) && before.ways(me, square) > 0),
        ("no square would give you", &|| now.ways(me, square) == 0),
        ("as many as", &|| {
            before.open_lines(square) == most_lines()
                && said.contains(&format!("on {} lines", most_lines()))
        }),
        ("any more", &|| most_lines() == 0),
        ("But {} can then take", &|| {
            after.legal_moves().any(|it| takes_board(after, it) && names(it))
        }),
        ("But {} can then win", &|| after.winning_moves().next().is_some()),
        ("It ", &|| false),
    ];
    let made =
        claims.into_iter().filter(|(words, _)| said.contains(&words.replace("{}", other.name())));
    let gives_a_board =
        position.side() == 9 && after.legal_moves().any(|it| takes_board(after, it));
    assert_eq!(said.contains("can then"), gives_a_board, "{said} {position:?}");
    let mut known = None;
    for (words, is_true) in made {
        assert!((words == "It " && known.is_some()) || is_true(), "{said} {position:?}");
        known = known.or(Some(words).filter(|it| !it.starts_with("But")));
    }
    known
}

/// Follows games between two players of middling strength. Gives how often each reason was given.
fn reasons(variant: Variant, games: u64, every: usize) -> BTreeMap<Option<&'static str>, u32> {
    let mut counts = BTreeMap::new();
    for seed in 0..games {
        let (mut s, mut position) =
            (Sitting::new(&[Setting::Game(variant)]), Position::new(variant, Player::X));
        let mut luck = fastrand::Rng::with_seed(seed);
        for count in seed as usize.. {
            let Some(random) = luck.choice(position.legal_moves().collect::<Vec<_>>()) else {
                break;
            };
            if count % every == 0 {
                let page = s.send(Command::Hint).wait(0).page();
                let hinted =
                    page.board.cells.iter().find(|it| it.suggested.is_some()).unwrap().square;
                *counts.entry(check(&page.message, position, hinted)).or_default() += 1;
            }
            let searched =
                Analysis::new(position, seed, Effort::search(Care::Wary, 100)).finish().best[0];
            let square = if position.is_in_solved_game() { random } else { searched };
            position = position.after(square).unwrap();
            s.send(Command::Play(square));
        }
    }
    counts
}

fn assert_four_in_five(counts: &BTreeMap<Option<&str>, u32>, kinds: usize) {
    println!("{counts:?}");
    let without = counts.get(&None).copied().unwrap_or(0);
    assert!(5 * without <= counts.values().sum() && counts.len() >= kinds, "{counts:?}");
}

#[test]
fn most_hints_in_misere_have_a_true_reason() {
    assert_four_in_five(&reasons(Variant::Misere, 60, 1), 5);
}

#[test]
fn most_hints_in_five_by_five_have_a_true_reason() {
    assert_four_in_five(&reasons(Variant::Five, 6, 3), 6);
}

#[test]
fn most_hints_in_ultimate_have_a_true_reason() {
    assert_four_in_five(&reasons(Variant::Ultimate, 3, 6), 5);
}

#[test]
fn known_positions_get_their_plain_reason() {
    for (variant, moves, reason) in [
        (
            Variant::Five,
            "c3 a1 e4 b1 a5 c1",
            "D1 keeps the draw. It blocks O's line from a1 to d1.",
        ),
        (
            Variant::Five,
            "c3 d3 b2 a1 b4 e1",
            "B3 wins in 2. It gives you more than one way to win.",
        ),
        (Variant::Ultimate, "51 15 59 95", "Center looks best. It takes the center board."),
        (Variant::Classic, "2 1 3 4 8 5", "It blocks one line, but O has more than one."),
    ] {
        let mut s = Sitting::new(&[Setting::Game(variant)]);
        let said = s.play(variant, moves).send(Command::Hint).wait(0).page().message;
        assert!(said.ends_with(reason), "{said}");
    }
}
