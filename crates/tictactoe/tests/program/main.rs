//! The real program, run without a display.

mod analyze;
mod dialogue;
mod games;
mod icons;
mod languages;
mod manual;
mod usage;

use std::path::{Path, PathBuf};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// Returns a command for the program, with no way to the desktop of whoever runs the tests.
fn program(arguments: &[&str]) -> std::process::Command {
    let mut command = std::process::Command::new(PROGRAM);
    command.args(arguments);
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

fn finish(command: std::process::Command, input: impl AsRef<[u8]>) -> Ran {
    let output = assert_cmd::Command::from(command).write_stdin(input.as_ref()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(program(arguments), input)
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
