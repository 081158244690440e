//! To `mark` a submission is to `unpack` it, pick its `engine`, and have the judge examine that.

mod engine;
mod header;
mod mark;
mod unpack;

pub use mark::{Checked, Digest, Error, Mark, mark};
