//! What is shown and said in Try again, where the player replays a reviewed game from one of its moves.

use super::SceneView;
use crate::host::InputDevice;
use crate::state::{Actor, Attempt, Command, Event, Match, Outlook, PageName};
use crate::view::message::{self, joined};
use crate::view::{Banner, Control};
use crate::words::{board, review, say, standing};

impl SceneView for Attempt {
    fn footer(&self, state: &Match) -> Vec<Control> {
        let (button, is_over) = (|command| Control::button(command, state), self.game().is_over());
        vec![
            button(Command::Undo).enabled_if(self.undo_step().is_some()),
            button(Command::Redo).enabled_if(self.redo_step().is_some()),
            // If the attempt begins in a lost position, a way back to the earlier mistake replaces Hint.
            match self.earlier_mistake(state.tutor()).map(|index| index + 1) {
                Some(number) => Control {
                    label: say!(state.language(), "Try move {number}", number),
                    selected: !is_over,
                    ..button(Command::TryEarlierMistake)
                },
                None => button(Command::Hint).enabled_if(state.person_to_move().is_some()),
            },
            Control { selected: is_over, ..button(Command::Open(PageName::Review)) },
        ]
    }

    fn banner(&self, _state: &Match) -> Banner {
        Banner::Nothing
    }

    fn message(&self, state: &Match) -> String {
        if self.game().is_over() {
            return self.about_result(state);
        }
        match task_or_verdict(self, state) {
            Some(said) if state.is_computers_turn() => said,
            Some(said) => {
                joined([Some(said), board::where_to_play(state.board(), state.language())])
            }
            None => message::about_turn(state),
        }
    }

    fn footnote(&self, state: &Match, device: InputDevice) -> Option<String> {
        correction(self, state).or_else(|| message::tip(state, device))
    }

    fn about_event(&self, event: Event, state: &Match) -> Option<String> {
        match event {
            Event::AttemptJudged => {
                Some(joined([task_or_verdict(self, state), correction(self, state)]))
            }
            // The verdict is repeated after the computer's move, whose announcement may have cut it off.
            Event::Opened(PageName::TryAgain) | Event::Moved { by: Actor::Computer, .. } => {
                task_or_verdict(self, state)
            }
            _ => None,
        }
    }
}

/// Says what to do before the first move, and after each move how good it was, once that is known.
fn task_or_verdict(attempt: &Attempt, state: &Match) -> Option<String> {
    let (tutor, language) = (state.tutor(), state.language());
    if attempt.length() > 0 {
        return Some(review::verdict_on_try(attempt.verdict(tutor)?, language));
    }
    let task = match attempt.outlook(tutor) {
        Outlook::Open => "Try another move.",
        Outlook::LooksLost => "It looks lost already.",
        Outlook::Lost => "It is lost already.",
    };
    let earlier = attempt.earlier_mistake(tutor).map(|index| index + 1);
    Some(joined([
        Some(standing::you_are(state.board().turn(), language)),
        Some(say!(language, task)),
        earlier.map(|number| say!(language, "Go back to move {number}.", number)),
    ]))
}

/// Says that earlier advice was wrong, if a deeper search has overturned it.
fn correction(attempt: &Attempt, state: &Match) -> Option<String> {
    Some(review::correction(attempt.correction(state.tutor())?, state.language()))
}
