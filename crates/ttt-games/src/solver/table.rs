//! What the solver has already proved.

use super::provable::Role;

/// The table has `1 << INDEX_BITS` entries, which take 4 MiB. A new entry evicts whatever is in its slot.
const INDEX_BITS: u32 = 19;

/// Asks whether a position's mover succeeds in a role. From the top, the bits are: three for any limit on the
/// attacker's moves, 59 for the position's key, one for the role, and one left free for the answer.
#[derive(Clone, Copy, Debug)]
pub struct Question(u64);

impl Question {
    pub fn new(key: u64, role: Role, within: Option<u8>) -> Self {
        let key = key ^ (u64::from(within.unwrap_or(0)) << 59);
        Self((key << 2) | (u64::from(role == Role::Defender) << 1))
    }

    fn slot(self) -> usize {
        (self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - INDEX_BITS)) as usize
    }
}

/// Each entry is a question with its answer in the lowest bit, or 0 for an empty slot.
pub struct TranspositionTable(Vec<u64>);

impl TranspositionTable {
    pub fn new() -> Self {
        Self(vec![0; 1 << INDEX_BITS])
    }

    #[inline]
    pub fn answer(&self, question: Question) -> Option<bool> {
        let entry = self.0[question.slot()];
        (entry != 0 && entry & !1 == question.0).then_some(entry & 1 == 1)
    }

    #[inline]
    pub fn keep(&mut self, question: Question, answer: bool) {
        self.0[question.slot()] = question.0 | u64::from(answer);
    }
}
