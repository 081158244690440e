//! Layout, pointing and painting, without a display.

use std::time::Duration;

use ttt_engine::{Line, Location};
use ttt_match::{Command, Controller, Input, PageName, Palette, Rgb, Setting, Setup, Target, View};

use super::geometry::{Point, Rect};
use super::layout::Layout;
use super::paint::paint;
use super::scene::{Scene, compose};
use super::shape::Figure;

/// In pixels: the first size at scale factors 1, 1.25, 1.5 and 2, the smallest, and some odd ones.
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
    digits.split_whitespace().map(|digit| Command::Play(digit.parse().unwrap())).collect()
}

fn view_after(commands: &[Command]) -> View {
    let mut game = Controller::new(Setup::default());
    commands.iter().for_each(|&command| game.input(Input::Command(command), Duration::ZERO));
    game.view().clone()
}

/// One view of each kind that there is.
fn every_state() -> Vec<View> {
    let coach = Command::Set(Setting::Coach(true));
    let states = [
        vec![],
        moves("5 5"),
        moves("2 5 3 6 4 8 7 9 1"),
        moves("1 2 3 5 4 6 8 7 9"),
        [moves("5 2"), vec![coach, Command::Hint]].concat(),
        [moves("1 4 2 5 3"), vec![coach]].concat(),
        vec![OPTIONS],
        [moves("1 4 2 5 3"), vec![QUESTION]].concat(),
    ];
    states.iter().map(|commands| view_after(commands)).collect()
}

fn still(view: &View, layout: &Layout) -> Scene {
    compose(view, layout, LIGHT)
}

struct Picture {
    width: usize,
    pixels: Vec<u32>,
}

impl Picture {
    fn of(scene: &Scene) -> Self {
        let width = scene.window.width() as usize;
        let mut pixels = vec![0; width * scene.window.height() as usize];
        paint(scene, None, &mut pixels, &mut Vec::new());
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
        let layout = Layout::new(width, height, &view_after(&[]));
        let (board, whole) = (layout.board(), layout.board().whole());
        let squares = Location::ALL.map(|square| board.bounds(square));
        let mut areas = [0.0; 9];
        for point in pixels_of(whole.inset(-2.0)) {
            let owners = squares.iter().filter(|bounds| bounds.contains(point)).count();
            assert_eq!(owners, usize::from(whole.contains(point)), "{point:?}");
            let square = Location::ALL.into_iter().find(|&it| board.bounds(it).contains(point));
            assert_eq!(layout.hit(point), square.map(Target::Square));
            square.into_iter().for_each(|square| areas[square.index()] += 1.0);
        }
        assert_eq!(areas, [board.square * board.square; 9], "{width}×{height}");
    }
}

#[test]
fn the_board_is_square_and_centred() {
    for (width, height) in SIZES {
        let layout = Layout::new(width, height, &view_after(&[]));
        let (whole, middle) = (layout.board().whole(), layout.window.centre());
        assert_eq!(whole.width(), whole.height());
        assert!((whole.centre().x - middle.x).abs() < 1.0);
        assert!((whole.centre().y - middle.y).abs() < 1.0);
        for square in Location::ALL {
            let point = layout.board().square_to_point(square);
            assert_eq!(layout.hit(point), Some(Target::Square(square)));
        }
    }
}

#[test]
fn each_mark_is_painted_around_the_middle_of_its_square() {
    let view = view_after(&moves("1 2 3 5 4 6 8 7"));
    for (width, height) in SIZES {
        let layout = Layout::new(width, height, &view);
        let picture = Picture::of(&still(&view, &layout));
        for square in &view.game().unwrap().board.cells[..8] {
            let (bounds, colour) = (layout.board().bounds(square.square), square.mark.unwrap());
            let inked = pixels_of(bounds).filter(|&point| picture.at(point) == LIGHT.of(colour));
            let extent = inked.map(|at| Rect::new(at.x, at.y, 1.0, 1.0)).reduce(Rect::union);
            let (found, wanted) = (extent.unwrap().centre(), bounds.centre());
            let off = (found.x - wanted.x).abs().max((found.y - wanted.y).abs());
            assert!(off <= 0.5, "{} is {off} off at {width}×{height}", square.square);
        }
    }
}

