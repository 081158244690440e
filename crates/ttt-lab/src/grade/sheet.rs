//! The marks, for a spreadsheet.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::mark::Marks;
use super::student::Student;
use crate::check::{Rule, Verdict};
use crate::text::printable;

const MOST_NAMED: usize = 50;

pub fn write(path: &Path, marks: &Marks) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let rules = Rule::ALL.map(Rule::name).join(",");
    // Without the byte-order mark, Excel garbles accents.
    write!(
        file,
        "\u{feff}student,id,result,passed,out_of,{rules},file,header,same_as,remarks\r\n"
    )?;
    // Quoted, since a spreadsheet may also be set to split at semicolons or spaces.
    let mut builder = WriterBuilder::new();
    let mut sheet =
        builder.quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF).from_writer(file);

    let mut by_digest = HashMap::<u64, Vec<&Student>>::new();
    for (student, mark) in marks {
        mark.checked.iter().for_each(|it| by_digest.entry(it.digest).or_default().push(student));
    }
    for &(student, ref mark) in marks {
        let (passed, out_of) = mark.points();
        let mut row = vec![student.name.clone(), student.id.clone(), mark.result().into()];
        row.extend([passed, out_of].map(|number| number.to_string()));
        row.extend(Rule::ALL.map(|rule| word(mark.verdict(rule)).into()));
        row.extend(mark.checked.as_ref().map_or_else(Default::default, |it| {
            [it.file.clone(), it.header.clone(), others(&by_digest[&it.digest], student)]
        }));
        row.push(mark.remarks.join(" "));
        sheet.write_record(row.iter().map(|cell| inert(cell)))?;
    }
    sheet.flush()
}

fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "pass",
        Verdict::Fail => "fail",
        Verdict::Allowed => "allowed",
        Verdict::NotReached => "not reached",
    }
}

fn others(alike: &[&Student], own: &Student) -> String {
    let others = alike.iter().filter(|other| !std::ptr::eq(**other, own));
    let mut names: Vec<_> = others.take(MOST_NAMED).map(|other| other.name_and_id()).collect();
    if alike.len() - 1 > MOST_NAMED {
        names.push(format!("and {} more", alike.len() - 1 - MOST_NAMED));
    }
    names.join(", ")
}

/// Text that no spreadsheet takes for a formula, also where it begins a cell at each semicolon.
fn inert(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    printable(text).split(';').map(guarded).collect::<Vec<String>>().join(";")
}
