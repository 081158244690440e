//! A match against the computer.

use ttt_engine::Player;
use ttt_match::Command::*;
use ttt_match::{FirstMove, Opponent, Setting};

use crate::common::memory::Memory;
use crate::common::*;

const PERFECT: Setting = Setting::Opponent(Opponent::Perfect);

#[test]
fn the_board_takes_no_marks_during_the_computers_pause() {
    let mut s = Sitting::new(&[PERFECT]);
    assert_eq!(s.click("1").wait(399).click("9").board(), "X........");
    assert_eq!(s.page().board.mark_to_place, None);
    assert_eq!(s.wait(1).board(), "X...O....");
    assert_eq!(s.tiles()[2].caption, "Perfect");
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
    s.send(OPEN_PLAY).send(Set(Setting::First(FirstMove::O))).wait(9000);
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

const AS_O: Setting = Setting::PlayAs(Player::O);

impl Sitting {
    /// Plays the hinted squares, or the first empty ones, to a result.
    fn play_out(&mut self, hinted: bool) -> &mut Self {
        while self.wait(400).page().board.mark_to_place.is_some() {
            let mut cells = self.send(Hint).page().board.cells.into_iter();
            let pick =
                cells.find(|it| if hinted { it.suggested.is_some() } else { it.mark.is_none() });
            self.send(Play(pick.unwrap().square));
        }
        self
    }

    fn tile_texts(&self) -> [String; 3] {
        self.tiles().map(|tile| tile.text)
    }
}

#[test]
fn the_score_follows_the_person_and_not_the_mark() {
    let memory = Memory::default();
    let mut s = Sitting::resume(&memory, &[PERFECT]);
    assert_eq!(s.play_out(false).tile_texts(), ["You (X): 0", "Draws: 0", "Perfect (O): 1"]);
    assert_eq!(s.send(Set(AS_O)).score(), "X 0, O 1, draws 0");
    assert_eq!(s.send(NewGame).tile_texts(), ["Perfect (X): 1", "Draws: 0", "You (O): 0"]);
    assert_eq!(s.play_out(false).score(), "X 2, O 0, draws 0");
    assert_eq!(Sitting::resume(&memory, &[PERFECT]).tile_texts(), s.tile_texts());
}

#[test]
fn a_change_of_mark_waits_for_the_next_game_once_the_person_has_moved() {
    let memory = Memory::default();
    let mut s = Sitting::resume(&memory, &[PERFECT]);
    assert_eq!(s.send(Set(AS_O)).wait(400).board().matches('X').count(), 1);
    assert_eq!(s.send(Set(Setting::PlayAs(Player::X))).wait(400).board(), ".........");
    s.click("1").wait(400).send(Set(AS_O));
    assert!(s.view().announcement.text().contains("next game"));
    for mut s in [Sitting::resume(&memory, &[PERFECT]), s] {
        assert_eq!(
            (s.wait(9000).board(), s.page().status),
            ("X...O....".into(), "Your turn".into())
        );
    }
}

#[test]
fn friends_keep_their_marks_whatever_you_play() {
    assert_eq!(Sitting::new(&[AS_O]).click("1 4 2 5 3").score(), "X 1, O 0, draws 0");
}

#[test]
fn only_a_persons_win_is_celebrated_and_the_third_suggests_the_next_level() {
    let mut s = Sitting::new(&[Setting::Opponent(Opponent::Easy)]);
    let (mut running, mut suggestions) = (0, 0);
    for _ in 0..20 {
        let page = s.send(NewGame).play_out(true).page();
        running = if page.status == "You win!" { running + 1 } else { 0 };
        assert_eq!(page.celebrated.is_some(), running > 0);
        assert_eq!(page.message.contains("try Medium"), running >= 3);
        suggestions += usize::from(running == 3);
    }
    assert!(suggestions > 0);
    let lost = Sitting::new(&[PERFECT]).play_out(false).page();
    assert_eq!((lost.status.as_str(), lost.celebrated), ("The computer wins", None));
    assert_eq!(lost.message, "Review shows why.");
    let drawn = Sitting::new(&[PERFECT]).play_out(true).page();
    assert!(drawn.message.contains("A draw is the best that anyone can do"));
}

#[test]
fn a_game_that_is_undone_to_its_start_is_still_that_game() {
    for (opponent, change) in
        [(Opponent::Friend, Setting::First(FirstMove::O)), (Opponent::Hard, AS_O)]
    {
        let mut s = Sitting::resume(&Memory::default(), &[Setting::Opponent(opponent)]);
        let played = s.click("5").wait(400).board();
        assert_eq!(s.send(Set(change)).send(Undo).wait(9000).status(), "X to move");
        assert_eq!(s.send(Redo).board(), played);
        assert_eq!(s.send(Undo).click("1").board(), "X........");
    }
}

#[test]
fn the_computers_opening_does_not_hold_a_person_to_a_mark() {
    let (hard, easy) = (Setting::Opponent(Opponent::Hard), Setting::Opponent(Opponent::Easy));
    let memory = Memory::default();
    let mut s = Sitting::resume(&memory, &[]);
    assert_eq!(s.send(Set(hard)).send(Set(AS_O)).wait(400).board().matches('X').count(), 1);
    s.send(Set(easy)).send(Set(Setting::PlayAs(Player::X)));
    let mut restarted = Sitting::resume(&memory, &[hard]);
    for s in [&mut restarted, s.send(Set(hard))] {
        assert_eq!((s.wait(9000).board(), &*s.tile_texts()[0]), (".........".into(), "You (X): 0"));
    }
}
