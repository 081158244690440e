//! `marks.csv`: how each submission has done on each rule.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use super::sheet::{self, MOST_NAMED};
use crate::check::{Rule, Verdict};
use crate::grade::marking::{Digest, Outcome};
use crate::grade::results::{Results, Work};
use crate::text::listed;

type ByText<'a> = HashMap<Digest, Vec<&'a Work<'a>>>;

pub fn write(path: &Path, results: &Results) -> io::Result<()> {
    let rules = Rule::ALL.map(Rule::name).join(",");
    let headings = format!("student,id,result,passed,out_of,{rules},file,header,same_as,remarks");
    let mut by_text = ByText::new();
    for work in results.works {
        if let Some(checked) = &work.mark.checked {
            by_text.entry(checked.text).or_default().push(work);
        }
    }
    let rows: Vec<_> = results.works.iter().map(|work| row(work, results, &by_text)).collect();
    sheet::write_for_people(path, &headings, &rows)
}

fn row(work: &Work, results: &Results, by_text: &ByText) -> Vec<String> {
    let Work { submission, mark, .. } = work;
    let mut row = vec![
        submission.who.name.clone(),
        submission.who.id.clone(),
        outcome_in_words(mark.outcome()).into(),
        mark.rules_kept().to_string(),
        Rule::binding().count().to_string(),
    ];
    row.extend(Rule::ALL.map(|rule| verdict_in_words(mark.verdict(rule)).into()));
    row.extend(match &mark.checked {
        Some(checked) => {
            [checked.file.clone(), checked.header.shown(), same_as(work, &by_text[&checked.text])]
        }
        None => Default::default(),
    });
    let mut remarks = mark.remarks.clone();
    for author in results.authors(work) {
        remarks.extend(author.adjustment_in_words());
    }
    row.push(remarks.join(" "));
    row
}

fn same_as(own: &Work, with_same_text: &[&Work]) -> String {
    let others = with_same_text.iter().filter(|other| other.number != own.number);
    listed(others.map(|other| &other.submission.who), MOST_NAMED)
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
