"""One scripted match gives the same boards, statuses and score in every presentation."""

from harness import until
from harness.terminal import Terminal

# Keys, and then the board, status and score.
SCRIPT = [
    ("1 1 2", "XO.......", "X to move", "X 0, O 0, draws 0"),
    ("5 3 9", "XOO.X...X", "X wins", "X 1, O 0, draws 0"),
    ("4 u u", "XO..X....", "O to move", "X 0, O 0, draws 0"),
    ("r r", "XOO.X...X", "X wins", "X 1, O 0, draws 0"),
    ("n 1 2 3 5 4 6 8 7 9", "XOXXOOOXX", "Draw", "X 1, O 0, draws 1"),
    ("n 5 n 1 4 2 5 9 6", "XX.OOO..X", "O wins", "X 1, O 1, draws 1"),
    ("n 2 5 3 6 4 8 7 9 1", "XXXXOOXOO", "X wins", "X 2, O 1, draws 1"),
]


def follow_script(press, state):
    for keys, *expected in SCRIPT:
        press(keys)
        until(state, tuple(expected))


def test_in_the_window(program, desktop, reader):
    with desktop.window([program, "--no-save"], env=reader.env) as window:
        follow_script(window.keys, reader.state)


def test_in_the_terminal(program):
    with Terminal([program, "terminal", "--no-save"]) as terminal:
        terminal.expect("X to move")
        follow_script(lambda keys: terminal.type(keys.replace(" ", "")), terminal.state)


def test_in_the_page(visit, site):
    page = visit(site.url)
    follow_script(page.keys, page.state)
