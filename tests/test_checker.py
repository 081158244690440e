"""`tictactoe check` on right engines, and on engines broken in one way each."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from harness import ROOT
from mistakes import (
    ANTI,
    BROKEN,
    ENGINES,
    OVER,
    PASS_TURN,
    PLACE,
    RIGHT,
    STARTER,
    STATUS,
    TAKEN,
    edited,
)


def rules(report):
    return [fault["rule"] for fault in report["faults"]]


def replay(folder, calls):
    """Makes the calls in a new Python, as a student would."""
    script = "\n".join(["from ttt_logic import *", *calls[:-1], f"print(repr({calls[-1]}))"])
    return subprocess.run(
        [sys.executable, "-B", "-c", script], cwd=folder, capture_output=True, text=True
    )


@pytest.mark.parametrize("style", ["with_dict", "with_list", "with_variables"])
def test_right_engines_pass(verdict, style):
    report = verdict((ENGINES / f"{style}.py").read_text())
    assert (report["passed"], report["faults"]) == (True, [])
    assert [note["rule"] for note in report["notes"]] == ["non-square"] * (style == "with_list")


def test_comparing_with_is_works_as_it_does_under_the_presentation(verdict):
    by_identity = "next((board[name] for name in board if name is location), None)"
    assert verdict(edited("board.get(location)", by_identity))["passed"]


def test_our_own_module_is_never_marked_as_theirs(check, tmp_path):
    (tmp_path / "ours.py").write_text("from ttt_logic import *")
    done = check("ours.py")
    assert (done.returncode, "do not import ours" in done.stdout) == (1, True)


@pytest.mark.parametrize("mistake", BROKEN)
def test_one_mistake_is_one_fault_with_a_shortest_true_example(verdict, tmp_path, mistake):
    rule, length, *edits = BROKEN[mistake]
    report = verdict(edited(*edits))
    assert rules(report) == [rule]
    fault = report["faults"][0]
    assert len(fault["calls"]) == length, fault["calls"]
    shown = replay(tmp_path, fault["calls"])
    if fault["got"] is None:
        assert shown.stdout == ""
        signs = {"exit": "", "name-clash": "not callable"}
        assert signs.get(rule, f"line {fault['line']},") in shown.stderr
    else:
        assert shown.stdout.strip() == fault["got"] not in fault["expected"]


def test_separate_mistakes_are_each_reported(verdict):
    names = [
        "move returns 1",
        "keeps the turn",
        "misses a diagonal",
        "never sees a draw",
        "overwrites marks",
    ]
    edits = [edit for name in names for edit in BROKEN[name][2:]]
    report = verdict(edited(*edits, OVER, "board[location] = turn; return False"))
    assert sorted(rules(report)) == ["draw", "refused-move", "reset", "values", "win"]
    report = verdict(
        edited(TAKEN, "pass", OVER, "pass", ANTI, "", PLACE, f"{PLACE}; print(location)")
    )
    assert sorted(rules(report)) == ["game-over", "print-or-input", "taken", "win"]


@pytest.mark.parametrize(
    ("source", "rule", "detail"),
    [
        (edited("def look(location):", "def look(location)"), "syntax", "Line 27: SyntaxError"),
        (RIGHT.encode("utf-16"), "syntax", "save it as UTF-8"),
        (RIGHT.encode() + b"name = '\xe9'", "syntax", "Line 54: a letter"),
        (STARTER.replace("Names:", "Names: José").encode("cp1252"), "syntax", "Line 3: a letter"),
        (f"from test_ttt_logic import right_answers\n{RIGHT}", "exception", "for testing your"),
        (edited("def look", "def Look"), "functions", "Missing or misspelt: look."),
        ("", "functions", "look, move, check_status"),
        ("import nowhere\n" + RIGHT, "exception", "Line 1: ModuleNotFoundError"),
        ("raise ValueError('\\x1b[2J\\udc80')", "exception", "Line 1: ValueError"),
        ("while True: pass", "endless-loop", "Line 1"),
        (
            edited(TAKEN, "while True:\n            try: moves += 0\n            except: pass"),
            "endless-loop",
            "kept running",
        ),
        ("import sys\nwhile True: sys.stdout.write('x' * 99)", "flood", "Line 2"),
        ("import sys\nsys.exit(0)", "exit", "Line 2"),
        (edited(TAKEN, "import os; os._exit(0)"), "exit", "without warning"),
        (edited(STATUS, "import time; time.sleep(0.2)"), "too-slow", "sleeps"),
        ("name = input('Who? ')\n" + RIGHT, "print-or-input", "input on line 1"),
        (RIGHT + "def unused():\n    print(1)", "print-or-input", "print on line 55"),
        (edited(PLACE, f"{PLACE}; say = print; say(1)"), "print-or-input", "Line 40: it printed"),
        (
            edited(
                PLACE,
                f"{PLACE}\n    import os\n    once = __file__ + 'x'\n"
                "    if not os.path.exists(once): os.mkdir(once); return False",
            ),
            "unrepeatable",
            "went wrong once",
        ),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_code_that_cannot_be_played_says_why(verdict, source, rule, detail):
    report = verdict(source)
    assert rules(report) == [rule]
    assert detail in report["faults"][0]["detail"]
    assert "newer Python" not in report["faults"][0]["detail"]


@pytest.mark.parametrize(
    "mishandling",
    [
        "raise KeyError(location)",
        f"{PASS_TURN}; return False",
        "return True",
        "import os; os._exit(1)",
    ],
)
def test_a_mishandled_non_square_is_only_a_note(verdict, mishandling):
    report = verdict(edited("return False  # not a square", mishandling))
    assert report["passed"]
    assert [note["rule"] for note in report["notes"]] == ["non-square"]


def test_the_starter_sheet_lists_what_is_unwritten(check):
    done = check(ROOT / "lab/starter")
    assert done.returncode == 1
    assert (
        "Still unwritten: initialize_board, current_player, look, move, check_status."
        in done.stdout
    )


def test_a_class_as_students_save_it(check, tmp_path):
    saved = {
        "a bom": b"\xef\xbb\xbf" + RIGHT.replace("\n", "\r\n").encode(),
        "b latin é": b"# -*- coding: latin-1 -*-\nname = 'Zo\xeb'\n" + RIGHT.encode(),
        "c helper": b"from rules import *\nopen('log.txt', 'w').close()",
        "d \x1b[2J": b"raise SystemExit",
        "e helper keeps the turn": b"from rules import *",
        ".hidden": b"stale",
    }
    for name, source in saved.items():
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "ttt_logic.py").write_bytes(source)
    (tmp_path / "class/c helper/rules.py").write_text(RIGHT)
    (tmp_path / "class/e helper keeps the turn/rules.py").write_text(
        edited(*BROKEN["keeps the turn"][2:])
    )
    before = sorted(tmp_path.rglob("*"))
    done = check("class")
    table = [" ".join(row.split()) for row in done.stdout.splitlines()[-7:]]
    assert table == [
        "PASS class/a bom/ttt_logic.py",
        "PASS class/b latin é/ttt_logic.py",
        "PASS class/c helper/ttt_logic.py",
        "FAIL class/d \\u{1b}[2J/ttt_logic.py exit",
        "FAIL class/e helper keeps the turn/ttt_logic.py reset",
        "",
        "3 of 5 files passed.",
    ]
    assert (done.returncode, "\x1b" in done.stdout) == (1, False)
    assert sorted(tmp_path.rglob("*")) == before


def test_a_bad_path_is_never_a_pass(check, tmp_path):
    (tmp_path / "empty").mkdir()
    shutil.copy(ENGINES / "with_dict.py", tmp_path)
    for path, cause in [
        ("nowhere.py", "cannot check nowhere.py"),
        ("empty", "no ttt_logic.py in empty"),
    ]:
        done = check(path, "with_dict.py")
        assert (done.returncode, cause in done.stderr, "PASS" in done.stdout) == (1, True, True)


def test_a_misnamed_file_in_a_class_is_not_passed_over(check, tmp_path):
    for name in ["a/ttt_logic.py", "a/ttt_logic_old.py", "b/TTT_logic.py", "c/ttt_logic (1).py"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(RIGHT)
    done = check(".")
    named = re.findall(r"\./(.*) was not checked", done.stderr)
    assert (done.returncode, named) == (1, ["b/TTT_logic.py", "c/ttt_logic (1).py"])


def test_a_check_cut_short_by_a_closed_pipe_is_not_a_pass(program):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [program, "check", ROOT / "lab/starter"], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_json_escapes_every_control_character(check, tmp_path):
    (tmp_path / "a\x9b\x7f.py").write_text("raise ValueError('\\x9b')")
    line = check("--json", "a\x9b\x7f.py").stdout.strip()
    assert (line.isprintable(), json.loads(line)["file"]) == (True, "a\x9b\x7f.py")


def test_the_manual_lists_every_rule():
    source = (ROOT / "crates/ttt-lab/src/check/rule.rs").read_text()
    names = re.findall(r"Self::(\w+) =>", source)
    manual = (ROOT / "docs/checker.md").read_text()
    assert names
    assert [n for n in names if re.sub(r"\B(?=[A-Z])", "-", f"`{n}`").lower() not in manual] == []


def test_the_report_in_the_manual_is_real(check, tmp_path):
    (tmp_path / "ttt_logic.py").write_text(edited(OVER, "pass"))
    assert (
        f"$ tictactoe check ttt_logic.py\n{check('ttt_logic.py').stdout}```"
        in (ROOT / "docs/checker.md").read_text()
    )
