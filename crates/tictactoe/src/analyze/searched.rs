//! The games that are searched and not solved. Their text and JSON are promised formats.

use std::io::{self, Write};

use serde::Serialize;
use ttt_engine::Player;
use ttt_games::{Findings, Illegal, Notation, Position, Square, Status};
use ttt_match::Spelt;
use ttt_match::words::quoted;

use super::report;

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
}

/// Plays a list of squares.
pub fn play(text: &str, mut position: Position) -> Result<Position, String> {
    let names = text.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
    for (index, name) in names.filter(|name| !name.is_empty()).enumerate() {
        let square = position.read(name).ok_or(Illegal::OffBoard);
        position = square.and_then(|square| position.after(square)).map_err(|illegal| {
            format!("move {}, {}: {}", index + 1, quoted(name), reason(illegal, position))
        })?;
    }
    Ok(position)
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

pub fn write(
    out: &mut impl Write,
    position: Position,
    found: &Findings,
    json: bool,
) -> io::Result<()> {
    let names = |squares: &[Square]| Vec::from_iter(squares.iter().map(|&it| position.name(it)));
    let mut legal = names(&Vec::from_iter(position.legal_moves()));
    legal.sort();
    let analysis = Analysis {
        game: position.variant().spelling(),
        turn: (position.status() == Status::Playing).then(|| position.turn().name()),
        winner: position.status().winner().map(Player::name),
        status: match position.status() {
            Status::Playing => "Playing",
            Status::Win(_) => "Win",
            Status::Draw => "Draw",
        },
        legal,
        best: names(&found.best),
        proved: found.proved.map(report::result),
        playouts: found.playouts,
    };
    if json {
        return report::write_json(out, &analysis);
    }
    report::write_position(out, position)?;
    if position.status() == Status::Playing {
        writeln!(out, "  legal     {}", analysis.legal.join(" "))?;
        writeln!(out, "  best      {}", analysis.best.join(" "))?;
        writeln!(out, "  proved    {}", analysis.proved.unwrap_or("nothing"))?;
        writeln!(out, "  playouts  {}", analysis.playouts)?;
    }
    Ok(())
}
