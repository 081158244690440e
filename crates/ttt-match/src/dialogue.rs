//! The match as a conversation in lines of text.

use std::time::Duration;

use crate::controller::Controller;
use crate::input::Input;
use crate::state::{Command, Setting, coach};
use crate::words::{self, dialogue as says};

/// Answers typed lines. It keeps its own time and skips every pause, so nobody waits.
pub struct Dialogue {
    controller: Controller,
    now: Duration,
    /// The next reply so far.
    lines: Vec<String>,
}

impl Dialogue {
    /// Talks about a match that has not been given a time yet.
    pub fn new(controller: Controller) -> Self {
        Self { controller, now: Duration::ZERO, lines: Vec::new() }
    }

    /// What to print at the start.
    pub fn greet(&mut self) -> String {
        self.lines.push(says::greeting());
        self.reply(false)
    }

    /// What to print after a line, or `None` if it says to stop.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        self.send(Input::Return);
        let word = line.trim().to_ascii_lowercase();
        match word.as_str() {
            "quit" | "exit" | "q" => return None,
            "help" | "?" => self.lines.push(says::HELP.into()),
            "score" => self.lines.push(says::SCORE_FOLLOWS.into()),
            "undo" => self.command(Command::Undo),
            "redo" => self.command(Command::Redo),
            "hint" => self.command(Command::Hint),
            "new" | "new game" => self.command(Command::NewGame),
            "coach" => {
                let on = self.controller.state().options().coach;
                self.command(Command::Set(Setting::Coach(!on)));
            }
            _ => match line.parse() {
                Ok(square) => self.command(Command::Play(square)),
                Err(error) => self.lines.push(says::not_understood(line.trim(), error)),
            },
        }
        Some(self.reply(word == "score"))
    }

    /// What to print after a line that could not be read.
    pub fn refuse(&mut self, number: u64, cause: &str) -> String {
        self.lines.push(says::unreadable(number, cause));
        self.reply(false)
    }

    /// Stores whatever is not stored yet, and gives any trouble that the player has not been told of.
    pub fn flush(&mut self) -> Vec<String> {
        self.controller.flush(self.now);
        self.controller.take_warnings()
    }

    fn command(&mut self, command: Command) {
        self.send(Input::Command(command));
    }

    fn send(&mut self, input: Input) {
        self.controller.input(input, self.now);
        self.tell_events();
    }

    fn tell_events(&mut self) {
        let (events, state) = (self.controller.events(), self.controller.state());
        self.lines.extend(events.iter().map(|&event| words::event(event, state)));
    }

    fn reply(&mut self, with_score: bool) -> String {
        self.tell_position(with_score);
        if self.controller.state().countdown().is_some() {
            while self.controller.state().countdown().is_some() {
                self.skip_pause();
            }
            self.tell_position(false);
        }
        self.lines.drain(..).filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
    }

    fn tell_position(&mut self, with_score: bool) {
        while self.controller.state().is_computers_turn() {
            self.skip_pause();
        }
        let state = self.controller.state();
        let game = self.controller.view().game().expect("the dialogue opens no other page");
        if state.options().coach {
            let advice = game.board.cells.iter().filter_map(|cell| {
                cell.advice.as_ref().map(|advice| says::advice(cell.square, &advice.text))
            });
            self.lines.extend(words::outlook(state.board()).map(|outlook| outlook + "."));
            self.lines.push(advice.collect::<Vec<_>>().join(" "));
            self.lines.extend(coach::lesson(state.game()).map(words::lesson));
        }
        self.lines.extend([words::rows(state.board()), words::status(state.board())]);
        if with_score || state.game().is_over() {
            self.lines.push(game.score.clone());
        }
    }

    fn skip_pause(&mut self) {
        self.now = self.controller.state().next_wake().unwrap_or(self.now);
        self.controller.tick(self.now);
        self.tell_events();
    }
}
