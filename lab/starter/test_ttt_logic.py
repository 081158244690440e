"""Tests for your ttt_logic.py. Keep this file beside it, and run:  python3 test_ttt_logic.py

There is a test for each rule, and each tries every position. A test that fails shows a shortest
list of calls that go wrong: make them yourself, after `from ttt_logic import *`.
"""

from __future__ import annotations  # for Python 3.9

import ast
import base64
import faulthandler
import functools
import re
import sys
import unittest
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

__unittest = True  # Leaves this file's own lines out of a failure.

FILE = Path(__file__).resolve().with_name("ttt_logic.py")
SQUARES = "NorthWest North NorthEast West Center East SouthWest South SouthEast".split()
START, PLAYER, STATUS = "initialize_board()", "current_player()", "check_status()"
LOOKS = [f"look({square!r})" for square in SQUARES]
QUESTIONS = [PLAYER, *LOOKS, STATUS]

# What a right engine answers, in every position. It is packed, and is of no use in writing yours.
TABLE = """
eNp1nD2aHDkORH2dQhdYnmLaVRgyOjx9Y66zxjh7/a0kgCoyIna8eY1iJkkQf0SKJLBe//3kz+9/
/+fPr+8/v75+vBDJD/3+82ILxhacvcBLVEd8xOD09fu1eNLf3z8eyJN+FX09a1Ocb7oIl329aqB8
hO1pfITDOzwD2NNmYYSylkGetrE+7XkU0js4fUSJMLdA90YgvQNt3PX83kdgops5fYbwWTxDOH0G
CHShKD6a8wwqbNHZ1rBHxW6d3TPFuTf7OQ+DaSNKSUf2vQKPhtwjvP6/HnjpvbO9Ayq3z4zI0RmR
5BYY3oaB7iNHnc/WbKO1+Sa7tw7h1O5jqxRM9Nkq25V9tvimf373SX7YdYrqBFySawyE/Hqbh3Ay
fcw2Gufvt/Lac4yhFlrk2lhccjTWiyls7Zd0jb9ZafzN6ggwzTlQlumS042bPm9UL0mzfFvj7Vlb
v42W6bvofhR83G23/L1uOvoBJv1QyVJmBuvvdAzytQKrNMQ9QqCrFPfaq8DKit37R2f7DCkj4m8f
OyJ2YB8LuBYLqynDtVjltk/Rp7C3UnT7sagMtsboYqLbUJyjvvd3v4TZu0C33soMyibTY5abLSDI
rXIf91PKBAhd41TPNdkrEmafaKun+p5ES2VdtrjvVRhhb5eu9RoHftsxY+wDIvaTyta4frF3Lke4
XIcC7qERZ/O4fo8tnfbBeY+wtXyVsPnym7Wtg/tykaOz8uXK6sid79J6fbE1Qcwp14cweeZAK7AJ
ntnXp7QgRKJGt5856ScSNVrTV9qOGCES9RGYaB2EQLfZuFZstT+/nzXh3bW2CJK1XETIVWgrs6Gv
weJJP7aIcFukch0guk+jz74Ml+hQYB02nmehnKysXEc9GtfDJTsWsgwg0FL/sMpCf23vWU5DNSLQ
0oewJiSCBtNl2z3oCAthBE7gLFFFomXTTIPKwPq4ie60Gul8J7qNvMs+z9P1XaXed6ZhjAhyi8Za
qe/f1rLeckR4brmNkLHZe5cnhp/ek83aV6Rt9pJOdwT9WpJj7b8mP3nRO6rdplFk9z6HEaqswUMr
viZzkXGnKHHLTlHCRthFCYb6g8py0qz7zbr8YE8LdIoHIjtJ2S3LRCf1V7oNtK9komV5TLbSXZVl
op3YKl2V6Hg2drHOxi7W2ZjtQnvJlI1dK/Bde3PS91wh9J2PhXGLin6U91XZnY65NsJlOyFybXQ6
yQFTnuczvunnpIHppLlsV62Ycj192kIYYYJZpmzPaAWl9GzvZl2zomd7t24hsMr27LdPYMfbJmK7
23RinO6dQjoxRicspdeYwjswjDDBqdEdnDLliEI7R1TZDll554gdsrr1cjoBp9qpMjP33CZgdOsV
x91hoJ2Fm7Z+V3BIz0kv1jmpyHXEqpoAf86EbfJOC0F2gjlbgXI5atUDnXDOntY05MBCJ0SzfUy0
q5hM+bJqDSLtsEvGZaKdRQdtfAKsWxu334efPybawZhbpEAXEu2wSGUZ6ARL9MjKZ1GmSde3w5rk
44y2k+ddW7zZ2PvtOJMvO2QPXxZkt8tJvsxk29wnX2Yj9FGXOdzs8Fm+BqXm9++FfSJGo6Oi1+9X
bZf7IGFdRXYfdLPZaPdB8tt9Icj3u/xu/4tA61LPZReSbKIdnansQpJlokSURSmKzSLQ9us+iyoO
6SwCbS/os0iyTLT9nc+CSLNgerNI91L6OyTaVs6eRqSnJTrqKbJMdCbsO+R0hrURKgE1TUUaIcp2
DcY0NciW67zp7anSr5goEWWfg4ekcU63fUXSuCDLRIkoWyli0Lj0ZpGu3gDTuPQOUbbChqBxYYTZ
WNO4OLcqRJi+MM0tynYlzvSFaYec3jcB6VfE//vV+NX811n7Ul1d+0CJKLsY6N7+tPZJlojjVmpp
Kxcoqpzgup1kmSgR6H1/Vsrvt01O+17NYoOTHZUjWBzSh8cj+TACk+wcNI8Z9L1WHyiPwp3OgfLI
2miFJy7bx8xvoly2sjSmmlhaMaGd64cRurQge1b5mEWPlWPoriNQzjV0qJ+BqX5mdMyCrm+gtY5h
zejjYi64791EouhSiOe7Pi4R6QLC05go+raRflcNPT/Cjhpg0HP7fSXMD/vXz7/++fu/3a5hh5Tp
IW1H5CFC3+0FrhgMv+dYnM/vtSCCsFylZTMJQsHq8MFLJkYruwO9pAl6SVPkdl72elgoMBmtujJS
gcllmSiRZcsm6yWpsDUdEXpJeo/4Lhcd9CgXKe1GIXixO8gyUSLKVtsNUrlIV6C7C+Hlopt12+XF
yjrbiItgWoFAy8H7rrT3OndgOkhCscif1Z0l1zV8XwlaOVklOT4ulG7s99OZEoo0SdcCJaLsYqCl
hkhFGpdlouzQ1S+6oKegfWdqk0UotIvsBCZEutJi0hkbt0vyCIV2G4Hjv/Va2lh39+i1tDCO5/dr
af/12soVggydfWfWSBdvYYS6QE6Nv7esNt3tv7/tO+4ffCoKpB6RZmo2TLLv9i/Gbl2aB6/pZbpt
K5St6W4Kl3v2MhMhfWbXwVHqbbbN6y5ki64uenY8u+qlEfpGn9pl2PSzEdQff1uMYBvVLQBMjdN2
DukjXN4a4QmceE3bWWwBO/45t3iA3JD72k9I573X8EBB5NhZoxvZm46RdUpE2cVAy6clIxtkGWg3
VIGpKzyZ3lP23SF0sK+5LdmbYg7QKRFlV3eD2A1IGGECYHOC6WmrvKOfq/S0QKuO6SNUPwi9C/4O
V7of5GByl2O/oDMCeZTP4fQ35FDNdJj2xKkGqAwaVjmC7kOg3dwEzfI6o7hNLpF0KdDu6AdTRz+Y
OvpvHb/DpSpYao9SWQKbeaJtIfTENT2SmvDjyXU0JgIRX3r+XsmLtzo9ha/UFioU00N6qMmo90f2
aAy9WDeG3nL9YRS8MfRi3RgqctV4I2/TX/joOzJQTjKV2kONdop1KMo76lU6adZF5+sTHaEab5Da
TpVOUpbaToV2Q82Hnm2nQrvxReh8/4HUdqojMNFuL3HZar6492LSRfHUQ203fYRJLf0TqkC7CJna
VPUd6nrL1mzxpEebqpwEBLnufU5tqrZaqxy5rkCknbLKugyVWSXZSW9lFxBkO7K1M9VJr5yITntT
y6tq2HR82zkR2U/La9Awp52DKZ0kW89qoPPlBFJ7rO9motOlfo0730romnXbUGqa1VlMAUDXrIrf
qZXWrAgDxXTQq92se6rUYJssWZTd5YLUYCtW3lk32OqZMjZd4/AG21uOCM/tkDY12Ca/KLJf02J7
7cm7xTb4HAbaBQ3Rlg6h7fOlm01nK+zzJZWjselIFbndgxD8rdPFQNupEf6ZI+VZFT/QrevNFpxN
xyb0Y0h9RpVdmSyr0y7s3HS+tpAVQaTlXZK1POg7fnA6nYXJLuqaTq8f7CMl2ecpI6mGUSWno04t
YqRTdLLPl1TLqpMinCaElbrpp432GTpV9wj/XPKk789peT7r/TmtSJYCEKmyp3S+d1Ftu5802hZo
l9fcj6e5Jtkpxbkf96exGzBFt9vypo/4jbIsrX82y3sVpp8D76unbs+wg5VotzCobJtvWUIEOu0B
FmQijUCkEYZOhjZ1yePaqc6KBRRO53JcQ+zOxy1ICCNMWdNdBEyBb3bWB2lhSlPoxYs/q7yfbn5f
FssqINL5dOoyN0QYlVRJLxsSqZ/dVqg7fM0cw+c9lV1PTcDk+BC0JowwN6RuPE96VBgvtuisK4zJ
GZx0nIGwuZmDfrEqbO7FoF+smhzhct3rHAoLSCb/pOe/NEH4PTnhQZGwrsXRixU3azNFL1aIHI3d
V+g6xnwgp67FZjTXEJelsZ+yy1quxvSF62JXqIwgKez18K7pI1XPiFQ9YyqrOO2qvZ6Bqtvf2hRY
d6LfS2JsyqTXdBge2zV/r6CV6lZN36f1TCzkQoHWDUDIhZSu/tzac6GbEUGuSxOeC8lv+37ccyGR
m1uDkPU81DXnoL1y+84g5DxO+ybB6wfP9nv9wOncGvgnszed+sFJP/UDo/0xmtFWTK8JmOwkMPBP
Zv19O+EI2b+PwG7+8Tw/jRso5otXizj3AfN6I8OM60bDwwujZYQJN8I3KyN8Ma2l6C/obMJQhAuR
ueQIGhAoEencuHzaqdq86MG46VxP+lJyqBtqpRNmwb7tTQdA6NsqJ9UR2qoTaQUyqqiBjuv2w00b
dxy1bUyg44ThV9JvPxWeOx9Bx1ue7x/jSBAvVL5rlZ5grUedvl4Gupho/VNOYYRA659octm6+1XZ
SNtT3HT8goyLSCvyC7PYAarNwukio2xfktksAm1767MI4yLStqH2DhVS6zsk2nbR3iHQLhD4O0Ra
JsJWEunNEp1j5zqJNEKS7df1EZwuJvo/NI+sJA==
"""


