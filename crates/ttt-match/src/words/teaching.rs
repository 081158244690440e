//! The hint and the coach, in words that a child knows.

use ttt_engine::{Outcome, Player};
use ttt_games::Position;

use super::Audience;
use super::board::{square, square_in_sentence};
use crate::language::Language;
use crate::state::coach::{Forecast, Lesson};
use crate::state::{Hint, Reason};

/// What the coach writes on a square: in full, where there is no room, and for a voice.
pub struct Wording {
    pub text: String,
    pub short: String,
    pub spoken: String,
}

pub fn looking_for_hint(language: Language) -> String {
    say!(language, "Looking for a good move…")
}

pub fn hint(hint: Hint, board: Position, language: Language) -> String {
    let (square, other) = (square(hint.square, board, language), hint.other);
    let said = match hint.reason {
        Reason::Wins => "{square} wins the game.",
        Reason::LooksBest => "{square} looks best.",
        Reason::MakesThreeInARow => "{square} wins: it makes three in a row.",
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
    say!(language, said, square, other)
}

pub fn advice(Forecast { outcome, moves, .. }: Forecast, language: Language) -> Wording {
    let [text, short, spoken] = match outcome {
        Outcome::Win => ["Win", "short for win|W", "Coach says: here you can win."],
        Outcome::Loss => ["Lose", "short for lose|L", "Coach says: here you can lose."],
        Outcome::Draw => ["coach|Draw", "short for draw|D", "Coach says: here you can get a draw."],
    };
    let Some(moves) = moves.filter(|_| outcome != Outcome::Draw) else {
        return wording([text, short, spoken], language);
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
        text: say!(language, text, moves),
        short: format!("{}{moves}", say!(language, short)),
        spoken: fill!(language.plural(one, many, moves), moves),
    }
}

pub fn mistake(language: Language) -> Wording {
    wording(["Mistake", "?", "Coach says: this was the mistake."], language)
}

pub fn better(language: Language) -> Wording {
    wording(["Better", "!", "Coach says: this was better."], language)
}

fn wording([text, short, spoken]: [&'static str; 3], language: Language) -> Wording {
    Wording {
        text: say!(language, text),
        short: say!(language, short),
        spoken: say!(language, spoken),
    }
}

/// `outcome` is how the game ends for the `mover`.
pub fn outlook(outcome: Outcome, mover: Player, to: Audience) -> String {
    let player = match outcome {
        Outcome::Draw => return say!(to, "If nobody makes a mistake, it will be a draw."),
        Outcome::Win => mover,
        Outcome::Loss => mover.opponent(),
    };
    let said = match to.computer {
        None => "{player} can win from here.",
        Some(computer) if computer == player => "The computer can win from here.",
        Some(_) => "You can win from here.",
    };
    say!(to, said, player)
}

pub fn lesson(Lesson { loser, played, better }: Lesson, board: Position, to: Audience) -> String {
    let played = square_in_sentence(played, board, to.language);
    let better = square(better, board, to.language);
    let said = match to.computer {
        None => "{loser}'s mistake was {played}. {better} was better.",
        Some(computer) if computer == loser => {
            "The computer's mistake was {played}. {better} was better."
        }
        Some(_) => "Your mistake was {played}. {better} was better.",
    };
    say!(to, said, loser, played, better)
}
