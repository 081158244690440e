//! `marks.csv`: how each submission has done on each rule.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use super::sheet::{self, MAX_NAMED};
use crate::check::Rule;
use crate::grade::marking::Digest;
use crate::grade::results::{MarkedWork, Results};
use crate::text::listed;

/// The works, grouped by the text of the file that was marked.
type ByText<'a> = HashMap<Digest, Vec<&'a MarkedWork<'a>>>;

pub fn write(path: &Path, results: &Results) -> io::Result<()> {
    let rules = Rule::ALL.map(Rule::name).join(",");
    let headings = format!("student,id,result,passed,out_of,{rules},file,header,same_as,remarks");
    let mut by_text = ByText::new();
    for work in results.works {
        if let Some(checked) = &work.mark.checked {
            by_text.entry(checked.text_digest).or_default().push(work);
        }
    }
    // For each submission, the teacher's scores and comments for all its authors.
    let mut adjustments = HashMap::<_, Vec<_>>::new();
    for result in &results.students {
        adjustments
            .entry(result.student.submission)
            .or_default()
            .extend(result.adjustment_in_words());
    }
    let rows =
        results.works.iter().map(|work| row(work, &adjustments[&Some(work.number)], &by_text));
    sheet::write_for_people(path, &headings, rows)
}

fn row(work: &MarkedWork, adjustments: &[String], by_text: &ByText) -> Vec<String> {
    let MarkedWork { submission, mark, .. } = work;
    let mut row = vec![
        submission.who.name.clone(),
        submission.who.id.clone(),
        mark.outcome().into(),
        mark.rules_kept().to_string(),
        Rule::mandatory().count().to_string(),
    ];
    row.extend(Rule::ALL.map(|rule| mark.verdict(rule).to_string()));
    row.extend(match &mark.checked {
        Some(checked) => [
            checked.report.file.clone(),
            checked.header.shown(),
            same_as(work, &by_text[&checked.text_digest]),
        ],
        None => [String::new(), String::new(), String::new()],
    });
    row.push([&mark.remarks, adjustments].concat().join(" "));
    row
}

fn same_as(own: &MarkedWork, with_same_text: &[&MarkedWork]) -> String {
    let others = with_same_text.iter().filter(|other| other.number != own.number);
    listed(others.map(|other| &other.submission.who), MAX_NAMED)
}
