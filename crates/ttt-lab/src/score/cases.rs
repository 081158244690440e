//! The fixed cases of each part. Each needs two answers that differ, so no constant passes one.

use ttt_engine::Location::{self, *};
use ttt_engine::{Line, Player, Status};

use super::game::Expect::*;
use super::game::Game;
use super::part::Part;
use crate::check::{POSITIONS, Value};

pub struct Case {
    pub part: Part,
    /// It passes if any of them does. Each begins from a freshly loaded file.
    pub games: Vec<Game>,
}

/// `first_mark` is the one that the code puts down first. If that is O, only `turns` minds.
pub fn cases(first_mark: Player) -> Vec<Case> {
    let mut cases = Vec::new();
    for (part, games) in [
        (Part::Marks, marks()),
        (Part::Turns, turns()),
        (Part::Taken, taken()),
        (Part::NewGame, new_game()),
        (Part::Wins, wins(first_mark)),
        (Part::Draws, draws()),
    ] {
        cases.extend(games.into_iter().map(|game| Case { part, games: vec![game] }));
    }
    cases.extend(game_over().into_iter().map(|games| Case { part: Part::GameOver, games }));
    cases
}

/// Seven moves after which nobody has won.
const UNDECIDED: [Location; 7] = [NorthWest, North, NorthEast, Center, West, East, South];
/// How many moves a game has when it is won as soon as can be, or as late.
const X_WINS_SOON: usize = 5;
const O_WINS_SOON: usize = 6;
const X_WINS_LAST: usize = 9;

fn squares_but(played: &[Location]) -> Vec<Location> {
    Location::ALL.into_iter().filter(|square| !played.contains(square)).collect()
}

/// A game of that many moves, whose last makes this line and no other.
fn won_by(line: Line, moves: usize) -> &'static [Location] {
    let mut positions = POSITIONS.iter();
    let found =
        positions.find(|(board, path)| path.len() == moves && board.winning_lines().eq([line]));
    &found.expect("every line can be made on each of these moves").1
}

/// Each square as a first move, where only the mark matters, and as a second, where every value does.
fn marks() -> Vec<Game> {
    let mut games = Vec::new();
    for square in Location::ALL {
        let game = Game::begin().play(&[square], Anything).look(&[square], Mark);
        games.push(game.look(&squares_but(&[square]), NoMark));
    }
    for second in Location::ALL {
        let first = Location::ALL[(second.index() + 1) % 9];
        let game =
            Game::begin().play(&[first], Anything).play(&[second], Exactly(Value::Bool(true)));
        games.push(
            game.look(&[second], Mark).look(&squares_but(&[first, second]), Exactly(Value::None)),
        );
    }
    games
}

fn turns() -> Vec<Game> {
    let mut games = Vec::new();
    for square in [Center, NorthWest, East, South] {
        let game = Game::begin().ask_player(Exactly(Value::Player(Player::X)));
        games.push(game.play(&[square], Anything).ask_player(Exactly(Value::Player(Player::O))));
    }
    for moves in 1..=4 {
        let game = Game::begin().play(&UNDECIDED[..moves], Anything).ask_player(Anything);
        games.push(game.play(&[UNDECIDED[moves]], Anything).ask_player(OtherPlayer));
    }
    games
}

/// The opponent's square, one's own, and one later on. The answer, the board and the turn are apart.
fn taken() -> Vec<Game> {
    let mut games = Vec::new();
    for played in [&[Center][..], &[NorthWest, South], &[East, North, SouthWest]] {
        let begun = Game::begin().play(played, NoRefusal);
        let taken = &played[..1];
        let free = &squares_but(played)[..1];
        games.push(begun.clone().play(taken, Refusal).play(free, NoRefusal));

        let refused = begun.clone().look(taken, Mark).play(taken, NoAcceptance);
        games.push(refused.look(taken, AsAtFirst).look(free, NoMark));

        games.push(begun.ask_player(Anything).play(taken, Refusal).ask_player(AsAtFirst));
    }
    games
}

/// None asks for the status, so that they can be earned before `check_status` is written.
fn new_game() -> Vec<Game> {
    let mut games = Vec::new();
    for played in [&[Center][..], &UNDECIDED, won_by(Line::ALL[0], X_WINS_SOON)] {
        let (first, rest) = played.split_at(1);
        let finished = Game::begin().play(played, Anything).look(first, Mark);
        let cleared = finished.begin_again().look(&Location::ALL, NoMark);
        games.push(cleared.clone());
        // A count or a winner that was left over shows only when the game is played again.
        games.push(cleared.play(played, NoRefusal).look(played, Mark));

        let passed =
            Game::begin().ask_player(Anything).play(first, Anything).ask_player(OtherPlayer);
        games.push(passed.play(rest, Anything).begin_again().ask_player(AsAtFirst));
    }
    games
}

fn wins(first_mark: Player) -> Vec<Game> {
    let winners = [
        (X_WINS_SOON, first_mark),
        (O_WINS_SOON, first_mark.opponent()),
        (X_WINS_LAST, first_mark),
    ];
    let mut games = Vec::new();
    for (moves, winner) in winners {
        for line in Line::ALL {
            let mut game = Game::begin();
            for &square in won_by(line, moves) {
                game = game.ask_status(NoWin).play(&[square], Anything);
            }
            games.push(game.ask_status(Exactly(Value::Win(winner, line))));
        }
    }
    games
}

fn draws() -> Vec<Game> {
    let drawn = POSITIONS.iter().filter(|(board, _)| board.check_status() == Status::Draw);
    let mut games = Vec::new();
    for (_, path) in drawn.step_by(4) {
        let (early, last) = path.split_at(8);
        let mut game = Game::begin();
        for &square in early {
            game = game.ask_status(NoDraw).play(&[square], Anything);
        }
        game = game.ask_status(Exactly(Value::Playing)).play(last, Anything);
        games.push(game.ask_status(Exactly(Value::Draw)));
    }
    games
}

/// After a win of each player, unasked and asked. Any line will do: a forgotten one is for `wins`.
fn game_over() -> Vec<Vec<Game>> {
    let mut cases = Vec::new();
    for moves in [X_WINS_SOON, O_WINS_SOON] {
        let mut unasked = Vec::new();
        let mut asked = Vec::new();
        for line in Line::ALL {
            let played = won_by(line, moves);
            let won = Game::begin().play(played, NoRefusal);
            let free = &squares_but(played)[..1];
            unasked.push(won.clone().play(free, Refusal));
            asked.push(won.ask_status(Anything).play(free, Refusal));
        }
        cases.extend([unasked, asked]);
    }
    cases
}

#[test]
fn no_case_is_passed_by_constant_answers() {
    let wins = Line::ALL
        .into_iter()
        .flat_map(|line| [Player::X, Player::O].map(|it| Value::Win(it, line)));
    let mut constants: Vec<_> = wins.collect();
    let others = [
        "None",
        "True",
        "False",
        "'X'",
        "'O'",
        "(None, 'Playing')",
        "(None, 'Draw')",
        "0",
        "1",
        "'me'",
    ];
    constants.extend(others.map(Value::from_python));
    for game in cases(Player::X).iter().flat_map(|case| &case.games) {
        let passes_with = |function, constant: &Value| {
            let steps = game.calls.iter().zip(&game.expectations);
            let mut own = steps.filter(|(call, _)| call.function() == function);
            own.all(|(_, expect)| expect.is_met_by(constant, constant))
        };
        let can_be_constant = |function| constants.iter().any(|it| passes_with(function, it));
        assert!(!crate::check::Function::ALL.into_iter().all(can_be_constant), "{:?}", game.calls);
    }
}
