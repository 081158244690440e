//! Every sentence of the hint and the coach, in every position, against the test's own reckoning.

use std::collections::{BTreeSet, HashSet};

use ttt_engine::{Board, Line, Location, Outcome, Player};
use ttt_match::{Command, FirstMove, Setting, Switch};

use crate::common::*;

type Cells = [Option<Player>; 9];

/// The empty squares that would give a player a line.
fn ways(cells: Cells, player: Player) -> BTreeSet<Location> {
    let held =
        |line: &[Location; 3]| line.iter().filter(|it| cells[it.index()] == Some(player)).count();
    let pairs = Line::ALL.map(Line::squares).into_iter().filter(|line| held(line) == 2);
    pairs.flatten().filter(|it| cells[it.index()].is_none()).collect()
}

fn put(mut cells: Cells, square: Location, player: Player) -> Cells {
    cells[square.index()] = Some(player);
    cells
}

fn can_get_two_ways(cells: Cells, player: Player) -> bool {
    let mut empty = Location::ALL.into_iter().filter(|it| cells[it.index()].is_none());
    empty.any(|square| ways(put(cells, square, player), player).len() >= 2)
}

/// Gives the sentence without its square and marks.
fn check_hint(s: &mut Sitting, board: Board) -> String {
    let page = s.send(Command::Hint).page();
    let cell = page.board.cells.iter().find(|cell| cell.suggested.is_some()).unwrap();
    let (square, name) = (cell.square.location(), cell.control.label.trim_end_matches(", empty"));
    let (me, other) = (board.current_player(), board.current_player().opponent());
    let (cells, says) =
        (Location::ALL.map(|it| board.look(it)), |words| page.message.contains(words));
    let (after, outcome) = (put(cells, square, me), board.evaluate(square).unwrap().outcome());
    let wins = ways(cells, me).contains(&square);
    let others = || board.evaluations().filter(|&(it, _)| it != square).map(|(_, it)| it.outcome());
    let open_lines = |square| {
        let through =
            Line::ALL.map(Line::squares).into_iter().filter(|line| line.contains(&square));
        let lacks =
            |line: [Location; 3], player| line.iter().all(|it| cells[it.index()] != Some(player));
        through.filter(|&line| lacks(line, me) || lacks(line, other)).count()
    };
    let most_lines = board.legal_moves().map(open_lines).max().unwrap();
    let is_on_begun_line = |player: Player| {
        let holds = |line: [Location; 3], it| line.iter().any(|at| cells[at.index()] == Some(it));
        let mut lines = Line::ALL.map(Line::squares).into_iter();
        lines.any(|line| {
            line.contains(&square) && holds(line, player) && !holds(line, player.opponent())
        })
    };
    let claims = [
        (says("wins the game"), wins),
        (says("blocks"), !wins && ways(cells, other).contains(&square)),
        (says("has more than one"), !wins && ways(cells, other).len() >= 2),
        (
            says("gives you more than one"),
            !wins && ways(after, me).len() >= 2 && ways(after, other).is_empty(),
        ),
        (says("leads to a win"), !wins && outcome == Outcome::Win),
        (says("keeps the draw"), outcome == Outcome::Draw),
        (says("but") && says("can still win"), outcome == Outcome::Loss),
    ];
    let one_way_claims = [
        (says("stops"), can_get_two_ways(cells, other) && !can_get_two_ways(after, other)),
        (says("No other move wins"), others().all(|it| it != Outcome::Win)),
        (says("Every other move loses"), others().all(|it| it == Outcome::Loss)),
        (says("block you"), ways(after, me).len() == 1 && ways(after, other).is_empty()),
        (
            says("as many as"),
            open_lines(square) == most_lines
                && page.message.contains(&format!("on {most_lines} lines")),
        ),
        (says("adds to"), is_on_begun_line(me)),
        (says("spoils"), is_on_begun_line(other)),
        (says("any more"), most_lines == 0),
    ];
    assert!(board.best_moves().any(|best| best == square) && says(name) && !says(me.name()));
    assert!(claims.iter().all(|(said, is)| said == is), "{board:?}: {}", page.message);
    assert!(one_way_claims.iter().all(|&(said, is)| is || !said), "{board:?}: {}", page.message);
    page.message.replace(name, "").replace(other.name(), "")
}

fn check_coach(s: &Sitting, board: Board) {
    let page = s.page();
    let mover = board.current_player();
    let outlook = match board.evaluations().map(|(_, it)| it.outcome()).max().unwrap() {
        Outcome::Win => format!("{mover} can win"),
        Outcome::Draw => "it will be a draw".into(),
        Outcome::Loss => format!("{} can win", mover.opponent()),
    };
    assert!(page.message.contains(&outlook), "{board:?}");
    for (square, evaluation) in board.evaluations() {
        let text = match (evaluation.outcome(), evaluation.plies()) {
            (Outcome::Win, plies) => format!("Win in {}", plies / 2 + 1),
            (Outcome::Draw, _) => "Draw".into(),
            (Outcome::Loss, plies) => format!("Lose in {}", plies / 2),
        };
        let advice = page.board.cells[square.index()].advice.as_ref().unwrap();
        assert!(advice.text == text && advice.spoken.starts_with("Coach says"), "{board:?}");
    }
}

/// The mistake turned a game that was not lost into one that was, and the better square would not have.
fn check_lesson(s: &Sitting, line: &[(Board, Location)], winner: Player) {
    let cells = s.page().board.cells;
    let tagged = |tag| cells.iter().find(|it| it.advice.as_ref().is_some_and(|it| it.text == tag));
    let [mistake, better] = ["Mistake", "Better"].map(|tag| tagged(tag).unwrap().square.location());
    let (board, _) = line.iter().find(|(_, square)| *square == mistake).unwrap();
    let loses = |square| board.evaluate(square).unwrap().outcome() == Outcome::Loss;
    assert!(board.current_player() != winner && loses(mistake) && !loses(better), "{line:?}");
}

fn visit(s: &mut Sitting, board: Board, line: &mut Vec<(Board, Location)>, seen: &mut Seen) {
    if let Some(winner) = board.check_status().winner() {
        check_lesson(s, line, winner);
    } else if board.legal_moves().next().is_some() {
        check_coach(s, board);
        seen.sentences.insert(check_hint(s, board));
    }
    for square in board.legal_moves() {
        let mut next = board;
        next.make_move(square).unwrap();
        if seen.boards.insert(next) {
            line.push((board, square));
            visit(s.send(Command::Play(square.into())), next, line, seen);
            line.pop();
            s.send(Command::Undo);
        }
    }
}

#[derive(Default)]
struct Seen {
    boards: HashSet<Board>,
    sentences: BTreeSet<String>,
}

#[test]
fn all_that_they_say_is_true_and_plain() {
    let mut seen = Seen::default();
    for (first, rule) in [(Player::X, FirstMove::X), (Player::O, FirstMove::O)] {
        let mut s = Sitting::new(&[Setting::Switch(Switch::Coach, true), Setting::First(rule)]);
        visit(&mut s, Board::starting_with(first), &mut Vec::new(), &mut seen);
    }
    assert_eq!(seen.boards.len(), 2 * 5477);
    assert!(seen.sentences.len() >= 11, "{:#?}", seen.sentences);
    for sentence in seen.sentences {
        assert!(sentence.split(|c: char| !c.is_alphabetic()).all(|word| word.len() <= 7));
        assert!(["force", "threat", "fork"].iter().all(|word| !sentence.contains(word)));
    }
}
