"""In each presentation: lose, learn why from the review, and win with Try again."""

import json
import time
from types import SimpleNamespace

import pytest
from harness import until
from harness.browser import KEY
from harness.terminal import Terminal

ENDING = "63 36 67 72 29 91 15 54 48 86 65 55 52 28 84 49 92 22 21 18 87 75 51 19 98 88 83 39 95 58"
# The moves so far, the keys that throw the win away, those that keep it, and what the review says.
GAMES = {
    "5x5": ("a3 e2", "a1", "a2", ["You lost the game at move 3", "O plays", "a2 would have won."]),
    "ultimate": (
        f"{ENDING} 81 17",
        "4",
        "7",
        ["You lost the game at move 33", "That sent O", "bottom left would"],
    ),
}


def saved_match(game):
    """Against Rival's top rung, which lets no won game go."""
    pairing = {"game": game, "opponent": "rival"}
    match = pairing | {"moves": GAMES[game][0].split(), "rung": 16}
    return json.dumps({"version": 3, "options": pairing, "matches": [match]})


@pytest.fixture
def home(game, tmp_path):
    (tmp_path / "tictactoe").mkdir()
    (tmp_path / "tictactoe/state.json").write_text(saved_match(game))
    return {"XDG_STATE_HOME": str(tmp_path)}


def learn(game, screen):
    _, mistake, better, lesson = GAMES[game]

    def sees(words):
        until(lambda: words in screen.words() or screen.words(), seconds=30)

    def follow_hints_until(result):
        deadline = time.monotonic() + 90
        while result not in (words := screen.words()):
            assert time.monotonic() < deadline, words
            if "Your turn" in words:
                screen.keys("h\r")
            time.sleep(0.1)

    sees("Your turn")
    screen.keys(mistake)
    follow_hints_until("The computer wins")
    screen.keys("v")
    heading, cause, better_in_words = lesson
    sees(heading)
    sees(cause)
    assert better_in_words not in screen.words()
    screen.keys("ll")
    sees("Step ")
    screen.keys("kk")
    sees(cause)
    screen.keys("h")
    sees(better_in_words)
    screen.keys("t" + better)
    sees("With it you can win.")
    follow_hints_until("You win!")


@pytest.mark.parametrize("game", GAMES)
def test_in_the_window(game, program, desktop, reader, home):
    with desktop.window([program], env=home | reader.env) as window:
        keys = lambda text: window.keys(" ".join(text).replace("\r", "Return"))  # noqa: E731
        learn(game, SimpleNamespace(keys=keys, words=lambda: " ".join(reader.texts())))


@pytest.mark.parametrize("game", GAMES)
def test_in_the_terminal(game, program, home):
    with Terminal([program, "terminal"], env=home) as terminal:
        learn(game, SimpleNamespace(keys=terminal.type, words=lambda: " ".join(terminal.rows())))


@pytest.mark.parametrize("game", GAMES)
def test_on_the_page(game, visit, site):
    store = f"localStorage.setItem({json.dumps(KEY)}, {json.dumps(saved_match(game))})"
    page = visit(site.url, script=store, size=(320, 568))
    learn(game, SimpleNamespace(keys=page.tab.keyboard.type, words=lambda: page.text("words")))
