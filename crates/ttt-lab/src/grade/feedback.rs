//! What each student is told. It names no other student.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::mark::{Mark, Marks};
use super::student::Student;
use crate::check::{self, Rule, Verdict};
use crate::text::printable;

pub fn write_folder(folder: &Path, marks: &Marks) -> io::Result<()> {
    fs::create_dir(folder)?;
    let mut taken = HashSet::new();
    for (student, mark) in marks {
        let stem = file_stem(student);
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        // Some file systems do not tell letter case apart.
        let free =
            [stem.clone()].into_iter().chain(numbered).find(|it| taken.insert(it.to_lowercase()));
        let path = folder.join(free.unwrap_or_default() + ".txt");
        write_text(&mut File::create_new(path)?, student, mark)?;
    }
    Ok(())
}

/// For Moodle's "Upload multiple feedback files in a zip".
pub fn write_for_moodle(path: &Path, marks: &Marks) -> io::Result<()> {
    let mut zip = ZipWriter::new(File::create_new(path)?);
    for (student, mark) in marks {
        zip.start_file(
            format!("{}feedback.txt", student.moodle_prefix),
            SimpleFileOptions::default(),
        )?;
        write_text(&mut zip, student, mark)?;
    }
    Ok(zip.finish().map(drop)?)
}

/// Only what every system allows in a name.
fn file_stem(student: &Student) -> String {
    let safe = |text: &str| -> String {
        let is_safe = |c: char| !c.is_control() && !r#"<>:"/\|?*"#.contains(c);
        text.chars().take(30).map(|c| if is_safe(c) { c } else { '_' }).collect()
    };
    let stem = [safe(&student.name), safe(&student.id)].join("_");
    let stem = stem.trim_matches(['_', '.', ' ']);
    if stem.is_empty() { "student" } else { stem }.into()
}

fn write_text(out: &mut impl Write, student: &Student, mark: &Mark) -> io::Result<()> {
    writeln!(out, "Tic-tac-toe lab: feedback for {}\n", printable(&student.name_and_id()))?;
    mark.remarks.iter().try_for_each(|remark| writeln!(out, "{}", printable(remark)))?;
    let Some(checked) = &mark.checked else {
        return writeln!(out, "\nNothing could be checked. Hand in your ttt_logic.py.");
    };
    let (passed, out_of) = mark.points();
    writeln!(out, "It keeps {passed} of the {out_of} rules.\n")?;
    checked.report.write_text(out)?;
    let untried = Rule::ALL.into_iter().filter(|&rule| mark.verdict(rule) == Verdict::NotReached);
    let untried = Vec::from_iter(untried.map(Rule::name)).join(", ");
    if !untried.is_empty() {
        writeln!(out, "\nThese rules could not be tried yet: {untried}.")?;
    }
    check::write_closing(out, std::slice::from_ref(&checked.report))
}
