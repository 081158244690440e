//! Layout, pointing and painting, without a display.

use std::time::Duration;

use ttt_engine::{Line, Location};
use ttt_match::{
    Command, Content, ControlKind, Controller, Input, Language, Opponent, PageName, Palette, Rgb,
    Row, Setting, Setup, Switch, Symbol, Target, Variant, View,
};

use super::drawing::{Drawing, compose};
use super::geometry::{Point, Rect};
use super::layout::{Layout, lay_out};
use super::paint::paint;
use super::shape::Figure;

/// The sizes to try, in pixels: the first size at scale factors 1, 1.25, 1.5 and 2, the smallest, and some odd ones.
const SIZES: [(u32, u32); 8] = [
    (480, 680),
    (600, 850),
    (720, 1020),
    (960, 1360),
    (320, 452),
    (1201, 499),
    (333, 907),
    (701, 700),
];
const LIGHT: Palette = Palette::LIGHT;
const OPTIONS: Command = Command::Open(PageName::Options);
const QUESTION: Command = Command::Open(PageName::ResetQuestion);

fn moves(digits: &str) -> Vec<Command> {
    digits
        .split_whitespace()
        .map(|digit| Command::Play(digit.parse::<Location>().unwrap().into()))
        .collect()
}

fn view_after(commands: &[Command]) -> View {
    let mut game = Controller::new(Setup::default());
    for &command in commands {
        game.input(Input::Command(command), Duration::ZERO);
    }
    game.view().clone()
}

fn game(variant: Variant, keys: &str) -> Vec<Command> {
    let typed = keys.chars().map(|it| Command::Type(Symbol { written: it, by_place: it }));
    [Command::Set(Setting::Game(variant))].into_iter().chain(typed).collect()
}

/// Returns one view of each kind that there is.
fn every_state(language: Language) -> Vec<View> {
    let coach = Command::Set(Setting::Switch(Switch::Coach, true));
    let states = [
        vec![],
        moves("5 5"),
        moves("2 5 3 6 4 8 7 9 1"),
        moves("1 2 3 5 4 6 8 7 9"),
        [moves("5 2"), vec![coach, Command::Hint]].concat(),
        [moves("1 4 2 5 3"), vec![coach]].concat(),
        [moves("1 4 2 5 3"), vec![Command::Open(PageName::Review)]].concat(),
        [moves("1 4 2 5 3"), vec![Command::Open(PageName::TryAgain)]].concat(),
        game(Variant::Misere, "14253"),
        game(Variant::Five, "a1a2b1b2c1c2d1"),
        game(Variant::Ultimate, "5152535"),
        [game(Variant::Ultimate, ""), vec![Command::Open(PageName::Play)]].concat(),
        vec![OPTIONS],
        vec![Command::Open(PageName::Help)],
        [game(Variant::Ultimate, ""), vec![Command::Open(PageName::Help)]].concat(),
        [game(Variant::Ultimate, "5111"), vec![Command::Set(Setting::Opponent(Opponent::Perfect))]]
            .concat(),
        vec![Command::Set(Setting::Opponent(Opponent::Medium))],
        vec![Command::Open(PageName::Play)],
        [moves("1 4 2 5 3"), vec![QUESTION]].concat(),
    ];
    let language = [Command::Set(Setting::Language(Some(language)))];
    let mut views =
        Vec::from(states.map(|commands| view_after(&[&language, &commands[..]].concat())));
    let troubled = [0, views.len() - 2]
        .map(|index| View { footnote: "a/long/path ".repeat(20), ..views[index].clone() });
    views.extend(troubled);
    views
}

fn still(view: &View, layout: &Layout) -> Drawing {
    compose(view, layout, LIGHT)
}

struct Picture {
    width: usize,
    pixels: Vec<u32>,
}

impl Picture {
    fn of(drawing: &Drawing) -> Self {
        let width = drawing.window.width() as usize;
        let mut pixels = vec![0; width * drawing.window.height() as usize];
        paint(drawing, None, &mut pixels);
        Self { width, pixels }
    }

    fn at(&self, point: Point) -> Rgb {
        rgb(self.pixels[point.y as usize * self.width + point.x as usize])
    }
}

