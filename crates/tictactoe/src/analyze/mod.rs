//! `tictactoe analyze`: what each empty square of a board leads to.

mod error;
mod flags;
pub mod moves;
pub mod report;
mod row;
pub mod searched;

use std::io::{self, BufWriter, IsTerminal, Write};

use ttt_engine::Board;
use ttt_games::{Analysis, Care, Effort, Position};

use crate::failure::{self, Failure};
use crate::lines::Lines;
use error::BadInput;
pub use flags::Analyze;

/// What to analyse: a 3×3 board, whose answer is looked up, or a position of a larger game, which needs a search.
enum Question {
    Solved(Board),
    Searched(Position),
}

pub fn run(request: &Analyze) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let question = match (&request.board, &request.moves) {
        (Some(text), _) => read_line(text, request),
        (None, Some(text)) if request.takes_boards() => {
            board_after(text, request).map(Question::Solved)
        }
        (None, Some(text)) => read_line(text, request),
        (None, None) => {
            let mut saw_bad_line = false;
            return match stream(request, &mut out, &mut saw_bad_line).map_err(Failure::from) {
                // A bad line fails the run, even if the output's reader has since gone.
                Ok(()) | Err(Failure::ClosedPipe) if saw_bad_line => Err(Failure::Reported),
                result => result,
            };
        }
    };
    answer(&mut out, question.map_err(Failure::of)?, request)?;
    Ok(out.flush()?)
}

fn board_after(text: &str, request: &Analyze) -> Result<Board, BadInput> {
    let mut board = Board::starting_with(request.first);
    let (squares, _) = moves::play(text, request.start())?;
    for square in squares {
        board.make_move(square.location()).expect("the moves were legal when they were read");
    }
    Ok(board)
}

/// Answers each line of standard input. A bad line is reported, and the rest are still answered.
fn stream(request: &Analyze, out: &mut impl Write, saw_bad_line: &mut bool) -> io::Result<()> {
    if io::stdin().is_terminal() {
        let item = if request.takes_boards() {
            "board a line, such as XO./.X./...".into()
        } else {
            format!("list of moves a line, such as {}", moves::example(request.start()))
        };
        failure::warn(&format!("type one {item}"));
    }
    let mut lines = Lines::new(io::stdin());
    let mut gap = "";
    // Flushing before each wait lets another program ask and be answered a board at a time.
    while let Some(line) = lines.next(|| out.flush())? {
        if line.text.as_deref().is_ok_and(row::is_empty) {
            continue;
        }
        let text = line.text.map_err(BadInput::Line);
        match text.and_then(|text| read_line(&text, request)) {
            Ok(question) => {
                out.write_all(gap.as_bytes())?;
                answer(out, question, request)?;
                gap = if request.json { "" } else { "\n" };
            }
            Err(error) => {
                *saw_bad_line = true;
                report::bad_line(out, line.number, &error.to_string(), request.json)?;
            }
        }
    }
    out.flush()
}

/// Reads a board if the game takes boards, and otherwise a list of moves.
fn read_line(text: &str, request: &Analyze) -> Result<Question, BadInput> {
    if request.takes_boards() {
        row::read(text, request.first).map(Question::Solved)
    } else {
        moves::play(text, request.start()).map(|(_, end)| Question::Searched(end))
    }
}

fn answer(out: &mut impl Write, question: Question, request: &Analyze) -> io::Result<()> {
    match question {
        Question::Solved(board) => {
            let position = Position::of_board(request.game, board).expect("the game takes boards");
            report::board(out, board, position, request.json)
        }
        Question::Searched(position) => {
            let search_only = request.playouts.map(|playouts| Effort::search(Care::Wary, playouts));
            let (seed, effort) = (request.seed.unwrap_or(0), search_only.unwrap_or(Effort::FULL));
            let answer = Analysis::new(position, seed, effort).finish();
            searched::write(out, position, &answer, request)
        }
    }
}
