//! What is shown and said of the player's own games.

use ttt_games::Status;

use super::SceneView;
use crate::host::InputDevice;
use crate::state::{Command, Match, Opponent, Own, PageName};
use crate::view::Control;
use crate::view::message::{self, joined};
use crate::words::{labels, review, say, standing};

/// After this many wins in a row, the next level is suggested.
const WINS_TO_MOVE_UP: usize = 3;

impl SceneView for Own {
    fn footer(&self, state: &Match) -> Vec<Control> {
        let button = |command| Control::button(command, state);
        let (review, is_over) = (button(Command::Open(PageName::Review)), self.game().is_over());
        // Until a person moves in a new game there is nothing to redo, so Review of the last game takes Redo's place.
        let is_fresh = self.redo_step().is_none() && !self.game().has_persons_move(self.opponent());
        vec![
            button(Command::Undo).enabled_if(self.undo_step().is_some()),
            if is_fresh && state.game_to_review().is_some() {
                review.clone()
            } else {
                button(Command::Redo).enabled_if(self.redo_step().is_some())
            },
            if is_over {
                review
            } else {
                button(Command::Hint).enabled_if(state.person_to_move().is_some())
            },
            Control { selected: is_over, ..button(Command::NewGame) },
        ]
    }

    fn about_result(&self, state: &Match) -> String {
        let (board, language) = (state.board(), state.language());
        let invitation = message::has_lost_to_computer(state).then(|| review::invitation(language));
        let is_unbeatable = self.opponent() == Opponent::Perfect && board.is_in_solved_game();
        let comfort = say!(language, "A draw is the best that anyone can do against Perfect.");
        joined([
            message::losing_line(state),
            message::decisive_mistake(state).or(invitation),
            next_opponent(self, state),
            (is_unbeatable && board.status() == Status::Draw).then_some(comfort),
        ])
    }

    fn how_to_go_on(&self, state: &Match, device: InputDevice) -> Option<String> {
        let language = state.language();
        match state.countdown() {
            Some(seconds) => Some(standing::countdown(seconds as u8, language)),
            None => self.game().is_over().then(|| standing::how_to_begin_again(device, language)),
        }
    }
}

/// Says that Rival's level (its rung) goes up or down, or suggests a harder opponent after a run of wins.
fn next_opponent(own: &Own, state: &Match) -> Option<String> {
    let (game, language) = (own.game(), state.language());
    let outcome = game.finished()?.outcome;
    if own.opponent() == Opponent::Rival {
        return standing::rival_level_change(game.rung, game.rung.after(outcome), language);
    }
    let has_won = game.board().status().winner() == Some(game.own_side());
    let keeps_winning = has_won && state.tally().wins_running() >= WINS_TO_MOVE_UP;
    let level = labels::level(own.opponent().harder()?, game, language);
    keeps_winning.then(|| say!(language, "You keep winning! Are you ready to try {level}?", level))
}
