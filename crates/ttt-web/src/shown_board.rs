//! The board's part of what the page's scripts are given.

use serde::Serialize;
use ttt_engine::Outcome;
use ttt_match::{self as source, Square};

use crate::handles::Handles;
use crate::shown::{Control, Mark};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Board {
    side: usize,
    block_side: usize,
    blocks: Vec<Block>,
    column_labels: Vec<String>,
    row_labels: Vec<String>,
    cells: Vec<Cell>,
    strikes: Vec<Strike>,
    drawn: bool,
    placing: Mark,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Block {
    winner: Mark,
    playable: Mark,
    winning: bool,
    faded: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Strike {
    from: Place,
    to: Place,
}

/// A column and a row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place(usize, usize);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    control: Control,
    mark: Mark,
    suggested: Mark,
    advice: Option<Advice>,
    /// Classes for the style sheet.
    states: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    player: Mark,
    text: String,
    short: String,
    spoken: String,
}

impl Board {
    pub fn of(board: &source::BoardView, handles: &mut Handles) -> Self {
        let block = |block: &source::Block| Block {
            winner: Mark::of(block.winner),
            playable: Mark::of(block.playable),
            winning: block.winning,
            faded: block.faded,
        };
        let place = |square: Square| Place(square.column(), square.row());
        let strike = |line: &source::Strike| Strike { from: place(line.from), to: place(line.to) };
        Self {
            side: board.side,
            block_side: board.block_side,
            blocks: board.blocks.iter().map(block).collect(),
            column_labels: board.column_labels.clone(),
            row_labels: board.row_labels.clone(),
            cells: board.cells.iter().map(|cell| Cell::of(cell, handles)).collect(),
            strikes: board.strikes.iter().map(strike).collect(),
            drawn: board.drawn,
            placing: Mark::of(board.placing),
        }
    }
}

impl Cell {
    fn of(cell: &source::Cell, handles: &mut Handles) -> Self {
        let outcome = cell.advice.as_ref().map(|advice| advice.outcome);
        let states = [
            ("empty", cell.mark.is_none()),
            ("playable", cell.playable),
            ("flashing", cell.flashing),
            ("winning", cell.winning),
            ("faded", cell.faded),
            ("last", cell.last),
            ("suggested", cell.suggested.is_some()),
            ("leads-to-win", outcome == Some(Outcome::Win)),
            ("leads-to-loss", outcome == Some(Outcome::Loss)),
        ];
        Self {
            control: Control::of(&cell.control, handles),
            mark: Mark::of(cell.mark),
            suggested: Mark::of(cell.suggested),
            advice: cell.advice.as_ref().map(Advice::of),
            states: states.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name).collect(),
        }
    }
}

impl Advice {
    fn of(advice: &source::Advice) -> Self {
        Self {
            player: Mark::of(Some(advice.player)),
            text: advice.text.clone(),
            short: advice.short.clone(),
            spoken: advice.spoken.clone(),
        }
    }
}
