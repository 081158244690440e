//! What a mistake allowed, in a sentence or two. A step is a numbered mark on the board.

use ttt_engine::Outcome;

use super::board::{short_square_in_sentence, small_board, square_in_sentence};
use super::{Audience, Who};
use crate::language::Language;
use crate::state::{Point, Punishment};

pub fn why(punishment: &Punishment, to: Audience) -> String {
    let (player, other) = (punishment.player(), punishment.player().opponent());
    let (step, is_you) = (punishment.steps_to_point, to.who(other) == Who::You);
    let opening = match (punishment.played.result, punishment.point) {
        (None, _) => "{player}'s best answer seems to be {first}.",
        (Some(Outcome::Draw | Outcome::Win), _) => "{player} answers {first}, and holds the draw.",
        (_, Point::Win) if step == 1 => "{player} plays {first}, and wins.",
        (_, Point::TwoWays) if step == 1 => "{player} plays {first}, and has two ways to win.",
        (_, Point::Reply | Point::FreeChoice) => "{player} plays {first}, and can win from there.",
        _ if !punishment.begins_with_a_threat() => "{player} plays {first}.",
        _ if is_you => "{player} plays {first}, and you must block.",
        _ => "{player} plays {first}, and {other} must block.",
    };
    let mut board = punishment.step(1).1.board();
    let closing = match (punishment.point, step) {
        (Point::Reply, _) | (Point::Win, 1) => "",
        (Point::FreeChoice, _) => "{player} was given a free choice of board.",
        (Point::Win, _) => "{player} wins at step {step}.",
        (Point::TwoWays, 1) if is_you => "You can block only one.",
        (Point::TwoWays, 1) => "{other} can block only one.",
        (Point::TwoWays, 3) => "Then {last} gives {player} two ways to win.",
        (Point::TwoWays, _) => "At step {step}, {last} gives {player} two ways to win.",
        (Point::NoSafeSquare, 1) => "Then every square makes a line for {other}.",
        (Point::NoSafeSquare, _) => "After step {step}, every square makes a line for {other}.",
        (Point::TakesBoard(place), _) => {
            board = place;
            if punishment.is_proved_win() {
                "{player} takes the {board} at step {step}, and goes on to win."
            } else {
                "That takes the {board}."
            }
        }
    };
    let [first, last] = [1, step].map(|number| {
        let (before, square) = punishment.step(number);
        short_square_in_sentence(square, before, to.language)
    });
    let board = small_board(board, to.language);
    let said = [opening, closing].map(|it| say!(to, it, player, other, first, last, step, board));
    said.join(" ").trim_end().into()
}

pub fn step(punishment: &Punishment, step: usize, language: Language) -> String {
    let (before, at) = punishment.step(step);
    let (player, square) = (before.turn(), square_in_sentence(at, before, language));
    say!(language, "Step {step}: {player} plays {square}.", step, player, square)
}

pub fn how_to_step(language: Language) -> String {
    say!(language, "Press the board or L for the next step.")
}
