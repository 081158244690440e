//! A board's marks without a turn, to ask what either player could do if it were their move.
//! A "threat" is an empty square that would complete a line, and a "gap" is all the empty squares of one line.

use ttt_engine::{Location, Player};
use ttt_games::{Position, Square};

/// A line of marks, by its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineEnds {
    pub from: Square,
    pub to: Square,
}

impl LineEnds {
    pub fn through(squares: &[Square]) -> Self {
        Self { from: squares[0], to: squares[squares.len() - 1] }
    }
}

/// Each line that could be made, with the marks that are in it.
#[derive(Clone)]
pub struct Marks(Vec<Vec<(Square, Option<Player>)>>);

impl Marks {
    pub fn of_board(position: Position) -> Self {
        Self::within(position, Square::at(0, 0), position.side())
    }

    pub fn of_small_board(position: Position, board: Location) -> Self {
        let (corner, side) = (Square::within(board, Location::NorthWest), 3);
        Self::within(position, corner, side)
    }

    /// Collects the lines of an area that is `side` squares wide and high, and has `corner` at its top left.
    fn within(position: Position, corner: Square, side: usize) -> Self {
        let mut lines = Vec::new();
        for (row, column) in (0..side * side).map(|index| (index / side, index % side)) {
            for (down, across) in [(0, 1), (1, -1), (1, 0), (1, 1)] {
                let square = |steps: usize| {
                    let row = row + down * steps;
                    let column = column.checked_add_signed(across * steps as isize)?;
                    let square = Square::at(corner.row() + row, corner.column() + column);
                    (row < side && column < side).then(|| (square, position.look(square)))
                };
                // A line that runs off the area collects to `None`, and adds nothing.
                lines.extend((0..position.line_length()).map(square).collect::<Option<Vec<_>>>());
            }
        }
        Self(lines)
    }

    #[must_use]
    pub fn with(&self, square: Square, player: Player) -> Self {
        let mut after = self.clone();
        for (_, mark) in after.0.iter_mut().flatten().filter(|(at, _)| *at == square) {
            *mark = Some(player);
        }
        after
    }

    /// Lists the empty squares of each line in which a player's opponent has no mark.
    pub fn open_lines(&self, player: Player) -> Vec<Vec<Square>> {
        let mut open = Vec::new();
        for line in &self.0 {
            if line.iter().all(|&(_, mark)| mark != Some(player.opponent())) {
                let empty = line.iter().filter(|(_, mark)| mark.is_none());
                open.push(empty.map(|&(square, _)| square).collect());
            }
        }
        open
    }

    /// Lists the empty squares that would give a player a line.
    pub fn threats(&self, player: Player) -> Vec<Square> {
        let mut squares = Vec::new();
        for gap in self.open_lines(player) {
            if gap.len() == 1 && !squares.contains(&gap[0]) {
                squares.push(gap[0]);
            }
        }
        squares
    }

    /// Lists the lines that a player would complete by marking an empty square.
    pub fn lines_made_by(&self, square: Square, player: Player) -> Vec<LineEnds> {
        let mut made = Vec::new();
        for line in &self.0 {
            let squares: Vec<Square> = line.iter().map(|&(at, _)| at).collect();
            let is_whole = line.iter().all(|&(at, mark)| at == square || mark == Some(player));
            if is_whole && squares.contains(&square) {
                made.push(LineEnds::through(&squares));
            }
        }
        made
    }

    /// Returns a square that would give a player more than one threat, if there is one.
    pub fn fork(&self, player: Player) -> Option<Square> {
        let mut squares =
            self.open_lines(player).into_iter().filter(|gap| gap.len() == 2).flatten();
        squares.find(|&square| self.with(square, player).threats(player).len() > 1)
    }

    /// Counts the lines through a square that either side could still make.
    pub fn open_lines_through(&self, square: Square) -> usize {
        let holds = |line: &[(Square, Option<Player>)], player| {
            line.iter().any(|&(_, mark)| mark == Some(player))
        };
        let through = self.0.iter().filter(|line| line.iter().any(|&(at, _)| at == square));
        through.filter(|line| !(holds(line, Player::X) && holds(line, Player::O))).count()
    }
}
