//! An `.ods` workbook, which keeps each cell's text as it is shown.

use std::error::Error;
use std::ops::Range;

use roxmltree::{Document, Node};

use super::cell::{Cell, CellValue};
use super::table::{Merge, Origin, Table, TableBuilder};

/// The most cells that one XML element may fill. A few bytes can repeat a cell over a whole sheet.
const MAX_REPEATS: usize = 1 << 20;

/// Returns a table for each sheet. `content` is the text of `content.xml`.
pub fn tables(content: &str) -> Result<Vec<Table>, Box<dyn Error + Send + Sync>> {
    Document::parse(content)?
        .descendants()
        .filter(|it| it.has_tag_name("table"))
        .map(table)
        .collect()
}

/// Reads a sheet. An element has no position of its own: it follows the one before, and may stand for several equal
/// rows or cells. A "spanned" count above 1 marks the first cell of a merge.
fn table(sheet: Node) -> Result<Table, Box<dyn Error + Send + Sync>> {
    let (mut grid, mut rows) = (TableBuilder::default(), 0..0);
    for row in sheet.descendants().filter(|node| node.has_tag_name("table-row")) {
        rows = range_from(rows.end, row, "number-rows-repeated");
        let mut columns = 0..0;
        for node in row.children().filter(Node::is_element) {
            columns = range_from(columns.end, node, "number-columns-repeated");
            let down = range_from(rows.start, node, "number-rows-spanned");
            let across = range_from(columns.start, node, "number-columns-spanned");
            if down.len() > 1 || across.len() > 1 {
                let last = (down.end - 1, across.end - 1);
                grid.merges.push(Merge { first: (down.start, across.start), last });
            }
            let Some(cell) = cell(node) else { continue };
            if rows.len() * columns.len() > MAX_REPEATS {
                return Err(format!("\"{}\" fills over a million cells", cell.text).into());
            }
            for row in rows.clone() {
                columns.clone().for_each(|column| grid.put((row, column), cell.clone()));
            }
        }
    }
    Ok(grid.into_table(Origin::Sheet(attribute(sheet, "name").unwrap_or_default().into())))
}

fn cell(node: Node) -> Option<Cell> {
    let paragraphs: Vec<_> = node.children().filter(|it| it.has_tag_name("p")).map(text).collect();
    let number = attribute(node, "value").and_then(|number| number.parse().ok());
    // The paragraphs are what the cell shows. A file written by a program may have only the attributes.
    if let Some(date) = attribute(node, "date-value") {
        Cell::new(date, CellValue::Date)
    } else if !paragraphs.is_empty() {
        Cell::new(&paragraphs.join("\n"), number.map_or(CellValue::Text, CellValue::Number))
    } else if let Some(number) = number {
        Cell::new(&number.to_string(), CellValue::Number(number))
    } else {
        let is_pending =
            attribute(node, "formula").is_some() && attribute(node, "value-type").is_none();
        let text = attribute(node, "string-value").unwrap_or_default();
        Cell::new(text, if is_pending { CellValue::Pending } else { CellValue::Text })
    }
}

fn text(node: Node) -> String {
    match node.tag_name().name() {
        // `<text:s>` is how the format writes spaces that XML would collapse.
        "s" | "tab" => " ".into(),
        "line-break" => "\n".into(),
        _ if node.is_text() => node.text().unwrap_or_default().into(),
        _ => node.children().map(text).collect(),
    }
}

/// Returns a range of rows or columns that begins at `first`. Its length is in the node's named attribute, or is 1.
fn range_from(first: u32, node: Node, count_name: &str) -> Range<u32> {
    let count = attribute(node, count_name).and_then(|count| count.parse().ok()).unwrap_or(1);
    first..first.saturating_add(count.max(1))
}

/// Finds an attribute by its name without the namespace.
fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|it| it.value())
}
