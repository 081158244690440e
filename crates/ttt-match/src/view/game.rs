//! The page with the score and the board.

use ttt_engine::{Location, Outcome, Player};
use ttt_games::{SmallBoard, Square, Status, Variant};

use super::board::{Advice, Block, BoardView, Cell, Strike};
use super::control::{Control, ControlKind, Target};
use super::parts::{GameView, Tile};
use crate::host::Host;
use crate::state::{Command, Match, PageName, coach};
use crate::words;

pub fn game(state: &Match) -> GameView {
    let play = Control::button(Command::Open(PageName::Play), state);
    let (way_out, score) = match state.is_linked() {
        true => (Control::button(Command::LeaveLink, state), words::playing(state)),
        false => (
            Control { kind: ControlKind::Menu, label: words::playing(state), ..play },
            words::score(state),
        ),
    };
    GameView {
        header: [way_out, Control::button(Command::Open(PageName::Options), state)],
        tiles: [Some(Player::X), None, Some(Player::O)].map(|player| tile(player, state)),
        score,
        linked: state.is_linked(),
        status: words::personal_status(state),
        celebrated: state.board().status().winner().filter(|&it| Some(it) != state.computer()),
        message: words::message(state),
        board: board(state),
    }
}

pub fn footer(state: &Match, host: Host) -> Vec<Control> {
    let to_send = state.has_move_to_send();
    let mut buttons = vec![
        Control { enabled: state.undo_step().is_some(), ..Control::button(Command::Undo, state) },
        Control { enabled: state.redo_step().is_some(), ..Control::button(Command::Redo, state) },
        Control { enabled: placing(state).is_some(), ..Control::button(Command::Hint, state) },
        Control {
            selected: state.game().is_over() && !to_send,
            ..Control::button(Command::NewGame, state)
        },
    ];
    if host == Host::Browser {
        buttons.push(Control { selected: to_send, ..Control::button(Command::Share, state) });
    }
    buttons
}

fn tile(player: Option<Player>, state: &Match) -> Tile {
    let (score, caption) = (state.tally().score, words::tile_caption(player, state));
    let count = match player {
        None => score.draws,
        Some(player) if player == state.game().own_side() => score.wins,
        Some(_) => score.losses,
    };
    let active = !state.game().is_over() && player == Some(state.board().turn());
    Tile { player, text: words::tile_text(player, &caption, count, state), caption, count, active }
}

fn board(state: &Match) -> BoardView {
    let (board, placing, lesson) = (state.board(), placing(state), state.lesson());
    let hinted = state.hint().map(|hint| (hint.square, hint.other.opponent()));
    let suggestion = hinted.or(lesson.map(|lesson| (lesson.better, lesson.loser)));
    let coached = placing.filter(|_| state.options().coach);
    let forecasts = coached.map_or(Vec::new(), |_| coach::forecasts(board, state.findings()));
    let (lines, blocks) = (board.lines(), blocks(state));
    let is_winning = |square| lines.iter().any(|line| line.contains(&square));
    let advice = |square| {
        let (player, outcome, wording) = match lesson {
            Some(it) if it.played == square => (it.loser, Outcome::Loss, words::mistake(state)),
            Some(it) if it.better == square => (it.loser, Outcome::Win, words::better(state)),
            _ => {
                let forecast = *forecasts.iter().find(|forecast| forecast.square == square)?;
                (coached?, forecast.outcome, words::advice(forecast, state))
            }
        };
        let (text, short, spoken) = (wording.text, wording.short, wording.spoken);
        Some(Advice { player, outcome, text, short, spoken })
    };
    let cell = |square: Square| {
        let block = blocks.iter().find(|block| block.middle.board() == square.board());
        let winning = block.is_none() && is_winning(square);
        let playable = placing.is_some() && board.objection(square).is_none();
        let digit = (square.location().index() + 1).to_string();
        Cell {
            square,
            control: Control {
                target: Target::Square(square),
                kind: ControlKind::Square,
                label: words::cell(square, state),
                enabled: true,
                selected: false,
            },
            playable,
            key: if board.variant() == Variant::Five { String::new() } else { digit },
            mark: board.look(square),
            progress: 1.0,
            flashing: state.pauses().flashing() == Some(square),
            winning,
            faded: state.game().is_over() && !winning
                || block.is_some_and(|it| it.winner.is_some()),
            last: state.game().moves().last() == Some(&square),
            suggested: suggestion.filter(|&(it, _)| it == square).map(|(_, player)| player),
            advice: advice(square),
        }
    };
    let labels = |place: usize| {
        let diagonal = (0..board.side()).map(|index| board.name(Square::at(index, index)));
        diagonal
            .filter(|_| board.variant() == Variant::Five)
            .filter_map(|name| name.chars().nth(place).map(String::from))
            .collect()
    };
    BoardView {
        side: board.side(),
        cells: board.squares().map(cell).collect(),
        block_side: if blocks.is_empty() { 1 } else { 3 },
        column_labels: labels(0),
        row_labels: labels(1),
        strikes: lines
            .iter()
            .map(|line| Strike { from: line[0], to: line[line.len() - 1] })
            .collect(),
        blocks,
        drawn: board.status() == Status::Draw,
        ending_progress: 1.0,
        sparks: Vec::new(),
        placing,
    }
}

/// Once a board's digit has been typed, that board alone stands out.
fn blocks(state: &Match) -> Vec<Block> {
    let (board, picked) = (state.board(), state.picked().next().map(Square::board));
    let block = |small: SmallBoard| {
        let middle = Square::within(small.place, Location::Center);
        let winning = board.lines().iter().any(|line| line.contains(&middle));
        let stands_out = small.playable && picked.is_none_or(|place| place == small.place);
        Block {
            middle,
            winner: small.status.winner(),
            playable: stands_out.then(|| board.turn()),
            winning,
            faded: state.game().is_over() && !winning,
        }
    };
    board.small_boards().into_iter().map(block).collect()
}

fn placing(state: &Match) -> Option<Player> {
    (!state.game().is_over() && !state.is_computers_turn()).then(|| state.board().turn())
}
