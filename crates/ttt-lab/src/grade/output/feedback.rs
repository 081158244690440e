//! What each student is told. It names no other student.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::file_stems::file_stems;
use crate::grade::adjustment::Change;
use crate::grade::identity::Identity;
use crate::grade::marking::{Checked, Mark};
use crate::grade::results::{Results, Standing, Work};
use crate::score::Scale;
use crate::text::printable;

pub fn write_folder(folder: &Path, results: &Results) -> io::Result<()> {
    fs::create_dir(folder)?;
    let stems = file_stems(results.standings.iter().map(|standing| &standing.student.who));
    for (standing, stem) in results.standings.iter().zip(stems) {
        let text = for_student(standing, &standing.student.who, results.scale)?;
        fs::write(folder.join(stem + ".txt"), text)?;
    }
    Ok(())
}

/// It is addressed to `who`, which may be the student's group.
pub fn for_student(standing: &Standing, who: &Identity, scale: &Scale) -> io::Result<String> {
    let mut text = Vec::new();
    write_score(&mut text, standing, scale)?;
    write_reasons(&mut text, who, standing.work.map(|work| &work.mark))?;
    String::from_utf8(text).map_err(io::Error::other)
}

/// For a group whose members do not all have the same score and comment.
pub fn for_group(work: &Work) -> io::Result<String> {
    let mut text = Vec::new();
    writeln!(text, "Score: see your own grade, since your teacher has adjusted some.")?;
    write_reasons(&mut text, &work.submission.who, Some(&work.mark))?;
    String::from_utf8(text).map_err(io::Error::other)
}

fn write_score(out: &mut impl Write, standing: &Standing, scale: &Scale) -> io::Result<()> {
    let out_of = scale.out_of;
    match (standing.teachers_score(), standing.our_score) {
        (Some(score), Some(_)) if let Some(Change::Deduct(points)) = standing.change() => {
            writeln!(out, "Score: {score} of {out_of}, after your teacher deducted {points}")?;
        }
        (Some(score), _) => writeln!(out, "Score: {score} of {out_of}, set by your teacher")?,
        (None, Some(score)) => writeln!(out, "Score: {score} of {out_of}")?,
        (None, None) => writeln!(out, "Score: none yet. Your teacher will decide.")?,
    }
    if !standing.comment().is_empty() {
        writeln!(out, "Your teacher's comment:")?;
    }
    for line in standing.comment().lines() {
        writeln!(out, "  {}", printable(line))?;
    }
    Ok(())
}

fn write_reasons(out: &mut impl Write, who: &Identity, mark: Option<&Mark>) -> io::Result<()> {
    match mark.and_then(|mark| mark.checked.as_ref()).map(|checked| &checked.score) {
        Some(Ok(score)) => {
            writeln!(out)?;
            for line in &score.explanation {
                writeln!(out, "{}", printable(line))?;
            }
        }
        Some(Err(unscored)) => writeln!(out, "\n{}", printable(&unscored.reason))?,
        None => {}
    }
    writeln!(out, "\nTic-tac-toe lab: feedback for {}\n", printable(&who.to_string()))?;
    let Some(mark) = mark else { return writeln!(out, "Nothing was handed in.") };
    for remark in &mark.remarks {
        writeln!(out, "{}", printable(remark))?;
    }
    match &mark.checked {
        Some(checked) => write_check(out, checked),
        None => writeln!(out, "\nNothing could be checked. Hand in your ttt_logic.py."),
    }
}

/// A pass needs no report, since the score has said so.
fn write_check(out: &mut impl Write, checked: &Checked) -> io::Result<()> {
    if checked.report.is_flawless() {
        return writeln!(out, "PASS  {}", printable(&checked.file));
    }
    writeln!(out, "The full check lists every fault that it can find:")?;
    checked.report.write_text(out)
}
