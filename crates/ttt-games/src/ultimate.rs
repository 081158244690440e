//! Nine small boards in one large one. The square that is played names the next board.

use ttt_engine::{Line, Location, Outcome, Player};

use crate::dice::Dice;
use crate::rules::{Illegal, Rules, SmallBoard, Status, significant};
use crate::square::Square;
use crate::tree::Searchable;

/// Nine squares or nine boards, a bit each.
type Set = u16;
const ALL: Set = 0o777;

/// For each set of marks, the squares that would give it a line.
static COMPLETIONS: [Set; 512] = {
    let (mut table, mut index) = ([0; 512], 0);
    while index < 512 * 8 {
        let (marks, [a, b, c]) = (index / 8, Line::ALL[index % 8].squares());
        let missing: Set = (1 << a.index() | 1 << b.index() | 1 << c.index()) & !(marks as Set);
        if missing.is_power_of_two() {
            table[marks] |= missing;
        }
        index += 1;
    }
    table
};

/// For each set, its size and then its members, four bits each.
static MEMBERS: [u64; 512] = {
    let (mut table, mut set) = ([0; 512], 1_usize);
    while set < 512 {
        let rest = table[set & (set - 1)];
        table[set] = (rest & !15) << 4 | (set.trailing_zeros() as u64) << 4 | ((rest & 15) + 1);
        set += 1;
    }
    table
};

#[inline]
fn completions(marks: Set) -> Set {
    COMPLETIONS[usize::from(marks & ALL)]
}

#[inline]
fn size(set: Set) -> u32 {
    MEMBERS[usize::from(set & ALL)] as u32 & 15
}

#[inline]
fn member(set: Set, index: u32) -> usize {
    (MEMBERS[usize::from(set & ALL)] >> (4 * index + 4)) as usize & 15
}

#[inline]
fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..size(set)).map(move |index| member(set, index))
}

/// A move is its board times 16, plus its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ultimate {
    /// X's and then O's, by board. There is room for 16, so that four bits need no check of bounds.
    marks: [[Set; 16]; 2],
    won: [Set; 2],
    /// The boards that are neither won nor full.
    open: Set,
    /// The boards that the next move may be made in.
    playable: Set,
    o_to_move: bool,
    has_line: bool,
}

impl Ultimate {
    pub fn new(first: Player) -> Self {
        let o_to_move = first == Player::O;
        Self {
            marks: [[0; 16]; 2],
            won: [0; 2],
            open: ALL,
            playable: ALL,
            o_to_move,
            has_line: false,
        }
    }

    #[inline]
    fn me(&self) -> usize {
        self.o_to_move.into()
    }

    #[inline]
    fn empty(&self, board: usize) -> Set {
        ALL & !(self.marks[0][board & 15] | self.marks[1][board & 15])
    }

    /// The squares with which a side would win a board.
    #[inline]
    fn captures(&self, side: usize, board: usize) -> Set {
        completions(self.marks[side][board & 15]) & self.empty(board)
    }

    #[inline]
    fn place(&mut self, board: usize, square: usize) {
        let (me, board) = (self.me(), board & 15);
        let wins = completions(self.marks[me][board]) >> square & 1;
        self.marks[me][board] |= 1 << square;
        self.has_line = completions(self.won[me]) >> board & wins != 0;
        self.won[me] |= wins << board;
        self.open &= !((wins | Set::from(self.empty(board) == 0)) << board);
        self.playable = if self.open >> square & 1 != 0 { 1 << square } else { self.open };
        self.o_to_move ^= true;
    }

    /// A guess at the share of games that a move wins, by what it takes and what it gives away.
    #[inline]
    fn promise(&self, board: usize, square: usize) -> f32 {
        let (me, other) = (self.me(), 1 - self.me());
        let has = |set: Set, member: usize| f32::from(set >> member & 1);
        let captures = has(self.captures(me, board), square);
        let frees = if square == board { captures } else { 1.0 - has(self.open, square) };
        let blocks = has(self.captures(other, board), square);
        0.5 + 0.1 * captures + 0.03 * blocks - 0.4 * frees
    }
}

impl Rules for Ultimate {
    fn side(&self) -> usize {
        9
    }

    fn turn(&self) -> Player {
        self.mover()
    }

