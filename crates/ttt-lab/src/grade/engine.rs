//! Which of a student's files is the engine.

use std::cmp::Reverse;
use std::fs;

use super::naming::copy_number;
use super::unpack::Copied;
use crate::handout::STARTER;

const FUNCTIONS: [&str; 5] = ["initialize_board", "current_player", "look", "move", "check_status"];

/// How sure it is that a file is the engine, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    UntouchedStarter,
    /// Its name has more to it, as in `ann_ttt_logic.py`, but it lacks the functions.
    LooseName,
    DefinesTheFunctions,
    Named,
}

pub struct Choice<'a> {
    pub file: &'a Copied,
    /// With `\n` for every line ending.
    pub source: String,
    pub remarks: Vec<String>,
}

/// Whether a name is that of one of the three handouts, or a copy of one.
pub fn is_lab_file(name: &str) -> bool {
    ["tttlogic", "testtttlogic", "tictactoe"].contains(&letters(name).unwrap_or_default().as_str())
}

pub fn choose(files: &[Copied]) -> Option<Choice<'_>> {
    let rated: Vec<_> = files.iter().filter_map(|file| Some((likeness(file)?, file))).collect();
    let best = rated.iter().map(|(likeness, _)| *likeness).max()?;
    let mut equals: Vec<_> = rated.iter().filter(|it| it.0 == best).map(|it| it.1).collect();
    equals.sort_by_key(|file| {
        let copy = copy_number(stem(name(file)).unwrap_or_default()).1;
        (file.order, file.modified, copy, Reverse(file.shown.len()))
    });
    let file = equals.pop()?;
    let mut remarks = Vec::new();
    if !equals.is_empty() {
        let others =
            Vec::from_iter(equals.iter().rev().take(5).map(|it| it.shown.as_str())).join(", ");
        remarks.push(format!(
            "The newest of {} files was checked, and not {others}.",
            equals.len() + 1
        ));
    }
    if best == Likeness::UntouchedStarter {
        remarks.push("It is the starter, unchanged.".into());
    } else if rated.iter().any(|it| it.0 == Likeness::UntouchedStarter) {
        remarks.push("An unchanged starter was passed over.".into());
    }
    if name(file) != "ttt_logic.py" {
        remarks.push("It is not named ttt_logic.py.".into());
    }
    Some(Choice { file, source: source(file)?, remarks })
}

fn likeness(file: &Copied) -> Option<Likeness> {
    let (letters, source) = (letters(name(file))?, source(file)?);
    let definitions = source.lines().filter_map(|line| line.trim_start().strip_prefix("def "));
    let defined: Vec<_> =
        definitions.filter_map(|rest| Some(rest.split_once('(')?.0.trim())).collect();
    let functions = FUNCTIONS.iter().filter(|function| defined.contains(function)).count();
    let is_test = letters.starts_with("test") || letters.ends_with("test");
    match letters.as_str() {
        _ if source.lines().eq(STARTER.lines()) => Some(Likeness::UntouchedStarter),
        "tttlogic" => Some(Likeness::Named),
        _ if functions >= 3 => Some(Likeness::DefinesTheFunctions),
        _ if is_test || letters == "tictactoe" => None,
        _ => (letters.contains("tttlogic") || functions > 0).then_some(Likeness::LooseName),
    }
}

fn name(file: &Copied) -> &str {
    file.shown.rsplit('/').next().unwrap_or_default()
}

/// `None` for a file that is not Python. Notepad likes to add `.txt`.
fn stem(name: &str) -> Option<&str> {
    let ends = |ending: &&str| name.to_ascii_lowercase().ends_with(ending);
    [".py.py", ".py.txt", ".py"]
        .into_iter()
        .find(ends)
        .map(|ending| &name[..name.len() - ending.len()])
}

/// A Python file's name without what people and platforms vary: case, signs and a copy's number.
fn letters(name: &str) -> Option<String> {
    Some(stem(name)?.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect())
}

fn source(file: &Copied) -> Option<String> {
    let bytes = fs::read(&file.path).ok()?;
    Some(
        String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n"),
    )
}
