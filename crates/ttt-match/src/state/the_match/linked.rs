//! A game by link. It lies over the player's own match, and changes no game or score of it.

use ttt_games::Square;

use super::Match;
use crate::state::history::History;
use crate::state::{Event, Game, PageName, Tally};

pub struct Linked {
    pub history: History,
    /// The moves that the link held. A new game has none.
    pub received: Vec<Square>,
    /// It stays empty.
    pub tally: Tally,
}

impl Match {
    pub fn open_link(&mut self, game: Game) {
        let (received, history) = (game.moves().into(), History::new(game));
        self.linked = Some(Linked { history, received, tally: Tally::default() });
        self.turn_to(PageName::Game, Event::LinkOpened);
    }

    pub fn leave_link(&mut self) {
        if self.linked.take().is_some() {
            self.conform_unplayed_game();
            self.turn_to(PageName::Game, Event::LinkLeft);
        }
    }

    pub fn is_linked(&self) -> bool {
        self.linked.is_some()
    }

    /// Whether there is a move on the board that the other player has not seen.
    pub fn has_move_to_send(&self) -> bool {
        let moves = self.game().moves();
        self.linked.as_ref().is_some_and(|linked| !linked.received.starts_with(moves))
    }
}
