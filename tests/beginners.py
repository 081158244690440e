"""Engines as beginners write them, each with its score and the cause that is named."""

import re

from mistakes import BROKEN, ENGINES, PASS_TURN, PLACE, RIGHT, STARTER, STATUS, TAKEN, edited

GRID = (ENGINES / "with_grid.py").read_text()
HEADINGS = "initialize_board() current_player() look(square) move(square) check_status()".split()
LOADS_OUR_MODULE = """from importlib.util import *
ours = module_from_spec(spec_from_file_location("ttt_logic", "ttt_logic.abi3.so"))"""


def broken(name):
    return edited(*BROKEN[name][2:])


def returning(*values):
    pairs = zip(HEADINGS, values, strict=True)
    return "".join(f"def {heading}:\n    return {value!r}\n" for heading, value in pairs)


def without(*functions):
    source = RIGHT
    for name in functions:
        source = re.sub(rf"(?s)(def {name}.*?:\n).*?(\n\n\n|$)", r"\1    pass\2", source)
    return source


def indented(source):
    return "".join(f"    {line}" for line in source.splitlines(keepends=True))


NONSENSE = returning(None, "me", "dunno", "ok", "dunno")
TWO_IFS = 'if turn == "X": turn = "O"\n    if turn == "O": turn = "X"'
STUBBORN = "while True:\n        try: any(x for x in iter(int, 1))\n        except: pass"
LOOP_IN_TRY = "try:\n            while True: pass\n        except: return False"
RARE = (
    'if moves == 7 and board["North"] == board["East"] == board["West"] == "O": return None, "Draw"'
)
NO_GLOBAL = RIGHT.replace("global turn, moves", "pass")
STATE_ALONE = re.sub(r"return (None|board\[a\]), ", "return ", RIGHT).replace("()[1]", "()")
AS_LIST = re.sub(r"return (None|board\[a\]), (.*)", r"return [\1, \2]", RIGHT)

# The engine, its score, and words that the student's tests and the feedback both have.
ENGINES_AND_SCORES = {
    "right": (RIGHT, "100", "right in every position"),
    "grid": (GRID, "100", ""),
    "starter": (STARTER, "0", "Next, write initialize_board."),
    "three functions": (without("move", "check"), "0", "current_player, look.\nNext, write move."),
    "four functions": (without("check"), "55", "Next, write check_status."),
    "nonsense": (NONSENSE, "0", ""),
    "constants": (returning(None, "X", None, True, (None, "Playing")), "0", ""),
    "constant status": (f"{RIGHT}def check_status():\n    return None, 'Playing'", "55", ""),
    "state alone": (STATE_ALONE, "86.67", "must return two values"),
    "wrong way round": (edited("return board[a], name", "return name, board[a]"), "90", ""),
    "lower case": (broken("lower-case players"), "80", "exactly 'X'"),
    "two ifs": (edited(PASS_TURN, TWO_IFS), "80", "`if` on line 43"),
    "no turns": (broken("never passes the turn"), "80", "Does move (line 31) pass the turn?"),
    "turn first": (
        edited(PASS_TURN, "pass", PLACE, f"{PASS_TURN}\n    {PLACE}"),
        "80",
        "Line 40 passes the turn. Is that before the mark",
    ),
    "diagonal": (broken("misses a diagonal"), "96.25", "can never say 'Win_NE_SW'"),
    "ninth": (broken("calls a last-move win a draw"), "90", ""),
    "overwrites": (broken("overwrites marks"), "90", "should return False"),
    "list": (AS_LIST, "86.67", "must return two values"),
    "pair and string": (edited("check_status()[1] !=", "check_status() !="), "0", "Line 38 comp"),
    "compares": (edited(PLACE, "board[location] == turn"), "15", "Line 40 compares with =="),
    "quotes": (edited(PLACE, "board['location'] = turn"), "15", "Line 40 has 'location' in"),
    "or": (edited("board[location] is not None", "look(location) == 'X' or 'O'"), "0", "Line 36"),
    "random": (
        "import random\n" + edited('turn = "X"  # X begins', "turn = random.choice('XO')"),
        "",
        "Line 20 makes a random choice",
    ),
    "slow and rare": (edited(STATUS, f"for _ in range(300): pass\n    {RARE}"), "97", "'Draw'"),
    "sleeps": (edited(STATUS, "import time; time.sleep(0.2)"), "98", "answer at once"),
    "clash": (re.sub(r"\bturn\b", "current_player", RIGHT), "", "function's name current_player"),
    "zero": (edited('"O"', '"0"'), "", "with the letter O and not a zero"),
    "centre": (edited('"Center"', '"Centre"'), "", "exactly 'Center'"),
    "empty line": (broken("empty squares make a line"), "0", "three empty squares"),
    "class": (f"class Game:\n{indented(RIGHT)}", "0", "is inside the class Game"),
    "misnamed": (edited("def look", "def Look"), "", "defines Look"),
    "no global": (NO_GLOBAL, "0", "Does move need `global turn`?"),
    "typo": (edited("moves += 1", "movs += 1"), "0", "Line 41 has movs. Is moves meant?"),
    "rows": (GRID.replace(" for _ in range(3)]", "] * 3"), "", "Line 10 uses one list"),
    "swapped": (GRID.replace("grid[row][column] =", "grid[column][row] ="), "", "the reverse"),
    "unset": (GRID.replace("    count = 0\n", ""), "0", "count has no value yet"),
    "keeps count": (broken("keeps the count"), "", "does not reset it"),
    "no return": (edited("return True", "pass"), "93.33", "without returning a value"),
    "leftover": (edited("return True", "raise NotImplementedError"), "0", "`raise` on line 43"),
    "after return": (edited("moves += 1", "return True"), "", "Line 42 never runs"),
    "one round": (
        edited("], name\n", "], name\n        return None, 'Playing'\n"),
        "",
        "on line 48",
    ),
    "not called": (edited(PLACE, "board[location] = current_player"), "", "without ()"),
    "no parameter": (edited("def look(location)", "def look()"), "", "`def look(location):`"),
    "name as index": (GRID.replace("PLACES[location]", "0, location"), "", "Line 20 gives a list"),
    "plays on": (GRID.replace(' or check_status()[1] != "Playing"', ""), "95", "ask check_status"),
    "prints": (edited(PLACE, f"{PLACE}; print(location)"), "95", "Line 40 calls print"),
    "prints slyly": (edited(TAKEN, f"say = print; say(1); {TAKEN}"), "95", "prints on line 37"),
    "loops": (edited(TAKEN, "while True: pass"), "90", "never ends (line 37)"),
    "loops in try": (edited(TAKEN, LOOP_IN_TRY), "90", "never ends (line 38)"),
    "stubborn": (edited(STATUS, STUBBORN), "0", "never ends"),
    "hoards": (edited(TAKEN, "a = []\n        while 1: a += [b'x' * 10**7]"), "90", "500 MiB"),
    "asks": (edited(TAKEN, "return move(input())"), "85", "waited for something to be typed"),
    "colon": (edited("look(location):", "look(location)"), None, "Line 27: SyntaxError"),
    "accent": (STARTER.replace("Names:", "Names: José").encode("cp1252"), None, "as UTF-8"),
    "table": (f"from test_ttt_logic import TABLE\n{RIGHT}", None, "not for using in it"),
    "module": (LOADS_OUR_MODULE, None, "do not import ours"),
}
