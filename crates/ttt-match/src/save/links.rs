//! The state file's `links`: this player's side of each match that is played by sending links to and fro.

use super::matches::{read_mark, read_score};
use super::object::{Damaged, Object};
use crate::state::link::text;
use crate::state::{LinkedMatch, Stamp};

/// The fields that hold this player's score beside a link of format 1, since such a link carries no score.
const SCORE_OF_FORMAT_1: [&str; 3] = ["wins", "losses", "draws"];

/// Reads the matches by link, leaving out those of a game or a format that this release does not know.
pub fn read(entries: &[Object]) -> Result<Vec<LinkedMatch>, Damaged> {
    let mut links = Vec::new();
    for entry in entries {
        let fragment = entry.get_or_default::<String>("link")?;
        let Ok(mut link) = text::read(&fragment) else { continue };
        let mark = read_mark(entry, "play_as")?;
        // A link begins with its format's number. Format 1 has no score, so the entry's is read and turned into X's.
        if fragment.starts_with('1') {
            link.score_before = read_score(entry)?.for_side(mark);
        }
        let stamp = Stamp(entry.get_or_default("stamp")?);
        let has_no_side: bool = entry.get_or_default("side_assumed")?;
        let side = if has_no_side { None } else { Some(mark) };
        links.push(LinkedMatch::new(link, side, stamp, entry.get_or_default("sent")?));
    }
    // Drop each invitation (a link with one player) that has been answered, since the answer's match includes it.
    // An answer is recognised by this player's tag, a random id that both links carry.
    let answers =
        Vec::from_iter(links.iter().filter(|it| it.link().players_joined() == 2).cloned());
    links.retain(|linked| {
        let is_answer = |other: &LinkedMatch| other.has_own_tag_in(linked.link());
        linked.link().players_joined() == 2 || !answers.iter().any(is_answer)
    });
    Ok(links)
}

/// Writes the matches by link. An entry that `read` left out, or that has not changed, stays as it is.
pub fn write(earlier: &[Object], links: &[LinkedMatch]) -> Vec<Object> {
    let is_unknown =
        |entry: &&Object| read(std::slice::from_ref(entry)).is_ok_and(|it| it.is_empty());
    let mut entries: Vec<Object> = earlier.iter().filter(is_unknown).cloned().collect();
    for linked in links {
        let mut entry = Object::find_or_new(earlier, "stamp", linked.stamp().0);
        if read(std::slice::from_ref(&entry)).is_ok_and(|stored| stored.first() == Some(linked)) {
            entries.push(entry);
            continue;
        }
        entry.set("link", &text::write(linked.link()));
        entry.set("play_as", &linked.mark().name());
        entry.set("sent", &linked.is_sent());
        entry.set("side_assumed", &linked.side().is_none());
        for name in SCORE_OF_FORMAT_1 {
            entry.remove(name);
        }
        entries.push(entry);
    }
    entries
}
