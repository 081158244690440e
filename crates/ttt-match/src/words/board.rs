//! Squares, the status and the score.

use ttt_engine::{Location, Player};
use ttt_games::{Position, Square, Status, Variant};

use crate::state::{Match, Score};

pub const NAME: &str = "Tic-Tac-Toe";

pub fn title(board: Position) -> String {
    format!("{NAME} — {}", status(board))
}

/// The plain name of one of nine squares or boards, as it stands inside a sentence.
pub fn place(location: Location) -> &'static str {
    match location {
        Location::NorthWest => "top left",
        Location::North => "top middle",
        Location::NorthEast => "top right",
        Location::West => "middle left",
        Location::Center => "center",
        Location::East => "middle right",
        Location::SouthWest => "bottom left",
        Location::South => "bottom middle",
        Location::SouthEast => "bottom right",
    }
}

pub fn square_in_sentence(square: Square, board: Position) -> String {
    match board.variant() {
        Variant::Classic | Variant::Misere => place(square.location()).into(),
        Variant::Five => board.name(square),
        Variant::Ultimate => {
            format!("{} of the {} board", place(square.location()), place(square.board()))
        }
    }
}

/// A square's name at the start of a sentence, such as `Top left`.
pub fn square(square: Square, board: Position) -> String {
    capitalised(square_in_sentence(square, board))
}

pub fn capitalised(mut text: String) -> String {
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

pub fn cell(at: Square, board: Position) -> String {
    format!("{}, {}", square(at, board), board.look(at).map_or("empty", Player::name))
}

/// `X to move`, `O to move`, `X wins`, `O wins` or `Draw`. Scripts read these.
pub fn status(board: Position) -> String {
    match board.status() {
        Status::Playing => format!("{} to move", board.turn()),
        Status::Draw => "Draw".into(),
        Status::Win(winner) => format!("{winner} wins"),
    }
}

/// Scripts read this too.
pub fn score(state: &Match) -> String {
    let Score { wins, losses, draws } = state.tally().score;
    let (x, o) = if state.game().own_side() == Player::X { (wins, losses) } else { (losses, wins) };
    format!("X {x}, O {o}, draws {draws}")
}

/// A line for each row, of `X`, `O` and `.` separated by spaces.
pub fn rows(board: Position) -> String {
    let cells = Vec::from_iter(board.squares().map(|it| board.look(it).map_or(".", Player::name)));
    cells.chunks(board.side()).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

/// Where the next move has to be made, in a game that has small boards.
pub fn where_to_play(board: Position) -> Option<String> {
    let mut playable = board.small_boards().into_iter().filter(|small| small.playable);
    Some(match (playable.next()?, playable.next()) {
        (only, None) => format!("Play in the {} board.", place(only.place)),
        _ => "Play in any open board.".into(),
    })
}

/// How a small board has ended, if it has.
pub fn small_board_result(place: Location, board: Position) -> Option<String> {
    let (small, place) =
        (board.small_boards().into_iter().find(|it| it.place == place)?, self::place(place));
    match small.status {
        Status::Playing => None,
        Status::Draw => Some(format!("The {place} board is full, and counts for nobody.")),
        Status::Win(winner) => Some(format!("{winner} has won the {place} board.")),
    }
}
