//! What a student's Python shows as plain text, even where it cannot be run.

use crate::text::decode;

const FUNCTIONS: [&str; 5] = ["initialize_board", "current_player", "look", "move", "check_status"];

/// Decodes a file, with `\n` for every line ending.
pub fn text_of(bytes: &[u8]) -> String {
    decode(bytes, None).replace("\r\n", "\n").replace('\r', "\n")
}

/// Counts how many of the lab's five functions a source defines.
pub fn defined_functions(source: &str) -> usize {
    let definitions = source.lines().filter_map(|line| line.trim_start().strip_prefix("def "));
    let names: Vec<_> =
        definitions.filter_map(|rest| Some(rest.split_once('(')?.0.trim())).collect();
    FUNCTIONS.iter().filter(|function| names.contains(function)).count()
}

/// Tells whether no code has been added to the starter, whatever has become of its comments.
pub fn is_starter(source: &str) -> bool {
    let outside_docstrings = source.split("\"\"\"").step_by(2);
    let mut lines = outside_docstrings.flat_map(str::lines).map(str::trim);
    let is_from_starter = |line: &str| {
        let is_signature = line.starts_with("def ") && line.ends_with(':');
        let starts = ["#", "raise NotImplementedError", "from __future__"];
        line.is_empty() || is_signature || starts.iter().any(|start| line.starts_with(start))
    };
    defined_functions(source) == FUNCTIONS.len() && lines.all(is_from_starter)
}

pub fn imports(source: &str, module: &str) -> bool {
    source.lines().any(|line| {
        let mut words = line.split([' ', '\t', ',', '.']).filter(|word| !word.is_empty());
        matches!(words.next(), Some("import" | "from")) && words.any(|word| word == module)
    })
}
