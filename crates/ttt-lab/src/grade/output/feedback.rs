//! What each student is told. It names no other student.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::file_stems::file_stems;
use crate::check::{self, Rule, Verdict};
use crate::grade::identity::Identity;
use crate::grade::mark::{Checked, Mark};
use crate::grade::points::Scale;
use crate::grade::results::{Results, Standing};
use crate::score::Score;
use crate::text::printable;

pub fn write_folder(folder: &Path, results: &Results) -> io::Result<()> {
    fs::create_dir(folder)?;
    let stems = file_stems(results.standings.iter().map(|standing| &standing.student.who));
    for (standing, stem) in results.standings.iter().zip(stems) {
        let mut text = Vec::new();
        write_score(&mut text, standing, results.scale)?;
        let mark = standing.work.map(|work| &work.mark);
        write_reasons(&mut text, &standing.student.who, mark, results.scale)?;
        fs::write(folder.join(stem + ".txt"), text)?;
    }
    Ok(())
}

/// For Moodle's "Upload multiple feedback files in a zip", which takes one file for a whole group.
pub fn write_for_moodle(path: &Path, results: &Results) -> io::Result<()> {
    let mut zip = ZipWriter::new(File::create_new(path)?);
    for work in results.works {
        let Some(prefix) = &work.submission.moodle_prefix else { continue };
        let authors = results.authors(work);
        let Some(first) = authors.first() else { continue };
        let mut text = Vec::new();
        let is_alike =
            |it: &&Standing| it.score() == first.score() && it.comment() == first.comment();
        if authors.iter().all(is_alike) {
            write_score(&mut text, first, results.scale)?;
        } else {
            writeln!(text, "Score: see your own grade, since your teacher has adjusted some.")?;
        }
        write_reasons(&mut text, &work.submission.who, Some(&work.mark), results.scale)?;
        zip.start_file(format!("{prefix}feedback.txt"), SimpleFileOptions::default())?;
        zip.write_all(&text)?;
    }
    zip.finish()?;
    Ok(())
}

fn write_score(out: &mut impl Write, standing: &Standing, scale: &Scale) -> io::Result<()> {
    let out_of = scale.out_of;
    match (standing.teachers_score(), standing.our_score) {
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

fn write_reasons(
    out: &mut impl Write,
    who: &Identity,
    mark: Option<&Mark>,
    scale: &Scale,
) -> io::Result<()> {
    match mark.and_then(|mark| mark.checked.as_ref()).map(|checked| &checked.score) {
        Some(Ok(score)) => write_parts(out, score, scale)?,
        Some(Err(unscored)) => writeln!(out, "\n{}", printable(&unscored.reason))?,
        None => {}
    }
    writeln!(out, "\nTic-tac-toe lab: feedback for {}\n", printable(&who.name_and_id()))?;
    let Some(mark) = mark else { return writeln!(out, "Nothing was handed in.") };
    for remark in &mark.remarks {
        writeln!(out, "{}", printable(remark))?;
    }
    match &mark.checked {
        Some(checked) => write_check(out, mark, checked),
        None => writeln!(out, "\nNothing could be checked. Hand in your ttt_logic.py."),
    }
}

fn write_parts(out: &mut impl Write, score: &Score, scale: &Scale) -> io::Result<()> {
    if !score.paid_once.is_empty() {
        writeln!(out, "\nA fault is paid for once, however many cases it spoils:")?;
    }
    for fault in &score.paid_once {
        writeln!(out, "  {}", printable(fault))?;
    }
    writeln!(out, "\nWhat the code has earned:")?;
    for earned in &score.tally.0 {
        let (part, most) = (earned.part, scale.most_for(earned.part));
        let points = scale.earned(part, earned.share);
        writeln!(out, "  {:10} {points} of {most}", part.name())?;
        if points < most {
            writeln!(out, "      {}", part.earned_when())?;
            writeln!(out, "      {}", printable(earned.why_not_more.trim_end()))?;
        }
    }
    Ok(())
}

fn write_check(out: &mut impl Write, mark: &Mark, checked: &Checked) -> io::Result<()> {
    checked.report.write_text(out)?;
    let untried = Rule::binding().filter(|&rule| mark.verdict(rule) == Verdict::NotReached);
    let untried: Vec<_> = untried.map(Rule::name).collect();
    if !untried.is_empty() {
        writeln!(out, "\nThe full check could not try these rules yet: {}.", untried.join(", "))?;
    }
    check::write_closing(out, std::slice::from_ref(&checked.report))
}
