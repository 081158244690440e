//! What has happened, and what the player can do about it.

use ttt_games::{Illegal, Square, Variant};

use super::{board, help, labels, teaching};
use crate::state::{Event, Match, Opponent, PageName, Refusal};

pub fn event(event: Event, state: &Match) -> String {
    let said = match event {
        Event::Moved { player, square } => {
            let square = board::square_in_sentence(square, state);
            return say!(state, "{player} played {square}.", player, square);
        }
        Event::Refused(refused) => return refusal(refused, state),
        Event::Picked(square) => return picked(square, state),
        Event::Hinted(hint) => return teaching::hint(hint, state),
        Event::Opened(PageName::Game) | Event::LinkLeft => "Back to the game.",
        Event::Opened(PageName::ResetQuestion) => return reset_question(state),
        Event::Opened(page) => return format!("{}.", labels::heading(page, state)),
        Event::Set(it) => {
            return labels::named(labels::option(it, state), labels::value(it, state), state);
        }
        Event::LinkOpened => {
            return format!("{}. {}", labels::playing(state), last_move(state).unwrap_or_default());
        }
        Event::Undone => "Undone.",
        Event::Redone => "Redone.",
        Event::GameBegun => "New game.",
        Event::ScoreReset => "The score is reset.",
        Event::ScoreKept => "The score is kept.",
        Event::CaughtUp => "The match has moved on in another window.",
    };
    say!(state, said)
}

/// The dialogue names the computer by its mark, since scripts read it. A voice need not.
pub fn spoken_event(happened: Event, state: &Match) -> String {
    match happened {
        Event::Moved { player, square } if Some(player) == state.computer() => {
            let square = board::square_in_sentence(square, state);
            say!(state, "The computer played {square}.", square)
        }
        _ => event(happened, state),
    }
}

pub fn last_move(state: &Match) -> Option<String> {
    let (&square, earlier) = state.game().moves().split_last()?;
    let player = state.game().board_after(earlier.len()).turn();
    Some(spoken_event(Event::Moved { player, square }, state))
}

pub fn picked(square: Square, state: &Match) -> String {
    if state.board().variant() == Variant::Five {
        let letter = state.board().name(square).chars().next().unwrap_or_default();
        return say!(state, "Column {letter}. Now type the row.", letter);
    }
    let board = board::small_board(square.board(), state);
    say!(state, "The {board}. Now type the square.", board)
}

pub fn refusal(refusal: Refusal, state: &Match) -> String {
    let said = match refusal {
        Refusal::Illegal(_, Illegal::Taken) => "That square is taken. Pick an empty one.",
        Refusal::Illegal(_, Illegal::SentTo(place)) => {
            let board = board::small_board(place, state);
            return say!(state, "Not there. You have to play in the {board}.", board);
        }
        Refusal::Illegal(_, Illegal::BoardClosed) => "That board is finished. Pick an open one.",
        Refusal::NoSuchSquare | Refusal::Illegal(_, Illegal::OffBoard) => {
            return help::how_to_type(state).into();
        }
        Refusal::GameOver | Refusal::Illegal(_, Illegal::GameOver) => {
            "The game is over. Start a new one, or undo."
        }
        Refusal::ComputersTurn => "It is the computer's turn.",
        Refusal::NothingToUndo => "Nothing to undo.",
        Refusal::NothingToRedo => "Nothing to redo.",
    };
    say!(state, said)
}

pub fn reset_question(state: &Match) -> String {
    let (level, score) = (labels::level(state.options().opponent, state), board::score(state));
    let question = match state.options().opponent {
        Opponent::Friend => "Reset the score against a friend ({score})?",
        _ => "Reset the score against {level} ({score})?",
    };
    say!(state, question, level, score)
}
