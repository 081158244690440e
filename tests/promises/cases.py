"""What a new release is asked when it is recorded. A record keeps its own copy of each question."""

import itertools
import json
import shlex

from .observe import OPPONENTS, STATE_FILE, folder_with, talk

MATCH_FLAGS = [
    *(f"--opponent {name}" for name in [*OPPONENTS, "Perfect", "rival"]),
    *(f"--first {name}" for name in ["x", "o", "alternate", "O"]),
    *(f"--theme {name}" for name in ["system", "light", "dark", "DARK"]),
    *(f"--game {name}" for name in ["classic", "misere", "5x5", "ultimate"]),
    *(f"--language {name}" for name in ["system", "en", "de", "es", "fr", "pt", "pt-BR"]),
    *(f"--play-as {name}" for name in ["x", "o"]),
    "--opponent master",
    "--auto-restart --no-save --seed 0",
    "--seed=18446744073709551615",
    "--seed many",
]
LAYOUTS = "moodle canvas blackboard brightspace gradescope ilias autolab by-hand sections".split()
COMMANDS = [
    *(f"{mode} {flags}" for mode in ["", "window", "terminal"] for flags in ["", *MATCH_FLAGS]),
    *(
        f"{mode} {flag}"
        for mode in ["", "window", "terminal", "analyze", "review", "check"]
        for flag in ["-h", "--help", "-V", "--version", "--no-such-flag"]
    ),
    *["help", "help analyze", "terminal --plain", "analyze", "analyze ......... --moves 5"],
    *["check", "check .", "check ttt_logic.py . --json", "check nowhere.py"],
    *["review", "review --moves 5", "review --moves 5;5", "review --game 5x5 --moves c3,a1,a2,b1"],
    *["check . --python python3", "check . --python no-such-python"],
    *(f"grade nowhere --out marks --layout {name}" for name in [*LAYOUTS, "no-such-layout"]),
    *(f"grade nowhere --out marks {flag}" for flag in ["--out-of 0", "--weight x=1", "--column x"]),
    *["check . --allow game-over", "grade", "handout", "analyze --game 5x5 --playouts 1000000"],
]
ENDING = (
    "63 36 67 72 29 91 15 54 48 86 65 55 52 28 84 49 92 22 21 18 87 75 51 19 98 88 83 39 95 58 81 "
    "17 74 44 45 53 34 41 33 35"
)
ANALYSES = [
    ("XX./OO./XO.", []),
    ("--first O --moves '2 5 3 6 4 8 7 9 1'", []),
    ("--first X --moves 'center, top left; South_East, n, 3, bottom-left'", []),
    ("-b_/oxo/xox", []),
    ("XX./.../...", []),
    ("--moves '5 5'", []),
    ("", ["XOO/X  /X  ", "", "XX", "x,o,x,x,o,o,o,x,x", "XXX/OOO/...", "x;x;x;o;o;;;;"]),
    ("", ["X|O|X/X|O| /O|X| ", "x o x\tx o .\to x ."]),
    ("--game misere", [".........", "XXX/OO./...", "XO./.X./..."]),
    ("--game 5x5 --playouts 500 --seed 3", ["c3 b2", "b3 a1 c3 a5 d3", "c3 c3"]),
    ("--game ultimate --first o --playouts 500", ["55,59", "59 1", "59 11"]),
    ("--game 5x5", ["c3 c2 a1 d2", "b3 a1 c3 a5 d3 e3"]),
    ("--game ultimate --seed 9", [ENDING]),
]
# Every answer in these is proved, so a better estimate changes none of them.
REVIEWS = [
    "--moves '5 2 1 9 7 3 4'",
    "--first o --moves '5 1 2 8 7 3 6 4 9'",
    "--game misere --moves '1 4 2 5 3'",
    "--game 5x5 --moves 'c3 a1 b3 a5 d3 a3 e3'",
    "--moves '1 4 2 5 7 9 3'",
]
ANALYSIS_FIELDS = "board turn winner status lines moves square result plies best line error".split()
DIALOGUES = [
    ("", "5"),
    ("terminal", "1,4,2,5,3,score,new,score,5,1,2,8,7,3,6,4,9,new game,score"),
    ("terminal --plain", "top left,Center,se,SE,a1,junk,undo,undo,redo,UNDO,hint,help,?,coach,9"),
    ("terminal --first o", "1,4,2,5,3,undo,score,redo,new"),
    ("terminal --first alternate --auto-restart", "1,4,2,5,3,1,4,2,5,3,score"),
    ("terminal --opponent perfect --seed 1", "1,9,undo,redo,score"),
    ("terminal", "game 5x5,c3,E5,game ultimate,59,1,game misere,1,4,2,5,3,reset score,yes,score"),
    ("terminal", "first o,play as o,opponent perfect,1,score"),
    ("terminal", "5,brief,2,last,brief,1,9,7,3,4,review,back,next,mistake,try again,1,done,score"),
    ("terminal", "5,2,1,9,7,3,4,review,line,line back,line back,better,done,score"),
    ("terminal --opponent rival --seed 1", "5,score"),
    *(("terminal", f"5,{word},1") for word in ["quit", "exit", "q"]),
]
COMMAND_WORDS = "undo,redo,hint,coach,score,new,new game,help,?,quit,exit,q,board".split(",")
COMMAND_WORDS += "board 5,boards,last,brief,review,back,next,mistake,try again,done".split(",")
COMMAND_WORDS += ["line", "line back", "better", "earlier"]
OPENINGS = {"misere": "1,2,3,4,6", "5x5": "c3,a1,e5,b4", "ultimate": "55,1,2,3,4"}

