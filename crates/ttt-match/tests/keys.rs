//! The keyboard.

mod common;

use common::Sitting;
use ttt_engine::Location;
use ttt_match::Key::*;
use ttt_match::{Command, Focus, Key, Target};

/// Presses keys, and gives the label under the ring after each.
fn visit(s: &mut Sitting, focus: &mut Focus, keys: &[Key]) -> String {
    let labels = keys.iter().map(|&key| {
        if let Some(command) = focus.key(key, &s.play.view()) {
            s.send(command);
        }
        let view = s.play.view();
        view.control(focus.ring(&view).unwrap()).unwrap().label.clone()
    });
    labels.collect::<Vec<_>>().join(" > ")
}

#[test]
fn arrows_stop_at_the_edge_and_tab_skips_what_is_disabled() {
    let (mut s, mut focus) = (Sitting::new(&[]), Focus::default());
    assert_eq!(focus.ring(&s.play.view()), None);
    assert_eq!(
        visit(
            &mut s,
            &mut focus,
            &[Arrow(-1, 0), Arrow(-1, 0), Activate, Next, Next, Previous, Previous, Previous]
        ),
        "Top middle, empty > Top middle, empty > Top middle, X > Undo > Hint > Undo > Top middle, X > New game"
    );
}

#[test]
fn the_options_work_by_keyboard() {
    let (mut s, mut focus) = (Sitting::new(&[]), Focus::default());
    assert_eq!(
        visit(
            &mut s,
            &mut focus,
            &[Next, Next, Activate, Arrow(0, 1), Activate, Next, Arrow(-1, 0), Previous, Escape]
        ),
        "Hint > Options > Friend > Easy > Easy > X > Easy > Done > Center, empty"
    );
    assert_eq!(s.page().tiles[2].caption, "Easy");
}

#[test]
fn after_a_click_enter_presses_no_unseen_button() {
    let (mut s, mut focus) = (Sitting::new(&[]), Focus::default());
    visit(&mut s, &mut focus, &[Previous]);
    let view = s.play.view();
    assert_eq!(
        focus.click(Some(Target::Button(4)), [0.0, 0.0], &view, s.now),
        Some(Command::NewGame)
    );
    assert_eq!(focus.ring(&view), None);
    assert_eq!(focus.key(Activate, &view), Some(Command::Press(Location::Center)));
}

#[test]
fn digits_read_from_the_top_and_the_number_pad_from_the_bottom() {
    assert_eq!(Key::typed('1', false, false), Some(Square(Location::NorthWest)));
    assert_eq!(
        [7, 8, 9, 4, 5, 6, 1, 2, 3].map(Key::number_pad),
        Location::ALL.map(|s| Some(Square(s)))
    );
    assert_eq!([0, 10].map(Key::number_pad), [None, None]);
}

#[test]
fn letters_are_shortcuts_in_either_case() {
    assert_eq!(Key::typed('U', false, true), Some(Shortcut(Command::Undo)));
    assert_eq!(Key::typed('Z', true, false), Some(Shortcut(Command::Undo)));
    assert_eq!(Key::typed('Z', true, true), Some(Shortcut(Command::Redo)));
    assert_eq!(Key::typed('n', true, false), None);
}

#[test]
fn a_double_click_on_done_does_not_drop_the_game() {
    for (pause, board) in [(100, "....X...."), (400, ".........")] {
        let (mut s, mut focus) = (Sitting::new(&[]), Focus::default());
        s.click("5").send(Command::OpenOptions);
        for done_then_new_game in [1, 4].map(Target::Button) {
            if let Some(command) =
                focus.click(Some(done_then_new_game), [400.0, 630.0], &s.play.view(), s.now)
            {
                s.send(command);
            }
            s.wait(pause);
        }
        assert_eq!(s.board(), board);
    }
}
