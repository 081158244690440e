//! What to show: rows of controls, and a board of n by n cells.

mod announce;
mod board;
mod compose;
mod control;
mod forms;
mod game;
mod motion;
mod palette;
mod parts;

pub(crate) use announce::{announce, welcome};
pub use board::{Advice, Block, BoardView, Cell, Spark, Strike};
pub(crate) use compose::{Surroundings, compose};
pub use control::{Control, ControlKind, Target};
pub(crate) use motion::Motion;
pub use palette::{Palette, Rgb};
pub use parts::{Announcement, Attention, Content, Form, GameView, Row, Tile, View};
