//! The first-year lab: [`check`] says whether a student's `ttt_logic.py` is right.

pub mod check;
pub mod confinement;
mod parallel;
mod text;
