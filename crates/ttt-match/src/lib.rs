//! What every presentation shares: history, score, opponent, options, input, wording and saving.
//!
//! A presentation passes each [`Input`] and the time to a [`Controller`], and draws the [`View`]
//! that it gets back. There is no toolkit, file or clock here.

#![forbid(unsafe_code)]

mod controller;
mod dialogue;
mod host;
mod input;
mod json;
mod language;
pub mod save;
mod sound;
mod state;
mod view;
pub mod words;

pub use controller::{Controller, Setup};
pub use dialogue::{Dialogue, Unreadable};
pub use host::{Host, Notice};
pub use input::{Contact, Device, Direction, Input, Key, Keystroke, Place};
pub use json::to_json;
pub use language::Language;
pub use sound::{Note, Sound};
pub use state::{
    Command, FirstMove, Opponent, PageName, Setting, Switch, Symbol, Theme, WindowSize,
};
pub use ttt_games::{Square, Variant};
pub use view::{
    Advice, Announcement, Attention, Block, BoardView, Cell, Content, Control, ControlKind, Form,
    GameView, Palette, Rgb, Row, Spark, Strike, Target, Tile, View,
};
