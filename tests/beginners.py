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

UNPLAYABLE = "The game cannot be played with this engine yet."
VARIABLES = (ENGINES / "with_variables.py").read_text()
LIST = (ENGINES / "with_list.py").read_text()
NEVER_FOUND = "i = 0\n    while NAMES[i] != location: i + 1\n    return cells[i]"
GROWS = "for c in cells: cells.append(c)\n    return cells[0]"
ALWAYS_X = edited(
    "return board[a], name", 'if board[a] == "O": return "X", name\n            return "X", name'
)
ONLY_BEGUN = STARTER.replace("    raise NotImplementedError", "    board = {}", 1)

# The engine, its score, and words that the student's tests and the feedback both have.
ENGINES_AND_SCORES = {
    "right": (RIGHT, "100", "right in every position"),
    "grid": (GRID, "100", ""),
    "starter": (STARTER, "0", "Next, write initialize_board."),
    "three functions": (without("move", "check"), "0", "wrong so far.\nNext, write move."),
    "four functions": (without("check"), "55", "Next, write check_status."),
    "nonsense": (NONSENSE, "0", ""),
    "constants": (returning(None, "X", None, True, (None, "Playing")), "0", ""),
    "constant status": (f"{RIGHT}def check_status():\n    return None, 'Playing'", "55", ""),
    "state alone": (STATE_ALONE, "86.67", "must return two values"),
    "wrong way round": (edited("return board[a], name", "return name, board[a]"), "90", ""),
    "lower case": (broken("lower-case players"), "80", "exactly 'X'"),
    "two ifs": (edited(PASS_TURN, TWO_IFS), "80", "`if` on line 43"),
    "no turns": (broken("never passes the turn"), "80", "the last to run was line 19"),
    "turn first": (
        edited(PASS_TURN, "pass", PLACE, f"{PASS_TURN}\n    {PLACE}"),
        "80",
        "Line 40 passes the turn before",
    ),
    "diagonal": (broken("misses a diagonal"), "96.25", "not have the string 'Win_NE_SW'"),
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
    "zero": (edited('"O"', '"0"'), "90", "with the letter O and not a zero"),
    "centre": (edited('"Center"', '"Centre"'), "", "exactly 'Center'"),
    "empty line": (broken("empty squares make a line"), "0", "three empty squares"),
    "class": (f"class Game:\n{indented(RIGHT)}", "0", "is inside the class Game"),
    "misnamed": (edited("def look", "def Look"), "", "defines Look"),
    "no global": (NO_GLOBAL, "0", "Does move need `global turn`?"),
    "typo": (edited("moves += 1", "movs += 1"), "0", "Line 41 has movs. Is moves meant?"),
    "rows": (GRID.replace(" for _ in range(3)]", "] * 3"), "", "Line 10 makes every row"),
    "swapped": (GRID.replace("grid[row][column] =", "grid[column][row] ="), "", "the reverse"),
    "unset": (GRID.replace("    count = 0\n", ""), "0", "count has no value yet"),
    "keeps count": (broken("keeps the count"), "", "moves gets its first value"),
    "no return": (edited("return True", "pass"), "93.33", "without a `return`"),
    "leftover": (edited("return True", "raise NotImplementedError"), "0", "`raise` on line 43"),
    "after return": (edited("moves += 1", "return True"), "", "so line 42 never runs"),
    "one round": (
        edited("], name\n", "], name\n        return None, 'Playing'\n"),
        "",
        "on line 48",
    ),
    "not called": (edited(PLACE, "board[location] = current_player"), "", "without ()"),
    "no parameter": (edited("def look(location)", "def look()"), "", "`def look(location):`"),
    "name as index": (GRID.replace("PLACES[location]", "0, location"), "", "Line 20 gives a list"),
    "plays on": (GRID.replace(' or check_status()[1] != "Playing"', ""), "95", "ask check_status"),
    "prints": (edited(PLACE, f"{PLACE}; print(location)"), "95", "Found print on line 40"),
    "prints slyly": (edited(TAKEN, f"say = print; say(1); {TAKEN}"), "95", "Line 37: it printed"),
    "loops": (edited(TAKEN, "while True: pass"), "90", "Line 37: it kept running"),
    "loops in try": (edited(TAKEN, LOOP_IN_TRY), "90", "Line 38: it kept running"),
    "stubborn": (edited(STATUS, STUBBORN), "0", "never ends"),
    "hoards": (edited(TAKEN, "a = []\n        while 1: a += [b'x' * 10**7]"), "90", "never ends"),
    "asks": (edited(TAKEN, "return move(input())"), "85", "waited for something to be typed"),
    "clears": (
        f"import os\nos.system('clear')\n{RIGHT}",
        "95",
        "Line 2: it tried to run a command",
    ),
    "clears anew": (
        edited("moves = 0  # of this game", "moves = 0; import subprocess; subprocess.run('cls')"),
        "95",
        "Line 20: it tried to run a command",
    ),
    "waits to begin": (f"import time\ntime.sleep(6)\n{RIGHT}", "100", ""),
    "waits a little": (edited(PLACE, f"{PLACE}; import time; time.sleep(0.002)"), "100", ""),
    "never found": (
        LIST.replace("return cells[NAMES.index(location)]", NEVER_FOUND),
        "",
        "Line 19",
    ),
    "grows": (LIST.replace("return cells[NAMES.index(location)]", GROWS), "0", "never ends"),
    "unused import": (f"from nowhere import prog\n{RIGHT}", None, "Nothing uses what line 1"),
    "print never run": (f"{RIGHT}if __name__ == '__main__':\n    print(1)", "95", "never runs"),
    "space": (broken("empty is a space"), "", UNPLAYABLE),
    "text for True": (edited("return True", "return 'True'"), "", UNPLAYABLE),
    "always X wins": (ALWAYS_X, "90", 'line 50: `if board[a] == "O": return "X", name`\n\n'),
    "always X": (edited(PLACE, "board[location] = 'X'"), "", "`board[location] = 'X'`\n\n"),
    "or in a line": (
        VARIABLES.replace("nw and nw == n == ne:", "nw == n == ne == 'X' or 'O':"),
        "0",
        "Each side of an `or`",
    ),
    "equals plus": (GRID.replace("count += 1", "count =+ 1"), "", "Line 29 has =+"),
    "winner for state": (
        edited("check_status()[1] !=", "check_status()[0] !="),
        "0",
        "Line 38 comp",
    ),
    "northwest": (VARIABLES.replace('"NorthWest"', '"Northwest"'), "", "exactly 'NorthWest'"),
    "only begun": (ONLY_BEGUN, "0", "\n\nNext, write current_player."),
    "colon": (edited("look(location):", "look(location)"), None, "Line 27: SyntaxError"),
    "accent": (STARTER.replace("Names:", "Names: José").encode("cp1252"), None, "as UTF-8"),
    "table": (f"from test_ttt_logic import TABLE\n{RIGHT}", None, "not for using in it"),
    "module": (LOADS_OUR_MODULE, None, "do not import ours"),
}
