//! Describes the cause of a mistake in Ultimate. The most important point goes in the first sentence.

use ttt_engine::Location;

use super::board::small_board;
use super::{Audience, Who};
use crate::language::Language;
use crate::state::{Cause, Prize, Punishment, RowOfBoards};

/// Says what a mistake gave away, and then which row of boards is at stake.
pub fn why(
    cause: Cause,
    row: Option<RowOfBoards>,
    punishment: &Punishment,
    audience: Audience,
) -> String {
    let (player, first) = (punishment.player(), what_it_did(cause, punishment, audience));
    // The row is left out if the first sentence has named it, or if the reply wins the game at once.
    let is_row_needless = matches!(
        cause,
        Cause::OpenRow(_) | Cause::SentTo(_, Prize::Game) | Cause::FreeChoice(Prize::Game)
    );
    let Some(row) = row.filter(|_| !is_row_needless) else { return first };
    let said = match (punishment.is_proved_win(), audience.who(player)) {
        (true, Who::You) => "Now you can win: watch the {row}.",
        (true, _) => "Now {player} can win: watch the {row}.",
        (false, Who::You) => "You could get two boards in the {row}.",
        (false, _) => "{player} could get two boards in the {row}.",
    };
    let row = row_name(row, audience.language);
    format!("{first} {}", say!(audience, said, player, row))
}

fn what_it_did(cause: Cause, punishment: &Punishment, audience: Audience) -> String {
    let player = punishment.player();
    match cause {
        Cause::SentTo(place, prize) => {
            let said = audience.pick(
                player,
                "That sent you to the {board}",
                "That sent {player} to the {board}",
            );
            let board = small_board(place, audience.language);
            with_prize(
                &say!(audience, said, player, board),
                Some(place),
                prize,
                punishment,
                audience,
            )
        }
        Cause::FreeChoice(prize) => {
            let said = audience.pick(
                player,
                "That let you pick any board",
                "That let {player} pick any board",
            );
            with_prize(&say!(audience, said, player), None, prize, punishment, audience)
        }
        Cause::MissedBoard(place) => {
            let board = small_board(place, audience.language);
            say!(audience, "That missed the chance to take the {board}.", board)
        }
        Cause::OpenRow(row) => {
            let said = audience.pick(
                player,
                "That left the {row} open, and now you can win.",
                "That left the {row} open, and now {player} can win.",
            );
            let row = row_name(row, audience.language);
            say!(audience, said, player, row)
        }
    }
}

/// Completes the `opening` of a sentence with what the replying player stands to gain. `sent_to` is the small
/// board that the opening names.
fn with_prize(
    opening: &str,
    sent_to: Option<Location>,
    prize: Prize,
    punishment: &Punishment,
    audience: Audience,
) -> String {
    let player = punishment.player();
    let said = match prize {
        Prize::Game => audience.pick(
            player,
            "{opening}, and you can win the game at once.",
            "{opening}, and {player} can win the game at once.",
        ),
        Prize::Board(place) if sent_to == Some(place) => audience.pick(
            player,
            "{opening}, and you can take it.",
            "{opening}, and {player} can take it.",
        ),
        Prize::Board(_) => audience.pick(
            player,
            "{opening}, and you can take the {board}.",
            "{opening}, and {player} can take the {board}.",
        ),
        Prize::LaterBoard(place) if sent_to == Some(place) => audience.pick(
            player,
            "{opening}, and you may soon take it.",
            "{opening}, and {player} may soon take it.",
        ),
        Prize::LaterBoard(_) => audience.pick(
            player,
            "{opening}, and you may soon take the {board}.",
            "{opening}, and {player} may soon take the {board}.",
        ),
        Prize::Block => audience.pick(
            player,
            "{opening}, and you can block a line there.",
            "{opening}, and {player} can block a line there.",
        ),
        Prize::TwoInARow => audience.pick(
            player,
            "{opening}, and you can get two in a row there.",
            "{opening}, and {player} can get two in a row there.",
        ),
        // Nothing is added for a free choice, which plainly helps, or for a proved win, which `why` goes on to tell.
        Prize::Unclear if sent_to.is_none() || punishment.is_proved_win() => "{opening}.",
        Prize::Unclear => audience.pick(
            player,
            "{opening}, which seems to help you.",
            "{opening}, which seems to help {player}.",
        ),
    };
    let board = match prize {
        Prize::Board(place) | Prize::LaterBoard(place) => small_board(place, audience.language),
        Prize::Game | Prize::Block | Prize::TwoInARow | Prize::Unclear => String::new(),
    };
    say!(audience, said, opening, player, board)
}

fn row_name(RowOfBoards(row): RowOfBoards, language: Language) -> &'static str {
    let [first, _, last] = row.squares();
    language.text(match (first, last) {
        (Location::NorthWest, Location::NorthEast) => "top row",
        (Location::West, _) => "middle row",
        (Location::SouthWest, _) => "bottom row",
        (Location::NorthWest, Location::SouthWest) => "left column",
        (Location::North, _) => "middle column",
        (Location::NorthEast, Location::SouthEast) => "right column",
        (Location::NorthWest, _) => "diagonal from the top left",
        _ => "diagonal from the top right",
    })
}
