//! The match: history, score, options and pauses. It reports typed events, and holds no sentence.

pub mod coach;
mod command;
mod computer;
mod event;
mod game;
mod hint;
mod history;
mod options;
mod pairing;
mod pauses;
mod saved_match;
mod score;
mod switch;
mod the_match;
mod thought;

pub use command::{Command, PageName, ResetAnswer};
pub use event::{Actor, Event, Refusal};
pub use game::Game;
pub use hint::{Hint, Reason};
pub use options::{FirstMove, Opponent, OptionRow, Options, Setting, Theme};
pub use pairing::{ByPairing, Pairing};
pub use saved_match::{Change, SavedMatch, Standing, WindowSize};
pub use score::{Finished, Score, Stamp, Tally};
pub use switch::Switch;
pub use the_match::{Match, Start};
