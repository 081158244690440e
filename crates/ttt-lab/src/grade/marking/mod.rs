//! To `mark` a submission is to `unpack` it, pick its `engine`, check that and score it.

mod engine;
mod header;
mod mark;
mod unpack;

pub use mark::{Checked, Digest, Mark, Marker};
