//! A page that grows downwards as things are put on it, and is then shown in the room that there is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_match::Target;
use ttt_match::words::printable;

/// Text that stays on one row, and the control that it is, if any.
pub type Piece = (Span<'static>, Option<Target>);

pub struct Sheet {
    pub cells: Buffer,
    pub controls: Vec<(Rect, Target)>,
    /// The style of a blank cell.
    base: Style,
}

impl Sheet {
    pub fn new(width: u16, base: Style) -> Self {
        Self { cells: Buffer::empty(Rect::new(0, 0, width, 0)), controls: Vec::new(), base }
    }

    pub fn area(&self) -> Rect {
        self.cells.area
    }

    /// Adds blank rows, and returns their area.
    pub fn add_rows(&mut self, count: u16) -> Rect {
        let rows = Rect { y: self.area().height, height: count, ..self.area() };
        self.cells.resize(self.area().union(rows));
        self.cells.set_style(rows, self.base);
        rows
    }

    /// Writes what fits of a span, from a column and row.
    pub fn write(&mut self, x: u16, y: u16, span: &Span<'_>) {
        if x < self.area().width && y < self.area().height {
            self.cells.set_span(x, y, span, self.area().width - x);
        }
    }

    /// Sets pieces a space apart on as many rows as they need: centred, or from column `left`, with as wide a
    /// margin on the right.
    pub fn flow(&mut self, pieces: &[Piece], left: Option<u16>) {
        let room = self.area().width.saturating_sub(2 * left.unwrap_or(0));
        self.flow_within(pieces, left, room);
    }

    /// Adds `label` at column `left`, and wraps `pieces` in the column to its right.
    pub fn labelled_flow(&mut self, label: &Span<'_>, pieces: &[Piece], left: u16) {
        let (top, indent) = (self.area().height, left + label.width() as u16 + 1);
        self.flow_within(pieces, Some(indent), self.area().width.saturating_sub(indent + left));
        self.write(left, top, label);
    }

    /// Flows pieces as [`Self::flow`] does, in rows that are at most `room` wide.
    fn flow_within(&mut self, pieces: &[Piece], left: Option<u16>, room: u16) {
        let width = |row: &[Piece]| {
            (row.iter().map(|(span, _)| span.width() + 1).sum::<usize>() - 1) as u16
        };
        let mut rest = pieces;
        while !rest.is_empty() {
            // A row takes one piece even if that does not fit.
            let count = (2..=rest.len())
                .take_while(|&count| width(&rest[..count]) <= room)
                .last()
                .unwrap_or(1);
            let (row, y) = (&rest[..count], self.add_rows(1).y);
            let mut x = left.unwrap_or(room.saturating_sub(width(row)) / 2);
            for (span, target) in row {
                self.write(x, y, span);
                self.controls
                    .extend(target.map(|target| (Rect::new(x, y, span.width() as u16, 1), target)));
                x += span.width() as u16 + 1;
            }
            rest = &rest[count..];
        }
    }

    /// Adds wrapped text. It takes at least `rows` rows, so that the page holds still as the text changes.
    pub fn paragraph(&mut self, text: &str, style: Style, rows: u16, left: Option<u16>) {
        let end = self.area().height + rows;
        let characters: Vec<char> = printable(text).chars().collect();
        // A word that is wider than the sheet is cut into parts.
        let words = characters
            .split(|&c| c == ' ')
            .flat_map(|word| word.chunks(usize::from(self.area().width.max(1))));
        let pieces: Vec<Piece> =
            words.map(|word| (Span::styled(String::from_iter(word), style), None)).collect();
        self.flow(&pieces, left);
        self.add_rows(end.saturating_sub(self.area().height));
    }

    /// Centres the sheet and its footer, `foot`, on the screen. If they do not fit, the sheet is scrolled by `scroll`
    /// rows, which is adjusted to bring the control `reveal` into view. The notice `more_below` then stands
    /// under the sheet. Returns the controls' areas on the screen.
    pub fn show(
        mut self,
        foot: Self,
        more_below: &str,
        screen: &mut Buffer,
        scroll: &mut u16,
        reveal: Option<Target>,
    ) -> Vec<(Rect, Target)> {
        screen.set_style(screen.area, self.base);
        let Rect { width, height, .. } = screen.area;
        let overflows = self.area().height + foot.area().height > height;
        // These rows stay at the bottom of the screen while the sheet scrolls.
        let mut pinned = Self::new(width, self.base);
        if overflows && height > 1 {
            pinned.add_rows(1);
            pinned.write(0, 0, &Span::styled(more_below, Style::new().bold()));
        }
        // The footer is pinned to the bottom if that leaves three rows above it. Otherwise it follows the sheet.
        if overflows && foot.area().height + 3 <= height {
            pinned.append(foot);
        } else {
            self.append(foot);
        }
        let room = (height - pinned.area().height).min(self.area().height);
        if let Some((area, _)) = self.controls.iter().find(|&&(_, target)| Some(target) == reveal) {
            // The row under the control is shown too, unless that would hide the control's top.
            let least_scroll = (area.bottom() + 1).saturating_sub(room);
            *scroll = (*scroll).max(least_scroll).min(area.y);
        }
        *scroll = (*scroll).min(self.area().height - room);
        let top = (height - pinned.area().height - room) / 2;
        let mut controls = self.copy(Rect { y: *scroll, height: room, ..self.area() }, screen, top);
        controls.extend(pinned.copy(pinned.area(), screen, room));
        controls
    }

    fn append(&mut self, below: Self) {
        let top = self.add_rows(below.area().height).y;
        let controls = below.copy(below.area(), &mut self.cells, top);
        self.controls.extend(controls);
    }

    /// Copies some rows to a buffer, from its row `top` down. Returns the areas of their controls.
    fn copy(&self, rows: Rect, to: &mut Buffer, top: u16) -> Vec<(Rect, Target)> {
        for at in rows.positions() {
            to[(at.x, at.y - rows.y + top)] = self.cells[at].clone();
        }
        let clipped = self.controls.iter().map(|(area, target)| (area.intersection(rows), *target));
        clipped
            .filter(|(area, _)| !area.is_empty())
            .map(|(area, target)| (Rect { y: area.y - rows.y + top, ..area }, target))
            .collect()
    }
}
