//! From the match's state to its view.

use ttt_engine::{Location, Player, Status};

use super::board::{Advice, BoardView, Cell, Strike};
use super::control::{Control, ControlKind, Target};
use super::parts::{Announcement, Attention, Content, Form, GameView, Row, Tile, View};
use crate::state::coach::{self, Lesson};
use crate::state::{Command, Match, PageName, Score, Setting};
use crate::words;

/// A still view, to which the controller adds motion, attention and the announcement.
pub fn compose(state: &Match, notice: Option<&str>) -> View {
    let (content, footer) = match state.page() {
        PageName::Game => (Content::Game(Box::new(game(state))), game_buttons(state)),
        PageName::Options => options(state),
        PageName::ResetQuestion => reset_question(state),
    };
    let lesson = lesson(state).filter(|_| state.page() == PageName::Game).map(words::lesson);
    View {
        title: words::title(state.board()),
        content,
        footnote: notice.map(String::from).or(lesson).unwrap_or_default(),
        footer,
        attention: Attention::default(),
        announcement: Announcement::default(),
        theme: state.options().theme,
        animation: state.options().animation,
    }
}

fn game(state: &Match) -> GameView {
    let Score { wins, losses, draws } = state.tally().score;
    let turn = (!state.game().is_over()).then(|| state.board().current_player());
    let tile = |(player, count): (Option<Player>, u32)| Tile {
        player,
        caption: words::tile(player, state.options().opponent),
        count,
        active: player.is_some() && player == turn,
    };
    GameView {
        tiles: [(Some(Player::X), wins), (None, draws), (Some(Player::O), losses)].map(tile),
        score: words::score(state.tally().score),
        status: words::status(state.board()),
        message: words::message(state),
        board: board(state),
    }
}

fn board(state: &Match) -> BoardView {
    let (board, placing) = (state.board(), placing(state));
    let blamed = lesson(state).map(|lesson| lesson.played);
    let coached = state.options().coach && placing.is_some();
    let cell = |square: Location| {
        let winning = board.winning_lines().any(|line| line.squares().contains(&square));
        let advice = board.evaluate(square).ok().filter(|_| coached).map(|evaluation| Advice {
            outcome: evaluation.outcome(),
            text: words::advice(evaluation),
            short: words::short_advice(evaluation),
        });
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
            faded: state.game().is_over() && !winning && blamed != Some(square),
            hinted: state.hint().is_some_and(|hint| hint.square == square),
            blamed: blamed == Some(square),
            advice,
        }
    };
    let ends = board.winning_lines().map(|line| line.squares());
    BoardView {
        side: 3,
        cells: Location::ALL.map(cell).into(),
        strikes: ends.map(|[from, _, to]| Strike { from, to }).collect(),
        drawn: board.check_status() == Status::Draw,
        ending_progress: 1.0,
        placing,
    }
}

fn placing(state: &Match) -> Option<Player> {
    (!state.game().is_over() && !state.is_computers_turn()).then(|| state.board().current_player())
}

fn lesson(state: &Match) -> Option<Lesson> {
    state.options().coach.then(|| coach::lesson(state.game()))?
}

fn game_buttons(state: &Match) -> Vec<Control> {
    vec![
        Control { enabled: state.undo_step().is_some(), ..button(Command::Undo) },
        Control { enabled: state.redo_step().is_some(), ..button(Command::Redo) },
        Control { enabled: placing(state).is_some(), ..button(Command::Hint) },
        button(Command::Open(PageName::Options)),
        Control { selected: state.game().is_over(), ..button(Command::NewGame) },
    ]
}

fn options(state: &Match) -> (Content, Vec<Control>) {
    let choice = |&setting: &Setting| Control {
        kind: ControlKind::Choice,
        selected: state.options().has(setting),
        ..button(Command::Set(setting))
    };
    let row = |settings: Vec<Setting>| Row::Choices {
        label: words::option(settings[0]),
        choices: settings.iter().map(choice).collect(),
    };
    let form = Form {
        heading: words::heading(PageName::Options),
        rows: Setting::rows().map(row).into(),
        start: Target::Button(Command::Set(Setting::Opponent(state.options().opponent))),
    };
    let has_score = state.tally().score != Score::default();
    let footer = vec![
        Control { enabled: has_score, ..button(Command::Open(PageName::ResetQuestion)) },
        Control { selected: true, ..button(Command::Open(PageName::Game)) },
    ];
    (Content::Form(form), footer)
}

/// The answer that loses the score lies away from the footer, where the pointer was.
fn reset_question(state: &Match) -> (Content, Vec<Control>) {
    let keep = Control { selected: true, ..button(Command::AnswerReset(false)) };
    let form = Form {
        heading: words::heading(PageName::ResetQuestion),
        rows: vec![
            Row::Text(words::reset_question(state)),
            Row::Control(button(Command::AnswerReset(true))),
        ],
        start: keep.target,
    };
    (Content::Form(form), vec![keep])
}

fn button(command: Command) -> Control {
    Control {
        target: Target::Button(command),
        kind: ControlKind::Button,
        label: words::button(command),
        enabled: true,
        selected: false,
    }
}
