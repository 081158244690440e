use std::collections::HashSet;

use ttt_engine::{Board, Player};

/// Every position of the games that `first` begins.
pub fn positions(first: Player) -> HashSet<Board> {
    let mut found = HashSet::new();
    let mut waiting = vec![Board::starting_with(first)];
    while let Some(board) = waiting.pop() {
        if found.insert(board) {
            waiting.extend(board.legal_moves().map(|square| {
                let mut next = board;
                next.make_move(square).unwrap();
                next
            }));
        }
    }
    found
}
