//! Squares, the status and the score.

use ttt_engine::{Board, Location, Player, Status};

use crate::state::{Match, Score};

pub const NAME: &str = "Tic-Tac-Toe";

pub fn title(board: Board) -> String {
    format!("{NAME} — {}", status(board))
}

/// A square's plain name, such as `Top left`.
pub fn square(location: Location) -> &'static str {
    match location {
        Location::NorthWest => "Top left",
        Location::North => "Top middle",
        Location::NorthEast => "Top right",
        Location::West => "Middle left",
        Location::Center => "Center",
        Location::East => "Middle right",
        Location::SouthWest => "Bottom left",
        Location::South => "Bottom middle",
        Location::SouthEast => "Bottom right",
    }
}

pub fn square_in_sentence(location: Location) -> String {
    square(location).to_ascii_lowercase()
}

pub fn cell(location: Location, mark: Option<Player>) -> String {
    format!("{}, {}", square(location), mark.map_or("empty", Player::name))
}

/// `X to move`, `O to move`, `X wins`, `O wins` or `Draw`. Scripts read these.
pub fn status(board: Board) -> String {
    match board.check_status() {
        Status::Playing => format!("{} to move", board.current_player()),
        Status::Draw => "Draw".into(),
        Status::Win { winner, .. } => format!("{winner} wins"),
    }
}

/// Scripts read this too.
pub fn score(state: &Match) -> String {
    let Score { wins, losses, draws } = state.tally().score;
    let (x, o) = if state.game().own_side() == Player::X { (wins, losses) } else { (losses, wins) };
    format!("X {x}, O {o}, draws {draws}")
}

/// Three lines of `X`, `O` and `.`, separated by spaces.
pub fn rows(board: Board) -> String {
    let cells = Location::ALL.map(|square| board.look(square).map_or(".", Player::name));
    cells.chunks(3).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}
