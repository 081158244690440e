pub mod memory;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use memory::Memory;
use proptest::test_runner::{Config, RngSeed};
use ttt_engine::{Location, Player};
use ttt_match::save::SaveRunner;
use ttt_match::*;

pub const OPEN_OPTIONS: Command = Command::Open(PageName::Options);
pub const OPEN_PLAY: Command = Command::Open(PageName::Play);
pub const ASK_RESET: Command = Command::Open(PageName::ResetQuestion);
pub const DONE: Command = Command::Open(PageName::Game);

/// A controller with a clock that the test winds.
pub struct Sitting {
    pub controller: Controller,
    pub now: Duration,
}

impl Sitting {
    pub fn new(flags: &[Setting]) -> Self {
        Self::saving_with(None, flags)
    }

    pub fn resume(memory: &Memory, flags: &[Setting]) -> Self {
        Self::saving_with(Some(Box::new(memory.saver())), flags)
    }

    pub fn saving_with(saver: Option<Box<dyn SaveRunner>>, flags: &[Setting]) -> Self {
        Self::hosted(Host::Window, saver, flags)
    }

    pub fn hosted(host: Host, saver: Option<Box<dyn SaveRunner>>, flags: &[Setting]) -> Self {
        static STARTS: AtomicU64 = AtomicU64::new(0);
        let entropy = STARTS.fetch_add(1, Ordering::Relaxed);
        let setup = Setup {
            flags: flags.into(),
            seed: Some(7),
            entropy,
            save_runner: saver,
            host,
            ..Setup::default()
        };
        Self { controller: Controller::new(setup), now: Duration::ZERO }
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.controller.input(input, self.now);
        self
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.input(Input::Command(command))
    }

    pub fn click(&mut self, digits: &str) -> &mut Self {
        for digit in digits.split(' ') {
            self.send(Command::Press(digit.parse::<Location>().unwrap().into()));
        }
        self
    }

    pub fn keys(&mut self, characters: &str) -> &mut Self {
        for character in characters.replace(' ', "").chars() {
            self.input(Input::Key(typed(character)));
        }
        self
    }

    pub fn reset_score(&mut self) -> &mut Self {
        self.send(ASK_RESET).send(Command::AnswerReset(ttt_match::ResetAnswer::Reset)).send(DONE)
    }

    /// Lets time pass as a presentation does, waking only when the controller asks.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        while let Some(wake) = self.controller.next_wake().filter(|wake| *wake <= self.now) {
            self.controller.think(|| wake);
        }
        self
    }

    pub fn view(&self) -> View {
        self.controller.view().clone()
    }

    pub fn page(&self) -> GameView {
        self.controller.view().game().unwrap().clone()
    }

    pub fn board(&self) -> String {
        self.page().board.cells.iter().map(|cell| cell.mark.map_or(".", Player::name)).collect()
    }

    /// Returns the status as the title bar has it.
    pub fn status(&self) -> String {
        self.controller.view().title.rsplit(" — ").next().unwrap().into()
    }

    pub fn score(&self) -> String {
        self.scoreboard().text
    }

    pub fn tiles(&self) -> [Tile; 3] {
        self.scoreboard().tiles
    }

    /// The labels of the buttons at the foot. The main one has a star, and a disabled one brackets.
    pub fn buttons(&self) -> String {
        let label = |button: &Control| match button {
            Control { enabled: false, label, .. } => format!("({label})"),
            Control { selected: true, label, .. } => format!("*{label}"),
            Control { label, .. } => label.clone(),
        };
        self.view().footer.iter().map(label).collect::<Vec<_>>().join(", ")
    }

    /// Plays squares by their names, such as `c3` or `59`.
    pub fn play(&mut self, variant: Variant, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.send(Command::Play(square(variant, name)));
        }
        self
    }

    fn scoreboard(&self) -> Scoreboard {
        let Banner::Score(score) = self.page().banner else { panic!("no score is in view") };
        score
    }
}

pub fn square(variant: Variant, name: &str) -> Square {
    ttt_games::Position::new(variant, Player::X).read(name).unwrap()
}

/// The key for one character of a square's name.
pub fn typed(character: char) -> Key {
    Key::Shortcut(Command::Type(Symbol { written: character, by_place: character }))
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
