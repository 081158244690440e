//! The hint and the coach, in words that a child knows.

use ttt_engine::Outcome;
use ttt_games::{Position, Variant};

use super::board::{square, square_in_sentence};
use crate::state::coach::{self, Forecast, Lesson};
use crate::state::{Hint, Match, Reason};

/// What the coach writes on a square: in full, where there is no room, and for a voice.
pub struct Wording {
    pub text: String,
    pub short: String,
    pub spoken: String,
}

pub fn hint(hint: Hint, board: Position) -> String {
    let (square, other) = (square(hint.square, board), hint.other);
    match hint.reason {
        Reason::Wins if board.variant() != Variant::Classic => format!("{square} wins the game."),
        Reason::LooksBest => format!("{square} looks best."),
        Reason::Wins => format!("{square} wins: it makes three in a row."),
        Reason::BlocksAndMakesTwoWays => {
            format!("{square} blocks {other}, and gives you two ways to win.")
        }
        Reason::MakesTwoWays => format!("{square} gives you two ways to win."),
        Reason::BlocksAndLeadsToWin => {
            format!("{square} blocks {other}. Keep playing well, and you will win.")
        }
        Reason::LeadsToWin => format!("{square} is best. Keep playing well, and you will win."),
        Reason::Blocks => format!("{square} blocks {other} from making three in a row."),
        Reason::StopsTwoWays => format!("{square} stops {other} from getting two ways to win."),
        Reason::KeepsDraw => format!("{square} is safe. Keep playing well, and you cannot lose."),
        Reason::BlocksOneOfTwoWays => {
            format!("{other} has two ways to win. {square} blocks only one of them.")
        }
        Reason::BlocksButLoses => format!("{square} blocks {other}, but {other} can still win."),
        Reason::Loses => format!("{square} is worth a try, but {other} can still win."),
    }
}

pub fn advice(Forecast { outcome, moves, .. }: Forecast) -> Wording {
    let (text, short, spoken) = match (outcome, moves) {
        (Outcome::Win, Some(moves)) => (
            format!("Win in {moves}"),
            format!("W{moves}"),
            format!("Coach says: here you can win in {moves}."),
        ),
        (Outcome::Loss, Some(moves)) => (
            format!("Lose in {moves}"),
            format!("L{moves}"),
            format!("Coach says: here you can lose in {moves}."),
        ),
        (Outcome::Win, None) => ("Win".into(), "W".into(), "Coach says: here you can win.".into()),
        (Outcome::Loss, None) => {
            ("Lose".into(), "L".into(), "Coach says: here you can lose.".into())
        }
        (Outcome::Draw, _) => {
            ("Draw".into(), "D".into(), "Coach says: here you can get a draw.".into())
        }
    };
    Wording { text, short, spoken }
}

pub fn mistake() -> Wording {
    let spoken = "Coach says: this was the mistake.".into();
    Wording { text: "Mistake".into(), short: "?".into(), spoken }
}

pub fn better() -> Wording {
    let spoken = "Coach says: this was better.".into();
    Wording { text: "Better".into(), short: "!".into(), spoken }
}

/// How the game stands, if the coach is on and a person is to move.
pub fn outlook(state: &Match) -> Option<String> {
    let coached = state.options().coach && !state.is_computers_turn();
    let mover = state.board().turn();
    let winner = match coach::prospect(state.board(), state.findings()).filter(|_| coached)? {
        Outcome::Draw => return Some("If nobody makes a mistake, it will be a draw.".into()),
        Outcome::Win => mover,
        Outcome::Loss => mover.opponent(),
    };
    Some(match state.computer() {
        None => format!("{winner} can win from here."),
        Some(computer) if computer == winner => "The computer can win from here.".into(),
        Some(_) => "You can win from here.".into(),
    })
}

pub fn lesson(Lesson { loser, played, better }: Lesson, state: &Match) -> String {
    let (played, better) =
        (square_in_sentence(played, state.board()), square(better, state.board()));
    match state.computer() {
        None => format!("{loser}'s mistake was {played}. {better} was better."),
        Some(computer) if computer == loser => {
            format!("The computer's mistake was {played}. {better} was better.")
        }
        Some(_) => format!("Your mistake was {played}. {better} was better."),
    }
}
