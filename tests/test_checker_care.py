"""`tictactoe check` points at causes, allows what it is told to, and leaves nothing behind."""

import json
import subprocess
import sys

import pytest
from beginners import ENGINES_AND_SCORES, indented
from harness import ROOT
from mistakes import BROKEN, PLACE, RIGHT, STATUS, edited


def broken(*names):
    return edited(*(edit for name in names for edit in BROKEN[name][2:]))


JOINED = """dict.fromkeys(["NorthWest", "North", "NorthEast", "West", "Center",
    "East" "SouthWest", "South", "SouthEast"])"""
SWITCHER = """class Turns:
    def switch():
        global turn
        turn = "O" if turn == "X" else "X"
"""
POINTERS = {
    "empty line": (broken("empty squares make a line"), "three empty squares count as a line"),
    "unbound": (broken("forgets global"), "Does move need `global turn`?"),
    "lost": (
        edited(
            "board.update(dict.fromkeys(board))", "board = dict.fromkeys(sum(LINES.values(), ()))"
        ),
        "`global board`",
    ),
    "zero": (edited('"O"', '"0"'), "exactly 'O', with the letter O"),
    "square": (edited('"NorthWest"', '"Northwest"'), "exactly 'NorthWest'"),
    "state": (edited('None, "Playing"', 'None, "playing"'), "exactly 'Playing'"),
    "class": (
        f"class Game:\n{indented(RIGHT)}",
        "initialize_board (line 17) is inside the class Game",
    ),
    "nested": (f"def main():\n{indented(RIGHT)}", "initialize_board (line 17) is inside main"),
    "twice": (f"{RIGHT}def look(location):\n    pass", "twice, on lines 27 and 54"),
    "presentation": (f"{RIGHT}import tictactoe", "Line 54: ImportError: remove this import"),
    "leftover": (edited(STATUS, "raise NotImplementedError"), "delete the `raise` on line 47"),
    "library": (edited(STATUS, "import random; random.choice([])"), "Line 47: IndexError"),
    "two ifs": (ENGINES_AND_SCORES["two ifs"][0], "`if` on line 43"),
    "or": (ENGINES_AND_SCORES["or"][0], "Line 36 has `look(location) == 'X' or 'O'`"),
    "no global": (ENGINES_AND_SCORES["no global"][0], "Does move need `global turn`?"),
    "comma": (
        RIGHT.replace("{square: None for line in LINES.values() for square in line}", JOINED),
        "no comma between 'East' and 'SouthWest'",
    ),
    "self-test": (f"{RIGHT}board = None\nmove('Center')", "Line 55 runs it while the file loads"),
    "method": (
        edited('turn = "O" if turn == "X" else "X"', "Turns.switch") + SWITCHER,
        "Turns.switch without ()",
    ),
    "wrapper": (
        edited(
            "def look(location):", "def look(at):\n    return seen(at)\ndef seen(location):"
        ).replace("return board.get(location)", "return board.get('Center')"),
        "It passed on the answer of line 30",
    ),
    "negative sleep": (edited(STATUS, "import time; time.sleep(-1)"), "Line 47: ValueError"),
    "memory": (edited(PLACE, "hoard = [None] * 10**10"), "500 MiB"),
}


@pytest.mark.parametrize("case", POINTERS)
def test_a_known_mistake_gets_a_pointer_to_its_cause(verdict, tmp_path, case):
    (tmp_path / "tictactoe.py").write_text((ROOT / "lab/tictactoe.py").read_text())
    source, pointer = POINTERS[case]
    assert pointer in verdict(source)["faults"][0]["detail"]


def test_a_wrong_coordinate_is_not_blamed_on_a_line_that_is_right(verdict):
    grid = """
grid = [[None] * 3 for _ in range(3)]
SPOTS = {name: divmod(place, 3) for place, name in enumerate(board)} | {"South": (1, 2)}
def look(location):
    r, c = SPOTS[location]
    return grid[r][c]
def move(location):
    r, c = SPOTS[location]
    grid[r][c] = "X"
    return True
"""
    faults = verdict(RIGHT + grid)["faults"]
    assert faults and not any("reverse" in fault["detail"] for fault in faults)


