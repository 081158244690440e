//! Canvas's gradebook export.

use super::error::Error;
use super::listing::{Gradebook, ImportFormat, Listing};
use crate::grade::identity::Identity;
use crate::grade::layout::DownloadLayout;
use crate::grade::sheet::{BadCell, CellFault, Column, Headed, Row, Table};
use crate::score::Points;
use crate::text::{escape_formulas, listed};

static IMPORT_FORMAT: ImportFormat = ImportFormat {
    layout: DownloadLayout::Canvas,
    // With a byte-order mark, the import can refuse a file that begins with `LastName`.
    has_byte_order_mark: false,
    zero: "0",
    upload_steps,
};

const MAX_ASSIGNMENTS_NAMED: usize = 30;
/// The headings that the import expects before the assignments, in its order and its letter case.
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
/// What stands in place of a student's name in the row that gives each assignment's full marks.
const POINTS_POSSIBLE: &str = "Points Possible";

/// Finds the index of the row of headings.
pub fn heading_in(table: &Table) -> Option<usize> {
    let has = |row: &Row, headings| row.column_headed(headings).is_some();
    table.rows.iter().position(|row| has(row, &["student", "lastname"]) && has(row, &["id"]))
}

/// Reads the export for the assignment with this `title`, which may be left out if there is only one.
pub fn read(sheet: &Headed, title: Option<&str>) -> Result<Gradebook, Error> {
    let column_of = |name: &str| sheet.heading.column_headed(&[&name.to_lowercase()]);
    column_of("Section").ok_or(Error::NoSection)?;
    let (mut headings, student_columns): (Vec<_>, Vec<_>) =
        STUDENT_HEADINGS.iter().filter_map(|&it| Some((it.to_owned(), column_of(it)?))).unzip();
    let assignment = assignment_column(sheet.heading, title)?;
    headings.push(sheet.heading.text(assignment).into());
    let mut gradebook = Gradebook {
        import_format: &IMPORT_FORMAT,
        maximum: None,
        listings: Vec::new(),
        heading_rows: vec![headings],
    };
    for row in sheet.rows {
        let cells = student_columns
            .iter()
            .map(|&column| row.read(column))
            .collect::<Result<Vec<_>, _>>()?;
        let cell = |name| {
            gradebook.heading_rows[0].iter().position(|it| it == name).map_or("", |it| cells[it])
        };
        // An export has either `Student` or the other two.
        let name = [cell("Student"), cell("FirstName"), cell("LastName")].join(" ");
        if name.trim() == POINTS_POSSIBLE {
            let maximum = row.parse(assignment, |text| Ok(Points::read(text, Points::MAX)?))?;
            gradebook.maximum = maximum.filter(|&maximum| maximum > Points::ZERO);
            // The file to import has this row too, with only its label and this assignment's maximum.
            let mut maxima = vec![String::new(); student_columns.len()];
            maxima[0] = POINTS_POSSIBLE.into();
            maxima.push(maximum.map(|it| it.to_string()).unwrap_or_default());
            gradebook.heading_rows.push(maxima);
        } else if cell("ID").parse::<u64>().is_ok() {
            let mut who = Identity::new(name.trim(), cell("ID"));
            who.aliases = vec![cell("SIS User ID").into(), cell("SIS Login ID").into()];
            gradebook.listings.push(Listing {
                who,
                earlier_grade: row.read(assignment)?.into(),
                is_excused: is_excused(row, assignment)?,
                cells: cells.into_iter().map(escape_formulas).collect(),
                ..Listing::default()
            });
        } else if !name.trim().is_empty() {
            return Err(Error::BadId { row: row.number, name: name.trim().into() });
        }
    }
    Ok(gradebook)
}

/// Tells whether the grade is `EX`, or the `N/A` of one who was not given the assignment.
/// Any other grade with a letter in it is refused, since the assignment is then not graded by points.
fn is_excused(row: &Row, assignment: Column) -> Result<bool, BadCell> {
    match row.text(assignment).to_uppercase().as_str() {
        "EX" | "N/A" => Ok(true),
        grade if !grade.contains(char::is_alphabetic) => Ok(false),
        _ => Err(row.refusal(assignment, CellFault::NotGradedByPoints)),
    }
}

/// Returns the steps of the import. The teacher has to check for grading by points, which the export may not show.
fn upload_steps(file: &str, _imported: &[&Listing]) -> Vec<String> {
    vec![
        "See that the assignment displays its grade as Points. As Complete/Incomplete, any score \
         above 0 would be complete."
            .into(),
        format!(
            "In Grades, choose Import, give it {file} as it is, and save the changes that it lists."
        ),
    ]
}

/// Returns the title in a heading such as `Title (123)`.
fn title_in(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title.trim_end())
}

fn assignment_column(heading: &Row, wanted: Option<&str>) -> Result<Column, Error> {
    let all: Vec<_> =
        heading.columns().filter(|&it| title_in(heading.text(it)).is_some()).collect();
    let is_wanted = |&&column: &&Column| {
        let whole = heading.text(column).to_lowercase();
        let wanted = wanted.map(|title| title.trim().to_lowercase());
        wanted.is_none_or(|wanted| whole == wanted || title_in(&whole) == Some(&wanted))
    };
    let quoted = all.iter().map(|&column| format!("\"{}\"", heading.text(column)));
    let choices = listed(quoted, MAX_ASSIGNMENTS_NAMED);
    match all.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
        [&only] => Ok(only),
        _ if all.is_empty() => Err(Error::NoAssignment),
        _ => Err(Error::WhichAssignment(choices)),
    }
}
