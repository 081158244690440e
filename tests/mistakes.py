"""What beginners get wrong, as edits to a right engine."""

from harness import ROOT

ENGINES = ROOT / "tests/engines"
RIGHT = (ENGINES / "with_dict.py").read_text()
STARTER = (ROOT / "lab/starter/ttt_logic.py").read_text()
UNREADABLE = "def move(:"

TAKEN = "return False  # taken"
OVER = "return False  # over"
PASS_TURN = 'turn = "O" if turn == "X" else "X"'
STATUS = "# input() has no place here"
PLACE = "board[location] = turn"
ANTI = '"Win_NE_SW": ("NorthEast", "Center", "SouthWest"),'

# What is wrong: (the rule, how many calls its shortest example has, old text, new text, ...)
BROKEN = {
    "moves after a win": ("game-over", 7, OVER, "pass"),
    "moves after O has won": ("game-over", 8, '[1] != "Playing"', '[0] == "X"'),
    "sees the end only when asked": (
        "game-over",
        7,
        'check_status()[1] != "Playing"',
        "ended",
        "moves = 0  # of this game",
        "moves = 0; ended.clear()",
        "return board[a], name",
        "ended.append(1); return board[a], name",
        "\nmoves = 0\n",
        "\nmoves = 0\nended = []\n",
    ),
    "overwrites marks": ("taken", 3, TAKEN, "pass"),
    "overwrites the opponent's marks": (
        "taken",
        3,
        "board[location] is not None",
        "board[location] == turn",
    ),
    "a taken square costs the turn": ("refused-move", 4, TAKEN, f"{PASS_TURN}; return False"),
    "every refusal costs the turn": (
        "refused-move",
        4,
        "return False",
        f"{PASS_TURN}; return False",
    ),
    "counts refused moves": ("refused-move", 11, TAKEN, "moves += 1; return False"),
    "marks the board after the end": ("refused-move", 8, OVER, f"{PLACE}; return False"),
    "never passes the turn": ("turn", 3, PASS_TURN, "pass"),
    "O begins": ("turn", 2, 'turn = "X"  # X begins', 'turn = "O"'),
    "marks for the wrong player": (
        "look",
        3,
        PLACE,
        'board[location] = "O" if turn == "X" else "X"',
    ),
    "mixes up two squares": (
        "look",
        3,
        "board.get(location)",
        'board.get({"East": "West"}.get(location, location))',
    ),
    "misspells a square": ("legal-move", 2, '"SouthEast"', '"Southeast"'),
    "misses a diagonal": ("win", 7, ANTI, ""),
    "has a wrong line": ("win", 7, ANTI, ANTI.replace("SouthWest", "South")),
    "misnames a line": ("values", 7, "Win_NE_SW", "Win_SW_NE"),
    "names the loser": ("win", 7, "return board[a], name", "return turn, name"),
    "only X can win": ("win", 8, "board[a] is not None", 'board[a] == "X"'),
    "calls a last-move win a draw": ("win", 11, STATUS, 'if moves == 9: return None, "Draw"'),
    "never sees a draw": ("draw", 11, "moves == 9", "False"),
    "sees a draw early": ("draw", 10, "moves == 9", "moves >= 8"),
    "keeps the board": ("reset", 4, "board.update(dict.fromkeys(board))", "board.get(1)"),
    "keeps the turn": ("reset", 4, 'turn = "X"  # X begins', "pass"),
    "keeps the count": ("reset", 12, "moves = 0  # of this game", "pass"),
    "keeps the winner": (
        "reset",
        9,
        STATUS,
        "if won: return won[0]",
        "return board[a], name",
        "won.append((board[a], name)); return won[0]",
        "\nmoves = 0\n",
        "\nmoves = 0\nwon = []\n",
    ),
    "a refusal haunts the next game": (
        "reset",
        5,
        TAKEN,
        "haunt.append(1); return False",
        'turn = "X"  # X begins',
        'turn = "O" if haunt else "X"',
        "\nmoves = 0\n",
        "\nmoves = 0\nhaunt = []\n",
    ),
    "asking passes the turn": (
        "asking",
        3,
        "    return turn\n",
        f"    global turn\n    was = turn\n    {PASS_TURN}\n    return was\n",
    ),
    "counts moves when asked": (
        "asking",
        10,
        "    moves += 1\n",
        "",
        'check_status()[1] != "Playing"',
        "any(board[a] == board[b] == board[c] != None for a, b, c in LINES.values())",
        STATUS,
        "global moves; moves += 1",
        "moves == 9",
        "moves == 9 or all(board.values())",
    ),
    "check_status counts its own calls": (
        "asking",
        10,
        "    moves += 1\n",
        "",
        'check_status()[1] != "Playing"',
        "any(board[a] == board[b] == board[c] != None for a, b, c in LINES.values())",
        "    if moves == 9:",
        "    global moves\n    moves += 1\n    if moves == 9:",
    ),
    "empty squares make a line": ("win", 2, "board[a] is not None and ", ""),
    "starts again when asked": (
        "asking",
        8,
        "return board[a], name",
        "winner = board[a]; initialize_board(); return winner, name",
    ),
    "looking takes the square": (
        "asking",
        3,
        "board.get(location)",
        "seen.append(location) or board.get(location)",
        "board[location] is not None",
        "board[location] or location in seen",
        "moves = 0  # of this game",
        "moves = 0; seen.clear()",
        "\nmoves = 0\n",
        "\nmoves = 0\nseen = []\n",
    ),
    "remembers what it saw": (
        "asking",
        4,
        "board.get(location)",
        "seen.setdefault(location, board.get(location))",
        "moves = 0  # of this game",
        "moves = 0; seen.clear()",
        "\nmoves = 0\n",
        "\nmoves = 0\nseen = {}\n",
    ),
    "names a variable as a function": (
        "name-clash",
        4,
        PLACE,
        f"{PLACE}; global move; move = location",
    ),
    "move returns nothing": ("values", 2, "return True", "return", "return False", "return"),
    "move returns 1": ("values", 2, "return True", "return 1"),
    "empty is a space": ("values", 2, "board.get(location)", 'board.get(location) or " "'),
    "status is a list": ("values", 2, 'return None, "Playing"', 'return [None, "Playing"]'),
    "lower-case players": ("values", 2, '"X"', '"x"', '"O"', '"o"'),
    "forgets global": ("exception", 2, '"""\n    global turn, moves', '"""'),
    "raises on a taken square": ("exception", 3, TAKEN, "raise ValueError('taken')"),
    "recurses for ever": ("exception", 2, STATUS, "check_status()"),
    "exits after the end": ("exit", 7, OVER, "exit()"),
}


def edited(*edits):
    source = RIGHT
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new)
    return source
