//! Keeps a match in step with other copies, which are running instances of the program. Only the copy that the
//! player is using lets the computer move or the countdown run.

use std::time::Duration;

use super::Match;
use crate::state::{Event, SavedMatch};

impl Match {
    /// Takes up a saved match that holds this copy's changes, and perhaps other copies' too.
    pub fn catch_up(&mut self, saved: SavedMatch, now: Duration) {
        self.pauses.advance_to(now);
        let (game_before, score_before) = (self.game().clone(), self.score());
        let linked_before = self.linked().cloned();
        let before = self.ledger.replace(saved);
        self.scenes.catch_up(&before, &self.ledger);
        let game_has_changed =
            *self.game() != game_before || self.linked() != linked_before.as_ref();
        if game_has_changed {
            // Only another copy can have changed the game, so the player is using that one.
            self.is_in_use = false;
            self.clear_remarks();
        }
        if game_has_changed || self.score() != score_before {
            self.events.push(Event::CaughtUp);
        }
        self.update_thinking();
    }

    /// Notes that the player has gone elsewhere, so that the computer and the countdown wait.
    pub fn note_player_left(&mut self) {
        self.is_in_use = false;
    }

    /// Notes that the player is using this copy again.
    pub fn note_player_returned(&mut self, now: Duration) {
        if !self.is_in_use {
            self.is_in_use = true;
            self.pauses.advance_to(now);
            self.pauses.restart_after_other_copy();
        }
    }
}