#[test]
fn a_win_strikes_through_its_own_squares_and_no_others() {
    let single = Line::ALL.map(|line| {
        let ([a, b, c], mut others) = (line.squares(), Location::ALL.to_vec());
        others.retain(|square| !line.squares().contains(square));
        ([a, others[0], b, others[1], c].map(Command::Play).to_vec(), vec![line])
    });
    let double = (moves("2 5 3 6 4 8 7 9 1"), vec![Line::TopRow, Line::LeftColumn]);
    for (commands, lines) in single.into_iter().chain([double]) {
        let view = view_after(&commands);
        let layout = Layout::new(480, 680, &view);
        let picture = Picture::of(&still(&view, &layout));
        for square in Location::ALL {
            let struck = picture.at(layout.board().square_to_point(square)) == LIGHT.text;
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
    for view in every_state() {
        for (width, height) in SIZES {
            let layout = Layout::new(width, height, &view);
            let controls: Vec<_> = layout.controls.iter().map(|&(bounds, _)| bounds).collect();
            assert!(apart(&controls), "{width}×{height}");
            let scene = still(&view, &layout);
            for figure in scene.shapes.iter().map(|shape| &shape.figure) {
                assert_eq!(figure.bounds().union(layout.window), layout.window, "{figure:?}");
            }
            let ink = scene.shapes.iter().filter_map(|shape| match &shape.figure {
                Figure::Text(run) => Some(run.ink()),
                _ => None,
            });
            assert!(apart(&ink.collect::<Vec<_>>()), "text overlaps at {width}×{height}");
            for button in &view.footer {
                let shows = |figure: &Figure| matches!(figure, Figure::Text(run) if run.text == button.label);
                assert!(scene.shapes.iter().any(|shape| shows(&shape.figure)), "{}", button.label);
            }
        }
    }
}

#[test]
fn every_pixel_is_painted_at_sizes_down_to_nothing() {
    let sides = [0, 1, 2, 3, 7, 20, 61];
    for view in every_state() {
        for (width, height) in sides.into_iter().flat_map(|a| sides.map(|b| (a, b))) {
            let picture = Picture::of(&still(&view, &Layout::new(width, height, &view)));
            assert!(!picture.pixels.contains(&0), "{width}×{height}");
        }
    }
}

#[test]
fn repainting_what_changed_gives_the_same_picture_as_painting_it_all() {
    let script = [
        moves("5 5 2"),
        vec![Command::Hint, Command::Set(Setting::Coach(true)), Command::Undo, Command::Redo],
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
            (view.attention.hovered, view.attention.ring) =
                (some_control(step), some_control(step * 5));
            let scene = compose(&view, &Layout::new(320, 452, &view), LIGHT);
            paint(&scene, previous.as_ref(), &mut pixels, &mut Vec::new());
            let whole = Picture::of(&scene).pixels;
            // A soft edge comes out a shade different where the repainted area cuts its shape.
            let on_edge =
                |i: usize| [i - 320, i - 1, i + 1, i + 320].iter().any(|&n| whole[n] != whole[i]);
            let is_close =
                |i: usize| (0..3).all(|c| rgb(pixels[i])[c].abs_diff(rgb(whole[i])[c]) < 64);
            let stale =
                (0..whole.len()).find(|&i| pixels[i] != whole[i] && !(on_edge(i) && is_close(i)));
            assert_eq!(stale, None, "step {step}, {command:?}");
            (previous, now) = (Some(scene), now + Duration::from_millis(70));
        }
    }
}
