//! The saved form of a match. docs/state-file.md describes it, and every release must read it.

use serde::{Deserialize, Serialize};
use ttt_engine::{Location, Player};

use crate::game::Game;
use crate::options::Options;
use crate::table::{Score, Table};
use crate::words;

const VERSION: u64 = 1;

/// The options, and each opponent's score and game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub(crate) options: Options,
    /// In the order of [`Opponent::ALL`](crate::Opponent::ALL).
    pub(crate) tables: [Table; 5],
}

/// Why saved bytes were not taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// They are not a match that could have been played.
    Damaged,
    /// A later release wrote them.
    Newer,
}

impl Saved {
    /// Anything longer is damaged, and need not be read to its end.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads the saved form, replaying every game through the engine.
    ///
    /// # Errors
    ///
    /// The bytes are damaged in any part, or from a newer version.
    pub fn from_json(bytes: &[u8]) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        if bytes.len() > Self::MAX_BYTES {
            return Err(LoadError::Damaged);
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let read = match serde_json::from_slice(bytes) {
            Ok(Header { version: VERSION }) => {
                serde_json::from_slice(bytes).ok().and_then(File::replay)
            }
            Ok(Header { version }) if version > VERSION => return Err(LoadError::Newer),
            _ => None,
        };
        read.ok_or(LoadError::Damaged)
    }

    /// The match to play on from stored bytes, and perhaps a notice for the player. If they are damaged,
    /// `set_aside` has to keep them and say where.
    ///
    /// # Errors
    ///
    /// A message for the player. What is stored must then be left alone.
    pub fn take_up(
        bytes: &[u8],
        set_aside: impl FnOnce() -> Result<String, String>,
    ) -> Result<(Self, Option<String>), String> {
        match Self::from_json(bytes) {
            Ok(saved) => Ok((saved, None)),
            Err(LoadError::Newer) => Err(words::newer_save()),
            Err(LoadError::Damaged) => {
                Ok((Self::default(), Some(words::damaged_save(set_aside()?))))
            }
        }
    }

    /// The name for the first, second or later damaged match that is set aside.
    pub fn damaged_name(number: u32) -> String {
        format!("state.damaged-{number}.json")
    }

    /// Writes the saved form.
    pub fn to_json(&self) -> String {
        let [friend, easy, medium, hard, perfect] = self.tables.each_ref().map(Record::of);
        let matches = Records { friend, easy, medium, hard, perfect };
        serde_json::to_string(&File { version: VERSION, options: self.options, matches })
            .expect("strings and numbers always serialise")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u64,
    options: Options,
    matches: Records,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Records {
    friend: Record,
    easy: Record,
    medium: Record,
    hard: Record,
    perfect: Record,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    score: Score,
    first: String,
    moves: Vec<String>,
}

impl File {
    fn replay(self) -> Option<Saved> {
        let Records { friend, easy, medium, hard, perfect } = self.matches;
        let tables =
            [friend.replay()?, easy.replay()?, medium.replay()?, hard.replay()?, perfect.replay()?];
        Some(Saved { options: self.options, tables })
    }
}

impl Record {
    fn of(table: &Table) -> Self {
        Self {
            score: table.earlier,
            first: table.game.first().name().into(),
            moves: table.game.moves().iter().map(|square| square.name().into()).collect(),
        }
    }

    fn replay(self) -> Option<Table> {
        let first = [Player::X, Player::O].into_iter().find(|p| p.name() == self.first)?;
        let mut game = Game::new(first);
        for name in &self.moves {
            game.play(Location::ALL.into_iter().find(|square| square.name() == name)?).ok()?;
        }
        Some(Table { earlier: self.score, game })
    }
}
