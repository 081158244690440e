//! Squares that are named a key at a time.

use ttt_games::{Illegal, Square, Variant};

use super::Match;
use crate::state::{Event, Refusal, Symbol};

impl Match {
    /// The squares whose names begin with what has been typed.
    pub fn picked(&self) -> impl Iterator<Item = Square> {
        let board = self.board();
        board
            .squares()
            .filter(move |&it| self.typed.is_some_and(|first| board.name(it).starts_with(first)))
    }

    pub(super) fn type_symbol(&mut self, Symbol { written, by_place }: Symbol) {
        let board = self.board();
        let character = if board.variant() == Variant::Five { written } else { by_place };
        let name = String::from_iter(self.typed.take().into_iter().chain([character]));
        // The letters of 5×5's columns would pass for the initials of Classic's squares.
        let square = board.read(&name).filter(|_| character.is_ascii_digit());
        match square {
            _ if self.is_computers_turn() => self.refuse(Refusal::ComputersTurn),
            Some(square) => self.play(square),
            None if board.variant().is_solved() => {}
            None if self.game().is_over() => self.refuse(Refusal::GameOver),
            None => self.pick(character),
        }
    }

    fn pick(&mut self, first: char) {
        self.typed = Some(first);
        let picked: Vec<_> = self.picked().collect();
        let Some(&middle) = picked.get(picked.len() / 2) else {
            return self.refuse(Refusal::NoSuchSquare);
        };
        match self.board().objection(middle) {
            Some(closed @ Illegal::BoardClosed) => self.refuse(Refusal::Illegal(middle, closed)),
            _ => {
                self.pauses.set_refusal(None);
                self.events.push(Event::Picked(middle));
            }
        }
    }
}
