//! Which event sounds how.

use ttt_engine::Player::{O, X};
use ttt_match::Sound::*;
use ttt_match::*;

use crate::common::*;

const ON: Setting = Setting::Switch(Switch::Sound, true);

/// What is heard at each click, and in the second after it.
fn heard(flags: &[Setting], digits: &str) -> Vec<Sound> {
    let mut game = Sitting::new(flags);
    let listen =
        |digit| [game.click(digit).controller.take_sound(), game.wait(450).controller.take_sound()];
    digits.split(' ').flat_map(listen).flatten().collect()
}

#[test]
fn it_is_silent_until_it_is_turned_on() {
    assert_eq!(heard(&[], "1 1 4 2 5 3"), []);
    let mut game = Sitting::new(&[]);
    let m = Input::Key(Keystroke { key: "m", ..Keystroke::default() }.meaning().unwrap());
    assert_eq!(game.input(m).controller.take_sound(), Some(Mark(X)));
    assert_eq!(game.view().footnote, "Sound is on. M turns it off.");
    assert_eq!(game.input(m).click("5").controller.take_sound(), None);
}

#[test]
fn marks_refusals_and_results_each_have_their_own() {
    assert_eq!(heard(&[ON], "1 1 4 2 5 3"), [Mark(X), Refusal, Mark(O), Mark(X), Mark(O), Win]);
    assert_eq!(heard(&[ON], "1 2 3 5 4 6 8 7 9").last(), Some(&Draw));
    let against_perfect = heard(&[ON, Setting::Opponent(Opponent::Perfect)], "1 2 4");
    assert_eq!(against_perfect, [Mark(X), Mark(O), Mark(X), Mark(O), Mark(X), Loss]);
}

#[test]
fn its_key_leaves_a_half_typed_square_alone() {
    let mut game = Sitting::new(&[Setting::Game(Variant::Five)]);
    assert!(
        game.keys("b").send(Command::Toggle(Switch::Sound)).keys("1").board().starts_with(".X")
    );
}

#[test]
fn other_notices_show_beside_a_problem_with_saving() {
    let saver = crate::common::memory::Memory::default().saver();
    saver.switches().writes_fail = true;
    let mut game = Sitting::saving_with(Some(Box::new(saver)), &[]);
    let problem = game.click("5").view().footnote;
    assert!(problem.ends_with("the disk is full"));
    let both = game.send(Command::Toggle(Switch::Sound)).view().footnote;
    assert_eq!(both, format!("Sound is on. M turns it off. {problem}"));
    assert_eq!(game.click("1").view().footnote, problem);
    game.controller.notify(ttt_match::Notice::LinkCopied, game.now);
    let both = game.view().footnote;
    assert!(both.starts_with("Link copied.") && both.ends_with(&problem), "{both}");
}
