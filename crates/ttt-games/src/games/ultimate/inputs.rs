//! Describes a position of Ultimate to the network, as inputs that are each on or off.
//!
//! The inputs come in sets of nine, one for each square or each board. Every open board has four
//! sets: the two players' marks, and the squares with which each would take the board. The large board
//! has seven: five from `large_board_inputs` and two from `next_board_inputs`. One last input says that
//! the choice of board is free.

use ttt_engine::{Location, Player};

use super::bits::Ultimate;
use super::set::{ALL, Set, completions, has, members};

const SETS_OF_A_SMALL_BOARD: usize = 4;
const INPUTS_OF_A_SMALL_BOARD: usize = 9 * SETS_OF_A_SMALL_BOARD;
/// The group of inputs that describes the large board. It follows the nine small boards' groups.
pub const LARGE_BOARD: usize = 9;
/// How many inputs the network has: the nine small boards', the large board's seven sets, and the free choice.
pub const INPUTS: usize = LARGE_BOARD * INPUTS_OF_A_SMALL_BOARD + 7 * 9 + 1;

/// The inputs that are on in one position, as seen by the player to move. Each board's group is one bitmask.
#[derive(Clone, Copy, Debug)]
pub struct Inputs([u64; LARGE_BOARD + 1]);

impl Inputs {
    pub(crate) fn of(game: &Ultimate) -> Self {
        let mut groups = [0; LARGE_BOARD + 1];
        for board in members(game.open) {
            groups[board] = game.small_board_inputs(game.turn, board);
        }
        groups[LARGE_BOARD] = game.large_board_inputs(game.turn) | game.next_board_inputs();
        Self(groups)
    }

    /// Lists the numbers of the inputs that are on.
    pub fn input_indices(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(group, bits)| input_indices(group, bits))
    }

    /// Returns the number that an input has once the whole board is turned or mirrored.
    pub fn transformed(input: usize, transform: impl Fn(Location) -> Location) -> usize {
        let moved = |index: usize| transform(Location::ALL[index]).index();
        let (set, member) = (input / 9, input % 9);
        let (board, set_of_board) = (set / SETS_OF_A_SMALL_BOARD, set % SETS_OF_A_SMALL_BOARD);
        if input == INPUTS - 1 {
            // The last input, for a free choice of board, names no place.
            input
        } else if board < LARGE_BOARD {
            moved(board) * INPUTS_OF_A_SMALL_BOARD + 9 * set_of_board + moved(member)
        } else {
            9 * set + moved(member)
        }
    }
}

/// Lists the numbers of the inputs that some bits of a group stand for.
#[inline(always)]
pub fn input_indices(group: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(group * INPUTS_OF_A_SMALL_BOARD + lowest)
    })
}

/// Packs sets of nine into one number, the first set lowest.
#[inline(always)]
fn packed<const COUNT: usize>(sets: [Set; COUNT]) -> u64 {
    sets.iter().rev().fold(0, |bits, &set| (bits << 9) | u64::from(set))
}

impl Ultimate {
    /// Describes one small board. A closed board has no inputs, since its marks no longer matter.
    #[inline(always)]
    pub(super) fn small_board_inputs(&self, viewer: Player, board: usize) -> u64 {
        let other = viewer.opponent();
        let (own_marks, other_marks) = (self.marks(viewer, board), self.marks(other, board));
        let (own_captures, other_captures) =
            (self.captures(viewer, board), self.captures(other, board));
        let bits = packed([own_marks, other_marks, own_captures, other_captures]);
        if has(self.open, board) { bits } else { 0 }
    }

    /// Describes who has each board, which boards would win the game for each, and which are drawn.
    #[inline(always)]
    pub(super) fn large_board_inputs(&self, viewer: Player) -> u64 {
        let (own, others) = (self.won(viewer), self.won(viewer.opponent()));
        let drawn = ALL & !(own | others | self.open);
        packed([own, others, completions(own) & self.open, completions(others) & self.open, drawn])
    }

    /// Describes the board that must be played and whether the mover can take it, or a free choice.
    #[inline(always)]
    pub(super) fn next_board_inputs(&self) -> u64 {
        /// The bit after the large board's seven sets of nine.
        const FREE_CHOICE: u64 = 1 << 63;
        let can_take = self.captures(self.turn, self.playable.trailing_zeros() as usize) != 0;
        // The board goes in set 6 if the mover can take it, and otherwise in set 5, counting from 0.
        let sent_to = u64::from(self.playable) << (9 * (5 + usize::from(can_take)));
        if self.playable.is_power_of_two() { sent_to } else { FREE_CHOICE }
    }
}
