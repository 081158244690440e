//! The `ttt_logic` module: the engine behind the five functions of the lab.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;
use ttt_engine::{Board, Location, Player, Status};

static GAME: Mutex<Board> = Mutex::new(Board::new());

fn game() -> MutexGuard<'static, Board> {
    GAME.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads a square from one of the nine compass names, spelt exactly. Anything else gives `None` and no error,
/// since front ends pass all sorts of things for a click off the board.
fn square(location: &Bound<'_, PyAny>) -> Option<Location> {
    let name = location.cast::<PyString>().ok()?.to_str().ok()?;
    Location::ALL.into_iter().find(|square| square.name() == name)
}

fn status_tuple(py: Python<'_>, status: Status) -> PyResult<Py<PyAny>> {
    Ok((status.winner().map(Player::name), status.name()).into_pyobject(py)?.into_any().unbind())
}

/// The rules of tic-tac-toe, holding one game that is ready on import.
///
/// A location is one of 'NorthWest', 'North', 'NorthEast', 'West', 'Center', 'East',
/// 'SouthWest', 'South' and 'SouthEast'.
#[pymodule]
mod ttt_logic {
    use super::*;

    /// Empty the board. X is to move.
    #[pyfunction]
    fn initialize_board() {
        *game() = Board::new();
    }

    /// Return 'X' or 'O'. The turn passes after every legal move, the last included.
    #[pyfunction]
    fn current_player() -> &'static str {
        game().current_player().name()
    }

    /// Return 'X' or 'O' for a marked square, and None for anything else.
    #[pyfunction]
    fn look(location: &Bound<'_, PyAny>) -> Option<&'static str> {
        let square = square(location)?;
        game().look(square).map(Player::name)
    }

    /// Mark a square for the current player, pass the turn and return True.
    ///
    /// Return False and change nothing if it is taken, it is not a square, or the game is over.
    #[pyfunction(name = "move")]
    fn make_move(location: &Bound<'_, PyAny>) -> bool {
        square(location).is_some_and(|square| game().make_move(square).is_ok())
    }

    /// Return (None, 'Playing'), (None, 'Draw') or a win such as ('X', 'Win_NE_SW').
    ///
    /// Of two lines finished by one move, it names the first of: Win_NW_NE, Win_W_E, Win_SW_SE,
    /// Win_NW_SW, Win_N_S, Win_NE_SE, Win_NW_SE, Win_NE_SW.
    #[pyfunction]
    fn check_status(py: Python<'_>) -> PyResult<Py<PyAny>> {
        // Each of the 18 answers (playing, a draw, and 8 lines for 2 players) is built once, because building
        // the tuple costs more than the rest of the call.
        static ANSWERS: [PyOnceLock<Py<PyAny>>; 18] = [const { PyOnceLock::new() }; 18];
        let status = game().check_status();
        let slot = match status {
            Status::Playing => 0,
            Status::Draw => 1,
            Status::Win { winner, line } => 2 + 2 * line as usize + winner as usize,
        };
        Ok(ANSWERS[slot].get_or_try_init(py, || status_tuple(py, status))?.clone_ref(py))
    }
}
