//! From keys and clicks to commands, by way of the focus ring. None of it is game state.

use std::time::Duration;

use ttt_engine::Location;

use crate::{Command, Key, Target, View};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far the pointer may slip between the halves of a double click, in pixels.
const SLIP: f32 = 6.0;

/// Which control the keyboard is on. Each page remembers its own.
#[derive(Clone, Copy, Debug)]
pub struct Focus {
    square: Location,
    on_game: Target,
    on_options: Option<Target>,
    visible: bool,
    /// Where and when the previous click was, if it turned the page.
    page_turn: Option<([f32; 2], Duration)>,
}

impl Default for Focus {
    fn default() -> Self {
        let square = Location::Center;
        Self {
            square,
            on_game: Target::Square(square),
            on_options: None,
            visible: false,
            page_turn: None,
        }
    }
}

impl Focus {
    /// The focused control.
    pub fn target(&self, view: &View) -> Target {
        match view.game() {
            Some(_) => self.on_game,
            None => self.on_options.unwrap_or_else(|| selected_choice(view, 0)),
        }
    }

    /// Where to draw the ring: nowhere until a key has been used, nor after a click.
    pub fn ring(&self, view: &View) -> Option<Target> {
        self.visible.then(|| self.target(view))
    }

    /// Puts the focus on a control of the page.
    pub fn move_to(&mut self, target: Target, view: &View) {
        if let Target::Square(square) = target {
            self.square = square;
        }
        match view.game() {
            Some(_) => self.on_game = target,
            None => self.on_options = Some(target),
        }
    }

    /// Handles a click at a pixel, which is on a control or (`None`) anywhere else.
    pub fn click(
        &mut self,
        target: Option<Target>,
        [x, y]: [f32; 2],
        view: &View,
        now: Duration,
    ) -> Option<Command> {
        // Half a double click must not land on the next page: New game lies under Done.
        if let Some(([from_x, from_y], then)) = self.page_turn.take()
            && now < then + DOUBLE_CLICK
            && (x - from_x).abs().max((y - from_y).abs()) <= SLIP
        {
            return None;
        }
        self.visible = false;
        // Only a square takes the focus: Enter must never press a button that shows no ring.
        match target {
            Some(square @ Target::Square(_)) => self.move_to(square, view),
            _ => (self.on_game, self.on_options) = (Target::Square(self.square), None),
        }
        let command = view.click(target)?;
        if matches!(command, Command::OpenOptions | Command::CloseOptions) {
            self.page_turn = Some(([x, y], now));
        }
        Some(command)
    }

    /// Handles a key.
    pub fn key(&mut self, key: Key, view: &View) -> Option<Command> {
        self.visible = true;
        let here = self.target(view);
        let command = match key {
            Key::Arrow(rows, columns) => {
                self.move_to(self.neighbour(view, rows, columns).unwrap_or(here), view);
                return None;
            }
            Key::Next | Key::Previous => {
                self.move_to(self.tab_stop(view, key == Key::Next), view);
                return None;
            }
            Key::Activate => view.click(Some(here))?,
            Key::Escape => Command::CloseOptions,
            Key::Square(square) => {
                view.game()?;
                self.move_to(Target::Square(square), view);
                Command::Play(square)
            }
            Key::Shortcut(command) => command,
        };
        // After these the player's next act is on the board, or at the top of the options.
        match command {
            Command::NewGame | Command::CloseOptions => self.on_game = Target::Square(self.square),
            Command::OpenOptions if view.game().is_some() => self.on_options = None,
            _ => {}
        }
        Some(command)
    }

    fn neighbour(&self, view: &View, rows: isize, columns: isize) -> Option<Target> {
        let groups = view.groups().len();
        let target = match self.target(view) {
            Target::Square(square) => Target::Square(Location::at(
                square.row().checked_add_signed(rows)?,
                square.column().checked_add_signed(columns)?,
            )?),
            Target::Choice(group, choice) if rows == 0 => {
                Target::Choice(group, choice.checked_add_signed(columns)?)
            }
            Target::Choice(group, _) => match group.checked_add_signed(rows)? {
                next if next < groups => selected_choice(view, next),
                _ => enabled_buttons(view).last()?,
            },
            Target::Button(_) if rows < 0 && groups > 0 => selected_choice(view, groups - 1),
            Target::Button(_) if rows < 0 => Target::Square(self.square),
            here if columns < 0 => enabled_buttons(view).filter(|b| b.id() < here.id()).last()?,
            here if columns > 0 => enabled_buttons(view).find(|b| b.id() > here.id())?,
            Target::Button(_) => return None,
        };
        view.control(target).map(|button| button.target)
    }

    /// Tab visits the board or each option once, then each button that can be pressed.
    fn tab_stop(&self, view: &View, forward: bool) -> Target {
        let place = |target| match target {
            Target::Square(_) => 0,
            Target::Choice(group, _) => group,
            Target::Button(index) => view.groups().len() + 1 + index,
        };
        let board = view.game().map(|_| Target::Square(self.square));
        let options = (0..view.groups().len()).map(|group| selected_choice(view, group));
        let stops: Vec<_> = board.into_iter().chain(options).chain(enabled_buttons(view)).collect();
        let here = place(self.target(view));
        if forward {
            stops.iter().copied().find(|&stop| place(stop) > here).unwrap_or(stops[0])
        } else {
            stops
                .iter()
                .copied()
                .rfind(|&stop| place(stop) < here)
                .unwrap_or(stops[stops.len() - 1])
        }
    }
}

fn selected_choice(view: &View, group: usize) -> Target {
    let choice = view.groups()[group].choices.iter().position(|choice| choice.selected);
    Target::Choice(group, choice.unwrap_or(0))
}

fn enabled_buttons(view: &View) -> impl Iterator<Item = Target> {
    view.buttons.iter().filter(|button| button.enabled).map(|button| button.target)
}
