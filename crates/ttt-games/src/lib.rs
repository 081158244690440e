//! The games behind one type, [`Position`], and the computer's [`Search`].
//!
//! There are no words here and no clock: a search is measured in playouts, so it gives the same
//! answer on every machine.

#![forbid(unsafe_code)]

mod games;
mod notation;
mod position;
mod rules;
mod search;
mod square;
mod value;

pub use games::Variant;
pub use notation::{Notation, Region, Symbol, Typed};
pub use position::Position;
pub use rules::{Goal, Illegal, SmallBoard, Status};
pub use search::{Care, Findings, Search};
pub use square::Square;
pub use value::Value;
