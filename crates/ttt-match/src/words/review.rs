//! Review and Try again. Only what is proved is worded as a fact.

use ttt_engine::{Outcome, Player};
use ttt_games::{NOTABLE_GAP, Position, Prospect, Square};

use super::board::{short_square_in_sentence, square_in_sentence};
use super::{Audience, Who, percent};
use crate::language::Language;
use crate::state::{AttemptVerdict, Correction, DecisiveMistake};

/// A move in Try again is said to look better than the one it replaces if its expected score is this much higher.
const BETTER_BY: f32 = 0.05;

/// Labels one half of the graph.
pub fn ahead(player: Player, audience: Audience) -> String {
    say!(
        audience,
        if audience.who(player) == Who::You { "You ahead" } else { "{player} ahead" },
        player
    )
}

/// Names the move where a lost game went wrong. The number counts both sides' moves, so the text
/// says `move 5` and never `your move 5`.
pub fn went_wrong_at(mistake: DecisiveMistake, audience: Audience) -> String {
    let said = match (mistake.is_certain, audience.who(mistake.loser())) {
        (true, Who::You) => "You lost the game at move {number}",
        (true, _) => "{player} lost the game at move {number}",
        (false, _) if mistake.cost >= NOTABLE_GAP => "Move {number} looks like the big mistake",
        (false, _) => "Move {number} looks weak",
    };
    let (number, player) = (mistake.number, mistake.loser());
    say!(audience, said, number, player)
}

/// Invites the loser to the review.
pub fn invitation(language: Language) -> String {
    say!(language, "Review shows why.")
}

/// Names the better move. `before` is the position in which it could have been played.
pub fn better(better: Prospect, before: Position, language: Language) -> String {
    let said = match better.result {
        Some(Outcome::Win) => "Playing {square} would have won.",
        Some(Outcome::Draw) => "Playing {square} would have kept the draw.",
        Some(Outcome::Loss) | None => "Playing {square} looks better.",
    };
    let square = short_square_in_sentence(better.square, before, language);
    say!(language, said, square)
}

/// Names a win in one that was passed over. `before` is the position in which it could have been played.
pub fn missed_win(at: Square, before: Position, language: Language) -> String {
    let square = short_square_in_sentence(at, before, language);
    say!(language, "Playing {square} would have won at once.", square)
}

pub fn correction(correction: Correction, language: Language) -> String {
    match correction {
        Correction::HintWasWrong => say!(language, "A closer look shows that the hint was wrong."),
        Correction::HintLooksWrong => say!(language, "On a closer look, the hint seems wrong."),
        Correction::WorseThanItLooked(position, at) => {
            let square = square_in_sentence(at, position, language);
            say!(language, "On a closer look, {square} looks worse than it did.", square)
        }
    }
}

/// Says how good a move of Try again is. An unproved move is compared with the move that it replaces.
pub fn verdict_on_try(tried: AttemptVerdict, language: Language) -> String {
    let AttemptVerdict { prospect, best, replaced } = tried;
    let said = match (prospect.result, replaced) {
        _ if best == Some(Outcome::Loss) => "It was lost before that move.",
        (Some(Outcome::Draw), _) if best == Some(Outcome::Win) => {
            "That move lets the win go. It only draws."
        }
        (Some(Outcome::Win), _) => "Good move! With it you can win.",
        (Some(Outcome::Draw), _) => "That move keeps the draw.",
        (Some(Outcome::Loss), _) => "That move loses. Undo to try another.",
        (None, Some(played)) if played.square == prospect.square => {
            "That is the same move as in the game: your chances are about {percent}%."
        }
        (None, Some(played)) if prospect.chance >= played.chance + BETTER_BY => {
            "That looks better than in the game: your chances go from {before}% to about {percent}%."
        }
        (None, Some(_)) => {
            "That looks no better than in the game: your chances are about {percent}%."
        }
        (None, None) => "Your chances now look like {percent}%.",
    };
    let (before, percent) = (replaced.map_or(0, percent), percent(prospect));
    say!(language, said, percent, before)
}
