//! `tictactoe analyze`: what each empty square of a board leads to.

mod moves;
mod report;
mod row;
mod searched;

use std::io::{self, BufWriter, IsTerminal, Write};

use ttt_engine::Board;
use ttt_games::{Position, Variant};
use ttt_match::Opponent;

use crate::cli::Analyze;
use crate::failure::{self, Failure};
use crate::lines::Lines;

enum Question {
    Solved(Board),
    Searched(Position),
}

pub fn run(request: &Analyze) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let question = match (&request.board, &request.moves) {
        (Some(text), _) => read_line(text, request)?,
        (None, Some(text)) if request.game.is_solved() => {
            Question::Solved(moves::play(text, request.first)?)
        }
        (None, Some(text)) => read_line(text, request)?,
        (None, None) => {
            let mut refused = false;
            return match stream(request, &mut out, &mut refused).map_err(Failure::from) {
                Ok(()) | Err(Failure::ClosedPipe) if refused => Err(Failure::Reported),
                result => result,
            };
        }
    };
    answer(&mut out, question, request)?;
    Ok(out.flush()?)
}

fn stream(request: &Analyze, out: &mut impl Write, refused: &mut bool) -> io::Result<()> {
    if io::stdin().is_terminal() {
        failure::warn(match request.game {
            Variant::Classic | Variant::Misere => "type one board a line, such as XO./.X./...",
            Variant::Five => "type one list of moves a line, such as c3 b2",
            Variant::Ultimate => "type one list of moves a line, such as 55 59",
        });
    }
    let mut lines = Lines::new(io::stdin());
    let mut gap = "";
    // Flushing before each wait lets another program ask and be answered a board at a time.
    while let Some(line) = lines.next(|| out.flush())? {
        if line.text.as_deref().is_ok_and(row::is_empty) {
            continue;
        }
        let text = line.text.map_err(|bad| bad.to_string());
        match text.and_then(|text| read_line(&text, request)) {
            Ok(question) => {
                out.write_all(gap.as_bytes())?;
                answer(out, question, request)?;
                gap = if request.json { "" } else { "\n" };
            }
            Err(error) => {
                *refused = true;
                report::bad_line(out, line.number, &error, request.json)?;
            }
        }
    }
    out.flush()
}

fn read_line(text: &str, request: &Analyze) -> Result<Question, String> {
    match request.game.is_solved() {
        true => row::read(text, request.first).map(Question::Solved),
        false => {
            searched::play(text, Position::new(request.game, request.first)).map(Question::Searched)
        }
    }
}

fn answer(out: &mut impl Write, question: Question, request: &Analyze) -> io::Result<()> {
    match question {
        Question::Solved(board) => {
            report::board(out, board, request.game == Variant::Misere, request.json)
        }
        Question::Searched(position) => {
            let mut search =
                position.search(request.seed.unwrap_or(0), true).expect("it is not solved");
            search.run_to(request.playouts.unwrap_or(Opponent::Perfect.playouts()));
            searched::write(out, position, &search.findings(), request.json)
        }
    }
}