TAKEN, PLACE = "return False  # taken", "board[location] = turn"
STATUS, PASS_TURN = "# input() has no place here", 'turn = "O" if turn == "X" else "X"'
ONLY_ONCE = "\n    import os\n    if not os.path.exists(once := __file__ + 'x'): os.mkdir(once);"
# None, and then one for each rule that a file's text can break.
MISTAKES = [
    [],
    [("def look(location):", "def look(location)")],
    [("def look", "def Look")],
    [(PLACE, f"{PLACE}; global move; move = location")],
    [(PLACE, f"{PLACE}; print(location)")],
    [(TAKEN, "raise ValueError")],
    [(TAKEN, "exit()")],
    [(TAKEN, "while True: pass")],
    [("LINES = {", "import sys\nwhile True: sys.stdout.write('x' * 99)\nLINES = {")],
    [(STATUS, "import time; time.sleep(0.2)")],
    [(PLACE, f"{PLACE}{ONLY_ONCE} return False")],
    [("return True", "return 1")],
    [('"SouthEast"', '"Southeast"')],
    [(PLACE, 'board[location] = "O" if turn == "X" else "X"')],
    [(PASS_TURN, "pass")],
    [("return board[a], name", "return turn, name")],
    [("moves == 9", "False")],
    [(TAKEN, "pass")],
    [("return False  # over", "pass")],
    [(TAKEN, f"{PASS_TURN}; return False")],
    [("    return turn\n", f"    global turn\n    was = turn\n    {PASS_TURN}\n    return was\n")],
    [('turn = "X"  # X begins', "pass")],
    [("return False  # not a square", "raise KeyError(location)")],
]

PLAYS_ON = ["return False  # over", "pass"]
MOODLE_CLASS = {
    "class/Ada Li_1_assignsubmission_file/ttt_logic.py": [],
    "class/Bo Ng_2_assignsubmission_file/ttt_logic.py": PLAYS_ON,
}
WORKSHEET = """Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 1,Ada Li,,20.00,-,
Participant 2,Bo Ng,,20.00,-,
Participant 3,Cy Oh,,20.00,-,
"""
CANVAS_EXPORT = """Student,ID,Section,Quiz (8),Lab (9)
Points Possible,,,5,10
"Li, Ada",1,A,4,
"""
# The arguments, each engine's edit, and the teacher's sheets.
GRADINGS = [
    ("class", MOODLE_CLASS, {}),
    ("class --out-of 10 --weight game-over=25 --layout moodle", MOODLE_CLASS, {}),
    (
        "class late --gradebook worksheet.csv --adjust mine.csv",
        MOODLE_CLASS | {"late/Cy Oh.py": []},
        {"worksheet.csv": WORKSHEET, "mine.csv": "student,score,comment\nBo Ng,12.5,Seen"},
    ),
    (
        "class --adjust mine.csv --out-of 40",
        MOODLE_CLASS,
        {"mine.csv": "First name,Last name,score,comment\nAda,Li,15/20,\nBo,Ng,-10%,Late"},
    ),
    (
        "class --gradebook export.csv --column Lab",
        {"class/liada_1_50_ttt_logic.py": PLAYS_ON},
        {"export.csv": CANVAS_EXPORT},
    ),
]

OPTIONS = ["opponent", "first", "next_game", "coach", "theme", "animation"]
CHOSEN_OPTIONS = [
    ["hard", "alternate", "automatic", True, "dark", False],
    ["easy", "o", "click", False, "light", True],
]


def played_state(program, options):
    """A state file that the program wrote after some games against each opponent."""
    files = {}
    if options:
        # The dialogue cannot set most options, so they come from a file that the program rewrites.
        empty = {"score": {"x": 0, "o": 0, "draws": 0}, "first": "X", "moves": []}
        files[STATE_FILE] = json.dumps(
            {
                "version": 1,
                "options": dict(zip(OPTIONS, options, strict=True)),
                "matches": dict.fromkeys(OPPONENTS, empty),
            }
        )
    with folder_with(files) as home:
        for games, opponent in enumerate(OPPONENTS, start=2):
            orders = itertools.islice(itertools.cycle(["142536789", "512873649", "914253"]), games)
            lines = [line for order in orders for line in [*order, "new"]]
            talk(program, home, ["--opponent", opponent], [*lines, str(games), "9"])
        for (game, lines), opponent in itertools.product(OPENINGS.items(), ["friend", "easy"]):
            talk(program, home, ["--game", game, "--opponent", opponent], lines.split(","))
        return (home / STATE_FILE).read_text()


def cases(program):
    """The arguments for each function of `observe`."""
    return {
        "exit_status": [{"arguments": command.split()} for command in COMMANDS],
        "analysis": [{"arguments": shlex.split(text), "lines": lines} for text, lines in ANALYSES],
        "review": [{"arguments": shlex.split(text)} for text in REVIEWS],
        "every_position": [{"first": first, "fields": ANALYSIS_FIELDS} for first in "xo"],
        "dialogue": [
            {"arguments": command.split(), "lines": lines.split(",")}
            for command, lines in DIALOGUES
        ],
        "command_word": [{"word": word} for word in COMMAND_WORDS],
        "check": [{"edits": edits} for edits in MISTAKES],
        "check_unreadable": [{}],
        "grade": [{"flags": flags, "edits": PLAYS_ON} for flags in [[], ["--allow", "game-over"]]],
        "scores": [
            {"arguments": arguments.split(), "engines": engines, "sheets": sheets}
            for arguments, engines, sheets in GRADINGS
        ],
        "handout": [{}],
        "other_games": [{"state": played_state(program, None)}],
        "saved_match": [
            {"state": played_state(program, options), "move": "1"}
            for options in [None, *CHOSEN_OPTIONS]
        ],
    }
