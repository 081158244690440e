//! Every sentence that a player reads or hears. Each function is given what it words, and for whom.
//!
//! Each string here that has a lower-case letter outside its `{placeholders}` is a message of the
//! catalogues in `po/`, and a test holds them to that.

/// An English message in a language, with each named variable in its placeholder.
macro_rules! say {
    ($language:expr, $english:expr $(, $name:ident)*) => {
        fill!($language.text($english) $(, $name)*)
    };
}

macro_rules! fill {
    ($template:expr $(, $name:ident)*) => {
        $crate::words::template::fill($template, &[$((stringify!($name), &$name)),*])
    };
}

pub(crate) mod board;
pub(crate) mod dialogue;
pub(crate) mod events;
mod foreign;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod labels;
mod notices;
pub(crate) mod standing;
pub(crate) mod teaching;
mod template;

use ttt_engine::Player;

use crate::language::Language;
pub use foreign::{printable, quoted};
pub use help::{MenuEntry, menu_entry};
pub use labels::{how_to_quit, more_below};
pub(crate) use notices::notice;

/// Who is being told.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Audience {
    pub language: Language,
    /// The side that the computer plays, if it plays. The other is then "you".
    pub computer: Option<Player>,
}

impl Audience {
    fn text(self, english: &'static str) -> &'static str {
        self.language.text(english)
    }
}
