use ttt_engine::Player;
use ttt_games::{Illegal, Region, Square};

use super::command::PageName;
use super::options::Setting;
use super::tutor::Hint;

/// Something that has happened in the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        player: Player,
        square: Square,
        by: Actor,
    },
    Refused(Refusal),
    /// Half a square has been typed. The `Square` is the middle one of the column or small board that is picked.
    Picked(Region, Square),
    PickDropped,
    /// The review has turned to a move, or its explanation of that move is ready.
    Reviewed,
    /// The review has stepped forward or back in the continuation that follows a mistake.
    ContinuationStepped,
    /// The verdict on the person's latest move in Try again is ready.
    AttemptJudged,
    Undone,
    Redone,
    Hinted(Hint),
    GameBegun(Actor),
    Opened(PageName),
    Set(Setting),
    ScoreReset,
    ScoreKept,
    /// Another copy of the program has changed the game or the score that is in view.
    CaughtUp,
    LinkOpened,
    LinkLeft,
    /// The player wants the game's link handed on.
    SendAsked,
    Sent,
}

/// What a scene (the game or review on the screen) has done with a command. It is `Ok(None)` if that does not apply.
pub type Reply = Result<Option<Event>, Refusal>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Person,
    Computer,
}

impl Event {
    /// Tells whether a person has put another page or game in view. Either answer to Reset closes the question's page.
    pub fn changes_scene(self) -> bool {
        matches!(
            self,
            Self::Opened(_)
                | Self::ScoreReset
                | Self::ScoreKept
                | Self::GameBegun(Actor::Person)
                | Self::LinkOpened
                | Self::LinkLeft
        )
    }
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Square, Illegal),
    /// A key was typed that begins no square's name.
    NoSuchSquare,
    GameOver,
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
    /// A game by link waits for the friend's answer.
    FriendsTurn,
    /// A game by link has a move to send first.
    AlreadyMoved,
    /// A link disagrees with the game that the browser remembers, and that has to be settled first.
    WhichGameStands,
    NothingToReview,
    /// A move was tried on the review's board.
    Reviewing,
    /// The review has no such move.
    NoFurtherMove,
    NoMistake,
    NoBetterMove,
}
