//! Bitmasks of nine places: the squares of a small board, or the boards of the large one. Look-up tables
//! answer the questions that the search asks.

use ttt_engine::Line;

/// Bit `n` stands for place `n`, counted from 0 in reading order.
pub type Set = u16;
pub const ALL: Set = 0b111_111_111;
const SETS: usize = 1 << 9;

/// For each set of marks, the places that would give it a line, whether or not the other player has them.
static COMPLETIONS: [Set; SETS] = {
    let mut table = [0; SETS];
    // The index runs over every pair of a set and a line.
    let mut index = 0;
    while index < SETS * Line::ALL.len() {
        let marks = index / Line::ALL.len();
        let missing = of_line(index % Line::ALL.len()) & !(marks as Set);
        if missing.count_ones() == 1 {
            table[marks] |= missing;
        }
        index += 1;
    }
    table
};

/// For each set, the union of the whole lines that the set contains.
static ON_LINES: [Set; SETS] = {
    let mut table = [0; SETS];
    let mut index = 0;
    while index < SETS * Line::ALL.len() {
        let (set, line) = (index / Line::ALL.len(), of_line(index % Line::ALL.len()));
        if line & set as Set == line {
            table[set] |= line;
        }
        index += 1;
    }
    table
};

/// For each set, its size in the lowest four bits, and then its members in four bits each.
static MEMBERS: [u64; SETS] = {
    let mut table = [0; SETS];
    let mut set = 1_usize;
    while set < SETS {
        let lowest = set.trailing_zeros() as u64;
        let without_lowest = set & (set - 1);
        let others = table[without_lowest] >> 4;
        table[set] = (others << 8) | (lowest << 4) | set.count_ones() as u64;
        set += 1;
    }
    table
};

const fn of_line(index: usize) -> Set {
    let [a, b, c] = Line::ALL[index].squares();
    only(a.index()) | only(b.index()) | only(c.index())
}

#[inline]
pub const fn only(place: usize) -> Set {
    1 << place
}

#[inline]
pub fn has(set: Set, place: usize) -> bool {
    (set >> place) & 1 != 0
}

#[inline]
pub fn completions(marks: Set) -> Set {
    COMPLETIONS[usize::from(marks & ALL)]
}

#[inline]
pub fn on_lines(places: Set) -> Set {
    ON_LINES[usize::from(places & ALL)]
}

#[inline]
pub fn size(set: Set) -> u32 {
    MEMBERS[usize::from(set & ALL)] as u32 & 15
}

/// Returns the place that comes at `index` when the set's members are listed from the lowest.
#[inline]
pub fn member(set: Set, index: u32) -> usize {
    (MEMBERS[usize::from(set & ALL)] >> (4 * index + 4)) as usize & 15
}

#[inline]
pub fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..size(set)).map(move |index| member(set, index))
}
