//! Games by link.

use std::time::Duration;

use proptest::prelude::*;
use ttt_match::*;

use crate::common::memory::Memory;
use crate::common::*;

/// These are promised: docs/link.md has them, and each must always open as this board.
const RECORDED: [(&str, &str, &str); 7] = [
    ("1cxz", ".........", "X to move"),
    ("1cx519z", "O...X...X", "O to move"),
    ("1mo14253z", "OOOXX....", "X wins"),
    ("1fxmayz", "O...........X...........X", "O to move"),
    (
        "1ux591z",
        "..................................................X.........O....................",
        "X to move",
    ),
    ("2cxk3f9a00000000000000005z", "....X....", "O to move"),
    (IN_A_FOURTH_GAME, "X...O....", "O to move"),
];
const IN_A_FOURTH_GAME: &str = "2cok3f9a07hq2vd00200000151z";
const INVITATION: &str = "2cxk3f9a00000000000000005z";

pub fn browser(memory: &Memory, flags: &[Setting]) -> Sitting {
    Sitting::hosted(Host::Browser, Some(Box::new(memory.saver())), flags)
}

pub fn new_browser() -> Sitting {
    browser(&Memory::default(), &[])
}

impl Sitting {
    pub fn open(&mut self, link: &str) -> &mut Self {
        self.controller.open_link(link, Arrival::Opened, self.now);
        self
    }

    pub fn begin_by_link(&mut self) -> &mut Self {
        self.send(OPEN_PLAY).send(Command::PlayByLink).send(DONE)
    }

    pub fn share(&mut self) -> String {
        let link = self.send(Command::Send).controller.take_shared().unwrap();
        self.send(Command::MarkSent);
        link
    }

    /// All that tells the player where they stand.
    fn stage(&self) -> String {
        format!("{} | {} | {}", self.page().status, self.page().message, self.buttons())
    }

    /// Its stage, which a reload has to show alike.
    fn lasting_stage(&self, memory: &Memory) -> String {
        let mut reloaded = browser(memory, &[]);
        reloaded.controller.open_link(&self.controller.link().unwrap(), Arrival::Resumed, self.now);
        assert_eq!((reloaded.stage(), reloaded.score()), (self.stage(), self.score()));
        self.stage()
    }
}

const BLANK_ULTIMATE: &str = "2ux000000000000000000000z";
const TO_BE_SENT: &str =
    "Send your move | Your friend has not seen it yet. | Back to my game, Undo, *Send";
const WAITING_FOR_X: &str =
    "Waiting for X | Open your friend's link when it comes. | Back to my game, Send again";

#[test]
fn recorded_links_open() {
    for (link, board, status) in RECORDED {
        let mut page = new_browser();
        assert_eq!(page.open(link).board(), board);
        let to_move = page.tiles().iter().find(|it| it.active).and_then(|it| it.player);
        assert_eq!(to_move.map_or("X wins".into(), |it| format!("{it} to move")), status);
        let written = page.controller.link().unwrap();
        assert!(written.starts_with('2') && written.len() <= link.len() + 25, "{written}");
        assert!(link.starts_with('1') || written == link);
        assert_eq!(new_browser().open(&written).board(), board);
    }
    assert_eq!(new_browser().open(IN_A_FOURTH_GAME).score(), "X 2, O 0, draws 1");
}

#[test]
fn a_link_that_a_messenger_has_padded_opens() {
    for link in ["1cx519z", IN_A_FOURTH_GAME] {
        let opened = |text: &str| new_browser().open(text).controller.link().unwrap();
        assert_eq!(opened(&link.to_uppercase()), opened(link));
        for padding in [".", ")", "%20", "?utm_source=x", "。", "_", "*"] {
            assert_eq!(opened(&format!("{link}{padding}")), opened(link), "{padding}");
        }
    }
}

