//! How the values of the options are spelt in flags, JSON, the state file, links and the dialogue, which is the game
//! played by typed lines.
//! Programs and saved files rely on these, so they are written out here, and never derived from a label or a Rust name.

use ttt_engine::Player;
use ttt_games::Variant;

use crate::state::{FirstMove, Opponent, Theme};

/// An option whose values have fixed spellings in flags, the dialogue and the state file.
pub trait Spelt: Copy + 'static {
    const VALUES: &[Self];

    /// Returns the word that is written for this value.
    fn spelling(self) -> &'static str;

    /// Returns another word that a person may type for this value.
    fn alias(self) -> Option<&'static str> {
        None
    }

    /// Returns the value with exactly this spelling.
    fn spelt(text: &str) -> Option<Self> {
        Self::VALUES.iter().copied().find(|value| value.spelling() == text)
    }

    /// Returns the value that a person's text means. The case of ASCII letters does not matter.
    fn typed(text: &str) -> Option<Self> {
        let is_text = |word: &str| word.eq_ignore_ascii_case(text);
        let is_meant =
            |value: &Self| is_text(value.spelling()) || value.alias().is_some_and(is_text);
        Self::VALUES.iter().copied().find(is_meant)
    }
}

impl Spelt for Variant {
    const VALUES: &[Self] = &Self::ALL;

    fn spelling(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Misere => "misere",
            Self::Five => "5x5",
            Self::Ultimate => "ultimate",
        }
    }

    fn alias(self) -> Option<&'static str> {
        match self {
            Self::Misere => Some("misère"),
            Self::Five => Some("5×5"),
            _ => None,
        }
    }
}

/// Returns the letter that stands for a game in a link.
pub(crate) fn link_letter(game: Variant) -> char {
    match game {
        Variant::Classic => 'c',
        Variant::Misere => 'm',
        Variant::Five => 'f',
        Variant::Ultimate => 'u',
    }
}

impl Spelt for Opponent {
    const VALUES: &[Self] = &Self::ALL;

    fn spelling(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            Self::Rival => "rival",
        }
    }

    fn alias(self) -> Option<&'static str> {
        // Perfect is labelled Master in a game that is not solved.
        (self == Self::Perfect).then_some("master")
    }
}

impl Spelt for FirstMove {
    const VALUES: &[Self] = &Self::ALL;

    fn spelling(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
            Self::Alternate => "alternate",
        }
    }
}

impl Spelt for Theme {
    const VALUES: &[Self] = &Self::ALL;

    fn spelling(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The state file does not use these spellings: it has `X` and `O`, from `Player::name`.
impl Spelt for Player {
    const VALUES: &[Self] = &[Self::X, Self::O];

    fn spelling(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}
