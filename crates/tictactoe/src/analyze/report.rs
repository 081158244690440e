//! An analysis, for people or for programs.

use std::io::{self, Write};

use serde::Serialize;
use ttt_engine::{Board, Line, Location, Outcome, Player, Status};
use ttt_match::{Advice, words};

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
    failure::warn(&format!("line {line}: {error}"));
    Ok(())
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
    writeln!(out, "{}\n{}", words::rows(board), words::status(board))?;
    for line in board.winning_lines() {
        let [from, _, to] = line.squares();
        writeln!(out, "  {line}, from {from} to {to}")?;
    }
    for (square, evaluation) in board.evaluations() {
        let best = if board.best_moves().any(|best| best == square) { " (best)" } else { "" };
        writeln!(out, "  {} {square:<9}  {}{best}", square.index() + 1, Advice(evaluation))?;
    }
    Ok(())
}
