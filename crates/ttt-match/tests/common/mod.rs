#![allow(dead_code, reason = "each test file uses its own part")]

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use ttt_engine::Player;
use ttt_match::{Command, GamePage, Match, Saved, Setting};

/// A match with a clock that the test winds.
pub struct Sitting {
    pub play: Match,
    pub now: Duration,
}

impl Sitting {
    pub fn new(flags: &[Setting]) -> Self {
        Self::resume(Saved::default(), flags)
    }

    pub fn resume(saved: Saved, flags: &[Setting]) -> Self {
        Self { play: Match::new(saved, flags, 7), now: Duration::ZERO }
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.play.apply(command, self.now);
        self
    }

    pub fn click(&mut self, digits: &str) -> &mut Self {
        for digit in digits.split(' ') {
            self.send(Command::Press(digit.parse().unwrap()));
        }
        self
    }

    /// Lets time pass as a presentation does, waking only when the match asks.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        while let Some(wake) = self.play.next_wake().filter(|wake| *wake <= self.now) {
            self.play.tick(wake);
        }
        self
    }

    pub fn page(&self) -> GamePage {
        self.play.view().game().unwrap().clone()
    }

    pub fn board(&self) -> String {
        self.page().squares.iter().map(|square| square.mark.map_or(".", Player::name)).collect()
    }

    pub fn status(&self) -> String {
        self.page().status
    }

    pub fn score(&self) -> String {
        self.page().score
    }
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