def test_folders_that_the_source_names_are_found_through_its_own_path(verdict, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/first.py").write_text("import subprocess\nFIRST = 'X'")
    (tmp_path / "marks.txt").write_text("XO")
    start = """import os, sys
sys.path.append(os.path.join(os.path.dirname(__file__), "lib"))
from first import FIRST
assert open("./marks.txt").read().startswith(FIRST)
"""
    assert verdict(start + RIGHT)["faults"] == []


@pytest.mark.parametrize("command", ["os.popen('clear')", "screen.clear()"])
def test_clearing_the_screen_is_only_noise(verdict, tmp_path, command):
    (tmp_path / "screen.py").write_text("import subprocess\ndef clear(): subprocess.run('clear')")
    faults = verdict(f"import os, screen\n{command}\n{RIGHT}")["faults"]
    assert [fault["rule"] for fault in faults] == ["print-or-input"]


def test_a_crash_in_a_python_beside_the_file_names_the_students_line(verdict, program, tmp_path):
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"])
    (library := tmp_path / "python-library").mkdir()
    (library / "dice.py").write_text("def roll():\n    return 1 / 0")
    next(tmp_path.glob("env/lib/*/site-packages")).joinpath("more.pth").write_text(str(library))
    (tmp_path / "ttt_logic.py").write_text("import dice\n\n\ndice.roll()")
    command = [program, "check", "--python", tmp_path / "env/bin/python", tmp_path / "ttt_logic.py"]
    assert "Line 4: Zero" in subprocess.run(command, capture_output=True, text=True).stdout


def test_what_is_written_is_judged_before_the_rest_is(verdict):
    unwritten = "\ndef current_player():\n    raise NotImplementedError"
    report = verdict(broken("misses a diagonal") + unwritten)
    assert [fault["rule"] for fault in report["faults"]] == ["functions", "win"]
    # Here `move` needs the unwritten function, which is no fault of its own.
    report = verdict(RIGHT + "\ndef check_status():\n    pass")
    assert [fault["rule"] for fault in report["faults"]] == ["functions"]


@pytest.mark.parametrize(
    "start",
    [
        "sys.stdout.reconfigure(encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding=sys.stdin.encoding)",
    ],
)
def test_the_standard_streams_are_real_ones(verdict, start):
    assert verdict(f"import io, sys\n{start}\n{RIGHT}")["passed"]


@pytest.mark.parametrize(("name", "said"), [("class.zip", "grade"), ("a.cpp", "only Python")])
def test_a_file_of_another_kind_is_named_for_what_it_is(check, tmp_path, name, said):
    (tmp_path / name).write_bytes(b"int main() {}\0")
    assert said in check(name).stdout


def test_folders_that_link_to_one_another_are_searched_once(check, tmp_path):
    for name in "abcde":
        (tmp_path / name).mkdir()
        (tmp_path / name / "ttt_logic.py").write_text("(")
        for other in "abcde":
            (tmp_path / name / f"to-{other}").symlink_to(f"../{other}")
    files = [json.loads(line)["file"] for line in check("--json", ".").stdout.splitlines()]
    assert files == [f"./{name}/ttt_logic.py" for name in "abcde"]


@pytest.mark.parametrize(
    ("mistakes", "faults"),
    [
        (["moves after a win"], []),
        (["overwrites marks"], []),
        (["misses a diagonal"], []),
        (["keeps the turn"], []),
        (["move returns 1"], []),
        (["mixes up two squares"], []),
        (["a taken square costs the turn"], []),
        (["moves after a win", "never sees a draw"], ["draw"]),
        (["a taken square costs the turn", "moves after a win"], ["game-over"]),
    ],
    ids=str,
)
def test_an_allowed_rule_is_a_note_and_the_others_are_still_tried(
    check, tmp_path, mistakes, faults
):
    (tmp_path / "a.py").write_text(broken(*mistakes))
    allowed = BROKEN[mistakes[0]][0]
    report = json.loads(check("--json", "--allow", allowed, "a.py").stdout)
    found = [[finding["rule"] for finding in report[kind]] for kind in ("faults", "notes")]
    assert (found, report["passed"]) == ([faults, [allowed]], not faults)


def test_no_file_passes_because_an_allowed_rule_stopped_the_check(check, tmp_path):
    (tmp_path / "a.py").write_text(f"input()\n{RIGHT}")
    assert check("--allow", "print-or-input", "a.py").returncode == 1
    done = check("--allow", "syntax", "a.py")
    assert (done.returncode, "These can be allowed" in done.stderr) == (2, True)
