//! What a mistake allowed: the other side's best line, and the point in it that a person can see.

use ttt_engine::{Location, Outcome, Player};
use ttt_games::{Goal, Position, Prospect, Square, Status};

use super::marks::{Line, Marks};

/// A win of Ultimate that takes no more steps than this is shown whole.
const SHORT: usize = 7;

/// What has become plain after one of the winner's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    Win,
    /// The winner has two squares that win, and the loser none.
    TwoWays,
    /// Every square makes a line for the loser, where that loses.
    NoSafeSquare,
    TakesBoard(Location),
    /// The mistake let the other side choose its small board.
    FreeChoice,
    /// Only the reply itself can be shown.
    Reply,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Punishment {
    /// What the mistake leads to, for the player who made it.
    pub played: Prospect,
    /// Before each step, and after the last.
    positions: Vec<Position>,
    steps: Vec<Square>,
    pub point: Point,
    /// How many steps it takes to reach the point.
    pub steps_to_point: usize,
}

impl Punishment {
    /// `None` if the mistake itself ended the game.
    pub fn new(after_mistake: Position, played: Prospect, steps: Vec<Square>) -> Option<Self> {
        steps.first()?;
        let mut positions = vec![after_mistake];
        for (count, &square) in steps.iter().enumerate() {
            positions.push(positions[count].after(square).ok()?);
        }
        let mut new = Self { played, positions, steps, point: Point::Reply, steps_to_point: 1 };
        let mut own_steps = (1..=new.steps.len()).step_by(2);
        if let Some(found) = own_steps.find_map(|count| Some((new.point_after(count)?, count))) {
            (new.point, new.steps_to_point) = found;
        } else if !after_mistake.small_boards().is_empty() && after_mistake.forced_board().is_none()
        {
            new.point = Point::FreeChoice;
        }
        Some(new)
    }

    /// The side that replies to the mistake.
    pub fn player(&self) -> Player {
        self.positions[0].turn()
    }

    pub fn is_proved_win(&self) -> bool {
        self.played.result == Some(Outcome::Loss)
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// The position before a step, and its square. Steps are counted from 1.
    pub fn step(&self, number: usize) -> (Position, Square) {
        (self.positions[number - 1], self.steps[number - 1])
    }

    pub fn position_after(&self, count: usize) -> Position {
        self.positions[count]
    }

    /// Whether the reply threatens a line, which the second step then blocks.
    pub fn begins_with_a_threat(&self) -> bool {
        let after = self.positions[1];
        let lines_win = after.goal() == Goal::MakeLine && after.small_boards().is_empty();
        lines_win && self.steps.get(1..2) == Some(&Marks::of_board(after).threats(self.player()))
    }

    /// The lines to draw after so many steps: those that are made, or else those that threaten.
    pub fn lines_after(&self, count: usize) -> Vec<Line> {
        let (position, (before, square)) = (self.positions[count], self.step(count));
        if position.status() != Status::Playing {
            return position.lines().iter().map(|line| Line::through(line)).collect();
        }
        if !position.small_boards().is_empty() {
            let marks = Marks::of_small_board(before, square.board());
            return marks.lines_made_by(square, before.turn());
        }
        let player = match position.goal() {
            Goal::MakeLine => self.player(),
            Goal::AvoidLine => self.player().opponent(),
        };
        let marks = Marks::of_board(position);
        marks.threats(player).into_iter().flat_map(|it| marks.lines_made_by(it, player)).collect()
    }

    fn point_after(&self, count: usize) -> Option<Point> {
        let (position, player) = (self.positions[count], self.player());
        if position.status() != Status::Playing {
            return (position.status() == Status::Win(player)).then_some(Point::Win);
        }
        let place = self.steps[count - 1].board();
        if let Some(small) = position.small_boards().get(place.index()) {
            let win_is_near = self.is_proved_win() && self.length() <= SHORT;
            let takes_it = small.status == Status::Win(player);
            return (takes_it && !win_is_near).then_some(Point::TakesBoard(place));
        }
        let marks = Marks::of_board(position);
        let (own, others) = (marks.threats(player), marks.threats(player.opponent()));
        match position.goal() {
            Goal::MakeLine => (own.len() > 1 && others.is_empty()).then_some(Point::TwoWays),
            Goal::AvoidLine => {
                position.legal_moves().all(|it| others.contains(&it)).then_some(Point::NoSafeSquare)
            }
        }
    }
}
