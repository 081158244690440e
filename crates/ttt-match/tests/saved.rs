//! The saved form.

use ttt_match::Command::*;
use ttt_match::{FirstMove, Opponent, Setting, Switch, Target, Theme, WindowSize};

use crate::common::memory::Memory;
use crate::common::*;

/// Never change this file: every release must open it.
const VERSION_1: &str = include_str!("fixtures/state-v1.json");
const VERSION_2: &str = include_str!("fixtures/state-v2.json");

/// The options, and then each opponent's game and score.
fn contents(text: &str) -> Vec<String> {
    let mut s = Sitting::resume(&Memory::holding(text), &[]);
    let chosen = [OPEN_PLAY, OPEN_OPTIONS].map(|page| {
        let view = s.send(page).view();
        Vec::from_iter(view.controls().filter(|it| it.selected).map(|it| it.label.as_str()))
            .join(", ")
    });
    let mut contents = vec![chosen.join("; ")];
    s.send(DONE);
    contents.extend(Opponent::ALL.map(|opponent| {
        s.send(Set(Setting::Opponent(opponent)));
        format!("{} {}; {}", s.board(), s.status(), s.score())
    }));
    assert_eq!(s.controller.take_warnings(), [""; 0]);
    contents
}

/// The text after a change that changes nothing.
fn saved_again(text: &str) -> String {
    let memory = Memory::holding(text);
    Sitting::resume(&memory, &[]).send(Set(Setting::Theme(Theme::Dark)));
    memory.text().unwrap()
}

