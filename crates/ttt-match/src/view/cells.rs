//! From the game in view to its board's cells.

use ttt_engine::{Location, Outcome, Player};
use ttt_games::{Position, Region, Square, Status};

use super::board::{Advice, Block, BoardView, Cell, Strike};
use super::control::{Control, ControlKind, Target};
use crate::language::Language;
use crate::state::{Match, Switch, coach};
use crate::words::teaching::Wording;
use crate::words::{self, teaching};

pub fn board(state: &Match) -> BoardView {
    let last_move = state.game().moves().last().copied();
    let mut board = bare(state.board(), last_move, state.language());
    if let Some(player) = state.person_to_move() {
        offer_moves(&mut board, state.board(), player);
        if state.options().is_on(Switch::Coach) {
            coach_moves(&mut board, state, player);
        }
    }
    if let Some(Region::Board(place)) = state.picked() {
        for other in board.blocks.iter_mut().filter(|block| block.middle.board() != place) {
            other.playable = None;
        }
    }
    if let Some(square) = state.pauses().flashing() {
        board.cell_mut(square).flashing = true;
    }
    if let Some(hint) = state.hint() {
        board.cell_mut(hint.square).suggested = Some(state.board().turn());
    }
    if let Some(lesson) = state.lesson() {
        let (mistake, better) =
            (teaching::mistake(state.language()), teaching::better(state.language()));
        board.cell_mut(lesson.played).advice = Some(advice(lesson.loser, Outcome::Loss, mistake));
        board.cell_mut(lesson.better).advice = Some(advice(lesson.loser, Outcome::Win, better));
        board.cell_mut(lesson.better).suggested = Some(lesson.loser);
    }
    board
}

/// The position alone, with nothing offered or pointed out.
fn bare(position: Position, last_move: Option<Square>, language: Language) -> BoardView {
    let (lines, notation) = (position.lines(), position.notation());
    let is_over = position.status() != Status::Playing;
    let is_on_line = |square| lines.iter().any(|line| line.contains(&square));
    let mut blocks = Vec::new();
    for small in position.small_boards() {
        let middle = Square::within(small.place, Location::Center);
        blocks.push(Block {
            middle,
            winner: small.status.winner(),
            playable: small.playable.then_some(position.turn()),
            winning: is_on_line(middle),
            faded: is_over && !is_on_line(middle),
        });
    }
    let mut cells = Vec::new();
    for square in position.squares() {
        let block = blocks.iter().find(|block| block.middle.board() == square.board());
        let is_covered = block.is_some_and(|block| block.winner.is_some());
        let winning = block.is_none() && is_on_line(square);
        cells.push(Cell {
            square,
            control: Control {
                target: Target::Square(square),
                kind: ControlKind::Square,
                label: words::board::cell(square, position, language),
                enabled: true,
                selected: false,
            },
            playable: false,
            key: notation.key(square).map(String::from).unwrap_or_default(),
            mark: position.look(square),
            progress: 1.0,
            flashing: false,
            winning,
            faded: is_covered || (is_over && !winning),
            last: last_move == Some(square),
            suggested: None,
            advice: None,
        });
    }
    let strike = |line: &Vec<Square>| Strike { from: line[0], to: line[line.len() - 1] };
    BoardView {
        side: position.side(),
        cells,
        block_side: if blocks.is_empty() { 1 } else { 3 },
        blocks,
        column_labels: notation.column_labels(),
        row_labels: notation.row_labels(),
        strikes: lines.iter().map(strike).collect(),
        drawn: position.status() == Status::Draw,
        ending_progress: 1.0,
        sparks: Vec::new(),
        placing: None,
    }
}

fn offer_moves(board: &mut BoardView, position: Position, player: Player) {
    board.placing = Some(player);
    for square in position.legal_moves() {
        board.cell_mut(square).playable = true;
    }
}

fn coach_moves(board: &mut BoardView, state: &Match, player: Player) {
    for forecast in coach::forecasts(state.board(), state.findings()) {
        let wording = teaching::advice(forecast, state.language());
        board.cell_mut(forecast.square).advice = Some(advice(player, forecast.outcome, wording));
    }
}

fn advice(player: Player, outcome: Outcome, Wording { text, short, spoken }: Wording) -> Advice {
    Advice { player, outcome, text, short, spoken }
}

impl BoardView {
    fn cell_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[self.side * square.row() + square.column()]
    }
}
