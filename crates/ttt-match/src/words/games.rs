//! What is said of each game.

use ttt_games::{Position, Variant};

use crate::language::Language;

pub struct GameWords {
    pub name: &'static str,
    /// The game's aim, in one line.
    pub aim: &'static str,
    pub rules: &'static str,
    pub how_to_type: &'static str,
    /// A row of the Help page's table: first the keys that name a square, then what they do.
    pub keys: [&'static str; 2],
}

pub fn of(game: Variant, language: Language) -> GameWords {
    let english = in_english(game);
    GameWords {
        name: language.text(english.name),
        aim: language.text(english.aim),
        rules: language.text(english.rules),
        how_to_type: language.text(english.how_to_type),
        keys: english.keys.map(|text| language.text(text)),
    }
}

/// Says how the next move is typed. Where only one small board may be played, that takes one key.
pub fn how_to_type(board: Position, language: Language) -> &'static str {
    match board.forced_board() {
        Some(_) => language.text("Type a square from 1 to 9."),
        None => of(board.variant(), language).how_to_type,
    }
}

fn in_english(game: Variant) -> GameWords {
    match game {
        Variant::Classic => GameWords {
            name: "Classic",
            aim: "Get three in a row to win.",
            rules: "X and O take turns to mark an empty square. Get three of your marks in a row \
                to win: across, down or from corner to corner. If the board fills up and nobody \
                has, it is a draw.",
            how_to_type: "Type a square from 1 to 9.",
            keys: ["1 to 9", "Play a square"],
        },
        Variant::Misere => GameWords {
            name: "Misère",
            aim: "Whoever makes three in a row loses.",
            rules: "X and O take turns to mark an empty square. Do not get three of your marks in \
                a row, or you lose! If the board fills up and nobody has, it is a draw.",
            ..in_english(Variant::Classic)
        },
        Variant::Five => GameWords {
            name: "5×5",
            aim: "Get four in a row to win, on a bigger board.",
            rules: "X and O take turns to mark an empty square. Get four of your marks in a row \
                to win: across, down or on a slant. If the board fills up and nobody has, it is a \
                draw.",
            how_to_type: "Type a column from a to e and then a row from 1 to 5, such as c3.",
            keys: ["A to E, 1 to 5", "Pick a column, then a row"],
        },
        Variant::Ultimate => GameWords {
            name: "Ultimate",
            aim: "Win three small boards in a row. The square that you pick sends the other \
                player to that board.",
            rules: "Three in a row win a small board, and three small boards in a row win the \
                game. The square that you pick sends the other player to that board. If it is won \
                or full, they may play in any open one. If no board is open and nobody has won, \
                it is a draw.",
            how_to_type: "Type a board and then a square, each from 1 to 9, such as 59.",
            keys: ["1 to 9", "Pick a board if you may, then a square"],
        },
    }
}
