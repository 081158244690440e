//! What to show: rows of controls, and a board of n by n cells.

mod announce;
mod board;
mod cells;
mod compose;
mod control;
mod forms;
mod game;
pub(crate) mod message;
mod motion;
mod palette;
mod parts;

pub(crate) use announce::Announcer;
pub use board::{Advice, Block, BoardView, Cell, Spark, Strike};
pub(crate) use compose::compose;
pub use control::{Control, ControlKind, Target};
pub(crate) use motion::Motion;
pub use palette::{Palette, Rgb};
pub use parts::{Announcement, Attention, Content, Form, GameView, Row, Tile, View};
