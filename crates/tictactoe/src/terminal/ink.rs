//! The terminal's styles. Each also differs in weight or shape, so that colour is never needed.

use ratatui::style::{Color, Style};
use ttt_engine::Player;
use ttt_match::{Palette, Theme};

pub struct Ink {
    pub plain: Style,
    pub quiet: Style,
    pub flash: Style,
    x: Style,
    o: Style,
}

impl Ink {
    pub fn new(theme: Theme, colour: bool) -> Self {
        let none = Style::new();
        let bare =
            Self { plain: none, quiet: none.dim(), flash: none.reversed(), x: none, o: none };
        let palette = match theme {
            _ if !colour => return bare,
            // The terminal's own colours suit its own background, which we cannot see.
            Theme::System => {
                return Self {
                    flash: none.black().on_light_yellow(),
                    x: none.light_blue(),
                    o: none.light_red(),
                    ..bare
                };
            }
            Theme::Light => Palette::LIGHT,
            Theme::Dark => Palette::DARK,
        };
        let [background, text, quiet, flash, x, o] =
            [palette.background, palette.text, palette.quiet, palette.flash, palette.x, palette.o]
                .map(|[r, g, b]| Color::Rgb(r, g, b));
        Self {
            plain: none.fg(text).bg(background),
            quiet: none.fg(quiet),
            flash: none.bg(flash),
            x: none.fg(x),
            o: none.fg(o),
        }
    }

    pub fn of(&self, player: Player) -> Style {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }
}
