//! The saved form.

mod common;

use common::Sitting;
use ttt_match::Command::*;
use ttt_match::{FirstMove, LoadError, Opponent, Saved, Setting, Theme};

/// Never change this file: every release must open it.
const VERSION_1: &str = include_str!("fixtures/state-v1.json");

fn restart(s: &Sitting) -> Sitting {
    Sitting::resume(Saved::from_json(s.play.saved().to_json().as_bytes()).unwrap(), &[])
}

#[test]
fn a_version_1_file_opens_whole() {
    let mut s = Sitting::resume(Saved::from_json(VERSION_1.as_bytes()).unwrap(), &[]);
    let view = s.send(OpenOptions).play.view();
    let chosen =
        view.groups().iter().flat_map(|group| &group.choices).filter(|choice| choice.selected);
    let chosen: Vec<_> = chosen.map(|choice| choice.label.as_str()).collect();
    assert_eq!(chosen, ["Hard", "Alternate", "Automatic", "On", "Dark", "Off"]);
    s.send(CloseOptions);
    let tables = Opponent::ALL.map(|opponent| {
        s.send(Set(Setting::Opponent(opponent)));
        format!("{} {}; {}", s.board(), s.status(), s.score())
    });
    let expected = [
        "X...O...O X to move; X 2, O 1, draws 3",
        "......... X to move; X 7, O 0, draws 1",
        "......... X to move; X 0, O 0, draws 0",
        ".X..O.... X to move; X 1, O 4, draws 9",
        ".....O... X to move; X 0, O 5, draws 12",
    ];
    assert_eq!(tables, expected);
}

#[test]
fn what_is_written_is_version_1() {
    assert_eq!(Saved::from_json(VERSION_1.as_bytes()).unwrap().to_json(), VERSION_1.trim());
}

#[test]
fn a_file_that_an_editor_has_saved_again_still_opens() {
    let edited = format!("\u{feff}{}", VERSION_1.replace(',', ",\r\n  "));
    assert_eq!(
        Saved::from_json(edited.as_bytes()),
        Ok(Saved::from_json(VERSION_1.as_bytes()).unwrap())
    );
}

#[test]
fn an_unfinished_game_comes_back_and_a_finished_one_only_as_its_point() {
    let mut s = Sitting::new(&[]);
    s.send(Set(Setting::First(FirstMove::Alternate))).click("1 4 2 5");
    assert_eq!(restart(&s).send(Undo).board(), "XX.O.....");
    let next = restart(s.click("3"));
    assert_eq!((next.board(), next.status()), (".........".into(), "O to move".into()));
    assert_eq!(next.score(), "X 1, O 0, draws 0");
}

#[test]
fn flags_leave_the_saved_options_alone() {
    let mut s = Sitting::new(&[Setting::Theme(Theme::Dark), Setting::First(FirstMove::O)]);
    let next = restart(s.send(Set(Setting::Animation(false))));
    let view = next.play.view();
    assert_eq!(
        (view.theme, view.animation, next.status()),
        (Theme::System, false, "X to move".into())
    );
}

#[test]
fn illegal_moves_and_unknown_words_are_damage() {
    for (good, bad) in [
        (r#""North","Center""#, r#""North","North""#),
        (r#""North","Center""#, r#""1","4","2","5","3","6""#),
        ("\"East\"", "\"Up\""),
        ("\"dark\"", "\"dork\""),
        ("\"coach\"", "\"couch\""),
        ("\"x\":2", "\"x\":-2"),
        ("\"version\":1", "\"version\":0"),
    ] {
        assert_eq!(
            Saved::from_json(VERSION_1.replace(good, bad).as_bytes()),
            Err(LoadError::Damaged),
            "{bad}"
        );
    }
}

#[test]
fn a_newer_version_is_known_whatever_else_it_holds() {
    assert_eq!(Saved::from_json(br#"{"boards":[4],"version":2}"#), Err(LoadError::Newer));
}

#[test]
fn the_greatest_score_does_not_overflow() {
    let full = VERSION_1.replace("\"x\":2", &format!("\"x\":{}", u32::MAX));
    let flags = [Setting::Opponent(Opponent::Friend), Setting::First(FirstMove::X)];
    let mut s = Sitting::resume(Saved::from_json(full.as_bytes()).unwrap(), &flags);
    assert_eq!(s.send(NewGame).click("1 4 2 5 3").page().tiles[0].count, u32::MAX);
}

#[test]
fn the_first_move_flag_leaves_other_opponents_games_alone() {
    let mut s = Sitting::new(&[Setting::First(FirstMove::O)]);
    let json = s.click("5").play.saved().to_json();
    assert_eq!(json.matches(r#""first":"O""#).count(), 1, "{json}");
    assert_eq!(s.send(Set(Setting::Opponent(Opponent::Easy))).status(), "O to move");
}
