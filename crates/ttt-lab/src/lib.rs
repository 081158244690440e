//! The first-year lab: [`check`] says whether a student's `ttt_logic.py` is right, [`score`] how much
//! of the lab it does, [`grade`] marks a class, and [`handout`] writes what students start from.

pub mod check;
pub mod confinement;
pub mod grade;
pub mod handout;
mod number;
mod parallel;
mod python_source;
pub mod score;
mod text;
