//! What has happened, and what the player can do about it.

use super::{board, labels, teaching};
use crate::save::Trouble;
use crate::state::{Event, Match, Opponent, PageName, Refusal, Setting};

pub fn event(event: Event, state: &Match) -> String {
    match event {
        Event::Moved { player, square } => {
            format!("{player} played {}.", board::square_in_sentence(square))
        }
        Event::Refused(refused) => refusal(refused).into(),
        Event::Undone => "Undone.".into(),
        Event::Redone => "Redone.".into(),
        Event::Hinted(hint) => teaching::hint(hint),
        Event::GameBegun => "New game.".into(),
        Event::Opened(PageName::Game) => "Back to the game.".into(),
        Event::Opened(PageName::ResetQuestion) => reset_question(state),
        Event::Opened(page) => labels::heading(page) + ".",
        Event::Set(setting) => format!("{}: {}.", labels::option(setting), labels::value(setting)),
        Event::ScoreReset => "The score is reset.".into(),
        Event::ScoreKept => "The score is kept.".into(),
        Event::CaughtUp => "The match has moved on in another window.".into(),
    }
}

/// The dialogue names the computer by its mark, since scripts read it. A voice need not.
pub fn spoken_event(happened: Event, state: &Match) -> String {
    match happened {
        Event::Moved { player, square } if Some(player) == state.computer() => {
            format!("The computer played {}.", board::square_in_sentence(square))
        }
        _ => event(happened, state),
    }
}

pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Taken(_) => "That square is taken. Pick an empty one.",
        Refusal::GameOver => "The game is over. Start a new one, or undo.",
        Refusal::ComputersTurn => "It is the computer's turn.",
        Refusal::NothingToUndo => "Nothing to undo.",
        Refusal::NothingToRedo => "Nothing to redo.",
    }
}

pub fn reset_question(state: &Match) -> String {
    let against = match state.options().opponent {
        Opponent::Friend => "a friend",
        level => labels::value(Setting::Opponent(level)),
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
