//! From what a toolkit reports to commands: keys, presses and releases, and the focus.

mod focus;
mod key;
mod pointer;

pub(crate) use focus::Focus;
pub use key::{Direction, Key, Keystroke};
pub use pointer::{Contact, Device, Place};
pub(crate) use pointer::{Pointer, Spent};

use crate::state::Command;
use crate::view::Target;

/// What the player last used, so that advice can fit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hand {
    #[default]
    Mouse,
    Finger,
    Keys,
}

impl Input {
    pub(crate) fn hand(self) -> Option<Hand> {
        match self {
            Self::Press(Contact { device: Device::Mouse, .. }) => Some(Hand::Mouse),
            Self::Press(_) => Some(Hand::Finger),
            Self::Key(_) | Self::Activate(_) => Some(Hand::Keys),
            _ => None,
        }
    }
}

/// Something that a presentation reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A key was pressed.
    Key(Key),
    /// The mouse is over a control, or over none.
    Hover(Option<Target>),
    /// The left button or a finger went down.
    Press(Contact),
    /// It came up again.
    Release(Contact),
    /// The press will not become a click: it left the window, or became a scroll.
    Cancel,
    /// A screen reader or the browser moved the focus.
    Focus(Target),
    /// A screen reader pressed a control.
    Activate(Target),
    /// A command was typed out.
    Command(Command),
    /// The player has come back, or the storage has changed: another copy may have played.
    Return,
}
