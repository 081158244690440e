pub type Rgb = [u8; 3];

/// The colours of one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub background: Rgb,
    /// The background of score tiles and buttons.
    pub tile: Rgb,
    /// The colour of the board's grid.
    pub grid: Rgb,
    /// The colour of text, the strike line and the focus ring.
    pub text: Rgb,
    /// The colour of messages and captions.
    pub quiet: Rgb,
    pub x: Rgb,
    pub o: Rgb,
    /// The colour of the coach's sign on a move that wins.
    pub good: Rgb,
    /// The background of a taken square that was clicked. The mark on it uses `LIGHT`'s colour in both themes.
    pub flash: Rgb,
}

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

impl Palette {
    pub const LIGHT: Self = Self {
        background: rgb(0xFAF7F0),
        tile: rgb(0xEFEADF),
        grid: rgb(0x8C8577),
        text: rgb(0x22252B),
        quiet: rgb(0x5F636B),
        x: rgb(0x1F62C9),
        o: rgb(0xC2410C),
        good: rgb(0x15753A),
        flash: rgb(0xFFE066),
    };

    pub const DARK: Self = Self {
        background: rgb(0x16181D),
        tile: rgb(0x242830),
        grid: rgb(0x6B7280),
        text: rgb(0xECEEF2),
        quiet: rgb(0xA3A9B5),
        x: rgb(0x6FB1FF),
        o: rgb(0xFFA05C),
        good: rgb(0x5FD38A),
        flash: rgb(0xFFE066),
    };

    pub fn of_tone(&self, tone: super::Tone) -> Rgb {
        match tone {
            super::Tone::Good => self.good,
            super::Tone::Even => self.text,
            super::Tone::Bad | super::Tone::Guess => self.quiet,
        }
    }

    pub fn of(&self, player: ttt_engine::Player) -> Rgb {
        match player {
            ttt_engine::Player::X => self.x,
            ttt_engine::Player::O => self.o,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio as WCAG 2 defines it.
    fn contrast(a: Rgb, b: Rgb) -> f64 {
        let [a, b] = [a, b].map(|colour| {
            let [red, green, blue] = colour.map(|channel| match f64::from(channel) / 255.0 {
                c if c <= 0.04045 => c / 12.92,
                c => ((c + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_and_marks_stand_out() {
        for p in [Palette::LIGHT, Palette::DARK] {
            for behind in [p.background, p.tile] {
                assert!([p.text, p.quiet, p.good].iter().all(|&ink| contrast(ink, behind) >= 4.5));
            }
            for mark in [p.x, p.o] {
                // The status is written in the winner's colour.
                assert!(contrast(mark, p.background) >= 4.5);
                assert!(contrast(mark, p.tile) >= 3.0);
            }
            let on_flash = [Palette::LIGHT.x, Palette::LIGHT.o].map(|mark| contrast(mark, p.flash));
            assert!(on_flash.iter().all(|&it| it >= 3.0));
        }
    }
}
