//! Moodle's grading worksheet.
//!
//! Its headings are in the teacher's language. Where that is not one of those below, the order of
//! the columns shows which is which.

use super::{Grade, Gradebook, Listing, System};
use crate::grade::cell::{self, inert};
use crate::grade::identity::Identity;
use crate::grade::points::Points;
use crate::grade::table::{Column, Row};

const IDENTIFIER: [&str; 4] = ["identifier", "identifiant", "identificador", "id"];
const NAME: [&str; 4] = ["full name", "vollständiger name", "nom complet", "nombre completo"];
const STATUS: [&str; 4] = ["status", "statut", "estado", "stato"];
const GROUP: [&str; 7] = ["group", "gruppe", "groupe", "grupo", "gruppo", "groep", "grupa"];
const GRADE: [&str; 4] = ["grade", "bewertung", "note", "calificación"];
const MAXIMUM: [&str; 4] = ["maximum grade", "bestwertung", "note maximale", "calificación máxima"];
const GRADED_ON: [&str; 4] = [
    "last modified (grade)",
    "zuletzt geändert (bewertung)",
    "dernière modification (note)",
    "última modificación (calificación)",
];
const COMMENT: [&str; 4] = [
    "feedback comments",
    "feedback als kommentar",
    "feedback par commentaires",
    "comentarios de retroalimentación",
];
const SCALE: [&str; 4] = ["scale", "skala", "barème", "escala"];

struct Columns {
    identifier: Column,
    /// Anonymous marking has none.
    name: Option<Column>,
    group: Option<Column>,
    grade: Column,
    maximum: Option<Column>,
    graded_on: Column,
    comment: Option<Column>,
}

pub fn is_heading(row: &Row) -> bool {
    row.cells.len() >= 3 && graded_on(row).is_some()
}

/// The last of the two headings with brackets, of which the first dates the submission.
fn graded_on(heading: &Row) -> Option<Column> {
    let with_brackets = heading.columns().filter(|&it| heading.cell(it).ends_with([')', '）']));
    let by_place = match with_brackets.collect::<Vec<_>>()[..] {
        [_, .., last] => Some(last),
        _ => None,
    };
    heading.column(&GRADED_ON).or(by_place)
}

impl Columns {
    fn of(heading: &Row, rows: &[Row]) -> Option<Self> {
        let graded_on = graded_on(heading)?;
        let by_place = match heading.column(&GRADED_ON[..1]) {
            Some(_english) => ByPlace::default(),
            None => ByPlace::of(heading, rows, graded_on),
        };
        Some(Self {
            identifier: heading.column(&IDENTIFIER).unwrap_or(Column(0)),
            name: heading.column(&NAME).or(by_place.name),
            group: heading.column(&GROUP),
            grade: heading.column(&GRADE).or(by_place.grade)?,
            maximum: heading.column(&MAXIMUM).or(by_place.maximum),
            graded_on,
            comment: heading.column(&COMMENT).or(by_place.comment),
        })
    }

    /// No others, since a student's `Online text` can break the import.
    fn kept(&self, row: &Row) -> Vec<String> {
        let mut cells = vec![inert(row.cell(self.identifier))];
        // A backslash before a quote breaks the import too.
        cells.extend(self.name.map(|name| inert(row.cell(name)).replace('\\', "/")));
        cells.push(match row.cell(self.graded_on) {
            never @ "-" => never.into(),
            date => inert(date),
        });
        cells
    }
}

/// The columns that Moodle's order points to.
#[derive(Default)]
struct ByPlace {
    name: Option<Column>,
    grade: Option<Column>,
    maximum: Option<Column>,
    comment: Option<Column>,
}

impl ByPlace {
    fn of(heading: &Row, rows: &[Row], graded_on: Column) -> Self {
        let has_one_number = |&column: &Column| {
            let mut numbers = rows.iter().map(|row| row.cell(column).parse::<Points>().ok());
            let first = numbers.next().flatten();
            first.is_some() && numbers.all(|number| number == first)
        };
        let maximum = (1..graded_on.0).map(Column).rfind(has_one_number);
        let is_anonymous = heading.column(&STATUS) == Some(Column(1));
        Self {
            name: if is_anonymous { None } else { Some(Column(1)) },
            grade: maximum.map(|maximum| Column(maximum.0 - 1)),
            maximum,
            comment: heading.columns().find(|column| column.0 == graded_on.0 + 1),
        }
    }
}

