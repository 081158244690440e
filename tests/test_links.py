"""A game by link, between separate profiles of Chromium."""

import json
import re

import pytest
from harness import until

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SHEET = "navigator.share = async (what) => { window.shared = what }"


def send(page, button="Send"):
    page.button(button).click()
    until(lambda: page.text("footnote"), "Link copied. Paste it in a message to your friend.")
    return page.tab.evaluate("navigator.clipboard.readText()")


def stage(page):
    """The status and the buttons, which have to be the same after a reload."""
    seen = []
    for _ in range(2):
        seen.append((page.text("status"), page.tab.locator("#buttons button").all_inner_texts()))
        page.reload()
    assert seen[0] == seen[1]
    return f"{seen[0][0]}: {', '.join(seen[0][1])}"


def receive(page, link, sender):
    page.tab.goto(link)
    until(page.board, sender.board())


def test_two_people_play_a_game_and_a_rematch_and_keep_their_own_matches(visit, site):
    first, second = visit(site.url, **CLIPBOARD), visit(site.url, **CLIPBOARD)
    second.click("9")
    own_matches = json.loads(second.stored())["matches"]
    for name in ["Classic, two players", "By link", "Done"]:
        first.button(name).click()
    until(lambda: first.tab.url, site.url + f"#2cx{'0' * 21}z")
    sender, receiver = first, second
    for digit, next_mark in zip("1425", "OXOX", strict=True):
        turn = "O to move" if digit == "4" else "Your turn"
        assert stage(sender) == f"{turn}: Back to my game, Hint"
        sender.click(f"{digit} 8")
        assert stage(sender) == "Send your move: Back to my game, Undo, Send"
        link = send(sender)
        sender.click("8")
        assert stage(sender) == f"Waiting for {next_mark}: Back to my game, Send again"
        receive(receiver, link, sender)
        assert ("X played" if digit == "1" else "Your friend played") in receiver.text("message")
        sender, receiver = receiver, sender
    first.click("3")
    assert stage(first) == "You win!: Back to my game, Review, Rematch, Send"
    receive(second, send(first), first)
    assert stage(second) == "You lose: Back to my game, Review, Rematch"
    assert second.text("footnote") == "In a rematch, you begin."

    second.button("Rematch").click()
    second.click("5")
    receive(first, send(second), second)
    assert first.state() == ("....O....", "Your turn", "X 1, O 0, draws 0")
    assert json.loads(second.stored())["matches"] == own_matches
    assert json.loads(first.stored())["matches"] == []

    second.button("Back to my game").click()
    assert (second.board(), second.tab.url) == ("........X", site.url)
    second.tab.go_back()
    until(lambda: second.text("status"), "Waiting for X")


def test_three_people_play_overlapping_matches_with_one_opening(visit, site):
    ann, bo, cy = (visit(site.url, **CLIPBOARD) for _ in range(3))
    for name in ["Classic, two players", "By link", "Done"]:
        ann.button(name).click()
    ann.click("5")
    links = dict.fromkeys([bo, cy], send(ann))
    old = []

    def arrive(page, link, status):
        page.tab.goto("about:blank")
        page.tab.goto(link)
        until(lambda: page.text("status"), status)

    def move(page, friend, digit):
        arrive(page, links[friend], "O to move" if digit == "1" and len(old) < 2 else "Your turn")
        page.click(digit)
        old.append(links[friend])
        links[friend] = send(page)

    for turn, digit in enumerate("192367"):
        for friend in bo, cy:
            move(ann if turn % 2 else friend, friend, digit)
    arrive(bo, links[bo], "You lose")
    bo.button("Rematch").click()
    bo.click("5")
    final, links[bo] = links[bo], send(bo)
    arrive(bo, final, "Waiting for X")
    move(ann, bo, "1")
    assert ann.state()[::2] == ("X...O....", "X 1, O 0, draws 0")
    arrive(ann, old[3], "You win!")
    arrive(cy, old[1], "Waiting for X")
    arrive(cy, links[cy], "You lose")

    elsewhere = visit(links[bo], **CLIPBOARD)
    assert elsewhere.state() == ("X...O....", "O to move", "X 1, O 0, draws 0")
    assert elsewhere.stored() is None
    elsewhere.click("9")
    arrive(bo, send(elsewhere), "Which game stands?")
    assert stage(bo) == "Which game stands?: Back to my game, Keep mine, Use the link"
    bo.button("Keep mine").click()
    assert bo.state()[:2] == ("X...O....", "Your turn")


