//! A best square, and a reason for it that can be checked on the board.

use std::cmp::Reverse;

use ttt_engine::{Location, Outcome, Player};
use ttt_games::{Answer, Goal, Position, Prospect, Square, Status};

use super::cause::{Prize, takes_board};
use super::marks::{LineEnds, Marks};

/// Why a hinted move is good. The most telling reason comes first, so it compares as the least.
/// A "fork" makes two threats at once, and "holds" means keeps the draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    WinsAtOnce,
    /// The move loses at once, as every other move does.
    LosesAtOnce,
    TakesBoard,
    BlocksAndForks,
    Forks,
    BlocksOneOfSeveral,
    Blocks(LineEnds),
    LeavesNoSafeSquare,
    OnlyMoveThatWins,
    OnlyMoveThatHolds,
    /// The other player would have had two threats by marking this square.
    StopsFork(Square),
    SavesBoard,
    /// Another move would have given the other player a board to take.
    LeavesNothingToTake(Location),
    /// The move gives no free choice of board, and another would have.
    DeniesFreeChoice,
    Threatens,
    ThreatensBoard,
    /// The move makes no line, and another would have.
    MakesNoLine,
    /// Another move would have left a square on which the mover makes a line.
    SpoilsNoSquare,
    /// As [`Self::LeavesNothingToTake`], but no other move would have given a board away either.
    SendsWhereNothingIsToTake(Location),
    /// The square is on this many lines that can still be made. That is at least two, and no square is on more.
    OnMostLines(usize),
    AddsToLine,
    SpoilsLine,
    NoLineIsLeft,
    Unexplained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub square: Square,
    /// What the move leads to, if that is proved.
    pub result: Option<Outcome>,
    /// How many of the player's own moves the win takes. It is given only for a short win in a game that is not solved.
    pub wins_in: Option<u8>,
    pub reason: Reason,
    /// The game or the small board that the other player can take in reply, in Ultimate.
    pub gives_away: Option<Prize>,
    /// The opponent of the player who gets the hint.
    pub other: Player,
}

impl Hint {
    /// Picks a hint from the moves that are as good as the best: the one with the most telling reason, and
    /// then the one on most lines, as a person would.
    pub fn new(board: Position, answer: &Answer) -> Option<Self> {
        let chosen = *answer.moves.first()?;
        // Two wins or two losses are as good as each other only if both are known to take as many moves.
        let is_comparable = chosen.plies.is_some() || chosen.result == Some(Outcome::Draw);
        let is_as_good = |it: &&Prospect| {
            **it == chosen
                || (is_comparable && (it.result, it.plies) == (chosen.result, chosen.plies))
        };
        let is_win_by_search = chosen.result == Some(Outcome::Win) && !board.is_in_solved_game();
        let hint = |prospect: &Prospect| Self {
            square: prospect.square,
            result: prospect.result,
            wins_in: prospect.winners_moves().filter(|_| is_win_by_search),
            reason: reason(board, prospect.square, answer),
            gives_away: board.after(prospect.square).ok().and_then(prize_to_take),
            other: board.turn().opponent(),
        };
        let marks = Marks::of_board(board);
        let hints = answer.moves.iter().filter(is_as_good).map(hint);
        hints.min_by_key(|hint| (hint.reason, Reverse(marks.open_lines_through(hint.square))))
    }
}

fn reason(board: Position, square: Square, answer: &Answer) -> Reason {
    let Ok(after) = board.after(square) else { return Reason::Unexplained };
    let mut claims = match board.goal() {
        _ if !board.small_boards().is_empty() => about_small_boards(board, square, after),
        Goal::MakeLine => about_making_lines(board, square),
        Goal::AvoidLine => about_avoiding_lines(board, square, after),
    };
    let others: Vec<&Prospect> = answer.moves.iter().filter(|it| it.square != square).collect();
    let others_reach_at_most = |cap: Outcome| {
        !others.is_empty() && others.iter().all(|it| it.result.is_some_and(|result| result <= cap))
    };
    let result = answer.of(square).and_then(|prospect| prospect.result);
    claims.extend([
        (Reason::WinsAtOnce, after.status() == Status::Win(board.turn())),
        (Reason::LosesAtOnce, after.status() == Status::Win(after.turn())),
        (
            Reason::OnlyMoveThatWins,
            result == Some(Outcome::Win) && others_reach_at_most(Outcome::Draw),
        ),
        (
            Reason::OnlyMoveThatHolds,
            result == Some(Outcome::Draw) && others_reach_at_most(Outcome::Loss),
        ),
    ]);
    let true_ones = claims.into_iter().filter(|&(_, is_true)| is_true);
    true_ones.map(|(reason, _)| reason).min().unwrap_or(Reason::Unexplained)
}

