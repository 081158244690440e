//! The keyboard.

use ttt_match::Direction::*;
use ttt_match::Key::*;
use ttt_match::{Command, Input, Key, Keystroke};

use crate::common::*;

/// Presses keys, and gives the label under the ring after each.
fn visit(s: &mut Sitting, keys: &[Key]) -> String {
    let labels = keys.iter().map(|&key| {
        let view = s.input(Input::Key(key)).view();
        view.control(view.attention.focus_ring.unwrap()).unwrap().label.clone()
    });
    labels.collect::<Vec<_>>().join(" > ")
}

fn plain(key: &str, code: &str) -> Option<Key> {
    Keystroke { key, code, ..Keystroke::default() }.meaning()
}

fn with_control(key: &str, code: &str, shift: bool) -> Option<Key> {
    Keystroke { key, code, control: true, shift }.meaning()
}

#[test]
fn arrows_stop_at_the_edge_and_tab_skips_what_is_disabled() {
    let mut s = Sitting::new(&[]);
    assert_eq!(s.view().attention.focus_ring, None);
    assert_eq!(
        visit(&mut s, &[Arrow(Up), Arrow(Up), Activate, Tab, Tab, ShiftTab, ShiftTab, ShiftTab]),
        "Top middle, empty > Top middle, empty > Top middle, X > Undo > Hint > Undo > Top middle, X > Options"
    );
}

#[test]
fn the_options_work_by_keyboard() {
    let mut s = Sitting::new(&[]);
    let keys = [
        ShiftTab,
        ShiftTab,
        ShiftTab,
        Activate,
        Tab,
        Arrow(Right),
        Activate,
        Tab,
        Arrow(Up),
        Shortcut(DONE),
    ];
    assert_eq!(
        visit(&mut s, &keys),
        "Options > Help > Classic, two players > Classic > Friend > Easy > Easy > X > Easy > Center, empty"
    );
    let keys = [Shortcut(OPEN_OPTIONS), Activate, Arrow(Down), Arrow(Up), Shortcut(DONE)];
    assert_eq!(
        visit(&mut s, &keys),
        "Coach > Coach > Start the next game by itself > Coach > Center, empty"
    );
    assert!(s.page().board.cells[0].advice.is_some());
    assert_eq!(s.tiles()[2].caption, "Easy");
}

#[test]
fn enter_twice_on_reset_score_keeps_the_score() {
    let mut s = Sitting::new(&[]);
    s.click("1 4 2 5 3").send(ASK_RESET).input(Input::Key(Activate));
    assert_eq!(s.send(DONE).score(), "X 1, O 0, draws 0");
}

#[test]
fn digits_read_from_the_top_and_the_number_pad_from_the_bottom() {
    assert_eq!(plain("1", "Digit1"), Some(typed('1')));
    let pad = |digit| plain("Home", &format!("Numpad{digit}"));
    let mut s = Sitting::new(&[]);
    for key in [7, 8, 4, 3].map(pad) {
        s.input(Input::Key(key.unwrap()));
    }
    assert_eq!(s.board(), "XO.X....O");
    assert_eq!(pad(0), None);
    assert_eq!(plain("Enter", "NumpadEnter"), Some(Activate));
}

#[test]
fn letters_are_shortcuts_in_either_case() {
    assert_eq!(plain("U", "KeyU"), Some(Shortcut(Command::Undo)));
    assert_eq!(with_control("Z", "KeyZ", false), Some(Shortcut(Command::Undo)));
    assert_eq!(with_control("Z", "KeyZ", true), Some(Shortcut(Command::Redo)));
    assert_eq!(with_control("n", "KeyN", false), None);
}

#[test]
fn a_keys_place_counts_only_where_the_layout_lacks_the_key() {
    // Dvorak
    assert_eq!(with_control("'", "KeyQ", false), None);
    assert_eq!(with_control(";", "KeyZ", false), None);
    assert_eq!(with_control("q", "KeyX", false), Some(Quit));
    // French
    assert_eq!(plain("é", "Digit2"), Some(typed('2')));
    assert_eq!(plain("Dead", "KeyN"), None);
    // Greek, and Russian in a window and in a terminal
    assert_eq!(plain("η", "KeyH"), Some(Shortcut(Command::Hint)));
    assert_eq!(with_control("й", "KeyQ", false), Some(Quit));
    assert_eq!(["г", "Г"].map(|key| plain(key, "")), [Some(Shortcut(Command::Undo)); 2]);
}

#[test]
fn q_alone_quits_only_a_terminal() {
    assert_eq!([plain("q", ""), plain("q", "KeyQ")], [Some(Quit), None]);
}

#[test]
fn enter_after_a_hint_plays_the_hinted_square() {
    let mut s = Sitting::new(&[]);
    visit(s.click("1 5 2"), &[Shortcut(Command::Hint), Activate]);
    assert_eq!(s.board(), "XXO.O....");
}
