//! An `.xlsx` workbook, read a cell at a time.

use std::collections::HashSet;
use std::error::Error;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, Style, Xlsx};

use super::cell::{Cell, CellValue};
use super::table::{Merge, Origin, Table, TableBuilder};

/// Returns a table for each sheet. `settings` is the text of `xl/workbook.xml`.
pub fn tables(bytes: &[u8], settings: &str) -> Result<Vec<Table>, Box<dyn Error + Send + Sync>> {
    // A library saves a formula with no result, or with a 0 and this flag, which asks a spreadsheet to work it out.
    let zeros_are_pending = settings.contains("fullCalcOnLoad=\"1\"");
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut tables = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != calamine::SheetType::WorkSheet {
            continue;
        }
        let (mut grid, mut pending) = (TableBuilder::default(), HashSet::new());
        let mut formulas = workbook.worksheet_cells_reader(&sheet.name)?;
        while let Some(cell) = formulas.next_cell_with_formula_metadata()? {
            let is_pending = cell.value == DataRef::Empty
                || (zeros_are_pending && cell.value == DataRef::Float(0.0));
            if cell.formula.is_some() && is_pending {
                pending.insert(cell.pos);
            }
        }
        drop(formulas); // One pass gives formulas or styles but not both, so the sheet is read again.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            let (text, value) =
                text_and_value(cell.get_value().clone().into(), cells.styles().get(style));
            let value =
                if pending.contains(&cell.get_position()) { CellValue::Pending } else { value };
            if let Some(shown) = Cell::new(&text, value) {
                grid.put(cell.get_position(), shown);
            }
        }
        drop(cells);
        let merges = workbook.merge_cells_by_sheet_name(&sheet.name)?;
        grid.merges.extend(merges.iter().map(|it| Merge { first: it.start, last: it.end }));
        tables.push(grid.into_table(Origin::Sheet(sheet.name)));
    }
    Ok(tables)
}

fn text_and_value(data: Data, style: Option<&Style>) -> (String, CellValue) {
    match data {
        Data::Float(number) => {
            let format = style.and_then(|style| style.number_format.as_ref());
            let format = format.map_or("General", |format| &format.format_code);
            (formatted(number, format).unwrap_or(number.to_string()), CellValue::Number(number))
        }
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            (format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"), CellValue::Date)
        }
        other => (other.to_string(), CellValue::Text),
    }
}

/// Writes a number in a cell's format. Returns `None` for the general one, which would cut a long id short.
fn formatted(number: f64, format: &str) -> Option<String> {
    // A format is `positive;negative;zero`. An empty section hides the number, but `ssfmt` would still show it.
    let sign_section = if number < 0.0 { 1 } else { 0 };
    let section = if number == 0.0 { 2 } else { sign_section };
    if format.split(';').nth(section) == Some("") {
        return Some(String::new());
    }
    let text = ssfmt::format_default(number, format).ok();
    if format.eq_ignore_ascii_case("general") { None } else { text }
}
