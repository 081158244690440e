//! Prints the judge's table: each set of one player's squares that has three in a row, and the names of those lines.
//! `tests/test_starter.py` checks that `lab/judge/answers.py` holds the same table, and can print it packed for there.

use ttt_engine::Line;

fn main() {
    for squares in 0..1_u16 << 9 {
        let has = |index: usize| squares & (1 << index) != 0;
        let is_made = |line: &Line| line.squares().iter().all(|square| has(square.index()));
        let lines: Vec<_> = Line::ALL.into_iter().filter(is_made).map(Line::name).collect();
        if !lines.is_empty() {
            let pattern: String = (0..9).map(|index| if has(index) { '#' } else { '.' }).collect();
            println!("{pattern} {}", lines.join(" "));
        }
    }
}
