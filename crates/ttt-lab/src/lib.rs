//! The first-year lab: [`check`] has the judge examine a student's `ttt_logic.py` in the [`sandbox`],
//! [`score`] has the lab's parts, [`grade`] marks a class, and [`handout`] writes what students start from.

pub mod check;
pub mod grade;
pub mod handout;
mod number;
mod parallel;
mod python_source;
pub mod sandbox;
pub mod score;
mod text;
