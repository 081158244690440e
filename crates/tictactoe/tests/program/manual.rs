//! Runs the manual's examples: each `console` block is `$ ` commands, each followed by its output.
#![cfg(unix)]

use std::path::Path;
use std::{env, fs, process};

use crate::{PROGRAM, finish, in_repository};

fn examples(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(in_repository(page)).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let example = |text: &str| {
        let (command, output) = text.split_once('\n').unwrap();
        (command.into(), output.into())
    };
    blocks.flat_map(|block| block.split("\n$ ").skip(1)).map(example).collect()
}

#[test]
fn the_example_state_file_is_the_fixture() {
    let read = |path| fs::read_to_string(in_repository(path)).unwrap();
    let page = read("docs/state-file.md");
    let shown = page.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let fixture = read("crates/ttt-match/tests/fixtures/state-v3.json");
    assert_eq!(shown.split_whitespace().collect::<String>(), fixture.trim());
}

#[test]
fn each_example_prints_what_the_manual_shows() {
    let folder = Path::new(PROGRAM).parent().unwrap().display();
    let examples = ["README.md", "docs/command-line.md"].map(examples).concat();
    assert!(examples.len() >= 5);
    for (command, output) in examples {
        let mut shell = process::Command::new("sh");
        shell.args(["-c", &format!("{command} 2>&1")]);
        shell.env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()));
        assert_eq!(finish(shell, "").out.trim_end(), output, "{command}");
    }
}
