//! The three other games, in `analyze` and the dialogue.

use serde_json::{Value, json};

use crate::run;

fn analysis(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(&[&["analyze", "--json", "--game"], arguments].concat(), "").out)
        .unwrap()
}

#[test]
fn misere_is_printed_as_classic_is() {
    assert_eq!(analysis(&["misere", "--moves", ""])["best"], json!(["Center"]));
    let lost = analysis(&["misere", "XXX/OO./..."]);
    assert_eq!((&lost["winner"], &lost["status"]), (&json!("O"), &json!("Win_NW_NE")));
}

#[test]
fn a_search_has_its_promised_fields() {
    let found = analysis(&["ultimate", "--moves", "55", "--playouts", "300", "--seed", "4"]);
    let legal = ["51", "52", "53", "54", "56", "57", "58", "59"];
    let expected = json!({
        "game": "ultimate", "turn": "O", "winner": null, "status": "Playing", "legal": legal,
        "best": [found["best"][0]], "proved": null, "playouts": 300,
    });
    assert!(found == expected && legal.iter().any(|it| found["best"][0] == *it), "{found}");
    let won = json!({
        "game": "5x5", "turn": null, "winner": "X", "status": "Win", "legal": [], "best": [],
        "proved": null, "playouts": 0,
    });
    assert_eq!(analysis(&["5x5", "--moves", "a1,a2,b1,b2,c1,c2,d1"]), won);
    assert_eq!(analysis(&["5x5", "--moves", "b3 a1 c3 a5 d3"])["proved"], "loss");
}

#[test]
fn an_illegal_move_is_refused_with_its_number_and_the_reason() {
    for (game, moves, error) in [
        ("ultimate", "59 11", r#"move 2, "11": the move has to be in board 9"#),
        ("ultimate", "51 15 52 25 53 35 59", r#"move 7, "59": that board is closed"#),
        ("ultimate", "5", r#"move 1, "5": that is not a square"#),
        ("5x5", "c3 C3", r#"move 2, "C3": that square is taken"#),
        ("5x5", "f1", r#"move 1, "f1": that is not a square"#),
        ("5x5", "a1 a2 b1 b2 c1 c2 d1 e5", r#"move 8, "e5": the game is over"#),
    ] {
        let ran = run(&["analyze", "--game", game], moves);
        assert!(ran.code == 1 && ran.out.is_empty() && ran.err.contains(error), "{}", ran.err);
    }
}

#[test]
fn a_flag_that_the_game_cannot_use_is_wrong_usage() {
    for (arguments, cause) in [
        ("--game 5x5 --playouts 1000001", "1..=1000000"),
        ("--game misere --playouts 5", "solved exactly"),
        ("--game ultimate .........", "--moves"),
    ] {
        let ran = run(&Vec::from_iter(["analyze"].into_iter().chain(arguments.split(' '))), "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn the_dialogue_prints_five_or_nine_rows() {
    let five = ". . . . .\n. . . . .\n. . X . .\n. . . . .\n. . . . O\nX to move\n";
    assert!(run(&["terminal"], "game 5x5\nc3\nE 5").out.ends_with(five));
    let out = run(&["terminal", "--game", "ultimate"], "11\n9\n55").out;
    let last = Vec::from_iter(out.lines().rev().take(12));
    assert_eq!(last[11], "Not there. You have to play in the bottom right board.");
    assert_eq!([last[9], last[7]], ["X . . . . . . . .", ". . O . . . . . ."]);
}
