//! `tictactoe review`: each move of a game, judged. Its text and JSON are promised formats.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;
use ttt_engine::Player;
use ttt_games::{Judgement, Position, Review, Variant, Verdict};
use ttt_match::Spelt;

use crate::analyze::{report, searched, squares_of};
use crate::failure::Failure;
use crate::match_flags::one_of;

#[derive(Debug, Args)]
pub struct ReviewFlags {
    /// The squares that were played, such as "5 2 1 9 7 3 4"
    #[arg(long, value_name = "SQUARES")]
    moves: String,
    /// Which game it is
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = one_of::<Variant>())]
    game: Variant,
    /// Who began the game
    #[arg(long, default_value = "x", ignore_case = true, value_parser = one_of::<Player>())]
    first: Player,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Reviewed {
    game: &'static str,
    status: &'static str,
    winner: Option<&'static str>,
    lost_at: Option<usize>,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    number: usize,
    player: &'static str,
    #[serde(flatten)]
    played: searched::Move,
    verdict: &'static str,
    better: Option<searched::Move>,
}

pub fn run(flags: &ReviewFlags) -> Result<(), Failure> {
    let start = Position::new(flags.game, flags.first);
    let (squares, end) = squares_of(&flags.moves, start)?;
    let mut review =
        Review::new(start, &squares).expect("the moves were legal when they were read");
    review.finish();
    let judgements = (0..squares.len()).filter_map(|index| review.judgement(index));
    let reviewed = Reviewed {
        game: flags.game.spelling(),
        status: searched::status(end),
        winner: end.status().winner().map(Player::name),
        lost_at: review.lost_at().map(|index| index + 1),
        moves: (1..)
            .zip(judgements)
            .map(|(number, judged)| Move::of(number, judged, end))
            .collect(),
    };
    let mut out = io::stdout().lock();
    if flags.json {
        report::write_json(&mut out, &reviewed)?;
    } else {
        report::write_position(&mut out, end)?;
        write_moves(&mut out, &reviewed)?;
    }
    Ok(out.flush()?)
}

impl Move {
    fn of(number: usize, judged: &Judgement, position: Position) -> Self {
        Self {
            number,
            player: judged.player.name(),
            played: searched::Move::of(judged.played, position),
            verdict: match judged.verdict() {
                Verdict::Best => "best",
                Verdict::Fine => "fine",
                Verdict::Doubtful => "doubtful",
                Verdict::Mistake => "mistake",
            },
            better: judged.better().map(|better| searched::Move::of(better, position)),
        }
    }
}

fn write_moves(out: &mut impl Write, reviewed: &Reviewed) -> io::Result<()> {
    let width = reviewed.moves.iter().map(|it| it.played.square.len()).max().unwrap_or(0);
    for Move { number, player, played, verdict, better } in &reviewed.moves {
        let (square, worth) = (&played.square, played.worth());
        write!(out, "  {number:>2} {player} {square:<width$}  {worth:<10}  {verdict}")?;
        match better {
            Some(better) => writeln!(out, "; better {} ({})", better.square, better.worth())?,
            None => writeln!(out)?,
        }
    }
    match reviewed.lost_at {
        Some(number) => writeln!(out, "Lost at move {number}"),
        None => Ok(()),
    }
}
