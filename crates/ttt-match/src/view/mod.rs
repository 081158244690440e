//! What to show: rows of controls, and a board of n by n cells.

mod announce;
mod banner;
mod board;
mod cells;
mod compose;
mod control;
mod forms;
mod game;
mod json;
pub(crate) mod message;
mod motion;
mod palette;
mod parts;
mod pointing;
pub(crate) mod scenes;

pub(crate) use announce::Announcer;
pub use banner::{Banner, Bar, Graph, Scoreboard, Tile};
pub use board::{Advice, Band, Block, BoardView, Cell, Spark, Strike, Tone};
pub(crate) use compose::compose;
pub use control::{Control, ControlKind, Target};
pub(crate) use motion::Motion;
pub use palette::{Palette, Rgb};
pub use parts::{Announcement, Attention, Content, Form, GameView, Row, View};
pub(crate) use pointing::highlight_next_boards;
