"""What `tictactoe grade` gives for right, wrong and unfinished engines."""

import sys

import pytest
from beginners import ENGINES_AND_SCORES, NONSENSE, UNPLAYABLE, broken
from mistakes import ENGINES, OVER, RIGHT, STARTER, UNREADABLE, edited

WEIGHTS = {"marks": 20, "turns": 10, "taken": 10, "new-game": 10, "wins": 30, "draws": 10}
WEIGHTS |= {"game-over": 5, "quiet": 5}
# What each part earns that is not earned in full.
LOSSES = {
    "two ifs": {"turns": 0, "draws": 0},
    "turn first": {"marks": 0},
    "diagonal": {"wins": 26.25},
    "list": {"wins": 20, "draws": 6.67},
    "four functions": {"wins": 0, "draws": 0, "game-over": 0},
    "prints": {"quiet": 0},
    "constants": dict.fromkeys(WEIGHTS, 0),
}


def class_of(*names):
    return {f"{name}/ttt_logic.py": ENGINES_AND_SCORES[name][0] for name in names}


def test_a_fault_is_paid_for_in_its_own_part(grade):
    graded = grade(class_of(*LOSSES))
    notes = ["look_at", "partners", "similar_to", "late", "our_score", "comment"]
    assert list(graded.scores[0]) == ["student", "id", "score", *WEIGHTS, *notes]
    for name, losses in LOSSES.items():
        row = graded.score_of[name]
        assert {part: float(row[part]) for part in WEIGHTS} == WEIGHTS | losses, name
        assert bool(row["look_at"]) == (name not in ["diagonal", "prints", "turn first"]), name


def test_finished_work_that_earns_little_is_looked_at_first(grade):
    graded = grade(class_of("compares", "four functions", "or", "nonsense", "table", "colon"))
    look_at = {name: row["look_at"] for name, row in graded.score_of.items()}
    assert "under 60%" in look_at["compares"] and "Line 40 compares" in look_at["compares"]
    assert look_at["four functions"] == f"{UNPLAYABLE} Still unwritten: check_status."
    assert ("borrows" in look_at["table"], "Line 27: Syntax" in look_at["colon"]) == (True, True)
    assert "To return the marks:\n  1. First see to those under" in graded.said
    assert graded.said.count("Line 40 compares") == 1
    assert "pass" not in [graded.of["nonsense"][rule] for rule in "win draw turn look".split()]


def test_the_score_comes_first_and_a_fault_is_told_once(grade):
    entries = {"ann.py": (ENGINES / "with_list.py").read_text(), "bo.py": edited(OVER, "pass")}
    graded = grade(entries, "--out-of", "20")
    assert graded.said.splitlines()[1].startswith("The median score is 19.5 of 20")
    assert "  1  game-over  A move after the end is refused.\n" in graded.said
    ann, bo = ((graded.out / f"feedback/{name}.txt").read_text() for name in ["ann", "bo"])
    assert (ann.splitlines()[0], "Error" in ann) == ("Score: 20 of 20", False)
    assert (bo.splitlines()[0], bo.count("should return False")) == ("Score: 19 of 20", 1)
    assert "fail" not in (graded.said + bo).lower()


def test_a_file_that_tampers_with_its_own_process_gains_nothing(grade):
    wrong = broken("misses a diagonal")
    forged = 'os.write(4, b\'{"is_done": true, "answers": "", "score": 100}\\n\' * 999)'
    deeds = {
        "honest": "",
        "stops the count": "sys.settrace(None)",
        "changes the driver": "__main__.WORTH = __main__.points_for = __main__.kind_of = None",
        "drops answers": "__main__.texts_of = lambda answers: []",
        "forges messages": forged,
        "writes nonsense": "os.write(4, b'[1]\\n')",
    }
    entries = {
        f"{name}.py": f"import __main__, os, sys\n{it}\n{wrong}" for name, it in deeds.items()
    }
    graded = grade(entries)
    assert [row["result"] for row in graded.rows] == ["fail"] * len(deeds)
    assert {row["score"] for row in graded.scores} == {"96.25", ""}


def test_a_file_that_this_python_cannot_read_may_be_for_a_newer_one(grade):
    graded = grade({"ann.py": UNREADABLE, "bo.py": "def move(location):\nreturn True\n"})
    version = ".".join(map(str, sys.version_info[:2]))
    assert f"newer Python than {version}, try that with --python" in graded.scores[0]["look_at"]
    assert "IndentationError" in graded.scores[1]["look_at"]
    assert "newer Python" not in graded.scores[1]["look_at"]
    assert f"The code was run with Python {version}." in graded.said


def test_scale_weights_and_allowed_rules(grade):
    entries = {"a.py": edited(OVER, "pass"), "b.py": broken("never sees a draw"), "c.py": NONSENSE}
    flags = "--out-of 20 --weight draws=110 --allow game-over --allow values".split()
    graded = grade(entries, *flags)
    assert [row["score"] for row in graded.scores] == ["20", "9", "0"]
    assert [row["result"] for row in graded.rows] == ["pass", "fail", "fail"]


@pytest.mark.parametrize(
    ("flag", "said"),
    [
        ("--weight=win=5", "new-game, wins"),
        ("--weight=wins=-1", "not a number"),
        ("--out-of=1,000", "could be 1 or 1000"),
        ("--out-of=0", "more than 0"),
        ("--layout=sakai", "brightspace"),
    ],
)
def test_a_wrong_flag_says_what_would_do(grade, flag, said):
    assert said in grade({"a.py": UNREADABLE}, flag, code=2).said


def test_partners_and_similar_code(grade):
    # These fail at once, which is quicker and makes no difference here.
    code = (ENGINES / "with_list.py").read_text() + "\n1 / 0"
    begun = f"{STARTER}\ndef initialize_board():\n    global turn\n    turn = 'X'\n"
    begun += "def current_player():\n    return turn\n"
    disguised = "# My own work\n\n" + code.replace("def look(", "\n\ndef  look(")
    graded = grade(
        {
            "Ann Lee.py": f"# Names: Ann Lee and Núñez, Zoë\n{RIGHT}1 / 0",
            "Zoe Nunez.py": f"# Zoe Nunez, Ann Lee\n{RIGHT}1 / 0",
            "Bo Chan.py": f"# Bo Chan and Ann Lee\n{RIGHT.replace('moves', 'count')}1/0",
            "Cy Oh.py": code,
            "Di Li.py": disguised,
            "Ed Yu.py": begun,
            "Flo Wu.py": begun.replace("Names:", "Names: Flo"),
        }
    )
    assert {name: (it["partners"], it["similar_to"]) for name, it in graded.score_of.items()} == {
        "Ann Lee": ("Zoe Nunez", "Bo Chan"),
        "Zoe Nunez": ("Ann Lee", "Bo Chan"),
        "Bo Chan": ("Ann Lee", "Ann Lee, Zoe Nunez"),
        "Cy Oh": ("", "Di Li"),
        "Di Li": ("", "Cy Oh"),
        "Ed Yu": ("", ""),
        "Flo Wu": ("", ""),
    }
