//! Moodle's grading worksheet.
//!
//! Its import skips a row if the student's record has changed since the row's date. That guards
//! other markers' work, but only dates in English or in figures are read, and any other counts as
//! older than everything. So each row goes back with a date in figures that is not after the
//! worksheet's.

use std::time::SystemTime;

use time::{OffsetDateTime, PrimitiveDateTime};

use super::listing::{Gradebook, Listing, Status, System};
use super::moodle_columns::Columns;
use crate::grade::date;
use crate::grade::identity::Identity;
use crate::grade::sheet::cell::inert;
use crate::grade::sheet::{Column, Row};

const NEVER: &str = "-";
const LATE: [&str; 3] = [" late", " zu spät", "en retard"];
const NO: [&str; 4] = ["No", "Nein", "Non", "Não"];

/// What is known of when the worksheet was downloaded.
struct Age {
    /// The latest date in it, which cannot be after the download.
    latest: Option<PrimitiveDateTime>,
    /// The file's own date, which is after the download if it has been saved again.
    saved: OffsetDateTime,
}

pub fn read(
    heading: &Row,
    rows: &[Row],
    column: Option<&str>,
    saved: SystemTime,
) -> Result<Gradebook, String> {
    let columns = Columns::of(heading, rows)?;
    let grade_heading = heading.cell(columns.grade);
    if column.is_some_and(|title| !title.eq_ignore_ascii_case(grade_heading)) {
        return Err("Moodle's worksheet is for one assignment. Leave out --column.".into());
    }
    let maximum = columns.maximum.zip(rows.first()).map(|(column, first)| {
        let maximum = first.cell(column).parse();
        maximum.map_err(|cause| format!("line {}: the maximum {cause}.", first.line))
    });
    let dated = [Some(columns.graded_on), columns.submitted_on].into_iter().flatten();
    let dates = dated.flat_map(|it| rows.iter().filter_map(move |row| date::parse(row.cell(it))));
    let age = Age { latest: dates.max(), saved: saved.into() };
    let mut headings = who_cells(heading, &columns);
    headings.extend([inert(heading.cell(columns.graded_on)), inert(grade_heading)]);
    Ok(Gradebook {
        system: System::Moodle,
        maximum: maximum.transpose()?,
        listings: rows.iter().map(|row| listing(row, &columns, &age)).collect::<Result<_, _>>()?,
        head: vec![headings],
        is_for_moodle_individuals: columns.is_in_known_language && columns.group.is_none(),
        unread: Vec::new(),
    })
}

/// No other columns go back. A student's `Online text` can break the import, and a column of
/// comments would flatten every comment that is there.
fn who_cells(row: &Row, columns: &Columns) -> Vec<String> {
    let mut cells = vec![inert(row.cell(columns.identifier))];
    // A backslash before a quote breaks the import too.
    cells.extend(columns.name.map(|name| inert(row.cell(name)).replace('\\', "/")));
    cells
}

fn listing(row: &Row, columns: &Columns, age: &Age) -> Result<Listing, String> {
    let cell = |column: Option<Column>| column.map_or("", |column| row.cell(column));
    let who = identity(row, columns)?;
    let graded_on = row.cell(columns.graded_on);
    if graded_on.is_empty() {
        return Err(format!("line {} is cut short. Download the worksheet again.", row.line));
    }
    // A student with no grade has no date, but may have a record: a feedback file, or a comment.
    let known_date = match (graded_on, cell(columns.comment)) {
        (NEVER, "") => Some(age.latest.map_or(NEVER.into(), date::in_figures)),
        _ => date::parse(graded_on).map(date::in_figures),
    };
    let is_dated_by_file = known_date.is_none();
    let saved = PrimitiveDateTime::new(age.saved.date(), age.saved.time());
    let mut cells = who_cells(row, columns);
    cells.push(known_date.unwrap_or_else(|| format!("{} UTC", date::in_figures(saved))));
    Ok(Listing {
        who,
        group: Some(cell(columns.group).to_owned()).filter(|group| !group.is_empty()),
        earlier_grade: row.cell(columns.grade).into(),
        status: if NO.contains(&cell(columns.can_change)) { Status::Locked } else { Status::Open },
        is_late: LATE.iter().any(|late| cell(columns.status).to_lowercase().contains(late)),
        is_dated_by_file,
        cells,
    })
}

fn identity(row: &Row, columns: &Columns) -> Result<Identity, String> {
    let identifier = row.cell(columns.identifier);
    let participant = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    let id = &identifier[participant.len()..];
    if id.is_empty() || participant.is_empty() {
        return Err(format!("line {}: \"{identifier}\" is not like \"Participant 4\".", row.line));
    }
    let name = columns.name.map(|column| row.cell(column)).filter(|name| !name.is_empty());
    let mut who = Identity::new(name.unwrap_or(participant.trim()), id);
    who.aliases.push(identifier.into());
    who.aliases.extend(columns.logins.iter().map(|&column| row.cell(column).into()));
    let is_address = |cell: &&String| cell.contains('@') && !cell.contains(' ');
    who.aliases.extend(row.cells.iter().take(columns.grade.0).filter(is_address).cloned());
    Ok(who)
}
