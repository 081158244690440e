//! The lab's commands.

pub mod check;
#[cfg(target_os = "linux")]
pub mod confine;
mod flags;
pub mod grade;
pub mod handout;
