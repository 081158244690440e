//! The state file's `matches`: the score and the unfinished game of each pairing (a kind of game and an opponent).

use ttt_engine::{Outcome, Player};

use super::object::{Damaged, Object};
use crate::promised::Spelt;
use crate::state::{
    ByPairing, Finished, Game, Opponent, Options, Pairing, Rung, Score, Setting, Stamp, Standing,
    Tally,
};

pub fn read(entries: &[Object], options: Options) -> Result<ByPairing<Standing>, Damaged> {
    let mut standings = ByPairing::from_fn(Standing::new);
    let mut seen = Vec::new();
    for entry in entries {
        let Some(pairing) = pairing_of(entry) else { continue };
        if seen.contains(&pairing) {
            return Err(Damaged);
        }
        seen.push(pairing);
        standings[pairing] = read_standing(entry, pairing, options)?;
    }
    Ok(standings)
}

/// Brings the entries up to date. One of an unknown game or opponent stays as it is.
pub fn write(mut entries: Vec<Object>, standings: &ByPairing<Standing>) -> Vec<Object> {
    for pairing in Pairing::all() {
        let standing = &standings[pairing];
        if let Some(entry) = entries.iter_mut().find(|entry| pairing_of(entry) == Some(pairing)) {
            write_standing(entry, pairing, standing);
        } else if *standing != Standing::new(pairing) {
            let mut entry = Object::default();
            write_standing(&mut entry, pairing, standing);
            entries.push(entry);
        }
    }
    entries
}

/// Returns an entry's game and opponent, or `None` if this release does not know one of them.
pub fn pairing_of(entry: &Object) -> Option<Pairing> {
    let defaults = Options::default();
    Some(Pairing {
        game: read_word(entry, "game", defaults.game)?,
        opponent: read_word(entry, "opponent", defaults.opponent)?,
    })
}

fn read_word<T: Spelt>(entry: &Object, name: &str, default: T) -> Option<T> {
    match entry.get::<String>(name).ok()? {
        Some(word) => T::spelt(&word),
        None => Some(default),
    }
}

pub fn read_game(entry: &Object, pairing: Pairing) -> Result<Game, Damaged> {
    // `own_side` is the stored `play_as` against the computer, but always X between friends.
    let options = Options::default().with(Setting::Opponent(pairing.opponent));
    let own_side = options.with(Setting::PlayAs(read_mark(entry, "play_as")?)).own_side();
    let stamp = Stamp(entry.get_or_default("stamp")?);
    let mut game = Game::new(pairing.game, read_mark(entry, "first")?, own_side, stamp);
    for name in entry.get_or_default::<Vec<String>>("moves")? {
        let board = game.board();
        // `read` takes whatever a person may type, but the file must have the square's exact name.
        let square = board.read(&name).filter(|&square| board.name(square) == name);
        game.play(square.ok_or(Damaged)?).or(Err(Damaged))?;
    }
    Ok(game)
}

pub fn write_game(entry: &mut Object, pairing: Pairing, game: &Game) {
    let moves: Vec<String> = game.moves().iter().map(|&square| game.board().name(square)).collect();
    entry.set("game", &pairing.game.spelling());
    entry.set("opponent", &pairing.opponent.spelling());
    entry.set("play_as", &game.own_side().name());
    entry.set("first", &game.first().name());
    entry.set("moves", &moves);
    entry.set("stamp", &game.stamp.0);
}

fn read_standing(entry: &Object, pairing: Pairing, options: Options) -> Result<Standing, Damaged> {
    let options = options.with(Setting::Opponent(pairing.opponent));
    let mut game = read_game(entry, pairing)?;
    game.rung = read_rung(entry)?;
    let mut tally = read_tally(entry)?;
    // Format 1 could store a finished game here that was not yet in the score, so that game is counted.
    if let Some(finished) = game.finished() {
        tally.count(finished);
    }
    Ok(Standing { tally, game: game.to_resume(options) })
}

fn read_rung(entry: &Object) -> Result<Rung, Damaged> {
    let rung = Rung::numbered(entry.get_or_default("rung")?);
    Ok(entry.get("step")?.map_or(rung, |step| rung.with_step(step)))
}

pub fn read_mark(entry: &Object, name: &str) -> Result<Player, Damaged> {
    match entry.get::<String>(name)?.as_deref() {
        None | Some("X") => Ok(Player::X),
        Some("O") => Ok(Player::O),
        Some(_) => Err(Damaged),
    }
}

pub fn read_score(entry: &Object) -> Result<Score, Damaged> {
    Ok(Score {
        wins: entry.get_or_default("wins")?,
        losses: entry.get_or_default("losses")?,
        draws: entry.get_or_default("draws")?,
    })
}

fn write_score(entry: &mut Object, score: Score) {
    entry.set("wins", &score.wins);
    entry.set("losses", &score.losses);
    entry.set("draws", &score.draws);
}

fn read_tally(entry: &Object) -> Result<Tally, Damaged> {
    let mut latest = Vec::new();
    for finished in entry.get_or_default::<Vec<Object>>("latest")? {
        let outcome = match finished.get::<String>("result")?.as_deref() {
            Some("win") => Outcome::Win,
            Some("loss") => Outcome::Loss,
            Some("draw") | None => Outcome::Draw,
            Some(_) => return Err(Damaged),
        };
        latest.push(Finished { stamp: Stamp(finished.get_or_default("stamp")?), outcome });
    }
    Ok(Tally { score: read_score(entry)?, latest })
}

fn write_standing(entry: &mut Object, pairing: Pairing, Standing { tally, game }: &Standing) {
    let earlier = entry.inner_list("latest");
    let latest: Vec<Object> =
        tally.latest.iter().map(|&finished| write_finished(&earlier, finished)).collect();
    write_game(entry, pairing, game);
    write_score(entry, tally.score);
    entry.set("latest", &latest);
    if pairing.opponent == Opponent::Rival {
        // `rung` is Rival's level, and `step` is how many rungs a win adds. A later release's higher value reads
        // as our highest, so a stored value is replaced only if it reads differently from the game's.
        if !entry.has("rung") || read_rung(entry).map(Rung::number) != Ok(game.rung.number()) {
            entry.set("rung", &game.rung.number());
        }
        if read_rung(entry) != Ok(game.rung) {
            entry.set("step", &game.rung.step());
        }
    }
}

fn write_finished(earlier: &[Object], finished: Finished) -> Object {
    let result = match finished.outcome {
        Outcome::Win => "win",
        Outcome::Loss => "loss",
        Outcome::Draw => "draw",
    };
    let mut object = Object::find_or_new(earlier, "stamp", finished.stamp.0);
    object.set("result", &result);
    object
}
