//! The match: history, score, options and pauses. It reports typed events, and holds no sentence.

mod command;
mod computer;
mod event;
mod game;
mod hint;
mod history;
mod ledger;
pub mod link;
mod marks;
mod options;
mod pairing;
mod pauses;
mod punishment;
mod rival;
mod saved_match;
mod scene;
mod score;
mod switch;
mod the_match;
mod thinker;

pub use command::{Command, FormPage, PageName, ResetAnswer, ReviewStep};
pub use computer::Strength;
pub use event::{Actor, Event, Refusal, Reply};
pub use game::Game;
pub use hint::{Hint, Reason};
pub use link::{Difference, Link, LinkRemark, LinkStage, Linked, LinkedMatch};
pub use marks::Line;
pub use options::{FirstMove, Opponent, OptionRow, Options, Setting, Theme};
pub use pairing::{ByPairing, Pairing};
pub use punishment::{Point, Punishment};
pub use rival::Rung;
pub use saved_match::{Change, SavedMatch, Standing, WindowSize};
pub use scene::{Attempted, Lesson, Own, Reviewing, Scene};
pub use score::{Finished, Score, Stamp, Tally};
pub use switch::Switch;
pub use the_match::{Match, Start};
