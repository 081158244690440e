"""The students' own test file. Run this file as a script to print a new table for it."""

import base64
import re
import shutil
import subprocess
import sys
import zlib

import pytest
from harness import ROOT
from mistakes import BROKEN, ENGINES, PLACE, RIGHT, STARTER, STATUS, TAKEN, edited

TESTS = ROOT / "lab/starter/test_ttt_logic.py"


def answers():
    return subprocess.check_output(["cargo", "run", "--quiet", "--example", "answers"], cwd=ROOT)


@pytest.fixture
def run(tmp_path):
    def run(source, *flags):
        (tmp_path / "ttt_logic.py").write_bytes(
            source.encode() if isinstance(source, str) else source
        )
        command = [sys.executable, shutil.copy(TESTS, tmp_path), *flags]
        return subprocess.run(command, capture_output=True, text=True, timeout=120)

    return run


def test_its_table_is_the_engines():
    [table] = re.findall(r'TABLE = """(.*?)"""', TESTS.read_text(), re.DOTALL)
    assert zlib.decompress(base64.b64decode(table)) == answers()


@pytest.mark.parametrize("style", ["with_dict", "with_list", "with_variables"])
def test_it_passes_what_check_passes(run, style):
    done = run((ENGINES / f"{style}.py").read_text())
    assert done.returncode == 0, done.stderr


# The test that has to fail, for each rule that has one of its own. Any may fail for the others.
TEST_OF_RULE = {
    "look": "test_1_marks",
    "turn": "test_2_turns",
    "taken": "test_3_taken",
    "reset": "test_4_new_game",
    "win": "test_5_wins",
    "draw": "test_6_draws",
    "game-over": "test_7_game_over",
    "asking": "test_9_full_marks",
}


@pytest.mark.parametrize("mistake", BROKEN)
def test_it_fails_what_check_fails(run, mistake):
    rule, _, *edits = BROKEN[mistake]
    done = run(edited(*edits), "--failfast", "-k", TEST_OF_RULE.get(rule, "test"))
    assert (done.returncode, "after these calls" in done.stderr) == (1, True), done.stderr


def test_a_failure_shows_a_shortest_list_of_calls(run):
    said = run(edited(*BROKEN["misses a diagonal"][2:]), "Parts.test_5_wins").stderr
    assert (said.count("\n    move("), "Traceback" in said) == (5, False)
    assert "should return ('X', 'Win_NE_SW'), but returned (None, 'Playing')" in said


def passed(done):
    return re.findall(r"^([a-z-]+): .* \.\.\. ok$", done.stderr, re.MULTILINE)


def test_parts_turn_green_as_functions_are_written(run):
    untouched = run(STARTER)
    assert (untouched.returncode, "... ok" in untouched.stderr) == (1, False)
    no_status = edited('check_status()[1] != "Playing"', "False")
    begun = STARTER[STARTER.index("def check_status") :] + no_status.split("def check_status")[0]
    assert passed(run(begun)) == ["marks", "turns", "taken", "new-game", "quiet"]


def test_it_has_the_parts_of_the_assignment_sheet():
    sheet = (ROOT / "lab/assignment.md").read_text()
    parts = re.findall(r"^\| `([a-z-]+)` \| \d+ \|", sheet, re.MULTILINE)
    assert (len(parts), re.findall(r'"""([a-z-]+): ', TESTS.read_text())) == (8, parts)


STUBBORN = "while True:\n        try: any(x for x in iter(int, 1))\n        except: pass"
SAID_ONCE = {
    "no global": (edited(*BROKEN["forgets global"][2:]), "line 39", "move need `global turn`?"),
    "endless": (edited(STATUS, "while True: pass"), "line 47", "move('NorthWest')\non line"),
    "stubborn": (edited(STATUS, STUBBORN), "never ends", "move('NorthWest')\nthe last"),
    "leftover": (edited(PLACE, f"{PLACE}\n    raise NotImplementedError"), "line 41", "Delete"),
    "accent": (STARTER.replace("Names:", "Names: José").encode("cp1252"), "Line 3", "as UTF-8"),
    "our module": ("from ttt_logic import *", "Line 1", "imports answers"),
    "our table": (f"{RIGHT}import test_ttt_logic", "Line 54", "imports answers"),
}


@pytest.mark.parametrize("case", SAID_ONCE)
def test_what_stops_every_test_is_said_once_with_its_cause(run, case):
    source, *words = SAID_ONCE[case]
    done = run(source)
    assert (done.returncode, [done.stderr.count(it) for it in words]) == (1, [1, 1]), done.stderr


def test_printing_is_captured_and_its_line_is_named(run):
    source = edited(TAKEN, f"say = print; say('taken'); {TAKEN}")
    done = run(source, "Parts.test_3_taken", "Parts.test_8_quiet")
    assert (done.stdout, passed(done), "Line 37 prints" in done.stderr) == ("", ["taken"], True)


def test_code_may_stand_anywhere_in_the_starter():
    names = {}
    exec(f"board = {{}}\n{STARTER}", names)
    assert callable(names["move"])


if __name__ == "__main__":
    print(base64.encodebytes(zlib.compress(answers(), 9)).decode(), end="")
