//! What has happened, and what the player can do about it.

use ttt_engine::Player;
use ttt_games::{Illegal, Position, Region, Square};

use super::{Audience, Who, board, games, hint, labels};
use crate::language::Language;
use crate::state::{Event, PageName, Refusal};

/// Describes an event. `board` is the position after it. The text is empty for an event that the
/// status or the scene's message already reports.
pub fn event(event: Event, board: Position, audience: Audience) -> String {
    let language = audience.language;
    match event {
        Event::Moved { player, square, .. } => played(player, square, board, audience),
        Event::Refused(refused) => refusal(refused, board, language),
        Event::Picked(region, _) => picked(region, language),
        Event::Hinted(given) => hint::hint(given, board, language),
        Event::Set(setting) => {
            let value = labels::value(setting, board, language);
            labels::named(labels::option(setting, language), value, language)
        }
        Event::Opened(PageName::ResetQuestion)
        | Event::LinkOpened
        | Event::SendAsked
        | Event::Sent
        | Event::PickDropped
        | Event::Reviewed
        | Event::ContinuationStepped
        | Event::AttemptJudged => String::new(),
        Event::Opened(PageName::Game) | Event::LinkLeft => say!(audience, "Back to the game."),
        Event::Opened(page) => format!("{}.", labels::heading(page, language)),
        Event::Undone => say!(audience, "Undone."),
        Event::Redone => say!(audience, "Redone."),
        Event::GameBegun(_) => say!(audience, "New game."),
        Event::ScoreReset => say!(audience, "The score is reset."),
        Event::ScoreKept => say!(audience, "The score is kept."),
        Event::CaughtUp => say!(audience, "The match has moved on in another window."),
    }
}

pub fn played(player: Player, at: Square, board: Position, audience: Audience) -> String {
    let square = board::square_in_sentence(at, board, audience.language);
    let said = match audience.who(player) {
        Who::Mark => "{player} played {square}.",
        Who::You => "You played {square}.",
        Who::Computer => "The computer played {square}.",
        Who::Friend => "Your friend played {square}.",
    };
    say!(audience, said, player, square)
}

/// Says which column or small board the first key of a square's name has picked, and what to type next.
pub fn picked(region: Region, language: Language) -> String {
    match region {
        Region::Column(letter) => say!(language, "Column {letter}. Now type the row.", letter),
        Region::Board(place) => {
            let board = board::small_board(place, language);
            say!(language, "The {board}. Now type the square.", board)
        }
    }
}

pub fn refusal(refusal: Refusal, position: Position, language: Language) -> String {
    let said = match refusal {
        Refusal::Illegal(_, Illegal::Taken) => "That square is taken. Pick an empty one.",
        Refusal::Illegal(_, Illegal::SentTo(place)) => {
            let board = board::small_board(place, language);
            return say!(language, "Not there. You have to play in the {board}.", board);
        }
        Refusal::Illegal(_, Illegal::BoardClosed) => "That board is finished. Pick an open one.",
        Refusal::NoSuchSquare | Refusal::Illegal(_, Illegal::OffBoard) => {
            return games::how_to_type(position, language).into();
        }
        Refusal::GameOver | Refusal::Illegal(_, Illegal::GameOver) => "The game is over.",
        Refusal::ComputersTurn => "It is the computer's turn.",
        Refusal::NothingToUndo => "Nothing to undo.",
        Refusal::NothingToRedo => "Nothing to redo.",
        Refusal::FriendsTurn => "It is your friend's turn.",
        Refusal::AlreadyMoved => "You have made your move. Send it, or undo it.",
        Refusal::WhichGameStands => "First choose which game stands.",
        Refusal::NothingToReview => "A game can be reviewed once it has ended.",
        Refusal::Reviewing => "This is the review. To play on from here, choose Try again.",
        Refusal::NoFurtherMove => "There is no further move.",
        Refusal::NoMistake => "No other mistake was found.",
        Refusal::NoBetterMove => "No better move was found.",
    };
    say!(language, said)
}
