//! A view as rows of the terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_match::{Content, Control, ControlKind, Form, GameView, Row, Target, Tile, View, words};

use super::board::{self, Size};
use super::ink::Ink;
use super::sheet::{Piece, Sheet};

/// The longest message, a hint, is about this long.
const MESSAGE_WIDTH: u16 = 60;
/// The widest option on one row.
const OPTIONS_WIDTH: u16 = 67;

/// Draws the roomiest form that fits, and gives the controls' places.
pub fn draw(screen: &mut Buffer, view: &View, ink: &Ink) -> Vec<(Rect, Target)> {
    let Rect { width, height, .. } = screen.area;
    let compose = |size: &Size, gap: u16| {
        let mut sheet = Sheet::new(width, ink.plain);
        match &view.content {
            Content::Game(game) => {
                game_head(&mut sheet, game, gap, ink);
                board::draw(&mut sheet, &game.board, size, ink, view.attention);
            }
            Content::Form(form) => form_rows(&mut sheet, form, gap, view, ink),
        }
        sheet.paragraph(&view.footnote, Style::new(), 1 + gap);
        let mut buttons: Vec<_> = view.footer.iter().map(|it| control(it, view, ink)).collect();
        buttons.push((Span::styled(words::how_to_quit(), ink.quiet), None));
        sheet.flow(&buttons, None);
        sheet
    };
    let [.., smallest] = &board::SIZES;
    let sizes = board::SIZES.iter().filter(|size| size.board_width() <= width);
    let mut forms = sizes.flat_map(|size| [1, 0].map(|gap| compose(size, gap)));
    forms
        .find(|sheet| sheet.area().height <= height)
        .unwrap_or_else(|| compose(smallest, 0))
        .show(screen, view.attention.ring)
}

fn game_head(sheet: &mut Sheet, game: &GameView, gap: u16, ink: &Ink) {
    sheet.flow(&game.tiles.each_ref().map(|tile| score_tile(tile, ink)), None);
    sheet.add_rows(gap);
    sheet.paragraph(&game.status, Style::new().bold(), 1);
    sheet.paragraph(
        &game.message,
        Style::new(),
        MESSAGE_WIDTH.div_ceil(sheet.area().width.max(20)),
    );
}

fn score_tile(tile: &Tile, ink: &Ink) -> Piece {
    let name = [tile.player.map_or("", |player| player.name()), &tile.caption].join(" ");
    let style = tile.player.map_or(ink.quiet, |player| ink.of(player).bold());
    let text = format!(" {} {} ", name.trim(), tile.count);
    (Span::styled(text, if tile.active { style.reversed() } else { style }), None)
}

fn form_rows(sheet: &mut Sheet, form: &Form, gap: u16, view: &View, ink: &Ink) {
    let left = sheet.area().width.saturating_sub(OPTIONS_WIDTH) / 2;
    sheet.paragraph(&form.heading, Style::new().bold(), 1 + gap);
    for row in &form.rows {
        match row {
            Row::Choices { label, choices } => {
                let mut pieces = vec![(Span::styled(format!("{label:<10}"), ink.quiet), None)];
                pieces.extend(choices.iter().map(|choice| control(choice, view, ink)));
                sheet.flow(&pieces, Some(left));
            }
            Row::Control(button) => sheet.flow(&[control(button, view, ink)], None),
            Row::Text(text) => sheet.paragraph(text, Style::new(), 1),
        }
        sheet.add_rows(gap);
    }
}

fn control(button: &Control, view: &View, ink: &Ink) -> Piece {
    let text = match button.kind {
        ControlKind::Choice => {
            format!("({}) {} ", if button.selected { '•' } else { ' ' }, button.label)
        }
        _ if button.enabled => format!("[{}]", button.label),
        _ => format!(" {} ", button.label),
    };
    let mut style = match button {
        Control { enabled: false, .. } => ink.quiet.dim(),
        Control { selected: true, .. } => Style::new().bold(),
        _ => Style::new(),
    };
    if view.attention.ring == Some(button.target) {
        style = style.reversed();
    } else if view.attention.hovered == Some(button.target) && button.enabled {
        style = style.underlined();
    }
    (Span::styled(text, style), Some(button.target))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ttt_match::{Command, Controller, Input, PageName, Setting, Setup, Theme};

    use super::*;

    fn drawn(
        commands: &[Command],
        width: u16,
        height: u16,
        ring: Option<Target>,
    ) -> (String, Vec<(Rect, Target)>) {
        let flags = vec![Setting::Coach(true)];
        let mut game = Controller::new(Setup { flags, ..Setup::default() });
        commands.iter().for_each(|&command| game.input(Input::Command(command), Duration::ZERO));
        let mut view = game.view().clone();
        view.attention.ring = ring;
        let mut screen = Buffer::empty(Rect::new(0, 0, width, height));
        let controls = draw(&mut screen, &view, &Ink::new(Theme::System, false));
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
        assert_eq!(drawn(&[Command::Open(PageName::Options)], 40, 14, None).1.len(), 19);
    }

    #[test]
    fn at_any_size_the_focus_is_in_view() {
        for (commands, ring) in [
            (moves("2 5 3 6 4 8 7 9 1"), Target::Button(Command::NewGame)),
            (
                vec![Command::Open(PageName::Options)],
                Target::Button(Command::Set(Setting::Animation(true))),
            ),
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
