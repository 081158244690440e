//! The board in characters. Nothing is ever drawn across a mark.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_engine::{Location, Outcome};
use ttt_match::{Advice, Attention, BoardView, Cell};

use super::art::{self, Letter};
use super::ink::Ink;
use super::sheet::Sheet;

/// The size of one square.
#[derive(Clone, Copy)]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// The largest whose board fits, or else the smallest.
    pub fn within(board: &BoardView, width: u16, height: u16) -> Self {
        let of_height =
            |height| Self { width: if height == 3 { 11 } else { 2 * height + 3 }, height };
        let sizes = (1..=height.min(99)).step_by(2).map(of_height);
        let fits =
            |size: &Self| size.whole(board).width <= width && size.whole(board).height <= height;
        sizes.take_while(fits).last().unwrap_or(of_height(1))
    }

    fn whole(self, board: &BoardView) -> Rect {
        let side = board.side as u16;
        Rect::new(0, 0, side * (self.width + 1) - 1, side * (self.height + 1) - 1)
    }
}

struct Drawing<'a> {
    sheet: &'a mut Sheet,
    view: &'a BoardView,
    size: Size,
    ink: &'a Ink,
    attention: Attention,
    whole: Rect,
}

pub fn draw(sheet: &mut Sheet, view: &BoardView, size: Size, ink: &Ink, attention: Attention) {
    let Rect { width, height, .. } = size.whole(view);
    let rows = sheet.add_rows(height);
    let whole = Rect { x: rows.width.saturating_sub(width) / 2, width, ..rows };
    let mut drawing = Drawing { sheet, view, size, ink, attention, whole };
    drawing.grid();
    view.cells.iter().for_each(|cell| drawing.square(cell));
    if view.drawn {
        drawing.cats_game();
    }
    drawing.confetti();
}

impl Drawing<'_> {
    fn area(&self, square: Location) -> Rect {
        let Size { width, height } = self.size;
        let (x, y) = (square.column() as u16 * (width + 1), square.row() as u16 * (height + 1));
        Rect::new(self.whole.x + x, self.whole.y + y, width, height)
    }

    fn write_centred(&mut self, area: Rect, row: u16, span: &Span<'_>) {
        let x = area.x + area.width.saturating_sub(span.width() as u16) / 2;
        self.sheet.write(x, area.y + row, span);
    }

    fn grid(&mut self) {
        let row = |fill: &str, joint| {
            vec![fill.repeat(self.size.width.into()); self.view.side].join(joint)
        };
        let (between, within) = (row("─", "┼"), row(" ", "│"));
        for y in 0..self.whole.height {
            let text = if (y + 1) % (self.size.height + 1) == 0 { &between } else { &within };
            self.sheet.write(self.whole.x, self.whole.y + y, &Span::raw(text));
        }
    }

    fn square(&mut self, cell: &Cell) {
        let (area, ink, target) = (self.area(cell.square), self.ink, cell.control.target);
        // Each square takes the grid to its right and below, so that no click on the board is lost.
        let with_grid = Rect { width: area.width + 1, height: area.height + 1, ..area };
        self.sheet.controls.push((with_grid.intersection(self.whole), target));
        let preview = self.view.placing.filter(|_| self.attention.hovered == Some(target));
        if let Some(player) = cell.mark {
            let style = if cell.faded { ink.of(player).dim() } else { ink.of(player) };
            self.letter(Letter::Mark(player), area, style, cell.progress);
        } else if let Some(player) = cell.suggested.or(preview) {
            // A small letter, since not every terminal can draw a mark faintly.
            let letter = Span::styled(player.name().to_lowercase(), ink.of(player));
            self.write_centred(area, area.height / 2, &letter);
        } else if self.view.placing.is_some() {
            self.write_centred(area, area.height / 2, &Span::styled(&cell.key, ink.quiet));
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
            (margin.saturating_sub(2) / 2).clamp(1, self.whole.height.min(2 * self.size.height));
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
