//! The buttons above and below a board.

use super::control::{Control, ControlKind};
use super::message;
use crate::state::{Command, LinkStage, LinkedGame, Match, PageName, ReviewStep, Reviewing};
use crate::words::links;

pub fn header(state: &Match) -> Vec<Control> {
    let open = |page| Control::button(Command::Open(page), state);
    if state.page() != PageName::Game {
        return vec![open(PageName::Game)];
    }
    let menu =
        Control { kind: ControlKind::Menu, label: message::playing(state), ..open(PageName::Play) };
    vec![menu, open(PageName::Help), open(PageName::Options)]
}

pub fn footer(state: &Match) -> Vec<Control> {
    match (state.page(), state.review(), state.linked()) {
        (PageName::Review, Some(reviewing), _) => of_review(reviewing, state),
        (_, None, Some(linked)) => of_linked_game(linked, state),
        _ => of_game(state),
    }
}

fn of_game(state: &Match) -> Vec<Control> {
    let button = |command| Control::button(command, state);
    let (review, is_over) = (button(Command::Open(PageName::Review)), state.game().is_over());
    let hint = Control { enabled: state.person_to_move().is_some(), ..button(Command::Hint) };
    let [third, fourth] = match state.page() {
        PageName::TryAgain => [hint, Control { selected: is_over, ..review }],
        _ if is_over => [review, Control { selected: true, ..button(Command::NewGame) }],
        _ => [hint, button(Command::NewGame)],
    };
    vec![
        Control { enabled: state.undo_step().is_some(), ..button(Command::Undo) },
        Control { enabled: state.redo_step().is_some(), ..button(Command::Redo) },
        third,
        fourth,
    ]
}

fn of_review(reviewing: &Reviewing, state: &Match) -> Vec<Control> {
    let step = |step| Control {
        enabled: reviewing.target(step).is_ok(),
        ..Control::button(Command::Review(step), state)
    };
    let try_again = Control {
        enabled: reviewing.judgement().is_some(),
        selected: true,
        ..Control::button(Command::Open(PageName::TryAgain), state)
    };
    vec![
        step(ReviewStep::Previous),
        step(ReviewStep::Next),
        step(ReviewStep::NextMistake),
        try_again,
    ]
}

fn of_linked_game(linked: &LinkedGame, state: &Match) -> Vec<Control> {
    let (button, language) = (|command| Control::button(command, state), state.language());
    let mut buttons = vec![button(Command::LeaveLink)];
    if state.is_link_in_doubt() {
        buttons.push(button(Command::TakeAsNew));
    }
    match linked.stage() {
        LinkStage::YourTurn => buttons.push(button(Command::Hint)),
        LinkStage::ToBeSent if linked.can_undo() => buttons.push(button(Command::Undo)),
        LinkStage::ToBeSent | LinkStage::Waiting => {}
        LinkStage::Finished => buttons.extend([
            button(Command::Open(PageName::Review)),
            Control {
                label: links::rematch_button(language),
                enabled: !linked.has_news_to_send(),
                selected: !linked.has_news_to_send(),
                ..button(Command::NewGame)
            },
        ]),
    }
    if linked.has_news_to_send() {
        buttons.push(Control { selected: true, ..button(Command::Send) });
    } else if linked.is_friends_move() {
        buttons
            .push(Control { label: links::send_again_button(language), ..button(Command::Send) });
    }
    buttons
}
