//! Which control the keyboard is on. It moves by the view's rows and columns.

use ttt_games::Square;

use super::key::{Direction, Key};
use crate::state::{Actor, Command, Event, Hint, PageName, Refusal, ReviewStep, Setting};
use crate::view::{Control, ControlKind, Row, Target, View};

#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    /// The square at which the focus enters the board. `None` means the middle.
    square: Option<Square>,
    /// Where the focus has been moved to. `None` means the view's `start` or, if it has none, the board.
    moved_to: Option<Target>,
    /// Whether the focus ring is drawn. It shows from a key press until the next click.
    pub visible: bool,
}

impl Focus {
    pub fn target(&self, view: &View) -> Target {
        let moved_to = self.moved_to.filter(|&target| view.control(target).is_some());
        moved_to.or(view.start).unwrap_or_else(|| self.entry(view))
    }

    /// Moves the focus in response to `events`. `view` is the view after those events.
    pub fn follow(&mut self, events: &[Event], view: &View) {
        for &event in events {
            match event {
                Event::Moved { square, by: Actor::Person, .. }
                | Event::Picked(_, square)
                | Event::Hinted(Hint { square, .. })
                | Event::Refused(Refusal::Illegal(square, _)) => {
                    self.move_to(Target::Square(square));
                }
                Event::Set(Setting::Game(_)) => self.square = None,
                Event::LinkOpened if view.game().is_some() => *self = Self::default(),
                Event::LinkOpened => self.square = None,
                _ if event.changes_scene() => self.moved_to = None,
                _ => {}
            }
        }
        // With no event or after a refusal, the focus stays where the player put it, even on a board that is closed.
        if !matches!(events.last(), None | Some(Event::Refused(_))) {
            self.move_to_playable_board(view);
        }
    }

    pub fn move_to(&mut self, target: Target) {
        if let Target::Square(square) = target {
            self.square = Some(square);
        }
        self.moved_to = Some(target);
    }

    /// Returns the square at which the focus enters the board.
    fn entry(&self, view: &View) -> Target {
        let side = view.game().map_or(1, |game| game.board.side);
        let is_on_board = |square: &Square| square.row() < side && square.column() < side;
        Target::Square(self.square.filter(is_on_board).unwrap_or(Square::at(side / 2, side / 2)))
    }

    /// Moves the focus to a small board that may be played, if it is on one that may not.
    fn move_to_playable_board(&mut self, view: &View) {
        let (Target::Square(here), Some(game)) = (self.target(view), view.game()) else { return };
        let mut playable = game.board.blocks.iter().filter(|block| block.playable.is_some());
        let is_in_one = playable.clone().any(|block| block.middle.board() == here.board());
        if game.board.mark_to_place.is_some()
            && !is_in_one
            && let Some(block) = playable.next()
        {
            self.move_to(Target::Square(block.middle));
        }
    }

    /// Hides the ring after a click, and sends the focus back to its default, since Enter must never press a button
    /// that has no ring. A clicked square becomes the one at which the focus enters the board.
    pub fn click(&mut self, target: Option<Target>) {
        if let Some(Target::Square(square)) = target {
            self.square = Some(square);
        }
        self.moved_to = None;
        self.visible = false;
    }

    pub fn handle_key(&mut self, key: Key, view: &View) -> Option<Command> {
        let was_visible = std::mem::replace(&mut self.visible, true);
        let here = self.target(view);
        let is_on_board = matches!(here, Target::Square(_));
        let arrows_step_review = view.page == PageName::Review && !is_on_board;
        let there = match key {
            // A hint that is still being sought has not moved the focus yet, so the key asks for its square instead.
            Key::Activate if is_on_board && view.game().is_some_and(|game| game.is_hint_coming) => {
                return Some(Command::FollowHint);
            }
            // The first key after a click only shows which button it would press.
            Key::Activate if !is_on_board && !was_visible => return None,
            Key::Activate => return view.command(here),
            Key::Arrow(Direction::Left) if arrows_step_review => {
                return Some(Command::Review(ReviewStep::Previous));
            }
            Key::Arrow(Direction::Right) if arrows_step_review => {
                return Some(Command::Review(ReviewStep::Next));
            }
            Key::Shortcut(command) => return Some(command),
            Key::Quit | Key::Page(_) => return None,
            Key::Arrow(direction) => self.neighbour(view, here, direction)?,
            Key::Tab => self.tab_stop(view, view.controls().collect(), here)?,
            Key::ShiftTab => self.tab_stop(view, view.controls().rev().collect(), here)?,
        };
        self.move_to(there);
        None
    }

    fn neighbour(&self, view: &View, here: Target, direction: Direction) -> Option<Target> {
        let rows = view.rows();
        let (row, column) = rows.iter().enumerate().find_map(|(row, controls)| {
            Some((row, controls.iter().position(|control| control.target == here)?))
        })?;
        if let Some(choice) = choice_above_or_below(&rows[row], column, direction) {
            return Some(choice);
        }
        let enabled = |control: &&Control| control.enabled;
        let next_row = match direction {
            Direction::Left => {
                return rows[row][..column].iter().copied().rfind(enabled).map(target);
            }
            Direction::Right => {
                return rows[row][column + 1..].iter().copied().find(enabled).map(target);
            }
            Direction::Up => rows.get(row.checked_sub(1)?)?,
            Direction::Down => rows.get(row + 1)?,
        };
        match (here, next_row[0].kind) {
            (Target::Square(_), ControlKind::Square) => Some(next_row[column].target),
            // Arrows stop at the board's edge, so that a player who cannot see it stays on it.
            (Target::Square(_), _) => None,
            (_, ControlKind::Square) => Some(self.entry(view)),
            _ => {
                let selected = next_row.iter().copied().find(|control| control.selected);
                selected.or(next_row.iter().copied().find(enabled)).map(target)
            }
        }
    }

    /// Returns where Tab leads. It stops once on the board, once per option, and on every other enabled control.
    fn tab_stop(&self, view: &View, in_order: Vec<&Control>, here: Target) -> Option<Target> {
        let index = in_order.iter().position(|control| control.target == here)?;
        let is_stop = |control: &&Control| match control.kind {
            ControlKind::Square => control.target == self.entry(view),
            ControlKind::Choice => control.selected && !control.target.shares_option_with(here),
            _ => control.enabled,
        };
        let onwards = in_order[index + 1..].iter().chain(&in_order[..index]);
        onwards.copied().find(is_stop).map(target)
    }
}

/// Returns the choice that Up or Down leads to, in an option whose values wrap onto several lines.
fn choice_above_or_below(row: &[&Control], index: usize, direction: Direction) -> Option<Target> {
    if row[index].kind != ControlKind::Choice {
        return None;
    }
    let (per_line, last) = (Row::choices_in_a_line(row.len()), row.len() - 1);
    let index = match direction {
        Direction::Up => index.checked_sub(per_line)?,
        Direction::Down if index / per_line < last / per_line => last.min(index + per_line),
        _ => return None,
    };
    Some(row[index].target)
}

fn target(control: &Control) -> Target {
    control.target
}
