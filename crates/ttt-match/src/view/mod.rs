//! What to show: rows of controls, and a board of n by n cells.

mod board;
mod compose;
mod control;
mod motion;
mod palette;
mod parts;

pub use board::{Advice, BoardView, Cell, Strike};
pub(crate) use compose::compose;
pub use control::{Control, ControlKind, Handles, Target};
pub(crate) use motion::Motion;
pub use palette::{Palette, Rgb};
pub use parts::{Announcement, Attention, Content, Form, GameView, Row, Tile, View};
