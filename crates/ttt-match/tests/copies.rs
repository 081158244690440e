//! Several copies on one storage.

use std::time::Duration;

use proptest::prelude::*;
use ttt_engine::Player;
use ttt_match::Command::*;
use ttt_match::{Input, Opponent, Setting, Switch, Theme};

use crate::common::memory::{Memory, TestSaver};
use crate::common::{Sitting, seeded};

const X_WINS: &str = "1 4 2 5 3";

fn start(memory: &Memory) -> (Sitting, TestSaver) {
    let saver = memory.saver();
    (Sitting::saving_with(Some(Box::new(saver.clone())), &[]), saver)
}

fn stored_score(memory: &Memory) -> String {
    Sitting::resume(memory, &[]).score()
}

#[test]
fn a_copy_that_is_behind_catches_up_before_it_acts() {
    let memory = Memory::default();
    let [(mut behind, _), (mut ahead, _)] = [start(&memory), start(&memory)];
    ahead.click(X_WINS).send(NewGame).click("9").send(Set(Setting::Theme(Theme::Dark)));
    behind.click("1");
    assert_eq!((behind.board(), behind.score()), ("O.......X".into(), "X 1, O 0, draws 0".into()));
    assert_eq!(behind.view().theme, Theme::Dark);
    assert_eq!(ahead.input(Input::PlayerReturned).board(), "O.......X");
}

#[test]
fn a_late_write_puts_back_nothing_that_its_copy_did_not_change() {
    let memory = Memory::default();
    let [(mut late, saver), (mut other, _)] = [start(&memory), start(&memory)];
    saver.switches().slow = true;
    late.send(Set(Setting::Switch(Switch::Animation, false)));
    other.click(X_WINS).send(NewGame).click("9").send(Set(Setting::Theme(Theme::Dark)));
    saver.finish();
    let next = Sitting::resume(&memory, &[]);
    assert_eq!((next.board(), next.score()), ("........X".into(), "X 1, O 0, draws 0".into()));
    assert_eq!((next.view().theme, next.view().animation), (Theme::Dark, false));
}

#[test]
fn a_failed_write_is_tried_again_by_itself_and_on_quitting() {
    for quits in [false, true] {
        let memory = Memory::default();
        let (mut s, saver) = start(&memory);
        s.click(X_WINS).send(NewGame);
        saver.switches().writes_fail = true;
        (0..3).for_each(|_| _ = s.click(X_WINS).send(NewGame).wait(5000));
        assert_eq!(s.controller.take_warnings().len(), 1);
        saver.switches().writes_fail = false;
        if quits {
            s.controller.flush(s.now)
        } else {
            _ = s.wait(60_000)
        }
        assert_eq!(stored_score(&memory), "X 4, O 0, draws 0");
        assert_eq!(s.controller.next_wake(), None);
    }
}

#[test]
fn a_damaged_file_loses_no_score_though_its_replacement_fails_at_first() {
    let memory = Memory::default();
    let (mut s, saver) = start(&memory);
    s.click(X_WINS).send(NewGame);
    memory.set(Some("{ damaged".into()));
    saver.switches().writes_fail = true;
    s.click(X_WINS).send(NewGame).wait(5000);
    let score = s.score();
    saver.switches().writes_fail = false;
    s.wait(60_000);
    assert_eq!([score, stored_score(&memory)], ["X 2, O 0, draws 0"; 2]);
}

#[test]
fn a_game_that_two_computers_finish_counts_once() {
    let (memory, perfect) = (Memory::default(), Set(Setting::Opponent(Opponent::Perfect)));
    let [(mut first, saver), (mut second, _)] = [start(&memory), start(&memory)];
    first.send(perfect).click("1").wait(400).click("2").wait(400).click("4");
    saver.switches().slow = true;
    assert_eq!(first.wait(400).status(), "O wins");
    assert_eq!(second.input(Input::PlayerReturned).wait(9000).status(), "O wins");
    saver.finish();
    assert_eq!(stored_score(&memory), "X 0, O 1, draws 0");
}

#[test]
fn a_copy_that_the_file_has_forgotten_counts_nothing_again() {
    let memory = Memory::default();
    let (mut old, saver) = start(&memory);
    saver.switches().unlocked = true;
    old.click(X_WINS).send(NewGame);
    for _ in 0..40 {
        start(&memory).0.click(X_WINS);
    }
    assert_eq!(old.click(X_WINS).score(), "X 42, O 0, draws 0");
    assert_eq!(stored_score(&memory), "X 42, O 0, draws 0");
}

#[test]
fn a_running_copy_mends_damage_but_respects_a_deletion() {
    for (left, score) in [(Some("{".into()), "X 1, O 0, draws 0"), (None, "X 0, O 0, draws 0")] {
        let memory = Memory::default();
        let (mut s, _) = start(&memory);
        s.click(X_WINS).send(NewGame);
        memory.set(left);
        s.click("5");
        assert_eq!(stored_score(&memory), score);
    }
}

#[test]
fn a_deleted_score_stays_deleted_when_another_copy_has_begun_the_file_again() {
    for unlocked in [false, true] {
        let memory = Memory::default();
        let (mut first, saver) = start(&memory);
        saver.switches().unlocked = unlocked;
        for _ in 0..5 {
            first.click(X_WINS).send(NewGame);
        }
        memory.set(None);
        if unlocked {
            // A browser tells each tab. Without that, the deletion would look like a lost race.
            first.input(ttt_match::Input::StorageChanged);
        }
        start(&memory).0.click(X_WINS);
        assert_eq!(first.click("5").score(), "X 1, O 0, draws 0");
        assert_eq!(stored_score(&memory), "X 1, O 0, draws 0");
    }
}

