//! The hint and the coach, in words that a child knows.

use ttt_engine::Outcome;
use ttt_games::Variant;

use super::board::{square, square_in_sentence};
use crate::state::coach::{self, Forecast, Lesson};
use crate::state::{Hint, Match, Reason};

/// What the coach writes on a square: in full, where there is no room, and for a voice.
pub struct Wording {
    pub text: String,
    pub short: String,
    pub spoken: String,
}

pub fn hint(hint: Hint, state: &Match) -> String {
    let (square, other) = (square(hint.square, state), hint.other);
    let said = match hint.reason {
        Reason::Wins if state.board().variant() != Variant::Classic => "{square} wins the game.",
        Reason::LooksBest => "{square} looks best.",
        Reason::Wins => "{square} wins: it makes three in a row.",
        Reason::BlocksAndMakesTwoWays => "{square} blocks {other}, and gives you two ways to win.",
        Reason::MakesTwoWays => "{square} gives you two ways to win.",
        Reason::BlocksAndLeadsToWin => {
            "{square} blocks {other}. Keep playing well, and you will win."
        }
        Reason::LeadsToWin => "{square} is best. Keep playing well, and you will win.",
        Reason::Blocks => "{square} blocks {other} from making three in a row.",
        Reason::StopsTwoWays => "{square} stops {other} from getting two ways to win.",
        Reason::KeepsDraw => "{square} is safe. Keep playing well, and you cannot lose.",
        Reason::BlocksOneOfTwoWays => {
            "{other} has two ways to win. {square} blocks only one of them."
        }
        Reason::BlocksButLoses => "{square} blocks {other}, but {other} can still win.",
        Reason::Loses => "{square} is worth a try, but {other} can still win.",
    };
    say!(state, said, square, other)
}

pub fn advice(Forecast { outcome, moves, .. }: Forecast, state: &Match) -> Wording {
    let [text, short, spoken] = match outcome {
        Outcome::Win => ["Win", "short for win|W", "Coach says: here you can win."],
        Outcome::Loss => ["Lose", "short for lose|L", "Coach says: here you can lose."],
        Outcome::Draw => ["coach|Draw", "short for draw|D", "Coach says: here you can get a draw."],
    };
    let Some(moves) = moves.filter(|_| outcome != Outcome::Draw) else {
        return wording([text, short, spoken], state);
    };
    let [text, one, many] = match outcome {
        Outcome::Win => [
            "Win in {moves}",
            "Coach says: here you can win in {moves} move.",
            "Coach says: here you can win in {moves} moves.",
        ],
        _ => [
            "Lose in {moves}",
            "Coach says: here you can lose in {moves} move.",
            "Coach says: here you can lose in {moves} moves.",
        ],
    };
    Wording {
        text: say!(state, text, moves),
        short: format!("{}{moves}", say!(state, short)),
        spoken: fill!(state.language().plural(one, many, moves), moves),
    }
}

pub fn mistake(state: &Match) -> Wording {
    wording(["Mistake", "?", "Coach says: this was the mistake."], state)
}

pub fn better(state: &Match) -> Wording {
    wording(["Better", "!", "Coach says: this was better."], state)
}

fn wording([text, short, spoken]: [&'static str; 3], state: &Match) -> Wording {
    Wording { text: say!(state, text), short: say!(state, short), spoken: say!(state, spoken) }
}

/// How the game stands, if the coach is on and a person is to move.
pub fn outlook(state: &Match) -> Option<String> {
    let coached = state.options().coach && !state.is_computers_turn();
    let mover = state.board().turn();
    let player = match coach::prospect(state.board(), state.findings()).filter(|_| coached)? {
        Outcome::Draw => return Some(say!(state, "If nobody makes a mistake, it will be a draw.")),
        Outcome::Win => mover,
        Outcome::Loss => mover.opponent(),
    };
    let said = match state.computer() {
        None => "{player} can win from here.",
        Some(computer) if computer == player => "The computer can win from here.",
        Some(_) => "You can win from here.",
    };
    Some(say!(state, said, player))
}

pub fn lesson(Lesson { loser, played, better }: Lesson, state: &Match) -> String {
    let (played, better) = (square_in_sentence(played, state), square(better, state));
    let said = match state.computer() {
        None => "{loser}'s mistake was {played}. {better} was better.",
        Some(computer) if computer == loser => {
            "The computer's mistake was {played}. {better} was better."
        }
        Some(_) => "Your mistake was {played}. {better} was better.",
    };
    say!(state, said, loser, played, better)
}
