//! From what a toolkit reports to commands: keys, presses and releases, and the focus.

mod focus;
mod interpreter;
mod key;
mod pointer;

pub(crate) use interpreter::Interpreter;
pub use key::{Direction, Key, Keystroke};
pub use pointer::{Contact, Device, PointerPosition};

use crate::state::Command;
use crate::view::Target;

/// Something that a presentation (the window, the terminal or the page) reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// The mouse is over a control, or over none.
    Hover(Option<Target>),
    /// The left button or a finger went down.
    Press(Contact),
    /// The left button or a finger came up again.
    Release(Contact),
    /// A device's press will not become a click: it left the window, or became a scroll.
    Cancel(Device),
    /// A screen reader or the browser moved the focus.
    Focus(Target),
    /// A screen reader pressed a control.
    Activate(Target),
    /// A command that needs no interpreting, such as one typed in the line-by-line `Dialogue`.
    Command(Command),
    /// The player has come back to the game from another window or tab.
    PlayerReturned,
    /// The game has gone out of sight.
    PlayerLeft,
    /// Another running instance of the game has written to the storage.
    StorageChanged,
}

impl Input {
    /// Tells whether the input shows that the player is using this instance of the game.
    pub(crate) fn shows_use(self) -> bool {
        !matches!(self, Self::Hover(_) | Self::Cancel(_) | Self::PlayerLeft | Self::StorageChanged)
    }
}
