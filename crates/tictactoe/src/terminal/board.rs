//! The board in characters.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_engine::{Location, Outcome, Player};
use ttt_match::{Advice, Attention, BoardView, Cell};

use super::ending;
use super::ink::Ink;
use super::sheet::Sheet;

/// A square's width, and the marks, which are as tall as it is.
pub struct Size {
    width: u16,
    x: &'static [&'static str],
    o: &'static [&'static str],
}

#[rustfmt::skip]
pub const SIZES: [Size; 3] = [
    Size {
        width: 13,
        x: &["▄▄     ▄▄",
             " ▀█▄ ▄█▀ ",
             "   ███   ",
             " ▄█▀ ▀█▄ ",
             "▀▀     ▀▀"],
        o: &["  ▄▄▄▄▄  ",
             "▄█▀   ▀█▄",
             "██     ██",
             "▀█▄   ▄█▀",
             "  ▀▀▀▀▀  "],
    },
    Size {
        width: 11,
        x: &["▀▄ ▄▀",
             "  █  ",
             "▄▀ ▀▄"],
        o: &["▄▀▀▀▄",
             "█   █",
             "▀▄▄▄▀"],
    },
    Size { width: 5, x: &["X"], o: &["O"] },
];

impl Size {
    pub fn board_width(&self) -> u16 {
        3 * self.width + 2
    }

    fn height(&self) -> u16 {
        self.x.len() as u16
    }

    fn art(&self, player: Player) -> &'static [&'static str] {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }
}

struct Board<'a> {
    sheet: &'a mut Sheet,
    size: &'a Size,
    ink: &'a Ink,
    attention: Attention,
    whole: Rect,
}

pub fn draw(sheet: &mut Sheet, view: &BoardView, size: &Size, ink: &Ink, attention: Attention) {
    let rows = sheet.add_rows(3 * size.height() + 2);
    let whole = Rect {
        x: rows.width.saturating_sub(size.board_width()) / 2,
        width: size.board_width(),
        ..rows
    };
    let mut board = Board { sheet, size, ink, attention, whole };
    board.grid();
    view.cells.iter().for_each(|cell| board.square(cell, view.placing));
    for &strike in &view.strikes {
        let area = board.area(strike.from).union(board.area(strike.to));
        board.trace(ending::strike(strike, area), view.ending_progress, false);
    }
    if view.drawn {
        // Only the biggest marks can still be read with a C across them.
        board.trace(ending::cats_game(whole), view.ending_progress, size.height() > 3);
    }
    view.cells.iter().for_each(|cell| board.ring(cell));
}

impl Board<'_> {
    fn area(&self, square: Location) -> Rect {
        let (width, height) = (self.size.width, self.size.height());
        let (x, y) = (square.column() as u16 * (width + 1), square.row() as u16 * (height + 1));
        Rect::new(self.whole.x + x, self.whole.y + y, width, height)
    }

    fn write_centred(&mut self, area: Rect, row: u16, span: &Span<'_>) {
        self.sheet.write(
            area.x + area.width.saturating_sub(span.width() as u16) / 2,
            area.y + row,
            span,
        );
    }

    fn grid(&mut self) {
        let row = |fill: &str, joint| vec![fill.repeat(self.size.width.into()); 3].join(joint);
        let (between, within) = (row("─", "┼"), row(" ", "│"));
        for y in 0..self.whole.height {
            let text = if (y + 1) % (self.size.height() + 1) == 0 { &between } else { &within };
            self.sheet.write(self.whole.x, self.whole.y + y, &Span::raw(text));
        }
    }

    fn square(&mut self, cell: &Cell, placing: Option<Player>) {
        let (area, ink, target) = (self.area(cell.square), self.ink, cell.control.target);
        // Each square takes the grid to its right and below, so that no click on the board is lost.
        let with_grid = Rect { width: area.width + 1, height: area.height + 1, ..area };
        self.sheet.controls.push((with_grid.intersection(self.whole), target));
        let singled_out = cell.hinted || self.attention.hovered == Some(target);
        if let Some(player) = cell.mark {
            let style = if cell.faded { ink.of(player).dim() } else { ink.of(player) };
            self.mark(player, area, style, cell.progress);
        } else if let Some(player) = placing.filter(|_| singled_out) {
            // A small letter, since not every terminal can draw a mark faintly.
            let letter = Span::styled(player.name().to_lowercase(), ink.of(player));
            self.write_centred(area, area.height / 2, &letter);
        } else if placing.is_some() {
            self.write_centred(area, area.height / 2, &Span::styled(&cell.key, ink.quiet));
        }
        if let Some((advice, player)) = cell.advice.as_ref().zip(placing) {
            self.advice(advice, player, area);
        }
        if cell.hinted || cell.blamed {
            self.sides(area, 1, ["»", "«"]);
        }
        if cell.flashing {
            self.sheet.cells.set_style(area, ink.flash);
        }
    }

    fn mark(&mut self, player: Player, area: Rect, style: Style, progress: f32) {
        let rows = (f32::from(area.height) * progress).ceil() as u16;
        for (row, text) in (0..rows).zip(self.size.art(player)) {
            self.write_centred(area, row, &Span::styled(*text, style));
        }
    }

    fn advice(&mut self, advice: &Advice, player: Player, area: Rect) {
        let text = if area.height == 1 { &advice.short } else { &advice.text };
        let style = match advice.outcome {
            Outcome::Win => self.ink.of(player).bold(),
            Outcome::Draw => self.ink.quiet,
            Outcome::Loss => Style::new(),
        };
        self.write_centred(area, area.height / 2, &Span::styled(text, self.afresh().patch(style)));
    }

    fn ring(&mut self, cell: &Cell) {
        if self.attention.ring != Some(cell.control.target) {
            return;
        }
        let area = self.area(cell.square);
        if area.height == 1 {
            return self.sides(area, 0, ["[", "]"]);
        }
        self.sides(Rect { height: 1, ..area }, 0, ["┌", "┐"]);
        self.sides(Rect { y: area.bottom() - 1, height: 1, ..area }, 0, ["└", "┘"]);
    }

    /// Writes a pair of symbols at the ends of an area's middle row, `inset` columns in if there is room.
    fn sides(&mut self, area: Rect, inset: u16, [left, right]: [&str; 2]) {
        let (y, inset) = (area.y + area.height / 2, if area.width > 11 { inset } else { 0 });
        for (x, symbol) in [(area.x + inset, left), (area.right() - 1 - inset, right)] {
            self.sheet.write(x, y, &Span::styled(symbol, self.afresh().bold()));
        }
    }

    /// Draws as much of a line or a C as has appeared.
    fn trace(&mut self, cells: Vec<ending::Dot>, progress: f32, over_marks: bool) {
        let count = (cells.len() as f32 * progress).ceil() as usize;
        for (x, y, symbol) in cells.into_iter().take(count) {
            let is_free = |cell: &ratatui::buffer::Cell| " ─│┼".contains(cell.symbol());
            if over_marks || self.sheet.cells.cell((x, y)).is_some_and(is_free) {
                self.sheet.write(x, y, &Span::styled(symbol, self.afresh().bold()));
            }
        }
    }

    /// A style that owes nothing to what was in the cell before.
    fn afresh(&self) -> Style {
        Style::reset().patch(self.ink.plain)
    }
}
