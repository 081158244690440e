//! Says what a mistake allowed, in a sentence or two. A step is one move of the continuation after the mistake.

use ttt_games::{Position, Square, Status};

use super::board::{
    short_square_in_sentence, small_board_closed, small_board_result, square_in_sentence,
};
use super::{Audience, Who, cause};
use crate::state::{Explanation, Punishment};

/// Says why a move was a mistake. Outside Ultimate, an opening sentence names the reply, which is step 1, and a
/// closing one says what comes of it. Step 3 is the same player's next move.
pub fn why(punishment: &Punishment, audience: Audience) -> String {
    let (player, other) = (punishment.player(), punishment.player().opponent());
    let (closing, step) = match punishment.explanation {
        Explanation::Boards(cause, row) => return cause::why(cause, row, punishment, audience),
        Explanation::Reply if punishment.is_proved_win() => ("That leads to a win.", 1),
        Explanation::Reply => ("That keeps the draw.", 1),
        Explanation::Win(1) => ("That wins the game.", 1),
        Explanation::Win(step) => ("The win comes at step {step}.", step),
        Explanation::TwoWays(1) => (
            audience.pick(
                other,
                "That makes two ways to win, and you can block only one.",
                "That makes two ways to win, and {other} can block only one.",
            ),
            1,
        ),
        Explanation::TwoWays(3) => ("Then {square} makes two ways to win.", 3),
        Explanation::TwoWays(step) => ("At step {step}, {square} makes two ways to win.", step),
        Explanation::NoSafeSquare(1) => (
            audience.pick(
                other,
                "Then every square makes a line for you.",
                "Then every square makes a line for {other}.",
            ),
            1,
        ),
        Explanation::NoSafeSquare(step) => (
            audience.pick(
                other,
                "After step {step}, every square makes a line for you.",
                "After step {step}, every square makes a line for {other}.",
            ),
            step,
        ),
    };
    let opening = match (audience.who(player), punishment.begins_with_a_threat()) {
        (Who::You, true) => "You play {square}, and {other} must block.",
        (Who::You, false) => "You play {square}.",
        (_, true) => audience.pick(
            other,
            "{player} plays {square}, and you must block.",
            "{player} plays {square}, and {other} must block.",
        ),
        (_, false) => "{player} plays {square}.",
    };
    let sentence = |(english, step): (&'static str, usize)| {
        let (before, at) = punishment.step(step);
        let square = short_square_in_sentence(at, before, audience.language);
        say!(audience, english, player, other, square, step)
    };
    [(opening, 1), (closing, step)].map(sentence).join(" ")
}

/// Describes one step of the continuation. Steps are counted from 1.
pub fn step(punishment: &Punishment, step: usize, audience: Audience) -> String {
    let (before, at) = punishment.step(step);
    let (player, square) = (before.turn(), square_in_sentence(at, before, audience.language));
    let said = match audience.who(player) {
        Who::You => "Step {step}: you play {square}.",
        _ => "Step {step}: {player} plays {square}.",
    };
    say!(audience, said, step, player, square)
}

/// Says which small board or game a step has ended, if any. `after` is the position after the step.
pub fn ending(step: Square, after: Position, audience: Audience) -> Option<String> {
    // The computer or the friend never played these steps, so the other side is called by its mark.
    let is_your_step = audience.who(after.turn().opponent()) == Who::You;
    match after.status() {
        Status::Playing if is_your_step => small_board_closed(step.board(), after, audience),
        Status::Playing => small_board_result(step.board(), after, audience.language),
        Status::Draw => Some(say!(audience, "Nobody wins.")),
        Status::Win(player) if audience.who(player) == Who::You => Some(say!(audience, "You win!")),
        Status::Win(player) => Some(say!(audience, "{player} wins", player) + "."),
    }
}
