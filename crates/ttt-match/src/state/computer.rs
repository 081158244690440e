//! The computer's levels.

use ttt_engine::{Board, Location, Outcome, Player};

use super::options::Opponent;

impl Opponent {
    /// The side that the computer plays, if it plays.
    pub(crate) fn computer(self) -> Option<Player> {
        (self != Self::Friend).then_some(Player::O)
    }

    /// How many moves ahead it sees a result, counting both sides.
    fn horizon(self) -> u8 {
        match self {
            Self::Friend => 0,
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 4,
            Self::Perfect => 9,
        }
    }

    /// The moves that look equally best at this level. The computer picks one at random.
    pub(crate) fn choices(self, board: Board) -> Vec<Location> {
        let merits = board.evaluations().map(|(square, evaluation)| {
            let decided = evaluation.outcome() != Outcome::Draw;
            if decided && evaluation.plies() <= self.horizon() {
                (square, (evaluation.outcome(), Some(evaluation)))
            } else {
                (square, (Outcome::Draw, None))
            }
        });
        let best = merits.clone().map(|(_, merit)| merit).max();
        merits.filter(|(_, merit)| Some(*merit) == best).map(|(square, _)| square).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use ttt_engine::Status;

    const LEVELS: [Opponent; 4] =
        [Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Perfect];

    /// The exact chance that X, moving at random, wins.
    fn random_x_wins(board: Board, level: Opponent, known: &mut HashMap<Board, f64>) -> f64 {
        if board.check_status() != Status::Playing {
            return f64::from(board.check_status().winner() == Some(Player::X));
        }
        if let Some(&chance) = known.get(&board) {
            return chance;
        }
        let moves = match board.current_player() {
            Player::X => board.legal_moves().collect(),
            Player::O => level.choices(board),
        };
        let chances = moves.iter().map(|&square| {
            let mut next = board;
            next.make_move(square).unwrap();
            random_x_wins(next, level, known)
        });
        let chance = chances.sum::<f64>() / moves.len() as f64;
        known.insert(board, chance);
        chance
    }

    fn shares(first: Player) -> [f64; 4] {
        LEVELS.map(|level| random_x_wins(Board::starting_with(first), level, &mut HashMap::new()))
    }

    #[test]
    fn a_random_player_wins_the_known_share_of_games() {
        let percent = shares(Player::X).map(|share| format!("{:.1}", share * 100.0));
        assert_eq!(percent, ["39.5", "9.0", "4.4", "0.0"]);
    }

    /// Every line of play has some chance, so a share of exactly 0 means that none of them wins.
    #[test]
    fn each_level_is_stronger_and_only_perfect_never_loses() {
        for first in [Player::X, Player::O] {
            let [easy, medium, hard, perfect] = shares(first);
            assert!(easy > medium && medium > hard && hard >= perfect, "{first} began");
            assert_eq!(perfect, 0.0);
        }
        assert!(shares(Player::X)[2] > 0.0);
    }

    #[test]
    fn perfect_answers_opposite_corners_with_an_edge() {
        use Location::*;
        let choices = Opponent::Perfect.choices("X../.O./..X".parse().unwrap());
        assert_eq!(choices, [North, West, East, South]);
    }

    #[test]
    fn no_level_passes_up_a_win() {
        for level in LEVELS {
            assert_eq!(level.choices(".X./.O./OXX".parse().unwrap()), [Location::NorthEast]);
        }
    }
}
