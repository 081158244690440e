//! Review and Try again, as a player meets them.

use ttt_match::Command::*;
use ttt_match::*;

use crate::common::memory::Memory;
use crate::common::*;

const REVIEW: Command = Open(PageName::Review);
const TRY_AGAIN: Command = Open(PageName::TryAgain);
const ULTIMATE: Variant = Variant::Ultimate;
/// After move 33, each side plays as the hint says.
const FIRST_33: &str = "63 36 67 72 29 91 15 54 48 86 65 55 52 28 84 49 92 22 21 18 87 75 51 19 98 \
    88 83 39 95 58 81 17 74";

fn lost_at_33() -> Sitting {
    let mut s = Sitting::new(&[Setting::Game(ULTIMATE)]);
    s.play(ULTIMATE, FIRST_33);
    while s.status() != "O wins" {
        s.send(Hint).input(Input::Key(Key::Activate)).wait(0);
    }
    s
}

impl Sitting {
    fn words(&self) -> String {
        format!("{}: {}", self.page().status, self.page().message)
    }

    fn graph(&self) -> Graph {
        let Banner::Graph(graph) = self.page().banner else { panic!("no graph is in view") };
        graph
    }

    fn lose_by_playing_the_first_square(&mut self) -> &mut Self {
        while let Some(cell) = self.page().board.cells.into_iter().find(|it| it.playable) {
            self.send(Press(cell.square)).wait(400);
        }
        assert_eq!(self.page().status, "The computer wins");
        self
    }
}

#[test]
fn only_a_finished_game_offers_one() {
    let mut s = Sitting::new(&[]);
    assert_eq!(s.click("5").buttons(), "Undo, (Redo), Hint, New game");
    assert_eq!(s.send(REVIEW).words(), "O to move: A game can be reviewed once it has ended.");
    assert_eq!(s.click("2 1 9 7 3 4").buttons(), "Undo, (Redo), Review, *New game");
}

#[test]
fn it_opens_on_the_move_that_lost_before_the_graph_is_whole() {
    let mut s = lost_at_33();
    assert_eq!(s.send(REVIEW).words(), "Going through the game…: ");
    while s.graph().cursor.is_none() {
        let looks = std::cell::Cell::new(0);
        s.controller.think(|| std::time::Duration::from_millis(looks.replace(looks.get() + 4)));
    }
    assert_eq!((&*s.page().status, s.graph().bars[0]), ("X lost the game at move 33", None));
    assert!(s.wait(0).page().board.cells.iter().all(|it| it.advice.is_none()));
    assert_eq!(
        s.send(Hint).page().message,
        "X played middle left of the bottom left board. Playing bottom left would have won."
    );
    let better = s.page().board.cells.into_iter().find(|it| it.advice.is_some()).unwrap();
    assert_eq!((better.square, &*better.advice.unwrap().sign), (square(ULTIMATE, "77"), "▲"));

    let bars: Vec<Bar> = s.wait(0).graph().bars.into_iter().flatten().collect();
    assert_eq!((bars.len(), bars[31].lead, bars[32].lead), (s.graph().bars.len(), 1.0, -1.0));
    assert!(!bars[0].is_proved && bars[32].is_proved && bars[32].is_mistake);
}

#[test]
fn the_coach_names_the_move_that_lost_in_any_game() {
    let mut s = lost_at_33();
    s.send(Toggle(Switch::Coach)).wait(0);
    assert_eq!(s.page().message, "X lost the game at move 33. Review shows why.");
}

