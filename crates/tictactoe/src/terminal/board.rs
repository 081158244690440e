//! The board in characters. Nothing is ever drawn across a mark. A block is one of Ultimate's small boards.

use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_match::{Advice, Attention, Block, BoardView, Cell, Square};

use super::art::{self, Letter};
use super::grid::Grid;
use super::ink::Ink;
use super::sheet::Sheet;

/// A square of fewer columns than this is narrow: three columns by one row, for a large board on a small screen.
const ROOMY_WIDTH: u16 = 5;

struct Drawing<'a> {
    sheet: &'a mut Sheet,
    view: &'a BoardView,
    grid: Grid,
    ink: &'a Ink,
    attention: Attention,
    /// The board's area on the sheet, without its labels.
    whole: Rect,
}

pub fn draw(sheet: &mut Sheet, view: &BoardView, grid: Grid, ink: &Ink, attention: Attention) {
    let Rect { width, height, .. } = grid.whole();
    let rows = sheet.add_rows(height);
    let whole = Rect { x: rows.width.saturating_sub(width) / 2, width, ..rows };
    let mut drawing = Drawing { sheet, view, grid, ink, attention, whole };
    drawing.grid_lines();
    drawing.labels();
    for block in &view.blocks {
        drawing.block(block);
    }
    for cell in &view.cells {
        drawing.square(cell);
    }
    for block in &view.blocks {
        drawing.next_block(block);
        drawing.outline(block);
    }
    if view.drawn {
        drawing.equals_sign();
    }
    drawing.confetti();
}