    fn look(&self, square: Square) -> Option<Player> {
        let holds =
            |marks: &[Set; 16]| marks[square.board().index()] >> square.location().index() & 1 != 0;
        self.marks.iter().zip([Player::X, Player::O]).find(|it| holds(it.0)).map(|it| it.1)
    }

    fn status(&self) -> Status {
        match self.ending() {
            None => Status::Playing,
            Some(Outcome::Draw) => Status::Draw,
            Some(_) => Status::Win(self.turn().opponent()),
        }
    }

    fn objection(&self, square: Square) -> Option<Illegal> {
        (self.playable >> square.board().index() & 1 == 0).then(|| match size(self.playable) {
            1 => Illegal::SentTo(Location::ALL[member(self.playable, 0)]),
            _ => Illegal::BoardClosed,
        })
    }

    fn mark(&mut self, square: Square) {
        self.place(square.board().index(), square.location().index());
    }

    /// By the middles of the boards.
    fn lines(&self) -> Vec<Vec<Square>> {
        let is_won = |board: &Location| self.won[1 - self.me()] >> board.index() & 1 != 0;
        let lines = Line::ALL.map(Line::squares).into_iter().filter(|line| line.iter().all(is_won));
        lines.map(|line| line.map(|board| Square::within(board, Location::Center)).into()).collect()
    }

    fn small_boards(&self) -> Vec<SmallBoard> {
        let board = |place: Location| {
            let is_in = |set: Set| set >> place.index() & 1 != 0;
            let status = match (self.won.map(is_in), is_in(self.open)) {
                ([true, _], _) => Status::Win(Player::X),
                ([_, true], _) => Status::Win(Player::O),
                (_, true) => Status::Playing,
                (_, false) => Status::Draw,
            };
            SmallBoard { place, status, playable: is_in(self.playable) && !self.has_line }
        };
        Location::ALL.map(board).into()
    }

    fn name(&self, square: Square) -> String {
        [square.board(), square.location()]
            .map(|it| char::from(b'1' + it.index() as u8))
            .iter()
            .collect()
    }

    fn read(&self, text: &str) -> Option<Square> {
        let digit = |byte: u8| Location::ALL.get(usize::from(byte.wrapping_sub(b'1'))).copied();
        match significant(text)[..] {
            [board, square] => Some(Square::within(digit(board)?, digit(square)?)),
            [square] if size(self.playable) == 1 => {
                Some(Square::within(Location::ALL[member(self.playable, 0)], digit(square)?))
            }
            _ => None,
        }
    }
}

impl Searchable for Ultimate {
    const EXPLORATION: f32 = 0.42;

    fn square(step: u8) -> Square {
        Square::within(Location::ALL[usize::from(step / 16)], Location::ALL[usize::from(step % 16)])
    }

    fn each_move(&self, mut take: impl FnMut(u8, f32)) {
        for board in members(self.playable) {
            for square in members(self.empty(board)) {
                take((16 * board + square) as u8, self.promise(board, square));
            }
        }
    }

    #[inline]
    fn push(&mut self, step: u8) {
        self.place(usize::from(step / 16), usize::from(step % 16));
    }

    fn ending(&self) -> Option<Outcome> {
        if self.has_line { Some(Outcome::Loss) } else { (self.open == 0).then_some(Outcome::Draw) }
    }

    #[inline]
    fn can_win_at_once(&self) -> bool {
        let deciding = completions(self.won[self.me()]) & self.playable;
        deciding != 0 && members(deciding).any(|board| self.captures(self.me(), board) != 0)
    }

    /// Each side takes a board if it can, and else keeps from giving a free choice of board.
    fn play_out(mut self, dice: &mut Dice) -> Option<Player> {
        while self.open != 0 {
            if self.can_win_at_once() {
                return Some(self.mover());
            }
            let board = member(self.playable, dice.below(size(self.playable)));
            let (empty, captures) = (self.empty(board), self.captures(self.me(), board));
            let confining = empty & self.open;
            let squares = if confining != 0 { confining } else { empty };
            let squares = if captures != 0 { captures } else { squares };
            self.place(board, member(squares, dice.below(size(squares))));
        }
        None
    }

    #[inline]
    fn mover(&self) -> Player {
        if self.o_to_move { Player::O } else { Player::X }
    }
}
