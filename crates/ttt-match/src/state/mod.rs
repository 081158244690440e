//! The match: history, score, options and pauses. It reports typed events, and holds no sentence.

pub mod coach;
mod command;
mod computer;
mod event;
mod game;
mod hint;
mod history;
mod options;
mod pauses;
mod record;
mod score;
mod the_match;
mod thought;

pub use command::{Command, PageName, Symbol};
pub use event::{Event, Refusal};
pub use game::Game;
pub use hint::{Hint, Reason};
pub use options::{FirstMove, Opponent, OptionRow, Options, Setting, Switch, Theme};
pub use record::{Change, Pairing, Record, Standing, WindowSize};
pub use score::{Finished, Score, Stamp, Tally};
pub use the_match::Match;
