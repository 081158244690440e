//! Format 1, which release 1.0.0 wrote. Nothing here may change.

use miniserde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct File {
    version: u64,
    pub options: Options,
    pub matches: Matches,
}

#[derive(Serialize, Deserialize)]
pub struct Options {
    pub opponent: Opponent,
    pub first: FirstMove,
    pub next_game: NextGame,
    pub coach: bool,
    pub theme: Theme,
    pub animation: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Matches {
    pub friend: Match,
    pub easy: Match,
    pub medium: Match,
    pub hard: Match,
    pub perfect: Match,
}

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub score: Score,
    pub first: Mark,
    /// The squares' compass names, which are part of the engine's promised API.
    pub moves: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Mark {
    X,
    O,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    #[serde(rename = "friend")]
    Friend,
    #[serde(rename = "easy")]
    Easy,
    #[serde(rename = "medium")]
    Medium,
    #[serde(rename = "hard")]
    Hard,
    #[serde(rename = "perfect")]
    Perfect,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum FirstMove {
    #[serde(rename = "x")]
    X,
    #[serde(rename = "o")]
    O,
    #[serde(rename = "alternate")]
    Alternate,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum NextGame {
    #[serde(rename = "click")]
    Click,
    #[serde(rename = "automatic")]
    Automatic,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Theme {
    #[serde(rename = "system")]
    System,
    #[serde(rename = "light")]
    Light,
    #[serde(rename = "dark")]
    Dark,
}
