//! Squares, the status and the score.

use ttt_engine::{Location, Player};
use ttt_games::{Position, Square, Status, Variant};

use crate::state::{Match, Score};

pub const NAME: &str = "Tic-Tac-Toe";

/// A square on its own, a square inside a sentence, and a small board, in reading order.
const PLACES: [[&str; 3]; 9] = [
    ["Top left", "top left", "top left board"],
    ["Top middle", "top middle", "top middle board"],
    ["Top right", "top right", "top right board"],
    ["Middle left", "middle left", "middle left board"],
    ["Center", "center", "center board"],
    ["Middle right", "middle right", "middle right board"],
    ["Bottom left", "bottom left", "bottom left board"],
    ["Bottom middle", "bottom middle", "bottom middle board"],
    ["Bottom right", "bottom right", "bottom right board"],
];

pub fn title(state: &Match) -> String {
    format!("{} — {}", say!(state, NAME), status(state))
}

pub fn small_board(place: Location, state: &Match) -> String {
    say!(state, PLACES[place.index()][2])
}

/// A square's name on its own or at the start of a sentence, such as `Top left`.
pub fn square(at: Square, state: &Match) -> String {
    match state.board().variant() {
        Variant::Five => state.board().name(at).to_ascii_uppercase(),
        _ => in_its_board(PLACES[at.location().index()][0], at, state),
    }
}

pub fn square_in_sentence(at: Square, state: &Match) -> String {
    let name = state.board().name(at);
    match state.board().variant() {
        Variant::Five => say!(state, "a square of 5×5|{name}", name),
        _ => in_its_board(PLACES[at.location().index()][1], at, state),
    }
}

fn in_its_board(place: &'static str, at: Square, state: &Match) -> String {
    let square = say!(state, place);
    if state.board().variant() != Variant::Ultimate {
        return square;
    }
    let board = small_board(at.board(), state);
    say!(state, "{square} of the {board}", square, board)
}

pub fn mark_on(at: Square, state: &Match) -> &'static str {
    state.board().look(at).map_or(state.language().text("empty"), Player::name)
}

pub fn cell(at: Square, state: &Match) -> String {
    format!("{}, {}", square(at, state), mark_on(at, state))
}

/// Scripts read these, in English.
pub fn status(state: &Match) -> String {
    let player = state.board().turn();
    match state.board().status() {
        Status::Playing => say!(state, "{player} to move", player),
        Status::Draw => say!(state, "Draw"),
        Status::Win(player) => say!(state, "{player} wins", player),
    }
}

/// Scripts read this too.
pub fn score(state: &Match) -> String {
    let Score { wins, losses, draws } = state.tally().score;
    let (x, o) = if state.game().own_side() == Player::X { (wins, losses) } else { (losses, wins) };
    say!(state, "X {x}, O {o}, draws {draws}", x, o, draws)
}

/// A line for each row, of `X`, `O` and `.` separated by spaces.
pub fn rows(board: Position) -> String {
    let cells = Vec::from_iter(board.squares().map(|it| board.look(it).map_or(".", Player::name)));
    cells.chunks(board.side()).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

/// Where the next move has to be made, in a game that has small boards.
pub fn where_to_play(state: &Match) -> Option<String> {
    let mut playable = state.board().small_boards().into_iter().filter(|small| small.playable);
    let board = small_board(playable.next()?.place, state);
    Some(match playable.next() {
        None => say!(state, "Play in the {board}.", board),
        Some(_) => say!(state, "Play in any open board."),
    })
}

/// How a small board has ended, if it has.
pub fn small_board_result(place: Location, state: &Match) -> Option<String> {
    let small = state.board().small_boards().into_iter().find(|it| it.place == place)?;
    let board = small_board(place, state);
    match small.status {
        Status::Playing => None,
        Status::Draw => Some(say!(state, "The {board} is full, and counts for nobody.", board)),
        Status::Win(player) => Some(say!(state, "{player} has won the {board}.", player, board)),
    }
}