@functools.cache
def statuses() -> dict[str, list[tuple[str | None, str]]]:
    """The right answers to check_status, for each board on which the game is over."""
    rows = zlib.decompress(base64.b64decode(TABLE)).decode().splitlines()
    return {
        board: [(winner.strip("-") or None, state) for state in states]
        for board, winner, *states in map(str.split, rows)
    }


def position(calls: list[str]) -> str:
    """The board after some legal moves, such as `X...O....`."""
    played = [SQUARES.index(call[6:-2]) for call in calls if call.startswith("move")]
    return "".join("XO"[played.index(i) % 2] if i in played else "." for i in range(9))


def right_answers(board: str, question: str) -> list[Any]:
    if question == STATUS:
        return statuses().get(board, [(None, "Playing")])
    if question == PLAYER:
        return ["X", "O"] if board in statuses() else ["OX"[board.count(".") % 2]]
    return [board[LOOKS.index(question)].strip(".") or None]


def moves_on(board: str, marks: str) -> list[str]:
    return [f"move({SQUARES[i]!r})" for i in range(9) if board[i] in marks]


@functools.cache
def games() -> list[tuple[list[str], str]]:
    """Every legal move in every position, as its calls and its board. The shortest come first."""
    found, seen = [([START], "." * 9)], set()
    for calls, board in found:
        if board not in seen and board not in statuses():
            seen.add(board)
            longer = [[*calls, move] for move in moves_on(board, ".")]
            found += [(game, position(game)) for game in longer]
    return found


