//! The four games behind one type, [`Position`], and the computer's [`Search`].
//!
//! There are no words here and no clock: a search is measured in playouts, so it gives the same
//! answer on every machine.

#![forbid(unsafe_code)]

mod dice;
mod five;
mod position;
mod rules;
mod search;
mod solver;
mod square;
mod three;
mod tree;
mod ultimate;

pub use position::{Position, Variant};
pub use rules::{Illegal, SmallBoard, Status};
pub use search::{Findings, Search};
pub use solver::Value;
pub use square::Square;
