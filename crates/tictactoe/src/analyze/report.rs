//! An analysis, as text or JSON. Both are promised formats, so they share no wording with the game.

use std::io::{self, Write};

use serde::Serialize;
use ttt_engine::{Board, Evaluation, Line, Location, Outcome, Player, Status};

use crate::failure;

#[derive(Serialize)]
struct Analysis {
    board: String,
    turn: Option<&'static str>,
    winner: Option<&'static str>,
    status: &'static str,
    lines: Vec<&'static str>,
    moves: Vec<Move>,
    best: Vec<&'static str>,
}

#[derive(Serialize)]
struct Move {
    square: &'static str,
    result: &'static str,
    plies: u8,
}

#[derive(Serialize)]
struct BadLine<'a> {
    line: u64,
    error: &'a str,
}

pub fn board(out: &mut impl Write, board: Board, json: bool) -> io::Result<()> {
    if json { write_json(out, &analysis(board)) } else { write_text(out, board) }
}

pub fn bad_line(out: &mut impl Write, line: u64, error: &str, json: bool) -> io::Result<()> {
    if json {
        return write_json(out, &BadLine { line, error });
    }
    // So that on a terminal the error appears where its line would.
    out.flush()?;
    failure::warn_unless_closed(&format!("line {line}: {error}"))
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn analysis(board: Board) -> Analysis {
    let status = board.check_status();
    let moves = board.evaluations().map(|(square, evaluation)| Move {
        square: square.name(),
        result: match evaluation.outcome() {
            Outcome::Win => "win",
            Outcome::Draw => "draw",
            Outcome::Loss => "loss",
        },
        plies: evaluation.plies(),
    });
    Analysis {
        board: board.to_string(),
        turn: (status == Status::Playing).then(|| board.current_player().name()),
        winner: status.winner().map(Player::name),
        status: status.name(),
        lines: board.winning_lines().map(Line::name).collect(),
        moves: moves.collect(),
        best: board.best_moves().map(Location::name).collect(),
    }
}

fn write_text(out: &mut impl Write, board: Board) -> io::Result<()> {
    let cells = Location::ALL.map(|square| board.look(square).map_or(".", Player::name));
    for row in cells.chunks(3) {
        writeln!(out, "{}", row.join(" "))?;
    }
    match board.check_status() {
        Status::Playing => writeln!(out, "{} to move", board.current_player())?,
        Status::Draw => writeln!(out, "Draw")?,
        Status::Win { winner, .. } => writeln!(out, "{winner} wins")?,
    }
    for line in board.winning_lines() {
        let [from, _, to] = line.squares();
        writeln!(out, "  {line}, from {from} to {to}")?;
    }
    for (square, evaluation) in board.evaluations() {
        let best = if board.best_moves().any(|best| best == square) { " (best)" } else { "" };
        writeln!(out, "  {} {square:<9}  {}{best}", square.index() + 1, prospect(evaluation))?;
    }
    Ok(())
}

fn prospect(evaluation: Evaluation) -> String {
    let winners_moves = evaluation.plies().div_ceil(2);
    match evaluation.outcome() {
        Outcome::Win => format!("Win in {winners_moves}"),
        Outcome::Draw => "Draw".into(),
        Outcome::Loss => format!("Loss in {winners_moves}"),
    }
}
