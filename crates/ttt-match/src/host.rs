//! What the presentation tells the controller about itself.

use crate::save::Trouble;

/// Where the game is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    /// A window of its own.
    #[default]
    Window,
    /// A terminal.
    Terminal,
    /// A browser, where a game can be shared as a link.
    Browser,
}

/// A remark that is not about the game. It stays until the player next changes the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Something about saving.
    Trouble(Trouble),
    /// The terminal stands in for a window that could not open, for this cause.
    NoWindow(String),
    /// Sound was turned on or off where its switch is not in view.
    Sound(bool),
    /// A language could not be fetched.
    NoLanguage,
    /// A link holds no game.
    BadLink,
    /// The link is on the clipboard.
    LinkCopied,
    /// This link could be neither shared nor copied.
    LinkToCopy(String),
}
