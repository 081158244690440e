//! The mouse and fingers.

use ttt_engine::Location::{self, *};
use ttt_match::{Command, Contact, Device, Input, Key, PointerPosition, Target};

use crate::common::*;

fn square(square: Location) -> Contact {
    let place =
        PointerPosition { across: 6.0 * square.column() as f32, down: 6.0 * square.row() as f32 };
    let target = Some(Target::Square(square.into()));
    Contact { device: Device::Finger(1), target, place, square_side: 6.0 }
}

/// A press on a square, this far to the right of the middle of the center one.
fn beside_center(on: Location, lines: f32) -> Contact {
    Contact { place: PointerPosition { across: 6.0 + lines, down: 6.0 }, ..square(on) }
}

fn button(command: Command, across: f32) -> Contact {
    let place = PointerPosition { across, down: 30.0 };
    Contact { target: Some(Target::Button(command)), place, ..square(Center) }
}

impl Sitting {
    fn tap(&mut self, contact: Contact) -> &mut Self {
        self.input(Input::Press(contact)).input(Input::Release(contact))
    }
}

#[test]
fn a_click_is_a_release_on_what_the_same_device_pressed() {
    let (center, margin) = (square(Center), Contact { target: None, ..square(NorthWest) });
    for (pressed, released, board) in [
        (center, Contact { place: PointerPosition::default(), ..center }, "....X...."),
        (center, Contact { device: Device::Finger(2), ..center }, "........."),
        (center, beside_center(East, 0.5), "....X...."),
        (center, square(East), "........."),
        (center, margin, "........."),
        (margin, center, "........."),
    ] {
        let mut s = Sitting::new(&[]);
        assert_eq!(s.input(Input::Press(pressed)).input(Input::Release(released)).board(), board);
    }
    let mut s = Sitting::new(&[]);
    s.input(Input::Press(center)).input(Input::Cancel(center.device)).input(Input::Release(center));
    assert_eq!(s.board(), ".........");
}

#[test]
fn a_double_click_on_an_empty_square_is_one_mark_and_no_scolding() {
    let mut s = Sitting::new(&[]);
    s.tap(square(Center)).wait(120).tap(square(Center));
    assert_eq!((s.board(), s.page().message), ("....X....".into(), String::new()));
    assert!(s.wait(500).tap(square(Center)).page().message.contains("taken"));
}

#[test]
fn a_quick_click_on_the_next_square_is_a_move() {
    assert_eq!(Sitting::new(&[]).tap(square(Center)).tap(square(East)).board(), "....XO...");
}

#[test]
fn clicks_that_slip_over_a_line_make_one_mark() {
    let slipped = Contact { place: PointerPosition { across: 6.25, down: 6.0 }, ..square(East) };
    let mut s = Sitting::new(&[]);
    s.tap(square(Center));
    let center = square(Center);
    for contact in [slipped, slipped, slipped, center, center, slipped, center, center, slipped] {
        assert_eq!(s.wait(200).tap(contact).board(), "....X....");
    }
    assert_eq!(s.wait(500).tap(slipped).board(), "....XO...");
}

#[test]
fn a_burst_is_measured_from_each_press_to_the_next() {
    let mut s = Sitting::new(&[]);
    s.tap(square(Center));
    for lines in [1.9, 3.8, 5.7] {
        assert_eq!(s.wait(150).tap(beside_center(East, lines)).board(), "....X....");
    }
    assert_eq!(s.wait(150).tap(square(SouthEast)).board(), "....X...O");
}

#[test]
fn a_quick_click_on_the_next_small_square_is_a_move() {
    let small = |contact| Contact { square_side: 1.0, ..contact };
    let mut s = Sitting::new(&[]);
    s.tap(small(square(Center))).wait(150).tap(small(beside_center(East, 1.0)));
    assert_eq!(s.board(), "....XO...");
}

#[test]
fn touches_that_overlap_all_count_and_a_resting_thumb_does_nothing() {
    let second = Contact { device: Device::Finger(2), ..square(NorthWest) };
    let thumb = Contact { device: Device::Finger(3), target: None, ..button(DONE, 0.0) };
    let mut s = Sitting::new(&[]);
    s.input(Input::Press(thumb)).input(Input::Press(square(Center))).input(Input::Press(second));
    s.wait(20).input(Input::Release(square(Center))).wait(50).input(Input::Release(second));
    assert_eq!(s.board(), "O...X....");
    assert_eq!(s.click("4 2 6").wait(3000).input(Input::Release(thumb)).status(), "X wins");
}

#[test]
fn the_finger_that_lands_first_moves_first() {
    for (second, board) in
        [(square(NorthWest), "O...X...."), (beside_center(East, 1.0), "....X....")]
    {
        let second = Contact { device: Device::Finger(2), ..second };
        let mut s = Sitting::new(&[]);
        s.input(Input::Press(square(Center))).wait(60).tap(second);
        assert_eq!(s.wait(60).input(Input::Release(square(Center))).board(), board);
    }
}

#[test]
fn the_other_players_tap_does_not_end_a_burst() {
    let mut s = Sitting::new(&[]);
    s.tap(square(Center)).tap(square(NorthWest)).wait(100).tap(beside_center(East, 1.0));
    assert_eq!(s.board(), "O...X....");
}

#[test]
fn taps_that_go_on_after_a_win_begin_a_game_within_two_seconds_and_make_no_move() {
    let mut s = Sitting::new(&[]);
    s.click("1 4 2 5");
    for _ in 0..5 {
        assert_eq!(s.tap(square(NorthEast)).wait(400).status(), "X wins");
    }
    for _ in 0..4 {
        assert_eq!(s.tap(square(NorthEast)).wait(400).board(), ".........");
    }
}

