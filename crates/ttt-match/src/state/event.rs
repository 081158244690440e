use ttt_engine::{Location, Player};

use super::command::PageName;
use super::hint::Hint;
use super::options::Setting;

/// Something that has happened in the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        player: Player,
        square: Location,
    },
    Refused(Refusal),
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
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Taken(Location),
    GameOver,
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
}
