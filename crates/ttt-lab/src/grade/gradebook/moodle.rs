//! Moodle's grading worksheet.
//!
//! Moodle's import skips a row if the student's record has changed since the row's date, which guards other markers'
//! work. But Moodle reads only dates in English or in figures (`2026-03-02 09:00`), and takes any other for older than
//! everything. So each row is written back with a date in figures that is not after the worksheet's own.

use std::path::Path;

use time::{OffsetDateTime, PrimitiveDateTime};

use super::error::Error;
use super::listing::{DateSource, Gradebook, ImportFormat, Listing};
use super::moodle_columns::{Columns, is_date, split_identifier};
use crate::grade::date;
use crate::grade::identity::Identity;
use crate::grade::layout::DownloadLayout;
use crate::grade::sheet::{self, CellFault, Headed, Row, Table};
use crate::score::Points;
use crate::text::{escape_formulas, listed};

static IMPORT_FORMAT: ImportFormat = ImportFormat {
    layout: DownloadLayout::Moodle,
    has_byte_order_mark: true,
    // Moodle can take a plain 0 for no change, and rounds this to 0.
    zero: "0.000001",
    upload_steps,
};

/// What Moodle writes in place of a date that it does not have.
const NEVER: &str = "-";
/// What the status of a late submission contains, in English, German and French.
const LATE: [&str; 3] = [" late", " zu spät", "en retard"];
/// The highest plausible maximum. Moodle may write 20 as `20.000`, which must not be taken for twenty thousand.
const PLAUSIBLE_MAXIMUM: Points = Points::whole(9999);
const MAX_STUDENTS_NAMED: usize = 5;

/// Finds the index of the row of headings, which is above the first participant.
pub fn heading_in(table: &Table) -> Option<usize> {
    let is_participant = |row: &Row| {
        let mut texts = row.columns().map(|column| row.text(column));
        // The second `any` goes on where the first stopped, so the date has to come after the identifier.
        texts.any(|text| split_identifier(text).is_some()) && texts.any(is_date)
    };
    // After `skip(1)`, a participant's position is the index of the row above.
    table.rows.iter().skip(1).position(is_participant)
}

pub fn read(sheet: &Headed, column: Option<&str>, file: &Path) -> Result<Gradebook, Error> {
    let (heading, rows, columns) = (sheet.heading, sheet.rows, Columns::of(sheet)?);
    if column.is_some_and(|title| !title.eq_ignore_ascii_case(heading.text(columns.grade))) {
        return Err(Error::NeedlessColumn);
    }
    let saved = file.metadata().and_then(|it| it.modified()).map_err(sheet::Error::Unreadable)?;
    let dates = columns.dates.iter().flat_map(|&it| rows.iter().map(move |row| row.text(it)));
    let latest = dates.filter_map(date::parse).max();
    let worksheet = Worksheet { heading, columns, latest, saved: saved.into() };
    let Columns { graded_on, grade, maximum, .. } = worksheet.columns;
    let mut headings = worksheet.identity_cells(heading);
    headings.extend([graded_on, grade].map(|column| escape_formulas(heading.text(column))));
    let mut listings =
        rows.iter().map(|row| worksheet.listing(row)).collect::<Result<Vec<_>, _>>()?;
    worksheet.note_locks(rows, &mut listings);
    let maximum = rows[0].parse(maximum, |text| Ok(Points::read(text, PLAUSIBLE_MAXIMUM)?))?;
    Ok(Gradebook { import_format: &IMPORT_FORMAT, maximum, listings, heading_rows: vec![headings] })
}

struct Worksheet<'a> {
    heading: &'a Row,
    columns: Columns,
    /// The latest date in the worksheet, which cannot be after the download.
    latest: Option<PrimitiveDateTime>,
    /// The file's own date, which is after the download if it has been saved again.
    saved: OffsetDateTime,
}

