//! What is said of a game by link, in each of its stages.

use super::message::joined;
use crate::language::Language;
use crate::state::{LinkRemark, LinkStage, Linked, LinkedMatch, Match, Scene};
use crate::words::{board, games, links, standing};

pub fn status(linked: &Linked, language: Language) -> String {
    match linked.difference() {
        Some(_) => links::which_game_stands(language),
        None => stage(linked.state(), language),
    }
}

fn stage(linked: &LinkedMatch, language: Language) -> String {
    let (board, finished) = (linked.game().board(), linked.game().finished());
    match (linked.stage(), finished.filter(|_| linked.side().is_some())) {
        (_, Some(finished)) => links::result(finished.outcome, language),
        (LinkStage::Looking | LinkStage::Finished, _) => board::status(board, language),
        (LinkStage::YourTurn, _) => standing::your_turn(language),
        (LinkStage::ToBeSent, _) if linked.can_undo() => links::send_your_move(language),
        (LinkStage::ToBeSent, _) => links::send_the_rematch(language),
        (LinkStage::Waiting, _) => links::waiting_for(board.turn(), language),
    }
}

/// Returns the label of the button that leads back to a match.
pub fn offer(linked: &LinkedMatch, language: Language) -> String {
    let game = linked.game();
    let is_about_next_move = !game.is_over() && !linked.can_undo();
    let number = game.moves().len() + usize::from(is_about_next_move);
    let name = games::of(game.board().variant(), language).name;
    links::offer(name, number, &stage(linked, language), language)
}

/// Returns what there is to say of the link that was opened.
pub fn remark(state: &Match) -> Option<String> {
    let Scene::Linked(linked) = state.scene() else { return None };
    match linked.remark()? {
        LinkRemark::Older => Some(links::older_link(state.language())),
        LinkRemark::Answers(count) => Some(links::several_answers(count, state.language())),
        LinkRemark::KeptEarlierGame => Some(links::friend_is_further(state.language())),
        LinkRemark::Kept => Some(links::friend_has_another_game(state.language())),
    }
}

/// Returns what to do next, unless that is simply to move. It is empty where a remark takes its place.
pub fn next_step(state: &Match) -> Option<String> {
    let Scene::Linked(scene) = state.scene() else { return None };
    let (linked, language) = (scene.state(), state.language());
    if let Some(difference) = scene.difference() {
        return Some(links::difference(difference, language));
    }
    match linked.stage() {
        LinkStage::Looking => {
            let player = linked.mark();
            let otherwise = linked.can_send().then(|| links::otherwise_send(player, language));
            Some(joined([Some(links::if_you_are(player, language)), otherwise]))
        }
        LinkStage::YourTurn => None,
        LinkStage::ToBeSent if linked.can_undo() => Some(links::not_sent_yet(language)),
        LinkStage::ToBeSent => Some(links::friend_begins(language)),
        LinkStage::Waiting if scene.remark().is_some() => Some(String::new()),
        LinkStage::Waiting => Some(links::open_their_link(language)),
        LinkStage::Finished => {
            linked.has_news_to_send().then(|| links::send_the_last_move(language))
        }
    }
}

pub fn who_begins_rematch(scene: &Linked, language: Language) -> Option<String> {
    let (linked, game) = (scene.state(), scene.state().game());
    if !game.is_over() || scene.difference().is_some() {
        return None;
    }
    let beginner = game.first().opponent();
    Some(match linked.side() {
        None => links::rematch_mark_begins(beginner, language),
        Some(side) if side == beginner => links::rematch_you_begin(language),
        Some(_) => links::rematch_friend_begins(language),
    })
}
