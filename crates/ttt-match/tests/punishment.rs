//! Every sentence about what a mistake allowed, checked by playing its line on the board.

use std::collections::BTreeSet;

use ttt_engine::{Location, Player};
use ttt_games::{Position, Status};
use ttt_match::*;

use crate::common::*;

fn after(position: Position, squares: &[Square]) -> Position {
    squares.iter().fold(position, |position, &square| position.after(square).unwrap())
}

fn numbered(board: &BoardView) -> Vec<(usize, Square)> {
    let mut steps =
        Vec::from_iter(board.cells.iter().filter_map(|it| Some((it.number?, it.square))));
    steps.sort();
    steps
}

/// Steps back to the start of the line and then to its end, and checks that each step looks like a game.
fn whole_line(s: &mut Sitting, start: Position) -> Vec<Square> {
    while s.page().tools[0].enabled {
        s.send(Command::StepBack);
    }
    let mut line = Vec::new();
    while s.page().tools[1].enabled {
        let board = s.send(Command::StepForward).page().board;
        let steps = numbered(&board);
        line.push(steps[steps.len() - 1].1);
        let latest =
            Vec::from_iter((1..).zip(line.iter().copied()).skip(line.len().saturating_sub(3)));
        assert_eq!(steps, latest);
        let position = after(start, &line);
        assert!(board.cells.iter().all(|cell| cell.mark == position.look(cell.square)));
        for (block, small) in board.blocks.iter().zip(position.small_boards()) {
            assert_eq!(
                (block.winner, block.playable.is_some()),
                (small.status.winner(), small.playable)
            );
        }
        assert_eq!(board.strikes.len(), position.lines().len());
    }
    line
}

fn name(board: Location) -> String {
    let (row, column) = (["top", "middle", "bottom"], ["left", "middle", "right"]);
    format!("the {} {} board", row[board.row()], column[board.column()])
        .replace("middle middle", "center")
}

/// Tells whether a square lies on a line of its small board whose other squares hold these marks.
fn in_line_with(position: Position, square: Square, marks: [Option<Player>; 2]) -> bool {
    let lines = ttt_engine::Line::ALL.map(ttt_engine::Line::squares);
    lines.into_iter().filter(|line| line.contains(&square.location())).any(|line| {
        let others = line.into_iter().filter(|&at| at != square.location());
        let found =
            Vec::from_iter(others.map(|at| position.look(Square::within(square.board(), at))));
        found == marks || found == [marks[1], marks[0]]
    })
}

/// Returns the claims that the message makes.
fn check(s: &mut Sitting, before: Position, start: Position) -> Vec<&'static str> {
    let (said, BoardView { bands, blocks, .. }, winner) =
        (s.page().message, s.page().board, start.turn());
    let line = whole_line(s, start);
    let stated_step = said
        .split("step ")
        .nth(1)
        .map(|rest| rest.split([',', '.']).next().unwrap().parse().unwrap());
    let step = stated_step.unwrap_or(if said.contains("Then") && said.contains("two ways") {
        3
    } else {
        1
    });
    let (point, end) = (after(start, &line[..step]), after(start, &line));
    let loses_whatever = |position: Position, but: Option<&Square>| {
        let mut others = position.legal_moves().filter(|it| Some(it) != but);
        others.all(|it| after(position, &[it]).winning_moves().next().is_some())
    };
    let takes = |count: usize| {
        let board = line[count - 1].board();
        let is_won = after(start, &line[..count]).small_boards()[board.index()].status
            == Status::Win(winner);
        is_won && said.contains(&name(board))
    };
    let outlined_wins = |position: Position| {
        let outlined =
            position.small_boards().into_iter().filter(|it| blocks[it.place.index()].outlined);
        outlined.filter(|it| it.status == Status::Win(winner)).count()
    };
    let is_won = end.status() == Status::Win(winner);
    let claims: [(&str, &dyn Fn() -> bool); 20] = [
        ("must block", &|| loses_whatever(after(start, &line[..1]), line.get(1))),
        ("two ways to win", &|| loses_whatever(point, None) && (step > 3 || bands.len() > 1)),
        ("wins the game", &|| line.len() == 1 && is_won),
        ("The win comes", &|| point.status() == Status::Win(winner)),
        ("leads to a win", &|| is_won),
        ("every square", &|| {
            point.legal_moves().all(|it| after(point, &[it]).status() == Status::Win(winner))
        }),
        ("keeps the draw", &|| {
            start
                .values()
                .iter()
                .all(|(it, value)| *it != line[0] || value.outcome == ttt_engine::Outcome::Draw)
        }),
        ("would have won at once", &|| {
            before.winning_moves().next().is_some() && !said.contains("won at once. That")
        }),
        ("That sent", &|| said.contains(&format!("to {}", name(start.forced_board().unwrap())))),
        ("pick any board", &|| start.forced_board().is_none()),
        ("win the game at once", &|| line.len() == 1 && is_won),
        ("can take", &|| takes(1)),
        ("may soon take", &|| takes(3)),
        ("missed the chance", &|| {
            let is_taken = |it: Square| {
                after(before, &[it]).small_boards()[it.board().index()].status
                    == Status::Win(before.turn())
            };
            before.legal_moves().any(|it| is_taken(it) && said.contains(&name(it.board())))
        }),
        ("open, and now", &|| outlined_wins(start) == 2 && outlined_wins(end) == 3),
        ("can win: watch", &|| is_won && outlined_wins(end) == 3),
        ("could get two boards", &|| outlined_wins(end) >= 2),
        ("block a line", &|| in_line_with(start, line[0], [Some(winner.opponent()); 2])),
        ("two in a row", &|| in_line_with(start, line[0], [None, Some(winner)])),
        ("seems to help", &|| !is_won),
    ];
    let made: Vec<_> = claims.into_iter().filter(|(words, _)| said.contains(words)).collect();
    assert!(
        !made.is_empty() && made.iter().all(|(_, is_true)| is_true()),
        "{said} {line:?} {start:?}"
    );
    made.into_iter().map(|(words, _)| words).collect()
}