/// Reasons, each with whether it is true.
type Claims = Vec<(Reason, bool)>;

fn about_making_lines(board: Position, square: Square) -> Claims {
    let (me, other) = (board.turn(), board.turn().opponent());
    let before = Marks::of_board(board);
    let after = before.with(square, me);
    let blocked = before.lines_made_by(square, other).first().copied();
    let blocks = blocked.is_some();
    let no_threat_left = after.threats(other).is_empty();
    let my_threats = after.threats(me).len();
    let lines = before.open_lines_through(square);
    let most_lines = board.legal_moves().map(|it| before.open_lines_through(it)).max();
    let is_on_begun_line = |player| {
        let is_begun = |empty: &Vec<Square>| empty.len() < board.line_length();
        before.open_lines(player).iter().any(|empty| is_begun(empty) && empty.contains(&square))
    };
    let mut claims = vec![
        (Reason::BlocksAndForks, blocks && no_threat_left && my_threats > 1),
        (Reason::Forks, no_threat_left && my_threats > 1),
        (Reason::BlocksOneOfSeveral, blocks && !no_threat_left),
        (Reason::Threatens, no_threat_left && my_threats == 1),
        (Reason::OnMostLines(lines), lines > 1 && Some(lines) == most_lines),
        (Reason::AddsToLine, is_on_begun_line(me)),
        (Reason::SpoilsLine, is_on_begun_line(other)),
        (Reason::NoLineIsLeft, most_lines == Some(0)),
    ];
    claims.extend(blocked.map(|line| (Reason::Blocks(line), true)));
    if let Some(at) = before.fork(other) {
        claims.push((Reason::StopsFork(at), after.fork(other).is_none()));
    }
    claims
}

fn about_avoiding_lines(board: Position, square: Square, after: Position) -> Claims {
    let (me, marks) = (board.turn(), Marks::of_board(board));
    let their_bad_squares = marks.with(square, me).threats(me.opponent());
    let must_make_line = after.legal_moves().all(|reply| their_bad_squares.contains(&reply));
    // Here a line loses, so a player's threats are squares to avoid. A move "spoils" if it leaves the mover one.
    let spoils = |square| !marks.with(square, me).threats(me).is_empty();
    vec![
        (Reason::LeavesNoSafeSquare, after.status() == Status::Playing && must_make_line),
        (Reason::MakesNoLine, !marks.threats(me).is_empty()),
        (Reason::SpoilsNoSquare, !spoils(square) && board.legal_moves().any(spoils)),
    ]
}

fn about_small_boards(board: Position, square: Square, after: Position) -> Claims {
    let (me, other) = (board.turn(), board.turn().opponent());
    let here = Marks::of_small_board(board, square.board());
    let alternatives: Vec<Position> =
        board.legal_moves().filter_map(|it| board.after(it).ok()).collect();
    let makes_threat = here.threats(me).is_empty() && !here.with(square, me).threats(me).is_empty();
    let mut claims = vec![
        (Reason::TakesBoard, here.threats(me).contains(&square)),
        (Reason::SavesBoard, here.threats(other) == [square]),
        (Reason::ThreatensBoard, makes_threat),
    ];
    if let (Some(sent_to), Status::Playing) = (after.forced_board(), after.status()) {
        let is_harmless = board_to_take(after).is_none();
        let could_give_choice = alternatives.iter().any(|it| it.forced_board().is_none());
        let could_give_board = alternatives.iter().any(|&it| board_to_take(it).is_some());
        claims.extend([
            (Reason::LeavesNothingToTake(sent_to), is_harmless && could_give_board),
            (Reason::DeniesFreeChoice, could_give_choice),
            (Reason::SendsWhereNothingIsToTake(sent_to), is_harmless),
        ]);
    }
    claims
}

fn prize_to_take(position: Position) -> Option<Prize> {
    let board = board_to_take(position)?;
    Some(if position.winning_moves().next().is_some() { Prize::Game } else { Prize::Board(board) })
}

/// Returns a small board that the player to move can take at once, if there is one.
fn board_to_take(position: Position) -> Option<Location> {
    position.legal_moves().find(|&square| takes_board(position, square)).map(Square::board)
}
