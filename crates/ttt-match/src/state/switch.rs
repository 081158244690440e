//! The options that are on or off, each with its default and its name in the state file.

use strum::VariantArray;

/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Switch {
    /// Empty squares say what they lead to.
    Coach,
    /// A countdown begins the next game.
    AutoRestart,
    /// Moves and results are heard.
    Sound,
    /// Marks and lines draw themselves.
    Animation,
}

impl Switch {
    /// Every switch, in the order of the Options page.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    fn is_on_by_default(self) -> bool {
        match self {
            Self::Coach | Self::AutoRestart | Self::Sound => false,
            Self::Animation => true,
        }
    }

    /// Returns the switch's field in the state file. Saved files use it, so it must never change.
    pub(crate) fn name_in_state_file(self) -> &'static str {
        match self {
            Self::Coach => "coach",
            Self::AutoRestart => "auto_restart",
            Self::Sound => "sound",
            Self::Animation => "animation",
        }
    }
}

/// Every switch, and whether it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches([(Switch, bool); Switch::ALL.len()]);

impl Switches {
    pub fn is_on(self, switch: Switch) -> bool {
        self.0.contains(&(switch, true))
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        for (known, is_on) in &mut self.0 {
            if *known == switch {
                *is_on = on;
            }
        }
    }
}

impl Default for Switches {
    fn default() -> Self {
        Self(Switch::ALL.map(|switch| (switch, switch.is_on_by_default())))
    }
}
