//! The games behind one type, [`Position`], and one question for all of them: what does each move
//! lead to? An [`Analysis`] answers it, [`Answers`] keeps all that is known of one game, and a
//! [`Review`] uses that store to judge each move of the game.
//!
//! The crate holds no text for the player and reads no clock. Computation is counted in steps, and not
//! timed, so it gives the same answer on every machine.

#![forbid(unsafe_code)]

mod analysis;
mod answer;
mod answers;
mod effort;
mod games;
mod judgement;
pub mod learning;
mod notation;
mod position;
mod review;
mod rules;
mod search;
mod solver;
mod square;
mod value;

pub use analysis::Analysis;
pub use answer::{Answer, Prospect};
pub use answers::{Answers, Need};
pub use effort::{Care, Effort};
pub use games::Variant;
pub use judgement::{Judgement, NOTABLE_GAP, REAL_CHANCE, Verdict};
pub use notation::{Notation, Region, Symbol, Typed};
pub use position::Position;
pub use review::Review;
pub use rules::{Goal, Illegal, SmallBoard, Status};
pub use search::Search;
pub use square::Square;
pub use value::Value;
