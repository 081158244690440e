//! The migration from format 1, whose only game was Classic and whose human player was always X.

use super::object::{Damaged, Object};

const OPPONENTS: [&str; 5] = ["friend", "easy", "medium", "hard", "perfect"];

pub fn migrate(mut file: Object) -> Result<Object, Damaged> {
    let mut options: Object = file.get("options")?.ok_or(Damaged)?;
    let auto_restart = match options.get::<String>("next_game")?.as_deref() {
        Some("automatic") => true,
        Some("click") => false,
        _ => return Err(Damaged),
    };
    options.remove("next_game");
    options.set("auto_restart", &auto_restart);
    file.set("options", &options);

    let by_opponent: Object = file.get("matches")?.ok_or(Damaged)?;
    let mut matches = Vec::new();
    for opponent in OPPONENTS {
        let mut entry: Object = by_opponent.get(opponent)?.ok_or(Damaged)?;
        let score: Object = entry.get("score")?.ok_or(Damaged)?;
        entry.remove("score");
        entry.set("opponent", &opponent);
        for (old, new) in [("x", "wins"), ("o", "losses"), ("draws", "draws")] {
            entry.set(new, &score.get::<u32>(old)?.ok_or(Damaged)?);
        }
        matches.push(entry);
    }
    file.set("matches", &matches);
    Ok(file)
}