#[test]
fn it_steps_and_jumps_by_buttons_and_by_keys() {
    let mut s = Sitting::new(&[]);
    s.click("5 2 8 1 3 4 7").send(REVIEW);
    assert_eq!(s.words(), "O lost the game at move 6: X plays bottom left. That wins the game.");
    assert_eq!((&*s.board(), s.graph().text), ("OOXOX.XX.", "Moves worth a look: 2, 3, 6.".into()));
    s.input(Input::Key(Key::Arrow(Direction::Right)));
    assert_eq!(s.buttons(), "Previous move, (Next move), (Better move), *Try again");
    assert!(s.send(Review(ReviewStep::NextMistake)).words().starts_with("Move 2 was a mistake"));
    s.input(Input::Key(Key::Arrow(Direction::Left)));
    assert_eq!(
        s.words(),
        "Move 1 of 7: X played center. If nobody makes a mistake, it will be a draw."
    );
    assert_eq!(s.click("9").board(), "....X....");
    assert_eq!(s.send(Back).status(), "X wins");
}

#[test]
fn try_again_judges_the_move_and_saves_nothing() {
    let memory = Memory::default();
    let mut s = Sitting::resume(&memory, &[Setting::Opponent(Opponent::Perfect)]);
    let (end, saved) = (s.lose_by_playing_the_first_square().board(), memory.text());
    assert!(s.send(REVIEW).words().starts_with("You lost the game at move 5: O plays"));
    assert_eq!(s.send(TRY_AGAIN).words(), "Your turn: You are X. Try another move.");
    assert_eq!(s.buttons(), "(Undo), (Redo), Hint, Review");
    assert_eq!(s.click("9").page().message, "That move loses. Undo to try another.");
    assert_eq!(
        s.wait(400).send(Undo).click("7").wait(400).words(),
        "Your turn: That move keeps the draw."
    );
    while !s.page().status.contains("Draw") {
        s.send(Hint).input(Input::Key(Key::Activate)).wait(400);
    }
    s.wait(10_000).click("1");
    assert_eq!((s.send(Back).view().page, s.send(Back).board()), (PageName::Review, end));
    assert_eq!((s.score(), memory.text()), ("X 0, O 1, draws 0".into(), saved));
}

