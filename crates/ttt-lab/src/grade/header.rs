//! The comment at the top of a file, where the lab asks for the students' names.

use crate::handout::STARTER;

const LONGEST: usize = 300;

/// What the student wrote there, on one line.
pub fn header(source: &str) -> String {
    let (all, starters) = (lines(source), lines(STARTER));
    let own: Vec<_> = all.iter().copied().filter(|line| !starters.contains(line)).collect();
    match (all.is_empty(), own.is_empty()) {
        (true, _) => "(none)".into(),
        (_, true) => "(still the starter's)".into(),
        _ => own.join(" / ").chars().take(LONGEST).collect(),
    }
}

/// The lines of the comments and docstrings that come before any code.
fn lines(source: &str) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), source.trim_start());
    loop {
        let quotes = ["\"\"\"", "'''"].into_iter().find(|quotes| rest.starts_with(quotes));
        let (start, end) = match quotes {
            Some(quotes) => (quotes, quotes),
            None if rest.starts_with('#') => ("#", "\n"),
            None => break,
        };
        let inside = &rest[start.len()..];
        let (comment, after) = inside.split_once(end).unwrap_or((inside, ""));
        if !comment.starts_with('!') && !comment.contains("coding:") {
            lines.extend(comment.lines().map(|line| line.trim_matches([' ', '\t', '#'])));
        }
        rest = after.trim_start();
    }
    lines.retain(|line| line.contains(char::is_alphanumeric));
    lines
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
        ("import os\n# Zoë".into(), "(none)"),
    ] {
        assert_eq!(header(&source), shown);
    }
}
