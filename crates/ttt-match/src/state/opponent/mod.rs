//! The computer as an opponent: its levels, Rival's ladder, and finding its move.

mod levels;
mod rival;
mod strength;
mod thinker;

pub use rival::Rung;
pub use strength::Strength;
pub use thinker::Thinker;
