//! What the players can choose.

use serde::{Deserialize, Serialize};
use ttt_engine::Player;

/// Who plays O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Another person.
    #[default]
    Friend,
    /// The computer, seeing one move ahead.
    Easy,
    /// The computer, seeing two moves ahead.
    Medium,
    /// The computer, seeing four moves ahead.
    Hard,
    /// The computer, seeing every move.
    Perfect,
}

impl Opponent {
    /// Every opponent, the weakest computer before the strongest.
    pub const ALL: [Self; 5] = [Self::Friend, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The name that people see.
    pub fn label(self) -> &'static str {
        match self {
            Self::Friend => "Friend",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Perfect => "Perfect",
        }
    }
}

/// Who begins each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstMove {
    /// Always X.
    #[default]
    X,
    /// Always O.
    O,
    /// The other player after each finished game.
    Alternate,
}

impl FirstMove {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::X, Self::O, Self::Alternate];

    /// The name that people see.
    pub fn label(self) -> &'static str {
        self.fixed().map_or("Alternate", Player::name)
    }

    pub(crate) fn fixed(self) -> Option<Player> {
        match self {
            Self::X => Some(Player::X),
            Self::O => Some(Player::O),
            Self::Alternate => None,
        }
    }
}

/// What begins the next game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NextGame {
    /// A click or a key.
    #[default]
    Click,
    /// A countdown.
    Automatic,
}

/// Light or dark colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Whichever the desktop, terminal or browser uses.
    #[default]
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

impl Theme {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// The name that people see.
    pub fn label(self) -> &'static str {
        match self {
            Self::System => "System",
            Self::Light => "Light",
            Self::Dark => "Dark",
        }
    }
}

/// One option with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Who plays O.
    Opponent(Opponent),
    /// Who begins.
    First(FirstMove),
    /// What begins the next game.
    NextGame(NextGame),
    /// Whether empty squares say what they lead to.
    Coach(bool),
    /// Light or dark.
    Theme(Theme),
    /// Whether marks and lines draw themselves.
    Animation(bool),
}

impl Setting {
    /// Every setting, an option a row, in the order of the Options page.
    pub(crate) fn rows() -> [Vec<Self>; 6] {
        [
            Opponent::ALL.map(Self::Opponent).into(),
            FirstMove::ALL.map(Self::First).into(),
            [NextGame::Click, NextGame::Automatic].map(Self::NextGame).into(),
            [false, true].map(Self::Coach).into(),
            Theme::ALL.map(Self::Theme).into(),
            [false, true].map(Self::Animation).into(),
        ]
    }

    /// The option's name and the value's.
    pub(crate) fn labels(self) -> (&'static str, &'static str) {
        let switch = |on| if on { "On" } else { "Off" };
        match self {
            Self::Opponent(opponent) => ("Opponent", opponent.label()),
            Self::First(first) => ("First move", first.label()),
            Self::NextGame(NextGame::Click) => ("Next game", "On a click"),
            Self::NextGame(NextGame::Automatic) => ("Next game", "Automatic"),
            Self::Coach(on) => ("Coach", switch(on)),
            Self::Theme(theme) => ("Theme", theme.label()),
            Self::Animation(on) => ("Animation", switch(on)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Options {
    pub opponent: Opponent,
    pub first: FirstMove,
    pub next_game: NextGame,
    pub coach: bool,
    pub theme: Theme,
    pub animation: bool,
}

impl Options {
    #[must_use]
    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Opponent(opponent) => self.opponent = opponent,
            Setting::First(first) => self.first = first,
            Setting::NextGame(next_game) => self.next_game = next_game,
            Setting::Coach(on) => self.coach = on,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Animation(on) => self.animation = on,
        }
        self
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            opponent: Opponent::default(),
            first: FirstMove::default(),
            next_game: NextGame::default(),
            coach: false,
            theme: Theme::default(),
            animation: true,
        }
    }
}