#[test]
fn a_winning_tap_that_slips_onto_undo_stays_a_win() {
    let undo = Contact {
        place: PointerPosition { across: 12.9, down: 0.0 },
        ..button(Command::Undo, 0.0)
    };
    let mut s = Sitting::new(&[]);
    assert_eq!(s.click("1 4 2 5").tap(square(NorthEast)).wait(120).tap(undo).status(), "X wins");
}

#[test]
fn four_taps_on_done_are_one_action() {
    let mut s = Sitting::new(&[]);
    s.click("5").send(OPEN_OPTIONS).tap(button(DONE, 20.0));
    for _ in 0..3 {
        assert_eq!(s.wait(180).tap(button(Command::NewGame, 20.0)).board(), "....X....");
    }
}

#[test]
fn a_double_tap_on_a_switch_turns_it_on() {
    let coach = button(Command::Toggle(ttt_match::Switch::Coach), 9.0);
    let view = Sitting::new(&[]).send(OPEN_OPTIONS).tap(coach).wait(120).tap(coach).view();
    assert!(view.control(coach.target.unwrap()).unwrap().selected);
}

#[test]
fn a_tap_on_the_invitation_to_review_opens_the_review() {
    let mut s = Sitting::new(&[ttt_match::Setting::Opponent(ttt_match::Opponent::Perfect)]);
    assert_eq!(s.page().message_target, None);
    for digit in ["1", "2", "4"] {
        s.click(digit).wait(1000);
    }
    assert_eq!(s.page().message, "Review shows why.");
    let message = Contact { target: s.page().message_target, ..square(Center) };
    assert_eq!(s.tap(message).view().page, ttt_match::PageName::Review);
}

#[test]
fn after_a_click_on_a_choice_enter_first_shows_the_ring() {
    let mut s = Sitting::new(&[]);
    let dark = Command::Set(ttt_match::Setting::Theme(ttt_match::Theme::Dark));
    let before = s.send(OPEN_OPTIONS).tap(button(dark, 9.0)).view();
    let after = s.input(Input::Key(Key::Activate)).view();
    assert!(after.content == before.content && after.attention.focus_ring.is_some());
}

#[test]
fn help_lists_no_keys_to_a_finger() {
    let help = Command::Open(ttt_match::PageName::Help);
    let rows = |s: &mut Sitting| s.view().form().unwrap().rows.len();
    assert_eq!(rows(Sitting::new(&[]).tap(button(help, 9.0))), 2);
    assert!(rows(Sitting::new(&[]).send(help)) > 10);
}

#[test]
fn a_double_click_on_a_finished_game_leaves_an_empty_board() {
    let mut s = Sitting::new(&[]);
    s.click("1 4 2 5 3").wait(1000).tap(square(South)).wait(120).tap(square(South));
    assert_eq!(s.board(), ".........");
}

#[test]
fn the_second_tap_of_a_pair_never_acts_on_the_page_that_the_first_opened() {
    for (pause, slip, board) in
        [(120, 1.0, "....X...."), (500, 0.0, "........."), (120, 5.0, ".........")]
    {
        let mut s = Sitting::new(&[]);
        s.click("5").send(OPEN_OPTIONS).tap(button(DONE, 20.0)).wait(pause);
        assert_eq!(s.tap(button(Command::NewGame, 20.0 + slip)).board(), board);
    }
}

#[test]
fn a_double_click_on_undo_takes_back_two_moves() {
    let undo = button(Command::Undo, 2.0);
    assert_eq!(Sitting::new(&[]).click("1 2 3").tap(undo).tap(undo).board(), "X........");
}

#[test]
fn after_a_click_enter_presses_no_unseen_button() {
    let mut s = Sitting::new(&[]);
    s.input(Input::Key(Key::ShiftTab)).tap(button(Command::Hint, 9.0));
    assert_eq!(s.view().attention.focus_ring, None);
    assert_eq!(s.input(Input::Key(Key::Activate)).board(), "....X....");
}

#[test]
fn the_way_to_the_next_game_fits_the_device() {
    let mouse = Contact { device: Device::Mouse, ..square(NorthEast) };
    for (inputs, words) in [
        ([Input::Press(mouse), Input::Release(mouse)], "Click anywhere"),
        ([Input::Press(square(NorthEast)), Input::Release(square(NorthEast))], "Tap anywhere"),
        ([Input::Hover(None), Input::Key(typed('3'))], "Press N"),
    ] {
        let mut s = Sitting::new(&[]);
        s.click("1 4 2 5").input(inputs[0]).input(inputs[1]);
        assert!(s.page().message.starts_with(words));
    }
}

#[test]
fn no_button_of_the_footer_ever_resets_the_score() {
    let view = Sitting::new(&[]).click("1 4 2 5 3").send(ASK_RESET).view();
    assert_eq!(view.footer, []);
    assert_eq!(view.control(view.attention.focus).unwrap().label, "Keep score");
}

#[test]
fn the_question_names_the_players_and_has_its_answers_side_by_side() {
    let easy = ttt_match::Setting::Opponent(ttt_match::Opponent::Easy);
    let view = Sitting::new(&[easy]).send(ASK_RESET).view();
    let [ttt_match::Row::Text(question), ttt_match::Row::Controls(answers)] =
        &view.form().unwrap().rows[..]
    else {
        panic!()
    };
    assert_eq!((&**question, answers.len()), ("Reset the score (You: 0, Easy: 0, draws: 0)?", 2));
}
