use ttt_engine::Player;
use ttt_games::{Position, Status, Variant};

pub fn after(variant: Variant, moves: &str) -> Position {
    let play = |position: Position, name| position.after(position.read(name).unwrap()).unwrap();
    moves.split_whitespace().fold(Position::new(variant, Player::X), play)
}

/// Every position of a game of random moves, the last included.
pub fn random_game(variant: Variant, seed: u64) -> Vec<Position> {
    let mut luck = fastrand::Rng::with_seed(seed);
    let next = |position: &Position| {
        let moves = Vec::from_iter(position.legal_moves());
        assert_eq!(moves.is_empty(), position.status() != Status::Playing);
        Some(position.after(luck.choice(moves)?).unwrap())
    };
    std::iter::successors(Some(after(variant, "")), next).collect()
}
