//! What a mistake allowed: the continuation that follows it, and what a person is to see in that.
//! A "step" is one move of the continuation. The odd steps are by the player who replies to the mistake.

use ttt_engine::{Outcome, Player};
use ttt_games::{Goal, Judgement, Position, Prospect, Square, Status};

use super::cause::{self, Cause, RowOfBoards};
use super::marks::{LineEnds, Marks};

/// How many steps Ultimate shows at most of a continuation that is not a proved win. Other games show only the reply.
const LONGEST_GUESS: usize = 7;

/// What a person is to see in the play that follows a mistake. Steps are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// The game is won at a step.
    Win(usize),
    /// After a step the winner has two squares that win, and the loser none.
    TwoWays(usize),
    /// After a step every square makes a line for the loser, in a game where a line loses.
    NoSafeSquare(usize),
    /// Only the reply itself can be shown.
    Reply,
    /// In Ultimate, what the mistake gave away, and the row of boards that is at stake.
    Boards(Cause, Option<RowOfBoards>),
}

/// The play that follows a mistake, as positions that can be shown one by one.
#[derive(Clone, Debug, PartialEq)]
pub struct Punishment {
    /// What the mistake leads to, for the player who made it.
    pub played: Prospect,
    /// The position before each step, and after the last.
    positions: Vec<Position>,
    steps: Vec<Square>,
    pub explanation: Explanation,
}

impl Punishment {
    /// The most steps that are numbered on the board at once.
    pub const NUMBERED: usize = 3;

    /// Plays out the steps that follow a mistake. Returns `None` if the mistake itself ended the game.
    pub fn new(judged: &Judgement, mut steps: Vec<Square>) -> Option<Self> {
        let (played, is_ultimate) = (judged.played, !judged.before.small_boards().is_empty());
        steps.first()?;
        if played.result != Some(Outcome::Loss) {
            steps.truncate(if is_ultimate { LONGEST_GUESS } else { 1 });
        }
        let positions = judged.before.after(played.square).ok()?.positions_along(&steps)?;
        let explanation = if is_ultimate {
            let (cause, row) = cause::find(judged, &positions, &steps);
            Explanation::Boards(cause, row)
        } else {
            let mut winners_steps = (1..positions.len()).step_by(2);
            winners_steps
                .find_map(|step| explanation_after(step, positions[step]))
                .unwrap_or(Explanation::Reply)
        };
        Some(Self { played, positions, steps, explanation })
    }

    /// Returns the side that replies to the mistake.
    pub fn player(&self) -> Player {
        self.positions[0].turn()
    }

    pub fn is_proved_win(&self) -> bool {
        self.played.result == Some(Outcome::Loss)
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// Returns how many steps are on the board at first. A win or trap that the numbered marks can reach is
    /// shown at once. Ultimate shows no step, since the point is to see where the mistake sends the other player.
    pub fn steps_at_first(&self) -> usize {
        match self.explanation {
            Explanation::Boards(..) => 0,
            Explanation::Win(step)
            | Explanation::TwoWays(step)
            | Explanation::NoSafeSquare(step)
                if step <= Self::NUMBERED =>
            {
                step
            }
            _ => 1,
        }
    }

    /// Returns the position before a step, and the step's square. Steps are counted from 1.
    pub fn step(&self, number: usize) -> (Position, Square) {
        (self.positions[number - 1], self.steps[number - 1])
    }

    pub fn position_after(&self, count: usize) -> Position {
        self.positions[count]
    }

    /// Tells whether the reply threatens one line, which the second step then blocks.
    pub fn begins_with_a_threat(&self) -> bool {
        let after = self.positions[1];
        let Some(&second_step) = self.steps.get(1) else { return false };
        after.goal() == Goal::MakeLine
            && Marks::of_board(after).threats(self.player()) == [second_step]
    }

    /// Returns the row of boards that is at stake after `count` steps, unless the game has ended by then.
    pub fn row_of_boards_after(&self, count: usize) -> Option<RowOfBoards> {
        let Explanation::Boards(_, row) = self.explanation else { return None };
        row.filter(|_| self.positions[count].status() == Status::Playing)
    }

    /// Returns the lines that one more mark would complete after `count` steps, and whose they are.
    pub fn threatened_lines_after(&self, count: usize) -> (Player, Vec<LineEnds>) {
        let position = self.positions[count];
        let player = match position.goal() {
            Goal::MakeLine => self.player(),
            Goal::AvoidLine => self.player().opponent(),
        };
        let lines = match self.explanation {
            _ if position.status() != Status::Playing => Vec::new(),
            Explanation::Boards(..) => Vec::new(),
            _ => {
                let marks = Marks::of_board(position);
                let lines_through = |square| marks.lines_made_by(square, player);
                marks.threats(player).into_iter().flat_map(lines_through).collect()
            }
        };
        (player, lines)
    }
}

/// Returns what has become plain in the position after one of the winner's steps, if anything.
fn explanation_after(step: usize, position: Position) -> Option<Explanation> {
    let (winner, loser) = (position.turn().opponent(), position.turn());
    if position.status() != Status::Playing {
        return (position.status() == Status::Win(winner)).then_some(Explanation::Win(step));
    }
    let marks = Marks::of_board(position);
    let (winners, losers) = (marks.threats(winner), marks.threats(loser));
    match position.goal() {
        Goal::MakeLine => {
            (winners.len() > 1 && losers.is_empty()).then_some(Explanation::TwoWays(step))
        }
        Goal::AvoidLine => {
            let is_trapped = position.legal_moves().all(|square| losers.contains(&square));
            is_trapped.then_some(Explanation::NoSafeSquare(step))
        }
    }
}
