//! In Ultimate the tutor claims no more than it knows, and owns up when a deeper look overturns it.

use ttt_match::Command::*;
use ttt_match::*;

use crate::common::memory::Memory;
use crate::common::*;

const ULTIMATE: Variant = Variant::Ultimate;
const REVIEW: Command = Open(PageName::Review);
const TRY_AGAIN: Command = Open(PageName::TryAgain);
/// X still has a chance at move 25, and is proved lost after it.
const SLOW_LOSS: &str = "53 36 65 57 79 99 95 51 11 12 27 72 29 98 82 28 88 86 64 46 66 18 85 54 42 22 \
    24 44 43 34 41 19 97 73 39 91 17 71 14 35";

fn review_of_slow_loss() -> Sitting {
    let mut s = Sitting::new(&[Setting::Game(ULTIMATE)]);
    s.play(ULTIMATE, SLOW_LOSS).send(REVIEW).wait(0);
    s
}

#[test]
fn a_review_opens_on_a_guess_that_is_worded_as_one_and_try_again_compares_with_the_game() {
    let mut s = review_of_slow_loss();
    let page = s.page();
    assert!(page.status.ends_with("looks like the big mistake"), "{}", page.status);
    assert!(
        page.message.starts_with("That ") && page.board.cells.iter().all(|it| it.number.is_none())
    );

    let Banner::Graph(graph) = s.page().banner else { panic!("no graph is in view") };
    let played = square(ULTIMATE, SLOW_LOSS.split_whitespace().nth(graph.cursor.unwrap()).unwrap());
    let better =
        s.send(Hint).page().board.cells.into_iter().find(|it| it.advice.is_some()).unwrap();
    let said = s.send(TRY_AGAIN).send(Play(better.square)).wait(0).page().message;
    assert!(
        said.starts_with("That looks better than in the game: your chances go from 0% to about 4"),
        "{said}"
    );
    let said = s.send(Undo).send(Play(played)).wait(0).page().message;
    assert_eq!(said, "That move loses. Undo to try another.");
}

#[test]
fn try_again_asks_for_no_other_move_where_none_has_a_chance() {
    let mut s = review_of_slow_loss();
    s.input(Input::Activate(Graph::target(26))).send(TRY_AGAIN).wait(0);
    assert!(s.page().message.contains("lost already. Go back to move"), "{}", s.page().message);
    let cells = s.send(Toggle(Switch::Coach)).wait(0).page().board.cells;
    let all_lose = cells.iter().filter_map(|it| it.advice.as_ref()).all(|it| it.tone == Tone::Bad);
    assert_eq!(s.page().message.contains("It is lost already."), all_lose);
    assert!(s.send(TryEarlierMistake).wait(0).page().message.contains("Try another move."));
}

#[test]
fn a_review_that_blames_a_hinted_move_says_that_the_hint_was_wrong() {
    let before = "14 47 78 88 82 25 55 53 33 34 44 48 81 19 99 92 26 66 62 22 28 89 93 36 64";
    let after = "42 23 32 29 96 67 77 76 61 16 69 97 71 11 17 79 91 15 56 63 35 59 95 58 84 45 57 74 \
        46 65 54 49 98 83 51 41 73 75";
    let mut s = Sitting::new(&[Setting::Game(ULTIMATE)]);
    let cells = s.play(ULTIMATE, before).send(Hint).wait(0).page().board.cells;
    let hinted = cells.into_iter().find(|cell| cell.suggested.is_some()).unwrap();
    assert_eq!(hinted.square, square(ULTIMATE, "42"));
    // The coach looks at each later position, as further hints would.
    s.send(Toggle(Switch::Coach));
    after.split_whitespace().for_each(|name| _ = s.play(ULTIMATE, name).wait(0));

    let view = s.send(NewGame).send(REVIEW).wait(0).view();
    assert!(s.page().status.starts_with("Move 26 looks"), "{}", s.page().status);
    assert_eq!(view.footnote, "On a closer look, the hint seems wrong.");
    assert!(view.announcement.text().ends_with(&view.footnote));
    assert_eq!(s.send(StepForward).view().footnote, "This is one way that it may go.");
}

#[test]
fn a_hint_says_when_the_other_player_can_then_win_the_game() {
    let mut s = Sitting::new(&[Setting::Game(ULTIMATE)]);
    let said =
        s.play(ULTIMATE, SLOW_LOSS.trim_end_matches(" 14 35")).send(Hint).wait(0).page().message;
    assert!(said.ends_with("But O can then win the game."), "{said}");
}

#[test]
fn a_finger_is_told_that_it_can_hold_a_square() {
    let mut s = Sitting::new(&[Setting::Game(ULTIMATE)]);
    let touch = Contact {
        device: Device::Finger(1),
        target: Some(Target::Square(square(ULTIMATE, "55"))),
        place: PointerPosition::default(),
        square_side: 6.0,
    };
    assert_eq!(s.view().footnote, "");
    s.input(Input::Press(touch)).input(Input::Release(touch));
    assert_eq!(s.view().footnote, "Hold a square to see where it sends X.");
}

#[test]
fn a_review_calls_the_person_you() {
    let mut s = Sitting::new(&[Setting::Opponent(Opponent::Perfect)]);
    while let Some(cell) = s.page().board.cells.into_iter().find(|it| it.playable) {
        s.send(Press(cell.square)).wait(400);
    }
    s.send(REVIEW);
    for index in 0..6 {
        s.input(Input::Activate(Graph::target(index)));
        for _ in 0..4 {
            let Banner::Graph(graph) = s.page().banner else { panic!("no graph is in view") };
            let said =
                [s.page().status, s.page().message, s.view().announcement.text(), graph.above];
            assert!(!said.concat().contains('X'), "{said:?}");
            s.send(StepForward);
        }
    }
}

#[test]
fn a_game_that_is_taken_back_is_not_the_one_to_review() {
    let memory = Memory::default();
    let mut s = Sitting::resume(&memory, &[]);
    for moves in ["5 2 1 9 7 3 4", "1 4 2 5 3", "1 4 2 5 9 6"] {
        s.send(NewGame).click(moves);
    }
    for (undone, moves_reviewed) in [(1, 5), (7, 7)] {
        (0..undone).for_each(|_| _ = s.send(Undo));
        let mut later = Sitting::resume(&memory, &[]);
        let Banner::Graph(graph) = later.send(REVIEW).page().banner else {
            panic!("no graph is in view")
        };
        assert_eq!(graph.bars.len(), moves_reviewed);
        // Earlier releases read only `finished`, and expect one game there.
        let file: serde_json::Value = serde_json::from_str(&memory.text().unwrap()).unwrap();
        assert_eq!(file["finished"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn nothing_is_left_to_review_once_the_only_game_is_taken_back() {
    let memory = Memory::default();
    Sitting::resume(&memory, &[]).click("1 4 2 5 3").send(Undo);
    assert_eq!(Sitting::resume(&memory, &[]).send(REVIEW).view().page, PageName::Game);
}