pub fn read(heading: &Row, rows: &[Row], column: Option<&str>) -> Result<Gradebook, String> {
    if heading.column(&SCALE).is_some() {
        return Err("the assignment is graded on a scale. Set it to be graded by points.".into());
    }
    let columns = Columns::of(heading, rows).ok_or("its column of grades cannot be found.")?;
    let grade_heading = heading.cell(columns.grade);
    if column.is_some_and(|title| !title.eq_ignore_ascii_case(grade_heading)) {
        return Err("Moodle's worksheet is for one assignment. Leave out --column.".into());
    }
    let maximum = columns.maximum.zip(rows.first()).map(|(column, first)| {
        let maximum = first.cell(column).parse();
        maximum.map_err(|cause| format!("line {}: the maximum {cause}.", first.line))
    });
    let mut headings = columns.kept(heading);
    headings.push(grade_heading.into());
    Ok(Gradebook {
        system: System::Moodle,
        maximum: maximum.transpose()?,
        listings: rows.iter().map(|row| listing(row, &columns)).collect::<Result<_, _>>()?,
        head: vec![headings],
        comment_heading: columns.comment.map(|column| heading.cell(column).into()),
    })
}

fn listing(row: &Row, columns: &Columns) -> Result<Listing, String> {
    let identifier = row.cell(columns.identifier);
    let participant = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    let id = &identifier[participant.len()..];
    if id.is_empty() || participant.is_empty() {
        return Err(format!("line {}: \"{identifier}\" is not like \"Participant 4\".", row.line));
    }
    if row.cell(columns.graded_on).is_empty() {
        return Err(format!("line {} is cut short. Download the worksheet again.", row.line));
    }
    let cell = |column: Option<Column>| column.map(|it| row.cell(it)).filter(|it| !it.is_empty());
    let mut who = Identity::new(cell(columns.name).unwrap_or(participant.trim()), id);
    who.aliases.push(identifier.into());
    let is_address = |cell: &&String| cell.contains('@') && !cell.contains(' ');
    let before_grade = row.cells.iter().take(columns.grade.0);
    who.aliases.extend(before_grade.filter(is_address).cloned());
    Ok(Listing {
        who,
        group: cell(columns.group).map(String::from),
        earlier_grade: row.cell(columns.grade).into(),
        earlier_comment: cell(columns.comment).unwrap_or_default().into(),
        cells: columns.kept(row),
    })
}

/// Moodle skips a blank grade, but a blank comment erases the one that is there. So the comments
/// are left out unless the teacher has new ones, and then the others are given back.
pub fn rows(gradebook: &Gradebook, grades: &[Grade]) -> Vec<Vec<String>> {
    let has_comments = grades.iter().any(|grade| !grade.comment.is_empty());
    let comment_heading = gradebook.comment_heading.as_ref().filter(|_| has_comments);
    let mut rows = gradebook.head.clone();
    rows[0].extend(comment_heading.cloned());
    for Grade { listing, score, comment } in grades {
        let mut row = listing.cells.clone();
        row.push(cell::number(*score));
        if comment_heading.is_some() {
            row.push(html(if comment.is_empty() { &listing.earlier_comment } else { comment }));
        }
        rows.push(row);
    }
    rows
}

/// With no backslash or quote to break the import, and nothing that a spreadsheet would work out.
fn html(text: &str) -> String {
    let mut html = String::new();
    for character in text.chars() {
        let begins_cell = html.trim_end().is_empty() || html.trim_end().ends_with(';');
        match character {
            '\n' => html.push_str("<br>"),
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '"' => html.push_str("&quot;"),
            '\\' => html.push_str("&#92;"),
            sign if begins_cell && cell::FORMULA_SIGNS.contains(&sign) => {
                html.push_str(&format!("&#{};", u32::from(sign)));
            }
            '\r' => {}
            other if other.is_control() => html.push(' '),
            other => html.push(other),
        }
    }
    html
}
