"""The page on small screens, its history, and what a click leaves behind."""

import pytest
from harness import outwait_pause, until
from harness.browser import MISFITS

ULTIMATE = "p ArrowRight ArrowRight ArrowRight Enter Escape"
SMALL = [(320, 454), (480, 320), (568, 320), (320, 568), (375, 600), (667, 331)]
OVERFLOW = """[
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
]"""


@pytest.mark.parametrize("size", SMALL)
def test_ultimates_squares_are_30_pixels_and_hold_still(visit, site, size):
    page = visit(site.url, size=size, locale="de")
    page.keys(ULTIMATE)
    box = page.square(41).bounding_box()
    assert min(box["width"], box["height"]) >= 30
    for keys in ["5", "1", "a", "5 9 5 5", "m", "h", "o Enter Escape"]:
        page.keys(keys)
        until(lambda: "…" not in page.text("message"))
        assert (page.square(41).bounding_box(), page.tab.evaluate(OVERFLOW)) == (box, [0, 0]), keys


def test_back_closes_our_pages_one_at_a_time_and_then_leaves(visit, site):
    page = visit(site.url)
    heading = lambda: page.text("heading") if page.tab.is_visible("#form") else page.text("title")  # noqa: E731
    page.keys("1 4 2 5 3")
    for names, after_each_back in [
        (["Help"], [""]),
        (["Options"], [""]),
        (["Classic, two players", "Reset score"], ["Play", ""]),
        (["Review", "Try again"], ["Review", ""]),
    ]:
        for name in names:
            page.button(name).click(delay=20)
            outwait_pause()
        for expected in after_each_back:
            page.tab.go_back()
            until(heading, expected)
    # Pages that are closed in another way leave no step behind.
    page.keys("o Escape p F1 Escape o")
    page.tab.wait_for_timeout(500)
    page.reload()
    until(lambda: page.tab.evaluate("history.state.depth"), 0)
    assert page.tab.is_visible("#game")
    page.tab.go_back()
    assert page.tab.url == "about:blank"


def test_forward_passes_a_page_that_was_open(visit, site):
    page = visit(site.url)
    page.keys("F1")
    until(lambda: page.tab.evaluate("history.state.depth"), 1)
    page.tab.goto("about:blank")
    page.tab.go_back()
    until(lambda: page.text("heading"), "Help")
    page.tab.go_back()
    until(lambda: page.tab.is_visible("#game"))
    page.tab.go_forward()
    until(lambda: page.tab.is_visible("#form"))
    page.tab.go_forward()
    assert page.tab.url == "about:blank"


def test_help_is_one_click_away_and_begins_with_the_rules_of_the_game(visit, site):
    page = visit(site.url)
    page.keys(ULTIMATE)
    assert page.button("Help").inner_text() == "?"
    page.button("Help").click()
    assert page.text("rows").startswith("Three in a row win a small board")
    assert page.tab.locator("#rows .picture svg > *").count() > 0


@pytest.mark.parametrize("key", ["p", "o"])
def test_a_page_that_goes_on_below_shows_it(visit, site, key):
    page = visit(site.url, size=(568, 320))
    sign = "getComputedStyle(document.querySelector('#foot'), '::before').content"
    page.keys(key)
    assert page.tab.evaluate(sign) == '""'
    page.tab.mouse.wheel(0, 2000)
    until(lambda: page.tab.evaluate(sign), "none")


@pytest.mark.parametrize("locale", ["en", "de"])
def test_enlarged_text_stays_in_its_buttons(visit, site, locale):
    page = visit(site.url, size=(320, 900), locale=locale)
    tools = page.tab.context.new_cdp_session(page.tab)
    tools.send("Page.enable")
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    until(lambda: page.tab.evaluate("getComputedStyle(document.body).fontSize"), "32px")
    assert page.tab.evaluate(MISFITS) == []


def test_after_a_click_on_a_button_the_keys_act_on_the_board(visit, site):
    page = visit(site.url)
    page.click("1 2")
    page.button("Undo").click()
    page.keys("Space")
    assert page.board() == "XO......."
    page.button("Hint").click()
    page.keys("Enter")
    assert page.board() == "XO..X...."


def test_the_square_under_the_pointer_or_the_focus_shows_where_it_sends(visit, site):
    page = visit(site.url)
    page.keys(ULTIMATE)
    page.square(3).hover()
    assert page.text("footnote") == "This square sends O to the top right board."
    page.keys("ArrowLeft")
    assert page.text("footnote") == "This square sends O to the middle left board."
    assert page.tab.locator("#blocks div:nth-child(4) i[data-mark=O]").is_visible()
