//! What a review adds to the board: what the move in view allowed, or else the better move.

use ttt_games::Goal;

use super::board::{Advice, Band, BoardView, Step};
use super::cells::advice;
use crate::language::Language;
use crate::state::{Line, Punishment, Reviewing};
use crate::words;

pub fn point_out(board: &mut BoardView, reviewing: &Reviewing, language: Language) {
    for block in &mut board.blocks {
        block.playable = None;
    }
    if let Some(better) = reviewing.better() {
        let given = advice(better, reviewing.game().board(), language);
        board.cell_mut(better.square).advice = Some(Advice { is_better: true, ..given });
    }
    if let Some((punishment, shown)) = reviewing.punishment() {
        add_steps(board, punishment, shown, language);
    }
}

fn add_steps(board: &mut BoardView, punishment: &Punishment, shown: usize, language: Language) {
    for number in 1..=shown {
        let (before, square) = punishment.step(number);
        let cell = board.cell_mut(square);
        cell.step = Some(Step { number, player: before.turn() });
        cell.control.label += ". ";
        cell.control.label += &words::punishment::step(punishment, number, language);
    }
    let (before, _) = punishment.step(shown);
    let player = match before.goal() {
        _ if !before.small_boards().is_empty() => before.turn(),
        Goal::MakeLine => punishment.player(),
        Goal::AvoidLine => punishment.player().opponent(),
    };
    let band = |Line { from, to }| Band { from, to, player };
    board.bands = punishment.lines_after(shown).into_iter().map(band).collect();
}
