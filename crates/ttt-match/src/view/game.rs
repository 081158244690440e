//! The page with the score and the board.

use ttt_engine::{Location, Outcome, Player, Status};

use super::board::{Advice, BoardView, Cell, Strike};
use super::control::{Control, ControlKind, Target};
use super::parts::{GameView, Tile};
use crate::state::{Command, Match, PageName};
use crate::words;

pub fn game(state: &Match) -> GameView {
    let play = Control::button(Command::Open(PageName::Play));
    GameView {
        header: [
            Control { kind: ControlKind::Menu, label: words::playing(state), ..play },
            Control::button(Command::Open(PageName::Options)),
        ],
        tiles: [Some(Player::X), None, Some(Player::O)].map(|player| tile(player, state)),
        score: words::score(state),
        status: words::personal_status(state),
        celebrated: state
            .board()
            .check_status()
            .winner()
            .filter(|&it| Some(it) != state.computer()),
        message: words::message(state),
        board: board(state),
    }
}

pub fn footer(state: &Match) -> Vec<Control> {
    vec![
        Control { enabled: state.undo_step().is_some(), ..Control::button(Command::Undo) },
        Control { enabled: state.redo_step().is_some(), ..Control::button(Command::Redo) },
        Control { enabled: placing(state).is_some(), ..Control::button(Command::Hint) },
        Control { selected: state.game().is_over(), ..Control::button(Command::NewGame) },
    ]
}

fn tile(player: Option<Player>, state: &Match) -> Tile {
    let (score, caption) = (state.tally().score, words::tile_caption(player, state));
    let count = match player {
        None => score.draws,
        Some(player) if player == state.game().own_side() => score.wins,
        Some(_) => score.losses,
    };
    let active = !state.game().is_over() && player == Some(state.board().current_player());
    Tile { player, text: words::tile_text(player, &caption, count), caption, count, active }
}

fn board(state: &Match) -> BoardView {
    let (board, placing, lesson) = (state.board(), placing(state), state.lesson());
    let hinted = state.hint().map(|hint| (hint.square, hint.other.opponent()));
    let suggestion = hinted.or(lesson.map(|lesson| (lesson.better, lesson.loser)));
    let advice = |square| {
        let (player, outcome, wording) = match lesson {
            Some(it) if it.played == square => (it.loser, Outcome::Loss, words::mistake()),
            Some(it) if it.better == square => (it.loser, Outcome::Win, words::better()),
            _ => {
                let player = placing.filter(|_| state.options().coach)?;
                let evaluation = board.evaluate(square).ok()?;
                (player, evaluation.outcome(), words::advice(evaluation))
            }
        };
        let (text, short, spoken) = (wording.text, wording.short, wording.spoken);
        Some(Advice { player, outcome, text, short, spoken })
    };
    let cell = |square: Location| {
        let winning = board.winning_lines().any(|line| line.squares().contains(&square));
        Cell {
            square,
            control: Control {
                target: Target::Square(square),
                kind: ControlKind::Square,
                label: words::cell(square, board.look(square)),
                enabled: true,
                selected: false,
            },
            key: (square.index() + 1).to_string(),
            mark: board.look(square),
            progress: 1.0,
            flashing: state.pauses().flashing() == Some(square),
            winning,
            faded: state.game().is_over() && !winning,
            last: state.game().moves().last() == Some(&square),
            suggested: suggestion.filter(|&(it, _)| it == square).map(|(_, player)| player),
            advice: advice(square),
        }
    };
    let ends = board.winning_lines().map(|line| line.squares());
    BoardView {
        side: 3,
        cells: Location::ALL.map(cell).into(),
        strikes: ends.map(|[from, _, to]| Strike { from, to }).collect(),
        drawn: board.check_status() == Status::Draw,
        ending_progress: 1.0,
        sparks: Vec::new(),
        placing,
    }
}

fn placing(state: &Match) -> Option<Player> {
    (!state.game().is_over() && !state.is_computers_turn()).then(|| state.board().current_player())
}
