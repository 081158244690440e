//! Whether answers that the interface has no place for still mean something.
//!
//! `' '` for an empty square does: it always stands for the same right answer. `'dunno'` for every
//! status does not, and no `--allow values` makes it work.

use std::collections::{HashMap, HashSet};

use ttt_engine::Line;

use super::call::{Argument, Call, Function};
use super::model::{Model, try_move};
use super::value::Value;

/// More than enough for a word of one's own for each square, and for each win of each player.
const MOST_WORDS: usize = 100;

#[derive(Default)]
pub struct Dialect {
    meanings: HashMap<(Function, String), Value>,
    meaningless: HashSet<Function>,
}

impl Dialect {
    /// Only as far as the moves are legal, after which the student's board may not be ours.
    pub fn learn(&mut self, calls: &[Call], answers: &[Value]) {
        let mut model = Model::default();
        for (&call, answer) in calls.iter().zip(answers) {
            match call {
                Call::Move(Argument::Square(square)) if try_move(model.board, square).is_ok() => {}
                Call::Move(_) | Call::Look(Argument::NonSquare(_)) => return,
                Call::CurrentPlayer if model.is_over() => {}
                _ if call.can_return(answer) => {}
                _ => self.note(call.function(), answer, model.usual_answer(call)),
            }
            model.follow(call, answer);
        }
    }

    fn note(&mut self, function: Function, word: &Value, right: Value) {
        // One word may serve for all of a player's wins.
        let meaning = match right {
            Value::Win(winner, _) => Value::Win(winner, Line::ALL[0]),
            other => other,
        };
        if self.meanings.len() > MOST_WORDS {
            self.meaningless.insert(function);
            return;
        }
        let earlier = self.meanings.entry((function, word.to_string())).or_insert(meaning.clone());
        if *earlier != meaning {
            self.meaningless.insert(function);
        }
    }

    /// Whether the function gives one odd answer where the right ones differ. `move` never counts,
    /// since what it has done shows on the board.
    pub fn is_meaningless(&self, function: Function) -> bool {
        self.meaningless.contains(&function)
    }
}
