//! The lab's commands.

pub mod check;
mod flags;
pub mod grade;
pub mod handout;
