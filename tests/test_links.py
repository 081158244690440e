"""A game by link, between separate profiles of Chromium."""

import pytest
from harness import until

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
BAD = "That link is cut short or damaged. Ask for it again."


def share(page):
    page.button("Share").click()
    until(lambda: page.text("footnote"), "Link copied. Send it to the other player.")
    return page.tab.evaluate("navigator.clipboard.readText()")


def test_two_people_play_a_game_and_keep_their_own_matches(visit, site):
    first, second = visit(site.url, **CLIPBOARD), visit(site.url, **CLIPBOARD)
    second.click("9")
    first.click("1")
    saved, (sender, receiver) = [first.stored(), second.stored()], (first, second)
    for digit in "4253":
        receiver.tab.goto(share(sender))
        until(receiver.board, sender.board())
        assert "played" in receiver.text("message") and receiver.tab.is_visible(".square.last")
        receiver.click(digit)
        assert receiver.text("message") == "Press Share to send your move"
        sender, receiver = receiver, sender
    assert share(first) == site.url + "#1cx14253z"
    first.reload()
    assert first.state() == ("XXXOO....", "X wins", "Classic, by link")
    assert [first.stored(), second.stored()] == saved

    second.button("Back to my game").click()
    assert (second.board(), second.tab.url) == ("........X", site.url)
    second.tab.go_back()
    until(second.board, "XX.OO....")


def test_the_share_sheet_comes_first_and_the_link_itself_last(visit, site):
    page = visit(site.url, script="navigator.share = async (what) => { window.shared = what }")
    page.keys("5 s")
    assert page.tab.evaluate("shared") == {"url": site.url + "#1cx5z"}
    assert page.text("footnote") == ""
    page = visit(site.url, script="delete Navigator.prototype.clipboard")
    page.keys("5 s")
    until(lambda: page.text("footnote"), f"Copy this link and send it: {site.url}#1cx5z")


@pytest.mark.parametrize(
    "fragment",
    ["1cx51", "1cx55z", "1ux" + "5" * 50_000, "<img src=x onerror=alert(1)>", "%ff"],
    ids=["cut", "illegal", "overlong", "markup", "bytes"],
)
def test_a_bad_link_gets_one_message(visit, site, fragment):
    page = visit(f"{site.url}#{fragment}")
    assert (page.board(), page.text("footnote"), page.tab.url) == (".........", BAD, site.url)
    assert page.stored() is None
