//! The analysis of 5×5 and Ultimate, which need a search. Its text and JSON are stable (docs/promises.md).

use std::io::{self, Write};

use serde::Serialize;
use ttt_engine::Player;
use ttt_games::{Answer, Position, Prospect, Status};
use ttt_match::Spelt;

use super::flags::Analyze;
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
    moves: Vec<Move>,
}

/// What one move leads to, for the player who makes it.
#[derive(Serialize)]
pub struct Move {
    pub square: String,
    /// How the game ends under best play, if that is proved.
    result: Option<&'static str>,
    /// The expected score, from 0 for a loss to 1 for a win, to three decimal places.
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

    /// Describes the move's proved result, such as "win", or else its estimate, such as "about 0.62".
    pub fn describe(&self) -> String {
        self.result.map_or_else(|| format!("about {:.2}", self.chance), String::from)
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
        playouts: answer.search_steps,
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
    for listed in &analysis.moves {
        writeln!(out, "  {:<10}{}", listed.square, listed.describe())?;
    }
    Ok(())
}
