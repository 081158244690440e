use ttt_engine::Location;

use crate::Command;

/// A key, as each presentation reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow, as the step that it takes in rows and in columns.
    Arrow(isize, isize),
    /// Tab.
    Next,
    /// Shift+Tab.
    Previous,
    /// Enter or Space.
    Activate,
    /// Esc.
    Escape,
    /// A key that stands for a square.
    Square(Location),
    /// A key that stands for a button.
    Shortcut(Command),
}

impl Key {
    /// What a character means. `control` is Ctrl, or Cmd on macOS.
    pub fn typed(character: char, control: bool, shift: bool) -> Option<Self> {
        Some(match (character.to_ascii_lowercase(), control) {
            (' ', false) => Self::Activate,
            (digit @ '1'..='9', false) => {
                Self::Square(Location::ALL[digit as usize - '1' as usize])
            }
            ('z', true) if shift => Self::Shortcut(Command::Redo),
            ('u', false) | ('z', true) => Self::Shortcut(Command::Undo),
            ('r', false) | ('y', true) => Self::Shortcut(Command::Redo),
            ('h', false) => Self::Shortcut(Command::Hint),
            ('n', false) => Self::Shortcut(Command::NewGame),
            ('o', false) => Self::Shortcut(Command::OpenOptions),
            _ => return None,
        })
    }

    /// What a digit of the number pad means: the square that lies as it does, 7 at the top left.
    pub fn number_pad(digit: usize) -> Option<Self> {
        let from_bottom = digit.checked_sub(1)?;
        Location::at(2_usize.checked_sub(from_bottom / 3)?, from_bottom % 3).map(Self::Square)
    }

    /// Whether holding the key down should repeat it. A held Enter would race through results.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Arrow(..)
                | Self::Next
                | Self::Previous
                | Self::Shortcut(Command::Undo | Command::Redo)
        )
    }
}
