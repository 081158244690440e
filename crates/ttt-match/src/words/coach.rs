//! What the coach says. Only what is proved is worded as a fact.

use ttt_engine::{Outcome, Player};
use ttt_games::{Answer, Prospect};

use super::board::{square, square_in_sentence};
use super::{Audience, Who, percent, review};
use crate::language::Language;
use crate::state::DecisiveMistake;

/// A side is said to be ahead once its expected score, from 0 to 1, is this high.
const AHEAD: f32 = 0.6;

pub fn sign(prospect: Prospect) -> String {
    match prospect.result {
        Some(Outcome::Win) => "▲".into(),
        Some(Outcome::Draw) => "=".into(),
        Some(Outcome::Loss) => "▼".into(),
        None => format!("{}%", percent(prospect)),
    }
}

/// Returns a short caption for what a move leads to, such as `Win in 3` or `About 60%`. The number of moves is the
/// winner's, so it is 0 for a move that itself loses. `coach|` is a context for translators, and is not shown.
pub fn caption(prospect: Prospect, language: Language) -> String {
    let said = match (prospect.result, prospect.winners_moves()) {
        (None, _) => "About {percent}%",
        (Some(Outcome::Draw), _) => "coach|Draw",
        (Some(Outcome::Win), None) => "Win",
        (Some(Outcome::Win), Some(_)) => "Win in {moves}",
        (Some(Outcome::Loss), None) => "Lose",
        (Some(Outcome::Loss), Some(0)) => "Lose now",
        (Some(Outcome::Loss), Some(_)) => "Lose in {moves}",
    };
    let (moves, percent) = (prospect.winners_moves().unwrap_or(0), percent(prospect));
    say!(language, said, moves, percent)
}

/// Says what a move leads to for a screen reader, where a bare `Draw` would sound like the result.
pub fn spoken(prospect: Prospect, language: Language) -> String {
    let said = match (prospect.result, prospect.winners_moves()) {
        (None, _) => language.text("Coach guesses: your chances here are about {percent}%."),
        (Some(Outcome::Draw), _) => language.text("Coach says: here you can get a draw."),
        (Some(Outcome::Win), None) => language.text("Coach says: here you can win."),
        (Some(Outcome::Loss), None) => language.text("Coach says: here you can lose."),
        (Some(Outcome::Loss), Some(0)) => language.text("Coach says: here you lose at once."),
        (Some(Outcome::Win), Some(moves)) => language.plural(
            "Coach says: here you can win in {moves} move.",
            "Coach says: here you can win in {moves} moves.",
            moves,
        ),
        (Some(Outcome::Loss), Some(moves)) => language.plural(
            "Coach says: here you can lose in {moves} move.",
            "Coach says: here you can lose in {moves} moves.",
            moves,
        ),
    };
    let (moves, percent) = (prospect.winners_moves().unwrap_or(0), percent(prospect));
    fill!(said, moves, percent)
}

/// Explains the signs on a large board.
pub fn legend(answer: &Answer, language: Language) -> String {
    let any_move = |is_so: fn(&Prospect) -> bool| answer.moves.iter().any(is_so);
    // On a large board, the length of a win is known only if it is short.
    let has_short_win = any_move(|it| it.result == Some(Outcome::Win) && it.plies.is_some());
    let has_proof = any_move(|it| it.result.is_some());
    let has_guess = any_move(|it| it.result.is_none());
    let said = match (has_proof, has_guess) {
        _ if has_short_win => "▲2 wins in 2 · ▲ wins · = draws · ▼ loses",
        (false, _) => "Each number is a guess at your chances",
        (true, false) => "▲ wins · = draws · ▼ loses",
        (true, true) => "▲ wins · = draws · ▼ loses · % is a guess",
    };
    say!(language, said)
}

/// Returns two texts for the move that lost: its caption, and the sentence for a screen reader.
pub fn mistake_labels(language: Language) -> [String; 2] {
    ["Mistake", "Coach says: this was the mistake."].map(|said| say!(language, said))
}

pub fn better_move_labels(language: Language) -> [String; 2] {
    ["Better", "Coach says: this was better."].map(|said| say!(language, said))
}

/// Says how the game stands when the `mover` is to move, going by their best move.
pub fn outlook_before_move(answer: &Answer, mover: Player, audience: Audience) -> Option<String> {
    let best = Prospect { result: answer.proved(), ..*answer.moves.first()? };
    Some(outlook_after_move(best, mover, audience))
}

/// Says how the game stands once the `mover` has made a move. The `player` that it names is whoever is ahead.
pub fn outlook_after_move(prospect: Prospect, mover: Player, audience: Audience) -> String {
    let player = if prospect.chance > 0.5 { mover } else { mover.opponent() };
    let looks_even = prospect.chance < AHEAD && prospect.chance > 1.0 - AHEAD;
    let said = match (prospect.result, audience.who(player)) {
        (Some(Outcome::Draw), _) => "If nobody makes a mistake, it will be a draw.",
        (Some(_), Who::You) => "You can win from here.",
        (Some(_), Who::Computer) => "The computer can win from here.",
        (Some(_), _) => "{player} can win from here.",
        (None, _) if looks_even => "It looks about even.",
        (None, Who::You) => "You seem to be ahead.",
        (None, _) => "{player} seems to be ahead.",
    };
    say!(audience, said, player)
}

/// Names the losing move and a better one. In a game that is not solved, it gives the move's number and offers Review.
pub fn decisive_mistake(mistake: DecisiveMistake, audience: Audience) -> String {
    let loser = mistake.loser();
    if !mistake.board.is_in_solved_game() {
        return format!(
            "{}. {}",
            review::went_wrong_at(mistake, audience),
            review::invitation(audience.language)
        );
    }
    let played = square_in_sentence(mistake.played, mistake.board, audience.language);
    let better = square(mistake.better.square, mistake.board, audience.language);
    let said = match audience.who(loser) {
        Who::You => "Your mistake was {played}. {better} was better.",
        Who::Computer => "The computer's mistake was {played}. {better} was better.",
        Who::Mark | Who::Friend => "{loser}'s mistake was {played}. {better} was better.",
    };
    say!(audience, said, loser, played, better)
}
