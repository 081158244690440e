//! `tictactoe analyze`: what each empty square of a board leads to.

mod moves;
mod report;

use std::io::{self, BufWriter, IsTerminal, Write};

use ttt_engine::{Board, ParseBoardError, Player};
use ttt_match::words::quoted;

use crate::cli::Analyze;
use crate::failure::{self, Failure};
use crate::lines::Lines;

pub fn run(request: &Analyze) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let board = match (&request.board, &request.moves) {
        (Some(text), _) => read_board(text, request.first)?,
        (None, Some(text)) => moves::play(text, request.first)?,
        (None, None) => {
            let mut refused = false;
            return match stream(request, &mut out, &mut refused).map_err(Failure::from) {
                Ok(()) | Err(Failure::ClosedPipe) if refused => Err(Failure::Reported),
                result => result,
            };
        }
    };
    report::board(&mut out, board, request.json)?;
    Ok(out.flush()?)
}

fn stream(request: &Analyze, out: &mut impl Write, refused: &mut bool) -> io::Result<()> {
    if io::stdin().is_terminal() {
        failure::warn("type one board a line, such as XO./.X./...");
    }
    let mut lines = Lines::new(io::stdin());
    let mut gap = "";
    // Flushing before each wait lets another program ask and be answered a board at a time.
    while let Some(line) = lines.next(|| out.flush())? {
        let text = line.text.map_err(|bad| bad.to_string());
        match text.and_then(|text| read_board(&text, request.first)) {
            Ok(board) => {
                out.write_all(gap.as_bytes())?;
                report::board(out, board, request.json)?;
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

fn read_board(text: &str, first: Player) -> Result<Board, String> {
    Board::parse(text, first).map_err(|error| {
        let other = first.opponent();
        let remedy = match error {
            ParseBoardError::WrongStarter(_) | ParseBoardError::PlayedAfterWin(_)
                if Board::parse(text, other).is_ok() =>
            {
                format!("; if {other} began, use --first {}", other.name().to_ascii_lowercase())
            }
            _ => String::new(),
        };
        format!("{}: {error}{remedy}", quoted(text))
    })
}
