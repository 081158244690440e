//! The three other games, as a player meets them.

mod common;

use std::cell::Cell;
use std::time::Duration;

use common::memory::Memory;
use common::*;
use ttt_engine::Player;
use ttt_games::{Position, Status};
use ttt_match::Command::*;
use ttt_match::{Input, Opponent, Setting, Square, Switch, Target, Variant};

const MISERE: Setting = Setting::Game(Variant::Misere);
const FIVE: Setting = Setting::Game(Variant::Five);
const ULTIMATE: Setting = Setting::Game(Variant::Ultimate);
const MASTER: Setting = Setting::Opponent(Opponent::Perfect);

impl Sitting {
    fn marks(&self) -> usize {
        self.board().matches(['X', 'O']).count()
    }
}

#[test]
fn in_misere_whoever_makes_a_line_loses() {
    let mut s = Sitting::new(&[MISERE]);
    assert_eq!(s.keys("1 4 2 5 3").score(), "X 0, O 1, draws 0");
    assert_eq!(s.page().message, "X made three in a row, and that loses.");
    assert!(s.send(NewGame).send(Hint).page().message.starts_with("Center is safe"));
}

#[test]
fn a_square_of_five_by_five_is_a_letter_and_a_digit() {
    let mut s = Sitting::new(&[FIVE]);
    assert_eq!(s.keys("c").page().message, "Column c. Now type the row.");
    assert_eq!(s.keys("3 d b1").board(), ".O..........X............");
    assert!(s.keys("7").page().message.starts_with("Type a column"));
    assert_eq!(s.keys("d4 a1 e5 a2 b2").status(), "X wins");
    assert_eq!(s.send(Undo).score(), "X 0, O 0, draws 0");
}

#[test]
fn ultimate_shows_where_to_play_and_says_why_not_elsewhere() {
    let open =
        |s: &Sitting| s.page().board.blocks.iter().filter(|it| it.playable.is_some()).count();
    let mut s = Sitting::new(&[ULTIMATE]);
    assert_eq!((open(&s), open(s.keys("59"))), (9, 1));
    assert_eq!(s.page().message, "Play in the bottom right board.");
    assert_eq!(s.view().attention.focus, Target::Square(Square::at(7, 7)));
    s.send(Press(Square::at(0, 0)));
    assert_eq!(s.page().message, "Not there. You have to play in the bottom right board.");
    assert_eq!(s.keys("5 1 5 2 5 3").marks(), 7);
    s.send(NewGame).keys("51 5 2 5 3");
    assert!(s.view().announcement.text().contains("X has won the center board."));
    assert_eq!(open(s.keys("5")), 8);
    assert!(s.keys("5").page().message.starts_with("That board is finished"));
}

#[test]
fn each_game_keeps_its_own_position_and_score() {
    let memory = Memory::default();
    let mut s = Sitting::resume(&memory, &[]);
    s.keys("1 4 2 5 3 ").send(Set(MISERE)).keys("5").send(Set(FIVE)).keys("a1 b1");
    s.send(Set(ULTIMATE)).keys("55 1 9");
    let mut s = Sitting::resume(&memory, &[]);
    assert_eq!(s.marks(), 3);
    let kept =
        Variant::ALL.map(|it| (s.send(Set(Setting::Game(it))).marks(), s.page().tiles[0].count));
    assert_eq!(kept, [(0, 1), (1, 0), (2, 0), (3, 0)]);
}

#[test]
fn master_thinks_in_slices_and_undo_does_not_wait_for_it() {
    let mut s = Sitting::new(&[ULTIMATE, MASTER]);
    assert_eq!(s.keys("55").page().tiles[2].caption, "Master");
    let looks = Cell::new(0);
    s.controller.think(|| Duration::from_millis(looks.replace(looks.get() + 1)));
    assert!(looks.get() < 16 && s.controller.next_wake() == Some(Duration::ZERO));
    assert_eq!(s.send(Undo).controller.next_wake(), None);
    assert_eq!(s.send(Redo).wait(500).marks(), 2);
}

#[test]
fn hints_do_not_change_what_a_seed_plays() {
    let game = |hints: bool| {
        let mut s = Sitting::new(&[FIVE, Setting::Opponent(Opponent::Medium)]);
        for _ in 0..3 {
            hints.then(|| s.send(Hint).wait(0));
            let free = s.page().board.cells.into_iter().find(|it| it.playable).unwrap();
            s.send(Press(free.square)).wait(400);
        }
        s.board()
    };
    assert_eq!(game(true), game(false));
}

#[test]
fn hint_and_coach_say_no_more_than_is_proved() {
    let mut s = Sitting::new(&[FIVE, Setting::Switch(Switch::Coach, true)]);
    assert!(s.send(Hint).wait(0).page().message.ends_with("looks best."));
    assert!(s.page().board.cells.iter().all(|it| it.advice.is_none()));
    assert_eq!(s.keys("b3 a1 c3 a5").wait(0).page().message, "X can win from here.");
    assert!(s.send(Hint).wait(0).page().message.starts_with("D3 is best"));
    s.input(Input::Key(ttt_match::Key::Activate)).wait(0);
    let empty = s.page().board.cells.into_iter().filter(|it| it.mark.is_none());
    assert!(empty.map(|it| it.advice.unwrap().text).all(|text| text == "Lose"));
}

/// A way to choose a move, given a seed.
type Strategy<'a> = &'a dyn Fn(Position, u64) -> Square;

fn level(level: Opponent) -> impl Fn(Position, u64) -> Square {
    move |position, seed| {
        let mut search = position.search(seed, level.care()).unwrap();
        search.run_to(level.playouts());
        search.findings().best[0]
    }
}

/// Wins the game or else a small board if it can, keeps from giving one away, and looks no further.
fn beginner(position: Position, seed: u64) -> Square {
    let gain = |position: Position, square| {
        let next = position.after(square).unwrap();
        let small = next.small_boards()[square.board().index()].status;
        [next.status(), small].map(|it| it == Status::Win(position.turn()))
    };
    let mut moves = Vec::from_iter(position.legal_moves());
    fastrand::Rng::with_seed(seed).shuffle(&mut moves);
    let merit = |&square: &Square| {
        let next = position.after(square).unwrap();
        let offered = next.legal_moves().map(|reply| gain(next, reply)).max();
        (gain(position, square), std::cmp::Reverse(offered))
    };
    moves.into_iter().max_by_key(merit).unwrap()
}

/// The first player's share of the points in Ultimate, sides alternating.
fn share(players: [Strategy<'_>; 2], games: u64) -> f64 {
    let points = |game: u64| {
        let mut position =
            Position::new(Variant::Ultimate, [Player::X, Player::O][game as usize % 2]);
        for seed in 100 * game.. {
            match position.status() {
                Status::Playing => {}
                end => return end.winner().map_or(0.5, |it| f64::from(it == Player::X)),
            }
            let square = players[usize::from(position.turn() == Player::O)](position, seed);
            position = position.after(square).unwrap();
        }
        unreachable!()
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

/// These are the manual's figures.
#[test]
fn in_ultimate_each_level_is_a_step_and_easy_loses_to_a_beginner() {
    let [_, easy, medium, hard, master] = Opponent::ALL.map(level);
    let shares = [
        share([&beginner, &easy], 100),
        share([&medium, &easy], 100),
        share([&hard, &medium], 100),
        share([&master, &hard], 10),
    ];
    assert_eq!(shares.map(|it| (100.0 * it).round()), [73.0, 94.0, 93.0, 95.0]);
}