fn rgb(pixel: u32) -> Rgb {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

fn pixels_of(area: Rect) -> impl Iterator<Item = Point> {
    let (across, down) = (area.left as i32..area.right as i32, area.top as i32..area.bottom as i32);
    down.flat_map(move |y| across.clone().map(move |x| Point { x: x as f32, y: y as f32 }))
}

#[test]
fn each_pixel_of_the_board_is_in_one_square_and_none_outside_is_in_any() {
    for (width, height) in SIZES {
        let layout = lay_out(width, height, &view_after(&[]), 0.0);
        let (board, whole) = (layout.board.unwrap(), layout.board.unwrap().whole);
        let squares = Location::ALL.map(|square| board.bounds(square.into()));
        let mut areas = [0.0; 9];
        for point in pixels_of(whole.inset(-2.0)) {
            let owners = squares.iter().filter(|bounds| bounds.contains(point)).count();
            assert_eq!(owners, usize::from(whole.contains(point)), "{point:?}");
            let square =
                Location::ALL.into_iter().find(|&it| board.bounds(it.into()).contains(point));
            assert_eq!(layout.hit(point), square.map(|it| Target::Square(it.into())));
            square.into_iter().for_each(|square| areas[square.index()] += 1.0);
        }
        assert_eq!(areas, [board.square * board.square; 9], "{width}×{height}");
    }
}

#[test]
fn the_board_is_square_and_centred_or_beside_its_column() {
    for (width, height) in SIZES {
        let layout = lay_out(width, height, &view_after(&[]), 0.0);
        let (whole, middle) = (layout.board.unwrap().whole, layout.window.centre());
        assert_eq!(whole.width(), whole.height());
        assert_eq!((whole.centre().x - middle.x).abs() < 1.0, width < 2 * height);
        for square in Location::ALL {
            let point = layout.board.unwrap().bounds(square.into()).centre();
            assert_eq!(layout.hit(point), Some(Target::Square(square.into())));
        }
    }
}

#[test]
fn the_reviews_buttons_hold_still_when_the_better_move_is_shown() {
    let review = [moves("5 2 1 9 7 3 4"), vec![Command::Open(PageName::Review)]].concat();
    let with_better_move = [review.clone(), vec![Command::Hint]].concat();
    let views = [view_after(&review), view_after(&with_better_move)];
    assert_ne!(views[0].footer, views[1].footer);
    for (width, height) in SIZES {
        let [before, after] = views.each_ref().map(|view| {
            let layout = lay_out(width, height, view, 0.0);
            let footer = layout.controls().filter(|(_, control)| view.footer.contains(control));
            Vec::from_iter(footer.map(|(item, _)| item.bounds))
        });
        assert_eq!(before, after, "{width}×{height}");
    }
}

#[test]
fn each_mark_is_painted_around_the_middle_of_its_square() {
    let view = view_after(&moves("1 2 3 5 4 6 8 7"));
    for (width, height) in SIZES {
        let layout = lay_out(width, height, &view, 0.0);
        let picture = Picture::of(&still(&view, &layout));
        for square in &view.game().unwrap().board.cells[..8] {
            let (bounds, colour) =
                (layout.board.unwrap().bounds(square.square), square.mark.unwrap());
            let inked = pixels_of(bounds).filter(|&point| picture.at(point) == LIGHT.of(colour));
            let extent = inked.map(|at| Rect::new(at.x, at.y, 1.0, 1.0)).reduce(Rect::union);
            let (found, wanted) = (extent.unwrap().centre(), bounds.centre());
            let off = (found.x - wanted.x).abs().max((found.y - wanted.y).abs());
            assert!(off <= 0.5, "{:?} is {off} off at {width}×{height}", square.square);
        }
    }
}

#[test]
fn a_win_strikes_through_its_own_squares_and_no_others() {
    let single = Line::ALL.map(|line| {
        let ([a, b, c], mut others) = (line.squares(), Location::ALL.to_vec());
        others.retain(|square| !line.squares().contains(square));
        ([a, others[0], b, others[1], c].map(|it| Command::Play(it.into())).to_vec(), vec![line])
    });
    let double = (moves("2 5 3 6 4 8 7 9 1"), vec![Line::TopRow, Line::LeftColumn]);
    for (commands, lines) in single.into_iter().chain([double]) {
        let view = view_after(&commands);
        let layout = lay_out(480, 680, &view, 0.0);
        let picture = Picture::of(&still(&view, &layout));
        for square in Location::ALL {
            let struck =
                picture.at(layout.board.unwrap().bounds(square.into()).centre()) == LIGHT.text;
            let wins = lines.iter().any(|line| line.squares().contains(&square));
            assert_eq!(struck, wins, "{square} after {lines:?}");
        }
    }
}

#[test]
fn controls_and_text_are_whole_and_apart() {
    let apart = |areas: &[Rect]| {
        let mut pairs = (0..areas.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.all(|(a, b)| areas[a].intersection(areas[b]).is_none())
    };
    for view in Language::all().flat_map(every_state) {
        let smallest_and_wide = &SIZES[4..6];
        for &(width, height) in
            if view.language == Language::default() { &SIZES[..] } else { smallest_and_wide }
        {
            // What scrolls is checked apart from what covers it.
            for scrolls in [false, true] {
                let mut layout = lay_out(width, height, &view, 0.0);
                let room = Rect { bottom: layout.window.bottom + layout.overflow, ..layout.window };
                layout.items.retain(|item| item.scrolls == scrolls || layout.overflow == 0.0);
                let controls: Vec<_> = layout.controls().map(|(item, _)| item.bounds).collect();
                assert!(apart(&controls), "{width}×{height}");
                let drawing = still(&view, &layout);
                let runs =
                    Vec::from_iter(drawing.shapes.iter().filter_map(|shape| match &shape.figure {
                        Figure::Text(run) => Some(run),
                        _ => None,
                    }));
                let ink: Vec<_> = runs.iter().map(|run| run.ink()).collect();
                assert!(apart(&ink), "text overlaps at {width}×{height}: {}", view.title);
                assert!(ink.iter().chain(&controls).all(|it| it.union(room) == room));
                for (item, control) in
                    layout.controls().filter(|(_, it)| it.kind != ControlKind::Square)
                {
                    let inside =
                        runs.iter().filter(|run| run.ink().union(item.bounds) == item.bounds);
                    let lines = Vec::from_iter(inside.map(|run| run.text.as_str()));
                    assert_eq!(lines.join(" "), control.face(), "{width}×{height}");
                }
            }
        }
    }
}

#[test]
fn more_rows_than_fit_scroll_and_the_focus_can_be_brought_into_view() {
    let mut view = view_after(&[Command::Open(PageName::Play)]);
    let Content::Form(form) = &mut view.content else { unreachable!() };
    form.rows.insert(1, Row::Text("More words. ".repeat(120)));
    let top = lay_out(480, 680, &view, 0.0);
    assert!(top.overflow > 0.0);
    for (item, control) in top.controls() {
        let seen = item.bounds.bottom <= top.viewport.bottom || !item.scrolls;
        assert_eq!(
            top.hit(item.bounds.centre()) == Some(control.target),
            seen,
            "{}",
            control.label
        );
        let scrolled = lay_out(480, 680, &view, top.scroll_to(control.target));
        let (item, _) = scrolled.controls().find(|(_, it)| it.target == control.target).unwrap();
        assert_eq!(scrolled.hit(item.bounds.centre()), Some(control.target));
    }
}

#[test]
fn no_page_scrolls_in_a_maximised_window() {
    for view in Language::all().flat_map(every_state) {
        assert_eq!(lay_out(1920, 1020, &view, 0.0).overflow, 0.0, "{:?}", view.page);
    }
}

#[test]
fn a_press_on_the_graph_names_the_move_under_it() {
    let view = view_after(&[moves("1 4 2 5 3"), vec![Command::Open(PageName::Review)]].concat());
    let layout = lay_out(480, 680, &view, 0.0);
    let mut hits: Vec<_> =
        (0..480).filter_map(|x| layout.hit(Point { x: x as f32, y: 100.0 })).collect();
    hits.dedup();
    assert_eq!(hits, [0, 1, 2, 3, 4].map(ttt_match::Graph::target));
}

#[test]
fn every_pixel_is_painted_at_sizes_down_to_nothing() {
    let sides = [0, 1, 2, 3, 7, 20, 61];
    for view in every_state(Language::default()) {
        for (width, height) in sides.into_iter().flat_map(|a| sides.map(|b| (a, b))) {
            let picture = Picture::of(&still(&view, &lay_out(width, height, &view, 0.0)));
            assert!(!picture.pixels.contains(&0), "{width}×{height}");
        }
    }
}

#[test]
fn repainting_what_changed_gives_the_same_picture_as_painting_it_all() {
    let script = [
        moves("5 5 2"),
        vec![
            Command::Hint,
            Command::Set(Setting::Switch(Switch::Coach, true)),
            Command::Undo,
            Command::Redo,
        ],
        moves("1 3 9"),
        vec![OPTIONS, QUESTION, Command::Open(PageName::Game), Command::NewGame],
        moves("1 2 3 5 4 6 8 7 9"),
    ];
    let mut game = Controller::new(Setup { frames: true, ..Setup::default() });
    let (mut now, mut pixels, mut previous) = (Duration::ZERO, vec![0; 320 * 452], None);
    for (step, command) in script.concat().into_iter().enumerate() {
        game.input(Input::Command(command), now);
        for _frame in 0..3 {
            game.tick(now);
            let mut view = game.view().clone();
            let some_control = |n: usize| view.controls().nth(n % 14).map(|button| button.target);
            (view.attention.hovered, view.attention.focus_ring) =
                (some_control(step), some_control(step * 5));
            let drawing = compose(&view, &lay_out(320, 452, &view, 0.0), LIGHT);
            paint(&drawing, previous.as_ref(), &mut pixels);
            let whole = Picture::of(&drawing).pixels;
            // A soft edge comes out a shade different where the repainted area cuts its shape.
            let on_edge =
                |i: usize| [i - 320, i - 1, i + 1, i + 320].iter().any(|&n| whole[n] != whole[i]);
            let is_close =
                |i: usize| (0..3).all(|c| rgb(pixels[i])[c].abs_diff(rgb(whole[i])[c]) < 64);
            let stale =
                (0..whole.len()).find(|&i| pixels[i] != whole[i] && !(on_edge(i) && is_close(i)));
            assert_eq!(stale, None, "step {step}, {command:?}");
            (previous, now) = (Some(drawing), now + Duration::from_millis(70));
        }
    }
}
