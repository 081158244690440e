//! The match: history, score, options and pauses. It reports typed events, and holds no sentence.

mod command;
mod computer;
mod event;
mod game;
mod hint;
mod history;
mod linked_game;
mod marks;
mod options;
mod pairing;
mod pauses;
mod reviewing;
mod rival;
mod saved_match;
mod score;
mod switch;
mod the_match;

pub use command::{Command, PageName, ResetAnswer, ReviewStep};
pub use computer::Strength;
pub use event::{Actor, Event, Refusal};
pub use game::Game;
pub use hint::{Hint, Reason};
pub use linked_game::{LinkStage, LinkedGame};
pub use options::{FirstMove, Opponent, OptionRow, Options, Setting, Theme};
pub use pairing::{ByPairing, Pairing};
pub use reviewing::{Attempt, Lesson, Reviewing};
pub use rival::Rung;
pub use saved_match::{Change, SavedMatch, Standing, WindowSize};
pub use score::{Finished, Score, Stamp, Tally};
pub use switch::Switch;
pub use the_match::{Arrival, Match, Start};
