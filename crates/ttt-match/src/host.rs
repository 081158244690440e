//! What the presentation tells the controller about itself and its player.

/// The kind of presentation that the game runs in.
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

/// The kind of input device that the player last used, so that instructions can suit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputDevice {
    #[default]
    Mouse,
    Finger,
    Keys,
}
