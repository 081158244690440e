"""What `tictactoe grade` gives for right, wrong and unfinished engines."""

import re

import pytest
from harness.downloads import grade_in
from mistakes import BROKEN, ENGINES, OVER, PLACE, RIGHT, STARTER, TAKEN, UNREADABLE, edited

GRID = (ENGINES / "with_grid.py").read_text()
WEIGHTS = {"marks": 20, "turns": 10, "taken": 10, "new-game": 10, "wins": 30, "draws": 10}
WEIGHTS |= {"game-over": 5, "quiet": 5}
NO_STATUS = {"wins": 0, "draws": 0, "game-over": 0}
FUNCTIONS = "initialize_board() current_player() look(square) move(square) check_status()".split()


def broken(name):
    return edited(*BROKEN[name][2:])


def returning(*values):
    return "".join(
        f"def {it}:\n    return {value!r}\n" for it, value in zip(FUNCTIONS, values, strict=True)
    )


LOOP_IN_TRY = "try:\n            while True: pass\n        except: return False"
NONSENSE = returning(None, "me", "dunno", "ok", "dunno")
# The engine, and what each part earns that is not earned in full.
PARTS = {
    "right": (RIGHT, {}),
    "grid": (GRID, {}),
    "diagonal": (broken("misses a diagonal"), {"wins": 26.25}),
    "no turns": (broken("never passes the turn"), {"turns": 0}),
    "no count": (GRID.replace("count += 1", "pass"), {"turns": 0}),
    "ninth": (broken("calls a last-move win a draw"), {"wins": 20}),
    "overwrites": (broken("overwrites marks"), {"taken": 0}),
    "unfinished": (f"{RIGHT}def check_status():\n    raise NotImplementedError", NO_STATUS),
    "empty": (broken("empty squares make a line"), {"wins": 0, "game-over": 0}),
    "raises": (broken("raises on a taken square"), {"taken": 0}),
    "loops": (edited(TAKEN, "while True: pass"), {"taken": 0}),
    "loops in try": (edited(TAKEN, LOOP_IN_TRY), {"taken": 0}),
    "prints": (edited(PLACE, f"{PLACE}; print(location)"), {"quiet": 0}),
    "unseen": (broken("marks the board after the end"), {"game-over": 4.5}),
    "nonsense": (NONSENSE, dict.fromkeys(WEIGHTS, 0)),
    "constants": (returning(None, "X", None, True, (None, "Playing")), dict.fromkeys(WEIGHTS, 0)),
}
# The engine, and what its feedback says.
SLIPS = {
    "string": (edited('None, "Playing"', 'None, "playing"'), "has 'playing' for 'Playing'"),
    "variable": (edited("moves += 1", "movs += 1"), "Line 41 has movs for moves"),
    "global": (broken("forgets global"), "move lacks `global moves, turn`"),
    "clash": (re.sub(r"\bturn\b", "current_player", RIGHT), "current_player is a function and"),
    "own clash": (broken("names a variable as a function"), "move is a function and also"),
    "rows": (GRID.replace(" for _ in range(3)]", "] * 3"), "Line 10 makes one list"),
    "look": (GRID.replace("return grid[row][column]", "return grid[column][row]"), "Line 20 has"),
    "move": (GRID.replace("grid[row][column] =", "grid[column][row] ="), "Line 28 has the row"),
    "unset": (GRID.replace("    count = 0\n", ""), "initialize_board lacks `count = 0`"),
}
LOADS_OUR_MODULE = """from importlib.util import *
ours = module_from_spec(spec_from_file_location("ttt_logic", "ttt_logic.abi3.so"))"""
# The engine, and the reason that the teacher is given.
BLANK = {
    "colon": (UNREADABLE, "Line 1: SyntaxError"),
    "table": (f"from test_ttt_logic import right_answers\n{RIGHT}", "borrows"),
    "module": (LOADS_OUR_MODULE, "borrows"),
}
OTHERS = {
    "constant status": (f"{RIGHT}def check_status():\n    return 'Playing'", None),
    "no marks": (edited(PLACE, "pass"), None),
}


@pytest.fixture(scope="module")
def graded(program, tmp_path_factory):
    engines = PARTS | SLIPS | BLANK | OTHERS
    entries = {f"{name}/ttt_logic.py": source for name, (source, _) in engines.items()}
    return grade_in(tmp_path_factory.mktemp("scores"), program, entries)


def feedback(graded, name):
    return (graded.out / f"feedback/{name}.txt").read_text()


# One test, so that the class is marked once however the tests are shared out.
def test_each_engine_gets_the_score_that_the_manual_gives_it(graded):
    assert list(graded.scores[0]) == [
        *"student id score".split(),
        *WEIGHTS,
        "look_at",
        "partners",
        "similar_to",
        "late",
    ]
    for name, (_, losses) in PARTS.items():
        row, parts = graded.score_of[name], WEIGHTS | losses
        assert {part: float(row[part]) for part in WEIGHTS} == parts, name
        assert float(row["score"]) == sum(parts.values()), name
        assert bool(row["look_at"]) == (row["score"] == "0"), name
        assert feedback(graded, name).startswith(f"Score: {row['score']} of 100\n"), name
    assert "should return ('X', 'Win_NE_SW')" in feedback(graded, "diagonal").split("FAIL")[0]
    assert "check_status is not written yet" in feedback(graded, "unfinished")
    assert "misled" not in feedback(graded, "no turns")
    for name, (_, words) in SLIPS.items():
        assert (graded.score_of[name]["score"], words in feedback(graded, name)) == ("90", True)
    for name, (_, reason) in BLANK.items():
        row = graded.score_of[name]
        assert (row["score"], row["wins"], reason in row["look_at"]) == ("", "", True), name
        assert graded.of[name]["result"] == "fail"
    assert "earns under half" in graded.score_of["no marks"]["look_at"]
    for name, rules in [("nonsense", "win draw turn look"), ("constant status", "win draw")]:
        assert "pass" not in [graded.of[name][rule] for rule in rules.split()], name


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
