//! The rules, in every position and every game.

mod common;

use common::positions;
use ttt_engine::{Board, Line, Location, MoveError, Player, Status};

fn play(digits: &str) -> Board {
    let mut board = Board::new();
    for digit in digits.split(' ') {
        let _refused = board.make_move(digit.parse().unwrap());
    }
    board
}

fn marks(board: Board) -> usize {
    Location::ALL.into_iter().filter_map(|square| board.look(square)).count()
}

/// Counts X's wins, O's wins and draws.
fn tally(ends: &[Board]) -> [usize; 3] {
    [Some(Player::X), Some(Player::O), None]
        .map(|winner| ends.iter().filter(|end| end.check_status().winner() == winner).count())
}

#[test]
fn games_match_the_published_counts() {
    fn finish(board: Board, ends: &mut Vec<Board>) {
        if board.check_status() != Status::Playing {
            ends.push(board);
        }
        for square in Location::ALL {
            let mut next = board;
            if next.make_move(square).is_ok() {
                finish(next, ends);
            }
        }
    }
    let mut ends = Vec::new();
    finish(Board::new(), &mut ends);
    assert_eq!(ends.len(), 255_168);
    assert_eq!(tally(&ends), [131_184, 77_904, 46_080]);
    let by_length = [5, 6, 7, 8, 9].map(|n| ends.iter().filter(|end| marks(**end) == n).count());
    assert_eq!(by_length, [1_440, 5_328, 47_952, 72_576, 127_872]);
}

#[test]
fn positions_match_the_published_counts() {
    let all = positions(Player::X);
    assert_eq!(all.len(), 5_478);
    let by_marks: Vec<_> =
        (0..=9).map(|n| all.iter().filter(|b| marks(**b) == n).count()).collect();
    assert_eq!(by_marks, [1, 9, 72, 252, 756, 1_260, 1_520, 1_140, 390, 78]);
    let ends: Vec<_> = all.into_iter().filter(|b| b.check_status() != Status::Playing).collect();
    assert_eq!(tally(&ends), [626, 316, 16]);
    assert_eq!(ends.iter().filter(|end| end.winning_lines().count() == 2).count(), 22);
}

#[test]
fn a_move_marks_one_square_or_changes_nothing() {
    for board in positions(Player::X).into_iter().chain(positions(Player::O)) {
        for square in Location::ALL {
            let mut next = board;
            let result = next.make_move(square);
            assert_eq!(result.is_ok(), board.legal_moves().any(|legal| legal == square));
            if board.check_status() != Status::Playing {
                assert_eq!((result, next), (Err(MoveError::GameOver), board));
            } else if board.look(square).is_some() {
                assert_eq!((result, next), (Err(MoveError::Taken), board));
            } else {
                let mut expected = Location::ALL.map(|other| board.look(other));
                expected[square.index()] = Some(board.current_player());
                assert_eq!(Location::ALL.map(|other| next.look(other)), expected);
                assert_eq!(next.current_player(), board.current_player().opponent());
            }
        }
    }
}

#[test]
fn the_status_names_the_first_of_the_finished_lines() {
    for board in positions(Player::X).into_iter().chain(positions(Player::O)) {
        let owner = |line: Line| {
            let [a, b, c] = line.squares().map(|square| board.look(square));
            a.filter(|_| a == b && b == c)
        };
        let lines: Vec<_> = Line::ALL.into_iter().filter(|line| owner(*line).is_some()).collect();
        assert_eq!(board.winning_lines().collect::<Vec<_>>(), lines);
        if let Some(&line) = lines.first() {
            assert_eq!(board.check_status(), Status::Win { winner: owner(line).unwrap(), line });
        }
    }
}

#[test]
fn lines_have_the_labs_names_and_run_between_the_named_ends() {
    let names = "Win_NW_NE Win_W_E Win_SW_SE Win_NW_SW Win_N_S Win_NE_SE Win_NW_SE Win_NE_SW";
    assert_eq!(Line::ALL.map(Line::name).join(" "), names);
    for line in Line::ALL {
        let ends: Vec<Location> =
            line.name().split('_').skip(1).map(|e| e.parse().unwrap()).collect();
        let [from, through, to] = line.squares();
        assert_eq!(ends, [from, to]);
        assert_eq!(through.index() * 2, from.index() + to.index());
    }
}

#[test]
fn a_win_on_the_last_move_is_not_a_draw() {
    let status = play("1 2 3 4 5 6 8 7 9").check_status();
    assert_eq!((status.winner(), status.name()), (Some(Player::X), "Win_NW_SE"));
}

#[test]
fn a_double_win_has_both_lines() {
    let lines: Vec<_> = play("2 5 3 6 4 8 7 9 1").winning_lines().map(Line::name).collect();
    assert_eq!(lines, ["Win_NW_NE", "Win_NW_SW"]);
}

#[test]
fn a_taken_square_does_not_cost_the_turn() {
    let board = play("1 1 2 2 3 3");
    assert_eq!((board.to_string().as_str(), board.current_player()), ("XOX/.../...", Player::O));
}

#[test]
fn play_does_not_go_on_after_a_win() {
    let mut board = play("4 1 5 2 6");
    assert_eq!(board.make_move(Location::NorthEast), Err(MoveError::GameOver));
    assert_eq!(board.check_status().winner(), Some(Player::X));
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    assert_eq!(play("1 2 3 5 4 6 8 7 9").check_status(), Status::Draw);
}
