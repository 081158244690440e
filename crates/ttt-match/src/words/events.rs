//! What has happened, and what the player can do about it.

use ttt_games::{Illegal, Position, Square, Variant};

use super::{board, help, labels, teaching};
use crate::save::Trouble;
use crate::state::{Event, Match, Opponent, PageName, Refusal};

pub fn event(event: Event, state: &Match) -> String {
    match event {
        Event::Moved { player, square } => {
            format!("{player} played {}.", board::square_in_sentence(square, state.board()))
        }
        Event::Refused(refused) => refusal(refused, state),
        Event::Picked(square) => picked(square, state.board()),
        Event::Undone => "Undone.".into(),
        Event::Redone => "Redone.".into(),
        Event::Hinted(hint) => teaching::hint(hint, state.board()),
        Event::GameBegun => "New game.".into(),
        Event::Opened(PageName::Game) => "Back to the game.".into(),
        Event::Opened(PageName::ResetQuestion) => reset_question(state),
        Event::Opened(page) => labels::heading(page) + ".",
        Event::Set(setting) => format!(
            "{}: {}.",
            labels::option(setting),
            labels::value(setting, state.options().game)
        ),
        Event::ScoreReset => "The score is reset.".into(),
        Event::ScoreKept => "The score is kept.".into(),
        Event::CaughtUp => "The match has moved on in another window.".into(),
    }
}

/// The dialogue names the computer by its mark, since scripts read it. A voice need not.
pub fn spoken_event(happened: Event, state: &Match) -> String {
    match happened {
        Event::Moved { player, square } if Some(player) == state.computer() => {
            format!("The computer played {}.", board::square_in_sentence(square, state.board()))
        }
        _ => event(happened, state),
    }
}

pub fn picked(square: Square, board: Position) -> String {
    match board.variant() {
        Variant::Five => format!("Column {}. Now type the row.", &board.name(square)[..1]),
        _ => format!("The {} board. Now type the square.", board::place(square.board())),
    }
}

pub fn refusal(refusal: Refusal, state: &Match) -> String {
    match refusal {
        Refusal::Illegal(_, Illegal::Taken) => "That square is taken. Pick an empty one.",
        Refusal::Illegal(_, Illegal::SentTo(place)) => {
            return format!("Not there. You have to play in the {} board.", board::place(place));
        }
        Refusal::Illegal(_, Illegal::BoardClosed) => "That board is finished. Pick an open one.",
        Refusal::NoSuchSquare | Refusal::Illegal(_, Illegal::OffBoard) => {
            help::how_to_type(state.options().game)
        }
        Refusal::GameOver | Refusal::Illegal(_, Illegal::GameOver) => {
            "The game is over. Start a new one, or undo."
        }
        Refusal::ComputersTurn => "It is the computer's turn.",
        Refusal::NothingToUndo => "Nothing to undo.",
        Refusal::NothingToRedo => "Nothing to redo.",
    }
    .into()
}

pub fn reset_question(state: &Match) -> String {
    let against = match state.options().opponent {
        Opponent::Friend => "a friend",
        level => labels::level(level, state),
    };
    format!("Reset the score against {against} ({})?", board::score(state))
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::SetAside { kept_as } => {
            format!("The saved match was damaged. It is kept as {kept_as}")
        }
        Trouble::Newer => "The saved match is from a newer version and is left untouched. \
                           This one will not be saved."
            .into(),
        Trouble::CannotSave(cause) => {
            format!("You can play on, but the match cannot be saved: {cause}")
        }
    }
}

/// The cause that a browser never gives.
pub fn storage_blocked() -> String {
    "this browser's local storage is blocked or full.".into()
}

/// Where in a browser something is kept.
pub fn storage_key(key: &str) -> String {
    format!("{key} in local storage.")
}
