//! The controls that a player can press: squares, buttons, choices and switches.

use serde::Serialize;
use ttt_games::Square;

use crate::state::{Command, Match, Opponent, PageName, ReviewStep, Setting};
use crate::words::labels;

/// Names a control by what it is for, which stays the same while its label and state change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "string"))]
pub enum Target {
    Square(Square),
    /// Any other control, by what it asks for.
    Button(Command),
}

impl Serialize for Target {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(to)
    }
}

impl Target {
    /// Returns the unique name by which the web page's scripts know this target.
    pub fn name(self) -> String {
        format!("{self:?}")
    }

    pub(crate) fn shares_option_with(self, other: Self) -> bool {
        let both = self.setting().zip(other.setting());
        both.is_some_and(|(one, other)| one.is_same_option(other))
    }

    /// Returns the option value that this target chooses, if any. `By link` is in Friend's row, so it counts as Friend.
    fn setting(self) -> Option<Setting> {
        match self {
            Self::Button(Command::Set(setting)) => Some(setting),
            Self::Button(Command::PlayByLink) => Some(Setting::Opponent(Opponent::Friend)),
            _ => None,
        }
    }
}

/// Every control is a button. This says how one is drawn and named to a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ControlKind {
    Square,
    Button,
    /// One value of an option.
    Choice,
    /// An option that is on while it is selected.
    Switch,
    /// A button that says what is chosen, and opens the page that changes it.
    Menu,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Control {
    pub target: Target,
    pub kind: ControlKind,
    /// The control's text, or for a square its spoken name.
    pub label: String,
    /// What is drawn in place of the label, which is then only spoken.
    pub icon: Option<&'static str>,
    pub enabled: bool,
    /// The control is an option's value in force, a switch that is on, or the obvious thing to press next.
    pub selected: bool,
}

impl Control {
    pub(super) fn button(command: Command, state: &Match) -> Self {
        Self {
            target: Target::Button(command),
            kind: ControlKind::Button,
            label: labels::button(command, state.language()),
            icon: match command {
                Command::Open(PageName::Help) => Some("?"),
                Command::Review(ReviewStep::Previous) => Some("←"),
                Command::Review(ReviewStep::Next) => Some("→"),
                _ => None,
            },
            enabled: true,
            selected: false,
        }
    }

    pub(super) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Returns what is written on the control: its icon, or else its label.
    pub fn face(&self) -> &str {
        self.icon.unwrap_or(&self.label)
    }
}
