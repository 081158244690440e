//! The board of a review: a position of the game or of the line that follows a mistake, drawn as in
//! a game, with the latest steps numbered.

use crate::state::{LineEnds, Punishment, Reviewing, Tutor};
use crate::view::cells::{advice, bare};
use crate::view::{Advice, Band, BoardView};
use crate::words::{self, Audience};

pub fn board(reviewing: &Reviewing, tutor: &Tutor, to: Audience) -> BoardView {
    if let Some((punishment, steps)) = reviewing.line(tutor) {
        return line_board(punishment, steps, to);
    }
    let game = reviewing.game();
    let mut board = bare(game.board(), game.moves().last().copied(), to.language);
    if let Some(better) = reviewing.better(tutor) {
        // The frames tell where the move that was played leads, which is beside the point here.
        board.blocks.iter_mut().for_each(|block| block.playable = None);
        let given = advice(better, game.board(), to.language);
        board.cell_mut(better.square).advice = Some(Advice { is_better: true, ..given });
    }
    board
}

/// Draws the position after so many steps. The steps' marks are faint, since they were never played.
fn line_board(punishment: &Punishment, steps: usize, to: Audience) -> BoardView {
    let position = punishment.position_after(steps);
    // Ultimate shades the latest step, so that it shows on a board that it has closed.
    let is_shaded = steps > 0 && !position.small_boards().is_empty();
    let latest = is_shaded.then(|| punishment.step(steps).1);
    let mut board = bare(position, latest, to.language);
    board.cell_mut(punishment.played.square).last = true;
    for number in 1..=steps {
        let cell = board.cell_mut(punishment.step(number).1);
        cell.faded = !cell.winning;
        if steps - number < Punishment::NUMBERED {
            cell.number = Some(number);
            cell.control.label += ". ";
            cell.control.label += &words::punishment::step(punishment, number, to);
        }
    }
    if steps == 0 {
        board.cell_mut(punishment.step(1).1).suggested = Some(punishment.player());
    }
    for block in &mut board.blocks {
        block.outlined = punishment.row_after(steps).is_some_and(|row| row.has(block.middle));
    }
    let (player, lines) = punishment.lines_after(steps);
    board.bands =
        lines.into_iter().map(|LineEnds { from, to }| Band { from, to, player }).collect();
    board
}
