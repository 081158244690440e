//! The page with the score and the board.

use ttt_engine::Player;

use super::control::{Control, ControlKind};
use super::parts::{GameView, Tile};
use super::{cells, message};
use crate::state::{Command, Match, PageName};
use crate::words::labels;

pub fn game(state: &Match) -> GameView {
    let (way_out, score) = if state.is_linked() {
        (Control::button(Command::LeaveLink, state), message::playing(state))
    } else {
        let play = Control::button(Command::Open(PageName::Play), state);
        let menu = Control { kind: ControlKind::Menu, label: message::playing(state), ..play };
        (menu, message::score(state))
    };
    let winner = state.board().status().winner();
    GameView {
        header: [way_out, Control::button(Command::Open(PageName::Options), state)],
        tiles: [Some(Player::X), None, Some(Player::O)].map(|player| tile(player, state)),
        score,
        linked: state.is_linked(),
        status: message::status(state),
        celebrated: if winner == state.computer() { None } else { winner },
        message: message::under_status(state),
        board: cells::board(state),
    }
}

pub fn footer(state: &Match) -> Vec<Control> {
    let button = |command| Control::button(command, state);
    let to_send = state.has_move_to_send();
    let mut buttons = vec![
        Control { enabled: state.undo_step().is_some(), ..button(Command::Undo) },
        Control { enabled: state.redo_step().is_some(), ..button(Command::Redo) },
        Control { enabled: state.person_to_move().is_some(), ..button(Command::Hint) },
        Control { selected: state.game().is_over() && !to_send, ..button(Command::NewGame) },
    ];
    if state.host().can_share() {
        buttons.push(Control { selected: to_send, ..button(Command::Share) });
    }
    buttons
}

fn tile(player: Option<Player>, state: &Match) -> Tile {
    let (score, language) = (state.tally().score, state.language());
    let count = match player {
        None => score.draws,
        Some(player) if player == state.game().own_side() => score.wins,
        Some(_) => score.losses,
    };
    let level = labels::level(state.options().opponent, state.board(), language);
    let caption = labels::tile_caption(player, level, message::audience(state));
    Tile {
        player,
        text: labels::tile_text(player, &caption, count, language),
        caption,
        count,
        active: !state.game().is_over() && player == Some(state.board().turn()),
    }
}
