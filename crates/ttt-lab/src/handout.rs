//! The files that students start from.

use std::fs;
use std::path::{Path, PathBuf};

/// The engine, with its five functions unwritten.
pub const STARTER: &str = include_str!("../../../lab/starter/ttt_logic.py");

const TESTS: &str = include_str!("../../../lab/starter/test_ttt_logic.py");
pub(crate) const ASSIGNMENT: &str = include_str!("../../../lab/assignment.md");

const PYTHON_FILES: [(&str, &str); 3] = [
    ("tictactoe.py", include_str!("../../../lab/tictactoe.py")),
    ("ttt_logic.py", STARTER),
    ("test_ttt_logic.py", TESTS),
];

/// The first line of the tests' table of right answers, by which a copy of it is known.
pub(crate) fn start_of_answers() -> &'static str {
    let mut from_table = TESTS.lines().skip_while(|line| !line.starts_with("TABLE = "));
    from_table.nth(1).expect("the tests have a table")
}

/// Writes all of them, or none if that would replace someone's code. A teacher's own assignment
/// sheet is left as it is.
pub fn write(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut files = PYTHON_FILES.map(|(name, text)| (folder.join(name), text)).to_vec();
    if let Some((path, _)) = files.iter().find(|(path, text)| differs(path, text)) {
        let path = path.display();
        return Err(format!("{path} is already there, and differs. Give another folder."));
    }
    let sheet = folder.join("assignment.md");
    if !differs(&sheet, ASSIGNMENT) {
        files.push((sheet, ASSIGNMENT));
    }
    let mut written = Vec::new();
    for (path, text) in files {
        let result = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
        result.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        written.push(path);
    }
    Ok(written)
}

/// Whether something other than `text` is there.
fn differs(path: &Path, text: &str) -> bool {
    path.symlink_metadata().is_ok() && fs::read(path).ok().as_deref() != Some(text.as_bytes())
}
