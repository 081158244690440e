//! `tictactoe review`: each move of a game, judged. Its text and JSON are stable (docs/promises.md).

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;
use ttt_engine::{Outcome, Player};
use ttt_games::{Answers, Judgement, Position, Review, Square, Variant, Verdict};
use ttt_match::Spelt;
use ttt_match::save::{Storage, Unusable, finished_games};

use crate::analyze::{moves, report, searched};
use crate::failure::Failure;
use crate::match_flags::one_of;
use crate::store::StateFile;

#[derive(Debug, Args)]
pub struct ReviewFlags {
    /// The squares that were played, such as "5 2 1 9 7 3 4". Without them, the last finished game is taken
    #[arg(long, value_name = "SQUARES")]
    moves: Option<String>,
    /// Which game it is. Moves are taken for classic unless this is given
    #[arg(long, ignore_case = true, value_parser = one_of::<Variant>())]
    game: Option<Variant>,
    /// Who began the game
    #[arg(long, default_value = "x", requires = "moves", ignore_case = true, value_parser = one_of::<Player>())]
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
    /// The number of the loser's last move from a position not proved lost to one proved lost.
    lost_at: Option<usize>,
    /// The same as `lost_at` if that move is a proved mistake, and otherwise the loser's move that cost the most.
    turning_point: Option<usize>,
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
    /// The continuation: the moves that would follow this one, with the opponent's reply first.
    line: Option<Vec<String>>,
    /// A square that would have won at once.
    missed_win: Option<String>,
}

pub fn run(flags: &ReviewFlags) -> Result<(), Failure> {
    let (start, squares) = match &flags.moves {
        Some(text) => {
            let start = Position::new(flags.game.unwrap_or(Variant::Classic), flags.first);
            let (squares, _) = moves::play(text, start).map_err(Failure::of)?;
            (start, squares)
        }
        None => last_finished_game(flags.game)?,
    };
    let mut review =
        Review::new(start, &squares).expect("the moves were legal when they were read");
    let (mut answers, mut continuations) = (Answers::default(), Vec::new());
    // Finding a continuation may prove more and change a judgement, so `find` repeats both until no analysis is needed.
    answers.find(|answers| {
        review.read(answers)?;
        continuations = (0..squares.len())
            .map(|index| review.continuation(index, answers))
            .collect::<Result<_, _>>()?;
        Ok(())
    });
    let end = review.end();
    let judgements = (0..squares.len()).filter_map(|index| review.judgement(index));
    let reviewed = Reviewed {
        game: start.variant().spelling(),
        status: searched::status(end),
        winner: end.status().winner().map(Player::name),
        lost_at: review.lost_at().map(|index| index + 1),
        turning_point: review.turning_point().map(|index| index + 1),
        moves: (1..)
            .zip(judgements.zip(continuations))
            .map(|(number, (judged, line))| Move::of(number, judged, line, end))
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

fn last_finished_game(variant: Option<Variant>) -> Result<(Position, Vec<Square>), Failure> {
    let bytes = StateFile::of_this_user().read().map_err(Failure::Failed)?;
    let games = finished_games(bytes.as_deref()).map_err(|unusable| {
        Failure::of(match unusable {
            Unusable::Damaged => "the state file is damaged; give the game with --moves",
            Unusable::Newer => "a later release wrote the state file; give the game with --moves",
        })
    })?;
    let is_wanted = |start: &Position| variant.is_none_or(|variant| start.variant() == variant);
    games.into_iter().rfind(|(start, _)| is_wanted(start)).ok_or_else(|| {
        Failure::Usage(
            "no such finished game is saved; play one, or give its moves with --moves".into(),
        )
    })
}

impl Move {
    /// Describes a judged move. `position` only gives the squares their names, so any position of the game will do.
    fn of(
        number: usize,
        judged: &Judgement,
        line: Option<Vec<Square>>,
        position: Position,
    ) -> Self {
        // A continuation is given whole after a proved loss. Otherwise it is a guess, and only its first move is given.
        let length = if judged.played.result == Some(Outcome::Loss) { usize::MAX } else { 1 };
        let name = |square| position.name(square);
        Self {
            number,
            player: judged.player().name(),
            played: searched::Move::of(judged.played, position),
            verdict: match judged.verdict() {
                Verdict::Best => "best",
                Verdict::Fine => "fine",
                Verdict::Doubtful => "doubtful",
                Verdict::Mistake => "mistake",
            },
            better: judged.better.map(|better| searched::Move::of(better, position)),
            line: line.map(|line| line.into_iter().take(length).map(name).collect()),
            missed_win: judged.missed_win().map(name),
        }
    }
}

fn write_moves(out: &mut impl Write, reviewed: &Reviewed) -> io::Result<()> {
    let width = reviewed.moves.iter().map(|it| it.played.square.len()).max().unwrap_or(0);
    for Move { number, player, played, verdict, better, missed_win, .. } in &reviewed.moves {
        let (square, worth) = (&played.square, played.describe());
        write!(out, "  {number:>2} {player} {square:<width$}  {worth:<10}  {verdict}")?;
        if let Some(better) = better {
            write!(out, "; better {} ({})", better.square, better.describe())?;
        }
        if let Some(square) = missed_win {
            write!(out, "; {square} wins at once")?;
        }
        writeln!(out)?;
    }
    if let Some(number) = reviewed.turning_point
        && reviewed.turning_point != reviewed.lost_at
    {
        writeln!(out, "Move {number} seems to cost the most")?;
    }
    match reviewed.lost_at {
        Some(number) => writeln!(out, "Lost at move {number}"),
        None => Ok(()),
    }
}
