//! Every sentence that a player reads or hears, made from events and state.

mod board;
pub(crate) mod dialogue;
mod events;
mod foreign;
mod help;
mod labels;
mod standing;
mod teaching;

pub(crate) use board::{cell, rows, score, small_board_result, status, title, where_to_play};
pub(crate) use events::{event, reset_question, spoken_event, trouble};
pub use events::{storage_blocked, storage_key};
pub use foreign::{printable, quoted};
pub(crate) use help::{how_to_get_help, keys, rules};
pub(crate) use labels::{button, heading, note, option, playing, tile_caption, tile_text, value};
pub use labels::{how_to_quit, more_below};
pub(crate) use standing::{how_to_go_on, message, personal_status, remark};
pub(crate) use teaching::{advice, better, mistake, outlook};
