//! A view as rows of the terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_match::{Button, GamePage, Motion, OptionsPage, Page, Target, Tile, View};

use super::board::{self, Size};
use super::ink::Ink;
use super::sheet::{Piece, Sheet};

/// The longest message, a hint, is about this long.
const MESSAGE_WIDTH: u16 = 60;
/// The widest option on one row.
const OPTIONS_WIDTH: u16 = 67;

/// What the terminal knows and the match does not.
pub struct Look<'a> {
    pub ink: Ink,
    pub ring: Option<Target>,
    pub hovered: Option<Target>,
    pub motion: &'a Motion,
}

/// Draws the roomiest form that fits, and gives the controls' places.
pub fn draw(screen: &mut Buffer, view: &View, look: &Look<'_>) -> Vec<(Rect, Target)> {
    let Rect { width, height, .. } = screen.area;
    let compose = |size: &Size, gap: u16| {
        let mut sheet = Sheet::new(width, look.ink.plain);
        match &view.page {
            Page::Game(game) => game_page(&mut sheet, game, size, gap, look),
            Page::Options(options) => options_page(&mut sheet, options, gap, look),
        }
        let mut buttons: Vec<_> = view.buttons.iter().map(|button| control(button, look)).collect();
        buttons.push((Span::styled("Q quits", look.ink.quiet), None));
        sheet.flow(&buttons, None);
        sheet
    };
    let [.., smallest] = &board::SIZES;
    let sizes = board::SIZES.iter().filter(|size| size.board_width() <= width);
    let mut forms = sizes.flat_map(|size| [1, 0].map(|gap| compose(size, gap)));
    forms
        .find(|sheet| sheet.area().height <= height)
        .unwrap_or_else(|| compose(smallest, 0))
        .show(screen, look.ring)
}

fn game_page(sheet: &mut Sheet, game: &GamePage, size: &Size, gap: u16, look: &Look<'_>) {
    sheet.flow(&game.tiles.each_ref().map(|tile| score_tile(tile, &look.ink)), None);
    sheet.add_rows(gap);
    sheet.paragraph(&game.status, Style::new().bold(), 1);
    sheet.paragraph(
        &game.message,
        Style::new(),
        MESSAGE_WIDTH.div_ceil(sheet.area().width.max(20)),
    );
    board::draw(sheet, game, size, look);
    sheet.paragraph(&game.footnote, Style::new(), 1 + gap);
}

fn score_tile(tile: &Tile, ink: &Ink) -> Piece {
    let name = [tile.player.map_or("", |player| player.name()), tile.caption].join(" ");
    let style = tile.player.map_or(ink.quiet, |player| ink.of(player).bold());
    let text = format!(" {} {} ", name.trim(), tile.count);
    (Span::styled(text, if tile.active { style.reversed() } else { style }), None)
}

fn options_page(sheet: &mut Sheet, options: &OptionsPage, gap: u16, look: &Look<'_>) {
    let left = sheet.area().width.saturating_sub(OPTIONS_WIDTH) / 2;
    sheet.paragraph(options.heading, Style::new().bold(), 1 + gap);
    for group in &options.groups {
        let label = (Span::styled(format!("{:<10}", group.label), look.ink.quiet), None);
        let choices = group.choices.iter().map(|choice| control(choice, look));
        sheet.flow(&[label].into_iter().chain(choices).collect::<Vec<_>>(), Some(left));
        sheet.add_rows(gap);
    }
    sheet.paragraph(&options.question, Style::new().bold(), 1 + gap);
}

fn control(button: &Button, look: &Look<'_>) -> Piece {
    let text = match button.target {
        Target::Choice(..) => {
            format!("({}) {} ", if button.selected { '•' } else { ' ' }, button.label)
        }
        _ if button.enabled => format!("[{}]", button.label),
        _ => format!(" {} ", button.label),
    };
    let mut style = match button {
        Button { enabled: false, .. } => look.ink.quiet.dim(),
        Button { selected: true, .. } => Style::new().bold(),
        _ => Style::new(),
    };
    if look.ring == Some(button.target) {
        style = style.reversed();
    } else if look.hovered == Some(button.target) && button.enabled {
        style = style.underlined();
    }
    (Span::styled(text, style), Some(button.target))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ttt_match::{Command, Match, Saved, Setting, Theme};

    use super::*;

    fn drawn(
        commands: &[Command],
        width: u16,
        height: u16,
        ring: Option<Target>,
    ) -> (String, Vec<(Rect, Target)>) {
        let mut play = Match::new(Saved::default(), &[Setting::Coach(true)], 0);
        commands.iter().for_each(|&command| play.apply(command, Duration::ZERO));
        let (view, mut motion) = (play.view(), Motion::default());
        motion.observe(&view, Duration::ZERO);
        let look =
            Look { ink: Ink::new(Theme::System, false), ring, hovered: None, motion: &motion };
        let mut screen = Buffer::empty(Rect::new(0, 0, width, height));
        let controls = draw(&mut screen, &view, &look);
        (screen.content.iter().map(|cell| cell.symbol()).collect(), controls)
    }

    fn moves(digits: &str) -> Vec<Command> {
        digits.split(' ').map(|digit| Command::Play(digit.parse().unwrap())).collect()
    }

    #[test]
    fn every_control_is_on_the_screen_down_to_a_small_terminal() {
        for (width, height) in [(200, 60), (80, 24), (60, 18), (40, 14), (24, 16)] {
            assert_eq!(drawn(&moves("1 2"), width, height, None).1.len(), 14, "{width}×{height}");
        }
        assert_eq!(drawn(&[Command::OpenOptions], 40, 14, None).1.len(), 19);
    }

    #[test]
    fn at_any_size_the_focus_is_in_view() {
        for (commands, ring) in [
            (moves("2 5 3 6 4 8 7 9 1"), Target::Button(4)),
            (vec![Command::OpenOptions], Target::Choice(5, 1)),
        ] {
            for (width, height) in
                (0..36).flat_map(|width| [0, 1, 2, 5, 9, 30].map(|height| (width, height)))
            {
                let (_, controls) = drawn(&commands, width, height, Some(ring));
                assert_eq!(
                    controls.iter().any(|&(_, target)| target == ring),
                    width > 0 && height > 0,
                    "{width}×{height}"
                );
            }
        }
    }

    #[test]
    fn a_draw_gets_its_c() {
        let blocks = |digits| drawn(&moves(digits), 40, 14, None).0.matches(['▀', '▄']).count();
        assert!(blocks("1 2 3 5 4 6 8 7") == 0 && blocks("1 2 3 5 4 6 8 7 9") > 10);
    }

    #[test]
    fn a_terminal_says_so_when_it_hides_a_control() {
        for height in 2..20 {
            let (text, controls) = drawn(&[], 30, height, None);
            assert!(controls.len() == 14 || text.contains("Too small"), "{height}");
        }
        assert!(!drawn(&[], 30, 14, None).0.contains("Too small"));
    }

    #[test]
    fn both_lines_of_a_double_win_show_without_colour() {
        for (width, height) in [(80, 24), (80, 18), (40, 14)] {
            let (text, _) = drawn(&moves("2 5 3 6 4 8 7 9 1"), width, height, None);
            assert!(text.contains('━') && text.contains('┃') && text.contains("X wins"));
        }
    }
}
