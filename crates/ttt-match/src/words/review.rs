//! Review and Try again. Only what is proved is worded as a fact.

use std::ops::RangeInclusive;

use ttt_engine::{Outcome, Player};
use ttt_games::{Position, Prospect, Verdict};

use super::board::short_square_in_sentence;
use super::{Audience, Who, coach};
use crate::language::Language;
use crate::state::{Attempted, Lesson};

pub fn looking(language: Language) -> String {
    say!(language, "Going through the game…")
}

pub fn ahead(player: Player, language: Language) -> String {
    say!(language, "{player} ahead", player)
}

pub fn changes_no_score(language: Language) -> String {
    say!(language, "This changes no score.")
}

pub fn lost_at(lesson: Lesson, to: Audience) -> String {
    let said = match (lesson.is_certain(), to.who(lesson.loser())) {
        (true, Who::You) => "Your move {number} lost the game",
        (true, _) => "{player}'s move {number} lost the game",
        (false, Who::You) => "You were lost after move {number}",
        (false, _) => "{player} was lost after move {number}",
    };
    let (number, player) = (lesson.number, lesson.loser());
    say!(to, said, number, player)
}

pub fn invitation(language: Language) -> String {
    say!(language, "Review shows why.")
}

/// The moves are counted from 0.
pub fn slide(moves: RangeInclusive<usize>, language: Language) -> String {
    let (first, last) = (moves.start() + 1, moves.end() + 1);
    say!(language, "It seems to have slid away over moves {first} to {last}.", first, last)
}

pub fn better_button(is_shown: bool, language: Language) -> String {
    say!(language, if is_shown { "Show why" } else { "Better move" })
}

pub fn try_move(number: usize, language: Language) -> String {
    say!(language, "Try move {number}", number)
}

pub fn lost_already(number: usize, language: Language) -> String {
    say!(language, "It is lost already: move {number} lost it.", number)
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
        Some(Outcome::Win) => "Playing {square} would have won.",
        Some(Outcome::Draw) => "Playing {square} would have kept the draw.",
        Some(Outcome::Loss) | None => "Playing {square} looks better.",
    };
    let square = short_square_in_sentence(better.square, before, language);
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

pub fn whether_it_holds(Attempted { prospect, best }: Attempted, language: Language) -> String {
    let said = match prospect.result {
        _ if best == Some(Outcome::Loss) => "It was lost before that move.",
        Some(Outcome::Draw) if best == Some(Outcome::Win) => {
            "That move lets the win go. It only draws."
        }
        Some(Outcome::Win) => "That move holds: it can win.",
        Some(Outcome::Draw) => "That move holds the draw.",
        Some(Outcome::Loss) => "That move loses. Undo to try another.",
        None => "That move may hold: its chances look like {percent}%.",
    };
    let percent = coach::percent(prospect);
    say!(language, said, percent)
}
