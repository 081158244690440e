//! Joins the Python files into the three programs that we run or hand out.

macro_rules! scorer {
    ($($file:literal),+) => { [$(include_str!(concat!("../../../lab/scorer/", $file, ".py"))),+] };
}

const LOADING: [&str; 7] =
    scorer!("interface", "answers", "survey", "loading", "guard", "slips", "causes");
const SCORING: [&str; 7] =
    scorer!("steps", "engine", "meaning", "cases", "referee", "scoring", "report");
const FUTURE: &str = "from __future__ import annotations";

const FOR_STUDENTS: &str = r#""""Scores your ttt_logic.py as your teacher will. Keep this file beside it, and run:

    python3 test_ttt_logic.py        (on Windows:  py test_ttt_logic.py)

You do not need to read it. It holds no solution, and your engine may not use it.
"""
"#;

/// What `check` runs a file under.
pub fn driver() -> String {
    let own = [
        include_str!("check/shape.py"),
        include_str!("check/prying.py"),
        include_str!("check/driver.py"),
    ];
    joined("", &[&LOADING, &own])
}

/// What `grade` scores a file with. The `settings` are Python that sets those of `settings.pyi`.
pub fn scorer(settings: &str) -> String {
    joined(settings, &[&LOADING, &SCORING, &[include_str!("score/runner.py")]])
}

/// The students' `test_ttt_logic.py`.
pub fn tests(settings: &str) -> String {
    FOR_STUDENTS.to_owned() + &joined(settings, &[&LOADING, &SCORING, &scorer!("student")])
}

/// Their imports from one another go, since all of their names are then in one module.
fn joined(settings: &str, files: &[&[&str]]) -> String {
    let mut source = format!("{FUTURE}\n{settings}");
    for file in files.concat() {
        source.push_str("\n\n");
        let mut lines = file.lines();
        while let Some(line) = lines.next() {
            if [FUTURE, "from .", "from scorer."].iter().any(|start| line.starts_with(start)) {
                if line.ends_with('(') {
                    lines.find(|line| *line == ")");
                }
                continue;
            }
            source.extend([line, "\n"]);
        }
    }
    source.replace("\n\n\n\n", "\n\n")
}
