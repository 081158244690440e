//! Takes squares from the keyboard. On a large board the first of two keys "picks" a column or a small board.

use ttt_games::{Illegal, Region, Square, Symbol, Typed};

use super::Match;
use crate::state::{Event, Refusal};

impl Match {
    /// Returns what the first half of a square's name has picked, if half has been typed.
    pub fn picked(&self) -> Option<Region> {
        self.turn.picked
    }

    pub(super) fn type_symbol(&mut self, symbol: Symbol) {
        if let Some(refusal) = self.scene().objection() {
            return self.refuse(refusal);
        }
        match self.board().notation().typed(self.turn.picked.take(), symbol) {
            Typed::Nothing => {}
            Typed::Square(square) => self.play(square),
            _ if self.game().is_over() => self.refuse(Refusal::GameOver),
            Typed::Invalid => self.refuse(Refusal::NoSuchSquare),
            Typed::Half(region, middle) => self.pick(region, middle),
        }
    }

    pub(super) fn drop_pick(&mut self) {
        if self.turn.picked.take().is_some() {
            self.events.push(Event::PickDropped);
        }
    }

    /// Picks a column or a small board. Its `middle` square stands for it, as in asking whether the board is closed.
    fn pick(&mut self, region: Region, middle: Square) {
        if self.board().objection(middle) == Some(Illegal::BoardClosed) {
            return self.refuse(Refusal::Illegal(middle, Illegal::BoardClosed));
        }
        self.turn.picked = Some(region);
        self.pauses.set_refusal(None);
        self.events.push(Event::Picked(region, middle));
    }
}
