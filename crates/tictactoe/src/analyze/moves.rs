//! A list of squares, as `--moves` takes it.

use ttt_engine::{Board, Location, ParseLocationError, Player};
use ttt_games::Square;
use ttt_match::words::quoted;

/// Gives the squares, and the board that they lead to.
pub fn play(text: &str, first: Player) -> Result<(Vec<Square>, Board), String> {
    let (mut squares, mut board) = (Vec::new(), Board::starting_with(first));
    for (index, name) in split(text)?.into_iter().enumerate() {
        let refused = |reason: &dyn std::fmt::Display| {
            format!("move {}, {}: {reason}", index + 1, quoted(name))
        };
        let square: Location = name.parse().map_err(|error| refused(&error))?;
        board.make_move(square).map_err(|error| refused(&error))?;
        squares.push(square.into());
    }
    Ok((squares, board))
}

/// Spaces separate both moves and the words of one square. Where that could go either way, it asks.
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
    use super::*;

    #[test]
    fn lists_are_read_with_spaces_or_commas() {
        for text in
            ["C NW 9", " 5,1,9 ", "centre, top left, bottom right,", "middle top-left SouthEast"]
        {
            assert_eq!(play(text, Player::X).unwrap().1.to_string(), "O../.X./..X", "{text}");
        }
        assert_eq!(play("N W", Player::O).unwrap().1.to_string(), ".O./X../...");
        assert_eq!(play("", Player::X), Ok((Vec::new(), Board::new())));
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
