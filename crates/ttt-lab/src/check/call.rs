//! The calls of the lab's interface.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ttt_engine::Location;

use super::value::Value;

/// One of the five that a student writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Function {
    InitializeBoard,
    CurrentPlayer,
    Look,
    Move,
    CheckStatus,
}

impl Function {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        match self {
            Self::InitializeBoard => "initialize_board",
            Self::CurrentPlayer => "current_player",
            Self::Look => "look",
            Self::Move => "move",
            Self::CheckStatus => "check_status",
        }
    }
}

/// What front ends really pass for a click off the board, and a plausible wrong name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NonSquare {
    None,
    Space,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Square(Location),
    NonSquare(NonSquare),
}

impl Argument {
    pub fn non_squares() -> impl Iterator<Item = Self> {
        [NonSquare::None, NonSquare::Space, NonSquare::Middle].into_iter().map(Self::NonSquare)
    }

    /// `None` is Python's.
    pub fn text(self) -> Option<&'static str> {
        match self {
            Self::Square(square) => Some(square.name()),
            Self::NonSquare(NonSquare::None) => None,
            Self::NonSquare(NonSquare::Space) => Some(" "),
            Self::NonSquare(NonSquare::Middle) => Some("Middle"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Initialize,
    CurrentPlayer,
    Look(Argument),
    Move(Argument),
    CheckStatus,
}

impl Call {
    pub fn all() -> impl Iterator<Item = Self> {
        let squares = Location::ALL.into_iter().map(Argument::Square);
        let arguments: Vec<_> = squares.chain(Argument::non_squares()).collect();
        let mut calls = vec![Self::Initialize, Self::CurrentPlayer];
        calls.extend(arguments.iter().copied().map(Self::Look));
        calls.extend(arguments.iter().copied().map(Self::Move));
        calls.push(Self::CheckStatus);
        calls.into_iter()
    }

    pub fn function(self) -> Function {
        match self {
            Self::Initialize => Function::InitializeBoard,
            Self::CurrentPlayer => Function::CurrentPlayer,
            Self::Look(_) => Function::Look,
            Self::Move(_) => Function::Move,
            Self::CheckStatus => Function::CheckStatus,
        }
    }

    pub fn argument(self) -> Option<Argument> {
        match self {
            Self::Look(argument) | Self::Move(argument) => Some(argument),
            _ => None,
        }
    }

    /// The letter that stands for it on the way to the driver.
    pub fn letter(self) -> char {
        let offset = |argument| match argument {
            Argument::Square(square) => square.index() as u8,
            Argument::NonSquare(other) => 9 + other as u8,
        };
        match self {
            Self::Initialize => '0',
            Self::CurrentPlayer => '1',
            Self::CheckStatus => '2',
            Self::Look(argument) => (b'a' + offset(argument)).into(),
            Self::Move(argument) => (b'A' + offset(argument)).into(),
        }
    }

    /// Whether some position makes `value` the right answer to this call.
    pub fn can_return(self, value: &Value) -> bool {
        matches!(
            (self, value),
            (Self::Initialize, _)
                | (Self::CurrentPlayer | Self::Look(_), Value::Player(_))
                | (Self::Look(_), Value::None)
                | (Self::Move(_), Value::Bool(_))
                | (Self::CheckStatus, Value::Playing | Value::Draw | Value::Win(..))
        )
    }
}

/// As Python.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let function = self.function().name();
        let Some(argument) = self.argument() else { return write!(f, "{function}()") };
        match argument.text() {
            Some(text) => write!(f, "{function}('{text}')"),
            None => write!(f, "{function}(None)"),
        }
    }
}
