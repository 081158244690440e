//! The three other games, as a player meets them.

use std::cell::Cell;
use std::time::Duration;

use ttt_engine::Player;
use ttt_games::{Analysis, Position, Status};
use ttt_match::Command::*;
use ttt_match::{Input, Key, Opponent, Rung, Setting, Square, Switch, Target, Variant};

use crate::common::memory::Memory;
use crate::common::*;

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
    assert!(s.send(NewGame).send(Hint).page().message.starts_with("Center keeps the draw."));
}

#[test]
fn in_misere_a_loss_looks_and_reads_like_one() {
    let mut s = Sitting::new(&[MISERE, MASTER]);
    while let Some(cell) = s.page().board.cells.into_iter().find(|it| it.playable) {
        s.send(Press(cell.square)).wait(400);
    }
    let page = s.page();
    assert_eq!(
        (&*page.message, page.celebrated),
        ("You made three in a row, and that loses. Review shows why.", None)
    );
    assert!(page.board.strikes[0].losing && page.board.cells.iter().all(|it| !it.winning));

    let mut s = Sitting::new(&[MISERE, Setting::Switch(Switch::Coach, true)]);
    assert_eq!(s.page().board.cells[0].advice.as_ref().unwrap().text, "Lose in 4");
    assert_eq!(
        s.keys("1 2 3 4 5 6 8 7").page().board.cells[8].advice.as_ref().unwrap().text,
        "Lose now"
    );
    assert_eq!(s.send(Hint).page().message, "Every square makes a line, so any move loses.");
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
    let kept = Variant::ALL.map(|it| (s.send(Set(Setting::Game(it))).marks(), s.tiles()[0].count));
    assert_eq!(kept, [(0, 1), (1, 0), (2, 0), (3, 0)]);
}

#[test]
fn master_thinks_in_slices_and_undo_does_not_wait_for_it() {
    let mut s = Sitting::new(&[ULTIMATE, MASTER]);
    assert_eq!(s.keys("55").tiles()[2].caption, "Master");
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
fn the_coach_marks_every_square_and_says_no_more_than_is_proved() {
    let signs = |s: &mut Sitting| -> String {
        let cells = s.wait(0).page().board.cells.into_iter();
        cells.map(|it| it.advice.map_or(".".into(), |advice| advice.sign)).collect()
    };
    let mut s = Sitting::new(&[FIVE, Setting::Switch(Switch::Coach, true)]);
    assert_eq!(signs(s.keys("c3")), "▼▼▼▼▼▼=▼=▼▼▼.▼▼▼=▼=▼▼▼▼▼▼");
    assert_eq!(s.view().footnote, "▲ wins · = draws · ▼ loses");
    assert_eq!(s.keys("a1").wait(0).page().message, "X can win from here.");

    assert_eq!(signs(s.send(Set(ULTIMATE)).keys("55")).matches('%').count(), 8);
    assert_eq!(s.page().message, "Play in the center board. It looks about even.");
    assert_eq!(s.view().footnote, "Each number is a guess at your chances");
    assert!(s.send(Hint).wait(0).page().message.contains(" looks best. "));
}

#[test]
fn enter_waits_for_a_hint_that_is_coming() {
    let mut s = Sitting::new(&[FIVE]);
    s.keys("a3 e2").send(Hint).input(Input::Key(Key::Activate));
    assert_eq!((s.marks(), &*s.page().message), (2, "Looking for a good move…"));
    assert_eq!(s.wait(0).board(), ".....X...OX..............");
}

#[test]
fn ultimate_by_keys_asks_for_the_key_that_comes_next() {
    let keys =
        |s: &Sitting| -> String { s.page().board.cells.into_iter().map(|it| it.key).collect() };
    let mut s = Sitting::new(&[ULTIMATE]);
    assert_eq!(keys(&s), "123456789");
    assert_eq!(s.keys("1").page().board.cells[0].key, "1");
    for way_back in [Back, CancelHalfTypedSquare] {
        assert_eq!(s.send(way_back).keys("5").marks(), 0);
    }
    assert_eq!(s.keys("1 a").page().message, "Type a square from 1 to 9.");
}

#[test]
fn ultimate_shows_the_last_move_and_where_a_square_sends() {
    let mut s = Sitting::new(&[ULTIMATE]);
    s.play(Variant::Ultimate, "51 15 59 95 55");
    assert_eq!(s.page().message, "X has won the center board. Play in any open board.");
    let last = &s.page().board.cells[40];
    assert!(last.last && last.covered && !last.faded);
    let mut point_at = |name| {
        s.input(Input::Hover(Some(Target::Square(square(Variant::Ultimate, name)))));
        (
            s.page().board.blocks.iter().filter(|it| it.next == Some(Player::X)).count(),
            s.view().footnote,
        )
    };
    assert_eq!(point_at("13"), (1, "This square sends X to the top right board.".into()));
    assert_eq!(point_at("25"), (8, "This square gives X a free choice.".into()));
    assert_eq!(point_at("52"), (0, String::new()));
}

#[test]
fn a_full_small_board_is_shown_closed() {
    let mut luck = fastrand::Rng::with_seed(1);
    let mut s = Sitting::new(&[ULTIMATE]);
    while !s.page().board.blocks.iter().any(|it| it.drawn) {
        let open: Vec<_> = s.page().board.cells.into_iter().filter(|it| it.playable).collect();
        s.send(luck.choice(open).map_or(NewGame, |cell| Press(cell.square)));
    }
    let board = s.page().board;
    let place = board.blocks.iter().find(|it| it.drawn).unwrap().middle.board();
    assert!(
        board
            .cells
            .iter()
            .filter(|it| it.square.board() == place)
            .all(|it| it.covered && it.mark.is_some())
    );
}

/// A way to choose a move, given a seed.
type Strategy<'a> = &'a dyn Fn(Position, u64) -> Square;

fn level(level: Opponent) -> impl Fn(Position, u64) -> Square {
    move |position, seed| {
        Analysis::new(position, seed, level.strength(Rung::LOWEST).effort).finish().best[0]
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
    let [_, easy, medium, hard, master, _] = Opponent::ALL.map(level);
    let shares = [
        share([&beginner, &easy], 100),
        share([&medium, &easy], 100),
        share([&hard, &medium], 100),
        share([&master, &hard], 10),
    ];
    assert_eq!(shares.map(|it| (100.0 * it).round()), [76.0, 95.0, 95.0, 100.0]);
}
