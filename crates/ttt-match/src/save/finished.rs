//! The state file's `finished`: the last finished games of each pairing, the latest last.

use super::matches::{pairing_of, read_game, write_game};
use super::object::{Damaged, Object};
use crate::state::{Game, Pairing};

/// Leaves out a game or an opponent that this release does not know, and a game that has not ended.
pub fn read(entries: &[Object]) -> Result<Vec<(Pairing, Game)>, Damaged> {
    let mut games = Vec::new();
    for entry in entries {
        if let Some(pairing) = pairing_of(entry) {
            let game = read_game(entry, pairing)?;
            games.extend(game.is_over().then_some((pairing, game)));
        }
    }
    Ok(games)
}

/// Those that were left out stay as they are.
pub fn write(earlier: &[Object], games: &[(Pairing, Game)]) -> Vec<Object> {
    let mut entries: Vec<Object> =
        earlier.iter().filter(|entry| pairing_of(entry).is_none()).cloned().collect();
    for (pairing, game) in games {
        let found = earlier.iter().find(|entry| pairing_of(entry) == Some(*pairing));
        let mut entry = found.cloned().unwrap_or_default();
        write_game(&mut entry, *pairing, game);
        entries.push(entry);
    }
    entries
}
