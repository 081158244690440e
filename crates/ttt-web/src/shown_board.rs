//! The board's part of what the page's scripts are given.

use serde::Serialize;
use ttt_match::{self as source, Square, Tone};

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
    bands: Vec<Band>,
    placing: Mark,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Block {
    winner: Mark,
    drawn: bool,
    playable: Mark,
    next: Mark,
    outlined: bool,
    winning: bool,
    faded: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Strike {
    from: GridPosition,
    to: GridPosition,
    losing: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Band {
    from: GridPosition,
    to: GridPosition,
    player: Mark,
}

/// A column and a row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GridPosition(usize, usize);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    control: Control,
    mark: Mark,
    suggested: Mark,
    advice: Option<Advice>,
    /// The number of the step that put its mark there, in a review's line.
    number: Option<usize>,
    /// Classes for the style sheet.
    states: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    sign: String,
    text: String,
    spoken: String,
}

impl Board {
    pub fn of(board: &source::BoardView, handles: &mut Handles) -> Self {
        let block = |block: &source::Block| Block {
            winner: Mark::of(block.winner),
            drawn: block.drawn,
            playable: Mark::of(block.playable),
            next: Mark::of(block.next),
            outlined: block.outlined,
            winning: block.winning,
            faded: block.faded,
        };
        let place = |square: Square| GridPosition(square.column(), square.row());
        let strike = |line: &source::Strike| Strike {
            from: place(line.from),
            to: place(line.to),
            losing: line.losing,
        };
        let band = |line: &source::Band| Band {
            from: place(line.from),
            to: place(line.to),
            player: Mark::of(Some(line.player)),
        };
        Self {
            side: board.side,
            block_side: board.block_side,
            blocks: board.blocks.iter().map(block).collect(),
            column_labels: board.column_labels.clone(),
            row_labels: board.row_labels.clone(),
            cells: board.cells.iter().map(|cell| Cell::of(cell, handles)).collect(),
            strikes: board.strikes.iter().map(strike).collect(),
            bands: board.bands.iter().map(band).collect(),
            placing: Mark::of(board.placing),
        }
    }
}

impl Cell {
    fn of(cell: &source::Cell, handles: &mut Handles) -> Self {
        let tone = cell.advice.as_ref().map(|advice| advice.tone);
        let states = [
            ("empty", cell.mark.is_none()),
            ("playable", cell.playable),
            ("flashing", cell.flashing),
            ("winning", cell.winning),
            ("faded", cell.faded),
            ("last", cell.last),
            ("suggested", cell.suggested.is_some()),
            ("covered", cell.covered),
            ("better", cell.advice.as_ref().is_some_and(|advice| advice.is_better)),
            ("good", tone == Some(Tone::Good)),
            ("guess", tone == Some(Tone::Guess)),
            ("even", tone == Some(Tone::Even)),
        ];
        Self {
            control: Control::of(&cell.control, handles),
            mark: Mark::of(cell.mark),
            suggested: Mark::of(cell.suggested),
            number: cell.number,
            advice: cell.advice.as_ref().map(Advice::of),
            states: states.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name).collect(),
        }
    }
}

impl Advice {
    fn of(advice: &source::Advice) -> Self {
        Self { sign: advice.sign.clone(), text: advice.text.clone(), spoken: advice.spoken.clone() }
    }
}
