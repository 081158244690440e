//! The hint, in words that a child knows.

use ttt_engine::Outcome;
use ttt_games::Position;

use super::board::{short_square, small_board, square_in_sentence};
use crate::language::Language;
use crate::state::{Hint, Prize, Reason};

/// Says what the hinted move leads to, why it is good, and what it costs.
pub fn hint(hint: Hint, position: Position, language: Language) -> String {
    let praise = praise(hint, position, language);
    let other = hint.other;
    let cost = match hint.gives_away {
        Some(Prize::Game) => say!(language, "But {other} can then win the game.", other),
        Some(Prize::Board(place)) => {
            let board = small_board(place, language);
            say!(language, "But {other} can then take the {board}.", other, board)
        }
        _ => return praise,
    };
    format!("{praise} {cost}")
}

fn praise(hint: Hint, position: Position, language: Language) -> String {
    let (square, other) = (short_square(hint.square, position, language), hint.other);
    let verdict = match (hint.reason, hint.result) {
        (Reason::WinsAtOnce, _) => "{square} wins the game.",
        (Reason::LosesAtOnce, _) => "Every square makes a line, so any move loses.",
        _ if hint.wins_in.is_some() => "{square} wins in {moves}.",
        (_, Some(Outcome::Win)) => "{square} leads to a win.",
        (_, Some(Outcome::Draw)) => "{square} keeps the draw.",
        (_, Some(Outcome::Loss)) => "{square} is worth a try, but {other} can still win.",
        (_, None) => "{square} looks best.",
    };
    let moves = hint.wins_in.unwrap_or(0);
    let verdict = say!(language, verdict, square, other, moves);
    // A reason whose sentence has `{from}`, `{to}` or `{lines}` sets them below. The others ignore these values.
    let (mut ends, mut lines) = ([hint.square; 2], 0);
    // `{board}` is the hinted square's own small board, unless the reason is about where the move sends the opponent.
    let mut board = hint.square.board();
    let reason = match hint.reason {
        Reason::WinsAtOnce | Reason::LosesAtOnce | Reason::Unexplained => return verdict,
        Reason::TakesBoard => "It takes the {board}.",
        Reason::BlocksAndForks => "It blocks {other}, and gives you more than one way to win.",
        Reason::Forks => "It gives you more than one way to win.",
        Reason::BlocksOneOfSeveral => "It blocks one line, but {other} has more than one.",
        Reason::Blocks(line) => {
            ends = [line.from, line.to];
            "It blocks {other}'s line from {from} to {to}."
        }
        Reason::LeavesNoSafeSquare => "It leaves {other} no safe square.",
        Reason::OnlyMoveThatWins => "No other move wins.",
        Reason::OnlyMoveThatHolds => "Every other move loses.",
        Reason::StopsFork(at) => {
            ends = [at; 2];
            "It stops {other} from getting two ways to win with {to}."
        }
        Reason::SavesBoard => "It stops {other} from taking the {board}.",
        Reason::LeavesNothingToTake(next) | Reason::SendsWhereNothingIsToTake(next) => {
            board = next;
            "It sends {other} to the {board}, with nothing to take."
        }
        Reason::DeniesFreeChoice => "It gives {other} no free choice of board.",
        Reason::Threatens => "It makes {other} block you.",
        Reason::ThreatensBoard => "It leaves you one move from taking the {board}.",
        Reason::MakesNoLine => "It makes no line, but another square would.",
        Reason::SpoilsNoSquare => "After it, no square would give you three in a row.",
        Reason::OnMostLines(count) => {
            lines = count;
            "It is on {lines} lines that can still win, as many as any square."
        }
        Reason::AddsToLine => "It adds to a line that you have begun.",
        Reason::SpoilsLine => "It spoils a line that {other} has begun.",
        Reason::NoLineIsLeft => "Nobody can make a line any more.",
    };
    let board = small_board(board, language);
    let [from, to] = ends.map(|end| square_in_sentence(end, position, language));
    format!("{verdict} {}", say!(language, reason, other, board, from, to, lines))
}
