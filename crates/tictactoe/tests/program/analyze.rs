use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::{program, run};

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_its_promised_form() {
    assert_eq!(
        run(&["analyze", "--json", "xx./oo./xo."], "").out,
        concat!(
            r#"{"board":"XX./OO./XO.","turn":"X","winner":null,"status":"Playing","lines":[],"#,
            r#""moves":[{"square":"NorthEast","result":"win","plies":1},"#,
            r#"{"square":"East","result":"draw","plies":3},"#,
            r#"{"square":"SouthEast","result":"loss","plies":2}],"best":["NorthEast"]}"#,
            "\n"
        )
    );
}

#[test]
fn a_finished_game_has_no_turn_and_names_every_line() {
    let ran = run(&["analyze", "--json", "--first", "O", "--moves", "2 5 3 6 4 8 7 9 1"], "");
    let expected = json!({
        "board": "OOO/OXX/OXX", "turn": null, "winner": "O", "status": "Win_NW_NE",
        "lines": ["Win_NW_NE", "Win_NW_SW"], "moves": [], "best": [],
    });
    assert_eq!(objects(&ran.out), [expected]);
}

#[test]
fn a_board_may_begin_with_a_hyphen() {
    for board in ["----x----", "--- -X- ---", "-b_/.x./..."] {
        assert_eq!(objects(&run(&["analyze", board, "--json"], "").out)[0]["board"], ".../.X./...");
    }
}

#[test]
fn a_refused_board_gets_its_reason() {
    for (board, reason) in [
        ("XX./.../...", "X moved twice"),
        ("XXX/OOO/...", "play went on after X had won"),
        ("O../.../...", "if O began, use --first o"),
        ("XO", "a board has 9 cells, but this has 2"),
        ("X0./.../...", "'0' is not a cell"),
    ] {
        let ran = run(&["analyze", board], "");
        assert_eq!((ran.code, ran.out.as_str()), (1, ""));
        assert!(ran.err.contains(reason), "{}", ran.err);
    }
}

#[test]
fn bad_lines_are_numbered_and_the_others_still_answered() {
    let input =
        [b"\xef\xbb\xbfX........\r\n\r\nXX\r\n\xff\r\n", &[b'.'; 5000][..], b"\n ......... "];
    let ran = run(&["analyze", "--json"], input.concat());
    let answers = objects(&ran.out);
    let heads: Vec<_> = answers.iter().map(|a| a.get("board").unwrap_or(&a["line"])).collect();
    assert_eq!(json!(heads), json!(["X../.../...", 3, 4, 5, ".../.../..."]));
    assert!(answers[3]["error"].as_str().unwrap().contains("4 KiB"));
    assert_eq!((ran.code, ran.err.as_str()), (1, ""));

    let ran = run(&["analyze"], input.concat());
    assert_eq!((ran.code, ran.out.matches("to move").count()), (1, 2));
    assert!(ran.err.starts_with("tictactoe: line 3: \"XX\""), "{}", ran.err);
}

#[test]
fn each_board_is_answered_before_the_next_is_read() {
    let mut command = program(&["analyze", "--json"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for board in ["X../.../...", "XO./.../..."] {
        writeln!(child.stdin.as_ref().unwrap(), "{board}").unwrap();
        assert_eq!(objects(&answers.next().unwrap().unwrap())[0]["board"], board);
    }
    assert!(child.wait().unwrap().success());
}
