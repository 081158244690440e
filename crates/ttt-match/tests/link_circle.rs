//! Several people play matches by link with one opening. They open links in any order, look at
//! each other's, answer old ones, and change browsers.

use proptest::prelude::*;
use proptest::sample::Index;
use ttt_match::*;

use crate::common::*;
use crate::links::new_browser;

/// Whoever begins wins with these, so every game is like every other.
const MOVES: [&str; 7] = ["5", "1", "9", "2", "3", "6", "7"];
/// No game has a mark here, unless somebody has answered an old link.
const STRAY_MOVE: &str = "4";
const PEOPLE: usize = 4;
/// The inviter, who is X, and the friend. Each inviter sends one invitation to all of their friends.
const PAIRS: [[usize; 2]; 5] = [[0, 1], [0, 2], [1, 0], [2, 3], [3, 0]];
const QUESTION: &str = "Which game stands?";

/// How far a match had got: the games before this one, and the moves in it.
type Progress = (usize, usize);

struct Circle {
    browsers: Vec<Sitting>,
    /// For each pair, every link that either has sent.
    sent: Vec<Vec<(String, Progress)>>,
    /// For each pair and side, what this person's present browser has stored.
    seen: Vec<[Option<Seen>; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
struct Seen {
    furthest: Progress,
    has_side: bool,
}

const INVITED: Seen = Seen { furthest: (0, 1), has_side: true };

/// The side that is to move: 0 for X, and 1 for O.
fn mover((games, moves): Progress) -> usize {
    (games + moves) % 2
}

/// The page has to show the truth, and to speak of "you" only where it knows the side.
fn expect_truth(page: &Sitting, (games, moves): Progress, side: Option<usize>) {
    let (is_over, mover) = (moves == MOVES.len(), mover((games, moves)));
    let status = match (is_over, side.map(|side| side == mover)) {
        (true, Some(true)) => "You lose",
        (true, Some(false)) => "You win!",
        (true, None) => ["O wins", "X wins"][mover],
        (false, Some(true)) => "Your turn",
        (false, Some(false)) => ["Waiting for X", "Waiting for O"][mover],
        (false, None) => ["X to move", "O to move"][mover],
    };
    let ended = games + usize::from(is_over);
    let score = format!("X {}, O {}, draws 0", ended.div_ceil(2), ended / 2);
    let marks = page.board().matches(['X', 'O']).count();
    assert_eq!((&*page.page().status, page.score(), marks), (status, score, moves));
    let you = page.tiles().iter().position(|tile| tile.caption == "You");
    assert_eq!(you, side.map(|side| 2 * side));
    let said = page.page().message + &page.view().footnote;
    assert!(!said.contains(["You are O", "You are X"][side.unwrap_or(0)]), "{said}");
    assert!(side.is_some() || !["You", "friend"].iter().any(|it| said.contains(it)), "{said}");
}

impl Circle {
    fn new() -> Self {
        let mut browsers: Vec<_> = (0..PEOPLE).map(|_| new_browser()).collect();
        let invitations: Vec<_> =
            browsers.iter_mut().map(|it| it.begin_by_link().click(MOVES[0]).share()).collect();
        let sent = PAIRS.map(|[inviter, _]| vec![(invitations[inviter].clone(), (0, 1))]);
        Self { browsers, sent: sent.into(), seen: vec![[Some(INVITED), None]; PAIRS.len()] }
    }

    /// Opens a link of one's own match, which is always true and so stands if the page asks.
    fn open(&mut self, pair: usize, side: usize, place: usize) -> Progress {
        let (link, progress) = &self.sent[pair][place];
        let page = self.browsers[PAIRS[pair][side]].open(link);
        let seen = &mut self.seen[pair][side];
        if page.page().status == QUESTION {
            assert!(seen.is_none_or(|seen| seen.has_side && seen.furthest < *progress));
            page.send(Command::TakeLinksGame);
            *seen = Some(Seen { furthest: *progress, has_side: false });
        } else if side == 0 && seen.is_none_or(|seen| seen == INVITED) {
            // An inviter's tag is kept in the match with whichever friend answered first.
            *seen = (page.tiles()[0].caption == "You").then_some(INVITED);
        }
        let shown = seen.map_or(*progress, |seen| seen.furthest.max(*progress));
        expect_truth(page, shown, seen.is_some_and(|seen| seen.has_side).then_some(side));
        *seen = seen.map(|seen| Seen { furthest: shown, ..seen });
        shown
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
        let makes_a_move = mover(next) == side;
        if makes_a_move {
            page.click(MOVES[next.1]);
            next.1 += 1;
        }
        if next != (games, moves) {
            self.sent[pair].push((page.share(), next));
            let seen = &mut self.seen[pair][side];
            let has_side = makes_a_move || seen.is_some_and(|seen| seen.has_side);
            *seen = (has_side || seen.is_some()).then_some(Seen { furthest: next, has_side });
        }
    }

    /// Somebody who is not in a match looks at one of its links, other than the invitation.
    fn look_on(&mut self, pair: usize, place: usize, pick: Index) {
        let others = Vec::from_iter((0..PEOPLE).filter(|it| !PAIRS[pair].contains(it)));
        let (link, progress) = &self.sent[pair][place];
        expect_truth(self.browsers[*pick.get(&others)].open(link), *progress, None);
    }

    /// A link gets a stray move in a new browser. A player who has seen further is asked, and keeps their game.
    fn answer_old_link(&mut self, pair: usize, side: usize, place: usize) {
        let (link, (games, moves)) = &self.sent[pair][place];
        let Some(Seen { furthest: seen, has_side: true }) = self.seen[pair][side] else { return };
        if seen.0 != *games || seen.1 <= *moves {
            return;
        }
        let stray = new_browser().open(link).click(STRAY_MOVE).share();
        let page = self.browsers[PAIRS[pair][side]].open(&stray);
        assert_eq!(page.page().status, QUESTION);
        assert!(page.page().message.contains(&format!("at move {}.", moves + 1)));
        expect_truth(page.send(Command::KeepOwnGame), seen, Some(side));
    }

    fn change_browser(&mut self, person: usize) {
        self.browsers[person] = new_browser();
        for (people, seen) in PAIRS.iter().zip(&mut self.seen) {
            for side in (0..2).filter(|&side| people[side] == person) {
                seen[side] = None;
            }
        }
    }

    /// Plays one turn in a new browser, as inside a messenger, and goes back to the usual one.
    fn go_on_elsewhere(&mut self, pair: usize, side: usize) {
        let person = PAIRS[pair][side];
        let usual = std::mem::replace(&mut self.browsers[person], new_browser());
        let seen = self.seen[pair][side].take();
        self.go_on(pair, side);
        (self.browsers[person], self.seen[pair][side]) = (usual, seen);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..seeded() })]

    #[test]
    fn every_word_is_true_and_every_game_can_be_finished(
        steps in prop::collection::vec((0..24_u8, 0..PAIRS.len(), 0..2_usize, any::<Index>()), 150..250),
    ) {
        let mut circle = Circle::new();
        for (kind, pair, side, pick) in steps {
            let place = pick.index(circle.sent[pair].len());
            match kind {
                0 => circle.change_browser(PAIRS[pair][side]),
                // An inviter's own invitation belongs to each match that it has led to.
                1..=6 if (side, place) != (0, 0) => _ = circle.open(pair, side, place),
                7 | 8 if place > 0 => circle.look_on(pair, place, pick),
                9 | 10 if place > 0 => circle.answer_old_link(pair, side, place),
                11 => circle.go_on_elsewhere(pair, side),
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