impl Worksheet<'_> {
    /// Returns the identifier and the name. No other details are written back: a student's `Online text` can
    /// break the import, and a column of comments would flatten every comment that is there.
    fn identity_cells(&self, row: &Row) -> Vec<String> {
        let columns = [Some(self.columns.identifier), self.columns.name].into_iter().flatten();
        // A backslash before a quote breaks the import too.
        columns.map(|column| escape_formulas(row.text(column)).replace('\\', "/")).collect()
    }

    fn listing(&self, row: &Row) -> Result<Listing, Error> {
        let columns = &self.columns;
        // A student with no grade has no date, but may have a record that the worksheet does not show, such as a
        // feedback file, so the latest date stands in. If a comment or a grade shows that there is a record,
        // and no date is known, the file's date stands in.
        let known_date = match (row.read(columns.graded_on)?, row.text(columns.comment)) {
            ("", _) => return Err(Error::RowCutShort(row.number)),
            (NEVER, "") => self.latest,
            (graded_on, _) => date::parse(graded_on),
        };
        let has_record =
            row.text(columns.graded_on) != NEVER || !row.text(columns.comment).is_empty();
        let saved = PrimitiveDateTime::new(self.saved.date(), self.saved.time());
        let (date, dated_by) = match known_date {
            Some(known) => (date::format_date_time(known), Some(DateSource::Sheet)),
            None if has_record => (date::format_date_time(saved) + " UTC", Some(DateSource::File)),
            None => (NEVER.into(), None),
        };
        let mut status = columns.status.iter().map(|&column| row.text(column).to_lowercase());
        Ok(Listing {
            who: self.identity(row)?,
            possible_groups: columns
                .possible_groups
                .iter()
                .map(|&it| row.text(it).into())
                .collect(),
            earlier_grade: row.text(columns.grade).into(),
            is_late: status.any(|it| LATE.iter().any(|late| it.contains(late))),
            dated_by,
            cells: [self.identity_cells(row), vec![date]].concat(),
            ..Listing::default()
        })
    }

    fn identity(&self, row: &Row) -> Result<Identity, Error> {
        let identifier = row.read(self.columns.identifier)?;
        let (participant, id) = split_identifier(identifier)
            .ok_or_else(|| row.refusal(self.columns.identifier, CellFault::NotAParticipant))?;
        let name = self.columns.name.map(|column| row.text(column)).filter(|name| !name.is_empty());
        let mut who = Identity::new(name.unwrap_or(participant), id);
        who.aliases.push(identifier.into());
        who.aliases.extend(self.columns.logins.iter().map(|&column| row.text(column).into()));
        Ok(who)
    }

    /// Sets `lock_warning` for each row whose answer to "Grade can be changed" may be a no. Most languages begin
    /// "no" with a Latin or Cyrillic N. If no answer begins so, the rarer answer is taken for the no.
    fn note_locks(&self, rows: &[Row], listings: &mut [Listing]) {
        let Some(column) = self.columns.can_change else { return };
        let answers: Vec<_> = rows.iter().map(|row| row.text(column)).collect();
        let count = |answer| answers.iter().filter(|&&other| other == answer).count();
        let other = answers.iter().copied().find(|&answer| answer != answers[0]);
        let rarer =
            other.map(|other| if count(other) > count(answers[0]) { answers[0] } else { other });
        let no = answers.iter().copied().find(|answer| answer.starts_with(['N', 'Н'])).or(rarer);
        for (listing, &answer) in listings.iter_mut().zip(&answers) {
            if Some(answer) != no {
                continue;
            }
            let question = self.heading.text(column);
            listing.lock_warning = Some(format!(
                "The worksheet says \"{question}: {answer}\", and Moodle skips a grade that is locked."
            ));
        }
    }
}

fn upload_steps(file: &str, imported: &[&Listing]) -> Vec<String> {
    let dated_by = |source| imported.iter().filter(move |listing| listing.dated_by == Some(source));
    let mut steps = vec![
        "In the assignment's settings, turn on \"Offline grading worksheet\" and \"Feedback files\"."
            .into(),
    ];
    let undated =
        listed(dated_by(DateSource::File).map(|listing| &listing.who), MAX_STUDENTS_NAMED);
    if !undated.is_empty() {
        steps.push(format!(
            "The worksheet has no date to go by for {undated}, so its file's date stands in. If you \
             saved or copied it some time after downloading it, mark again with a new download."
        ));
    }
    if dated_by(DateSource::Sheet).next().is_some() {
        steps.push(
            "See that your Moodle profile has the server's time zone. If not, set it, download the \
             worksheet again and mark again, or Moodle will misread its dates and may skip rows."
                .into(),
        );
    }
    steps.push(format!(
        "Give {file}, as it is, to \"Upload grading worksheet\". Leave the box about more recently \
         modified records empty, so that newer grades are kept. If Moodle then skips a row that \
         you want, download the worksheet again and mark again."
    ));
    steps
}
