//! Review and Try again. Only what is proved is worded as a fact.

use ttt_engine::{Outcome, Player};
use ttt_games::{Position, Prospect, Verdict};

use super::board::short_square;
use super::coach;
use crate::language::Language;
use crate::state::Lesson;

pub fn looking(language: Language) -> String {
    say!(language, "Going through the game…")
}

pub fn ahead(player: Player, language: Language) -> String {
    say!(language, "{player} ahead", player)
}

pub fn changes_no_score(language: Language) -> String {
    say!(language, "This changes no score.")
}

pub fn lost_at(lesson: Lesson, language: Language) -> String {
    let said = if lesson.is_certain() {
        "Move {number} lost the game"
    } else {
        "Lost after move {number}"
    };
    let number = lesson.number;
    say!(language, said, number)
}

pub fn heading(number: usize, moves: usize, verdict: Verdict, language: Language) -> String {
    let said = match verdict {
        Verdict::Best | Verdict::Fine => "Move {number} of {moves}",
        Verdict::Doubtful => "Move {number} looks weak",
        Verdict::Mistake => "Move {number} was a mistake",
    };
    say!(language, said, number, moves)
}

/// `before` is the position in which it could have been played.
pub fn better(better: Prospect, before: Position, language: Language) -> String {
    let said = match better.result {
        Some(Outcome::Win) => "{square} would have won.",
        Some(Outcome::Draw) => "{square} would have kept the draw.",
        Some(Outcome::Loss) | None => "{square} looks better.",
    };
    let square = short_square(better.square, before, language);
    say!(language, said, square)
}

pub fn ends_the_game(language: Language) -> String {
    say!(language, "The game is over.")
}

pub fn moves_to_look_at(numbers: &[String], language: Language) -> String {
    if numbers.is_empty() {
        return say!(language, "No mistake was found.");
    }
    let numbers = numbers.join(", ");
    say!(language, "Moves worth a look: {numbers}.", numbers)
}

pub fn find_a_better_move(language: Language) -> String {
    say!(language, "Try another move.")
}

pub fn whether_it_holds(prospect: Prospect, language: Language) -> String {
    let said = match prospect.result {
        Some(Outcome::Win) => "That move holds: it can win.",
        Some(Outcome::Draw) => "That move holds the draw.",
        Some(Outcome::Loss) => "That move loses. Undo to try another.",
        None => "That move may hold: its chances look like {percent}%.",
    };
    let percent = coach::percent(prospect);
    say!(language, said, percent)
}
