//! The board of a review: a position of the game or of the continuation after a mistake, drawn as in
//! a game, with the latest steps numbered.

use crate::state::{LineEnds, Punishment, Reviewing, Tutor};
use crate::view::cells::{advice, plain_board};
use crate::view::{Advice, Band, BoardView};
use crate::words::{self, Audience};

pub fn board(reviewing: &Reviewing, tutor: &Tutor, audience: Audience) -> BoardView {
    if let Some((punishment, steps)) = reviewing.continuation(tutor) {
        return continuation_board(punishment, steps, audience);
    }
    let game = reviewing.game();
    let mut board = plain_board(game.board(), game.moves().last().copied(), audience.language);
    if let Some(better) = reviewing.better(tutor) {
        // Ultimate's highlight on the playable boards belongs to the played move, not the better one, so hide it.
        board.blocks.iter_mut().for_each(|block| block.playable = None);
        let given = advice(better, game.board(), audience.language);
        board.cell_mut(better.square).advice = Some(Advice { is_better: true, ..given });
    }
    board
}

/// Draws the position after `steps` moves of the continuation. Those marks are faint, since they were never played.
fn continuation_board(punishment: &Punishment, steps: usize, audience: Audience) -> BoardView {
    let position = punishment.position_after(steps);
    let square_of_step = |number| punishment.step(number).1;
    // The mistake is shaded as the last move. So is Ultimate's latest step, to stay visible if it ends its small board.
    let shades_latest_step = steps > 0 && !position.small_boards().is_empty();
    let latest = shades_latest_step.then(|| square_of_step(steps));
    let mut board = plain_board(position, latest, audience.language);
    board.cell_mut(punishment.played.square).last = true;
    for number in 1..=steps {
        let cell = board.cell_mut(square_of_step(number));
        cell.faded = !cell.winning;
        if steps - number < Punishment::NUMBERED {
            cell.number = Some(number);
            cell.control.label += ". ";
            cell.control.label += &words::punishment::step(punishment, number, audience);
        }
    }
    if steps == 0 {
        board.cell_mut(square_of_step(1)).suggested = Some(punishment.player());
    }
    for block in &mut board.blocks {
        block.outlined =
            punishment.row_of_boards_after(steps).is_some_and(|row| row.has(block.middle));
    }
    let (player, lines) = punishment.threatened_lines_after(steps);
    board.bands =
        lines.into_iter().map(|LineEnds { from, to }| Band { from, to, player }).collect();
    board
}
