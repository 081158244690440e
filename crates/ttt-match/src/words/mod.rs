//! Every sentence that a player reads or hears, made from events and state.

mod board;
pub(crate) mod dialogue;
mod events;
mod foreign;
mod labels;
mod teaching;

pub use board::rows;
pub(crate) use board::{cell, score, status, title};
pub(crate) use events::{announcement, event, message, reset_question, trouble};
pub use events::{storage_blocked, storage_key};
pub use foreign::{printable, quoted};
pub(crate) use labels::{button, heading, option, tile};
pub use labels::{how_to_quit, too_small};
pub(crate) use teaching::{advice, lesson, outlook, short_advice};
