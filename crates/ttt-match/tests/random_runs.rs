//! Random commands, keys, times and option changes.

use proptest::prelude::*;
use ttt_engine::Location;
use ttt_match::{
    Command, Direction, FirstMove, Input, Key, Opponent, PageName, Setting, Square, Switch,
};

use crate::common::memory::Memory;
use crate::common::*;

#[derive(Clone, Debug)]
enum Step {
    Send(Command),
    Wait(u64),
}

fn square() -> impl Strategy<Value = Square> {
    prop::sample::select(&Location::ALL).prop_map(Square::from)
}

fn step() -> impl Strategy<Value = Step> {
    use Command::*;
    let setting = prop_oneof![
        prop::sample::select(&Opponent::ALL).prop_map(Setting::Opponent),
        prop::sample::select(&FirstMove::ALL).prop_map(Setting::First),
        any::<bool>().prop_map(|on| Setting::Switch(Switch::AutoRestart, on)),
        any::<bool>().prop_map(|on| Setting::Switch(Switch::Coach, on)),
    ];
    prop_oneof![
        12 => square().prop_map(|square| Step::Send(Press(square))),
        3 => square().prop_map(|square| Step::Send(Play(square))),
        3 => prop::sample::select(&[Undo, Undo, Redo, Redo, Hint, NewGame, Continue]).prop_map(Step::Send),
        1 => setting.prop_map(|setting| Step::Send(Set(setting))),
        // A wait is no longer than the computer's pause, so that one step holds at most one event.
        12 => (0..=400_u64).prop_map(Step::Wait),
    ]
}

fn key() -> impl Strategy<Value = Key> {
    use Key::*;
    prop_oneof![
        prop::sample::select(&[
            Arrow(Direction::Right),
            Arrow(Direction::Left),
            Arrow(Direction::Down),
            Arrow(Direction::Up),
            Tab,
            ShiftTab
        ]),
        prop::sample::select(&[
            Activate,
            Activate,
            Shortcut(DONE),
            Shortcut(OPEN_OPTIONS),
            Shortcut(OPEN_PLAY),
            Shortcut(Command::Back),
            Shortcut(Command::Open(PageName::Review)),
            Shortcut(Command::Open(PageName::TryAgain)),
            Shortcut(Command::Undo),
            Shortcut(Command::NewGame)
        ]),
        prop::sample::select(&['1', '2', '3', '4', '5', '6', '7', '8', '9', 'a', 'e'])
            .prop_map(typed),
    ]
}

fn result(status: &str) -> Option<usize> {
    ["X wins", "Draw", "O wins"].iter().position(|result| *result == status)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn the_score_is_the_games_finished_and_the_computer_moves_once(
        steps in prop::collection::vec(step(), 0..300),
    ) {
        let memory = Memory::default();
        let mut s = Sitting::resume(&memory, &[]);
        let mut opponent = Opponent::Friend;
        let mut put_away = [[0; 3]; Opponent::ALL.len()];
        for step in steps {
            let (status, board) = (s.status(), s.board());
            match step {
                Step::Send(command) => s.send(command),
                Step::Wait(milliseconds) => s.wait(milliseconds),
            };
            if let Step::Send(Command::Set(Setting::Opponent(next))) = step {
                opponent = next;
            } else if let (Step::Send(Command::Undo), None, Some(result)) = (&step, result(&status), result(&s.status())) {
                put_away[opponent as usize][result] -= 1;
            } else if let (Some(result), None) = (result(&status), result(&s.status()))
                && !matches!(step, Step::Send(Command::Undo))
            {
                put_away[opponent as usize][result] += 1;
            }
            let mut expected = put_away[opponent as usize];
            if let Some(result) = result(&s.status()) {
                expected[result] += 1;
            }
            prop_assert_eq!(s.tiles().map(|tile| tile.count), expected);

            let computers_turn = |status: &str| opponent != Opponent::Friend && status == "O to move";
            let added = |mark| s.board().matches(mark).count().saturating_sub(board.matches(mark).count());
            match step {
                Step::Wait(_) => prop_assert!(added('X') == 0 && added('O') <= computers_turn(&status).into()),
                Step::Send(Command::Press(_) | Command::Play(_)) if computers_turn(&status) => {
                    prop_assert_eq!(s.board(), board);
                }
                Step::Send(_) => {}
            }
            if computers_turn(&s.status()) {
                prop_assert!(s.controller.next_wake().is_some());
            }
        }
        let next = Sitting::resume(&memory, &[]);
        prop_assert_eq!(next.score(), s.score());
        prop_assert!(result(&s.status()).is_some() || next.board() == s.board());
        // Left alone, every match comes to rest.
        prop_assert_eq!(s.wait(60_000).controller.next_wake(), None);
    }

    #[test]
    fn the_focus_is_always_on_a_control(keys in prop::collection::vec(key(), 0..200)) {
        let mut s = Sitting::new(&[]);
        for key in keys {
            let view = s.input(Input::Key(key)).wait(200).view();
            prop_assert!(view.control(view.attention.focus).is_some());
        }
    }
}
