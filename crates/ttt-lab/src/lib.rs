//! The first-year lab: [`check`] says whether a student's `ttt_logic.py` is right, [`grade`] marks a
//! class, and [`handout`] writes what students start from.

pub mod check;
pub mod confinement;
pub mod grade;
pub mod handout;
mod parallel;
mod text;
