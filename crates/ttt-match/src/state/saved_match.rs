//! The part of a match that outlives a run, and the changes that a running copy of the program can make to it.

use ttt_engine::Player;

use super::game::Game;
use super::link::LinkedMatch;
use super::options::{Options, Setting};
use super::pairing::{ByPairing, Pairing};
use super::score::{Finished, Stamp, Tally};

/// How many matches by link are remembered.
const LINKS_KEPT: usize = 32;
/// How many finished games are kept for each pairing. Undo can take back the last two results, and
/// Review then needs the game before those.
const FINISHED_GAMES: usize = 3;

/// The options, and each pairing's score and unfinished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMatch {
    pub options: Options,
    pub standings: ByPairing<Standing>,
    /// The matches by link. The one that was last played in comes last.
    pub links: Vec<LinkedMatch>,
    /// The last finished games of each pairing. The latest comes last.
    pub finished: Vec<(Pairing, Game)>,
    pub window: Option<WindowSize>,
}

/// The size that a window was last given, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

/// How things stand in one pairing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub tally: Tally,
    pub game: Game,
}

impl Standing {
    pub fn new(pairing: Pairing) -> Self {
        Self {
            tally: Tally::default(),
            game: Game::new(pairing.game, Player::X, Player::X, Stamp::default()),
        }
    }
}

impl Default for SavedMatch {
    fn default() -> Self {
        let standings = ByPairing::from_fn(Standing::new);
        Self {
            options: Options::default(),
            standings,
            links: Vec::new(),
            finished: Vec::new(),
            window: None,
        }
    }
}

/// One change to the saved match. It says only what was done, so that it can be applied to a match that
/// another copy has changed meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Set(Setting),
    Game(Pairing, Game),
    AddToScore(Pairing, Finished),
    /// Keeps a finished game's moves for Review.
    KeepFinished(Pairing, Game),
    TakeBack(Pairing, Stamp),
    /// Clears a score, apart from games that another copy has added and that are not among those `seen`.
    Reset {
        pairing: Pairing,
        seen: Vec<Finished>,
    },
    Link(LinkedMatch),
    ForgetLink(Stamp),
    Window(WindowSize),
}

impl Change {
    /// Tells whether an earlier change no longer matters after this one.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Set(new), Self::Set(old)) => new.is_same_option(*old),
            (Self::Game(new, _), Self::Game(old, _)) => new == old,
            (Self::Link(new), Self::Link(old)) => new.stamp() == old.stamp(),
            (Self::ForgetLink(stamp), Self::Link(old)) => *stamp == old.stamp(),
            (Self::Window(_), Self::Window(_)) => true,
            _ => false,
        }
    }
}

impl SavedMatch {
    /// Returns the match by link that has this stamp.
    pub fn link(&self, stamp: Stamp) -> Option<&LinkedMatch> {
        self.links.iter().find(|linked| linked.stamp() == stamp)
    }

    pub fn last_finished(&self, pairing: Pairing) -> Option<&Game> {
        self.finished.iter().rfind(|(of, _)| *of == pairing).map(|(_, game)| game)
    }

    pub fn apply(&mut self, change: &Change) {
        let standings = &mut self.standings;
        match change {
            Change::Set(setting) => self.options = self.options.with(*setting),
            Change::Game(pairing, game) => standings[*pairing].game = game.clone(),
            Change::AddToScore(pairing, game) => standings[*pairing].tally.count(*game),
            Change::KeepFinished(pairing, game) => {
                self.finished.retain(|(of, old)| (of, old.stamp) != (pairing, game.stamp));
                // If the pairing already has all the games that it may keep, its oldest makes way.
                let mut same_pairing =
                    self.finished.iter().enumerate().filter(|(_, (of, _))| of == pairing);
                if let Some((oldest, _)) = same_pairing.nth_back(FINISHED_GAMES - 1) {
                    self.finished.remove(oldest);
                }
                self.finished.push((*pairing, game.clone()));
            }
            Change::TakeBack(pairing, stamp) => {
                standings[*pairing].tally.take_back(*stamp);
                self.finished.retain(|(of, game)| (of, game.stamp) != (pairing, *stamp));
            }
            Change::Reset { pairing, seen } => standings[*pairing].tally.reset(seen),
            Change::Link(linked) => {
                self.links.retain(|old| old.stamp() != linked.stamp() && !old.is_blank());
                self.links.push(linked.clone());
                // A match with no move yet is kept only until another is stored, and evicts none that has moves.
                let room = if linked.is_blank() { LINKS_KEPT + 1 } else { LINKS_KEPT };
                self.links.drain(..self.links.len().saturating_sub(room));
            }
            Change::ForgetLink(stamp) => self.links.retain(|old| old.stamp() != *stamp),
            Change::Window(size) => self.window = Some(*size),
        }
    }
}
