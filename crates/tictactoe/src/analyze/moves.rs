//! A list of squares, as `--moves` takes it.

use ttt_engine::{Location, ParseLocationError};
use ttt_games::{Illegal, Notation, Position, Square};

use super::error::{BadInput, MoveFault};

/// Reads and plays a list of squares. Returns the squares, and the position that they lead to.
pub fn play(text: &str, mut position: Position) -> Result<(Vec<Square>, Position), BadInput> {
    let names = match position.notation() {
        Notation::Compass => split_compass_names(text)?,
        _ => text.split(|c: char| c.is_whitespace() || ",;\"".contains(c)).collect(),
    };
    let mut squares = Vec::new();
    for (number, name) in (1..).zip(names.into_iter().filter(|name| !name.is_empty())) {
        let refused = |fault| BadInput::Move { number, name: name.into(), fault };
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

fn reason(illegal: Illegal) -> MoveFault {
    match illegal {
        Illegal::GameOver => MoveFault::GameOver,
        Illegal::Taken => MoveFault::Taken,
        Illegal::BoardClosed => MoveFault::BoardClosed,
        Illegal::SentTo(board) => MoveFault::SentTo(board),
        Illegal::OffBoard => MoveFault::OffBoard,
    }
}

/// Explains, in the terms of the game's notation, why a name could not be read.
fn not_a_square(name: &str, position: Position) -> MoveFault {
    match (position.notation(), name.parse::<Location>()) {
        (Notation::Compass, Err(error)) => MoveFault::NotACompassName(error),
        (notation @ Notation::Coordinates { side }, _) => {
            let last_column = notation.column_labels().pop().unwrap_or_default();
            MoveFault::NotCoordinates { last_column, side }
        }
        _ => MoveFault::NotTwoDigits,
    }
}

/// Splits a list into the names of squares. Spaces separate both moves and the words of one square, so `top left`
/// is one square if commas or semicolons set it apart, and is otherwise refused as unclear.
fn split_compass_names(text: &str) -> Result<Vec<&str>, BadInput> {
    let is_square = |name: &str| name.parse::<Location>().is_ok();
    let is_coordinates =
        |word: &str| word.parse::<Location>() == Err(ParseLocationError::Coordinates);
    // A word like `1,2` is kept whole, so that it is refused as coordinates and not played as two moves.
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
        // Single letters are always separate moves, so `N W` is two.
        for pair in words.windows(2).filter(|pair| pair[0].len() > 1) {
            if let Ok(square) = pair.join(" ").parse::<Location>() {
                return Err(BadInput::OneMoveOrTwo {
                    words: [pair[0].into(), pair[1].into()],
                    square,
                });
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

    fn play(text: &str, first: Player) -> Result<String, BadInput> {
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
            let error = play(text, Player::X).unwrap_err().to_string();
            assert!(error.starts_with(reason), "{error}");
        }
    }
}
