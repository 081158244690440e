"""The window and the page by ear, with the real screen reader."""

import os

from harness import until
from harness.browser import QUIET
from harness.orca import Orca

GRID = (0x8C, 0x85, 0x77)
# A key, and all that is said after it.
GAME = [
    ("p", ["Classic toggle button pressed.", "Play."]),
    ("Down", ["Opponent panel.", "Friend toggle button pressed."]),
    ("Right", ["Easy toggle button not pressed."]),
    ("Right", ["Medium toggle button not pressed."]),
    ("Right", ["Hard toggle button not pressed."]),
    ("Right", ["Perfect toggle button not pressed."]),
    ("Return", ["pressed", "It never loses. A draw is the best anyone can do."]),
    ("Escape", ["Center, empty push button.", "Back to the game. Your turn."]),
    ("Up", ["Top middle, empty push button."]),
    ("Left", ["Top left, empty push button."]),
    ("Return", ["Top left, X", "The computer played center. Your turn."]),
    ("Return", ["That square is taken. Pick an empty one."]),
    ("Return", ["That square is taken. Pick an empty one."]),
    ("Right", ["Top middle, empty push button."]),
    ("Return", ["Top middle, X", "The computer played top right. Your turn."]),
    (
        "h",
        [
            "Bottom left, empty push button.",
            "Bottom left keeps the draw. It blocks O's line from top right to bottom left.",
        ],
    ),
    ("Up", ["Middle left, empty push button."]),
    (
        "Return",
        [
            "Middle left, X",
            "The computer played bottom left. The computer wins. X 0, O 1, draws 0. "
            "Review shows why. Press N for a new game.",
        ],
    ),
    (
        "v",
        [
            "Next move push button.",
            "Review. You lost the game at move 5. You played middle left. "
            "O plays bottom left. That wins the game.",
        ],
    ),
    (
        "Escape",
        [
            "Middle left, X push button.",
            "Back to the game. The computer wins. X 0, O 1, draws 0. "
            "Review shows why. Press N for a new game.",
        ],
    ),
    ("n", ["Middle left, empty", "New game. Your turn."]),
    ("o", ["Coach check box not checked.", "Options."]),
    ("Return", ["checked"]),
    ("Down", ["Start the next game by itself check box not checked."]),
    ("Down", ["Sound check box not checked."]),
    ("Return", ["checked"]),
    ("Down", ["Animation check box checked."]),
    ("m", ["Sound: Off."]),
    ("Up", ["Sound check box not checked."]),
    ("Return", ["checked"]),
    (
        "Escape",
        [
            "Middle left, empty push button.",
            "Back to the game. Your turn. If nobody makes a mistake, it will be a draw. "
            "Coach says: here you can get a draw.",
        ],
    ),
    ("Right", ["Center, empty push button.", "Coach says: here you can get a draw."]),
    ("m", ["Sound: Off."]),
]
# A key, and what must be among the things that are said after it.
PAGE_GAME = [
    ("question", "Get three of your marks in a row"),
    ("Escape", "Back to the game. X to move."),
    ("Return", "X played center. O to move."),
    ("Return", "That square is taken."),
    ("Right", "Middle right, empty push button."),
    ("1", "O played top left. X to move."),
    ("u", "Undone. O to move."),
    ("2", "O played top middle."),
    ("1", "X played top left."),
    ("3", "O played top right."),
    ("9", "X wins."),
    ("v", "Review. O lost the game at move 2. O played top middle."),
    ("t", "Try again."),
    ("1", "That move keeps the draw"),
]


def test_a_game_against_the_computer_is_told_whole_and_once(program, desktop, reader):
    with Orca(desktop, reader) as orca:
        window = orca.enter_context(desktop.window([program, "--no-save"], env=reader.env))
        until(lambda: any("Press F1 for help" in said for said in orca.said), seconds=30)
        for key, expected in GAME:
            print(key)  # Shown on a failure, to tell how far the game came.
            assert orca.hears(lambda key=key: window.keys(key), expected[-1]) == expected


def test_the_page_is_played_by_ear(site, desktop, reader, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    # With no address bar, the keys can go only to the page.
    chromium = ["chromium", f"--app={site.url}", f"--user-data-dir={home}", "--no-first-run"]
    chromium += [*QUIET, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    chromium += ["--force-renderer-accessibility", "--disable-gpu", "--test-type"]
    chromium += ["--no-sandbox"] if os.geteuid() == 0 else []
    env = reader.env | {"HOME": str(home), "ACCESSIBILITY_ENABLED": "1"}
    with Orca(desktop, reader) as orca, desktop.window(chromium, "X to move", env) as window:
        orca.says("Press F1 for help")
        # Chromium drops the keys that come before a page is on the screen.
        until(lambda: GRID in window.colours())
        for key, words in PAGE_GAME:
            orca.says(words, after=lambda key=key: window.keys(key))
