"""The students' own test file. Run this file as a script to print a new table for the judge."""

import ast
import base64
import os
import re
import runpy
import subprocess
import sys
import zlib

import pytest
from beginners import ENGINES_AND_SCORES, UNPLAYABLE, broken
from harness import ROOT
from harness.downloads import grade_in
from mistakes import BROKEN, ENGINES, OVER, RIGHT, STARTER, edited

EVERY_ENGINE = {name: source for name, (source, _, _) in ENGINES_AND_SCORES.items()}
EVERY_ENGINE |= {f"broken {number}": broken(name) for number, name in enumerate(BROKEN)}
EVERY_ENGINE |= {file.stem: file.read_text() for file in ENGINES.glob("*.py")}
NAMES = sorted(EVERY_ENGINE)
SHARES = 4
PLAYABLE = [
    "right",
    "diagonal",
    "overwrites",
    "plays on",
    "one round",
    "prints",
    "clears",
    "sleeps",
]
NOT_PLAYABLE = ["space", "text for True", "zero", "clash", "rows", "no turns", "four functions"]


def answers():
    return subprocess.check_output(["cargo", "run", "--quiet", "--example", "answers"], cwd=ROOT)


@pytest.fixture
def tests(program, tmp_path):
    """Hands out the lab with some flags, and gives a way to run its tests on an engine."""

    def hand_out(*flags, python=sys.executable):
        folder = tmp_path / "lab"
        subprocess.run([program, "handout", folder, *flags], check=True, capture_output=True)

        def run(source, *command):
            source = source.encode() if isinstance(source, str) else source
            (folder / "ttt_logic.py").write_bytes(source)
            command = [python, *(command or ["test_ttt_logic.py"])]
            return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=200)

        return run

    return hand_out


def test_its_table_is_the_engines():
    source = (ROOT / "lab/judge/answers.py").read_text()
    [table] = re.findall(r'TABLE = """(.*?)"""', source, re.DOTALL)
    assert zlib.decompress(base64.b64decode(table)) == answers()


def test_no_two_of_its_files_define_one_name(tests, tmp_path):
    tests()
    judge = ast.parse((tmp_path / "lab/test_ttt_logic.py").read_text()).body
    [driver] = [it.value.value for it in judge if ast.unparse(it).startswith("DRIVER =")]
    for statements, main in (judge, "judge"), (ast.parse(driver).body, "drive"):
        names = []
        for node in statements:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                names.append(node.name)
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                names.append(node.targets[0].id)
        assert main in names
        assert [name for name in names if names.count(name) > 1] == []
    assert not re.search("Win_|North|Draw", driver)


def test_its_games_try_every_square_in_every_position(tests, tmp_path):
    tests()
    judge = runpy.run_path(str(tmp_path / "lab/test_ttt_logic.py"))
    tried = set()
    for stage in "legal_moves", "taken_squares", "moves_after_the_end":
        for game in judge[stage]():
            board = judge["EMPTY_BOARD"]
            for place, call in enumerate(game.calls):
                later = game.calls[place + 1 :]
                before, board = board, judge["board_after"](board, call)
                if call in judge["MOVES"] and judge["QUESTIONS"] in later:
                    between = later.partition(judge["QUESTIONS"])[0]
                    if judge["outcome"](board, between)[1] == board:
                        tried.add((before, call))
    assert len(tried) == 5478 * 9


@pytest.mark.parametrize("share", range(SHARES))
def test_the_students_score_and_advice_are_grades(tests, program, tmp_path, share):
    run, engines = tests(), {name: EVERY_ENGINE[name] for name in NAMES[share::SHARES]}
    graded = grade_in(tmp_path, program, {f"{it}/ttt_logic.py": engines[it] for it in engines})
    for name, source in engines.items():
        done, row = run(source), graded.score_of[name]
        *advice, last = done.stdout.splitlines()
        assert len(advice) < 30, name
        assert (done.returncode == 0) == (graded.of[name]["result"] == "pass"), name
        assert (done.returncode == 0) == (row["score"] == "100"), name
        _, score, words = ENGINES_AND_SCORES.get(name, (None, "", ""))
        assert words in done.stdout, name
        if score is None:
            assert (row["score"], last.startswith("Score: none yet")) == ("", True), name
            continue
        assert last == f"Score: {row['score']} of 100", name
        assert score in ("", row["score"]), name
        feedback = (graded.out / f"feedback/{name}.txt").read_text()
        assert feedback.startswith("\n".join([last, "", *advice])), name
        is_unplayable = done.stdout.startswith(UNPLAYABLE)
        assert is_unplayable == row["look_at"].startswith(UNPLAYABLE) or name == "starter", name
        assert not is_unplayable or name not in PLAYABLE, name
        assert is_unplayable or name not in NOT_PLAYABLE, name
        if "but it returned" in done.stdout:
            assert re.search(r"(came from|after) line \d+.*`.+`", done.stdout), name


