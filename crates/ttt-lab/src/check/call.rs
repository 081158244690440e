//! The calls of the lab's interface, and what they return.

use std::fmt;

use ttt_engine::{Line, Location, Player};

/// What front ends really pass for a click off the board, and a plausible wrong name.
const NON_SQUARES: [Option<&str>; 3] = [None, Some(" "), Some("Middle")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Square(Location),
    /// An index into [`NON_SQUARES`].
    NonSquare(u8),
}

impl Argument {
    pub fn non_squares() -> impl Iterator<Item = Self> {
        (0..NON_SQUARES.len() as u8).map(Self::NonSquare)
    }

    pub fn text(self) -> Option<&'static str> {
        match self {
            Self::Square(square) => Some(square.name()),
            Self::NonSquare(index) => NON_SQUARES[usize::from(index)],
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
        let arguments =
            || Location::ALL.into_iter().map(Argument::Square).chain(Argument::non_squares());
        let with_arguments = arguments().map(Self::Look).chain(arguments().map(Self::Move));
        [Self::Initialize, Self::CurrentPlayer]
            .into_iter()
            .chain(with_arguments)
            .chain([Self::CheckStatus])
    }

    pub fn function(self) -> &'static str {
        match self {
            Self::Initialize => "initialize_board",
            Self::CurrentPlayer => "current_player",
            Self::Look(_) => "look",
            Self::Move(_) => "move",
            Self::CheckStatus => "check_status",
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
            Argument::NonSquare(index) => 9 + index,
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
        match self.argument().map(Argument::text) {
            None => write!(f, "{}()", self.function()),
            Some(None) => write!(f, "{}(None)", self.function()),
            Some(Some(text)) => write!(f, "{}('{text}')", self.function()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    None,
    Bool(bool),
    Player(Player),
    Playing,
    Draw,
    Win(Player, Line),
    /// Anything that the interface has no place for, as Python writes it.
    Other(Box<str>),
}

impl Value {
    pub fn from_python(text: &str) -> Self {
        match text {
            "None" => Self::None,
            "True" => Self::Bool(true),
            "False" => Self::Bool(false),
            "'X'" => Self::Player(Player::X),
            "'O'" => Self::Player(Player::O),
            "(None, 'Playing')" => Self::Playing,
            "(None, 'Draw')" => Self::Draw,
            _ => Self::win(text).unwrap_or_else(|| Self::Other(text.into())),
        }
    }

    fn win(text: &str) -> Option<Self> {
        let (winner, line) = text.strip_prefix("('")?.strip_suffix("')")?.split_once("', '")?;
        let winner = [Player::X, Player::O].into_iter().find(|player| player.name() == winner)?;
        Some(Self::Win(winner, Line::ALL.into_iter().find(|known| known.name() == line)?))
    }
}

/// As Python.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("None"),
            Self::Bool(true) => f.write_str("True"),
            Self::Bool(false) => f.write_str("False"),
            Self::Player(player) => write!(f, "'{player}'"),
            Self::Playing => f.write_str("(None, 'Playing')"),
            Self::Draw => f.write_str("(None, 'Draw')"),
            Self::Win(winner, line) => write!(f, "('{winner}', '{line}')"),
            Self::Other(text) => f.write_str(text),
        }
    }
}
