use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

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

#[test]
fn endless_bad_lines_end_when_nobody_reads_the_complaints() {
    for arguments in [&["analyze"][..], &["analyze", "--json"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = program(arguments);
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let mut child = command.spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(20);
        while writeln!(child.stdin.as_ref().unwrap(), "junk").is_ok() {
            assert!(Instant::now() < deadline, "{arguments:?} is still reading");
        }
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn empty_rows_of_a_spreadsheet_are_skipped_as_blank_lines_are() {
    let mut rows = vec![",,,,,,,, ".to_owned(), " ,,,,,,,,".into(), " , ".into()];
    for separator in [",", ";", "\t", ", "] {
        for cell in ["", r#""""#] {
            rows.extend([1, 2, 3, 9, 10, 30].map(|width| vec![cell; width].join(separator)));
        }
    }
    let ran = run(&["analyze", "--json"], rows.join("\n") + "\nXX");
    let numbers: Vec<_> = objects(&ran.out).iter().map(|answer| answer["line"].clone()).collect();
    assert_eq!(numbers, [rows.len() + 1]);

    let ran = run(&["analyze"], rows.join("\r\n"));
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "", ""));
}

fn assert_read_as(board: &str, rows: &[&str]) {
    for row in rows {
        for ran in [run(&["analyze", "--json"], row), run(&["analyze", "--json", row], "")] {
            assert_eq!(ran.code, 0, "{row}");
            assert_eq!(objects(&ran.out)[0]["board"], board, "{row}");
        }
    }
}

#[test]
fn an_empty_board_that_is_written_out_is_no_empty_row() {
    let spaces = ["   /   /   ", "\t   ,   ,   ", " , , , , , , , , ", " | | / | | / | | "];
    assert_read_as(".../.../...", &spaces);
    assert_read_as(".../.../...", &["b,b,b,b,b,b,b,b,b", ",,/,,/,,", "||||||||"]);
}

#[test]
fn cells_may_be_quoted_or_left_empty() {
    assert_read_as(
        "XX./.O./...",
        &[
            r#""x","x","b","b","o","b","b","b","b""#,
            r#""x"; "x"; ""; ""; "o"; ""; ""; ""; """#,
            r#""x","x",,," o ",,,," ""#,
            "\"x\"\t\"x\"\t\"\"\t\t\"o\"\t\t\t\t",
            r#""XX.",".O.","...""#,
            r#""XX./.O./...""#,
            r#""x,x,b,b,o,b,b,b,b""#,
            "x,x,,,o,,,,",
            "x\tx\t\t\to\t\t\t\t",
        ],
    );
}

#[test]
fn a_refused_row_names_its_extra_column_or_its_real_fault() {
    for (row, reason) in [
        ("x,x,x,o,o,b,b,b,b,positive", r#"column 10, "positive", is extra"#),
        ("x;x;x;o;o;b;b;b;b;1;won", r#"column 10, "1", is extra"#),
        ("x\tx\tx\to\to\t\t\t\t\tx", r#"column 10, "x", is extra"#),
        (r#""x","x","x","o","o","b","b","b","b","true""#, r#"column 10, "true", is extra"#),
        ("x,x,x,o,o,b,b,b,b,,won", r#"column 11, "won", is extra"#),
        ("x,x,x,x,x,x,x,x,x,unreachable", r#"column 10, "unreachable", is extra"#),
        ("17,x,x,x,o,o,b,b,b,b", r#"column 1, "17", is extra"#),
        ("XXX,OO.,...,won", r#"column 4, "won", is extra"#),
        ("XXX/OO./... won", r#"column 2, "won", is extra"#),
        ("x,x,x,o,0,b,b,b,b,positive", "'0' is not a cell"),
        ("x,x,x,o,o,b,b,b", "this has 8"),
        ("\tx,o,b,b,b,b,b,b", "this has 8"),
        (r#""x,x,x,o,o,b,b,b,b"#, r#"'"' is not a cell"#),
        (r#""o","b","b","b","b","b","b","b","b""#, "use --first o"),
    ] {
        let ran = run(&["analyze"], row);
        assert_eq!((ran.code, ran.out.as_str()), (1, ""), "{row}");
        assert!(ran.err.contains(reason), "{}", ran.err);
    }
}
