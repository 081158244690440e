use std::io::Write;
use std::process::Stdio;

use crate::{program, run};

#[test]
fn the_version_is_printed() {
    assert_eq!(run(&["--version"], "").out, format!("tictactoe {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_help_of_check_warns_that_it_runs_code() {
    for flag in ["-h", "--help"] {
        assert!(run(&["check", flag], "").out.contains("rights"));
    }
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        (&["--opponent", "expert"][..], "friend, easy, medium, hard, perfect"),
        (&["window", "--seed", "many"], "many"),
        (&["analyse"], "analyze"),
        (&["analyze", "--jsno"], "no such flag"),
        (&["analyze", ".........", "--moves", "5"], "cannot be used with"),
        (&["check"], "PATH"),
    ] {
        let ran = run(arguments, "");
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{arguments:?}");
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn control_characters_are_never_echoed() {
    const CLEAR: &str = "\x1b[2J\u{9b}\x07";
    for arguments in [
        &[CLEAR][..],
        &["--theme", CLEAR],
        &["--seed", CLEAR],
        &["analyze", CLEAR],
        &["analyze", "--moves", CLEAR],
        &["analyze"],
        &["analyze", "--json"],
        &["terminal"],
        &["check", CLEAR],
    ] {
        let ran = run(arguments, CLEAR);
        let said = ran.out + &ran.err;
        assert!(said.contains("[2J"), "{said:?}");
        assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{said:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in [&["terminal"][..], &["analyze"], &["analyze", "--json"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = program(arguments);
        let child = command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn();
        let child = child.unwrap();
        let _may_have_left_already = child.stdin.as_ref().unwrap().write_all(b".........\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments:?}");
    }
}

#[test]
fn a_missing_python_is_a_clear_error() {
    let ran = run(&["check", "--python", "no-such-python", "Cargo.toml"], "");
    assert_eq!((ran.code, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains("cannot run no-such-python") && ran.err.contains("Install Python"));
}

/// Elsewhere there is always a display.
#[cfg(target_os = "linux")]
mod without_a_display {
    use crate::{finish, program, run};

    #[test]
    fn the_bare_command_says_so_in_one_line_and_plays_in_the_terminal() {
        let ran = run(&[], "5\n");
        assert_eq!((ran.code, ran.err.lines().count()), (0, 1));
        assert!(ran.err.contains("no display") && ran.out.ends_with("O to move\n"));
    }

    #[test]
    fn the_window_command_fails_and_says_what_to_do() {
        let folder = tempfile::tempdir().unwrap();
        let mut stale = program(&["window"]);
        stale.env("WAYLAND_DISPLAY", folder.path().join("gone"));
        for (command, cause) in [(program(&["window"]), "neither"), (stale, "does not answer")] {
            let ran = finish(command, "");
            assert_eq!(ran.code, 1);
            assert!(ran.err.contains(cause) && ran.err.contains("tictactoe terminal"));
        }
    }
}
