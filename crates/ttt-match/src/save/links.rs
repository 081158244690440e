//! The state file's `links`: this player's side of each game by link.

use super::matches::{read_mark, read_score, write_score};
use super::object::{Damaged, Object};
use crate::link;
use crate::state::{LinkedGame, Stamp};

/// Leaves out a link of a game or a format that this release does not know.
pub fn read(entries: &[Object]) -> Result<Vec<LinkedGame>, Damaged> {
    let mut links = Vec::new();
    for entry in entries {
        let Some(game) = link::read(&entry.get_or_default::<String>("link")?) else { continue };
        let mut game = game.for_side(read_mark(entry, "play_as")?);
        game.stamp = Stamp(entry.get_or_default("stamp")?);
        let is_known_to_friend = entry.get_or_default("sent")?;
        links.push(LinkedGame { game, is_known_to_friend, score_before: read_score(entry)? });
    }
    Ok(links)
}

/// Those that were left out stay as they are.
pub fn write(earlier: &[Object], links: &[LinkedGame]) -> Vec<Object> {
    let is_unknown =
        |entry: &&Object| read(std::slice::from_ref(entry)).is_ok_and(|it| it.is_empty());
    let mut entries: Vec<Object> = earlier.iter().filter(is_unknown).cloned().collect();
    for LinkedGame { game, is_known_to_friend, score_before } in links {
        let mut entry = Object::numbered(earlier, "stamp", game.stamp.0);
        entry.set("link", &link::write(game));
        entry.set("play_as", &game.own_side().name());
        entry.set("sent", is_known_to_friend);
        write_score(&mut entry, *score_before);
        entries.push(entry);
    }
    entries
}
