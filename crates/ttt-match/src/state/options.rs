//! What the players can choose.

use strum::VariantArray;
use ttt_engine::Player;
use ttt_games::Variant;

use super::switch::{Switch, Switches};
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Opponent {
    /// Another person.
    Friend,
    /// The computer, which takes a win but does not block.
    Easy,
    /// The computer, which also blocks.
    Medium,
    /// The computer, planning ahead.
    Hard,
    /// The strongest fixed level. In a game that is not solved it is called Master.
    Perfect,
    /// The computer, which grows stronger after each game that it loses and weaker after each that it wins.
    Rival,
}

impl Opponent {
    /// Every opponent, in the order of the Play page.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();
}

/// Who begins each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum FirstMove {
    X,
    O,
    /// The other player after each finished game.
    Alternate,
}

impl FirstMove {
    /// Every rule for who begins, in the order of the Play page.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub(crate) fn fixed(self) -> Option<Player> {
        match self {
            Self::X => Some(Player::X),
            Self::O => Some(Player::O),
            Self::Alternate => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Theme {
    /// Whichever the desktop, terminal or browser uses.
    System,
    Light,
    Dark,
}

impl Theme {
    /// Every theme, in the order of the Options page.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();
}

/// One option with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Game(Variant),
    Opponent(Opponent),
    /// The mark that a person plays against the computer.
    PlayAs(Player),
    First(FirstMove),
    Theme(Theme),
    /// The language to speak, or with `None` the system's.
    Language(Option<Language>),
    /// A switch, and whether it is on.
    Switch(Switch, bool),
}

impl Setting {
    /// Lists every value of every option.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let rows = OptionRow::of_play_page().into_iter().chain(OptionRow::of_options_page());
        rows.flat_map(|row| match row {
            OptionRow::Choices(settings) => settings,
            OptionRow::Switch(switch) => {
                vec![Self::Switch(switch, false), Self::Switch(switch, true)]
            }
        })
    }

    pub(crate) fn is_same_option(self, other: Self) -> bool {
        match (self, other) {
            (Self::Switch(one, _), Self::Switch(other, _)) => one == other,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }
}

/// One option, as a page offers it.
pub enum OptionRow {
    Choices(Vec<Setting>),
    Switch(Switch),
}

impl OptionRow {
    pub fn of_play_page() -> Vec<Self> {
        vec![
            Self::Choices(Variant::ALL.map(Setting::Game).into()),
            Self::Choices(Opponent::ALL.map(Setting::Opponent).into()),
            Self::Choices([Player::X, Player::O].map(Setting::PlayAs).into()),
            Self::Choices(FirstMove::ALL.map(Setting::First).into()),
        ]
    }

    pub fn of_options_page() -> Vec<Self> {
        let languages = [None].into_iter().chain(Language::all().map(Some));
        let mut rows: Vec<Self> = Switch::ALL.map(Self::Switch).into();
        rows.push(Self::Choices(Theme::ALL.map(Setting::Theme).into()));
        rows.push(Self::Choices(languages.map(Setting::Language).collect()));
        rows
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub game: Variant,
    pub opponent: Opponent,
    pub play_as: Player,
    pub first: FirstMove,
    pub theme: Theme,
    pub switches: Switches,
    pub language: Option<Language>,
}

impl Options {
    #[must_use]
    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Game(game) => self.game = game,
            Setting::Opponent(opponent) => self.opponent = opponent,
            Setting::PlayAs(player) => self.play_as = player,
            Setting::First(first) => self.first = first,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Switch(switch, on) => self.switches.set(switch, on),
            Setting::Language(language) => self.language = language,
        }
        self
    }

    pub fn has(self, setting: Setting) -> bool {
        self.with(setting) == self
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.switches.is_on(switch)
    }

    /// Returns the side from whose view wins and losses are counted: the person's against the computer, and X
    /// between friends.
    pub fn own_side(self) -> Player {
        if self.opponent == Opponent::Friend { Player::X } else { self.play_as }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            game: Variant::Classic,
            opponent: Opponent::Friend,
            play_as: Player::X,
            first: FirstMove::X,
            theme: Theme::System,
            switches: Switches::default(),
            language: None,
        }
    }
}
