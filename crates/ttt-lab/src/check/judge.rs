//! Compares a student's answers with our engine's.

use std::collections::HashSet;

use ttt_engine::Board;

use super::call::{Call, Function};
use super::mismatch::Mismatch;
use super::model::Model;
use super::program::Answers;
use super::value::Value;

/// Knows the faults already reported, so that what follows from them is not reported too.
#[derive(Default)]
pub struct Judge {
    /// Positions whose status the student gets wrong. The rest of such a game says nothing new.
    pub misjudged: HashSet<Board>,
    pub overlooks_odd_values: bool,
    /// The functions whose answers are not judged.
    pub unheeded: Vec<Function>,
}

impl Judge {
    pub fn first_mismatch(&self, calls: &[Call], answers: Answers) -> Option<Mismatch> {
        let mismatch = |index: usize, model: &Model, got| Mismatch {
            calls: calls[..=index].into(),
            board: model.board,
            expected: model.expected(calls[index]),
            got,
        };
        let mut model = Model::default();
        let mut game_is_excused = false;
        for (index, (&call, value)) in calls.iter().zip(&answers.values).enumerate() {
            if call == Call::Initialize {
                game_is_excused = false;
            }
            if !game_is_excused && !model.accepts(call, value) && !self.overlooks(call, value) {
                return Some(mismatch(index, &model, Ok(value.clone())));
            }
            let before = model.board;
            model.follow(call, value);
            let has_moved = call != Call::Initialize && model.board != before;
            if has_moved && self.misjudged.contains(&model.board) {
                game_is_excused = true;
            }
        }
        let trouble = answers.trouble?;
        Some(mismatch(answers.values.len(), &model, Err(trouble)))
    }

    fn overlooks(&self, call: Call, value: &Value) -> bool {
        self.unheeded.contains(&call.function())
            || (self.overlooks_odd_values && !call.can_return(value))
    }
}