def positions() -> list[tuple[list[str], str]]:
    """One game for each position."""
    return [(calls, board) for board, calls in {board: calls for calls, board in games()}.items()]


@functools.cache
def compiled(source: str | bytes, name: str, mode: str) -> Any:
    return compile(source, name, mode, dont_inherit=True)


class Rules(unittest.TestCase):
    def setUp(self) -> None:
        # If your code never finishes, this stops it and shows the line that it was on.
        faulthandler.dump_traceback_later(60, exit=True, file=sys.__stderr__ or 2)
        self.addCleanup(faulthandler.cancel_dump_traceback_later)
        self.code = compiled(FILE.read_bytes(), str(FILE), "exec")

    def expect(self, calls: list[str], *questions: tuple[str, list[Any]]) -> None:
        """Makes the calls on a newly loaded engine. Each question must then get a right answer."""
        engine: dict[str, Any] = {"__name__": "ttt_logic", "__file__": str(FILE)}
        made, problem = ["from ttt_logic import *"], ""
        try:
            exec(self.code, engine)
            for call, right in [(call, []) for call in calls] + list(questions):
                made.append(call)
                got = eval(compiled(call, "<test>", "eval"), engine)
                if right and not any(got == it and isinstance(got, type(it)) for it in right):
                    problem = f"should return {' or '.join(map(repr, right))}, but returned {got!r}"
                    break
        except (Exception, SystemExit) as error:
            unwritten = isinstance(error, NotImplementedError)
            problem = (
                "needs a function that is not written yet" if unwritten else f"raised {error!r}"
            )
        if problem:
            self.fail("\n    ".join(["after these calls,", *made]) + f"\nthe last one {problem}.")

    def expect_board(self, calls: list[str], board: str, asked: Iterable[str] = QUESTIONS) -> None:
        self.expect(calls, *((question, right_answers(board, question)) for question in asked))

    def test_01_functions(self) -> None:
        """The file has all five functions, and is your own work."""
        self.expect([], *((f"callable({call.split('(')[0]})", [True]) for call in FUNCTIONS))
        self.assertIsNone(re.search(rb"^(from|import) ttt_logic", FILE.read_bytes(), re.MULTILINE))

    def test_02_print_or_input(self) -> None:
        """The engine never calls print or input."""
        for node in ast.walk(ast.parse(FILE.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "input"):
                self.fail(f"line {node.lineno} calls {ast.unparse(node.func)}.")

    def test_03_empty_board(self) -> None:
        """A new game has no marks."""
        self.expect_board([START], "." * 9, LOOKS)

    def test_04_x_begins(self) -> None:
        """X begins."""
        self.expect_board([START], "." * 9, [PLAYER])

    def test_05_legal_move(self) -> None:
        """A move on an empty square returns True while the game goes on."""
        for calls, _ in games()[1:]:
            self.expect(calls[:-1], (calls[-1], [True]))

    def test_06_look(self) -> None:
        """look gives the mark that was played on a square."""
        for calls, board in games():
            self.expect_board(calls, board, LOOKS)

    def test_07_turn(self) -> None:
        """The turn passes after each move."""
        for calls, board in games():
            self.expect_board(calls, board, [PLAYER])

    def test_08_win(self) -> None:
        """Three in a row wins, and nothing else does."""
        for calls, board in games():
            if right_answers(board, STATUS) != [(None, "Draw")]:
                self.expect_board(calls, board, [STATUS])

    def test_09_draw(self) -> None:
        """A full board with no winner is a draw."""
        for calls, board in games():
            if right_answers(board, STATUS) == [(None, "Draw")]:
                self.expect_board(calls, board, [STATUS])

    def test_10_taken(self) -> None:
        """A move on a taken square returns False."""
        for calls, board in positions():
            self.expect(calls, *((move, [False]) for move in moves_on(board, "XO")))

    def test_11_game_over(self) -> None:
        """A move after the game has ended returns False."""
        for calls, board in positions():
            for move in moves_on(board, ".") if board in statuses() else []:
                self.expect(calls, (move, [False]))

    def test_12_refused_move(self) -> None:
        """A refused move changes nothing."""
        for calls, board in positions():
            for move in moves_on(board, "XO." if board in statuses() else "XO"):
                self.expect_board([*calls, move], board)

    def test_13_asking(self) -> None:
        """look, current_player and check_status change nothing."""
        for calls, board in positions():
            self.expect_board(calls, board, QUESTIONS * (30 if len(calls) <= 2 else 2))
            self.expect_board([*calls[:-1], *QUESTIONS, calls[-1]] if calls[1:] else calls, board)

    def test_14_reset(self) -> None:
        """initialize_board leaves nothing of the game before."""
        drawn = next(game for game in games() if statuses().get(game[1]) == [(None, "Draw")])
        for calls, _ in positions():
            before = [*calls, calls[-1], STATUS]
            self.expect_board([*before, START], "." * 9)
            self.expect_board([*before, *drawn[0]], drawn[1], [STATUS])


FUNCTIONS = [START, PLAYER, "look(", "move(", STATUS]

if __name__ == "__main__":
    unittest.main(verbosity=2)
