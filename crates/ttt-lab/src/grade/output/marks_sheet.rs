//! `marks.csv`: how each submission has done on each rule.

use std::io;
use std::path::Path;

use super::sheet::{self, MOST_NAMED};
use crate::check::{Rule, Verdict};
use crate::grade::mark::{Checked, Outcome};
use crate::grade::results::{Results, Work};
use crate::text::listed;

pub fn write(path: &Path, results: &Results) -> io::Result<()> {
    let rules = Rule::ALL.map(Rule::name).join(",");
    let headings = format!("student,id,result,passed,out_of,{rules},file,header,same_as,remarks");
    let rows: Vec<_> = results.works.iter().map(|work| row(work, results)).collect();
    sheet::write_for_people(path, &headings, &rows)
}

fn row(work: &Work, results: &Results) -> Vec<String> {
    let Work { submission, mark } = work;
    let mut row = vec![
        submission.who.name.clone(),
        submission.who.id.clone(),
        outcome_in_words(mark.outcome()).into(),
        mark.rules_kept().to_string(),
        Rule::binding().count().to_string(),
    ];
    row.extend(Rule::ALL.map(|rule| verdict_in_words(mark.verdict(rule)).into()));
    row.extend(match &mark.checked {
        Some(checked) => [checked.file.clone(), checked.header.shown(), same_as(checked, results)],
        None => Default::default(),
    });
    let mut remarks = mark.remarks.clone();
    for author in results.authors(work) {
        remarks.extend(author.adjustment_in_words());
    }
    row.push(remarks.join(" "));
    row
}

fn same_as(own: &Checked, results: &Results) -> String {
    let is_same = |other: &Checked| other.text == own.text && !std::ptr::eq(other, own);
    let others = results.works.iter().filter(|it| it.mark.checked.as_ref().is_some_and(is_same));
    listed(others.map(|other| other.submission.who.name_and_id()), MOST_NAMED)
}

fn outcome_in_words(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Pass => "pass",
        Outcome::Fail => "fail",
        Outcome::Missing => "missing",
    }
}

fn verdict_in_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "pass",
        Verdict::Fail => "fail",
        Verdict::Allowed => "allowed",
        Verdict::NotReached => "not reached",
    }
}