#[test]
fn each_side_makes_one_move_and_every_stage_survives_a_reload() {
    let memory = Memory::default();
    let mut page = browser(&memory, &[]);
    let my_turn =
        "Your turn | Your friend played center. | Back to my game, That was my move, Hint";
    assert_eq!(page.open(INVITATION).lasting_stage(&memory), my_turn);
    assert_eq!(page.send(Command::Undo).send(Command::NewGame).board(), "....X....");
    assert_eq!(page.send(Command::Send).controller.take_shared(), None);
    assert_eq!(page.wait(5000).click("2").lasting_stage(&memory), TO_BE_SENT);
    assert_eq!(page.click("3").page().message, "You have made your move. Send it, or undo it.");
    assert_eq!(page.send(Command::Undo).lasting_stage(&memory), my_turn);

    let answer = page.click("1").share();
    assert_eq!(page.lasting_stage(&memory), WAITING_FOR_X);
    assert_eq!(page.click("3").keys("4").page().message, "It is your friend's turn.");
    assert_eq!(page.send(Command::Undo).board(), "O...X....");
    for link in [INVITATION, &answer] {
        assert_eq!(browser(&memory, &[]).open(link).stage(), WAITING_FOR_X);
    }
}

#[test]
fn one_invitation_to_two_friends_makes_two_matches() {
    let [mut ann, mut bo, mut cy] = [(); 3].map(|()| new_browser());
    let invitation = ann.begin_by_link().click("5").share();
    let [from_bo, from_cy] = [&mut bo, &mut cy].map(|it| it.open(&invitation).click("1").share());
    ann.open(&from_bo).click("9").share();
    let to_cy = ann.open(&from_cy).click("3").share();
    assert_eq!(cy.open(&to_cy).board(), "O.X.X....");
    assert_eq!(
        (ann.open(&from_bo).board(), ann.page().status),
        ("O...X...X".into(), "Waiting for O".into())
    );
}

#[test]
fn in_a_new_browser_one_can_say_that_the_link_was_ones_own() {
    let [mut ann, mut bo] = [(); 2].map(|()| new_browser());
    let mut link = ann.begin_by_link().click("1").share();
    for (his, hers) in [("4", "2"), ("5", "3")] {
        link = ann.open(&bo.open(&link).click(his).share()).click(hers).share();
    }
    assert!(!bo.open(&link).buttons().contains("That was my move"));
    let memory = Memory::default();
    let mut elsewhere = browser(&memory, &[]);
    assert_eq!(elsewhere.open(&link).page().status, "You lose");
    let stage = elsewhere.send(Command::ClaimLastMove).lasting_stage(&memory);
    assert_eq!(
        stage,
        "You win! | In a rematch, your friend begins. | Back to my game, Review, *Rematch, Send again"
    );
}

#[test]
fn going_back_to_a_move_that_was_undone_swaps_no_sides() {
    let mut page = new_browser();
    let address = page.open(INVITATION).click("1").controller.link().unwrap();
    page.send(Command::Undo).controller.open_link(&address, Arrival::Resumed, Duration::ZERO);
    assert_eq!((page.board(), page.page().status), ("....X....".into(), "Your turn".into()));
}

#[test]
fn by_link_takes_up_a_last_move_that_was_never_sent() {
    let memory = Memory::default();
    browser(&memory, &[]).open("1cx1425z").click("3").open("1cx5z").click("1").share();
    let said = browser(&memory, &[Setting::Game(Variant::Five)]).begin_by_link().page().message;
    assert_eq!(said, "Send your last move, so that your friend sees it.");
}

