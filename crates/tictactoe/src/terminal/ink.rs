//! The terminal's styles. What a colour tells, weight or shape tells too, so colour is never needed.

use ratatui::style::{Color, Style};
use ttt_engine::Player;
use ttt_match::{Palette, Theme, Tone};

pub struct Ink {
    pub plain: Style,
    pub quiet: Style,
    /// The style of a square on which a move was just refused.
    pub flash: Style,
    /// The style of the coach's good news.
    good: Style,
    x: Style,
    o: Style,
}

impl Ink {
    pub fn new(theme: Theme, colour: bool) -> Self {
        let none = Style::new();
        let colourless = Self {
            plain: none,
            quiet: none.dim(),
            flash: none.reversed(),
            good: none,
            x: none,
            o: none,
        };
        let palette = match theme {
            _ if !colour => return colourless,
            // The terminal's own colours suit its own background, which we cannot see.
            Theme::System => {
                return Self {
                    flash: none.black().on_light_yellow(),
                    good: none.green(),
                    x: none.light_blue(),
                    o: none.light_red(),
                    ..colourless
                };
            }
            Theme::Light => Palette::LIGHT,
            Theme::Dark => Palette::DARK,
        };
        let Palette { background, text, quiet, flash, good, x, o, .. } = palette;
        let [background, text, quiet, flash, good, x, o] =
            [background, text, quiet, flash, good, x, o].map(|[r, g, b]| Color::Rgb(r, g, b));
        Self {
            plain: none.fg(text).bg(background),
            quiet: none.fg(quiet),
            flash: none.black().bg(flash),
            good: none.fg(good),
            x: none.fg(x),
            o: none.fg(o),
        }
    }

    pub fn of_tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Good => self.good.bold(),
            Tone::Even => Style::new().bold(),
            Tone::Bad | Tone::Guess => Style::new(),
        }
    }

    pub fn of(&self, player: Player) -> Style {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }
}
