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
        "best": [found["best"][0]], "proved": null, "playouts": 300, "moves": found["moves"],
    });
    assert!(found == expected && legal.iter().any(|it| found["best"][0] == *it), "{found}");
    let won = json!({
        "game": "5x5", "turn": null, "winner": "X", "status": "Win", "legal": [], "best": [],
        "proved": null, "playouts": 0, "moves": [],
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

const ENDING: &str = "63 36 67 72 29 91 15 54 48 86 65 55 52 28 84 49 92 22 21 18 87 75 51 19 98 88 \
    83 39 95 58 81 17";

#[test]
fn each_move_is_proved_or_estimated() {
    let found = analysis(&["ultimate", "--moves", ENDING, "--seed", "9"]);
    assert_eq!((&found["best"], &found["proved"]), (&json!(["77"]), &json!("win")));
    assert_eq!(found["moves"][0], json!({"square": "71", "result": "loss", "chance": 0.0}));
    assert_eq!(found["moves"][1], json!({"square": "73", "result": "draw", "chance": 0.5}));
    assert_eq!(analysis(&["5x5", "--moves", "a3 e2"])["best"], json!(["a2"]));

    let text = |flags: &[&str]| {
        run(&[&["analyze", "--game", "ultimate", "--moves", "55"], flags].concat(), "").out
    };
    for flags in [&[][..], &["--playouts", "300"]] {
        assert_eq!(text(flags).lines().filter(|line| line.contains("  about 0.")).count(), 8);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn review_without_moves_takes_the_latest_finished_game_and_gives_its_line() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("tictactoe")).unwrap();
    let state = r#"{"version": 3, "finished": [
        {"game": "misere", "moves": ["NorthWest", "West", "North", "Center", "NorthEast"]},
        {"game": "5x5", "moves": ["c3", "b2", "e2", "b3", "b4", "d2", "e4", "c4", "e3", "e1", "e5"]}]}"#;
    std::fs::write(home.path().join("tictactoe/state.json"), state).unwrap();
    let review = |flags: &[&str]| {
        let mut command = crate::program(&[&["review", "--json"], flags].concat());
        let printed = command.env("XDG_STATE_HOME", home.path()).output().unwrap().stdout;
        serde_json::from_slice::<serde_json::Value>(&printed).unwrap()
    };
    let line = review(&[])["moves"][7]["line"].clone();
    assert_eq!((line[0].as_str(), line.as_array().unwrap().len()), (Some("e3"), 3));
    assert_eq!(review(&["--game", "misere"])["lost_at"], 5);
}

#[test]
fn a_review_has_its_promised_fields() {
    let review = |game: &str, moves: &str| -> Value {
        serde_json::from_str(&run(&["review", "--json", "--game", game, "--moves", moves], "").out)
            .unwrap()
    };
    let found = review("ultimate", &format!("{ENDING} 74 44 45"));
    assert_eq!((&found["lost_at"], &found["status"]), (&json!(33), &json!("Playing")));
    let expected = json!({
        "number": 33, "player": "X", "square": "74", "result": "loss", "chance": 0.0,
        "verdict": "mistake", "better": {"square": "77", "result": "win", "chance": 1.0},
        "line": ["44", "45", "56", "78", "71", "79", "73", "34", "42", "24", "46", "33", "31", "32", "23", "35", "43"],
        "missed_win": null,
    });
    assert_eq!(found["moves"][32], expected);
    assert_eq!(review("classic", "5 1 2 8 7 3 6 4 9")["lost_at"], Value::Null);
    assert_eq!(review("misere", "1 4 2 5 3")["winner"], "O");
    assert_eq!(found["turning_point"], 33);
    let passed_over = run(&["review", "--moves", "5 2 1 3 4 6 7"], "").out;
    assert!(passed_over.contains("5 X West       win         best; SouthEast wins at once\n"));
    let refused = run(&["review", "--game", "5x5", "--moves", "c3 c3"], "");
    assert_eq!(
        (refused.code, &*refused.err),
        (1, "tictactoe: move 2, \"c3\": that square is taken\n")
    );
}

#[test]
fn ultimate_can_be_played_by_ear() {
    let lines = "brief\ntop left of the center board\nCenter\n9\n5\nboard 5\nboard top left\nboard 0\nlast\n5\nboards\n";
    let said = run(&["terminal", "--game", "ultimate"], lines).out;
    let after_brief = said.split_once("The board is no longer printed.").unwrap().1;
    assert!(!after_brief.contains(". ."), "{after_brief}");
    for line in [
        "O played center of the top left board.",
        "In the center board: X, empty, empty; empty, empty, empty; empty, empty, X.",
        "In the top left board: empty, empty, empty; empty, O, empty; empty, empty, empty.",
        "Type board and a digit from 1 to 9, such as board 5.",
        "X played bottom right of the center board.\nO played center of the bottom right board.",
        "Top row: open, open, open.\nMiddle row: open, X, open.",
    ] {
        assert!(after_brief.contains(line), "{line} is not in {after_brief}");
    }
}

#[test]
fn every_name_that_the_dialogue_gives_a_square_can_be_typed_back() {
    for language in ["en", "de", "es", "fr", "pt"] {
        for (game, first) in [("classic", "5"), ("5x5", "c3"), ("ultimate", "73")] {
            let talk =
                |lines: &str| run(&["terminal", "--language", language, "--game", game], lines).out;
            // The coach's line names each square that may be played.
            let coached = talk(&format!("{first}\ncoach\n"));
            let list = coached.lines().max_by_key(|line| line.matches(':').count()).unwrap();
            let names = list.split(". ").map(|advice| advice.split(':').next().unwrap().trim());
            let lines: String = names.map(|name| format!("{name}\nundo\n")).collect();
            let marks = |said: String| {
                said.lines()
                    .filter(|it| it.contains('O') && it.chars().all(|c| "XO. ".contains(c)))
                    .count()
            };
            assert_eq!(
                marks(talk(&format!("{first}\n{lines}"))),
                list.matches(':').count(),
                "{language}: {list}"
            );
        }
    }
}

#[test]
fn the_dialogue_reviews_and_tries_again() {
    let said = run(
        &["terminal"],
        "brief\n5\n2\n1\n9\n7\n3\n4\nreview\nback\nmistake\ntry again\n1\ndone\nscore\n",
    )
    .out;
    let expected = "Review.\nMoves worth a look: 2.\nO lost the game at move 2.\n\
        O played top middle. X plays top left, and O must block. Then middle left makes two ways \
        to win. Step 2: O plays bottom right. Step 3: X plays middle left.\n\
        Type back, next, mistake, line, line back, better, try again or done.\nMove 1 of 7.\n";
    assert!(said.contains(expected) && said.contains("That move keeps the draw.\n"), "{said}");
    assert!(said.ends_with("X wins\nX 1, O 0, draws 0\n"));
}
