//! A list of squares, as `--moves` takes it.

use ttt_engine::{Location, ParseLocationError};
use ttt_games::{Illegal, Notation, Position, Square};
use ttt_match::words::quoted;

/// Reads and plays a list of squares. Returns the squares, and the position that they lead to.
pub fn play(text: &str, mut position: Position) -> Result<(Vec<Square>, Position), String> {
    let names = match position.notation() {
        Notation::Compass => split(text)?,
        _ => text.split(|c: char| c.is_whitespace() || ",;\"".contains(c)).collect(),
    };
    let mut squares = Vec::new();
    for (number, name) in (1..).zip(names.into_iter().filter(|name| !name.is_empty())) {
        let refused = |why: String| format!("move {number}, {}: {why}", quoted(name));
        let square = position.read(name).ok_or_else(|| refused(not_a_square(name, position)))?;
        position = position.after(square).map_err(|illegal| refused(reason(illegal)))?;
        squares.push(square);
    }
    Ok((squares, position))
}

/// Returns two moves that can be played from the start, as an example for a message.
pub fn example(start: Position) -> String {
    let middle = Square::at(start.side() / 2, start.side() / 2);
    let reply = start.after(middle).ok().and_then(|after| after.legal_moves().last());
    format!("{} {}", start.name(middle), start.name(reply.unwrap_or(middle)))
}

fn reason(illegal: Illegal) -> String {
    match illegal {
        Illegal::GameOver => "the game is over".into(),
        Illegal::Taken => "that square is taken".into(),
        Illegal::BoardClosed => "that board is closed, since it is won or full".into(),
        Illegal::SentTo(board) => format!("the move has to be in board {}", board.index() + 1),
        Illegal::OffBoard => "that is not a square".into(),
    }
}

fn not_a_square(name: &str, position: Position) -> String {
    let how = match (position.notation(), name.parse::<Location>()) {
        (Notation::Compass, Err(error)) => return error.to_string(),
        (notation @ Notation::Coordinates { side }, _) => {
            let last = notation.column_labels().pop().unwrap_or_default();
            format!("give a column from a to {last} and a row from 1 to {side}, such as c3")
        }
        _ => "give the board's digit and the square's, such as 59".into(),
    };
    format!("that is not a square; {how}")
}

/// Splits a list into the names of squares. Spaces separate both moves and the words of one square, so a
/// list that could be read either way is refused.
fn split(text: &str) -> Result<Vec<&str>, String> {
    let is_square = |name: &str| name.parse::<Location>().is_ok();
    let is_coordinates =
        |word: &str| word.parse::<Location>() == Err(ParseLocationError::Coordinates);
    if text.split_whitespace().any(is_coordinates) {
        return Ok(text.split_whitespace().collect());
    }
    let has_commas = text.contains([',', ';']);
    let mut names = Vec::new();
    for part in text.split([',', ';']).map(str::trim) {
        if has_commas && is_square(part) {
            names.push(part);
            continue;
        }
        let words: Vec<_> = part.split_whitespace().collect();
        for pair in words.windows(2).filter(|pair| pair[0].len() > 1) {
            if let Ok(square) = pair.join(" ").parse::<Location>() {
                let (both, apart) = (quoted(&pair.join(" ")), quoted(&pair.join(", ")));
                return Err(format!(
                    "{both} could be one move or two; write {square} for one, or {apart} for two"
                ));
            }
        }
        names.extend(words);
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use ttt_engine::Player;

    use super::*;

    fn play(text: &str, first: Player) -> Result<String, String> {
        let (_, end) = super::play(text, Position::new(ttt_games::Variant::Classic, first))?;
        Ok(end.squares().map(|it| end.look(it).map_or(".", Player::name)).collect())
    }

    #[test]
    fn lists_are_read_with_spaces_or_commas() {
        for text in
            ["C NW 9", " 5,1,9 ", "centre, top left, bottom right,", "middle top-left SouthEast"]
        {
            assert_eq!(play(text, Player::X).unwrap(), "O...X...X", "{text}");
        }
        assert_eq!(play("N W", Player::O).unwrap(), ".O.X.....");
        assert_eq!(play("", Player::X), Ok(".........".into()));
    }

    #[test]
    fn what_is_unclear_or_illegal_is_named() {
        for (text, reason) in [
            ("C top left", "\"top left\" could be one move or two; write NorthWest for one"),
            ("North West", "\"North West\" could be one move or two"),
            ("5 1,2", "move 2, \"1,2\": coordinates mean"),
            ("5 c", "move 2, \"c\": that square is taken"),
            ("4 1 5 2 6 3", "move 6, \"3\": the game is over"),
            ("5 up", "move 2, \"up\": that is not a square"),
        ] {
            let error = play(text, Player::X).unwrap_err();
            assert!(error.starts_with(reason), "{error}");
        }
    }
}
