//! The games behind one type, [`Position`], and one question for all of them: what does each move
//! lead to? An [`Analysis`] answers it, and a [`Review`] asks it of every move of a game.
//!
//! There are no words here and no clock: work is counted in playouts and steps, so it gives the same
//! answer on every machine.

#![forbid(unsafe_code)]

mod analysis;
mod answer;
mod games;
mod notation;
mod position;
mod review;
mod rules;
mod search;
mod solver;
mod square;
mod value;

pub use analysis::{Analysis, Effort};
pub use answer::{Answer, Prospect};
pub use games::Variant;
pub use notation::{Notation, Region, Symbol, Typed};
pub use position::Position;
pub use review::{Judgement, Review, Verdict};
pub use rules::{Goal, Illegal, SmallBoard, Status};
pub use search::{Care, Search};
pub use square::Square;
pub use value::Value;
