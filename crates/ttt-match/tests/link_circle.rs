//! Several people play matches by link with one opening, and open their links in any order.

use proptest::prelude::*;
use proptest::sample::Index;
use ttt_match::*;

use crate::common::*;
use crate::links::new_browser;

/// Whoever begins wins with these, so every game is like every other.
const MOVES: [&str; 7] = ["5", "1", "9", "2", "3", "6", "7"];
const PEOPLE: usize = 4;
/// The inviter, who is X, and the friend. Each inviter sends one invitation to all of their friends.
const PAIRS: [[usize; 2]; 5] = [[0, 1], [0, 2], [1, 0], [2, 3], [3, 0]];

/// How far a match had got: the games before this one, and the moves in it.
type Progress = (usize, usize);

struct Circle {
    browsers: Vec<Sitting>,
    /// For each pair, every link that either has sent.
    sent: Vec<Vec<(String, Progress)>>,
    /// For each pair and side, the furthest that this person's present browser has seen.
    seen: Vec<[Option<Progress>; 2]>,
}

/// The side that is to move: 0 for X, and 1 for O.
fn mover((games, moves): Progress) -> usize {
    (games + moves) % 2
}

impl Circle {
    fn new() -> Self {
        let mut browsers: Vec<_> = (0..PEOPLE).map(|_| new_browser()).collect();
        let invitations: Vec<_> =
            browsers.iter_mut().map(|it| it.begin_by_link().click(MOVES[0]).share()).collect();
        let sent = PAIRS.map(|[inviter, _]| vec![(invitations[inviter].clone(), (0, 1))]);
        Self { browsers, sent: sent.into(), seen: vec![[Some((0, 1)), None]; PAIRS.len()] }
    }

    /// The page has to show the truth, once the person has said whether the last move was theirs.
    fn open(&mut self, pair: usize, side: usize, place: usize) -> Progress {
        let (link, progress) = &self.sent[pair][place];
        let seen = self.seen[pair][side].get_or_insert(*progress);
        *seen = (*seen).max(*progress);
        let (page, (games, moves)) = (self.browsers[PAIRS[pair][side]].open(link), *seen);
        let is_my_move = mover(*seen) == side;
        if !is_my_move && page.buttons().contains("That was my move") {
            page.send(Command::ClaimLastMove);
        }
        let status = match (moves == MOVES.len(), is_my_move) {
            (true, true) => "You lose",
            (true, false) => "You win!",
            (false, true) => "Your turn",
            (false, false) => ["Waiting for O", "Waiting for X"][side],
        };
        let ended = games + usize::from(moves == MOVES.len());
        let score = format!("X {}, O {}, draws 0", ended.div_ceil(2), ended / 2);
        let marks = page.board().matches(['X', 'O']).count();
        assert_eq!((&*page.page().status, page.score(), marks), (status, score, moves));
        *seen
    }

    /// Opens the latest link, and moves or asks for a rematch if that is this person's to do.
    fn go_on(&mut self, pair: usize, side: usize) {
        let last = self.sent[pair].len() - 1;
        if (side, last) == (0, 0) {
            return;
        }
        let (games, moves) = self.open(pair, side, last);
        let page = &mut self.browsers[PAIRS[pair][side]];
        let mut next = (games, moves);
        if moves == MOVES.len() {
            next = (games + 1, 0);
            page.send(Command::NewGame);
        }
        if mover(next) == side {
            page.click(MOVES[next.1]);
            next.1 += 1;
        }
        if next != (games, moves) {
            self.sent[pair].push((page.share(), next));
            self.seen[pair][side] = Some(next);
        }
    }

    fn change_browser(&mut self, person: usize) {
        self.browsers[person] = new_browser();
        for (people, seen) in PAIRS.iter().zip(&mut self.seen) {
            for side in (0..2).filter(|&side| people[side] == person) {
                seen[side] = None;
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, ..seeded() })]

    #[test]
    fn turn_result_and_score_are_always_true_and_every_game_can_be_finished(
        steps in prop::collection::vec((0..20_u8, 0..PAIRS.len(), 0..2_usize, any::<Index>()), 150..250),
    ) {
        let mut circle = Circle::new();
        for (kind, pair, side, pick) in steps {
            let place = pick.index(circle.sent[pair].len());
            match kind {
                0 => circle.change_browser(PAIRS[pair][side]),
                // An inviter's own invitation belongs to each match that it has led to.
                1..=7 if (side, place) != (0, 0) => _ = circle.open(pair, side, place),
                _ => circle.go_on(pair, side),
            }
        }
        for pair in 0..PAIRS.len() {
            let games = |circle: &Circle| circle.sent[pair].last().unwrap().1.0;
            let before = games(&circle);
            for turn in 0..2 * (MOVES.len() + 1) {
                circle.go_on(pair, turn % 2);
            }
            prop_assert!(games(&circle) > before);
        }
    }
}
