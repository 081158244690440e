"""The students' own test file. Run this file as a script to print a new table for it."""

import base64
import re
import shutil
import subprocess
import sys
import zlib

import pytest
from harness import ROOT
from mistakes import BROKEN, ENGINES, RIGHT, edited

TESTS = ROOT / "lab/starter/test_ttt_logic.py"


def answers():
    command = ["cargo", "run", "--quiet", "--package", "ttt-lab", "--example", "answers"]
    return subprocess.check_output(command, cwd=ROOT)


@pytest.fixture
def run(tmp_path):
    def run(source, *flags):
        (tmp_path / "ttt_logic.py").write_text(source)
        command = [sys.executable, shutil.copy(TESTS, tmp_path), *flags]
        return subprocess.run(command, capture_output=True, text=True)

    return run


def test_its_table_is_the_engines():
    [table] = re.findall(r'TABLE = """(.*?)"""', TESTS.read_text(), re.DOTALL)
    assert zlib.decompress(base64.b64decode(table)) == answers()


@pytest.mark.parametrize("style", ["with_dict", "with_list", "with_variables"])
def test_it_passes_what_check_passes(run, style):
    done = run((ENGINES / f"{style}.py").read_text())
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("mistake", BROKEN)
def test_it_fails_what_check_fails(run, mistake):
    done = run(edited(*BROKEN[mistake][2:]), "--failfast")
    assert (done.returncode, "after these calls" in done.stderr) == (1, True), done.stderr


def test_a_failure_shows_a_shortest_list_of_calls(run):
    said = run(edited(*BROKEN["misses a diagonal"][2:]), "Rules.test_08_win").stderr
    assert (said.count("\n    move("), "Traceback" in said) == (5, False)
    assert "should return ('X', 'Win_NE_SW'), but returned (None, 'Playing')" in said


def test_tests_turn_green_as_functions_are_written(run):
    starter = TESTS.with_name("ttt_logic.py").read_text()
    begun = starter + RIGHT[: RIGHT.index("def move")]
    assert [run(source).stderr.count("... ok") for source in (starter, begun)] == [2, 4]


def test_our_module_does_not_pass_for_the_students(run):
    assert run("from ttt_logic import *", "--failfast").returncode == 1


if __name__ == "__main__":
    print(base64.encodebytes(zlib.compress(answers(), 9)).decode(), end="")
