//! The board's part of the scene.

use std::f32::consts::TAU;

use ttt_engine::{Location, Outcome, Player};
use ttt_match::{Advice, BoardView, Cell, Rgb, Strike, Target};

use super::geometry::{Point, Rect};
use super::scene::Composer;
use super::shape::{self, Figure, mix};
use super::text::{Align, Weight};

const HIGHLIGHT_CORNER: f32 = 12.0;
/// The strength of a mark that a click would place, and of one that is out of play.
const FAINT: f32 = 0.22;
const FADED: f32 = 0.45;

impl Composer<'_> {
    pub fn board(&mut self, board: &BoardView) {
        self.grid();
        for cell in &board.cells {
            self.square(cell, board.placing);
        }
        for &strike in &board.strikes {
            self.strike(strike, board.ending_progress);
        }
        if board.drawn {
            self.cats_game(board.ending_progress);
        }
    }

    fn grid(&mut self) {
        let board = self.layout.board();
        let (whole, width) = (board.whole().inset(self.pixels(2.0)), self.pixels(4.0));
        for step in [board.square, 2.0 * board.square] {
            let before = step - (width / 2.0).floor();
            let down = Rect::new(board.whole().left + before, whole.top, width, whole.height());
            let across = Rect::new(whole.left, board.whole().top + before, whole.width(), width);
            self.panel(down, 2.0, self.palette.grid);
            self.panel(across, 2.0, self.palette.grid);
        }
    }

    fn square(&mut self, cell: &Cell, placing: Option<Player>) {
        let (location, palette) = (cell.square, self.palette);
        let highlight = self.layout.board().bounds(location).inset(self.pixels(8.0));
        let over_background = |colour, strength| mix(colour, palette.background, strength);
        if let Some(player) = cell.mark {
            let colour = palette.of(player);
            if cell.flashing {
                self.panel(highlight, HIGHLIGHT_CORNER, palette.flash);
            } else if cell.winning {
                self.panel(highlight, HIGHLIGHT_CORNER, over_background(colour, 0.14));
            } else if cell.blamed {
                self.frame(highlight, HIGHLIGHT_CORNER, 2.4, colour);
            }
            let strength = if cell.faded { FADED } else { 1.0 };
            self.draw_mark(player, location, over_background(colour, strength), cell.progress);
        } else if let Some(player) = placing {
            let colour = palette.of(player);
            if cell.hinted {
                self.panel(highlight, HIGHLIGHT_CORNER, over_background(colour, 0.08));
                self.frame(highlight, HIGHLIGHT_CORNER, 2.4, colour);
            }
            if cell.hinted || self.attention.hovered == Some(Target::Square(location)) {
                self.draw_mark(player, location, over_background(colour, FAINT), 1.0);
            }
            if let Some(advice) = &cell.advice {
                self.advice(advice, location, player);
            }
        }
    }

    fn draw_mark(&mut self, player: Player, square: Location, colour: Rgb, progress: f32) {
        let board = self.layout.board();
        let (radius, width) = (board.square * 0.275, board.square * 0.088);
        for figure in shape::mark(player, board.square_to_point(square), radius, width, progress) {
            self.add(figure, colour);
        }
    }

    /// A win is a filled pill, a loss an outlined one and a draw plain text: never colour alone.
    fn advice(&mut self, advice: &Advice, square: Location, player: Player) {
        let (unit, palette) = (self.layout.unit, self.palette);
        let pill =
            Rect::around(self.layout.board().square_to_point(square), 94.0 * unit, 34.0 * unit)
                .rounded();
        let (fill, ink, weight) = match advice.outcome {
            Outcome::Win => (palette.of(player), palette.background, Weight::Bold),
            Outcome::Draw => (palette.background, palette.quiet, Weight::Regular),
            Outcome::Loss => (palette.background, palette.text, Weight::Medium),
        };
        self.panel(pill, 17.0, fill);
        if advice.outcome == Outcome::Loss {
            self.frame(pill, 17.0, 1.4, palette.of(player.opponent()));
        }
        self.text(&advice.text, pill, self.style(15.0, weight), Align::Centre, ink);
    }

    fn strike(&mut self, strike: Strike, progress: f32) {
        let board = self.layout.board();
        let [first, last] = [strike.from, strike.to].map(|square| board.square_to_point(square));
        let [from, end]: [Point; 2] = [-0.175, 1.175].map(|share| first.towards(last, share));
        let to = from.towards(end, progress);
        self.add(Figure::Stroke { from, to, width: board.square * 0.048 }, self.palette.text);
    }

    /// A draw is a "cat's game", and gets a big C.
    fn cats_game(&mut self, progress: f32) {
        const OPENING: f32 = TAU * 0.22;
        let board = self.layout.board();
        let c = Figure::Arc {
            centre: board.whole().centre(),
            radius: board.square * 1.22,
            start: -OPENING / 2.0,
            sweep: (OPENING - TAU) * progress,
            width: board.square * 0.065,
        };
        self.add(c, self.palette.text);
    }
}
