//! Finds what a mistake in Ultimate gave away, in terms that can be seen on the board.

use ttt_engine::{Location, Outcome, Player};
use ttt_games::{Judgement, Position, Square, Status};

use super::marks::Marks;

/// A small board is a prize only if it is taken within this many moves after the mistake. A person sees no further.
const SOON: usize = 3;

/// What a mistake in Ultimate did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The move sent the other player to this small board.
    SentTo(Location, Prize),
    /// The move gave the other player a free choice of board.
    FreeChoice(Prize),
    /// The move did not take a board that the better move takes.
    MissedBoard(Location),
    /// The move left a row of boards open to the other player.
    OpenRow(RowOfBoards),
}

/// What waits for the player who replies to a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// The reply wins the game.
    Game,
    /// The reply takes a board.
    Board(Location),
    /// The replying player's next move takes a board.
    LaterBoard(Location),
    /// The reply blocks a line of the board that it is sent to.
    Block,
    /// The reply makes two in a row on the board that it is sent to.
    TwoInARow,
    /// The continuation gains nothing that can be seen on the board.
    Unclear,
}

/// Three small boards that would win the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowOfBoards(pub ttt_engine::Line);

impl RowOfBoards {
    /// Tells whether a square lies in one of the three boards.
    pub fn has(self, square: Square) -> bool {
        self.0.squares().contains(&square.board())
    }

    /// Lists the rows in which a player has won exactly `won` boards, while the row's other boards are still open.
    fn with(won: usize, player: Player, position: Position) -> impl Iterator<Item = Self> {
        let boards = position.small_boards();
        let has_them = move |row: &ttt_engine::Line| {
            let states = row.squares().map(|board| boards[board.index()].status);
            let count = |wanted| states.iter().filter(|&&status| status == wanted).count();
            count(Status::Win(player)) == won && count(Status::Playing) == 3 - won
        };
        ttt_engine::Line::ALL.into_iter().filter(has_them).map(Self)
    }
}

/// Finds the cause of a mistake in the steps that follow it, and the row of boards that is at stake.
/// `steps` are both sides' moves, counted from 1. `positions` has the position before each, and after the last.
pub fn find(
    judged: &Judgement,
    positions: &[Position],
    steps: &[Square],
) -> (Cause, Option<RowOfBoards>) {
    let (start, end, replier) = (positions[0], positions[steps.len()], positions[0].turn());
    let is_proved_loss = judged.played.result == Some(Outcome::Loss);
    let mut replies = (1..=steps.len()).step_by(2);
    let first_capture = replies.find(|&step| takes_board(positions[step - 1], steps[step - 1]));
    // At stake is the row that wins in the end, or else one in which the first capture gives the replier two boards.
    let row = match first_capture {
        _ if is_proved_loss => RowOfBoards::with(3, replier, end).next(),
        Some(step) => {
            RowOfBoards::with(2, replier, positions[step]).find(|row| row.has(steps[step - 1]))
        }
        None => None,
    };
    let board_prize = match first_capture.map(|step| (step, steps[step - 1])) {
        _ if positions[1].status() == Status::Win(replier) => Some(Prize::Game),
        Some((1, square)) => Some(Prize::Board(square.board())),
        // If a row is at stake, a later capture outside it is beside the point.
        Some((..=SOON, square)) if row.is_none_or(|row| row.has(square)) => {
            Some(Prize::LaterBoard(square.board()))
        }
        _ => None,
    };
    let missed_capture = judged.better.map(|better| better.square).filter(|&square| {
        takes_board(judged.before, square) && !takes_board(judged.before, judged.played.square)
    });
    // A row is the cause only where the board shows it: the replier already has two of its boards.
    let had_two = |row: RowOfBoards| RowOfBoards::with(2, replier, start).any(|it| it == row);
    let open_row = row.filter(|&row| is_proved_loss && had_two(row));

    let cause = match (start.forced_board(), board_prize, missed_capture, open_row) {
        (None, prize, ..) => Cause::FreeChoice(prize.unwrap_or(Prize::Unclear)),
        (Some(board), Some(prize), ..) => Cause::SentTo(board, prize),
        (_, _, Some(square), _) => Cause::MissedBoard(square.board()),
        (_, _, _, Some(row)) => Cause::OpenRow(row),
        (Some(board), ..) => Cause::SentTo(board, smaller_prize(start, steps[0])),
    };
    (cause, row)
}

/// Returns what a reply that takes no board does in the board that it was sent to.
fn smaller_prize(before: Position, reply: Square) -> Prize {
    let (marks, player) = (Marks::of_small_board(before, reply.board()), before.turn());
    if marks.threats(player.opponent()).contains(&reply) {
        Prize::Block
    } else if marks.with(reply, player).threats(player).len() > marks.threats(player).len() {
        Prize::TwoInARow
    } else {
        Prize::Unclear
    }
}

/// Tells whether a legal move wins its small board.
pub fn takes_board(before: Position, square: Square) -> bool {
    let status_after =
        |after: Position| after.small_boards().get(square.board().index()).map(|it| it.status);
    before.after(square).ok().and_then(status_after) == Some(Status::Win(before.turn()))
}
