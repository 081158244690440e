//! A page that grows downwards as things are put on it, and is then shown in the room that there is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_match::Target;
use ttt_match::words::{self, printable};

/// Text that stays on one row, and the control that it is, if any.
pub type Piece = (Span<'static>, Option<Target>);

pub struct Sheet {
    pub cells: Buffer,
    pub controls: Vec<(Rect, Target)>,
    base: Style,
}

impl Sheet {
    pub fn new(width: u16, base: Style) -> Self {
        Self { cells: Buffer::empty(Rect::new(0, 0, width, 0)), controls: Vec::new(), base }
    }

    pub fn area(&self) -> Rect {
        self.cells.area
    }

    /// Adds blank rows, and gives their area.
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

    /// Sets pieces a space apart on as many rows as they need: centred, or from the column `left`.
    pub fn flow(&mut self, pieces: &[Piece], left: Option<u16>) {
        let room = self.area().width.saturating_sub(left.unwrap_or(0));
        let width = |row: &[Piece]| {
            (row.iter().map(|(span, _)| span.width() + 1).sum::<usize>() - 1) as u16
        };
        let mut rest = pieces;
        while !rest.is_empty() {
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

    /// Centred, wrapped text. It takes at least `rows` rows, so that the page holds still as it changes.
    pub fn paragraph(&mut self, text: &str, style: Style, rows: u16) {
        let end = self.area().height + rows;
        let characters: Vec<char> = printable(text).chars().collect();
        let words = characters
            .split(|&c| c == ' ')
            .flat_map(|word| word.chunks(usize::from(self.area().width.max(1))));
        self.flow(
            &words
                .map(|word| (Span::styled(String::from_iter(word), style), None))
                .collect::<Vec<_>>(),
            None,
        );
        self.add_rows(end.saturating_sub(self.area().height));
    }

    /// Centres the sheet on the screen, or scrolls it to keep `focus` in view. Gives the controls' places.
    pub fn show(self, screen: &mut Buffer, focus: Option<Target>) -> Vec<(Rect, Target)> {
        let (mut room, height) = (screen.area.height, self.area().height);
        if (2..height).contains(&room) && screen.area.width > 0 {
            room -= 1;
            screen.set_string(0, room, words::too_small(), Style::new().bold());
        }
        let focused = self.controls.iter().find(|&&(_, target)| Some(target) == focus);
        let hidden = focused.map_or(0, |(area, _)| area.bottom().saturating_sub(room));
        let margin = room.saturating_sub(height) / 2;
        screen.set_style(screen.area, self.base);
        let visible = Rect { y: hidden, height: room, ..self.area() }.intersection(self.area());
        for at in visible.positions() {
            screen[(at.x, at.y - hidden + margin)] = self.cells[at].clone();
        }
        let on_screen =
            self.controls.into_iter().map(|(area, target)| (area.intersection(visible), target));
        on_screen
            .filter(|(area, _)| !area.is_empty())
            .map(|(area, target)| (Rect { y: area.y - hidden + margin, ..area }, target))
            .collect()
    }
}
