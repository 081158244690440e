//! The match: history, score, options and pauses. It reports typed events, and leaves all text to `words/`.
//! A "copy" is a running instance of the program, such as a window or a tab. Several copies may share one saved match.

mod command;
mod event;
mod game;
mod history;
mod ledger;
pub mod link;
mod opponent;
mod options;
mod pairing;
mod pauses;
mod saved_match;
mod scene;
mod score;
mod switch;
mod the_match;
mod tutor;

pub use command::{Command, FormPage, PageName, ResetAnswer, ReviewStep};
pub use event::{Actor, Event, Refusal, Reply};
pub use game::Game;
pub use link::{Difference, Link, LinkStage, LinkedMatch};
pub use opponent::{Rung, Strength};
pub use options::{FirstMove, Opponent, OptionRow, Options, Setting, Theme};
pub use pairing::{ByPairing, Pairing};
pub use saved_match::{Change, SavedMatch, Standing, WindowSize};
pub use scene::{Attempt, AttemptVerdict, LinkRemark, Linked, Outlook, Own, Reviewing, Scene};
pub use score::{Finished, Score, Stamp, Tally};
pub use switch::Switch;
pub use the_match::{Match, Start};
pub use tutor::{
    Cause, Correction, DecisiveMistake, Explanation, Hint, LineEnds, Prize, Punishment, Reason,
    RowOfBoards, Topic, TriedMove, Tutor,
};
