//! All that the state file holds: from bytes of any version, and back to the newest.

use ttt_games::{Position, Square};

use super::change_counts::ChangeCounts;
use super::object::{Damaged, Object};
use super::{finished, links, matches, options, v1};
use crate::state::{Change, SavedMatch, WindowSize};

/// The longest state file. Anything longer is damaged, and need not be read to its end.
pub const MAX_BYTES: usize = 1 << 20;
/// The format's version. It is raised when a field changes its meaning, but not when a field is added.
const VERSION: u32 = 3;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why a state file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// The file is not a match that could have been played.
    Damaged,
    /// A later release wrote the file, with a higher `version`.
    Newer,
}

impl From<Damaged> for Unusable {
    fn from(Damaged: Damaged) -> Self {
        Self::Damaged
    }
}

#[derive(Clone, Debug, Default)]
pub struct FileContents {
    pub saved: SavedMatch,
    pub counts: ChangeCounts,
    /// The file as it was read, with whatever this release does not know.
    json: Object,
}

impl FileContents {
    /// Reads a state file, and replays every game by its rules. Where nothing is stored, the match is a fresh one.
    pub fn read(bytes: Option<&[u8]>) -> Result<Self, Unusable> {
        let Some(bytes) = bytes else { return Ok(Self::default()) };
        if bytes.len() > MAX_BYTES {
            return Err(Unusable::Damaged);
        }
        let text = str::from_utf8(bytes).or(Err(Damaged))?;
        let json = Object::parse(text.trim_start_matches(BYTE_ORDER_MARK))?;
        let json = match json.get::<u32>("version")? {
            None | Some(0) => return Err(Unusable::Damaged),
            Some(1) => v1::migrate(json)?,
            // Format 2 needs no migration: its fields mean the same in this format.
            Some(2 | VERSION) => json,
            Some(_) => return Err(Unusable::Newer),
        };
        let options = options::read(&json.get_or_default("options")?);
        let saved = SavedMatch {
            options,
            standings: matches::read(&json.get_or_default::<Vec<Object>>("matches")?, options)?,
            links: links::read(&json.get_or_default::<Vec<Object>>("links")?)?,
            finished: finished::read(&json)?,
            window: read_window(&json.get_or_default("window")?)?,
        };
        Ok(Self { saved, counts: ChangeCounts::read(&json.get_or_default("copies")?)?, json })
    }

    pub fn apply(&mut self, change: &Change) {
        self.saved.apply(change);
        // An option is written only when the player sets it, so that a later release's unknown value survives.
        if let Change::Set(setting) = change {
            let mut options = self.json.inner("options");
            options::write(&mut options, *setting);
            self.json.set("options", &options);
        }
    }

    pub fn to_json(&self) -> String {
        let mut json = self.json.clone();
        json.set("version", &VERSION);
        json.set("options", &options::completed(json.inner("options")));
        json.set("matches", &matches::write(json.inner_list("matches"), &self.saved.standings));
        let stored_links = json.inner_list("links");
        // An empty list is written only to replace one that had entries.
        if !self.saved.links.is_empty() || !stored_links.is_empty() {
            json.set("links", &links::write(&stored_links, &self.saved.links));
        }
        finished::write(&mut json, &self.saved.finished);
        if let Some(WindowSize { width, height }) = self.saved.window {
            let mut window = json.inner("window");
            window.set("width", &u32::from(width));
            window.set("height", &u32::from(height));
            json.set("window", &window);
        }
        json.set("copies", &self.counts.write(json.inner("copies")));
        json.to_json()
    }
}

/// Lists the start and the moves of each finished game that a state file holds. The latest comes last.
pub fn finished_games(bytes: Option<&[u8]>) -> Result<Vec<(Position, Vec<Square>)>, Unusable> {
    let games = FileContents::read(bytes)?.saved.finished;
    Ok(games.iter().map(|(_, game)| (game.board_after(0), game.moves().into())).collect())
}

fn read_window(window: &Object) -> Result<Option<WindowSize>, Damaged> {
    let (Some(width), Some(height)) = (window.get::<u32>("width")?, window.get::<u32>("height")?)
    else {
        return Ok(None);
    };
    let length = |pixels| u16::try_from(pixels).or(Err(Damaged));
    Ok(Some(WindowSize { width: length(width)?, height: length(height)? }))
}
