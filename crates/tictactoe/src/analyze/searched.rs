//! The games that are searched and not solved. Their text and JSON are promised formats.

use std::io::{self, Write};

use serde::Serialize;
use ttt_engine::Player;
use ttt_games::{Answer, Illegal, Notation, Position, Prospect, Square, Status};
use ttt_match::Spelt;
use ttt_match::words::quoted;

use super::report;
use crate::cli::Analyze;

#[derive(Serialize)]
struct Analysis {
    game: &'static str,
    turn: Option<&'static str>,
    winner: Option<&'static str>,
    status: &'static str,
    legal: Vec<String>,
    best: Vec<String>,
    proved: Option<&'static str>,
    playouts: u32,
    moves: Vec<Move>,
}

/// What one move leads to, for the player who makes it.
#[derive(Serialize)]
pub struct Move {
    pub square: String,
    result: Option<&'static str>,
    chance: f64,
}

impl Move {
    pub fn of(prospect: Prospect, position: Position) -> Self {
        Self {
            square: position.name(prospect.square),
            result: prospect.result.map(report::result),
            chance: (f64::from(prospect.chance) * 1000.0).round() / 1000.0,
        }
    }

    /// A proved result, or an estimate that looks like one.
    pub fn worth(&self) -> String {
        self.result.map_or_else(|| format!("about {:.2}", self.chance), String::from)
    }
}

/// Gives the squares of a list, and the position that they lead to.
pub fn play(text: &str, mut position: Position) -> Result<(Vec<Square>, Position), String> {
    let names = text.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
    let mut squares = Vec::new();
    for (number, name) in (1..).zip(names.filter(|name| !name.is_empty())) {
        let refused = move |illegal| {
            format!("move {number}, {}: {}", quoted(name), reason(illegal, position))
        };
        let square = position.read(name).ok_or_else(|| refused(Illegal::OffBoard))?;
        position = position.after(square).map_err(refused)?;
        squares.push(square);
    }
    Ok((squares, position))
}

/// Two moves that can be played from the start.
pub fn example(start: Position) -> String {
    let middle = Square::at(start.side() / 2, start.side() / 2);
    let reply = start.after(middle).ok().and_then(|after| after.legal_moves().last());
    format!("{} {}", start.name(middle), start.name(reply.unwrap_or(middle)))
}

fn reason(illegal: Illegal, position: Position) -> String {
    match illegal {
        Illegal::GameOver => "the game is over".into(),
        Illegal::Taken => "that square is taken".into(),
        Illegal::BoardClosed => "that board is closed, since it is won or full".into(),
        Illegal::SentTo(board) => format!("the move has to be in board {}", board.index() + 1),
        Illegal::OffBoard => format!("that is not a square; {}", how_to_name(position.notation())),
    }
}

fn how_to_name(notation: Notation) -> String {
    match notation {
        Notation::Compass => "give a digit from 1 to 9 or a compass name, such as NW".into(),
        Notation::Coordinates { side } => {
            let last = notation.column_labels().pop().unwrap_or_default();
            format!("give a column from a to {last} and a row from 1 to {side}, such as c3")
        }
        Notation::Boards { .. } => "give the board's digit and the square's, such as 59".into(),
    }
}

pub fn status(position: Position) -> &'static str {
    match position.status() {
        Status::Playing => "Playing",
        Status::Win(_) => "Win",
        Status::Draw => "Draw",
    }
}

pub fn write(
    out: &mut impl Write,
    position: Position,
    answer: &Answer,
    request: &Analyze,
) -> io::Result<()> {
    let mut moves: Vec<Move> = answer.moves.iter().map(|&it| Move::of(it, position)).collect();
    moves.sort_by(|one, other| one.square.cmp(&other.square));
    let analysis = Analysis {
        game: position.variant().spelling(),
        turn: (position.status() == Status::Playing).then(|| position.turn().name()),
        winner: position.status().winner().map(Player::name),
        status: status(position),
        legal: moves.iter().map(|it| it.square.clone()).collect(),
        best: answer.best.iter().map(|&square| position.name(square)).collect(),
        proved: answer.proved().map(report::result),
        playouts: answer.playouts,
        moves,
    };
    if request.json {
        return report::write_json(out, &analysis);
    }
    report::write_position(out, position)?;
    if position.status() == Status::Playing {
        writeln!(out, "  legal     {}", analysis.legal.join(" "))?;
        writeln!(out, "  best      {}", analysis.best.join(" "))?;
        writeln!(out, "  proved    {}", analysis.proved.unwrap_or("nothing"))?;
        writeln!(out, "  playouts  {}", analysis.playouts)?;
    }
    // The text of the search alone is promised as it is.
    if request.playouts.is_none() {
        for listed in &analysis.moves {
            writeln!(out, "  {:<10}{}", listed.square, listed.worth())?;
        }
    }
    Ok(())
}
