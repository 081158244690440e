//! Games by link.

mod common;

use common::memory::Memory;
use common::*;
use proptest::prelude::*;
use ttt_match::*;

/// These are promised: docs/link.md has them, and each must always open as this board.
const RECORDED: [(&str, &str, &str); 5] = [
    ("1cxz", ".........", "X to move"),
    ("1cx519z", "O...X...X", "O to move"),
    ("1mo14253z", "OOOXX....", "X wins"),
    ("1fxmayz", "O...........X...........X", "O to move"),
    (
        "1ux591z",
        "..................................................X.........O....................",
        "X to move",
    ),
];

fn browser(memory: &Memory, flags: &[Setting]) -> Sitting {
    Sitting::hosted(Host::Browser, Some(Box::new(memory.saver())), flags)
}

fn open<'a>(sitting: &'a mut Sitting, link: &str) -> &'a mut Sitting {
    sitting.controller.open_link(link, sitting.now);
    sitting
}

fn share(sitting: &mut Sitting) -> Option<String> {
    sitting.send(Command::Share).controller.take_shared()
}

#[test]
fn recorded_links_open_and_are_written_alike() {
    for (link, board, status) in RECORDED {
        let mut page = browser(&Memory::default(), &[]);
        assert_eq!((&*open(&mut page, link).board(), &*page.status()), (board, status));
        assert_eq!(share(&mut page).as_deref(), Some(link));
    }
}

#[test]
fn a_linked_game_touches_no_saved_game_or_score() {
    let memory = Memory::default();
    let mut page = browser(&memory, &[Setting::Opponent(Opponent::Perfect)]);
    page.click("1").wait(1000);
    let saved = memory.text();
    open(&mut page, "1cx1425z").wait(5000);
    assert_eq!(page.page().message, "O played center.");
    page.click("3").wait(5000).send(Command::Continue);
    assert_eq!(page.page().message, "Press Share to send your move");
    assert_eq!(share(&mut page).as_deref(), Some("1cx14253z"));
    page.send(Command::Undo).send(Command::Redo).send(Command::NewGame).click("5").wait(5000);
    assert_eq!(page.controller.link().as_deref(), Some("1co5z"));
    page.send(Command::LeaveLink);
    assert_eq!((page.board(), page.controller.link()), ("X...O....".into(), None));
    assert_eq!(memory.text(), saved);
}

#[test]
fn a_bad_link_gets_the_one_message_and_ones_own_match() {
    let (long, whole) = (format!("1cx{}z", "5".repeat(100_000)), "1ux591z");
    let cut = (1..whole.len()).map(|length| &whole[..length]);
    let bad = ["1cx55z", "1cx142536z", "1cx5zz", "1cx0z", "2cx5z", "1fx5z", "1cxé", "<b>", &long];
    for link in cut.chain(bad) {
        let mut page = browser(&Memory::default(), &[]);
        open(page.click("9"), "1cx5z");
        let said = open(&mut page, link).view();
        assert_eq!(said.footnote, "That link is cut short or damaged. Ask for it again.", "{link}");
        assert!(said.announcement.text().ends_with(&said.footnote));
        assert_eq!((page.board(), page.controller.link()), ("........X".into(), None));
    }
}

#[test]
fn a_rematch_is_to_be_sent_and_no_countdown_begins_it() {
    let mut page = browser(&Memory::default(), &[Setting::Switch(Switch::AutoRestart, true)]);
    assert_eq!(open(&mut page, "1cx14253z").wait(5000).status(), "X wins");
    assert_eq!(
        page.send(Command::NewGame).click("1").page().message,
        "Press Share to send your move"
    );
    let options = page.send(OPEN_OPTIONS).view();
    assert!(
        options.control(Target::Button(Command::Toggle(Switch::AutoRestart))).unwrap().selected
    );
}

#[test]
fn a_link_hides_no_trouble_with_the_saved_match() {
    let mut page = browser(&Memory::holding(r#"{"version":4}"#), &[]);
    assert!(open(&mut page, "1cx5z").view().footnote.contains("newer version"));
}

#[test]
fn only_a_browser_shares() {
    assert_eq!(share(&mut Sitting::new(&[])), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn two_people_play_any_game_to_its_end(game in 0..4_usize, picks: [prop::sample::Index; 81]) {
        let flags = [Setting::Game(Variant::ALL[game])];
        let (mut mover, mut other) = (browser(&Memory::default(), &flags), browser(&Memory::default(), &[]));
        for pick in picks {
            let open_squares = Vec::from_iter(mover.page().board.cells.into_iter().filter(|it| it.playable));
            if open_squares.is_empty() {
                break;
            }
            let link = share(mover.send(Command::Press(pick.get(&open_squares).square))).unwrap();
            prop_assert_eq!(open(&mut other, &link).page().board, mover.page().board);
            std::mem::swap(&mut mover, &mut other);
        }
        prop_assert!(!mover.status().contains("to move"));
    }
}
