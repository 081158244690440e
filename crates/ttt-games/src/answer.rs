//! Holds what each legal move leads to, and chooses among the moves.

use std::cmp::Reverse;

use ttt_engine::Outcome;

use crate::square::Square;
use crate::value::Value;

/// An estimate stays at least this far from 0 and 1, which mean a proved loss and a proved win.
const ESTIMATE_MARGIN: f32 = 0.01;
/// A chosen move gives way to one whose chance is higher by more than this. A smaller lead may be noise.
const CLEAR_LEAD: f32 = 0.03;

/// What one move leads to, for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub square: Square,
    /// How the game ends under best play, if that is proved.
    pub result: Option<Outcome>,
    /// How many moves are left for both sides, this one included. It is known in a solved game, and where the
    /// winner needs at most four moves.
    pub plies: Option<u8>,
    /// The expected score: 1 for a win, a half for a draw, 0 for a loss, and otherwise an estimate.
    pub chance: f32,
    /// How many steps of a search an estimate rests on. A proof has 0.
    pub search_steps: u32,
}

impl Prospect {
    /// Counts the winner's moves to the end of the game, where they are known.
    pub fn winners_moves(self) -> Option<u8> {
        match self.result? {
            Outcome::Win => Some(self.plies?.div_ceil(2)),
            Outcome::Draw => None,
            Outcome::Loss => Some(self.plies? / 2),
        }
    }

    pub(crate) fn solved(square: Square, value: Value) -> Self {
        Self { plies: Some(value.plies), ..Self::proved(square, value.outcome) }
    }

    pub(crate) fn proved(square: Square, result: Outcome) -> Self {
        let chance = match result {
            Outcome::Win => 1.0,
            Outcome::Draw => 0.5,
            Outcome::Loss => 0.0,
        };
        Self { square, result: Some(result), plies: None, chance, search_steps: 0 }
    }

    pub(crate) fn estimated(square: Square, chance: f32, search_steps: u32) -> Self {
        let chance = chance.clamp(ESTIMATE_MARGIN, 1.0 - ESTIMATE_MARGIN);
        Self { square, result: None, plies: None, chance, search_steps }
    }

    /// Tells whether proofs favour `other`: only `other` is proved to win, or only `self` is proved to lose.
    fn is_proved_worse_than(self, other: Self) -> bool {
        match (self.result, other.result) {
            (Some(Outcome::Win), _) | (_, Some(Outcome::Loss)) => false,
            (Some(Outcome::Loss), _) | (_, Some(Outcome::Win)) => true,
            _ => false,
        }
    }

    /// Tells whether both win and `other` wins sooner, or both lose and `other` loses later. An unknown length is long.
    fn is_worse_timed_than(self, other: Self) -> bool {
        let [own_plies, other_plies] = [self, other].map(|it| it.plies.unwrap_or(u8::MAX));
        match (self.result, other.result) {
            (Some(Outcome::Win), Some(Outcome::Win)) => other_plies < own_plies,
            (Some(Outcome::Loss), Some(Outcome::Loss)) => other_plies > own_plies,
            _ => false,
        }
    }
}

/// What each legal move of a position leads to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// Every legal move, the chosen one first. A finished game has none.
    pub moves: Vec<Prospect>,
    /// The chosen move, and then some that are proved to be as good.
    pub best: Vec<Square>,
    /// How many steps the search of the position took.
    pub search_steps: u32,
    /// The moves that the search expects from both sides, as far as it has tried them often enough.
    pub(crate) expected_continuation: Vec<Square>,
}

impl Answer {
    /// Returns how the game ends for the player to move, if that is proved.
    pub fn proved(&self) -> Option<Outcome> {
        let best = self.moves.first()?.result?;
        let all_are_proved = self.moves.iter().all(|prospect| prospect.result.is_some());
        (best == Outcome::Win || all_are_proved).then_some(best)
    }

    /// Returns what a move leads to, if it is legal.
    pub fn of(&self, square: Square) -> Option<Prospect> {
        self.moves.iter().copied().find(|prospect| prospect.square == square)
    }

    /// Makes a solved game's answer from the exact value of each move.
    pub(crate) fn of_values(mut values: Vec<(Square, Value)>) -> Self {
        values.sort_by_key(|&(_, value)| Reverse(value));
        let best = values.iter().take_while(|(_, value)| *value == values[0].1);
        Self {
            best: best.map(|&(square, _)| square).collect(),
            moves: values.iter().map(|&(square, value)| Prospect::solved(square, value)).collect(),
            ..Self::default()
        }
    }

    /// Returns what `square`, the move that led to this position, is worth to the player who made it.
    pub(crate) fn for_move_before(&self, square: Square) -> Prospect {
        match self.proved() {
            Some(Outcome::Win) => Prospect::proved(square, Outcome::Loss),
            Some(Outcome::Draw) => Prospect::proved(square, Outcome::Draw),
            Some(Outcome::Loss) => Prospect::proved(square, Outcome::Win),
            None => {
                let chance = self.moves.first().map_or(0.5, |reply| 1.0 - reply.chance);
                Prospect::estimated(square, chance, self.search_steps)
            }
        }
    }

    /// Replaces what is known of a move with `news`, unless that is less certain. A proof with a length ranks
    /// highest, then a proof without one, and then estimates by how many steps they rest on.
    pub(crate) fn learn(&mut self, news: Prospect) {
        let certainty = |it: &Prospect| (it.result.is_some(), it.plies.is_some(), it.search_steps);
        for prospect in self.moves.iter_mut().filter(|it| it.square == news.square) {
            if certainty(&news) >= certainty(prospect) {
                *prospect = news;
            }
        }
    }

    /// Lists the moves whose results are proved.
    pub(crate) fn proofs(&self) -> impl Iterator<Item = Prospect> {
        self.moves.iter().copied().filter(|prospect| prospect.result.is_some())
    }

    /// If what has been learnt shows the chosen move to be worse than another, chooses the first move that no
    /// other beats, and lists `best` afresh.
    pub(crate) fn choose_again(&mut self) {
        let is_beaten = |prospect: Prospect| {
            self.moves.iter().any(|&other| {
                prospect.is_proved_worse_than(other)
                    || prospect.is_worse_timed_than(other)
                    || other.chance > prospect.chance + CLEAR_LEAD
            })
        };
        let Some(index) = self.moves.iter().position(|&it| !is_beaten(it)) else { return };
        if index > 0 {
            let chosen = self.moves.remove(index);
            self.moves.insert(0, chosen);
            let is_as_good = |it: &&Prospect| {
                it.square == chosen.square
                    || (chosen.result.is_some()
                        && (it.result, it.plies) == (chosen.result, chosen.plies))
            };
            self.best = self.moves.iter().filter(is_as_good).map(|it| it.square).collect();
        }
    }
}
