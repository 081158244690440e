//! The board in characters. Nothing is ever drawn across a mark.

use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_engine::Outcome;
use ttt_match::{Advice, Attention, Block, BoardView, Cell, Square};

use super::art::{self, Letter};
use super::grid::Grid;
use super::ink::Ink;
use super::sheet::Sheet;

struct Drawing<'a> {
    sheet: &'a mut Sheet,
    view: &'a BoardView,
    grid: Grid,
    ink: &'a Ink,
    attention: Attention,
    whole: Rect,
}

pub fn draw(sheet: &mut Sheet, view: &BoardView, grid: Grid, ink: &Ink, attention: Attention) {
    let Rect { width, height, .. } = grid.whole();
    let rows = sheet.add_rows(height);
    let whole = Rect { x: rows.width.saturating_sub(width) / 2, width, ..rows };
    let mut drawing = Drawing { sheet, view, grid, ink, attention, whole };
    drawing.lines();
    drawing.labels();
    view.blocks.iter().for_each(|block| drawing.block(block));
    view.cells.iter().for_each(|cell| drawing.square(cell));
    if view.drawn {
        drawing.cats_game();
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

    fn lines(&mut self) {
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
        self.sheet.add_rows(u16::from(!self.view.column_labels.is_empty()));
        for (index, (column, row)) in
            self.view.column_labels.iter().zip(&self.view.row_labels).enumerate()
        {
            let area = self.area(Square::at(index, index));
            self.write_centred(Rect { y: self.whole.bottom(), ..area }, 0, &Span::raw(column));
            self.sheet.write(
                self.whole.x.saturating_sub(2),
                area.y + (area.height - 1) / 2,
                &Span::raw(row),
            );
        }
    }

    /// A board that may be played has its lines in the player's colour, and its squares' digits.
    fn block(&mut self, block: &Block) {
        let (row, column) = (block.middle.row(), block.middle.column());
        let area = self
            .area(Square::at(row - 1, column - 1))
            .union(self.area(Square::at(row + 1, column + 1)));
        if let Some(player) = block.playable {
            self.sheet.cells.set_style(area, self.afresh().patch(self.ink.of(player)).bold());
        } else if let Some(winner) = block.winner {
            let blank = Span::styled(" ".repeat(area.width.into()), self.afresh());
            (0..area.height).for_each(|row| self.write_centred(area, row, &blank));
            let style = if block.faded { self.ink.of(winner).dim() } else { self.ink.of(winner) };
            self.letter(Letter::Mark(winner), area, style, 1.0);
            if block.winning {
                self.sheet.cells.set_style(area, style.reversed());
            }
        }
    }

    fn square(&mut self, cell: &Cell) {
        let (area, ink, target) = (self.area(cell.square), self.ink, cell.control.target);
        // Each square takes the line to its right and below, so that no click on the board is lost.
        let next = self.area(Square::at(cell.square.row() + 1, cell.square.column() + 1));
        let with_lines = Rect { width: next.x - area.x, height: next.y - area.y, ..area };
        self.sheet.controls.push((with_lines.intersection(self.whole), target));
        let preview =
            self.view.placing.filter(|_| cell.playable && self.attention.hovered == Some(target));
        let mut blocks =
            self.view.blocks.iter().filter(|it| it.middle.board() == cell.square.board());
        if blocks.any(|block| block.winner.is_some()) {
            // The board's large mark stands in its place.
        } else if let Some(player) = cell.mark {
            let style =
                self.afresh().patch(if cell.faded { ink.of(player).dim() } else { ink.of(player) });
            self.letter(Letter::Mark(player), area, style, cell.progress);
        } else if let Some(player) = cell.suggested.or(preview) {
            // A small letter, since not every terminal can draw a mark faintly.
            let letter = Span::styled(player.name().to_lowercase(), ink.of(player));
            self.write_centred(area, area.height / 2, &letter);
        } else if cell.playable {
            let style = if self.view.blocks.is_empty() { ink.quiet } else { self.afresh().bold() };
            self.write_centred(area, area.height / 2, &Span::styled(&cell.key, style));
        } else if self.grid.width < 5 {
            self.write_centred(area, 0, &Span::styled("·", ink.quiet));
        }
        cell.advice.iter().for_each(|advice| self.advice(advice, area, cell.mark.is_some()));
        let middle = area.y + area.height / 2;
        if cell.suggested.is_some() {
            self.sides(area, middle, ["»", "«"]);
        } else if cell.last && !cell.winning {
            self.sides(area, middle, ["•", "•"]);
        }
        if self.attention.ring == Some(target) {
            self.ring(area);
        }
        if cell.flashing {
            self.sheet.cells.set_style(area, ink.flash);
        } else if let Some(player) = cell.mark.filter(|_| cell.winning) {
            self.sheet.cells.set_style(area, ink.of(player).reversed());
        }
    }

    fn letter(&mut self, letter: Letter, area: Rect, style: Style, progress: f32) {
        let rows = (f32::from(area.height) * progress).ceil() as u16;
        for (row, text) in (0..rows).zip(art::rows(letter, area.height)) {
            self.write_centred(area, row, &Span::styled(text, style));
        }
    }

    /// Beside a mark there is room only for the short form.
    fn advice(&mut self, advice: &Advice, area: Rect, marked: bool) {
        let style = self.afresh().patch(match advice.outcome {
            Outcome::Win => self.ink.of(advice.player).bold(),
            Outcome::Draw => self.ink.quiet,
            Outcome::Loss => Style::new(),
        });
        let (long, short) = (Span::styled(&advice.text, style), Span::styled(&advice.short, style));
        if marked {
            self.sheet.write(area.right() - 2, area.y, &short);
        } else {
            let fits = long.width() + 2 <= area.width.into();
            self.write_centred(area, area.height / 2, if fits { &long } else { &short });
        }
    }

    fn ring(&mut self, area: Rect) {
        if area.height == 1 {
            return self.sides(area, area.y, ["[", "]"]);
        }
        self.sides(area, area.y, ["┌", "┐"]);
        self.sides(area, area.bottom() - 1, ["└", "┘"]);
    }

    fn sides(&mut self, area: Rect, y: u16, [left, right]: [&str; 2]) {
        for (x, symbol) in [(area.x, left), (area.right() - 1, right)] {
            self.sheet.write(x, y, &Span::styled(symbol, self.afresh().bold()));
        }
    }

    /// Beside the board, as large as the margin allows.
    fn cats_game(&mut self) {
        let margin = self.sheet.area().width.saturating_sub(self.whole.right());
        let height =
            (margin.saturating_sub(2) / 2).clamp(1, self.whole.height.min(2 * self.grid.height));
        let y = self.whole.y + (self.whole.height - height) / 2;
        let area = Rect::new(self.whole.right(), y, margin.min(2 * height + 5), height);
        self.letter(Letter::C, area, Style::new().bold(), self.view.ending_progress);
    }

    /// Spread twice as wide as the board, and only where nothing is.
    fn confetti(&mut self) {
        for spark in &self.view.sparks {
            let x =
                f32::from(self.whole.x) + f32::from(self.whole.width) * (2.0 * spark.across - 0.5);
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

    /// A style that owes nothing to what was in the cell before.
    fn afresh(&self) -> Style {
        Style::reset().patch(self.ink.plain)
    }
}
