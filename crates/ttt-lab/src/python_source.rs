//! Joins the Python files of `lab/` into the programs that we run or hand out.

macro_rules! files {
    ($folder:literal: $($file:literal),+) => {
        [$(include_str!(concat!("../../../lab/", $folder, "/", $file, ".py"))),+]
    };
}

const DRIVER: &[&str] = &files!("driver": "guard", "loading", "channel", "surroundings", "calls");
const JUDGE: &[&str] = &files!("judge":
    "interface", "answers", "meaning", "survey", "shape", "workplace", "process", "reply", "engine",
    "referee", "known", "sweep", "shrink", "exam", "slips", "causes", "findings", "cases", "scoring", "playing", "report"
);
const FUTURE: &str = "from __future__ import annotations";

const FOR_STUDENTS: &str = r#""""Scores your ttt_logic.py as your teacher will. Keep this file beside it, and run:

    python3 test_ttt_logic.py        (on Windows:  py test_ttt_logic.py)

You do not need to read it. It holds no solution, and your engine may not use it.
"""
"#;

/// Returns the judge as `check` and `grade` run it. `settings` is Python that sets what `settings.pyi` declares.
pub fn judge_for_commands(settings: &str) -> String {
    judge("", settings, &files!("judge": "service"))
}

/// Returns the students' `test_ttt_logic.py`.
pub fn tests(settings: &str) -> String {
    let [isolation] = files!("judge": "isolation");
    FOR_STUDENTS.to_owned() + &judge(isolation, settings, &files!("judge": "student"))
}

/// Joins `first`, the `settings`, the driver's source as a string, the judge's files and `last` into one program.
fn judge(first: &str, settings: &str, last: &[&str]) -> String {
    let driver = format!("DRIVER = r'''\n{}'''\n", joined(DRIVER));
    // Each `joined` text begins with `FUTURE`, which Python allows only at the top. The driver runs alone and keeps it.
    let rest = joined(&[JUDGE, last].concat()).replacen(FUTURE, "", 1);
    joined(&[first, settings]) + &driver + &rest
}

/// Joins files into one module, without their imports from one another.
fn joined(files: &[&str]) -> String {
    let mut source = format!("{FUTURE}\n");
    for file in files {
        source.push_str("\n\n");
        let mut lines = file.lines();
        while let Some(line) = lines.next() {
            if line.starts_with("from .") && line.ends_with('(') {
                lines.find(|line| *line == ")"); // Skips the rest of an import of several lines.
            } else if line != FUTURE && !line.starts_with("from .") {
                source.extend([line, "\n"]);
            }
        }
    }
    source.replace("\n\n\n\n", "\n\n")
}
