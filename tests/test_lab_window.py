"""`lab/tictactoe.py`, with real clicks."""

import shutil
import subprocess
import sys

import pytest
from harness import ROOT, until
from mistakes import STATUS, edited

YELLOW, INK = (0xFF, 0xE0, 0x66), (0x22, 0x25, 0x2B)


def dismiss_box(desktop, title):
    """Presses Return until the box closes, since Tk drops keys until its OK button is up."""

    def is_open_after_return():
        desktop.xdotool("key", "Return")
        return bool(desktop.find(f"^{title}"))

    until(lambda: desktop.xdotool("getwindowfocus", "getwindowname"), title)
    until(is_open_after_return, False)


@pytest.mark.parametrize("engine", [None, "with_list.py"], ids=["our module", "a student's file"])
def test_a_refused_move_a_win_and_a_draw(desktop, tmp_path, engine):
    presentation = shutil.copy(ROOT / "lab/tictactoe.py", tmp_path)
    if engine:
        shutil.copy(ROOT / "tests/engines" / engine, tmp_path / "ttt_logic.py")
    with desktop.window([sys.executable, presentation], stderr=subprocess.PIPE) as window:
        top = window.box()[3] - 480

        def point(digit, right=0):
            row, column = divmod(int(digit) - 1, 3)
            return 100 + 140 * column + right, top + 100 + 140 * row

        def play(digits, status):
            for digit in digits.split():
                window.click(*point(digit))
            until(window.title, f"Tic-Tac-Toe — {status}")

        window.click(5, top + 5)
        play("1 1", "O to move")
        until(lambda: len(desktop.find("^Square taken")), 1)
        dismiss_box(desktop, "Square taken")

        play("4 2 5 3", "X wins")
        until(lambda: window.picture().getpixel(point(2)), INK)
        assert window.picture().getpixel(point(3, right=55)) == YELLOW
        play("", "X to move")
        play("1 2 3 5 4 6 8 7 9", "Draw")
        until(lambda: window.picture().getpixel(point(5, right=-168)), INK)
        window.process.terminate()
        said = window.process.stderr.read()
        assert said == b"" if engine else b"this is the installed engine" in said


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (
            edited("return turn", "return '0'"),
            "'0', but the lab's answers are only these: 'X', 'O'",
        ),
        (edited(STATUS, "1 / 0"), "check_status() raised ZeroDivisionError"),
        (edited('None, "Playing"', 'None, "playing"'), "check_status() returned (None, 'playing')"),
        (
            edited("return True", "board[location] = None; return False"),
            "move('Center') returned False",
        ),
    ],
    ids=["zero", "crashing", "misspelt", "refusing"],
)
def test_a_box_names_the_call_that_went_wrong(desktop, tmp_path, source, said):
    (tmp_path / "ttt_logic.py").write_text(source)
    command = [sys.executable, shutil.copy(ROOT / "lab/tictactoe.py", tmp_path)]
    title = "^Tic-Tac-Toe" if "move" in said else "^The engine went wrong"
    with desktop.window(command, title, stderr=subprocess.PIPE, text=True) as window:
        if "move" in said:
            window.click(240, 290)
        dismiss_box(desktop, "The engine went wrong")
        assert (window.process.wait(10), said in window.process.stderr.read()) == (1, True)


def test_an_unfinished_engine_is_played_as_far_as_it_goes(desktop, tmp_path):
    source = edited(STATUS, "raise NotImplementedError", 'check_status()[1] != "Playing"', "False")
    (tmp_path / "ttt_logic.py").write_text(source)
    command = [sys.executable, shutil.copy(ROOT / "lab/tictactoe.py", tmp_path)]
    with desktop.window(command, stderr=subprocess.PIPE, text=True) as window:
        until(window.title, "Tic-Tac-Toe — X to move")
        window.click(240, 330)
        until(window.title, "Tic-Tac-Toe — O to move")
        window.process.terminate()
        assert window.process.stderr.read().count("check_status stops on line 47") == 1


def test_without_an_engine_it_says_where_to_put_one(tmp_path):
    presentation = shutil.copy(ROOT / "lab/tictactoe.py", tmp_path)
    # Without site packages, so that our own module is not found.
    done = subprocess.run([sys.executable, "-S", presentation], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        f"Cannot find ttt_logic.py. Put it in {tmp_path}\n",
    )
