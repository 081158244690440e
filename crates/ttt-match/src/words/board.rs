//! Squares, the status and the score.

use ttt_engine::{Location, Player};
use ttt_games::{Notation, Position, Square, Status};

use super::{Audience, Who};
use crate::language::Language;
use crate::state::Score;

pub const NAME: &str = "Tic-Tac-Toe";

/// The names of one of the nine places of a 3×3 grid: as a square, alone or in a sentence, and as a small board.
struct PlaceWords {
    alone: &'static str,
    in_sentence: &'static str,
    board: &'static str,
}

fn place(place: Location) -> PlaceWords {
    let [alone, in_sentence, board] = match place {
        Location::NorthWest => ["Top left", "top left", "top left board"],
        Location::North => ["Top middle", "top middle", "top middle board"],
        Location::NorthEast => ["Top right", "top right", "top right board"],
        Location::West => ["Middle left", "middle left", "middle left board"],
        Location::Center => ["Center", "center", "center board"],
        Location::East => ["Middle right", "middle right", "middle right board"],
        Location::SouthWest => ["Bottom left", "bottom left", "bottom left board"],
        Location::South => ["Bottom middle", "bottom middle", "bottom middle board"],
        Location::SouthEast => ["Bottom right", "bottom right", "bottom right board"],
    };
    PlaceWords { alone, in_sentence, board }
}

pub fn small_board(at: Location, language: Language) -> String {
    say!(language, place(at).board)
}

pub fn place_in_sentence(at: Location, language: Language) -> String {
    say!(language, place(at).in_sentence)
}

/// Names a square on its own or at the start of a sentence, such as `Top left`.
pub fn square(at: Square, board: Position, language: Language) -> String {
    let alone = place(at.location()).alone;
    match board.notation() {
        Notation::Compass => say!(language, alone),
        Notation::Coordinates { .. } => board.name(at).to_ascii_uppercase(),
        Notation::Boards { .. } => in_its_board(alone, at, language),
    }
}

pub fn square_in_sentence(at: Square, board: Position, language: Language) -> String {
    let (in_sentence, name) = (place(at.location()).in_sentence, board.name(at));
    match board.notation() {
        Notation::Compass => say!(language, in_sentence),
        // A translation may add a word, as in `case c3`. The part before the `|` is a context, and is not shown.
        Notation::Coordinates { .. } => say!(language, "a square of 5×5|{name}", name),
        Notation::Boards { .. } => in_its_board(in_sentence, at, language),
    }
}

/// Names a square as [`square`] does, but leaves out its small board if the player has no choice of board.
pub fn short_square(at: Square, board: Position, language: Language) -> String {
    if board.forced_board().is_some() {
        say!(language, place(at.location()).alone)
    } else {
        square(at, board, language)
    }
}

pub fn short_square_in_sentence(at: Square, board: Position, language: Language) -> String {
    if board.forced_board().is_some() {
        say!(language, place(at.location()).in_sentence)
    } else {
        square_in_sentence(at, board, language)
    }
}

/// Lists a small board's names, such as `top left board`, `Top left` and `top left`.
pub fn small_board_names(at: Location, language: Language) -> [String; 3] {
    let PlaceWords { alone, in_sentence, board } = place(at);
    [board, alone, in_sentence].map(|name| say!(language, name))
}

fn in_its_board(place: &'static str, at: Square, language: Language) -> String {
    let (square, board) = (say!(language, place), small_board(at.board(), language));
    say!(language, "{square} of the {board}", square, board)
}

pub fn mark_on(at: Square, board: Position, language: Language) -> &'static str {
    board.look(at).map_or(language.text("empty"), Player::name)
}

/// Returns a square's name and mark for a screen reader, such as `Top left, empty`.
pub fn cell(at: Square, board: Position, language: Language) -> String {
    format!("{}, {}", square(at, board, language), mark_on(at, board, language))
}

/// Says whose turn it is, or the result. Scripts read the English, so it must not change.
pub fn status(board: Position, language: Language) -> String {
    let player = board.turn();
    match board.status() {
        Status::Playing => say!(language, "{player} to move", player),
        Status::Draw => say!(language, "Draw"),
        Status::Win(player) => say!(language, "{player} wins", player),
    }
}

/// Says the score by mark, where `score.wins` are `own_side`'s. Scripts read the English, so it must not change.
pub fn score(score: Score, own_side: Player, language: Language) -> String {
    let Score { wins, losses, draws } = score;
    let (x, o) = if own_side == Player::X { (wins, losses) } else { (losses, wins) };
    say!(language, "X {x}, O {o}, draws {draws}", x, o, draws)
}

/// Returns the board as text: a line for each row, of `X`, `O` and `.` separated by spaces.
pub fn rows(board: Position) -> String {
    let mark = |square| board.look(square).map_or(".", Player::name);
    let cells: Vec<&str> = board.squares().map(mark).collect();
    let rows: Vec<String> = cells.chunks(board.side()).map(|row| row.join(" ")).collect();
    rows.join("\n")
}

/// Says where the next move has to be made, in a game that has small boards.
pub fn where_to_play(position: Position, language: Language) -> Option<String> {
    match position.notation() {
        _ if position.status() != Status::Playing => None,
        Notation::Boards { forced: Some(place) } => {
            let board = small_board(place, language);
            Some(say!(language, "Play in the {board}.", board))
        }
        Notation::Boards { forced: None } => Some(say!(language, "Play in any open board.")),
        Notation::Compass | Notation::Coordinates { .. } => None,
    }
}

/// Says where a move sends the other player. `after` is the position that the move leads to.
pub fn sends_to(after: Position, language: Language) -> String {
    let player = after.turn();
    let Notation::Boards { forced: Some(place) } = after.notation() else {
        return say!(language, "This square gives {player} a free choice.", player);
    };
    let board = small_board(place, language);
    say!(language, "This square sends {player} to the {board}.", player, board)
}

/// Says who has just won or filled a small board. Unlike [`small_board_result`], it may call a player "you".
pub fn small_board_closed(at: Location, position: Position, audience: Audience) -> Option<String> {
    let small = position.small_boards().into_iter().find(|small| small.place == at)?;
    let said = match small.status.winner().map(|winner| audience.who(winner)) {
        Some(Who::You) => "You took the {board}.",
        Some(Who::Computer) => "The computer took the {board}.",
        Some(Who::Friend) => "Your friend took the {board}.",
        Some(Who::Mark) | None => return small_board_result(at, position, audience.language),
    };
    let board = small_board(at, audience.language);
    Some(say!(audience, said, board))
}

/// Says how a small board has ended, if it has.
pub fn small_board_result(at: Location, position: Position, language: Language) -> Option<String> {
    let small = position.small_boards().into_iter().find(|small| small.place == at)?;
    let board = small_board(at, language);
    match small.status {
        Status::Playing => None,
        Status::Draw => Some(say!(language, "The {board} is full, and counts for nobody.", board)),
        Status::Win(player) => Some(say!(language, "{player} has won the {board}.", player, board)),
    }
}