#[test]
fn games_that_were_saved_in_format_1_go_on_in_format_2() {
    let saved = |entry: &str| Memory::holding(&format!(r#"{{"version":3,"links":[{{{entry}}}]}}"#));
    let anns = r#""stamp":1,"link":"1cx519z","play_as":"X","sent":true,"wins":2,"losses":1"#;
    let bos = r#""stamp":2,"link":"1cx51z","play_as":"O","sent":true,"wins":1,"losses":2"#;
    let [mut ann, mut bo] = [anns, bos].map(|entry| browser(&saved(entry), &[]));
    assert_eq!(ann.open("1cx519z").page().status, "Waiting for O");
    let answer = bo.open("1cx519z").click("3").share();
    assert!(answer.starts_with('2'));
    assert_eq!(bo.open("1cx519z").page().status, "Waiting for X");
    assert_eq!(ann.open(&answer).buttons(), "Back to my game, Hint");
    assert_eq!([ann.score(), bo.score()], ["X 2, O 1, draws 0"; 2]);
}

#[test]
fn a_link_of_a_later_format_says_so() {
    let view = new_browser().open("3cx5z").view();
    assert_eq!(view.form().unwrap().heading, "This link is from a newer version");
}

#[test]
fn two_people_play_a_game_and_a_rematch_whoever_asks_for_it() {
    for loser_asks in [true, false] {
        let memories = [Memory::default(), Memory::default()];
        let [mut ann, mut bo] = memories.each_ref().map(|memory| browser(memory, &[]));
        let mut link = ann.begin_by_link().click("1").share();
        for (his, hers) in [("4", "2"), ("5", "3")] {
            link = bo.open(&link).click(his).share();
            ann.open(&link).click(hers);
            if hers == "3" {
                let unsent = "You win! | Send your last move, so that your friend sees it. | \
                    Back to my game, Review, (Rematch), *Send";
                assert_eq!(ann.send(Command::NewGame).wait(5000).board(), "XXXOO....");
                assert_eq!(ann.lasting_stage(&memories[0]), unsent);
            }
            link = ann.share();
        }
        let lost = "You lose | Your friend played top right. | Back to my game, Review, *Rematch";
        assert_eq!(
            bo.open(&link).wait(5000).click("9").wait(5000).lasting_stage(&memories[1]),
            lost
        );
        assert_eq!(
            ann.page().message + &bo.view().footnote,
            "In a rematch, your friend begins.In a rematch, you begin."
        );

        if loser_asks {
            bo.send(Command::NewGame);
        } else {
            assert_eq!(ann.send(Command::NewGame).click("5").page().status, "Send the rematch");
            bo.open(&ann.share());
        }
        assert!(bo.lasting_stage(&memories[1]).starts_with("Your turn | You are O."));
        assert_eq!(ann.open(&bo.click("5").share()).page().status, "Your turn");
        assert_eq!(ann.tiles().map(|it| it.text), ["You (X): 1", "Draws: 0", "Friend (O): 0"]);
        assert_eq!(bo.tiles().map(|it| it.text), ["Friend (X): 1", "Draws: 0", "You (O): 0"]);
    }
}

#[test]
fn a_linked_game_touches_no_game_or_score_of_ones_own() {
    let memory = Memory::default();
    let own = || {
        memory
            .text()
            .unwrap()
            .split_once("\"matches\"")
            .unwrap()
            .1
            .split_once("}]")
            .unwrap()
            .0
            .to_owned()
    };
    let mut page = browser(
        &memory,
        &[Setting::Opponent(Opponent::Perfect), Setting::Switch(Switch::AutoRestart, true)],
    );
    page.click("1").wait(1000);
    assert_eq!(page.send(Command::Send).controller.take_shared(), None);
    let before = own();
    assert_eq!(page.begin_by_link().click("9").wait(5000).board(), "........X");
    assert_eq!(page.open("1cx1425z").click("3").wait(5000).page().status, "You win!");
    page.send(Command::Open(PageName::TryAgain)).click("3").send(DONE).send(Command::LeaveLink);
    assert_eq!((page.board(), page.controller.link(), own()), ("X...O....".into(), None, before));
}

#[test]
fn the_play_page_chooses_the_game_of_a_link_and_leaves_it() {
    let mut page = new_browser();
    page.send(OPEN_PLAY)
        .send(Command::PlayByLink)
        .send(Command::Set(Setting::Game(Variant::Ultimate)));
    assert_eq!(page.controller.link().unwrap(), BLANK_ULTIMATE);
    page.send(DONE).keys("55").send(OPEN_PLAY);
    for game in [Variant::Five, Variant::Ultimate] {
        page.send(Command::Set(Setting::Game(game)));
    }
    assert_eq!(page.send(DONE).board().matches('X').count(), 1);
    page.send(OPEN_PLAY);
    assert_eq!(page.send(Command::NewGame).controller.link().unwrap(), BLANK_ULTIMATE);
    page.send(OPEN_PLAY).send(Command::Set(Setting::Opponent(Opponent::Friend)));
    assert_eq!((page.controller.link(), page.send(DONE).board().len()), (None, 9));
    let window = Sitting::new(&[]).send(OPEN_PLAY).view();
    assert_eq!(window.control(Target::Button(Command::PlayByLink)), None);
}

#[test]
fn a_bad_link_gets_a_page_of_its_own_and_then_ones_own_match() {
    let (long, whole) = (format!("1cx{}z", "5".repeat(100_000)), IN_A_FOURTH_GAME);
    let cut = (1..whole.len()).map(|length| &whole[..length]);
    let bad = [
        "1cx55z",
        "1cx142536z",
        "1cx5zz",
        "1ux591",
        "1cx0z",
        "2cx5z",
        "1fx5z",
        "1cxé",
        "<b>",
        "1cx5…",
        &long,
    ];
    for link in cut.chain(bad) {
        let mut page = new_browser();
        let said = page.click("9").open("1cx5z").open(link).view();
        assert_eq!(said.form().unwrap().heading, "This link does not open", "{link}");
        assert!(said.announcement.text().ends_with("Ask your friend to send it again."));
        assert_eq!((page.send(DONE).board(), page.controller.link()), ("........X".into(), None));
    }
}

#[test]
fn a_link_hides_no_trouble_with_the_saved_match() {
    let mut page = browser(&Memory::holding(r#"{"version":4}"#), &[]);
    assert!(page.open("1cx5z").view().footnote.contains("newer version"));
}

#[test]
fn what_a_later_release_adds_to_the_links_is_kept() {
    let later = r#"{"link":"2qx5z","stamp":1},{"link":"1cx5z","play_as":"O","sent":true,"stamp":2,"clock":9}"#;
    let memory = Memory::holding(&format!(r#"{{"version":3,"links":[{later}]}}"#));
    browser(&memory, &[]).open("1cx5z").click("1");
    assert!(memory.text().unwrap().contains(r#"{"link":"2qx5z","stamp":1},{"link":"2cx"#));
    assert!(memory.text().unwrap().contains(r#""clock":9"#));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn no_text_makes_the_reader_panic(
        texts in prop::collection::vec(
            prop_oneof!["\\PC{0,40}", "[12][cmfu][xo][0-9a-zé+]{0,40}", "2[cmfu][xo][0v]{21}[1-9a-y]{0,9}z"],
            40,
        ),
    ) {
        let mut page = new_browser();
        for text in texts {
            let opened = page.open(&text).controller.link();
            prop_assert!(text.is_empty() || opened.is_some() != page.view().form().is_some());
            page.send(Command::NewGame).send(DONE);
        }
    }

    #[test]
    fn two_people_play_any_game_to_its_end(game in 0..4_usize, picks: [prop::sample::Index; 81]) {
        let flags = [Setting::Game(Variant::ALL[game])];
        let (mut mover, mut other) = (browser(&Memory::default(), &flags), browser(&Memory::default(), &[]));
        mover.begin_by_link();
        for pick in picks {
            let open_squares = Vec::from_iter(mover.page().board.cells.into_iter().filter(|it| it.playable));
            if open_squares.is_empty() {
                break;
            }
            let link = mover.send(Command::Press(pick.get(&open_squares).square)).share();
            prop_assert_eq!(other.open(&link).board(), mover.board());
            prop_assert!(mover.page().board.cells.iter().all(|it| !it.playable));
            std::mem::swap(&mut mover, &mut other);
        }
        prop_assert!(mover.buttons().contains("Rematch") && other.buttons().contains("Rematch"));
    }
}
