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
fn the_example_state_file_opens() {
    let page = fs::read_to_string(in_repository("docs/state-file.md")).unwrap();
    let shown = page.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let games = ttt_match::save::finished_games(Some(shown.as_bytes())).unwrap();
    assert_eq!(games.iter().map(|(_, moves)| moves.len()).collect::<Vec<_>>(), [7]);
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
