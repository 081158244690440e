//! `tictactoe analyze`: what each empty square of a board leads to.

mod moves;
mod report;
mod row;

use std::io::{self, BufWriter, IsTerminal, Write};

use crate::cli::Analyze;
use crate::failure::{self, Failure};
use crate::lines::Lines;

pub fn run(request: &Analyze) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let board = match (&request.board, &request.moves) {
        (Some(text), _) => row::read(text, request.first)?,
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
        if line.text.as_deref().is_ok_and(row::is_empty) {
            continue;
        }
        let text = line.text.map_err(|bad| bad.to_string());
        match text.and_then(|text| row::read(&text, request.first)) {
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
