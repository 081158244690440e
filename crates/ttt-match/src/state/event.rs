use ttt_engine::Player;
use ttt_games::{Illegal, Square};

use super::command::PageName;
use super::hint::Hint;
use super::options::Setting;

/// Something that has happened in the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        player: Player,
        square: Square,
    },
    Refused(Refusal),
    /// Half a square has been typed. This is the middle one of those that it could become.
    Picked(Square),
    Undone,
    Redone,
    Hinted(Hint),
    GameBegun,
    Opened(PageName),
    Set(Setting),
    ScoreReset,
    ScoreKept,
    /// Another copy has changed the game or the score that is in view.
    CaughtUp,
    LinkOpened,
    LinkLeft,
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Square, Illegal),
    /// A key that begins no square's name.
    NoSuchSquare,
    GameOver,
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
}
