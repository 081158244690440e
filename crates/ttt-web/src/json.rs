//! A view in the form that `site/view.d.ts` declares.

use std::time::Duration;

use serde::Serialize;
use ttt_engine::{Location, Outcome, Player};
use ttt_match::{Button, Page, Target, Theme};

#[derive(Serialize)]
struct View<'a> {
    title: &'a str,
    theme: Theme,
    animation: bool,
    announcement: (u32, &'a str),
    focus: usize,
    wake: Option<u64>,
    buttons: Vec<Control<'a>>,
    game: Option<Game<'a>>,
    options: Option<Options<'a>>,
}

#[derive(Serialize)]
struct Control<'a> {
    id: usize,
    label: &'a str,
    enabled: bool,
    selected: bool,
}

#[derive(Serialize)]
struct Game<'a> {
    tiles: [Tile; 3],
    score: &'a str,
    status: &'a str,
    message: &'a str,
    footnote: &'a str,
    squares: [Square<'a>; 9],
    /// Each line's two end squares.
    lines: Vec<[usize; 2]>,
    drawn: bool,
    placing: &'static str,
}

#[derive(Serialize)]
struct Tile {
    caption: &'static str,
    count: u32,
    active: bool,
}

#[derive(Serialize)]
struct Square<'a> {
    control: Control<'a>,
    mark: &'static str,
    advice: String,
    /// Class names for the style sheet.
    states: Vec<&'static str>,
}

#[derive(Serialize)]
struct Options<'a> {
    heading: &'a str,
    groups: Vec<(&'a str, Vec<Control<'a>>)>,
    question: &'a str,
}

pub fn describe(view: &ttt_match::View, focus: Target, wake: Option<Duration>) -> String {
    let options = match &view.page {
        Page::Game(_) => None,
        Page::Options(page) => Some(Options {
            heading: page.heading,
            groups: page
                .groups
                .iter()
                .map(|group| (group.label, group.choices.iter().map(control).collect()))
                .collect(),
            question: &page.question,
        }),
    };
    let described = View {
        title: &view.title,
        theme: view.theme,
        animation: view.animation,
        announcement: (view.announcement.serial, &view.announcement.text),
        focus: focus.id(),
        wake: wake.map(|wake| wake.as_millis() as u64),
        buttons: view.buttons.iter().map(control).collect(),
        game: view.game().map(game),
        options,
    };
    serde_json::to_string(&described).expect("strings and numbers always serialise")
}

fn control(button: &Button) -> Control<'_> {
    Control {
        id: button.target.id(),
        label: &button.label,
        enabled: button.enabled,
        selected: button.selected,
    }
}

fn game(page: &ttt_match::GamePage) -> Game<'_> {
    Game {
        tiles: page.tiles.each_ref().map(|tile| Tile {
            caption: tile.caption,
            count: tile.count,
            active: tile.active,
        }),
        score: &page.score,
        status: &page.status,
        message: &page.message,
        footnote: &page.footnote,
        squares: page.squares.each_ref().map(square),
        lines: page
            .lines
            .iter()
            .map(|line| line.squares().map(Location::index))
            .map(|[from, _, to]| [from, to])
            .collect(),
        drawn: page.drawn,
        placing: page.placing.map_or("", Player::name),
    }
}

fn square(square: &ttt_match::Square) -> Square<'_> {
    let outcome = square.advice.map(|advice| advice.0.outcome());
    let states = [
        ("flashing", square.flashing),
        ("winning", square.winning),
        ("faded", square.faded),
        ("hinted", square.hinted),
        ("blamed", square.blamed),
        ("leads-to-win", outcome == Some(Outcome::Win)),
        ("leads-to-loss", outcome == Some(Outcome::Loss)),
    ];
    Square {
        control: control(&square.button),
        mark: square.mark.map_or("", Player::name),
        advice: square.advice.map(|advice| advice.to_string()).unwrap_or_default(),
        states: states.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect(),
    }
}
