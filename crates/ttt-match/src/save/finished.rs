//! Reads and writes the finished games. The state file's `finished` has the last game of each
//! pairing (a kind of game and an opponent), the latest last. `finished_before` has earlier games, which become
//! their pairing's last again if Undo takes a result back.

use super::matches::{pairing_of, read_game, write_game};
use super::object::{Damaged, Object};
use crate::state::{Game, Pairing};

const LAST: &str = "finished";
const BEFORE: &str = "finished_before";
/// The field that says where a game of `finished_before` stands among the games of both lists.
const PLACE: &str = "place";

/// Returns the games of both lists, the latest last.
pub fn read(file: &Object) -> Result<Vec<(Pairing, Game)>, Damaged> {
    let mut games = Vec::new();
    for entry in file.get_or_default::<Vec<Object>>(LAST)? {
        games.extend(read_entry(&entry)?);
    }
    for entry in file.get_or_default::<Vec<Object>>(BEFORE)? {
        let Some((pairing, game)) = read_entry(&entry)? else { continue };
        // An older release may have reordered `finished`, so `place` might fall after the pairing's last game.
        let last = games.iter().rposition(|(other, _)| *other == pairing).unwrap_or(games.len());
        let place = entry.get_or_default::<u32>(PLACE)? as usize;
        games.insert(place.min(last), (pairing, game));
    }
    Ok(games)
}

/// Reads one entry. Returns `None` for a kind of game or an opponent that this release does not know, and for a
/// game that has not ended.
fn read_entry(entry: &Object) -> Result<Option<(Pairing, Game)>, Damaged> {
    let Some(pairing) = pairing_of(entry) else { return Ok(None) };
    let game = read_game(entry, pairing)?;
    Ok(game.is_over().then_some((pairing, game)))
}

/// Writes both lists. The entries of unknown games and opponents stay as they are.
pub fn write(file: &mut Object, games: &[(Pairing, Game)]) {
    for list in [LAST, BEFORE] {
        let stored = file.inner_list(list);
        let mut entries =
            Vec::from_iter(stored.iter().filter(|it| pairing_of(it).is_none()).cloned());
        for (place, (pairing, game)) in games.iter().enumerate() {
            let is_last = games[place + 1..].iter().all(|(later, _)| later != pairing);
            let belongs_in = if is_last { LAST } else { BEFORE };
            if belongs_in == list {
                // To keep unknown fields, start from this game's stored entry, or else from its pairing's first.
                let is_this_game = |entry: &&Object| entry.get("stamp") == Ok(Some(game.stamp.0));
                let mut of_pairing = stored.iter().filter(|it| pairing_of(it) == Some(*pairing));
                let found = of_pairing.clone().find(is_this_game).or_else(|| of_pairing.next());
                let mut entry = found.cloned().unwrap_or_default();
                write_game(&mut entry, *pairing, game);
                if !is_last {
                    entry.set(PLACE, &(place as u32));
                }
                entries.push(entry);
            }
        }
        if !entries.is_empty() || !stored.is_empty() {
            file.set(list, &entries);
        }
    }
}
