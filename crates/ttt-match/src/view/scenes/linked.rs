//! What is shown and said in each stage of a game by link, where two friends send each other a link for each move.

use ttt_engine::Outcome;

use super::SceneView;
use crate::host::InputDevice;
use crate::language::Language;
use crate::state::{
    Command, Difference, Event, LinkRemark, LinkStage, Linked, LinkedMatch, Match, PageName,
};
use crate::view::Control;
use crate::view::message::{self, joined, last_move};
use crate::words::{board, fill, games, say};

impl SceneView for Linked {
    fn footer(&self, state: &Match) -> Vec<Control> {
        let (button, language) = (|command| Control::button(command, state), state.language());
        let mut buttons = vec![button(Command::LeaveLink)];
        if self.difference().is_some() {
            buttons.extend([button(Command::KeepOwnGame), button(Command::TakeLinksGame)]);
            return buttons;
        }
        let linked = self.linked_match();
        match linked.stage() {
            LinkStage::Looking | LinkStage::YourTurn => buttons.push(button(Command::Hint)),
            LinkStage::ToBeSent if linked.has_unsent_move() => buttons.push(button(Command::Undo)),
            LinkStage::ToBeSent | LinkStage::Waiting => {}
            LinkStage::Finished => buttons.extend([
                button(Command::Open(PageName::Review)),
                Control {
                    label: say!(language, "Rematch"),
                    enabled: !linked.has_news_to_send(),
                    selected: !linked.has_news_to_send(),
                    ..button(Command::NewGame)
                },
            ]),
        }
        let send = button(Command::Send);
        if linked.has_news_to_send() {
            buttons.push(Control { selected: true, ..send });
        } else if linked.is_friends_turn() {
            buttons.push(Control { label: say!(language, "Send again"), ..send });
        } else if linked.can_send() {
            buttons.push(send);
        }
        buttons
    }

    fn status(&self, state: &Match) -> String {
        match self.difference() {
            Some(_) => say!(state.language(), "Which game stands?"),
            None => stage_in_words(self.linked_match(), state.language()),
        }
    }

    fn status_in_title(&self, state: &Match) -> String {
        self.status(state)
    }

    fn message(&self, state: &Match) -> String {
        let about_position = match self.next_step(state) {
            Some(step) if state.person_to_move().is_some() => {
                let where_to_play = board::where_to_play(state.board(), state.language());
                let news = if where_to_play.is_none() { last_move(state) } else { None };
                joined([news, Some(step), where_to_play])
            }
            Some(step) => step,
            None if state.game().is_over() => {
                let friend_moved_last = !self.linked_match().is_friends_turn();
                let news = if friend_moved_last { last_move(state) } else { None };
                joined([news, Some(self.about_result(state))])
            }
            None => message::about_turn(state),
        };
        joined([remark_on_link(self, state.language()), Some(about_position)])
    }

    fn next_step(&self, state: &Match) -> Option<String> {
        let (linked, language) = (self.linked_match(), state.language());
        if let Some(difference) = self.difference() {
            return Some(difference_in_words(difference, language));
        }
        let step = match linked.stage() {
            LinkStage::Looking => {
                let player = linked.mark();
                let otherwise = say!(language, "If not, send {player} the link.", player);
                return Some(joined([
                    Some(say!(language, "If you are {player}, make your move.", player)),
                    linked.can_send().then_some(otherwise),
                ]));
            }
            LinkStage::ToBeSent if linked.has_unsent_move() => {
                "Your friend needs the link to see it."
            }
            // With no move to undo, what is to be sent is a rematch.
            LinkStage::ToBeSent => "Your friend begins, once they have the link.",
            // The message shows `remark_on_link` instead.
            LinkStage::Waiting if self.remark().is_some() => "",
            LinkStage::Waiting => "Open your friend's link when it comes.",
            LinkStage::Finished if linked.has_news_to_send() => {
                "Send your last move, so that your friend sees it."
            }
            LinkStage::YourTurn | LinkStage::Finished => return None,
        };
        Some(say!(language, step))
    }

    fn how_to_go_on(&self, state: &Match, _device: InputDevice) -> Option<String> {
        let player = state.game().first().opponent();
        let who_begins = match self.linked_match().side() {
            _ if !state.game().is_over() || self.difference().is_some() => return None,
            None => "In a rematch, {player} begins.",
            Some(side) if side == player => "In a rematch, you begin.",
            Some(_) => "In a rematch, your friend begins.",
        };
        Some(say!(state.language(), who_begins, player))
    }

    fn about_event(&self, event: Event, state: &Match) -> Option<String> {
        (event == Event::LinkOpened).then(|| {
            let playing = format!("{}.", message::playing(state));
            joined([Some(playing), remark_on_link(self, state.language()), last_move(state)])
        })
    }
}

/// Returns the label of the button that leads back to a match by link.
pub fn resume_label(linked: &LinkedMatch, language: Language) -> String {
    let (played, has_unsent_move) = (linked.game().moves().len(), linked.has_unsent_move());
    let number = if linked.game().is_over() || has_unsent_move { played } else { played + 1 };
    let game = games::of(linked.game().board().variant(), language).name;
    let status = stage_in_words(linked, language);
    say!(language, "{game}, move {number}: {status}", game, number, status)
}

fn stage_in_words(linked: &LinkedMatch, language: Language) -> String {
    let (board, finished) = (linked.game().board(), linked.game().finished());
    let own_outcome = if linked.side().is_some() { finished.map(|it| it.outcome) } else { None };
    let said = match (linked.stage(), own_outcome) {
        (_, Some(Outcome::Win)) => "You win!",
        (_, Some(Outcome::Draw)) => "Draw",
        (_, Some(Outcome::Loss)) => "You lose",
        (LinkStage::Looking | LinkStage::Finished, _) => return board::status(board, language),
        (LinkStage::YourTurn, _) => "Your turn",
        (LinkStage::ToBeSent, _) if linked.has_unsent_move() => "Send your move",
        (LinkStage::ToBeSent, _) => "Send the rematch",
        (LinkStage::Waiting, _) => "Waiting for {player}",
    };
    let player = board.turn();
    say!(language, said, player)
}

/// Returns the remark on the link that was opened, if there is one, such as that the link is out of date.
fn remark_on_link(linked: &Linked, language: Language) -> Option<String> {
    let said = match linked.remark()? {
        LinkRemark::Older => "That link is older than the game shown here.",
        LinkRemark::KeptEarlierGame => {
            "That link is from a later game. To play on there, open it again."
        }
        LinkRemark::Kept => "Send your game again, so that your friend has the same one.",
        LinkRemark::Answers(count) => {
            let one = "You have opened {count} answer to this invitation.";
            let many =
                "You have opened {count} answers to this invitation. Each is a match of its own.";
            return Some(fill!(language.plural(one, many, count as u8), count));
        }
    };
    Some(say!(language, said))
}

/// Says how a link that was opened disagrees with the match that this browser has saved.
fn difference_in_words(difference: Difference, language: Language) -> String {
    let cause = match difference {
        Difference::Branch(number) => {
            say!(language, "The link and this browser differ at move {number}.", number)
        }
        Difference::OwnMove(number) => {
            say!(language, "The link has your move {number}, and this browser does not.", number)
        }
        Difference::Score => say!(language, "The link and this browser differ in the score."),
    };
    format!("{cause} {}", say!(language, "The board shows the link's game."))
}
