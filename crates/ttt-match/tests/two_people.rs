//! A match between two people.

use ttt_engine::Location::*;
use ttt_match::Command::*;
use ttt_match::{FirstMove, Setting, Strike, Switch};

use crate::common::*;

const X_WINS: &str = "1 4 2 5 3";

#[test]
fn a_double_win_shows_both_lines_and_scores_one_point() {
    let mut s = Sitting::new(&[]);
    let page = s.click("2 5 3 6 4 8 7 9 1").page();
    assert_eq!(
        page.board.strikes,
        [NorthEast, SouthWest].map(|to| Strike {
            from: NorthWest.into(),
            to: to.into(),
            losing: false
        })
    );
    assert_eq!(page.board.cells.iter().filter(|square| square.winning).count(), 5);
    assert_eq!(s.score(), "X 1, O 0, draws 0");
}

#[test]
fn a_full_board_is_a_win_or_an_announced_draw() {
    assert_eq!(Sitting::new(&[]).click("1 2 3 4 5 6 8 7 9").status(), "X wins");
    let view = Sitting::new(&[]).click("1 2 3 5 4 6 8 7 9").view();
    assert_eq!(view.title, "Tic-Tac-Toe — Draw");
    assert_eq!(
        view.announcement.text(),
        "X played bottom right. Draw. X 0, O 0, draws 1. Press N for a new game."
    );
    assert!(view.game().unwrap().board.drawn);
    assert_eq!(view.game().unwrap().message, "Nobody wins. Click anywhere for a new game");
}

#[test]
fn a_taken_square_flashes_and_its_message_goes_by_itself() {
    let mut s = Sitting::new(&[]);
    s.click("1 1 2 2 3 3");
    assert_eq!((s.board(), s.status()), ("XOX......".into(), "O to move".into()));
    assert!(s.wait(399).page().board.cells[2].flashing);
    assert!(!s.wait(1).page().board.cells[2].flashing);
    assert_eq!(s.page().message, "That square is taken. Pick an empty one.");
    assert_eq!(s.wait(3000).page().message, "");
    assert_eq!(s.controller.next_wake(), None);
}

#[test]
fn the_same_refusal_is_announced_each_time() {
    let mut s = Sitting::new(&[]);
    let [first, second] = ["5 5", "5"].map(|clicks| s.click(clicks).view().announcement);
    assert_eq!(first.text(), second.text());
    assert_ne!(first.serial, second.serial);
}

#[test]
fn a_named_square_after_a_win_is_refused() {
    let mut s = Sitting::new(&[]);
    s.click("4 1 5 2 6").wait(1000).send(Play(NorthEast.into()));
    assert_eq!((s.board(), s.status()), ("OO.XXX...".into(), "X wins".into()));
    assert!(s.page().message.starts_with("The game is over"));
}

#[test]
fn a_double_click_cannot_skip_the_result_and_the_next_click_places_no_mark() {
    let mut s = Sitting::new(&[]);
    assert_eq!(s.click(X_WINS).wait(499).click("3").send(Continue).status(), "X wins");
    assert_eq!(s.wait(1).click("9").board(), ".........");
    assert_eq!(s.score(), "X 1, O 0, draws 0");
}

#[test]
fn a_game_counts_once_and_not_while_undone() {
    let mut s = Sitting::new(&[]);
    assert_eq!(s.click(X_WINS).send(Undo).score(), "X 0, O 0, draws 0");
    assert_eq!(s.click("3").status(), "X wins");
    assert_eq!(s.send(Undo).send(Redo).send(Redo).score(), "X 1, O 0, draws 0");
    assert_eq!(s.send(Undo).send(NewGame).score(), "X 0, O 0, draws 0");
}

#[test]
fn a_new_move_drops_the_redo_list() {
    let mut s = Sitting::new(&[]);
    assert_eq!(s.click("1 2 3").send(Undo).send(Undo).click("9").send(Redo).board(), "X.......O");
}

#[test]
fn the_automatic_next_game_counts_down_and_undo_stops_it() {
    let mut s = Sitting::new(&[Setting::Switch(Switch::AutoRestart, true)]);
    s.click(X_WINS);
    let shown = [0, 1000, 1999].map(|pause| s.wait(pause).page().message);
    assert_eq!(
        shown,
        ["Next game in 3 seconds", "Next game in 2 seconds", "Next game in 1 second"]
    );
    assert_eq!(s.wait(1).board(), ".........");
    assert_eq!(s.click(X_WINS).wait(2000).send(Undo).wait(9000).board(), "XX.OO....");
    assert_eq!(s.send(Redo).send(OPEN_OPTIONS).wait(9000).send(DONE).status(), "X wins");
}

