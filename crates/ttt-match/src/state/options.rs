//! What the players can choose.

use ttt_engine::Player;

/// Who plays O.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Another person.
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
}

/// Who begins each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstMove {
    /// Always X.
    X,
    /// Always O.
    O,
    /// The other player after each finished game.
    Alternate,
}

impl FirstMove {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::X, Self::O, Self::Alternate];

    pub(crate) fn fixed(self) -> Option<Player> {
        match self {
            Self::X => Some(Player::X),
            Self::O => Some(Player::O),
            Self::Alternate => None,
        }
    }
}

/// What begins the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGame {
    /// A click or a key.
    Click,
    /// A countdown.
    Automatic,
}

/// Light or dark colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Whichever the desktop, terminal or browser uses.
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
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
            [Theme::System, Theme::Light, Theme::Dark].map(Self::Theme).into(),
            [false, true].map(Self::Animation).into(),
        ]
    }

    pub(crate) fn is_same_option(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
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

    pub fn has(self, setting: Setting) -> bool {
        self.with(setting) == self
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            opponent: Opponent::Friend,
            first: FirstMove::X,
            next_game: NextGame::Click,
            coach: false,
            theme: Theme::System,
            animation: true,
        }
    }
}
