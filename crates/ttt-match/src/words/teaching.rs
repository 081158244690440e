//! The hint and the coach.

use ttt_engine::{Board, Evaluation, Outcome};

use super::board::{square, square_in_sentence};
use crate::state::coach::{self, Lesson};
use crate::state::{Hint, Reason};

pub fn hint(hint: Hint) -> String {
    let (square, other) = (square(hint.square), hint.other);
    match hint.reason {
        Reason::Wins => format!("{square} wins: it makes three in a row."),
        Reason::Blocks => format!("{square} blocks {other} from making three in a row."),
        Reason::MakesTwoThreats => {
            format!("{square} makes two threats. {other} can only block one.")
        }
        Reason::StopsTwoThreats => format!("{square} stops {other} from making two threats."),
        Reason::ForcesWin => format!("{square} leads to a forced win, if you play well."),
        Reason::KeepsDraw => format!("{square} keeps the draw."),
        Reason::HoldsOut => format!("{square} holds out longest, but {other} can force a win."),
    }
}

/// What a move leads to, counted in the winner's moves.
pub fn advice(evaluation: Evaluation) -> String {
    let winners_moves = evaluation.plies().div_ceil(2);
    match evaluation.outcome() {
        Outcome::Win => format!("Win in {winners_moves}"),
        Outcome::Draw => "Draw".into(),
        Outcome::Loss => format!("Loss in {winners_moves}"),
    }
}

pub fn short_advice(evaluation: Evaluation) -> String {
    let winners_moves = evaluation.plies().div_ceil(2);
    match evaluation.outcome() {
        Outcome::Win => format!("W{winners_moves}"),
        Outcome::Draw => "D".into(),
        Outcome::Loss => format!("L{winners_moves}"),
    }
}

pub fn outlook(board: Board) -> Option<String> {
    let mover = board.current_player();
    Some(match coach::prospect(board)? {
        Outcome::Win => format!("{mover} can force a win"),
        Outcome::Draw => "Best play leads to a draw".into(),
        Outcome::Loss => format!("{} can force a win", mover.opponent()),
    })
}

pub fn lesson(Lesson { loser, number, played, better }: Lesson) -> String {
    let (played, better) = (square_in_sentence(played), square(better));
    format!("{loser} lost the game on move {number}, {played}. {better} was better.")
}
