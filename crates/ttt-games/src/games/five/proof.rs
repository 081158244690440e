//! 5×5 as the solver sees it.

use super::{ALL, Five, ROW, SIDE, STRIDES, Set, completions, first, has_several, members};
use crate::solver::{Candidates, Provable, Role};

/// Every four in a row: ten across, ten down and eight diagonal. Each bit is tried as a start in each direction.
const LINES: [Set; 28] = {
    let mut lines = [0; 28];
    let (mut found, mut index) = (0, 0);
    while index < STRIDES.len() * SIDE * ROW as usize {
        let (start, stride) = (index / STRIDES.len(), STRIDES[index % STRIDES.len()]);
        let line: u64 = (1 | (1 << stride) | (1 << (2 * stride)) | (1 << (3 * stride))) << start;
        if line & ALL as u64 == line {
            lines[found] = line as Set;
            found += 1;
        }
        index += 1;
    }
    lines
};

/// The weight of a finished line. It halves for each square that is still empty.
const WHOLE_LINE: i16 = 16;
/// `can_be_paired` is tried only on lines whose total weight is below this. On heavier ones it hardly ever succeeds.
const WORTH_PAIRING: i16 = 24;

/// The lines that one side could still make. Each is held as its gap: the bitmask of its empty squares.
struct OpenLines {
    gaps: [Set; LINES.len()],
    count: usize,
}

impl OpenLines {
    fn of(own: Set, others: Set) -> Self {
        let mut open = Self { gaps: [0; LINES.len()], count: 0 };
        // To avoid a branch every gap is written, but only an unblocked line's is counted. The rest are overwritten.
        for line in LINES {
            open.gaps[open.count] = line & !own;
            open.count += usize::from(line & others == 0);
        }
        open
    }

    fn gaps(&self) -> &[Set] {
        &self.gaps[..self.count]
    }

    /// Replaces each line's gap with what `new_gap` returns, and drops the line if that is `None`.
    #[inline]
    fn filter_map_gaps(&mut self, new_gap: impl Fn(Set) -> Option<Set>) {
        // The count starts again from 0, and the list is refilled in place, without a branch as in `of`.
        for index in 0..std::mem::take(&mut self.count) {
            let gap = new_gap(self.gaps[index]);
            self.gaps[self.count] = gap.unwrap_or(0);
            self.count += usize::from(gap.is_some());
        }
    }

    /// Drops each line that has two empty squares on no other open line. Such a line is never made: if the
    /// attacker takes one of those squares, the defender takes the other.
    fn drop_lone_lines(&mut self) {
        loop {
            let (mut used, mut shared, count_before) = (0, 0, self.count);
            for gap in self.gaps() {
                shared |= used & gap;
                used |= gap;
            }
            self.filter_map_gaps(|gap| (!has_several(gap & !shared)).then_some(gap));
            if self.count == count_before {
                return;
            }
        }
    }

    /// Tells whether squares can be paired so that every line holds a pair. The defender then stops every line by
    /// answering each square with its partner. The choice is greedy, and so may miss a pairing.
    fn can_be_paired(mut self) -> bool {
        while let Some(&tightest) = self.gaps().iter().min_by_key(|gap| gap.count_ones()) {
            let Some(pair) = pairs_in(tightest).max_by_key(|&pair| self.worth_of(pair)) else {
                return false;
            };
            // A line that holds the pair is stopped. The others have to find a pair among their remaining squares.
            self.filter_map_gaps(|gap| (gap & pair != pair).then_some(gap & !pair));
        }
        true
    }

    /// Scores a pair: 3 - 1 for each line that holds both its squares, and -1 for each line that holds only one.
    fn worth_of(&self, pair: Set) -> i32 {
        let worth = |&gap: &Set| 3 * i32::from(gap & pair == pair) - i32::from(gap & pair != 0);
        self.gaps().iter().map(worth).sum()
    }

    /// Returns the weight of all the lines, and the weight of those through each square, by its bit.
    fn weights(&self) -> (i16, [i16; 32]) {
        let (mut total, mut through) = (0, [0; 32]);
        for &gap in self.gaps() {
            let weight = WHOLE_LINE >> gap.count_ones();
            total += weight;
            for code in members(gap) {
                through[usize::from(code.0)] += weight;
            }
        }
        (total, through)
    }
}

fn pairs_in(squares: Set) -> impl Iterator<Item = Set> {
    members(squares).flat_map(move |one| {
        let earlier = squares & ((1 << one.0) - 1);
        members(earlier).map(move |other| (1 << one.0) | (1 << other.0))
    })
}

impl Provable for Five {
    /// Puts the mover's marks above the 30 bits of the waiter's five rows.
    fn key(&self) -> u64 {
        (u64::from(self.mover) << 30) | u64::from(self.waiter)
    }

    /// The game is small enough to solve from any position.
    fn must_be_solved(&self) -> bool {
        true
    }

    fn settle_or_add_candidates(&self, role: Role, candidates: &mut Candidates) -> Option<bool> {
        let threats = self.threats();
        if has_several(threats) {
            return Some(false);
        }
        if threats != 0 {
            candidates.add(first(threats), 0);
            return None;
        }
        let (attacker, defender) = match role {
            Role::Attacker => (self.mover, self.waiter),
            Role::Defender => (self.waiter, self.mover),
        };
        let mut lines = OpenLines::of(attacker, defender);
        lines.drop_lone_lines();
        let (total, attack) = lines.weights();
        // Erdős and Selfridge: a defender who always takes the heaviest square keeps the total from
        // growing. So if it is under a whole line at the defender's turn, no line is ever made.
        // An attacker who moves first doubles the lines through one square, and so adds at most `heaviest`.
        let heaviest = attack.into_iter().max().unwrap_or(0);
        let defence_holds = match role {
            Role::Defender => total < WHOLE_LINE,
            Role::Attacker => {
                total + heaviest < WHOLE_LINE || (total < WORTH_PAIRING && lines.can_be_paired())
            }
        };
        if defence_holds {
            return Some(role == Role::Defender);
        }
        let (_, defence) = OpenLines::of(defender, attacker).weights();
        for code in members(self.empty()) {
            let bit = usize::from(code.0);
            let new_threats = completions(self.mover | (1 << bit)) & self.empty();
            let makes_threat = i16::from(new_threats != 0);
            // A double threat is tried first. The factors only set the order of the moves, never the result.
            let promise = match role {
                _ if has_several(new_threats) => i16::MAX,
                Role::Attacker => 4 * attack[bit] + 2 * defence[bit] + 4 * makes_threat,
                Role::Defender => 4 * attack[bit] + 3 * defence[bit] + 40 * makes_threat,
            };
            candidates.add(code, promise);
        }
        None
    }
}
