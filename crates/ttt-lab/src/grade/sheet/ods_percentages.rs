//! Which cells of an `.ods` workbook are percentages. Calamine gives 80% only as 0.8.

use std::error::Error;
use std::io::{self, Cursor};
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// The format writes cells that are alike once, with a count.
pub struct Block {
    sheet: usize,
    rows: Range<u32>,
    columns: Range<u32>,
}

impl Block {
    pub fn covers(&self, sheet: usize, (row, column): (u32, u32)) -> bool {
        self.sheet == sheet && self.rows.contains(&row) && self.columns.contains(&column)
    }
}

pub fn find(workbook: &[u8]) -> Result<Vec<Block>, Box<dyn Error>> {
    let mut zip = ZipArchive::new(Cursor::new(workbook))?;
    let content = io::read_to_string(zip.by_name("content.xml")?)?;
    let mut reader = quick_xml::Reader::from_str(&content);
    let mut blocks = Vec::new();
    let (mut sheet, mut rows, mut columns) = (0, 0..0, 0..0);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event()? {
            Event::Start(tag) if tag.name().0 == "table:table-row" => {
                rows = next_after(&rows, &tag, "table:number-rows-repeated");
                columns = 0..0;
            }
            Event::Start(tag) if tag.name().0.ends_with("table-cell") => {
                columns = next_after(&columns, &tag, "table:number-columns-repeated");
                if attribute(&tag, "office:value-type").as_deref() == Some("percentage") {
                    blocks.push(Block { sheet, rows: rows.clone(), columns: columns.clone() });
                }
            }
            Event::End(tag) if tag.name().0 == "table:table" => (sheet, rows) = (sheet + 1, 0..0),
            Event::Eof => return Ok(blocks),
            _ => {}
        }
    }
}

fn next_after(previous: &Range<u32>, tag: &BytesStart, count: &str) -> Range<u32> {
    let count = attribute(tag, count).and_then(|count| count.parse().ok()).unwrap_or(1);
    previous.end..previous.end.saturating_add(count)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into())
}
