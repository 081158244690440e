//! What every presentation shares: history, score, opponent, options, pauses, keys and wording.
//!
//! A presentation passes each [`Command`] and the time to a [`Match`], and draws the [`View`] that
//! it gets back. There is no toolkit, file or clock here.

#![forbid(unsafe_code)]

mod coach;
mod command;
mod computer;
mod describe;
mod dialogue;
mod focus;
mod game;
mod hint;
mod key;
mod motion;
mod options;
mod palette;
mod play;
mod saved;
mod table;
mod view;
pub mod words;

pub use coach::Advice;
pub use command::Command;
pub use dialogue::Dialogue;
pub use focus::Focus;
pub use key::Key;
pub use motion::Motion;
pub use options::{FirstMove, NextGame, Opponent, Setting, Theme};
pub use palette::{Palette, Rgb};
pub use play::Match;
pub use saved::{LoadError, Saved};
pub use view::{
    Announcement, Button, GamePage, Group, OptionsPage, Page, Square, Target, Tile, View,
};
