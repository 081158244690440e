//! Games by link.

use proptest::prelude::*;
use ttt_match::*;

use crate::common::memory::Memory;
use crate::common::*;

/// These links are promised: docs/link.md has them, and each must always open as this board.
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
        self.controller.open_link(link, self.now);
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

    /// The labels of the Play page's buttons for other matches by link.
    fn offers(&mut self) -> Vec<String> {
        let view = self.send(OPEN_PLAY).view();
        let is_offer = |it: &&Control| matches!(it.target, Target::Button(Command::ResumeLink(_)));
        view.controls().filter(is_offer).map(|it| it.label.clone()).collect()
    }

    fn press(&mut self, label: &str) -> &mut Self {
        let target = self.view().controls().find(|it| it.label == label).unwrap().target;
        self.input(Input::Activate(target))
    }

    /// All that tells the player where they stand.
    fn stage(&self) -> String {
        format!("{} | {} | {}", self.page().status, self.page().message, self.buttons())
    }

    /// Returns the stage of the match, which a reload has to show alike.
    fn lasting_stage(&self, memory: &Memory) -> String {
        let mut reloaded = browser(memory, &[]);
        reloaded.open(&self.controller.link().unwrap());
        assert_eq!((reloaded.stage(), reloaded.score()), (self.stage(), self.score()));
        self.stage()
    }
}

const BLANK_ULTIMATE: &str = "2ux000000000000000000000z";
const TO_BE_SENT: &str =
    "Send your move | Your friend needs the link to see it. | Back to my game, Undo, *Send";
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
        "O to move | X played center. If you are O, make your move. | Back to my game, Hint";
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
    assert_eq!(browser(&memory, &[]).open(&answer).stage(), WAITING_FOR_X);
    assert_eq!(
        browser(&memory, &[]).open(INVITATION).stage(),
        "Waiting for X | That link is older than the game shown here. | Back to my game, Send again"
    );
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
    let said = ann.open(&invitation).page().message;
    assert!(said.starts_with("You have opened 2 answers to this invitation."), "{said}");
}

/// X and O, each in a browser that knows the match, and the link that each move made.
fn played(moves: &str) -> ([Sitting; 2], Vec<String>) {
    let mut players = [(); 2].map(|()| new_browser());
    let mut links: Vec<String> = Vec::new();
    for (index, digit) in moves.split(' ').enumerate() {
        let mover = &mut players[index % 2];
        match links.last() {
            Some(link) => mover.open(link),
            None => mover.begin_by_link(),
        };
        links.push(mover.click(digit).share());
    }
    (players, links)
}

#[test]
fn a_new_browser_speaks_of_x_and_o_and_stores_nothing() {
    let (_, links) = played("5 1 3 7 9 4");
    let memory = Memory::default();
    let mut page = browser(&memory, &[]);
    assert_eq!(
        page.open(&links[5]).lasting_stage(&memory),
        "O wins | O played middle left. | Back to my game, Review, *Rematch"
    );
    assert_eq!(page.tiles().map(|it| it.text), ["Player X: 0", "Draws: 0", "Player O: 1"]);
    assert_eq!(page.view().footnote, "In a rematch, O begins.");
    assert_eq!(
        page.send(Command::NewGame).stage(),
        "O to move | If you are O, make your move. If not, send O the link. | Back to my game, Hint, Send"
    );
    page.share();
    assert_eq!((page.page().status, memory.text()), ("O to move".into(), None));
}

#[test]
fn a_move_that_was_never_sent_takes_no_side() {
    let ([mut x, _], links) = played("5 1");
    let mut elsewhere = new_browser();
    elsewhere.open(&links[1]).click("2");
    let from_x = x.open(&links[1]).click("9").share();
    assert!(elsewhere.open(&from_x).page().message.contains("differ at move 3."));
    assert!(elsewhere.tiles().iter().all(|it| it.caption != "You"));
    assert_eq!(elsewhere.press("Use the link").page().status, "O to move");
    assert_eq!(elsewhere.send(Command::LeaveLink).offers(), ["Classic, move 4: O to move"]);
}

#[test]
fn a_later_game_that_was_reached_elsewhere_is_asked_about() {
    let ([mut x, _], mut links) = played("5");
    for digit in ["1", "3", "7", "9", "4"] {
        links.push(new_browser().open(links.last().unwrap()).click(digit).share());
    }
    let rematch = new_browser().open(&links[5]).send(Command::NewGame).click("5").share();
    assert!(x.open(&rematch).page().message.contains("differ in the score."));
    assert!(x.press("Keep mine").page().message.starts_with("That link is from a later game."));
    assert_eq!(x.open(&rematch).press("Use the link").score(), "X 0, O 1, draws 0");
}

#[test]
fn a_move_that_was_made_for_me_elsewhere_is_asked_about() {
    for (button, board, status) in
        [("Keep mine", "O...X....", "Your turn"), ("Use the link", "OX..X....", "O to move")]
    {
        let (memory, mut o) = (Memory::default(), new_browser());
        let mut x = browser(&memory, &[]);
        let answer = o.open(&x.begin_by_link().click("5").share()).click("1").share();
        let wrong = new_browser().open(&answer).click("2").share();
        assert_eq!(
            x.open(&wrong).lasting_stage(&memory),
            "Which game stands? | The link has your move 3, and this browser does not. The board \
             shows the link's game. | Back to my game, Keep mine, Use the link"
        );
        assert_eq!(x.click("9").page().message, "First choose which game stands.");
        x.press(button).lasting_stage(&memory);
        assert_eq!((&*x.board(), &*x.page().status), (board, status));
    }
}