#[test]
fn a_save_carries_no_more_after_many_games_than_after_few() {
    for unlocked in [false, true] {
        let (mut s, saver) = start(&Memory::default());
        saver.switches().unlocked = unlocked;
        let mut carried_after = |games| {
            for _ in 0..games {
                s.click(X_WINS).send(NewGame);
            }
            saver.switches().changes_carried
        };
        assert_eq!(carried_after(80), carried_after(80));
        assert!((1..80).contains(&carried_after(1)));
    }
}

#[test]
fn a_copy_that_is_not_in_use_starts_nothing_and_makes_no_sound() {
    let memory = Memory::default();
    let [(mut used, _), (mut idle, _)] = [start(&memory), start(&memory)];
    used.send(Set(Setting::Switch(Switch::Sound, true)));
    used.send(Set(Setting::Opponent(Opponent::Perfect))).send(Set(Setting::PlayAs(Player::O)));
    while let Some(cell) = used.wait(400).page().board.cells.iter().find(|cell| cell.playable) {
        used.send(Press(cell.square));
        idle.input(Input::StorageChanged);
    }
    let result = used.page();
    assert_eq!(idle.input(Input::StorageChanged).wait(9000).board(), ".........");
    assert_eq!((idle.controller.take_sound(), idle.controller.next_wake()), (None, None));
    assert_eq!(used.input(Input::StorageChanged).page(), result);
    assert_eq!(idle.input(Input::PlayerReturned).wait(1400).board().matches('X').count(), 1);
}

#[test]
fn the_computer_and_the_countdown_wait_while_the_game_is_out_of_sight() {
    let mut s = Sitting::new(&[Setting::Opponent(Opponent::Perfect)]);
    assert_eq!(s.click("1").input(Input::PlayerLeft).wait(9000).board(), "X........");
    assert_eq!(s.input(Input::PlayerReturned).wait(1400).board(), "X...O....");
    let mut s = Sitting::new(&[Setting::Switch(Switch::AutoRestart, true)]);
    assert_eq!(s.click(X_WINS).input(Input::PlayerLeft).wait(9000).status(), "X wins");
}

#[derive(Clone, Copy, Debug)]
enum Act {
    /// Plays a whole game, to a result that tells which copy played it.
    Finish,
    Undo,
    Redo,
    Reset,
    Look,
    EndSave,
    ToggleFailure,
}

const ACTS: [Act; 10] = {
    use Act::*;
    [Finish, Finish, Undo, Redo, Reset, Look, EndSave, EndSave, EndSave, ToggleFailure]
};
const GAMES: [&str; 3] = [X_WINS, "1 2 3 5 4 6 8 7 9", "1 4 2 5 9 6"];

/// One finished game, as the test's own books have it.
#[derive(Clone, Copy, Default)]
struct Booked {
    undone: bool,
    redone: bool,
    seen_by_reset: bool,
}

proptest! {
    #![proptest_config(seeded())]

    /// Each copy's games end in a way of its own, so each tile counts one copy's games.
    #[test]
    fn every_finished_game_counts_exactly_once(
        acts in prop::collection::vec((0..3_usize, prop::sample::select(&ACTS)), 0..50),
        locked: bool,
    ) {
        let memory = Memory::default();
        let mut copies = [start(&memory), start(&memory), start(&memory)];
        for (_, saver) in &copies {
            let mut switches = saver.switches();
            (switches.slow, switches.cached) = (locked, !locked);
        }
        let mut books: [Vec<Booked>; 3] = Default::default();
        for (who, act) in acts {
            let stored = copies.each_ref().map(|(_, saver)| saver.switches().games_stored);
            let (s, saver) = &mut copies[who];
            let is_over = |s: &Sitting| s.page().board.mark_to_place.is_none();
            let was_over = is_over(s.input(Input::PlayerReturned));
            match act {
                Act::Finish => {
                    let (opening, last) = GAMES[who].rsplit_once(' ').unwrap();
                    s.send(NewGame).click(opening);
                    saver.switches().games_finished += 1;
                    prop_assert!(is_over(s.click(last)));
                    books[who].push(Booked::default());
                }
                Act::Undo if was_over => {
                    s.send(Undo);
                    books[who].last_mut().unwrap().undone = true;
                }
                Act::Redo if !was_over && is_over(s.send(Redo)) => {
                    let game = books[who].last_mut().unwrap();
                    (game.undone, game.redone) = (false, true);
                }
                Act::Reset => {
                    s.reset_score();
                    for (owner, games) in books.iter_mut().enumerate() {
                        let seen = if owner == who || !locked { games.len() } else { stored[owner] };
                        games[..seen].iter_mut().for_each(|game| game.seen_by_reset = true);
                    }
                }
                Act::EndSave => saver.finish(),
                Act::ToggleFailure => saver.switches().writes_fail ^= true,
                Act::Undo | Act::Redo | Act::Look => {}
            }
        }
        // Without a lock, the last write of one round can still undo another's.
        for _round in 0..2 {
            for (s, saver) in &mut copies {
                saver.switches().writes_fail = false;
                s.input(Input::PlayerReturned).controller.flush(Duration::ZERO);
            }
        }
        let tiles = Sitting::resume(&memory, &[]).tiles();
        for (tile, games) in tiles.iter().zip(&books) {
            let standing = games.iter().filter(|game| !game.undone);
            let sure = standing.clone().filter(|game| !game.seen_by_reset).count();
            // These count or not, as the reset came before or after them.
            let either = standing.filter(|game| game.seen_by_reset && (game.redone || !locked));
            prop_assert!((sure..=sure + either.count()).contains(&(tile.count as usize)));
        }
        for (s, _) in &mut copies {
            prop_assert_eq!(s.input(Input::PlayerReturned).score(), stored_score(&memory));
        }
    }
}
