//! What is on the screen. Each scene owns its game, takes its own commands, and answers questions about itself.

mod attempt;
mod linked;
mod own;
mod review;
mod stack;

use ttt_engine::Player;
use ttt_games::Position;

pub use attempt::{Attempt, AttemptVerdict, Outlook};
pub use linked::{LinkRemark, Linked};
pub use own::Own;
pub use review::Reviewing;
pub use stack::Stack;

use super::{Game, Opponent, Refusal, SavedMatch, Topic, Tutor};

/// The scene that is on top. A form, such as Options, may cover it.
#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Own(&'a Own),
    Linked(&'a Linked),
    Review(&'a Reviewing),
    Attempt(&'a Attempt),
}

impl<'a> Scene<'a> {
    /// Returns the scene's game, as far as the board shows it.
    pub fn game(self) -> &'a Game {
        match self {
            Self::Own(own) => own.game(),
            Self::Linked(linked) => linked.linked_match().game(),
            Self::Review(review) => review.game(),
            Self::Attempt(attempt) => attempt.game(),
        }
    }

    pub fn opponent(self) -> Opponent {
        match self {
            Self::Own(own) => own.opponent(),
            Self::Linked(_) => Opponent::Friend,
            Self::Review(review) => review.opponent(),
            Self::Attempt(_) => Attempt::OPPONENT,
        }
    }

    /// Returns the side that the computer plays, if it plays.
    pub fn computer(self) -> Option<Player> {
        self.game().computer(self.opponent())
    }

    /// Returns the side of the person at this screen, unless two people share the screen or the side is not known.
    pub fn persons_side(self) -> Option<Player> {
        match self {
            Self::Linked(linked) => linked.linked_match().side(),
            _ => self.computer().map(Player::opponent),
        }
    }

    /// Returns why no person may move now, apart from the rules of the game.
    pub fn objection(self) -> Option<Refusal> {
        match self {
            Self::Linked(linked) => linked.objection(),
            Self::Review(_) => Some(Refusal::Reviewing),
            Self::Own(_) | Self::Attempt(_) => {
                let computer_is_next = self.computer() == Some(self.game().board().turn());
                (computer_is_next && !self.game().is_over()).then_some(Refusal::ComputersTurn)
            }
        }
    }

    /// Tells whether the scene's games go into a score.
    pub fn is_scored(self) -> bool {
        matches!(self, Self::Own(_) | Self::Linked(_))
    }

    /// Tells whether one of the player's own games has ended, so that a click or the countdown begins the next.
    pub fn awaits_next_game(self) -> bool {
        matches!(self, Self::Own(own) if own.game().is_over())
    }

    /// Returns the game that Review would open: the scene's if it has ended, or else the last that did.
    pub fn game_to_review(self, saved: &'a SavedMatch) -> Option<&'a Game> {
        match self {
            _ if self.game().is_over() => Some(self.game()),
            Self::Own(own) => saved.last_finished(own.pairing()),
            _ => None,
        }
    }

    /// Returns what a review or Try again wants the tutor to find. `moves_of` is a position whose legal moves
    /// are to be rated as well, if any.
    pub fn topic(self, moves_of: Option<Position>) -> Option<Topic> {
        match self {
            Self::Review(review) => {
                Some(Topic::Review { game: review.whole_game().clone(), in_view: review.index() })
            }
            Self::Attempt(attempt) => {
                Some(Topic::Attempt { tried: attempt.latest_move(), moves_of })
            }
            Self::Own(_) | Self::Linked(_) => None,
        }
    }

    /// Returns the position that the player is looking at, which in a review may lie in a mistake's continuation.
    pub fn position_in_view(self, tutor: &Tutor) -> Position {
        let stepped = if let Self::Review(review) = self { review.stepped_to(tutor) } else { None };
        stepped.unwrap_or(self.game().board())
    }

    /// Returns the earlier move, counted from 0, that Try again offers in place of a hopeless start.
    pub fn earlier_mistake(self, tutor: &Tutor) -> Option<usize> {
        if let Self::Attempt(attempt) = self { attempt.earlier_mistake(tutor) } else { None }
    }
}