impl Drawing<'_> {
    fn area(&self, square: Square) -> Rect {
        self.grid.area(square).offset(Offset { x: self.whole.x.into(), y: self.whole.y.into() })
    }

    fn write_centred(&mut self, area: Rect, row: u16, span: &Span<'_>) {
        let x = area.x + area.width.saturating_sub(span.width() as u16) / 2;
        self.sheet.write(x, area.y + row, span);
    }

    fn grid_lines(&mut self) {
        for at in self.grid.whole().positions() {
            if let Some((symbol, minor)) = self.grid.line_at(at.x, at.y) {
                let style = if minor { self.ink.quiet } else { Style::new() };
                self.sheet.write(
                    self.whole.x + at.x,
                    self.whole.y + at.y,
                    &Span::styled(symbol, style),
                );
            }
        }
    }

    fn labels(&mut self) {
        if !self.view.column_labels.is_empty() {
            self.sheet.add_rows(1);
        }
        for (index, (column, row)) in
            self.view.column_labels.iter().zip(&self.view.row_labels).enumerate()
        {
            // A square on the diagonal gives both this column's x and this row's y.
            let area = self.area(Square::at(index, index));
            self.write_centred(Rect { y: self.whole.bottom(), ..area }, 0, &Span::raw(column));
            self.sheet.write(
                self.whole.x.saturating_sub(2),
                area.y + (area.height - 1) / 2,
                &Span::raw(row),
            );
        }
    }

    fn block_area(&self, block: &Block) -> Rect {
        let (row, column) = (block.middle.row(), block.middle.column());
        self.area(Square::at(row - 1, column - 1)).union(self.area(Square::at(row + 1, column + 1)))
    }

    /// Draws a small board. One that may be played has its lines in the player's colour, and a closed one
    /// has a single large sign.
    fn block(&mut self, block: &Block) {
        let area = self.block_area(block);
        if let Some(player) = block.playable {
            self.sheet.cells.set_style(area, self.reset_style().patch(self.ink.of(player)).bold());
        }
        let (letter, style) = match block.winner {
            Some(winner) => (Letter::Mark(winner), self.ink.of(winner)),
            None if block.drawn => (Letter::Equals, self.ink.quiet),
            None => return,
        };
        self.clear(area);
        self.letter(letter, area, if block.faded { style.dim() } else { style }, 1.0);
        if block.winning {
            self.sheet.cells.set_style(area, style.reversed());
        }
    }

    /// Marks the corners of a board that the other player would be sent to.
    fn next_block(&mut self, block: &Block) {
        let (Some(player), area) = (block.next, self.block_area(block)) else { return };
        let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
        for (x, y, corner) in
            [(left, top, "╔"), (right, top, "╗"), (left, bottom, "╚"), (right, bottom, "╝")]
        {
            if self.sheet.cells.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
                self.sheet.write(
                    x,
                    y,
                    &Span::styled(corner, self.reset_style().patch(self.ink.of(player))),
                );
            }
        }
    }

    /// Draws a `~` down each side of a board in the row that a review points out.
    fn outline(&mut self, block: &Block) {
        if block.outlined {
            let area = self.block_area(block);
            (area.top()..area.bottom()).for_each(|y| self.band(area, y));
        }
    }

    fn clear(&mut self, area: Rect) {
        let blank = Span::styled(" ".repeat(area.width.into()), self.reset_style());
        for row in 0..area.height {
            self.write_centred(area, row, &blank);
        }
    }

    fn square(&mut self, cell: &Cell) {
        let (area, ink, target) = (self.area(cell.square), self.ink, cell.control.target);
        // Each square takes the clicks on the grid lines to its right and below, so that no click on the board is lost.
        let next = self.area(Square::at(cell.square.row() + 1, cell.square.column() + 1));
        let with_lines = Rect { width: next.x - area.x, height: next.y - area.y, ..area };
        self.sheet.controls.push((with_lines.intersection(self.whole), target));
        let is_hovered = self.attention.hovered == Some(target);
        let preview = if cell.playable && is_hovered { self.view.mark_to_place } else { None };
        if cell.covered && cell.last {
            // The last move stays visible in a closed small board, so its square is cut out of the large sign.
            self.clear(area);
        }
        if cell.covered && !cell.last {
            // Nothing is drawn, since the small board's large sign lies over this square.
        } else if let Some((step, player)) = cell.number.zip(cell.mark) {
            // A move of a review's continuation is written with its step, as in `x2`.
            let text = format!("{}{step}", player.name().to_lowercase());
            self.write_centred(area, area.height / 2, &Span::styled(text, ink.of(player)));
        } else if let Some(player) = cell.mark {
            let style = self.reset_style().patch(if cell.faded {
                ink.of(player).dim()
            } else {
                ink.of(player)
            });
            self.letter(Letter::Mark(player), area, style, cell.progress);
        } else if let Some(player) = cell.suggested.or(preview) {
            // A small letter, since not every terminal can draw a mark faintly.
            let letter = Span::styled(player.name().to_lowercase(), ink.of(player));
            self.write_centred(area, area.height / 2, &letter);
        } else if !cell.key.is_empty() {
            let style =
                if self.view.blocks.is_empty() { ink.quiet } else { self.reset_style().bold() };
            self.write_centred(area, area.height / 2, &Span::styled(&cell.key, style));
        } else if self.grid.width < ROOMY_WIDTH {
            // A dot shows where the empty square is.
            self.write_centred(area, 0, &Span::styled("·", ink.quiet));
        }
        if let Some(advice) = &cell.advice {
            self.advice(advice, area, cell.mark.is_some());
        }
        let middle = area.y + area.height / 2;
        let is_better = cell.mark.is_none() && cell.advice.as_ref().is_some_and(|it| it.is_better);
        // In a narrow square, arrows would cover part of the advice.
        if cell.suggested.is_some() || (is_better && area.width >= ROOMY_WIDTH) {
            self.sides(area, middle, ["»", "«"]);
        } else if cell.losing {
            self.sides(area, middle, ["▼", "▼"]);
        } else if self.view.bands.iter().any(|band| band.covers(cell.square)) {
            self.band(area, middle);
        } else if cell.last && !cell.winning && cell.number.is_none() {
            self.sides(area, middle, ["•", "•"]);
        }
        if self.attention.focus_ring == Some(target) {
            self.ring(area);
        }
        if cell.flashing {
            self.sheet.cells.set_style(area, ink.flash);
        } else if let Some(player) = cell.mark
            && cell.winning
        {
            self.sheet.cells.set_style(area, ink.of(player).reversed());
        }
    }

    /// Draws a letter from the top down, as far as `progress`, which runs from 0 to 1.
    fn letter(&mut self, letter: Letter, area: Rect, style: Style, progress: f32) {
        let rows = (f32::from(area.height) * progress).ceil() as u16;
        for (row, text) in (0..rows).zip(art::rows(letter, area.height)) {
            self.write_centred(area, row, &Span::styled(text, style));
        }
    }

    /// Writes the coach's advice in a square. Beside a mark there is room only for its sign.
    fn advice(&mut self, advice: &Advice, area: Rect, marked: bool) {
        let style = self.reset_style().patch(self.ink.of_tone(advice.tone));
        let (text, sign) = (Span::styled(&advice.text, style), Span::styled(&advice.sign, style));
        let text_fits = !advice.text.is_empty() && text.width() + 2 <= area.width.into();
        if marked {
            let from_right = if area.width < ROOMY_WIDTH { 1 } else { 2 };
            self.sheet.write(area.right() - from_right, area.y, &sign);
        } else {
            self.write_centred(area, area.height / 2, if text_fits { &text } else { &sign });
        }
    }

    /// Writes a `~` at each side of an area, where the cell is blank, to show a line that a review points out.
    fn band(&mut self, area: Rect, y: u16) {
        for x in [area.x, area.right() - 1] {
            if self.sheet.cells.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
                self.sheet.write(x, y, &Span::styled("~", self.reset_style().bold()));
            }
        }
    }

    /// Draws the focus ring, as brackets around a square.
    fn ring(&mut self, area: Rect) {
        if area.height == 1 {
            return self.sides(area, area.y, ["[", "]"]);
        }
        self.sides(area, area.y, ["┌", "┐"]);
        self.sides(area, area.bottom() - 1, ["└", "┘"]);
    }

    /// Writes one symbol at each end of an area's row `y`.
    fn sides(&mut self, area: Rect, y: u16, [left, right]: [&str; 2]) {
        for (x, symbol) in [(area.x, left), (area.right() - 1, right)] {
            self.sheet.write(x, y, &Span::styled(symbol, self.reset_style().bold()));
        }
    }

    /// Draws the equals sign of a draw beside the board, as large as the margin allows.
    fn equals_sign(&mut self) {
        let margin = self.sheet.area().width.saturating_sub(self.whole.right());
        // The sign is about twice as wide as it is high, and no higher than two squares.
        let height =
            (margin.saturating_sub(2) / 2).clamp(1, self.whole.height.min(2 * self.grid.height));
        let y = self.whole.y + (self.whole.height - height) / 2;
        let area = Rect::new(self.whole.right(), y, margin.min(2 * height + 5), height);
        self.letter(Letter::Equals, area, Style::new().bold(), self.view.ending_progress);
    }

    /// Draws the confetti. It spreads twice as wide as the board, and shows only beside it.
    fn confetti(&mut self) {
        for spark in &self.view.sparks {
            let x =
                f32::from(self.whole.x) + f32::from(self.whole.width) * (2.0 * spark.across - 0.5);
            // Stopping short of 1 keeps a spark within the board's last row.
            let y = f32::from(self.whole.y)
                + f32::from(self.whole.height) * spark.down.clamp(0.0, 0.99);
            let beside = !(self.whole.left()..self.whole.right()).contains(&(x as u16));
            if beside && x >= 0.0 {
                self.sheet.write(
                    x as u16,
                    y as u16,
                    &Span::styled("*", self.ink.of(spark.player).bold()),
                );
            }
        }
    }

    /// Returns the plain style, in a form that also clears whatever style the cell had before.
    fn reset_style(&self) -> Style {
        Style::reset().patch(self.ink.plain)
    }
}
