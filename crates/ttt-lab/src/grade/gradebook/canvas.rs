//! Canvas's gradebook export.

use super::listing::{Gradebook, Listing, Status, System};
use crate::grade::identity::Identity;
use crate::grade::sheet::cell::{inert, number};
use crate::grade::sheet::{Column, Row};
use crate::score::Points;
use crate::text::listed;

/// Those that the import expects before the assignments, in its order and its letter case.
const STUDENT_HEADINGS: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];
const MAXIMA: &str = "Points Possible";

pub fn is_heading(row: &Row) -> bool {
    row.column(&["student", "lastname"]).is_some() && row.column(&["id"]).is_some()
}

pub fn read(heading: &Row, rows: &[Row], title: Option<&str>) -> Result<Gradebook, String> {
    let column_of = |name: &str| heading.column(&[&name.to_lowercase()]);
    if column_of("Section").is_none() {
        return Err("it has no Section column, without which Canvas imports nothing.".into());
    }
    let (names, kept): (Vec<_>, Vec<_>) =
        STUDENT_HEADINGS.iter().filter_map(|&name| Some((name, column_of(name)?))).unzip();
    let assignment = assignment(heading, title)?;
    let mut headings: Vec<_> = names.into_iter().map(String::from).collect();
    headings.push(heading.cell(assignment).into());
    let mut gradebook = Gradebook {
        system: System::Canvas,
        maximum: None,
        listings: Vec::new(),
        head: vec![headings],
        is_for_moodle_individuals: false,
        unread: Vec::new(),
    };
    for row in rows {
        let line = row.line;
        let cell = |name| column_of(name).map_or("", |column| row.cell(column));
        let name = [cell("Student"), cell("FirstName"), cell("LastName")].join(" ");
        if name.trim() == MAXIMA {
            let maximum = match row.cell(assignment) {
                "" => None,
                text => Some(text.parse().map_err(|it| format!("line {line}: the maximum {it}."))?),
            };
            gradebook.maximum = maximum.filter(|&maximum| maximum > Points::ZERO);
            let mut maxima = vec![String::new(); kept.len()];
            maxima[0] = MAXIMA.into();
            maxima.push(number(maximum));
            gradebook.head.push(maxima);
        } else if cell("ID").parse::<u64>().is_ok() {
            let mut who = Identity::new(name.trim(), cell("ID"));
            who.aliases = vec![cell("SIS User ID").into(), cell("SIS Login ID").into()];
            gradebook.listings.push(Listing {
                who,
                group: None,
                earlier_grade: row.cell(assignment).into(),
                status: status(row.cell(assignment))
                    .map_err(|cause| format!("line {line}: {cause}"))?,
                is_late: false,
                is_dated_by_file: false,
                cells: kept.iter().map(|&column| inert(row.cell(column))).collect(),
            });
        } else if !name.trim().is_empty() {
            return Err(format!("line {line}: \"{}\" has no whole number as its ID.", name.trim()));
        }
    }
    Ok(gradebook)
}

/// The export does not say how an assignment is graded, so only its grades can show that.
fn status(grade: &str) -> Result<Status, String> {
    if ["EX", "N/A"].contains(&grade.to_uppercase().as_str()) {
        Ok(Status::Excused)
    } else if grade.is_empty() || grade.parse::<Points>().is_ok() {
        Ok(Status::Open)
    } else {
        Err(format!(
            "the grade \"{grade}\" is not a number, so the assignment is not graded by points, and \
             Canvas would misread a score. Set it to display its grade as points, and export again."
        ))
    }
}

/// The title in `Title (123)`.
fn title_in(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title.trim_end())
}

fn assignment(heading: &Row, wanted: Option<&str>) -> Result<Column, String> {
    let all: Vec<_> =
        heading.columns().filter(|&it| title_in(heading.cell(it)).is_some()).collect();
    let is_wanted = |&&column: &&Column| {
        let whole = heading.cell(column).to_lowercase();
        let wanted = wanted.map(|title| title.trim().to_lowercase());
        wanted.is_none_or(|wanted| whole == wanted || title_in(&whole) == Some(&wanted))
    };
    let choices = listed(all.iter().map(|&column| format!("\"{}\"", heading.cell(column))), 30);
    match all.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
        [&only] => Ok(only),
        _ if all.is_empty() => Err("it has no column like \"Lab 1 (123)\".".into()),
        _ => Err(format!("give --column with one of its assignments: {choices}.")),
    }
}
