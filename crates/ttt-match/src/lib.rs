//! What every presentation shares: history, score, opponent, options, input, wording and saving.
//!
//! A presentation passes each [`Input`] and the time to a [`Controller`], and draws the [`View`]
//! that it gets back. There is no toolkit, file or clock here.

#![forbid(unsafe_code)]

mod controller;
mod dialogue;
mod host;
mod input;
mod language;
mod notice;
mod promised;
pub mod save;
mod sound;
mod state;
mod view;
pub mod words;

pub use controller::{Controller, Setup};
pub use dialogue::{Dialogue, Unreadable};
pub use host::Host;
pub use input::{Contact, Device, Direction, Input, Key, Keystroke, PointerPosition};
pub use language::Language;
pub use notice::Notice;
pub use promised::Spelt;
pub use sound::{Note, Sound};
pub use state::{
    Command, FirstMove, Opponent, PageName, ResetAnswer, ReviewStep, Rung, Setting, Strength,
    Switch, Theme, WindowSize,
};
pub use ttt_games::{Square, Symbol, Variant};
pub use view::{
    Advice, Announcement, Attention, Band, Banner, Bar, Block, BoardView, Cell, Content, Control,
    ControlKind, Form, GameView, Graph, Palette, Rgb, Row, Scoreboard, Spark, Strike, Target, Tile,
    Tone, View,
};
