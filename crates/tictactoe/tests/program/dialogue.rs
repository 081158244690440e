use crate::{finish, program, run};

fn talk(flags: &[&str], input: impl AsRef<[u8]>) -> String {
    let ran = run(&[&["terminal"], flags].concat(), input);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    ran.out
}

/// Lines that begin with `> ` are typed, and the others are printed.
#[test]
fn the_recorded_game_plays_back() {
    let recording = include_str!("recorded-game.txt");
    let typed: Vec<_> = recording.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    let printed: Vec<_> = recording.lines().filter(|line| !line.starts_with("> ")).collect();
    assert_eq!(talk(&[], typed.join("\n")).lines().collect::<Vec<_>>(), printed);
}

#[test]
fn a_square_may_be_spelt_in_many_ways() {
    for spelling in ["7", "sw", "SouthWest", "south_west", "SOUTH-WEST", " Bottom  left \r"] {
        assert!(talk(&[], spelling).ends_with(". . .\n. . .\nX . .\nO to move\n"), "{spelling}");
    }
}

#[test]
fn a_refused_line_gets_its_reason_and_play_goes_on() {
    let huge = vec![b'5'; 3 << 20];
    for (line, reason) in [
        (&b"a1"[..], "coordinates mean different squares"),
        (b"1,2", "coordinates mean different squares"),
        (b"10", "that is not a square"),
        (b"\xff\xfd", "not UTF-8"),
        (&huge, "over 4 KiB"),
    ] {
        let out = talk(&[], [line, b"\n5\n"].concat());
        assert!(out.contains(reason) && out.len() < 1000, "{out}");
        assert!(out.ends_with(". . .\n. X .\n. . .\nO to move\n"), "{out}");
    }
}

#[test]
fn the_computer_answers_at_once_and_a_seed_repeats_it() {
    let game = |seed: u8| talk(&["--opponent", "easy", "--seed", &seed.to_string()], "5");
    assert!(game(1).contains("X played center.\nO played ") && game(1).ends_with("X to move\n"));
    assert_eq!(game(1), game(1));
    assert!((2..10).any(|seed| game(seed) != game(1)));
}

#[test]
fn flags_choose_who_begins_and_how_the_next_game_does() {
    let out = talk(&["--first", "alternate", "--auto-restart"], "1\n4\n2\n5\n3");
    assert!(
        out.ends_with("X wins\nX 1, O 0, draws 0\nNew game.\n. . .\n. . .\n. . .\nO to move\n")
    );
    assert!(talk(&["--first", "o"], "").ends_with("O to move\n"));
}

#[test]
fn the_board_can_be_heard_in_words() {
    let rows = "Top row: O, empty, empty.\nMiddle row: empty, X, empty.\nBottom row: empty, empty, empty.\n";
    assert!(talk(&[], "5\n1\nboard").contains(rows));
}

#[test]
fn commands_make_the_play_pages_choices() {
    let flags = ["--opponent", "perfect", "--play-as", "o", "--first", "o", "--seed", "1"];
    let ending = "O played top left.\nX played center.\nO . .\n. X .\n. . .\nO to move\n";
    assert!(talk(&flags, "1").ends_with(ending));
    assert!(talk(&[], "first o\nPlay-As  O\nopponent perfect\n1").ends_with(ending));
    assert!(
        talk(&[], "opponent expert")
            .contains("Opponent: Friend. To change it, type opponent and one of: friend, easy")
    );
}

#[test]
fn the_score_is_reset_only_by_a_yes_to_the_question() {
    for (lines, x) in
        [("reset score\nyes", 0), ("reset score\nno", 1), ("reset score\nhint\nyes", 1)]
    {
        let out = talk(&[], format!("1\n4\n2\n5\n3\n{lines}\nscore"));
        assert!(out.ends_with(&format!("X {x}, O 0, draws 0\n")), "{out}");
    }
}

#[test]
fn nothing_is_read_after_quit() {
    assert_eq!(talk(&[], "quit\n5\n"), talk(&[], ""));
}

#[test]
fn piped_input_leaves_the_saved_state_alone() {
    let state = tempfile::tempdir().unwrap();
    let mut command = program(&["terminal"]);
    command.env("XDG_STATE_HOME", state.path()).env("HOME", state.path());
    assert!(finish(command, "5\n").out.ends_with("O to move\n"));
    assert_eq!(state.path().read_dir().unwrap().count(), 0);
}