fn claims_in_random_games(variant: Variant, games: u64) -> BTreeSet<&'static str> {
    let mut claims = BTreeSet::new();
    for seed in 0..games {
        let (mut s, mut luck) =
            (Sitting::new(&[Setting::Game(variant)]), fastrand::Rng::with_seed(seed));
        let mut positions = vec![Position::new(variant, Player::X)];
        while let Some(&position) = positions.last()
            && let Some(square) = luck.choice(position.legal_moves().collect::<Vec<_>>())
        {
            s.send(Command::Play(square));
            positions.push(after(position, &[square]));
        }
        s.send(Command::Open(PageName::Review)).wait(0);
        for (index, pair) in positions.windows(2).enumerate() {
            s.send(Command::Review(ReviewStep::To(index))).wait(0);
            if s.page().tools[..2].iter().any(|button| button.enabled) {
                claims.extend(check(&mut s, pair[0], pair[1]));
            }
        }
    }
    claims
}

#[test]
fn each_sentence_is_true_of_its_position_and_each_step_is_drawn_as_in_a_game() {
    for (variant, games, kinds) in [
        (
            Variant::Classic,
            60,
            &["must block", "two ways to win", "wins the game", "keeps the draw"][..],
        ),
        (Variant::Misere, 40, &["every square", "keeps the draw"]),
        (Variant::Five, 5, &["two ways to win", "wins the game", "would have won at once"]),
        (
            Variant::Ultimate,
            5,
            &["That sent", "pick any board", "can take", "may soon take", "can win: watch"],
        ),
    ] {
        let claims = claims_in_random_games(variant, games);
        assert!(kinds.iter().all(|kind| claims.contains(kind)), "{variant:?}: {claims:?}");
    }
}

fn review(variant: Variant, moves: &str) -> Sitting {
    let mut s = Sitting::new(&[Setting::Game(variant)]);
    s.play(variant, moves).send(Command::Open(PageName::Review)).wait(0);
    s
}

#[test]
fn the_usual_traps_are_put_plainly() {
    for (variant, moves, said) in [
        (
            Variant::Classic,
            "5 2 1 9 7 3 4",
            "X plays top left, and O must block. Then middle left makes two ways to win.",
        ),
        (
            Variant::Five,
            "c3 b2 e2 b3 b4 d2 e4 c4 e3 e1 e5",
            "X plays e3. That makes two ways to win, and O can block only one.",
        ),
        (
            Variant::Ultimate,
            "82 23 34 47 77 71 14 48 86 63 36 61 18 83 35 58 89 99 91 17 75 59 97 72 21 19 94 44 41 15 \
             52 22 28 81 12 29 73 84 46 62 25 57 11 13 42 26 43 87",
            "That sent O to the center board, and O can take it. Now O can win: watch the middle row.",
        ),
    ] {
        assert_eq!(review(variant, moves).page().message, said);
    }
}

#[test]
fn the_loser_of_a_line_blocks_one_of_two_threats() {
    let moves = "c3 c2 d1 b2 a2 b4 e4 b3 b1 b5";
    let mut s = review(Variant::Five, moves);
    let Banner::Graph(graph) = s.page().banner else { panic!("no graph is in view") };
    let played = Vec::from_iter(moves.split(' ').map(|name| square(Variant::Five, name)));
    let start = after(Position::new(Variant::Five, Player::X), &played[..=graph.cursor.unwrap()]);
    let line = whole_line(&mut s, start);
    let (block, win) = (line[line.len() - 2], line[line.len() - 1]);
    let unblocked = after(start, &[&line[..line.len() - 2], &[win]].concat());
    assert!(unblocked.winning_moves().any(|square| square == block));
}
