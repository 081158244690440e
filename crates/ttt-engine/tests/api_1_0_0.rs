//! A program written against 1.0.0. It names every public item, and is never edited.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use ttt_engine::{
    Board, Evaluation, Line, Location, MoveError, Outcome, ParseBoardError, ParseLocationError,
    Player, Status,
};

/// Both the signature and that it is a `const fn`.
macro_rules! const_fn {
    ($function:path, ($($name:ident: $type:ty),*) -> $result:ty) => {
        const _: fn($($type),*) -> $result = $function;
        const _: fn($($type),*) -> $result = {
            const fn call($($name: $type),*) -> $result {
                $function($($name),*)
            }
            call
        };
    };
}

const_fn!(Board::new, () -> Board);
const_fn!(Board::starting_with, (first: Player) -> Board);
const_fn!(Board::current_player, (board: Board) -> Player);
const_fn!(Board::look, (board: Board, square: Location) -> Option<Player>);
const_fn!(Board::check_status, (board: Board) -> Status);
const_fn!(Evaluation::outcome, (evaluation: Evaluation) -> Outcome);
const_fn!(Evaluation::plies, (evaluation: Evaluation) -> u8);
const_fn!(Line::squares, (line: Line) -> [Location; 3]);
const_fn!(Line::name, (line: Line) -> &'static str);
const_fn!(Location::at, (row: usize, column: usize) -> Option<Location>);
const_fn!(Location::index, (square: Location) -> usize);
const_fn!(Location::row, (square: Location) -> usize);
const_fn!(Location::column, (square: Location) -> usize);
const_fn!(Location::name, (square: Location) -> &'static str);
const_fn!(Player::opponent, (player: Player) -> Player);
const_fn!(Player::name, (player: Player) -> &'static str);
const_fn!(Status::winner, (status: Status) -> Option<Player>);
const_fn!(Status::name, (status: Status) -> &'static str);

const _: fn(&mut Board, Location) -> Result<(), MoveError> = Board::make_move;
const _: fn(Board, Location) -> Result<Evaluation, MoveError> = Board::evaluate;
const _: fn(&str, Player) -> Result<Board, ParseBoardError> = Board::parse;
const _: [Line; 8] = Line::ALL;
const _: [Location; 9] = Location::ALL;

/// What callers can rely on without its being declared.
trait Automatic: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Automatic for T {}

const fn lists<Item, I: Iterator<Item = Item> + Clone + Automatic>(_: fn(Board) -> I) {}
const fn value<T: Copy + Debug + Eq + Hash + Automatic>() {}
const fn ordered<T: Ord>() {}
const fn displayed<T: Display>() {}
const fn defaulted<T: Default>() {}
const fn parsed<T: FromStr<Err = E>, E>() {}
const fn error<T: Error>() {}

const _: () = {
    lists::<Line, _>(Board::winning_lines);
    lists::<Location, _>(Board::legal_moves);
    lists::<Location, _>(Board::best_moves);
    lists::<(Location, Evaluation), _>(Board::evaluations);

    value::<(Board, Evaluation, Line, Location, Outcome, Player, Status)>();
    value::<(MoveError, ParseBoardError, ParseLocationError)>();
    ordered::<(Evaluation, Line, Location, Outcome)>();
    displayed::<Board>();
    displayed::<Line>();
    displayed::<Location>();
    displayed::<Player>();
    displayed::<Status>();
    defaulted::<Board>();
    parsed::<Board, ParseBoardError>();
    parsed::<Location, ParseLocationError>();
    error::<MoveError>();
    error::<ParseBoardError>();
    error::<ParseLocationError>();
};

// The errors are `non_exhaustive`, so they may gain variants.
const _: [MoveError; 2] = [MoveError::Taken, MoveError::GameOver];
const _: [ParseLocationError; 2] = [ParseLocationError::Coordinates, ParseLocationError::Unknown];
const _: fn(char) -> ParseBoardError = ParseBoardError::UnknownCharacter;
const _: fn(usize) -> ParseBoardError = ParseBoardError::CellCount;
const _: [fn(Player) -> ParseBoardError; 3] =
    [ParseBoardError::MovedTwice, ParseBoardError::WrongStarter, ParseBoardError::PlayedAfterWin];

const _: fn(Status) -> Option<(Player, Line)> = |status| match status {
    Status::Playing | Status::Draw => None,
    Status::Win { winner, line } => Some((winner, line)),
};
const _: fn(Player, Line) -> Status = |winner, line| Status::Win { winner, line };

/// These are all the variants, and `as` numbers them in this order.
macro_rules! assert_variants {
    ($type:ident: $($variant:ident),*) => {
        for (number, value) in [$($type::$variant),*].into_iter().enumerate() {
            match value {
                $($type::$variant)|* => assert_eq!(value as usize, number, "{value:?}"),
            }
        }
    };
}

#[test]
fn plain_enums_keep_their_variants_and_numbers() {
    assert_variants!(Player: X, O);
    assert_variants!(Outcome: Loss, Draw, Win);
    assert_variants!(Location:
        NorthWest, North, NorthEast, West, Center, East, SouthWest, South, SouthEast);
    assert_variants!(Line:
        TopRow, MiddleRow, BottomRow, LeftColumn, MiddleColumn, RightColumn, Diagonal, AntiDiagonal);
}