@pytest.mark.parametrize(
    ("flags", "source", "score"),
    [
        ("--out-of 20 --weight draws=110", broken("never sees a draw"), "9 of 20"),
        ("--out-of 7,5 --allow game-over", edited(OVER, "pass"), "7.5 of 7.5"),
        ("--out-of 20", ENGINES_AND_SCORES["zero"][0], "18 of 20"),
        ("--weight game-over=0", edited(OVER, "pass"), "100 of 100"),
        ("--allow values", broken("empty is a space"), "100 of 100"),
        ("--allow values", broken("move returns nothing"), "100 of 100"),
        ("--allow values", ENGINES_AND_SCORES["nonsense"][0], "0 of 100"),
        ("--allow look", broken("mixes up two squares"), "100 of 100"),
        ("--allow reset", broken("keeps the count"), "100 of 100"),
        ("--allow win", broken("misses a diagonal"), "100 of 100"),
        ("--allow refused-move", broken("a taken square costs the turn"), "100 of 100"),
        ("--allow taken", broken("a refusal haunts the next game"), "99 of 100"),
    ],
    ids=lambda value: value if value.startswith("--") else "",
)
def test_the_handout_takes_grades_flags(tests, grade, tmp_path, flags, source, score):
    assert tests(*flags.split())(source).stdout.endswith(f"\nScore: {score}\n")
    [row] = grade({"ann.py": source}, *flags.split()).scores
    assert row["score"] == score.split()[0]
    sheet = (tmp_path / "lab/assignment.md").read_text()
    parts = re.findall(r"^\| `[a-z-]+` \| ([\d.]+) \|", sheet, re.MULTILINE)
    assert (len(parts), sum(map(float, parts))) == (8, pytest.approx(float(score.split()[-1])))


@pytest.mark.parametrize("python", ["OLDEST_PYTHON", "NEWEST_PYTHON"])
@pytest.mark.parametrize("name", ["right", "two ifs", "loops", "stubborn", "zero", "no global"])
def test_the_oldest_and_the_newest_python_give_the_same_score(tests, python, name):
    source, score, words = ENGINES_AND_SCORES[name]
    said = tests(python=os.environ[python])(source).stdout
    assert (f"Score: {score} of" in said, words in said) == (True, True), said


def test_a_students_file_with_the_name_of_a_library_is_never_imported(tests, tmp_path):
    run = tests()
    for name in "random", "json", "tempfile":
        (tmp_path / f"lab/{name}.py").write_text("raise SystemExit('imported')")
    assert run(RIGHT).stdout.endswith("Score: 100 of 100\n")


def test_chance_and_the_order_of_sets_change_no_score(tests):
    run = tests()
    by_set = edited('turn = "X"  # X begins', "turn = next(iter({'X', 'O'}))")
    for source in ENGINES_AND_SCORES["random"][0], by_set:
        assert len({run(source).stdout for _ in range(4)}) == 1


def test_a_failure_shows_a_shortest_list_of_calls(tests):
    said = tests()(broken("misses a diagonal")).stdout
    assert (said.count("\n    move("), said.count("\n    ")) == (5, 7)
    assert "should return ('X', 'Win_NE_SW'), but it returned (None, 'Playing')" in said


def test_a_test_runner_fails_unless_the_score_is_full(tests):
    run = tests()
    assert [run(source, "-m", "unittest").returncode for source in [STARTER, RIGHT]] == [1, 0]


def test_the_example_in_the_manual_is_real(tests):
    said = tests()(ENGINES_AND_SCORES["two ifs"][0]).stdout
    assert f"$ python3 test_ttt_logic.py\n{said}```" in (ROOT / "docs/lab.md").read_text()


def test_an_engine_may_not_harm_the_students_own_files(tests, tmp_path):
    (precious := tmp_path / "essay").write_text("mine")
    said = tests()(f"import os\nos.remove({str(precious)!r})\n{RIGHT}").stdout
    assert ("Line 2: PermissionError" in said, precious.exists()) == (True, True)


def test_code_may_stand_anywhere_in_the_starter():
    names = {}
    exec(f"board = {{}}\n{STARTER}", names)
    assert callable(names["move"])


if __name__ == "__main__":
    print(base64.encodebytes(zlib.compress(answers(), 9)).decode(), end="")
