//! Typed squares and boards.

mod common;

use common::positions;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ttt_engine::{Board, Location, ParseBoardError, ParseLocationError, Player};

const SPELLINGS: [&[&str]; 9] = [
    &["north west", "nw", "1", "top left", "upper left"],
    &["north", "n", "2", "top middle", "top", "top centre"],
    &["north east", "ne", "3", "top right"],
    &["west", "w", "4", "middle left", "left"],
    &["center", "c", "5", "middle", "centre"],
    &["east", "e", "6", "middle right", "right"],
    &["south west", "sw", "7", "bottom left"],
    &["south", "s", "8", "bottom middle", "bottom"],
    &["south east", "se", "9", "bottom right", "lower right"],
];

#[test]
fn coordinates_are_refused_with_the_forms_that_work() {
    for text in ["a1", "B2", "1,2", "(0, 0)", "2 3", "3c"] {
        assert_eq!(text.parse::<Location>(), Err(ParseLocationError::Coordinates), "{text}");
    }
    let message = ParseLocationError::Coordinates.to_string();
    assert!(message.contains("different programs") && message.contains("top left"));
}

#[test]
fn near_misses_are_not_squares() {
    for text in ["", " ", "0", "-1", "+5", "55", "5.0", "northw", "top top", "nörth", "\0"] {
        assert_eq!(text.parse::<Location>(), Err(ParseLocationError::Unknown), "{text:?}");
    }
}

#[test]
fn spaces_are_cells_where_the_separators_show_it() {
    for text in [
        "XOO/X  /X  ",
        "  XOO/X  /X    ",
        "\u{feff}XOO\r\nX  \r\nX  \r\n",
        "|XOO|\n|X  |\n|X  |",
        "X|O|O\nX| | \nX| | ",
        "| X | O | O |\n| X |   |   |\n| X |   |   |",
        "x,o,o,x,,,x,,",
        "X O O / X . . / X . .",
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), "XOO/X../X..", "{text:?}");
    }
}

#[test]
fn bad_boards_are_refused_with_the_reason() {
    use ParseBoardError::*;
    for (text, error) in [
        ("", CellCount(0)),
        ("XO./.X./..", CellCount(8)),
        ("XO./.X./....", CellCount(10)),
        ("X O X O X", CellCount(5)),
        ("X O / O X / X O", CellCount(6)),
        ("XO /X /O   ", CellCount(4)),
        ("X0./.../...", UnknownCharacter('0')),
        ("XX./.../...", MovedTwice(Player::X)),
        ("OO./.../...", MovedTwice(Player::O)),
        ("OOX/.../...", WrongStarter(Player::X)),
        ("XXX/OOO/...", PlayedAfterWin(Player::X)),
        ("OOO/XX./XX.", PlayedAfterWin(Player::O)),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text:?}");
    }
    assert!(!UnknownCharacter('\x1b').to_string().contains('\x1b'));
}

#[test]
fn exactly_the_reachable_boards_are_read() {
    for first in [Player::X, Player::O] {
        let all_fillings = (0..3_usize.pow(9)).map(|n| -> String {
            (0..9).map(|cell| ['.', 'X', 'O'][n / 3_usize.pow(cell) % 3]).collect()
        });
        let read = all_fillings.filter_map(|text| Board::parse(&text, first).ok()).collect();
        assert!(positions(first) == read);
        assert!(read.iter().all(|board| Board::parse(&board.to_string(), first) == Ok(*board)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn squares_are_read_in_any_case_and_with_any_gaps(
        index in 0..9_usize,
        gap in "[ _-]{0,2}",
        margin in "[ \t]{0,2}",
        capitals: u16,
    ) {
        for spelling in SPELLINGS[index] {
            let capital = |(i, c): (usize, char)| if capitals >> i & 1 == 1 { c.to_ascii_uppercase() } else { c };
            let word: String = spelling.chars().enumerate().map(capital).collect();
            let text = format!("{margin}{}{margin}", word.replace(' ', &gap));
            prop_assert_eq!(text.parse(), Ok(Location::ALL[index]));
        }
    }

    #[test]
    fn boards_are_read_with_any_separators(
        moves in prop::collection::vec(0..9_usize, 0..12),
        empties in prop::collection::vec("[._b-]", 9),
        gaps in prop::collection::vec("[/|,; \t\r\n]{0,2}", 9),
    ) {
        let mut board = Board::new();
        for index in moves {
            let _refused = board.make_move(Location::ALL[index]);
        }
        let cell = |i: usize| board.look(Location::ALL[i]).map_or(empties[i].clone(), |p| p.to_string());
        let text: String = (0..9).map(|i| cell(i) + &gaps[i]).collect();
        prop_assert_eq!(text.parse(), Ok(board));
        prop_assert_eq!(text.to_lowercase().parse(), Ok(board));
    }

    #[test]
    fn any_text_gives_a_printable_error_or_keeps_its_marks(text in "(?s).{0,20}|[XO. \u{a0}/]{8,14}") {
        if let Err(error) = text.parse::<Location>() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
        match text.parse::<Board>() {
            Ok(board) => {
                let marks = |text: &str| text.to_uppercase().matches(['X', 'O']).collect::<String>();
                prop_assert_eq!(marks(&board.to_string()), marks(&text));
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
