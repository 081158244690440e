//! How each of the computer's levels plays.

use ttt_games::Care;

use super::rival::Rung;
use super::strength::{Strength, TO_THE_END};
use crate::state::options::Opponent;

impl Opponent {
    /// Returns the next level up, for someone who has outgrown this one.
    pub(crate) fn harder(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Hard),
            Self::Hard => Some(Self::Perfect),
            Self::Friend | Self::Perfect | Self::Rival => None,
        }
    }

    /// Returns how this opponent plays. Only Rival depends on the rung. A friend's strength is a mere placeholder.
    pub fn strength(self, rung: Rung) -> Strength {
        match self {
            Self::Friend | Self::Easy => Rung::LOWEST.strength(),
            Self::Medium => Strength::new(&[2], Care::Wary, 25, 33),
            // Hard mixes horizons, since any single one either keeps falling for an opening trap or never loses.
            Self::Hard => {
                Strength::new(&[4, 4, TO_THE_END, TO_THE_END, TO_THE_END], Care::Wary, 800, 36)
            }
            Self::Perfect => Rung::HIGHEST.strength(),
            Self::Rival => rung.strength(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::state::opponent::strength;
    use ttt_engine::{Board, Line, Location, Player, Status};
    use ttt_games::{Position, Square};

    fn choices(board: Board, horizon: u8) -> Vec<Location> {
        let squares = strength::choices(
            Position::of_board(ttt_games::Variant::Classic, board).unwrap(),
            horizon,
        );
        squares.into_iter().map(Square::location).collect()
    }

    const LEVELS: [Opponent; 4] =
        [Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Perfect];

    /// The moves among which X picks at random.
    type Person = fn(Board) -> Vec<Location>;

    fn careless(board: Board) -> Vec<Location> {
        board.legal_moves().collect()
    }

    /// Wins if it can, else blocks, else takes the centre, else moves anywhere.
    fn careful(board: Board) -> Vec<Location> {
        let completes = |square: Location, player| {
            let held = |&it: &Location| it == square || board.look(it) == Some(player);
            Line::ALL.iter().any(|line| line.squares().iter().all(held))
        };
        let wins = Vec::from_iter(board.legal_moves().filter(|&it| completes(it, Player::X)));
        let blocks = Vec::from_iter(board.legal_moves().filter(|&it| completes(it, Player::O)));
        let centre = Vec::from_iter(board.legal_moves().filter(|&it| it == Location::Center));
        let preferred = [wins, blocks, centre].into_iter().find(|moves| !moves.is_empty());
        preferred.unwrap_or_else(|| careless(board))
    }

    /// Returns the exact chance that X wins. Each turn picks a pool of moves at random, and then a move from it.
    fn chance(
        board: Board,
        person: Person,
        level: Opponent,
        known: &mut HashMap<Board, f64>,
    ) -> f64 {
        if board.check_status() != Status::Playing {
            return f64::from(board.check_status().winner() == Some(Player::X));
        }
        if let Some(&chance) = known.get(&board) {
            return chance;
        }
        let pools = match board.current_player() {
            Player::X => vec![person(board)],
            Player::O => level
                .strength(Rung::LOWEST)
                .horizons
                .iter()
                .map(|&horizon| choices(board, horizon))
                .collect(),
        };
        let mut sum = 0.0;
        for moves in &pools {
            for &square in moves {
                let mut next = board;
                next.make_move(square).unwrap();
                sum += chance(next, person, level, known) / (moves.len() * pools.len()) as f64;
            }
        }
        known.insert(board, sum);
        sum
    }

    fn shares(person: Person, first: Player) -> [f64; 4] {
        LEVELS.map(|level| chance(Board::starting_with(first), person, level, &mut HashMap::new()))
    }

    /// These are the manual's figures.
    #[test]
    fn each_kind_of_player_wins_the_known_share_of_games() {
        let percent = |person, first| shares(person, first).map(|it| format!("{:.1}", it * 100.0));
        assert_eq!(percent(careful, Player::X), ["95.5", "30.0", "10.3", "0.0"]);
        assert_eq!(percent(careful, Player::O), ["80.8", "7.0", "2.1", "0.0"]);
        assert_eq!(percent(careless, Player::X), ["39.5", "9.0", "1.7", "0.0"]);
    }

    /// A careless player may try any sequence of moves, so a share of exactly 0 means that no sequence wins.
    #[test]
    fn each_level_is_stronger_and_only_perfect_never_loses() {
        for first in [Player::X, Player::O] {
            let [easy, medium, hard, perfect] = shares(careless, first);
            assert!(easy > medium && medium > hard && hard > perfect, "{first} began");
            assert_eq!(perfect, 0.0);
        }
    }

    /// Returns the exact chance that X wins Misère against Easy, if X moves at random but avoids making a line.
    fn chance_in_misere(board: Position, known: &mut HashMap<String, f64>) -> f64 {
        if board.legal_moves().next().is_none() {
            return f64::from(board.status().winner() == Some(Player::X));
        }
        let name = crate::words::board::rows(board);
        if let Some(&chance) = known.get(&name) {
            return chance;
        }
        let after = |square| board.after(square).unwrap();
        let mut moves = strength::choices(board, Opponent::Easy.strength(Rung::LOWEST).horizons[0]);
        if board.turn() == Player::X {
            moves = board.legal_moves().collect();
            if moves.iter().any(|&it| after(it).status().winner().is_none()) {
                moves.retain(|&it| after(it).status().winner().is_none());
            }
        }
        let sum: f64 = moves.iter().map(|&it| chance_in_misere(after(it), known)).sum();
        *known.entry(name).or_insert(sum / moves.len() as f64)
    }

    #[test]
    fn whoever_avoids_lines_mostly_beats_easy_in_misere() {
        let start = Position::new(ttt_games::Variant::Misere, Player::X);
        assert_eq!(format!("{:.1}", 100.0 * chance_in_misere(start, &mut HashMap::new())), "67.8");
    }

    #[test]
    fn perfect_answers_opposite_corners_with_an_edge() {
        use Location::*;
        let choices = choices("X../.O./..X".parse().unwrap(), TO_THE_END);
        assert_eq!(choices, [North, West, East, South]);
    }

    #[test]
    fn no_level_passes_up_a_win() {
        for &horizon in LEVELS.iter().flat_map(|level| level.strength(Rung::LOWEST).horizons) {
            assert_eq!(choices(".X./.O./OXX".parse().unwrap(), horizon), [Location::NorthEast]);
        }
    }
}
