//! The comment at the top of a file, where the lab asks for the students' names.

use crate::handout::STARTER;

/// The limit for each line that is kept, and for the whole header when it is shown on one line.
const MAX_CHARACTERS: usize = 300;
const MAX_LINES: usize = 30;

pub struct Header {
    /// The lines that are not the starter's.
    pub own_lines: Vec<String>,
    is_missing: bool,
}

impl Header {
    pub fn of(source: &str) -> Self {
        let (all, starter_lines) = (header_lines(source), header_lines(STARTER));
        let own = all.iter().filter(|line| !starter_lines.contains(line)).take(MAX_LINES);
        let own_lines = own.map(|line| line.chars().take(MAX_CHARACTERS).collect()).collect();
        Self { own_lines, is_missing: all.is_empty() }
    }

    /// Returns the header on one line, for `marks.csv`.
    pub fn shown(&self) -> String {
        if self.is_missing {
            "(none)".into()
        } else if self.own_lines.is_empty() {
            "(still the starter's)".into()
        } else {
            self.own_lines.join(" / ").chars().take(MAX_CHARACTERS).collect()
        }
    }
}

/// Lists the lines of the comments and docstrings that come before any code.
fn header_lines(source: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = source;
    while let Some((comment, after)) = split_comment(rest.trim_start()) {
        lines.extend(comment.lines().map(|line| line.trim_matches([' ', '\t', '#'])));
        rest = after;
    }
    lines.retain(|line| line.contains(char::is_alphanumeric));
    lines
}

/// Splits a source into the comment or docstring with which it begins, and the rest. A line that only instructs Python
/// counts as an empty comment. Returns `None` where the source begins with code.
fn split_comment(source: &str) -> Option<(&str, &str)> {
    for quotes in ["\"\"\"", "'''"] {
        // A docstring may be a raw string, with an `r` before its quotes.
        if let Some(inside) = source.trim_start_matches('r').strip_prefix(quotes) {
            return Some(inside.split_once(quotes).unwrap_or((inside, "")));
        }
    }
    let (line, after) = source.split_once('\n').unwrap_or((source, ""));
    if is_for_python(line) {
        Some(("", after))
    } else {
        line.starts_with('#').then_some((line, after))
    }
}

/// Tells whether a line only instructs Python. Students may write their names below a `__future__` line.
fn is_for_python(line: &str) -> bool {
    let declared = line.split_once("coding:").map(|(_, name)| name.replace("-*-", ""));
    let names_an_encoding = declared.is_some_and(|name| name.split_whitespace().count() == 1);
    line.starts_with("#!")
        || line.starts_with("from __future__")
        || (line.starts_with('#') && names_an_encoding)
}

#[test]
fn only_what_the_student_wrote_is_shown() {
    for (source, shown) in [
        (STARTER.into(), "(still the starter's)"),
        (STARTER.replace("Names:", "Names: Zoë and Ana"), "Names: Zoë and Ana"),
        (format!("# Zoë\n{STARTER}"), "Zoë"),
        (
            "#!/bin/python\n# -*- coding: utf-8 -*-\n####\n# Zoë #\n'''Lab 3'''\nx = 1 # no".into(),
            "Zoë / Lab 3",
        ),
        (STARTER.replacen("def ", "# Zoë\ndef ", 1), "Zoë"),
        ("'''Lab'''\nfrom __future__ import annotations\n# Zoë".into(), "Lab / Zoë"),
        ("'''Pair coding: Zoë\nand Ana'''".into(), "Pair coding: Zoë / and Ana"),
        ("import os\n# Zoë".into(), "(none)"),
    ] {
        assert_eq!(Header::of(&source).shown(), shown);
    }
}
