//! The buttons above and below a board.

use super::control::{Control, ControlKind};
use super::message;
use crate::state::{
    Command, LinkStage, Linked, Match, Own, PageName, ReviewStep, Reviewing, Scene,
};
use crate::words::{links, review};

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
    let button = |command| Control::button(command, state);
    let step = |command, enabled| Control { enabled, ..button(command) };
    let hint = step(Command::Hint, state.person_to_move().is_some());
    let (review, is_over) = (button(Command::Open(PageName::Review)), state.game().is_over());
    match state.scene() {
        Scene::Own(own) => vec![
            step(Command::Undo, own.undo_step().is_some()),
            if offers_last_game(own, state) {
                review.clone()
            } else {
                step(Command::Redo, own.redo_step().is_some())
            },
            if is_over { review } else { hint },
            Control { selected: is_over, ..button(Command::NewGame) },
        ],
        Scene::Attempt(attempt) => vec![
            step(Command::Undo, attempt.undo_step().is_some()),
            step(Command::Redo, attempt.redo_step().is_some()),
            match attempt.earlier_mistake(state.tutor()) {
                Some(index) => Control {
                    label: review::try_move(index + 1, state.language()),
                    selected: !is_over,
                    ..button(Command::TryEarlierMistake)
                },
                None => hint,
            },
            Control { selected: is_over, ..review },
        ],
        Scene::Review(reviewing) => of_review(reviewing, state),
        Scene::Linked(linked) => of_linked_game(linked, state),
    }
}

/// Returns the review's buttons that play a mistake's line and find the next mistake.
pub fn tools(state: &Match) -> Vec<Control> {
    let Scene::Review(reviewing) = state.scene() else { return Vec::new() };
    let along_line = |command| Control {
        enabled: reviewing.steps_after(command, state.tutor()).is_some(),
        ..Control::button(command, state)
    };
    let next_mistake = through_game(ReviewStep::NextMistake, reviewing, state);
    vec![along_line(Command::StepBack), along_line(Command::StepForward), next_mistake]
}

fn through_game(step: ReviewStep, reviewing: &Reviewing, state: &Match) -> Control {
    Control {
        enabled: reviewing.target(step, state.tutor()).is_ok(),
        ..Control::button(Command::Review(step), state)
    }
}

/// Tells whether Review stands in Redo's place. It does until a person moves in a new game, since there
/// is nothing to redo then.
fn offers_last_game(own: &Own, state: &Match) -> bool {
    let is_fresh = own.redo_step().is_none() && !own.game().has_persons_move(own.opponent());
    is_fresh && state.game_to_review().is_some()
}

fn of_review(reviewing: &Reviewing, state: &Match) -> Vec<Control> {
    let (tutor, step) = (state.tutor(), |step| through_game(step, reviewing, state));
    let try_again = Control {
        enabled: reviewing.index().is_some(),
        selected: true,
        ..Control::button(Command::Open(PageName::TryAgain), state)
    };
    let better = Control {
        label: review::better_button(reviewing.better(tutor).is_some(), state.language()),
        enabled: reviewing.judgement(tutor).is_some_and(|judged| judged.better.is_some()),
        ..Control::button(Command::Hint, state)
    };
    vec![step(ReviewStep::Previous), step(ReviewStep::Next), better, try_again]
}

fn of_linked_game(scene: &Linked, state: &Match) -> Vec<Control> {
    let (button, language) = (|command| Control::button(command, state), state.language());
    let mut buttons = vec![button(Command::LeaveLink)];
    if scene.difference().is_some() {
        buttons.extend([button(Command::KeepOwnGame), button(Command::TakeLinksGame)]);
        return buttons;
    }
    let linked = scene.state();
    match linked.stage() {
        LinkStage::Looking | LinkStage::YourTurn => buttons.push(button(Command::Hint)),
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
    let send = button(Command::Send);
    if linked.has_news_to_send() {
        buttons.push(Control { selected: true, ..send });
    } else if linked.is_friends_move() {
        buttons.push(Control { label: links::send_again_button(language), ..send });
    } else if linked.can_send() {
        buttons.push(send);
    }
    buttons
}
