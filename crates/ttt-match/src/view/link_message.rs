//! What is said of a game by link, in each of its stages.

use ttt_engine::Outcome;

use crate::language::Language;
use crate::state::{LinkStage, LinkedMatch, Match, Scene};
use crate::words::{links, standing};

pub fn status(linked: &LinkedMatch, language: Language) -> String {
    match linked.stage() {
        LinkStage::YourTurn => standing::your_turn(language),
        LinkStage::ToBeSent if linked.can_undo() => links::send_your_move(language),
        LinkStage::ToBeSent => links::send_the_rematch(language),
        LinkStage::Waiting => links::waiting_for(linked.game().board().turn(), language),
        LinkStage::Finished => {
            links::result(linked.game().finished().map_or(Outcome::Draw, |it| it.outcome), language)
        }
    }
}

/// What to do next, unless that is to move.
pub fn next_step(state: &Match) -> Option<String> {
    let Scene::Linked(linked) = state.scene() else { return None };
    let (linked, language) = (linked.state(), state.language());
    match linked.stage() {
        LinkStage::YourTurn => None,
        LinkStage::ToBeSent if linked.can_undo() => Some(links::not_sent_yet(language)),
        LinkStage::ToBeSent => Some(links::friend_begins(language)),
        LinkStage::Waiting => Some(links::open_their_link(language)),
        LinkStage::Finished => {
            linked.has_news_to_send().then(|| links::send_the_last_move(language))
        }
    }
}

pub fn who_begins_rematch(linked: &LinkedMatch, language: Language) -> Option<String> {
    linked.game().finished()?;
    let is_friend = linked.game().first() == linked.game().own_side();
    Some(if is_friend {
        links::rematch_friend_begins(language)
    } else {
        links::rematch_you_begin(language)
    })
}
