//! Things to press.

use ttt_engine::Location;

use crate::state::Command;

/// Names a control by what it is for, which stays the same while its label and state change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A square of the board.
    Square(Location),
    /// Any other control, by what it asks for.
    Button(Command),
}

impl Target {
    pub(crate) fn shares_option_with(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Button(Command::Set(one)), Self::Button(Command::Set(other)))
                if one.is_same_option(other)
        )
    }
}

/// Every control is a button. This says how one is drawn and named to a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlKind {
    /// A square of the board.
    Square,
    /// A plain button.
    Button,
    /// One value of an option.
    Choice,
}

/// Something to press.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Which one.
    pub target: Target,
    /// How it looks.
    pub kind: ControlKind,
    /// Its text, or for a square its spoken name.
    pub label: String,
    /// Whether it can be pressed.
    pub enabled: bool,
    /// It is an option's value in force, or the obvious thing to press next.
    pub selected: bool,
}

/// Numbers for targets, for toolkits that know controls by number. A target keeps its number.
#[derive(Debug, Default)]
pub struct Handles(Vec<Target>);

impl Handles {
    /// A target's number.
    pub fn of(&mut self, target: Target) -> usize {
        self.0.iter().position(|&known| known == target).unwrap_or_else(|| {
            self.0.push(target);
            self.0.len() - 1
        })
    }

    /// The target that has a number.
    pub fn target(&self, handle: usize) -> Option<Target> {
        self.0.get(handle).copied()
    }
}
