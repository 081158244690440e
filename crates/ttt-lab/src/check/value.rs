//! What a call returns.

use std::fmt;

use ttt_engine::{Line, Player};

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