def test_a_match_whose_link_was_only_copied_has_a_button_at_the_next_visit(visit, site):
    page = visit(site.url + "#1cx5z", **CLIPBOARD)
    page.click("1")
    send(page)
    page.tab.goto("about:blank")
    page.tab.goto(site.url)
    for name in ["Classic, two players", "Classic, move 3: Waiting for X"]:
        page.button(name).click()
    assert page.board() == "O...X...."


def test_a_link_of_a_later_format_outlasts_a_reload(visit, site):
    page = visit(site.url + "#3cx5z")
    page.tab.reload()
    until(lambda: page.text("heading"), "This link is from a newer version")
    assert page.tab.url == site.url + "#3cx5z"


def test_ones_own_link_leads_to_waiting_and_an_older_tab_keeps_up(visit, site):
    page = visit(site.url + "#1cx521z", **CLIPBOARD)
    page.click("9")
    tab = page.tab.context.new_page()
    tab.goto(own := send(page))
    until(lambda: tab.inner_text("#status"), "Waiting for X")
    tab.goto(answer := own.removesuffix("z") + "7z")
    until(lambda: (page.text("status"), page.tab.url), ("Your turn", answer))


def test_the_share_sheet_comes_first_and_the_link_itself_last(visit, site):
    link = re.escape(site.url) + r"#2cx\w{21}51z"
    page = visit(site.url + "?fbclid=123#1CX5Z).", script=SHEET)
    page.keys("1 s")
    assert re.fullmatch(link, page.tab.evaluate("shared.url"))
    until(lambda: (page.text("status"), page.text("footnote")), ("Waiting for X", ""))
    page = visit(site.url + "#1cx5z", script="delete Navigator.prototype.clipboard")
    page.keys("1 s")
    page.tab.click("#footnote b")
    assert re.fullmatch(link, page.tab.evaluate("getSelection().toString()"))
    assert page.text("footnote").startswith("Copy this link and send it:")
    page.keys("Control+c")
    until(lambda: page.text("status"), "Waiting for X")


def test_a_second_send_while_the_share_sheet_is_open_sends_nothing(visit, site):
    sheet = """navigator.share = () => new Promise((_, refuse) => {
        if (window.cancel) refuse(new DOMException('', 'InvalidStateError'));
        else window.cancel = () => refuse(new DOMException('', 'AbortError'));
    })"""
    page = visit(site.url + "#1cx5z", script=sheet, **CLIPBOARD)
    page.keys("1 s s")
    page.tab.evaluate("cancel()")
    assert stage(page).startswith("Send your move")


@pytest.mark.parametrize(
    "sheet",
    ["async () => { throw new DOMException('', 'AbortError') }", "() => new Promise(() => {})"],
    ids=["closed", "silent"],
)
def test_a_share_sheet_that_sends_nothing_leaves_the_link_to_copy(visit, site, sheet):
    page = visit(site.url + "#1cx5z", script=f"navigator.share = {sheet}", **CLIPBOARD)
    page.keys("1 s")
    page.tab.wait_for_selector("#footnote b")
    assert page.text("status") == "Send your move"
    page.tab.click("#footnote b")
    until(lambda: page.text("status"), "Waiting for X")
    assert page.tab.evaluate("navigator.clipboard.readText()") == page.tab.url


@pytest.mark.parametrize(
    "fragment",
    ["1cx51", "1cx55z", "1ux" + "5" * 50_000, "<img src=x onerror=alert(1)>", "%ff"],
    ids=["cut", "illegal", "overlong", "markup", "bytes"],
)
def test_a_bad_link_gets_a_page_of_its_own(visit, site, fragment):
    page = visit(f"{site.url}#{fragment}")
    assert (page.text("heading"), page.tab.url) == ("This link does not open", site.url)
    page.button("Back to my game").click()
    assert (page.board(), page.stored()) == (".........", None)
