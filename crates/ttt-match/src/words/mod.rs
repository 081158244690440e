//! The sentences that are shared, or are chosen among many. A sentence that is used in a single place is
//! written there instead, in `view/` or `dialogue/mod.rs`.
//!
//! In all three places, each string with a lower-case letter outside its `{placeholders}` is a message of the
//! catalogues in `po/`. A test checks that.

/// Translates an English message for a `Language` or an `Audience`, and puts each named variable into its placeholder.
macro_rules! say {
    ($language:expr, $english:expr $(, $name:ident)*) => {
        $crate::words::fill!($language.text($english) $(, $name)*)
    };
}

/// Puts each named variable into its placeholder in a text that is translated already.
macro_rules! fill {
    ($template:expr $(, $name:ident)*) => {
        $crate::words::template::fill($template, &[$((stringify!($name), &$name)),*])
    };
}

pub(crate) mod board;
mod cause;
pub(crate) mod coach;
pub(crate) mod dialogue;
pub(crate) mod events;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod hint;
pub(crate) mod labels;
mod notices;
pub(crate) mod punishment;
pub(crate) mod review;
pub(crate) mod standing;
pub(crate) mod template;
mod user_text;

use ttt_engine::Player;
use ttt_games::Prospect;

use crate::language::Language;
pub use help::{MenuEntry, menu_entry};
pub use labels::{how_to_quit, more_below};
pub(crate) use notices::notice;
pub use user_text::{printable, quoted};
pub(crate) use {fill, say};

/// Whom a sentence addresses, which decides its language and who is called "you".
#[derive(Clone, Copy, Debug)]
pub(crate) struct Audience {
    pub language: Language,
    pub other: Against,
}

/// The opponent of the person who is addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Against {
    /// Both players share the screen, so each is called by their mark, X or O.
    AtThisScreen,
    Computer(Player),
    /// A friend plays this mark, by link.
    Friend(Player),
}

/// What a player is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Who {
    Mark,
    You,
    Computer,
    Friend,
}

impl Audience {
    fn who(self, player: Player) -> Who {
        match self.other {
            Against::AtThisScreen => Who::Mark,
            Against::Computer(side) if side == player => Who::Computer,
            Against::Friend(side) if side == player => Who::Friend,
            Against::Computer(_) | Against::Friend(_) => Who::You,
        }
    }

    /// Picks the wording of a sentence about a player: with "you", or with their mark.
    fn pick(self, player: Player, for_you: &'static str, for_mark: &'static str) -> &'static str {
        if self.who(player) == Who::You { for_you } else { for_mark }
    }

    fn text(self, english: &'static str) -> &'static str {
        self.language.text(english)
    }
}

/// Returns a move's expected score, rounded to the nearest whole percentage.
fn percent(prospect: Prospect) -> u8 {
    (100.0 * prospect.chance + 0.5) as u8
}
