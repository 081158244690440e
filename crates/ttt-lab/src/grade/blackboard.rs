//! Blackboard's downloads, which hold every attempt and a receipt for each.

use std::collections::{BTreeMap, BTreeSet};

use super::bundle::{Bundle, Kind};
use super::naming;
use super::student::{Students, Top, enrol};

/// Gives the strays. A username or a date may hold `_`, so each attempt's receipt shows where they end.
pub fn sort<'a>(tops: &'a [Top], download: &Bundle, students: &mut Students) -> Vec<&'a Top<'a>> {
    let (mut strays, mut by_student) = (Vec::new(), BTreeMap::<&str, Vec<(&str, &Top)>>::new());
    for top in tops {
        match naming::blackboard(top.name) {
            Some((who, rest)) => by_student.entry(who).or_default().push((rest, top)),
            None => strays.push(top),
        }
    }
    let first = by_student.keys().next().copied().unwrap_or_default();
    let mut assignments = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let assignment = assignments.find(|it| by_student.keys().all(|who| who.starts_with(it)));
    for (who, files) in &by_student {
        let receipts = BTreeMap::from_iter(files.iter().filter_map(|(rest, top)| {
            Some((rest.strip_suffix(".txt")?, name_line(top, download)?))
        }));
        let attempt = |rest: &'a str| {
            let begins = |date: &&&str| {
                rest.strip_prefix(**date).is_some_and(|it| it.starts_with(['_', '.']))
            };
            let length = receipts.keys().find(begins).map(|date| date.len()).or(rest.find('_'));
            length.map_or((rest.trim_end_matches(".txt"), ""), |length| rest.split_at(length))
        };
        let dates = BTreeSet::from_iter(files.iter().map(|(rest, _)| attempt(rest).0));
        let last = dates.last().copied().unwrap_or_default();
        let mut id = assignment.map_or(*who, |assignment| &who[assignment.len()..]);
        let mut name = receipts.get(last).or(receipts.values().next()).map_or(id, String::as_str);
        let in_brackets = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
        if let Some(parts) = in_brackets.filter(|(_, username)| who.ends_with(username)) {
            (name, id) = parts;
        }
        let student = enrol(students, who, name, id);
        for (rest, top) in files.iter().filter(|(rest, _)| attempt(rest).0 == last) {
            if let Some(file) = attempt(rest).1.strip_prefix('_') {
                student.uploads.extend(top.uploads(Some(file)));
            }
        }
        if dates.len() > 1 {
            student.remarks.push(format!("The last of {} attempts counts.", dates.len()));
        }
    }
    strays
}

fn name_line(receipt: &Top, download: &Bundle) -> Option<String> {
    let (entry, mut bytes) =
        (receipt.entries.first().filter(|it| it.kind == Kind::File)?, Vec::new());
    download.copy(entry, 4096, &mut bytes).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let name =
        text.lines().find_map(|line| line.trim_start_matches('\u{feff}').strip_prefix("Name:"))?;
    Some(name.trim().into())
}
