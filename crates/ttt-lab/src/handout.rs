//! The files that students start from.

use std::fs;
use std::path::{Path, PathBuf};

/// The engine, with its five functions unwritten.
pub const STARTER: &str = include_str!("../../../lab/starter/ttt_logic.py");

const TESTS: &str = include_str!("../../../lab/starter/test_ttt_logic.py");
pub(crate) const ASSIGNMENT: &str = include_str!("../../../lab/assignment.md");

const FILES: [(&str, &str); 4] = [
    ("assignment.md", ASSIGNMENT),
    ("tictactoe.py", include_str!("../../../lab/tictactoe.py")),
    ("ttt_logic.py", STARTER),
    ("test_ttt_logic.py", TESTS),
];

/// The first line of the tests' table of right answers, by which a copy of it is known.
pub(crate) fn start_of_answers() -> &'static str {
    let mut from_table = TESTS.lines().skip_while(|line| !line.starts_with("TABLE = "));
    from_table.nth(1).expect("the tests have a table")
}

/// Writes all of them, or none if that would replace someone's work.
pub fn write(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let files = FILES.map(|(name, text)| (folder.join(name), text));
    for (path, text) in &files {
        if path.symlink_metadata().is_ok()
            && fs::read(path).ok().as_deref() != Some(text.as_bytes())
        {
            return Err(format!(
                "{} is already there, and differs. Give another folder.",
                path.display()
            ));
        }
    }
    let mut written = Vec::new();
    for (path, text) in files {
        let result = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
        result.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        written.push(path);
    }
    Ok(written)
}
