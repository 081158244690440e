//! Every sentence that a player reads or hears, made from events and state.
//!
//! Each string here that has a lower-case letter outside its `{placeholders}` is a message of the
//! catalogues in `po/`, and a test holds them to that.

/// An English message in the match's language, with each named variable in its placeholder.
macro_rules! say {
    ($state:expr, $english:expr $(, $name:ident)*) => {
        fill!($state.language().text($english) $(, $name)*)
    };
}

macro_rules! fill {
    ($template:expr $(, $name:ident)*) => {
        $crate::words::template::fill($template, &[$((stringify!($name), &$name)),*])
    };
}

mod board;
pub(crate) mod dialogue;
mod events;
mod foreign;
mod help;
mod labels;
mod notices;
mod standing;
mod teaching;
mod template;

pub(crate) use board::{cell, rows, score, small_board_result, status, title, where_to_play};
pub(crate) use events::{event, reset_question, spoken_event};
pub use foreign::{printable, quoted};
pub use help::{MenuEntry, menu_entry};
pub(crate) use help::{how_to_get_help, keys, rules};
pub(crate) use labels::{button, heading, note, option, playing, tile_caption, tile_text, value};
pub use labels::{how_to_quit, more_below};
pub(crate) use notices::notice;
pub(crate) use standing::{how_to_go_on, message, personal_status, remark};
pub(crate) use teaching::{advice, better, mistake, outlook};