#[test]
fn the_first_move_changes_at_once_only_on_an_empty_board() {
    let mut s = Sitting::new(&[]);
    assert_eq!(s.send(Set(Setting::First(FirstMove::O))).status(), "O to move");
    assert_eq!(s.click("1 2").send(Set(Setting::First(FirstMove::X))).status(), "O to move");
    assert_eq!(s.send(NewGame).status(), "X to move");
}

#[test]
fn alternate_flips_only_after_a_finished_game() {
    let mut s = Sitting::new(&[Setting::First(FirstMove::Alternate)]);
    assert_eq!(s.click("1").send(NewGame).status(), "X to move");
    assert_eq!(s.click(X_WINS).send(NewGame).status(), "O to move");
    assert_eq!(s.send(NewGame).status(), "O to move");
}

#[test]
fn reset_score_asks_first() {
    let mut s = Sitting::new(&[]);
    s.click(X_WINS)
        .send(OPEN_OPTIONS)
        .send(AnswerReset(ttt_match::ResetAnswer::Reset))
        .send(ASK_RESET);
    assert_eq!(
        s.send(AnswerReset(ttt_match::ResetAnswer::Keep)).send(DONE).score(),
        "X 1, O 0, draws 0"
    );
    s.send(OPEN_OPTIONS)
        .send(ASK_RESET)
        .send(AnswerReset(ttt_match::ResetAnswer::Reset))
        .send(DONE);
    assert_eq!(s.send(Undo).send(Redo).score(), "X 0, O 0, draws 0");
}

#[test]
fn the_coach_labels_squares_and_names_the_move_that_lost() {
    let mut s = Sitting::new(&[Setting::Switch(Switch::Coach, true)]);
    let labels = |s: &Sitting| {
        s.page()
            .board
            .cells
            .into_iter()
            .map(|q| q.advice.map_or("-".into(), |a| a.text))
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(labels(s.click("1 2")), "-|-|Draw|Win in 3|Win in 3|Draw|Win in 3|Draw|Draw");
    assert_eq!(s.page().message, "X can win from here.");
    assert_eq!(
        labels(s.click("5")),
        "-|-|Lose in 1|Lose in 1|-|Lose in 1|Lose in 1|Lose in 1|Lose in 2"
    );
    let page = s.click("9 7 4 3").page();
    assert_eq!(page.message, "O's mistake was top middle. Center was better.");
    assert_eq!(labels(&s), "-|Mistake|-|-|Better|-|-|-|-");
    assert!(page.board.cells[1].faded && page.board.cells[4].advice.as_ref().unwrap().is_better);
}

#[test]
fn a_hint_lasts_until_the_board_changes() {
    let mut s = Sitting::new(&[]);
    let page = s.click("1 5 2").send(Hint).wait(9000).page();
    assert_eq!(
        page.message,
        "Top right keeps the draw. It blocks X's line from top left to top right."
    );
    assert!(page.board.cells[2].suggested.is_some());
    assert!(s.click("9").page().board.cells.iter().all(|square| square.suggested.is_none()));
}

#[test]
fn undo_reaches_back_past_new_game_and_redo_returns() {
    let mut s = Sitting::new(&[]);
    assert_eq!(s.click("1 2 3").send(NewGame).send(NewGame).send(Undo).board(), "XOX......");
    assert_eq!(s.send(Undo).send(Redo).send(Redo).board(), ".........");
    assert_eq!(s.click("9").send(Undo).send(Undo).send(Redo).send(Redo).board(), "........X");
    assert_eq!(s.send(Undo).send(Undo).click("5").send(Redo).board(), "XOX.O....");
}

#[test]
fn a_finished_game_that_undo_brings_back_still_counts_once() {
    let mut s = Sitting::new(&[]);
    s.click(X_WINS).send(NewGame).send(Undo);
    assert_eq!((s.status(), s.score()), ("X wins".into(), "X 1, O 0, draws 0".into()));
    assert_eq!(s.send(Undo).score(), "X 0, O 0, draws 0");
    assert_eq!(s.send(Redo).send(Redo).score(), "X 1, O 0, draws 0");
}

#[test]
fn the_last_move_is_marked() {
    let last = |s: &Sitting| {
        Vec::from_iter(
            s.page().board.cells.iter().filter(|it| it.last).map(|it| it.square.location()),
        )
    };
    let mut s = Sitting::new(&[]);
    assert_eq!(last(&s), []);
    assert_eq!(last(s.click("5 1")), [NorthWest]);
    assert_eq!(last(s.send(Undo)), [Center]);
}