#[test]
fn an_answer_to_an_old_link_is_asked_about_and_the_latest_can_be_sent_again() {
    let ([mut x, _], links) = played("5 1 9 2 3");
    let mut elsewhere = new_browser();
    let stray = elsewhere.open(&links[2]).click("4").share();
    assert!(
        x.open(&stray).page().message.starts_with("The link and this browser differ at move 4.")
    );
    assert!(x.press("Keep mine").page().message.starts_with("Send your game again"));
    let next = elsewhere.open(&x.share()).press("Use the link").click("7").share();
    assert_eq!((x.open(&next).board(), x.page().status), ("OOX.X.O.X".into(), "Your turn".into()));
}

#[test]
fn a_move_that_was_passed_on_and_then_undone_is_asked_about() {
    let ([mut x, mut o], links) = played("5 1");
    let address = x.open(&links[1]).click("9").controller.link().unwrap();
    let other = x.send(Command::Undo).click("3").share();
    let answer = o.open(&address).click("2").share();
    for (page, link) in [(&mut o, other), (&mut x, answer)] {
        assert!(page.open(&link).page().message.contains("differ at move 3."));
    }
}

#[test]
fn a_friend_who_ends_the_game_and_asks_for_a_rematch_raises_no_question() {
    let ([mut x, mut o], _) = played("5 1 3 7 9 4");
    let rematch = o.send(Command::NewGame).click("5").share();
    assert_eq!(
        (x.open(&rematch).page().status, x.score()),
        ("Your turn".into(), "X 0, O 1, draws 0".into())
    );
}

#[test]
fn a_bystander_can_look_at_an_answer_and_still_accept() {
    let ([mut x, _], links) = played("5 1");
    let mut bystander = new_browser();
    let answer = bystander.open(&links[1]).open(&links[0]).click("2").share();
    assert_eq!(bystander.open(&links[1]).page().status, "X to move");
    assert_eq!(x.open(&answer).page().status, "Your turn");
}

#[test]
fn by_link_begins_a_new_match_and_each_open_one_has_a_button() {
    let memory = Memory::default();
    browser(&memory, &[]).open("1cx1425z").click("3").open("1cx5z").click("1").share();
    let mut page = browser(&memory, &[Setting::Game(Variant::Ultimate)]);
    assert_eq!(page.begin_by_link().controller.link().unwrap(), BLANK_ULTIMATE);
    assert_eq!(page.offers(), ["Classic, move 3: Waiting for X", "Classic, move 5: X wins"]);
    let said = page.press("Classic, move 5: X wins").page().message;
    assert_eq!(said, "Send your last move, so that your friend sees it.");
    page.share();
    assert_eq!(page.begin_by_link().click("5").offers()[0], "Classic, move 5: You win!");
}

#[test]
fn the_tab_of_an_invitation_follows_its_first_answer() {
    let memory = Memory::default();
    let mut old_tab = browser(&memory, &[]);
    let answer = new_browser().open(&old_tab.begin_by_link().click("5").share()).click("1").share();
    browser(&memory, &[]).open(&answer);
    assert_eq!(old_tab.input(Input::StorageChanged).page().status, "Your turn");
}

#[test]
fn an_inviter_keeps_32_matches() {
    let mut x = new_browser();
    let answers = Vec::from_iter((0..32).map(|_| {
        let invitation = x.send(Command::LeaveLink).begin_by_link().click("5").share();
        let answer = new_browser().open(&invitation).click("1").share();
        x.open(&answer);
        answer
    }));
    assert_eq!(x.send(Command::LeaveLink).begin_by_link().offers().len(), 32);
    assert_eq!(x.open(&answers[0]).page().status, "Your turn");
}

#[test]
fn saved_matches_whose_side_was_assumed_open_with_no_side() {
    let entry = format!(r#""stamp":1,"link":"{IN_A_FOURTH_GAME}","play_as":"O","sent":true"#);
    let file = format!(r#"{{"version":3,"links":[{{{entry},"side_assumed":true}}]}}"#);
    let mut page = browser(&Memory::holding(&file), &[]);
    assert_eq!(page.offers(), ["Classic, move 3: O to move"]);
    assert_eq!(page.press("Classic, move 3: O to move").board(), "X...O....");
    assert_eq!(page.score(), "X 2, O 0, draws 1");
}

#[test]
fn an_invitation_that_was_saved_beside_its_answer_is_no_match_of_its_own() {
    let entry =
        |stamp, link| format!(r#"{{"stamp":{stamp},"link":"{link}","play_as":"X","sent":true}}"#);
    let entries = [entry(1, INVITATION), entry(2, "2cxk3f9a07hq2vd00000000051z")].join(",");
    let mut page =
        browser(&Memory::holding(&format!(r#"{{"version":3,"links":[{entries}]}}"#)), &[]);
    assert_eq!(page.offers(), ["Classic, move 3: Your turn"]);
    assert_eq!(page.open(INVITATION).board(), "O...X....");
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
    let mut page = new_browser();
    assert_eq!(
        page.open("3cx5z").view().form().unwrap().heading,
        "This link is from a newer version"
    );
    assert_eq!(page.controller.link().unwrap(), "3cx5z");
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
    assert_eq!(page.open("1cx1425z").click("3").wait(5000).page().status, "X wins");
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
    page.send(DONE).keys("55").send(OPEN_PLAY).send(Command::Set(Setting::Game(Variant::Five)));
    let offer = "Ultimate, move 1: Send your move";
    assert_eq!(page.press(offer).board().matches('X').count(), 1);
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
            prop_assert!(text.is_empty() || opened.is_some() != (page.view().page == PageName::BadLink));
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
