//! Compares a student's answers with our engine's, and says which rule a difference breaks.

use std::collections::HashSet;

use ttt_engine::{Board, Line, MoveError, Player, Status};

use super::call::{Argument, Call, Value};
use super::python::{Answers, Trouble};
use super::rule::Rule;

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

/// Knows the faults already reported, so that what follows from them is not reported too.
#[derive(Default)]
pub struct Judge {
    /// Positions whose status the student gets wrong. The rest of such a game says nothing new.
    pub misjudged: HashSet<Board>,
    pub overlooks_odd_values: bool,
    /// The functions whose answers are not judged.
    pub unheeded: Vec<String>,
}

impl Judge {
    pub fn first_mismatch(&self, calls: &[Call], answers: Answers) -> Option<Mismatch> {
        let got = answers.values.into_iter().map(Ok).chain(answers.trouble.map(Err));
        let (mut model, mut excused) = (Model::default(), false);
        for (index, (&call, got)) in calls.iter().zip(got).enumerate() {
            excused &= call != Call::Initialize;
            let accepted = got.as_ref().is_ok_and(|value| {
                excused
                    || model.accepts(call, value)
                    || self.unheeded.iter().any(|name| name == call.function())
                    || (self.overlooks_odd_values && !call.can_return(value))
            });
            if !accepted {
                let expected = model.expected(call).collect();
                return Some(Mismatch {
                    calls: calls[..=index].into(),
                    board: model.board,
                    expected,
                    got,
                });
            }
            if model.follow(call, got.ok()) {
                excused |= self.misjudged.contains(&model.board);
            }
        }
        None
    }
}

impl Mismatch {
    /// The rule that the last call breaks, whatever led up to it.
    pub fn symptom(&self) -> Rule {
        let (call, board) = (self.calls[self.calls.len() - 1], self.board);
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
            Call::Move(Argument::Square(square)) => match { board }.make_move(square) {
                Ok(()) => Rule::LegalMove,
                Err(MoveError::Taken) => Rule::Taken,
                Err(_) => Rule::GameOver,
            },
            Call::CheckStatus
                if matches!(value, Value::Win(..)) || board.check_status().winner().is_some() =>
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
        let (mut model, mut causes) = (Model::default(), Vec::new());
        for &call in self.calls[..self.calls.len() - 1].iter().skip(1) {
            match (call, model.follow(call, None)) {
                (Call::Initialize, _) => causes.push(Rule::Reset),
                (Call::Move(_), true) => {}
                (Call::Move(_), false) => causes.push(Rule::RefusedMove),
                _ => causes.push(Rule::Asking),
            }
        }
        let by_weight = [Rule::Reset, Rule::RefusedMove, Rule::Asking];
        by_weight.into_iter().find(|rule| causes.contains(rule)).unwrap_or_else(|| self.symptom())
    }
}

/// Our engine behind the lab's interface, with the freedom that the lab leaves.
#[derive(Default)]
struct Model {
    board: Board,
    /// After the end it may be either player's turn, but it must stay that player's.
    turn_after_end: Option<Player>,
}

impl Model {
    fn accepts(&self, call: Call, value: &Value) -> bool {
        call == Call::Initialize || self.expected(call).any(|right| right == *value)
    }

    fn expected(&self, call: Call) -> impl Iterator<Item = Value> {
        let (board, status) = (self.board, self.board.check_status());
        let (usual, other) = match (call, status) {
            (Call::Initialize | Call::Look(Argument::NonSquare(_)), _) => (Value::None, None),
            (Call::Look(Argument::Square(square)), _) => {
                (board.look(square).map_or(Value::None, Value::Player), None)
            }
            (Call::Move(Argument::Square(square)), _) => {
                (Value::Bool({ board }.make_move(square).is_ok()), None)
            }
            (Call::Move(Argument::NonSquare(_)), _) => (Value::Bool(false), None),
            (Call::CurrentPlayer, Status::Playing) => (Value::Player(board.current_player()), None),
            (Call::CurrentPlayer, _) => match self.turn_after_end {
                Some(player) => (Value::Player(player), None),
                None => (Value::Player(Player::X), Some(Value::Player(Player::O))),
            },
            (Call::CheckStatus, Status::Playing) => (Value::Playing, None),
            (Call::CheckStatus, Status::Draw) => (Value::Draw, None),
            (Call::CheckStatus, Status::Win { winner, line }) => (
                Value::Win(winner, line),
                board.winning_lines().nth(1).map(|second| Value::Win(winner, second)),
            ),
        };
        [usual].into_iter().chain(other)
    }

    /// Tells whether the call made a move.
    fn follow(&mut self, call: Call, answer: Option<Value>) -> bool {
        match (call, answer) {
            (Call::Initialize, _) => *self = Self::default(),
            (Call::Move(Argument::Square(square)), _) => {
                return self.board.make_move(square).is_ok();
            }
            (Call::CurrentPlayer, Some(Value::Player(player)))
                if self.board.check_status() != Status::Playing =>
            {
                self.turn_after_end = Some(player);
            }
            _ => {}
        }
        false
    }
}
