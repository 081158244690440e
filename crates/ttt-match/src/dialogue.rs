//! The match as a conversation in lines of text.

use std::time::Duration;

use ttt_engine::Player;
use ttt_games::{Square, Variant};

use crate::controller::Controller;
use crate::input::Input;
use crate::state::{Command, Event, FirstMove, Match, Opponent, PageName, Setting, Switch};
use crate::words::{self, dialogue as says};

pub use says::Unreadable;

/// The commands that change an option, with their values. Scripts may use them, so they are spelt out.
const CHOICES: [(&str, &[(&str, Setting)]); 4] = [
    (
        "game",
        &[
            ("classic", Setting::Game(Variant::Classic)),
            ("misere", Setting::Game(Variant::Misere)),
            ("5x5", Setting::Game(Variant::Five)),
            ("ultimate", Setting::Game(Variant::Ultimate)),
        ],
    ),
    (
        "opponent",
        &[
            ("friend", Setting::Opponent(Opponent::Friend)),
            ("easy", Setting::Opponent(Opponent::Easy)),
            ("medium", Setting::Opponent(Opponent::Medium)),
            ("hard", Setting::Opponent(Opponent::Hard)),
            ("perfect", Setting::Opponent(Opponent::Perfect)),
        ],
    ),
    ("play as", &[("x", Setting::PlayAs(Player::X)), ("o", Setting::PlayAs(Player::O))]),
    (
        "first",
        &[
            ("x", Setting::First(FirstMove::X)),
            ("o", Setting::First(FirstMove::O)),
            ("alternate", Setting::First(FirstMove::Alternate)),
        ],
    ),
];

/// Answers typed lines. It keeps its own time and skips every pause, so nobody waits.
pub struct Dialogue {
    controller: Controller,
    now: Duration,
    /// The next reply so far.
    lines: Vec<String>,
    /// The last reply asked whether to reset the score.
    asked: bool,
}

impl Dialogue {
    /// Talks about a match that has not been given a time yet.
    pub fn new(controller: Controller) -> Self {
        Self { controller, now: Duration::ZERO, lines: Vec::new(), asked: false }
    }

    /// What to print at the start.
    pub fn greet(&mut self) -> String {
        self.lines.push(says::greeting(self.state()));
        self.reply(false)
    }

    /// What to print after a line, or `None` if it says to stop.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        self.send(Input::Return);
        let word = plain(line);
        let asked = std::mem::take(&mut self.asked);
        match word.as_str() {
            "yes" | "y" if asked => self.answer_reset(true),
            "reset score" | "reset" => {
                self.asked = true;
                self.lines.push(words::reset_question(self.controller.state()));
                self.lines.push(says::how_to_answer(self.state()));
            }
            "board" => self.lines.push(says::board(self.state())),
            "quit" | "exit" | "q" => return None,
            "help" | "?" => self.lines.push(says::help(self.state())),
            "score" => self.lines.push(says::score_follows(self.state())),
            "undo" => self.command(Command::Undo),
            "redo" => self.command(Command::Redo),
            "hint" => self.command(Command::Hint),
            "new" | "new game" => self.command(Command::NewGame),
            "coach" => self.command(Command::Toggle(Switch::Coach)),
            _ if self.choose(&word) => {}
            _ => match self.state().board().read(line.trim()).or(self.square_called(&word)) {
                Some(square) => self.command(Command::Play(square)),
                None if asked => self.answer_reset(false),
                None => self.lines.push(says::not_understood(line.trim(), self.state())),
            },
        }
        Some(self.reply(word == "score"))
    }

    /// What to print after a line that could not be read.
    pub fn refuse(&mut self, number: u64, cause: Unreadable) -> String {
        self.lines.push(says::unreadable(number, cause, self.state()));
        self.reply(false)
    }

    /// Stores whatever is not stored yet, and gives any trouble that the player has not been told of.
    pub fn flush(&mut self) -> Vec<String> {
        self.controller.flush(self.now);
        self.controller.take_warnings()
    }

    fn square_called(&self, word: &str) -> Option<Square> {
        let is_called =
            |&at: &Square| says::names(at, self.state()).iter().any(|it| plain(it) == word);
        self.state().board().squares().find(is_called)
    }

    /// Carries out a line such as `opponent hard`. Tells whether it was of that kind.
    fn choose(&mut self, line: &str) -> bool {
        let found = CHOICES.iter().find(|(command, _)| {
            line.strip_prefix(command).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        });
        let Some((command, values)) = found else { return false };
        let wanted = line[command.len()..].trim().replace("master", "perfect");
        if let Some(&(_, setting)) = values.iter().find(|(name, _)| *name == wanted) {
            self.command(Command::Set(setting));
            self.lines.push(words::note(setting, self.state()).into());
        } else {
            let (names, settings): (Vec<_>, Vec<_>) = values.iter().copied().unzip();
            let options = self.state().options();
            let in_force = settings.into_iter().filter(|&setting| options.has(setting));
            let state = self.controller.state();
            self.lines
                .extend(in_force.map(|setting| says::choices(setting, command, &names, state)));
        }
        true
    }

    /// The pages are turned in silence, since the dialogue has none.
    fn answer_reset(&mut self, reset: bool) {
        self.controller.input(Input::Command(Command::Open(PageName::ResetQuestion)), self.now);
        self.command(Command::AnswerReset(reset));
        self.controller.input(Input::Command(Command::Open(PageName::Game)), self.now);
    }

    fn state(&self) -> &Match {
        self.controller.state()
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
        for &event in events {
            self.lines.push(words::event(event, state));
            if let Event::Moved { square, .. } = event {
                self.lines.extend(words::small_board_result(square.board(), state));
            }
        }
    }

    fn reply(&mut self, with_score: bool) -> String {
        self.tell_position(with_score);
        if self.state().countdown().is_some() {
            while self.state().countdown().is_some() {
                self.skip_pause();
            }
            self.tell_position(false);
        }
        self.lines.drain(..).filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
    }

    fn tell_position(&mut self, with_score: bool) {
        while self.state().is_computers_turn() || self.state().is_thinking() {
            self.skip_pause();
        }
        let state = self.controller.state();
        let game = self.controller.view().game().expect("the dialogue opens no other page");
        let advice =
            game.board.cells.iter().filter(|_| !state.game().is_over()).filter_map(|cell| {
                cell.advice.as_ref().map(|advice| says::advice(cell.square, &advice.text, state))
            });
        self.lines.extend(words::outlook(state).map(|outlook| says::coach_says(&outlook, state)));
        self.lines.push(advice.collect::<Vec<_>>().join(" "));
        self.lines.extend(words::where_to_play(state));
        if state.computer().is_some() && state.board().status().winner().is_some() {
            self.lines.push(words::personal_status(state));
        }
        self.lines.extend(words::remark(state, false));
        self.lines.extend([words::rows(state.board()), words::status(state)]);
        if with_score || state.game().is_over() {
            self.lines.push(game.score.clone());
        }
    }

    fn skip_pause(&mut self) {
        if self.state().is_thinking() {
            self.controller.think(|| self.now);
            return self.tell_events();
        }
        self.now = self.state().next_wake().unwrap_or(self.now);
        self.controller.tick(self.now);
        self.tell_events();
    }
}

/// In small letters with single spaces, and without the signs that not every keyboard has.
fn plain(line: &str) -> String {
    let parts = line.split(|c: char| c.is_whitespace() || c == '-').filter(|it| !it.is_empty());
    let words = Vec::from_iter(parts).join(" ").to_lowercase();
    words.replace('à', "a").replace('è', "e").replace('\u{300}', "").replace('×', "x")
}
