//! What the full-screen game draws, without a terminal.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ttt_engine::Location;
use ttt_match::{
    Command, ControlKind, Controller, Input, Language, PageName, Row, Setting, Setup, Switch,
    Theme, Variant, View,
};

use super::ink::Ink;
use super::page::{Shown, draw};

fn moves(digits: &str) -> Vec<Command> {
    digits
        .split_whitespace()
        .map(|digit| Command::Play(digit.parse::<Location>().unwrap().into()))
        .collect()
}

fn coached(commands: &[Command]) -> View {
    let flags = vec![Setting::Switch(Switch::Coach, true)];
    let mut game = Controller::new(Setup { flags, ..Setup::default() });
    for &command in commands {
        game.input(Input::Command(command), Duration::ZERO);
    }
    game.view().clone()
}

fn every_page() -> [View; 6] {
    let review = [moves("1 4 2 5 3"), vec![Command::Open(PageName::Review)]].concat();
    let open = |page| vec![Command::Open(page)];
    let [play, options, help] = [PageName::Play, PageName::Options, PageName::Help].map(open);
    [moves("1 2"), moves("1 4 2 5 3"), review, play, options, help]
        .map(|commands| coached(&commands))
}

/// Draws a view without colour.
fn drawn(view: &View, width: u16, height: u16) -> (Buffer, Shown) {
    let (mut screen, mut shown) = (Buffer::empty(Rect::new(0, 0, width, height)), Shown::default());
    draw(&mut screen, view, &Ink::new(Theme::System, false), &mut shown);
    (screen, shown)
}

fn text(screen: &Buffer, area: Rect) -> String {
    area.positions().map(|at| screen[at].symbol()).collect()
}

#[test]
fn every_control_is_on_the_screen_down_to_a_small_terminal() {
    for view in every_page() {
        for (width, height) in [(200, 60), (80, 24), (60, 18), (40, 18), (24, 26)] {
            let shown = drawn(&view, width, height).1.controls;
            let is_shown = |target| shown.iter().any(|&(_, it)| it == target);
            assert!(view.controls().all(|it| is_shown(it.target)), "{width}×{height}");
        }
    }
    let coached_win = coached(&moves("1 4 2 5 3"));
    let with_the_message = coached_win.controls().count() + 1;
    assert_eq!(drawn(&coached_win, 40, 13).1.controls.len(), with_the_message);
}

#[test]
fn at_any_size_the_focus_is_in_view() {
    for mut view in every_page() {
        for target in view.controls().map(|it| it.target).collect::<Vec<_>>() {
            (view.attention.focus, view.attention.focus_ring) = (target, Some(target));
            for (width, height) in
                [0, 17, 20, 35].into_iter().flat_map(|w| [0, 1, 2, 5, 9].map(|h| (w, h)))
            {
                let seen = drawn(&view, width, height).1.controls.iter().any(|it| it.1 == target);
                assert_eq!(seen, width > 0 && height > 0, "{target:?} at {width}×{height}");
            }
        }
    }
}

#[test]
fn a_terminal_says_so_when_it_hides_a_control() {
    let view = coached(&[]);
    for height in 2..20 {
        let (screen, shown) = drawn(&view, 30, height);
        let whole = shown.controls.len() == view.controls().count();
        assert!(whole || text(&screen, screen.area).contains("for more"), "{height}");
    }
}

#[test]
fn the_board_grows_with_the_terminal() {
    let square = |width, height| drawn(&coached(&[]), width, height).1.controls[3].0.height;
    assert_eq!([square(40, 14), square(80, 24), square(200, 60)], [2, 6, 16]);
}

#[test]
fn a_result_leaves_the_marks_whole_and_the_winning_squares_stand_out() {
    for (width, height) in [(200, 60), (80, 24), (80, 20), (40, 14)] {
        for (digits, winning) in
            [("1 2 3 5 4 6 8 7 9", 0), ("1 2 5 3 9", 3), ("2 5 3 6 4 8 7 9 1", 5)]
        {
            let first_square = |digits| {
                let mut view = coached(&moves(digits));
                view.attention = Default::default();
                let (screen, shown) = drawn(&view, width, height);
                let squares: Vec<_> = shown.controls[3..12].iter().map(|(area, _)| *area).collect();
                let reversed =
                    |area: &&Rect| screen[(area.x, area.y)].modifier.contains(Modifier::REVERSED);
                (
                    text(&screen, squares[0]).replace(['!', '?', '»', '«'], " "),
                    squares.iter().filter(reversed).count(),
                )
            };
            assert_eq!(
                first_square(digits),
                (first_square("1 2").0, winning),
                "{digits} at {width}"
            );
        }
    }
}

#[test]
fn a_draw_gets_its_sign_beside_the_board() {
    let beside = |digits| {
        let (screen, shown) = drawn(&coached(&moves(digits)), 80, 24);
        let (top, bottom) = (shown.controls[3].0.y, shown.controls[11].0.bottom());
        text(&screen, Rect::new(61, top, 19, bottom - top)).matches('█').count()
    };
    assert!(beside("1 2 3 5 4 6 8 7") == 0 && beside("1 2 3 5 4 6 8 7 9") > 10);
}

#[test]
fn every_game_fits_eighty_by_twenty_four() {
    for variant in Variant::ALL {
        let mut view = coached(&[Command::Set(Setting::Game(variant))]);
        view.footnote = "Click anywhere for a new game".into();
        let (screen, shown) = drawn(&view, 80, 24);
        assert_eq!(shown.controls.len(), view.controls().count());
        assert!(!text(&screen, screen.area).contains("for more"));
    }
}

#[test]
fn no_word_of_any_language_is_cut_in_a_small_terminal() {
    let pages = [PageName::Game, PageName::Play, PageName::Options, PageName::Help];
    for (language, page) in Language::all().flat_map(|language| pages.map(|page| (language, page)))
    {
        let view = coached(&[Command::Set(Setting::Language(Some(language))), Command::Open(page)]);
        // The terminal is tall, since a page that does not fit scrolls.
        let (screen, shown) = drawn(&view, 40, 99);
        let (all, rows) = (text(&screen, screen.area), view.form().map_or(&[][..], |it| &it.rows));
        for (control, (area, _)) in view.controls().zip(shown.controls) {
            assert!(
                control.kind == ControlKind::Square || text(&screen, area).contains(control.face())
            );
        }
        for row in rows {
            let (Row::Text(words)
            | Row::Note(words)
            | Row::SendingRulePicture(words)
            | Row::Keys { effect: words, .. }
            | Row::Choices { note: words, .. }) = row
            else {
                continue;
            };
            assert!(words.split(' ').all(|word| all.contains(word)), "{words}");
        }
    }
}