#[test]
fn rival_moves_a_rung_with_each_result_and_remembers_it_for_each_game() {
    let memory = Memory::holding(r#"{"version":3,"matches":[{"opponent":"rival","rung":16}]}"#);
    let rival = Setting::Opponent(Opponent::Rival);
    let name = |s: &Sitting| s.tiles()[2].caption.clone();
    let mut s = Sitting::resume(&memory, &[rival]);
    assert_eq!(
        s.lose_by_playing_the_first_square().page().message,
        "Review shows why. Rival moves down to level 15."
    );
    assert_eq!(
        (name(&s), name(&Sitting::resume(&memory, &[rival]))),
        ("Rival 16".into(), "Rival 15".into())
    );

    s.send(TRY_AGAIN).lose_by_playing_the_first_square().send(DONE);
    assert_eq!(name(&Sitting::resume(&memory, &[rival])), "Rival 15");
    s.send(Undo);
    assert_eq!(name(&Sitting::resume(&memory, &[rival])), "Rival 16");
    assert_eq!(name(s.send(Redo).send(NewGame)), "Rival 15");

    assert_eq!(name(s.send(Set(Setting::Game(Variant::Five)))), "Rival 1");
    while !s.status().contains("wins") {
        s.send(Hint).wait(0).input(Input::Key(Key::Activate)).wait(400);
    }
    assert_eq!(
        (&*s.words(), &*name(s.send(NewGame))),
        ("You win!: Rival moves up to level 3.", "Rival 3")
    );
}

#[test]
fn rivals_lowest_rung_is_easy_and_it_goes_no_lower() {
    assert_eq!(Rung::LOWEST.strength(), Opponent::Easy.strength(Rung::LOWEST));
    assert_eq!(Rung::LOWEST.after(ttt_engine::Outcome::Loss).number(), 1);
    assert_eq!(Rung::HIGHEST.after(ttt_engine::Outcome::Win).number(), 16);
}

#[test]
fn rivals_step_grows_with_a_run_of_wins_and_shrinks_when_it_ends() {
    use ttt_engine::Outcome::*;
    let mut rung = Rung::LOWEST;
    let numbers = [Win, Win, Win, Loss, Loss, Win, Draw, Draw, Win].map(|outcome| {
        rung = rung.after(outcome);
        rung.number()
    });
    assert_eq!(numbers, [3, 7, 15, 11, 9, 11, 11, 11, 12]);
}

#[test]
fn try_again_punishes_a_losing_move_whoever_the_opponent_was_and_judges_every_move() {
    let mut s = Sitting::new(&[]);
    s.click("5 2 1 9 7 3 4").send(TRY_AGAIN);
    assert_eq!(s.click("1").wait(400).words(), "Your turn: That move keeps the draw.");
    assert_eq!(s.board(), "OX..X....");
    assert_eq!(s.click("3").page().message, "That move loses. Undo to try another.");
    assert_eq!(s.wait(400).page().status, "The computer wins");
}

#[test]
fn try_again_in_a_lost_position_offers_the_move_that_lost() {
    let mut s = Sitting::new(&[]);
    s.click("5 2 1 9 7 3 4").send(REVIEW).input(Input::Activate(Graph::target(3))).send(TRY_AGAIN);
    assert_eq!(s.page().message, "You are O. It is lost already. Go back to move 2.");
    assert_eq!(s.buttons(), "(Undo), (Redo), *Try move 2, Review");
    assert_eq!(s.send(TryEarlierMistake).board(), "....X....");
}

#[test]
fn the_last_finished_game_can_be_reviewed_after_a_restart() {
    let memory = Memory::default();
    Sitting::resume(&memory, &[]).click("5 2 1 9 7 3 4");
    let mut s = Sitting::resume(&memory, &[]);
    assert_eq!(s.buttons(), "(Undo), Review, Hint, New game");
    assert_eq!(s.click("9").send(REVIEW).page().status, "O lost the game at move 2");
    assert_eq!(s.send(Back).board(), "........X");
    s.send(Set(Setting::Opponent(Opponent::Easy)));
    assert_eq!(s.send(REVIEW).view().page, PageName::Game);
}

#[test]
fn the_coach_makes_the_quickest_win_stand_out() {
    let mut s = Sitting::new(&[Setting::Game(Variant::Five), Setting::Switch(Switch::Coach, true)]);
    let cells = s.play(Variant::Five, "c3 d3 b2 a1 b4 e1").wait(0).page().board.cells;
    let framed = |cell: Cell| Some((cell.square, cell.advice.filter(|it| it.is_better)?.text));
    let framed: Vec<_> = cells.into_iter().filter_map(framed).collect();
    assert_eq!(framed, [(square(Variant::Five, "b3"), "Win in 2".into())]);
}

#[test]
fn ultimate_gives_its_rule_and_a_held_finger_shows_where_a_square_sends() {
    let mut s = Sitting::new(&[Setting::Game(ULTIMATE)]);
    assert!(s.page().message.contains("sends the other player"));
    let on = |name| Contact {
        device: Device::Finger(1),
        target: Some(Target::Square(square(ULTIMATE, name))),
        place: PointerPosition::default(),
        square_side: 6.0,
    };
    assert_eq!(
        s.input(Input::Press(on("59"))).view().footnote,
        "This square sends O to the bottom right board."
    );
    let beside = Contact { place: PointerPosition { across: 6.0, down: 0.0 }, ..on("58") };
    assert!(!s.input(Input::Release(beside)).board().contains('X'));
}

#[test]
fn confetti_is_thrown_for_the_win_and_not_again_after_its_review() {
    let controller = Controller::new(Setup { frames: true, ..Setup::default() });
    let mut s = Sitting { controller, now: Default::default() };
    assert!(!s.click("1 4 2 5 3").page().board.sparks.is_empty());
    s.wait(2000).send(REVIEW).wait(2000).send(Back);
    assert!(s.page().celebrated.is_some() && s.page().board.sparks.is_empty());
}
