//! The mouse and fingers.

use ttt_engine::Location::{self, *};
use ttt_match::{Command, Contact, Device, Input, Key, Place, Target};

use crate::common::*;

fn square(square: Location) -> Contact {
    let place = Place { across: 6.0 * square.column() as f32, down: 6.0 * square.row() as f32 };
    Contact { device: Device::Finger(1), target: Some(Target::Square(square.into())), place }
}

fn button(command: Command, across: f32) -> Contact {
    let place = Place { across, down: 30.0 };
    Contact { target: Some(Target::Button(command)), place, ..square(Center) }
}

impl Sitting {
    fn tap(&mut self, contact: Contact) -> &mut Self {
        self.input(Input::Press(contact)).input(Input::Release(contact))
    }
}

#[test]
fn a_click_is_a_release_on_what_the_same_device_pressed() {
    let (center, margin) = (square(Center), Contact { target: None, ..square(Center) });
    for (pressed, released, board) in [
        (center, Contact { place: Place::default(), ..center }, "....X...."),
        (center, Contact { device: Device::Finger(2), ..center }, "........."),
        (center, square(East), "........."),
        (center, margin, "........."),
        (margin, center, "........."),
    ] {
        let mut s = Sitting::new(&[]);
        assert_eq!(s.input(Input::Press(pressed)).input(Input::Release(released)).board(), board);
    }
    let mut s = Sitting::new(&[]);
    s.input(Input::Press(center)).input(Input::Cancel).input(Input::Release(center));
    assert_eq!(s.board(), ".........");
}

#[test]
fn a_double_click_on_an_empty_square_is_one_mark_and_no_scolding() {
    let mut s = Sitting::new(&[]);
    s.tap(square(Center)).wait(120).tap(square(Center));
    assert_eq!((s.board(), s.page().message), ("....X....".into(), String::new()));
    assert!(s.wait(400).tap(square(Center)).page().message.contains("taken"));
}

#[test]
fn a_quick_click_on_the_next_square_is_a_move() {
    assert_eq!(Sitting::new(&[]).tap(square(Center)).tap(square(East)).board(), "....XO...");
}

#[test]
fn clicks_that_slip_over_a_line_make_one_mark() {
    let slipped = Contact { place: Place { across: 6.25, down: 6.0 }, ..square(East) };
    let mut s = Sitting::new(&[]);
    s.tap(square(Center));
    let center = square(Center);
    for contact in [slipped, slipped, slipped, center, center, slipped, center, center, slipped] {
        assert_eq!(s.wait(200).tap(contact).board(), "....X....");
    }
    assert_eq!(s.wait(500).tap(slipped).board(), "....XO...");
}

#[test]
fn a_result_stays_until_the_clicking_has_paused() {
    let mut s = Sitting::new(&[]);
    s.click("1 4 2 5");
    for place in [NorthEast, NorthEast, NorthEast, South, NorthEast, West] {
        assert_eq!(s.wait(200).tap(square(place)).status(), "X wins");
    }
    assert_eq!(s.wait(500).tap(square(West)).board(), ".........");
}

#[test]
fn after_a_click_on_a_choice_enter_first_shows_the_ring() {
    let mut s = Sitting::new(&[]);
    let dark = Command::Set(ttt_match::Setting::Theme(ttt_match::Theme::Dark));
    let before = s.send(OPEN_OPTIONS).tap(button(dark, 9.0)).view();
    let after = s.input(Input::Key(Key::Activate)).view();
    assert!(after.content == before.content && after.attention.ring.is_some());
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
    s.input(Input::Key(Key::Previous)).tap(button(Command::Hint, 9.0));
    assert_eq!(s.view().attention.ring, None);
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