fn as_version_3(text: &str) -> String {
    text.replace(r#""version":2"#, r#""version":3"#)
}

fn warning_for(text: &str) -> String {
    Sitting::resume(&Memory::holding(text), &[]).controller.take_warnings().concat()
}

#[test]
fn a_version_1_file_opens_whole_and_stays_whole_as_version_3() {
    let expected = [
        "Classic, Hard, X, Alternate, Done; Coach, Start the next game by itself, Dark, System, Done",
        "X...O...O X to move; X 2, O 1, draws 3",
        "......... X to move; X 7, O 0, draws 1",
        "......... X to move; X 0, O 0, draws 0",
        ".X..O.... X to move; X 1, O 4, draws 9",
        ".....O... X to move; X 0, O 5, draws 12",
        "......... X to move; X 0, O 0, draws 0",
    ];
    assert_eq!(contents(VERSION_1), expected);
    assert!(saved_again(VERSION_1).starts_with(r#"{"version":3,"#));
    assert_eq!(contents(&saved_again(VERSION_1)), expected);
}

#[test]
fn a_finished_game_in_a_version_1_file_is_its_point() {
    let won = VERSION_1.replace(r#""North","Center""#, r#""North","West","Center","East","South""#);
    assert_eq!(contents(&saved_again(&won))[4], "......... O to move; X 2, O 4, draws 9");
}

#[test]
fn version_2_changes_only_its_number() {
    let (before_the_new_copy, _) = VERSION_2.rsplit_once(']').unwrap();
    assert!(saved_again(VERSION_2).starts_with(&as_version_3(before_the_new_copy)));
    assert_eq!(contents(VERSION_2)[4], ".X..O.... X to move; X 1, O 4, draws 9");
}

#[test]
fn a_file_that_an_editor_has_saved_again_still_opens() {
    for text in [VERSION_1, VERSION_2] {
        assert_eq!(contents(&format!("\u{feff}{}", text.replace(',', ",\r\n  "))), contents(text));
    }
}

#[test]
fn an_unfinished_game_comes_back_and_a_finished_one_only_as_its_point() {
    let memory = Memory::default();
    let mut s = Sitting::resume(&memory, &[]);
    s.send(Set(Setting::First(FirstMove::Alternate))).click("1 4 2 5");
    assert_eq!(Sitting::resume(&memory, &[]).board(), "XX.OO....");
    s.click("3");
    let next = Sitting::resume(&memory, &[]);
    assert_eq!((next.board(), next.status()), (".........".into(), "O to move".into()));
    assert_eq!(next.score(), "X 1, O 0, draws 0");
}

#[test]
fn flags_leave_the_saved_options_alone() {
    let (memory, flags) =
        (Memory::default(), [Setting::Theme(Theme::Dark), Setting::First(FirstMove::O)]);
    Sitting::resume(&memory, &flags).send(Set(Setting::Switch(Switch::Animation, false)));
    let next = Sitting::resume(&memory, &[]);
    assert_eq!(
        (next.view().theme, next.view().animation, next.status()),
        (Theme::System, false, "X to move".into())
    );
}

#[test]
fn illegal_moves_and_impossible_values_are_damage() {
    for (good, bad) in [
        (r#""North","Center""#, r#""North","North""#),
        (r#""North","Center""#, r#""North","West","Center","East","South","NorthWest""#),
        ("\"North\"", "\"Up\""),
        ("\"first\":\"O\"", "\"first\":\"Q\""),
        ("\"options\":", "\"options\":7,\"old\":"),
        ("\"draws\":3", "\"draws\":-3"),
        ("\"coach\"", "\"coach\":false,\"coach\""),
        ("\"friend\"", "\"hard\""),
        ("\"version\":", "\"version\":-"),
    ] {
        for text in [VERSION_1, VERSION_2, &as_version_3(VERSION_2)] {
            assert!(warning_for(&text.replace(good, bad)).contains("damaged"), "{bad}");
        }
    }
}

#[test]
fn a_newer_version_is_never_written_over_whatever_else_it_holds() {
    let (memory, newer) = (Memory::default(), r#"{"boards":[4],"version":4}"#);
    let mut s = Sitting::resume(&memory, &[]);
    s.click("1");
    memory.set(Some(newer.into()));
    s.click("2 3").controller.flush(Default::default());
    assert_eq!((s.board(), memory.text()), ("XOX......".into(), Some(newer.into())));
    assert_eq!(s.controller.take_warnings(), [warning_for(newer)]);
    assert!(warning_for(newer).contains("newer version"));
    assert_eq!(s.controller.next_wake(), None);
}

#[test]
fn the_greatest_score_does_not_overflow() {
    let full = VERSION_1.replace("\"x\":2", &format!("\"x\":{}", u32::MAX));
    let flags = [Setting::Opponent(Opponent::Friend), Setting::First(FirstMove::X)];
    let mut s = Sitting::resume(&Memory::holding(&full), &flags);
    assert_eq!(s.send(NewGame).click("1 4 2 5 3").tiles()[0].count, u32::MAX);
}

#[test]
fn the_first_move_flag_leaves_other_opponents_games_alone() {
    let memory = Memory::default();
    let mut s = Sitting::resume(&memory, &[Setting::First(FirstMove::O)]);
    assert_eq!(s.click("5").send(Set(Setting::Opponent(Opponent::Easy))).status(), "O to move");
    assert_eq!(memory.text().unwrap().matches(r#""first":"O""#).count(), 1);
}

#[test]
fn every_option_of_version_2_is_read_and_written_again() {
    let options = |text: &str| text.split("matches").next().unwrap().to_owned();
    let german = VERSION_2.replace(r#""language":"en""#, r#""language":"de""#);
    assert!(contents(VERSION_2)[0].ends_with("by itself, Sound, Dark, English, Done"));
    assert_eq!(options(&saved_again(&german)), as_version_3(&options(&german)));
    assert_eq!(Sitting::resume(&Memory::holding(&german), &[]).view().language.code(), "de");
}

#[test]
fn a_missing_field_takes_its_default() {
    let fresh = contents(&saved_again(r#"{"version":3}"#));
    assert_eq!(fresh[1], "......... X to move; X 0, O 0, draws 0");
    let sparse =
        r#"{"version":3,"options":{},"matches":[{"wins":2,"moves":["East"]}],"copies":{}}"#;
    assert_eq!(contents(sparse)[0], "Classic, Friend, X, Done; Animation, System, System, Done");
    assert_eq!(contents(sparse)[1], ".....X... O to move; X 2, O 0, draws 0");
}

#[test]
fn what_a_later_release_has_added_is_kept_as_it_is_through_every_save() {
    // Each is put before some text of the file.
    let additions = [
        (r#""options""#, r#""medals":[1.50, {"a": 123456789012345678901234567890}],"#),
        (r#""coach""#, r#""clock":{"seconds":1e400},"#),
        (r#""wins":1"#, r#""streak":"é\u00e9","#),
        (r#""result""#, r#""length":9,"#),
        (r#""width""#, r#""left":-4,"#),
        (r#""forgotten""#, r#""since":null,"#),
        (r#""changes""#, r#""host":"page","#),
        (r#"{"game":"ultimate""#, r#"{"game":"cube","opponent":"hard","moves":[[1,2,3]]},"#),
        (r#"{"game":"ultimate""#, r#"{"game":"classic","opponent":"oracle","wins":"many"},"#),
    ];
    let mut text = as_version_3(VERSION_2);
    for (place, addition) in additions {
        text = text.replacen(place, &format!("{addition}{place}"), 1);
    }
    assert_eq!(contents(&text), contents(VERSION_2));
    let memory = Memory::holding(&text);
    for _run in 0..2 {
        let mut s = Sitting::resume(&memory, &[]);
        s.click("9").wait(400).send(Toggle(Switch::Coach)).send(NewGame);
        s.controller.remember_window_size(WindowSize { width: 400, height: 500 }, s.now);
        s.wait(1000).send(Set(Setting::Opponent(Opponent::Friend))).send(NewGame).reset_score();
        s.send(Set(Setting::Opponent(Opponent::Hard)));
    }
    let saved = memory.text().unwrap();
    assert!(saved.contains(r#""width":400"#));
    for (_, addition) in additions {
        assert!(saved.contains(addition), "{addition} is not in {saved}");
    }
}

#[test]
fn an_unknown_value_acts_as_the_default_and_is_kept_until_another_is_chosen() {
    let unknown = r#""game":"cube","theme":"sepia","animation":"slow","language":"ja""#;
    let memory = Memory::holding(&format!(r#"{{"version":3,"options":{{{unknown}}}}}"#));
    let mut s = Sitting::resume(&memory, &[]);
    let view = s.click("5").send(Toggle(Switch::Coach)).view();
    assert_eq!((s.board(), view.theme, view.animation), ("....X....".into(), Theme::System, true));
    assert!(memory.text().unwrap().contains(unknown));
    s.send(Set(Setting::Theme(Theme::System)));
    assert!(memory.text().unwrap().contains(&unknown.replace("sepia", "system")));
}

#[test]
fn every_switch_is_saved_under_a_name_of_its_own() {
    let are_on = |s: &mut Sitting| {
        let view = s.send(OPEN_OPTIONS).view();
        Switch::ALL.map(|switch| view.control(Target::Button(Toggle(switch))).unwrap().selected)
    };
    for switch in Switch::ALL {
        let memory = Memory::default();
        let chosen = are_on(Sitting::resume(&memory, &[]).send(Toggle(switch)));
        assert_eq!(are_on(&mut Sitting::resume(&memory, &[])), chosen);
        assert_ne!(are_on(&mut Sitting::new(&[])), chosen);
    }
}

#[test]
fn a_version_3_file_opens_whole_and_stays_as_it_is() {
    let fixture = include_str!("fixtures/state-v3.json");
    let memory = Memory::holding(fixture);
    let flags = [Setting::Game(ttt_match::Variant::Ultimate), Setting::Opponent(Opponent::Rival)];
    let mut s = Sitting::hosted(ttt_match::Host::Browser, Some(Box::new(memory.saver())), &flags);
    assert_eq!((&*s.tiles()[0].caption, s.board().matches(['X', 'O']).count()), ("Rival 4", 2));
    s.controller.open_link("1cx51z", s.now);
    assert_eq!((&*s.page().status, &*s.score()), ("Waiting for X", "X 1, O 0, draws 0"));

    let without_copies = |text: &str| {
        let mut json: serde_json::Value = serde_json::from_str(text).unwrap();
        json["copies"].take();
        json
    };
    assert_eq!(without_copies(&saved_again(fixture)), without_copies(fixture));
}

#[test]
fn each_earlier_finished_game_keeps_its_own_unknown_fields() {
    let game = |stamp: u32| {
        let moves = ["NorthWest", "West", "North", "Center", "NorthEast"];
        serde_json::json!({"moves": moves, "stamp": stamp, "place": stamp, "later": stamp})
    };
    let file = serde_json::json!({"version": 3, "finished": [game(2)], "finished_before": [game(0), game(1)]});
    let memory = Memory::holding(&file.to_string());
    Sitting::resume(&memory, &[]).click("5");
    let saved: serde_json::Value = serde_json::from_str(&memory.text().unwrap()).unwrap();
    assert_eq!([0, 1].map(|index| &saved["finished_before"][index]["later"]), [0, 1]);
}
