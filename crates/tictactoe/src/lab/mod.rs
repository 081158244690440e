//! The lab's commands.

pub mod check;
