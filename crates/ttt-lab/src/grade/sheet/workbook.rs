//! An `.xlsx` or `.ods` workbook, with each cell as the text that a CSV file would hold.

use std::error::Error;
use std::io::Cursor;

use calamine::{Data, Reader, Sheets};

use super::ods_percentages;
use super::table::{Row, Table};

/// Those that are not empty, each with its name.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, Table)>, String> {
    read(bytes).map_err(|cause| {
        format!("it is not a whole .xlsx or .ods workbook ({cause}). Save it again, or as CSV.")
    })
}

fn read(bytes: &[u8]) -> Result<Vec<(String, Table)>, Box<dyn Error>> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let in_ods = match workbook {
        Sheets::Ods(_) => ods_percentages::find(bytes)?,
        _ => Vec::new(),
    };
    let mut sheets = Vec::new();
    for (place, name) in workbook.sheet_names().into_iter().enumerate() {
        let values = workbook.worksheet_range(&name)?;
        let Some((last_row, last_column)) = values.end() else { continue };
        let (styles, formulas) =
            (workbook.worksheet_style(&name)?, workbook.worksheet_formula(&name)?);
        // A cell that shows 80% holds 0.8.
        let is_percentage = |position| {
            let format = styles.get(position).and_then(|style| style.number_format.as_ref());
            format.is_some_and(|format| multiplies_by_100(&format.format_code))
                || in_ods.iter().any(|block| block.covers(place, position))
        };
        let mut table = Table { separator: None, rows: Vec::new(), flaw: None };
        for row in 0..=last_row {
            let cells = (0..=last_column).map(|column| {
                let value = values.get_value((row, column)).unwrap_or(&Data::Empty);
                text_of(value, || is_percentage((row, column)))
            });
            table.rows.extend(Row::new(u64::from(row) + 1, cells));
        }
        let (top, left) = formulas.start().unwrap_or_default();
        for (row, column, _) in formulas.used_cells() {
            let position = (top + row as u32, left + column as u32);
            if matches!(values.get_value(position), None | Some(Data::Empty)) {
                table.flaw.get_or_insert(format!(
                    "line {}: a formula has not been worked out. Open the workbook in a \
                     spreadsheet, and save it.",
                    position.0 + 1
                ));
            }
        }
        sheets.push((name, table));
    }
    Ok(sheets)
}

/// A `%` in quotes or after a backslash is only shown.
fn multiplies_by_100(format: &str) -> bool {
    format.replace("\\%", "").split('"').step_by(2).any(|unquoted| unquoted.contains('%'))
}

fn text_of(value: &Data, is_percentage: impl Fn() -> bool) -> String {
    match value {
        Data::Float(number) if is_percentage() => format!("{}%", (number * 1e6).round() / 1e4),
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        other => other.to_string(),
    }
}
