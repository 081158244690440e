//! What the presentation tells the controller about itself and its player.

/// Where the game is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Window,
    Terminal,
    Browser,
}

impl Host {
    /// Tells whether a game can be handed on as a link.
    pub(crate) fn can_share(self) -> bool {
        self == Self::Browser
    }
}

/// What the player last used, so that advice can fit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Mouse,
    Finger,
    Keys,
}
