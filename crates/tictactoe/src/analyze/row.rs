//! A board as a row of a spreadsheet, which may be quoted, empty or too wide.

use ttt_engine::{Board, ParseBoardError, Player};

use super::error::{BadInput, BoardFault};

const COLUMN_SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Tells whether a line is what a spreadsheet writes for a row with nothing in it.
pub fn is_empty(text: &str) -> bool {
    let is_filler = |c: char| c == '"' || c.is_whitespace() || COLUMN_SEPARATORS.contains(&c);
    if !text.chars().all(is_filler) {
        return false;
    }
    // A space is a way to write an empty cell, so a row with one in every cell is a board.
    let text = unquoted(text);
    let is_blank = text.trim().is_empty();
    let fills_every_column = !text.split([',', ';']).any(str::is_empty);
    let is_board = !is_blank && fills_every_column && has_nine_cells(&text);
    !is_board
}

/// Reads a board. If that fails, it looks for a cause with a remedy: the wrong first player, or an extra column.
pub fn read(text: &str, first: Player) -> Result<Board, BadInput> {
    let cells = unquoted(text);
    parse(&cells, first).map_err(|error| {
        let other = first.opponent();
        let fault = match error {
            ParseBoardError::WrongStarter(_) | ParseBoardError::PlayedAfterWin(_)
                if parse(&cells, other).is_ok() =>
            {
                BoardFault::OtherStarter { error, starter: other }
            }
            ParseBoardError::UnknownCharacter(_) | ParseBoardError::CellCount(_)
                if let Some((number, column)) = extra_column(&cells) =>
            {
                BoardFault::ExtraColumn { number, text: column.trim().into() }
            }
            _ => BoardFault::Invalid(error),
        };
        BadInput::Board { text: text.into(), fault }
    })
}

/// Removes all quotes if their number is even. No cell holds a quote, so they can only be a spreadsheet's wrapping.
fn unquoted(text: &str) -> String {
    let paired = text.matches('"').count().is_multiple_of(2);
    if paired { text.replace('"', "") } else { text.into() }
}

/// Reads a board. The engine takes a tab for white space, so a wrong number of cells is retried with tabs as commas.
/// That is not done if the text has another separator, since a stray tab would then shift the cells.
fn parse(text: &str, first: Player) -> Result<Board, ParseBoardError> {
    match Board::parse(text, first) {
        Err(ParseBoardError::CellCount(_)) if !text.contains([',', ';', '/', '|']) => {
            Board::parse(&text.replace('\t', ","), first)
        }
        result => result,
    }
}

/// Tells whether the text reads as nine cells, whether or not a game could reach them.
fn has_nine_cells(text: &str) -> bool {
    !matches!(
        parse(text, Player::X),
        Err(ParseBoardError::UnknownCharacter(_) | ParseBoardError::CellCount(_))
    )
}

/// Returns the number and text of a column that lies beside a whole board, such as a label or an index.
fn extra_column(text: &str) -> Option<(usize, &str)> {
    let columns: Vec<_> = if text.contains(COLUMN_SEPARATORS) {
        text.split(COLUMN_SEPARATORS).collect()
    } else {
        text.split_whitespace().collect()
    };
    // The board spans 9, 3 or 1 columns, since a column holds one cell, one row or the whole board.
    let board_columns = [9, 3, 1].into_iter().find_map(|width| {
        let start = columns.windows(width).position(|run| has_nine_cells(&run.join(",")))?;
        Some(start..start + width)
    })?;
    let extras =
        columns.into_iter().enumerate().filter(|(index, _)| !board_columns.contains(index));
    // An extra column that is not blank is preferred, since the user can find it more easily.
    let (index, column) = extras.min_by_key(|(_, column)| column.trim().is_empty())?;
    Some((index + 1, column))
}
