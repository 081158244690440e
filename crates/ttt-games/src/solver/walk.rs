//! The depth-first walk. It keeps its own stack, so that it can stop after any step.
//!
//! A mover "succeeds" as an attacker by winning, and as a defender by not losing.

use ttt_engine::Outcome;

use super::provable::{Candidates, Provable, Role};
use super::table::{Question, TranspositionTable};
use crate::square::Square;

/// What is asked of a move. The answer is an `Outcome` for the move's player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// How the game ends.
    Result,
    /// Whether the move wins within this many of its player's moves, itself included. The number is two or more.
    /// `Win` means yes, and `Draw` means no.
    WinsIn(u8),
    /// Whether the other side wins within this many of its own moves, one or more. `Loss` means yes, and `Draw` no.
    LosesIn(u8),
}

pub struct Walk<Game> {
    root: Game,
    /// The position after the move that is being proved.
    start: Game,
    /// The role that the mover in `start` is being tried in: first as attacker, and then as defender.
    start_role: Role,
    /// How many more moves the attacker may take, if that is limited. With a limit, only one role is tried.
    within: Option<u8>,
    /// The positions from `start` down that have moves left to try.
    path: Vec<OpenPosition<Game>>,
    candidates: Candidates,
    table: TranspositionTable,
    steps: u32,
}

struct OpenPosition<Game> {
    game: Game,
    role: Role,
    within: Option<u8>,
    question: Question,
    /// Where this position's moves begin in `candidates`. Earlier entries belong to the positions above it.
    first_candidate: usize,
}

impl<Game: Provable> Walk<Game> {
    pub fn new(root: Game) -> Self {
        Self {
            root,
            start: root,
            start_role: Role::Attacker,
            within: None,
            path: Vec::new(),
            candidates: Candidates::default(),
            table: TranspositionTable::new(),
            steps: 0,
        }
    }

    /// Enters one more position, or closes one that has no moves left. Returns whether the mover in `start` succeeds,
    /// once that is settled.
    fn step(&mut self) -> Option<bool> {
        let Some(open) = self.path.last() else {
            return self.enter(self.start, self.start_role, self.within);
        };
        // The mover succeeds with the first move after which the opponent fails, and fails when no moves are left.
        let succeeds = match self.candidates.take_best(open.first_candidate) {
            Some(next_move) => {
                // Only the attacker's moves count towards the limit.
                let within = open.within.map(|moves| moves - u8::from(open.role == Role::Attacker));
                let opponent_succeeds =
                    self.enter(open.game.after(next_move), open.role.other(), within)?;
                if opponent_succeeds {
                    return None;
                }
                true
            }
            None => false,
        };
        self.close(succeeds)
    }

    /// Tells whether the mover succeeds, if that is known at once. Otherwise adds the position to `path`.
    fn enter(&mut self, game: Game, role: Role, within: Option<u8>) -> Option<bool> {
        self.steps = self.steps.saturating_add(1);
        match game.ending() {
            Some(Outcome::Draw) => return Some(role == Role::Defender),
            Some(ending) => return Some(ending == Outcome::Win),
            None if game.can_win_at_once() => return Some(true),
            None if role == Role::Attacker && within == Some(1) => return Some(false),
            None => {}
        }
        let question = Question::new(game.key(), role, within);
        let first_candidate = self.candidates.count();
        let known = self
            .table
            .answer(question)
            .or_else(|| game.settle_or_add_candidates(role, &mut self.candidates));
        if known.is_none() {
            self.path.push(OpenPosition { game, role, within, question, first_candidate });
        }
        known
    }

    /// Settles the deepest position. If its mover fails, the position above succeeds and is settled too. Returns
    /// whether the mover in `start` succeeds, once that is settled.
    fn close(&mut self, succeeds: bool) -> Option<bool> {
        let open = self.path.pop()?;
        self.table.keep(open.question, succeeds);
        self.candidates.truncate(open.first_candidate);
        if self.path.is_empty() {
            Some(succeeds)
        } else if succeeds {
            None
        } else {
            self.close(true)
        }
    }
}

/// A [`Walk`] of any game, so that `Solver` needs no type parameter.
pub(super) trait AnyWalk: Send {
    fn must_be_solved(&self) -> bool;
    fn begin(&mut self, square: Square, ask: Ask);
    fn go_on(&mut self, steps: u32) -> Option<Outcome>;
    fn steps(&self) -> u32;
}

impl<Game: Provable> AnyWalk for Walk<Game> {
    fn must_be_solved(&self) -> bool {
        self.root.must_be_solved()
    }

    fn begin(&mut self, square: Square, ask: Ask) {
        self.root.each_move(|code, _| {
            if Game::square(code) == square {
                self.start = self.root.after(code);
            }
        });
        (self.start_role, self.within) = match ask {
            Ask::Result => (Role::Attacker, None),
            Ask::LosesIn(moves) => (Role::Attacker, Some(moves)),
            Ask::WinsIn(moves) => (Role::Defender, Some(moves - 1)),
        };
        self.path.clear();
        self.candidates.truncate(0);
    }

    fn go_on(&mut self, steps: u32) -> Option<Outcome> {
        let end = self.steps.saturating_add(steps);
        loop {
            // The mover in `start` is the opponent, so an attack that succeeds is a loss for the move being proved.
            match (self.step(), self.start_role) {
                (Some(true), Role::Attacker) => return Some(Outcome::Loss),
                // With a limit, the question is only whether the opponent wins in time.
                (Some(false), Role::Attacker) if self.within.is_some() => {
                    return Some(Outcome::Draw);
                }
                (Some(false), Role::Attacker) => self.start_role = Role::Defender,
                (Some(true), Role::Defender) => return Some(Outcome::Draw),
                (Some(false), Role::Defender) => return Some(Outcome::Win),
                (None, _) => {}
            }
            if self.steps >= end {
                return None;
            }
        }
    }

    fn steps(&self) -> u32 {
        self.steps
    }
}
