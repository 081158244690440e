//! A match against the computer.

mod common;

use common::*;
use ttt_match::Command::*;
use ttt_match::{FirstMove, Opponent, Setting};

const PERFECT: Setting = Setting::Opponent(Opponent::Perfect);

#[test]
fn the_board_takes_no_marks_during_the_computers_pause() {
    let mut s = Sitting::new(&[PERFECT]);
    assert_eq!(s.click("1").wait(399).click("9").board(), "X........");
    assert_eq!(s.page().board.placing, None);
    assert_eq!(s.wait(1).board(), "X...O....");
    assert_eq!(s.page().tiles[2].caption, "Perfect");
}

#[test]
fn the_computers_move_does_not_outlive_its_game() {
    for cancel in [NewGame, Undo, Set(Setting::Opponent(Opponent::Easy))] {
        let mut s = Sitting::new(&[PERFECT]);
        assert_eq!(s.click("5").send(cancel).wait(9000).board(), ".........", "{cancel:?}");
    }
}

#[test]
fn undo_and_redo_step_between_the_persons_turns() {
    let mut s = Sitting::new(&[PERFECT]);
    let after_reply = s.click("5").wait(400).board();
    assert_eq!(s.send(Undo).wait(9000).board(), ".........");
    assert_eq!(s.status(), "X to move");
    assert_eq!(s.send(Redo).board(), after_reply);
}

#[test]
fn redoing_a_move_that_had_no_reply_gets_one() {
    let mut s = Sitting::new(&[PERFECT]);
    assert_eq!(s.click("1").send(Undo).send(Redo).wait(400).board(), "X...O....");
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut s = Sitting::new(&[PERFECT, Setting::First(FirstMove::O)]);
    let opening = s.wait(400).board();
    assert_eq!(opening.matches('O').count(), 1);
    assert!(!s.view().footer[0].enabled);
    assert_eq!(s.send(Undo).board(), opening);
}

#[test]
fn the_computer_waits_while_the_options_are_open() {
    let mut s = Sitting::new(&[PERFECT]);
    s.send(OPEN_OPTIONS).send(Set(Setting::First(FirstMove::O))).wait(9000);
    assert_eq!(
        s.send(Set(Setting::First(FirstMove::X))).send(DONE).wait(9000).board(),
        "........."
    );
}

#[test]
fn each_opponent_keeps_its_own_game_and_score() {
    let mut s = Sitting::new(&[]);
    s.click("1 4 2 5 3").send(NewGame).click("9");
    assert_eq!(s.send(Set(PERFECT)).click("1").score(), "X 0, O 0, draws 0");
    s.send(Set(Setting::Opponent(Opponent::Friend)));
    assert_eq!((s.board(), s.score()), ("........X".into(), "X 1, O 0, draws 0".into()));
    assert_eq!(s.send(Set(PERFECT)).wait(400).board(), "X...O....");
}
