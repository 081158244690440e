"""Real tabs and windows of one browser share a match, and lose no finished game.

One race is allowed: where two tabs move in one unfinished game at once, the later write stands.
The browser takes a moment to hand one tab's write to another, so look at a board before playing.
"""

import pytest
from harness import until
from harness.tabs import HeadedBrowser

X_WINS = "1 4 2 5 3 n"


@pytest.fixture
def chromium(desktop, site, tmp_path):
    with HeadedBrowser(desktop, tmp_path / "profile", site.url) as browser:
        yield browser


def test_a_tab_that_comes_back_from_another_site_shows_the_others_play(chromium, site):
    away = chromium.open()
    # A worker that takes over later would throw the page out of the browser's cache.
    until(lambda: away.read("navigator.serviceWorker.controller?.state"), "activated")
    # Back passes over a page that nobody has touched.
    chromium.keys("h")
    until(lambda: away.read("navigator.userActivation.hasBeenActive"))
    away.read(f"window.kept = true; location = '{site.url.replace('127.0.0.1', 'localhost')}..'")
    until(lambda: away.read("location.hostname"), "localhost")
    other = chromium.open()
    chromium.keys(f"{X_WINS} 9")
    until(other.state, ("........X", "O to move", "X 1, O 0, draws 0"))
    chromium.switch("ctrl+Prior", to=away)
    chromium.keys("alt+Left")
    until(away.state, other.state())
    assert away.read("window.kept"), "the page was loaded anew, not taken from the cache"
    chromium.keys("1")
    until(away.state, ("O.......X", "X to move", "X 1, O 0, draws 0"))


def test_clicks_into_two_windows_in_turn_all_count(chromium):
    left, right = chromium.open(window_at=0), chromium.open(window_at=700)
    for window, board, digit in [
        (left, ".........", 1),
        (right, "X........", 4),
        (left, "X..O.....", 2),
        (right, "XX.O.....", 5),
        (left, "XX.OO....", 3),
    ]:
        until(lambda window=window: window.state()[0], board)
        window.click(digit)
    until(left.state, ("XXXOO....", "X wins", "X 1, O 0, draws 0"))
    until(right.state, (".........", "X to move", "X 1, O 0, draws 0"))


def test_a_frozen_tab_keeps_what_was_won_meanwhile(chromium):
    frozen, other = chromium.open(), chromium.open()
    for wins in range(1, 7):
        frozen.tools.send("Page.setWebLifecycleState", {"state": "frozen"})
        chromium.keys(f"n {X_WINS}")
        until(other.state, (".........", "X to move", f"X {wins}, O 0, draws 0"))
        chromium.switch("ctrl+Prior", to=frozen)
        until(frozen.state, (".........", "X to move", f"X {wins}, O 0, draws 0"))
        chromium.keys("5")
        until(frozen.state, ("....X....", "O to move", f"X {wins}, O 0, draws 0"))
        chromium.switch("ctrl+Next", to=other)
        until(other.state, frozen.state())


def test_tabs_that_write_at_the_same_moment_lose_no_game(chromium):
    """No hand is this quick, so a script types. Each window plays whole games in one breath."""
    windows = [chromium.open(window_at=0), chromium.open(window_at=700)]
    for window in windows:
        window.read("""window.won = 0; const timer = setInterval(() => {
            const press = (key) => document.dispatchEvent(new KeyboardEvent('keydown', { key }));
            [...'n14253'].forEach(press);
            won += document.title.endsWith('X wins');
            if (won === 10) clearInterval(timer);
        }, 20)""")
    for window in windows:
        until(lambda w=window: w.read("won"), 10, seconds=30)
    for window in windows:
        until(lambda w=window: w.state()[2], "X 20, O 0, draws 0")


def test_a_hidden_tab_does_not_begin_the_next_game(chromium):
    hidden, used = chromium.open(), chromium.open()
    # Against Perfect, as O.
    chromium.keys("p Down Right Right Right Right Right Return Down Down Right Return Escape")
    while (status := used.state()[1]).endswith("to move"):
        if status == "O to move":
            board = used.state()[0]
            chromium.keys(str(board.index(".") + 1))
            until(lambda before=board: used.state()[0] != before)
    result = used.state()
    # Once the hidden tab knows of the result, its own clock is run past any pause.
    until(lambda: hidden.state()[2], result[2])
    later = hidden.read("performance.now()") + 5000
    hidden.tools.send("Emulation.setVirtualTimePolicy", {"policy": "advance", "budget": 6000})
    until(lambda: hidden.read("performance.now()") > later)
    assert (used.state(), hidden.state()[0]) == (result, ".........")
