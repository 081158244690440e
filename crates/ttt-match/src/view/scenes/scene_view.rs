//! The trait through which a scene fills the screen. Its default methods suit a game in play.

use crate::host::InputDevice;
use crate::state::{Event, Match};
use crate::view::message::{self, audience, joined};
use crate::view::{Banner, BoardView, Control, banner, cells};
use crate::words::{board, standing};

/// What one kind of scene puts in each part of the screen. Any text may be empty.
pub trait SceneView {
    /// Returns the buttons at the foot of the page.
    fn footer(&self, state: &Match) -> Vec<Control>;

    /// Returns a second row of buttons, above the footer.
    fn tools(&self, _state: &Match) -> Vec<Control> {
        Vec::new()
    }

    fn banner(&self, state: &Match) -> Banner {
        Banner::Score(banner::scoreboard(state))
    }

    fn board(&self, state: &Match) -> BoardView {
        cells::board(state)
    }

    /// Says whose turn it is, or the result.
    fn status(&self, state: &Match) -> String {
        standing::personal_status(state.board(), audience(state))
    }

    /// Returns the status as the title bar has it.
    fn status_in_title(&self, state: &Match) -> String {
        board::status(state.board(), state.language())
    }

    /// Returns the line under the status, for when no refusal or hint takes its place.
    fn message(&self, state: &Match) -> String {
        if state.game().is_over() { self.about_result(state) } else { message::about_turn(state) }
    }

    /// Comments on a finished game. The text is empty while the game goes on.
    fn about_result(&self, state: &Match) -> String {
        joined([message::losing_line(state), message::decisive_mistake(state)])
    }

    /// Says what the player has to do next, unless that is simply to move.
    fn next_step(&self, _state: &Match) -> Option<String> {
        None
    }

    /// Says how the next game begins, once there is a result.
    fn how_to_go_on(&self, _state: &Match, _device: InputDevice) -> Option<String> {
        None
    }

    /// Returns the remark under the board, for when no notice or prompt takes its place.
    fn footnote(&self, state: &Match, device: InputDevice) -> Option<String> {
        message::tip(state, device)
    }

    /// Returns what this scene adds when an event is announced.
    fn about_event(&self, _event: Event, _state: &Match) -> Option<String> {
        None
    }

    /// Returns the sentences that follow the status, for somebody who does not see the board.
    fn aloud(&self, state: &Match) -> Vec<String> {
        let has_scored = state.game().is_over() && state.scene().is_scored();
        let sentences = [
            state.person_to_move().and(board::where_to_play(state.board(), state.language())),
            self.next_step(state),
            has_scored.then(|| message::score(state)),
            Some(self.about_result(state)),
            message::outlook(state),
            self.how_to_go_on(state, InputDevice::Keys),
        ];
        sentences.into_iter().flatten().collect()
    }
}
