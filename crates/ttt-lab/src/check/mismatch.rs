//! A wrong answer, and the rule that it breaks.

use ttt_engine::{Board, Line, MoveError, Status};

use super::call::{Argument, Call};
use super::model::try_move;
use super::rule::Rule;
use super::trouble::Trouble;
use super::value::Value;

/// The first wrong answer to some calls.
#[derive(Clone, Debug)]
pub struct Mismatch {
    /// The calls up to and including the one that went wrong.
    pub calls: Vec<Call>,
    /// The right position before that call.
    pub board: Board,
    /// Each answer that would have done.
    pub expected: Vec<Value>,
    pub got: Result<Value, Trouble>,
}

impl Mismatch {
    pub fn last_call(&self) -> Call {
        self.calls[self.calls.len() - 1]
    }

    /// The rule that the last call breaks, whatever led up to it.
    pub fn symptom(&self) -> Rule {
        let call = self.last_call();
        let value = match &self.got {
            Ok(value) => value,
            Err(trouble) => return trouble.rule,
        };
        match call {
            _ if self.counts_empty_squares() => Rule::Win,
            _ if !call.can_return(value) => Rule::Values,
            Call::Initialize | Call::CurrentPlayer => Rule::Turn,
            Call::Look(_) => Rule::Look,
            Call::Move(Argument::NonSquare(_)) => Rule::NonSquare,
            Call::Move(Argument::Square(square)) => match try_move(self.board, square) {
                Ok(()) => Rule::LegalMove,
                Err(MoveError::Taken) => Rule::Taken,
                Err(_) => Rule::GameOver,
            },
            Call::CheckStatus
                if matches!(value, Value::Win(..))
                    || self.board.check_status().winner().is_some() =>
            {
                Rule::Win
            }
            Call::CheckStatus => Rule::Draw,
        }
    }

    /// Whether the status names a line on which there is no mark.
    pub fn counts_empty_squares(&self) -> bool {
        let is_empty = |line: &Line| line.squares().iter().all(|&it| self.board.look(it).is_none());
        let is_named = |line: &Line| match &self.got {
            Ok(Value::Other(text)) => text.starts_with('(') && text.contains(line.name()),
            _ => false,
        };
        self.board.check_status() == Status::Playing
            && Line::ALL.iter().any(|line| is_named(line) && is_empty(line))
    }

    /// The rule to blame, once no call can be spared. A call that should have left no trace, yet is
    /// needed to bring the symptom about, is the cause.
    pub fn cause(&self) -> Rule {
        if self.calls.iter().any(|call| matches!(call.argument(), Some(Argument::NonSquare(_)))) {
            return Rule::NonSquare;
        }
        if self.got.is_err() {
            return self.symptom();
        }
        let mut board = Board::new();
        let mut causes = Vec::new();
        for &call in self.calls[..self.calls.len() - 1].iter().skip(1) {
            match call {
                Call::Initialize => {
                    board = Board::new();
                    causes.push(Rule::Reset);
                }
                Call::Move(Argument::Square(square)) => {
                    if board.make_move(square).is_err() {
                        causes.push(Rule::RefusedMove);
                    }
                }
                _ => causes.push(Rule::Asking),
            }
        }
        let by_weight = [Rule::Reset, Rule::RefusedMove, Rule::Asking];
        by_weight.into_iter().find(|rule| causes.contains(rule)).unwrap_or_else(|| self.symptom())
    }
}
