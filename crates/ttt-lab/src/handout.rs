//! The files that students start from.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::check::Rule;
use crate::python_source;
use crate::score::{Part, Scale};

/// The `ttt_logic.py` that students start from, with its five functions unwritten.
pub const STARTER: &str = include_str!("../../../lab/starter/ttt_logic.py");

const PRESENTATION: &str = include_str!("../../../lab/tictactoe.py");
const ASSIGNMENT: &str = include_str!("../../../lab/assignment.md");
/// The line of the assignment sheet that its table of parts replaces.
const TABLE_OF_PARTS: &str = "<!-- `tictactoe handout` puts the table of parts here. -->\n";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} is already there, and differs. Give another folder.")]
    WouldReplace(PathBuf),
    #[error("cannot write {0}: {1}")]
    CannotWrite(PathBuf, io::Error),
}

/// Writes the files and returns their paths. If a Python file is there and differs, nothing is written. An assignment
/// sheet that differs is the teacher's own, and is kept. The sheet and the tests follow `scale` and `allowed`.
pub fn write(folder: &Path, scale: &Scale, allowed: &[Rule]) -> Result<Vec<PathBuf>, Error> {
    let tests = python_source::tests(&scale.as_python(allowed));
    let python_files =
        [("tictactoe.py", PRESENTATION), ("ttt_logic.py", STARTER), ("test_ttt_logic.py", &tests)];
    let mut files = python_files.map(|(name, text)| (folder.join(name), text)).to_vec();
    if let Some((path, _)) = files.iter().find(|(path, text)| differs(path, text)) {
        return Err(Error::WouldReplace(path.clone()));
    }
    let sheet = folder.join("assignment.md");
    let assignment = ASSIGNMENT.replace(TABLE_OF_PARTS, &table_of_parts(scale, allowed));
    if !differs(&sheet, &assignment) {
        files.push((sheet, &assignment));
    }
    let mut written = Vec::new();
    for (path, text) in files {
        let result = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
        result.map_err(|error| Error::CannotWrite(path.clone(), error))?;
        written.push(path);
    }
    Ok(written)
}

fn table_of_parts(scale: &Scale, allowed: &[Rule]) -> String {
    let mut table = format!("| Part | Out of {} | Earned when |\n|---|---|---|\n", scale.out_of);
    for part in Part::ALL {
        let is_free = allowed.contains(&part.main_rule());
        let when = if is_free { "Any other part earns something." } else { part.earned_when() };
        table += &format!("| `{}` | {} | {when} |\n", part.name(), scale.full_marks_for(part));
    }
    if !allowed.is_empty() {
        table += "\nIn this class, it costs nothing to break these rules:\n\n";
        table.extend(allowed.iter().map(|rule| format!("- {}\n", rule.statement())));
    }
    table
}

/// Tells whether something other than `text` lies at a path. A folder or a broken link counts as something.
fn differs(path: &Path, text: &str) -> bool {
    path.symlink_metadata().is_ok() && fs::read(path).ok().as_deref() != Some(text.as_bytes())
}
