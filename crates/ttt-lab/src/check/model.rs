//! Our engine behind the lab's interface, with the freedom that the lab leaves.

use ttt_engine::{Board, Location, MoveError, Player, Status};

use super::call::{Argument, Call};
use super::value::Value;

/// What a move would meet with. The caller's board stays as it is.
pub fn try_move(mut board: Board, square: Location) -> Result<(), MoveError> {
    board.make_move(square)
}

#[derive(Default)]
pub struct Model {
    pub board: Board,
    /// After the end it may be either player's turn, but it must stay that player's.
    turn_after_end: Option<Player>,
}

impl Model {
    pub fn accepts(&self, call: Call, value: &Value) -> bool {
        call == Call::Initialize
            || self.usual_answer(call) == *value
            || self.other_answer(call).as_ref() == Some(value)
    }

    /// Each answer that would do.
    pub fn expected(&self, call: Call) -> Vec<Value> {
        let mut answers = vec![self.usual_answer(call)];
        answers.extend(self.other_answer(call));
        answers
    }

    pub fn usual_answer(&self, call: Call) -> Value {
        match call {
            Call::Initialize | Call::Look(Argument::NonSquare(_)) => Value::None,
            Call::Look(Argument::Square(square)) => {
                self.board.look(square).map_or(Value::None, Value::Player)
            }
            Call::Move(Argument::Square(square)) => {
                Value::Bool(try_move(self.board, square).is_ok())
            }
            Call::Move(Argument::NonSquare(_)) => Value::Bool(false),
            Call::CurrentPlayer if self.is_over() => {
                Value::Player(self.turn_after_end.unwrap_or(Player::X))
            }
            Call::CurrentPlayer => Value::Player(self.board.current_player()),
            Call::CheckStatus => match self.board.check_status() {
                Status::Playing => Value::Playing,
                Status::Draw => Value::Draw,
                Status::Win { winner, line } => Value::Win(winner, line),
            },
        }
    }

    /// The other player's turn after the end, or the other line of a double win.
    fn other_answer(&self, call: Call) -> Option<Value> {
        match call {
            Call::CurrentPlayer if self.is_over() && self.turn_after_end.is_none() => {
                Some(Value::Player(Player::O))
            }
            Call::CheckStatus => {
                let winner = self.board.check_status().winner()?;
                let second_line = self.board.winning_lines().nth(1)?;
                Some(Value::Win(winner, second_line))
            }
            _ => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.board.check_status() != Status::Playing
    }

    /// Keeps up with a call that the student's code has answered.
    pub fn follow(&mut self, call: Call, answer: &Value) {
        match (call, answer) {
            (Call::Initialize, _) => *self = Self::default(),
            (Call::Move(Argument::Square(square)), _) => {
                let _may_be_refused = self.board.make_move(square);
            }
            (Call::CurrentPlayer, Value::Player(player)) if self.is_over() => {
                self.turn_after_end = Some(*player);
            }
            _ => {}
        }
    }
}
