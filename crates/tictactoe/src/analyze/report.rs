//! An analysis, as text or JSON. Both are stable (docs/promises.md), so they share no wording with the game.

use std::io::{self, Write};

use serde::Serialize;
use ttt_engine::{Board, Line, Outcome, Player};
use ttt_games::{Position, Status, Value};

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

pub fn board(out: &mut impl Write, board: Board, position: Position, json: bool) -> io::Result<()> {
    if json {
        write_json(out, &analysis(board, position))
    } else {
        write_text(out, board, position)
    }
}

pub fn bad_line(out: &mut impl Write, line: u64, error: &str, json: bool) -> io::Result<()> {
    if json {
        return write_json(out, &BadLine { line, error });
    }
    // The answers so far are flushed, so that on a terminal the error appears where its line would.
    out.flush()?;
    failure::try_warn(&format!("line {line}: {error}"))
}

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}

fn analysis(board: Board, position: Position) -> Analysis {
    let values = position.values();
    let best_value = values.iter().map(|&(_, value)| value).max();
    let moves = values.iter().map(|(square, value)| Move {
        square: square.location().name(),
        result: result(value.outcome),
        plies: value.plies,
    });
    Analysis {
        board: board.to_string(),
        turn: (position.status() == Status::Playing).then(|| position.turn().name()),
        winner: position.status().winner().map(Player::name),
        // The engine's status names the finished line, as in `Win_NW_NE`. In misère, whoever made that line has lost.
        status: board.check_status().name(),
        lines: board.winning_lines().map(Line::name).collect(),
        moves: moves.collect(),
        best: values
            .iter()
            .filter(|&&(_, value)| Some(value) == best_value)
            .map(|(square, _)| square.location().name())
            .collect(),
    }
}

pub fn write_position(out: &mut impl Write, position: Position) -> io::Result<()> {
    let mark = |square| position.look(square).map_or(".", Player::name);
    let cells: Vec<&str> = position.squares().map(mark).collect();
    for row in cells.chunks(position.side()) {
        writeln!(out, "{}", row.join(" "))?;
    }
    match position.status() {
        Status::Playing => writeln!(out, "{} to move", position.turn()),
        Status::Draw => writeln!(out, "Draw"),
        Status::Win(winner) => writeln!(out, "{winner} wins"),
    }
}

fn write_text(out: &mut impl Write, board: Board, position: Position) -> io::Result<()> {
    write_position(out, position)?;
    for line in board.winning_lines() {
        let [from, _, to] = line.squares();
        writeln!(out, "  {line}, from {from} to {to}")?;
    }
    let values = position.values();
    for &(square, value) in &values {
        let best = if values.iter().all(|&(_, other)| other <= value) { " (best)" } else { "" };
        let square = square.location();
        writeln!(out, "  {} {square:<9}  {}{best}", square.index() + 1, describe(value))?;
    }
    Ok(())
}

fn describe(value: Value) -> String {
    // `plies` counts both sides' moves, and this counts only the winner's.
    let moves = value.plies.div_ceil(2);
    match value.outcome {
        Outcome::Win => format!("Win in {moves}"),
        Outcome::Draw => "Draw".into(),
        Outcome::Loss => format!("Loss in {moves}"),
    }
}
