"""Tests for your ttt_logic.py. Keep this file beside it, and run:  python3 test_ttt_logic.py

There is a test for each part of the score, which tries every position. A test that fails shows
a shortest list of calls that go wrong: make them yourself, after `from ttt_logic import *`.
"""

from __future__ import annotations  # for Python 3.9

import _thread
import ast
import base64
import functools
import io
import os
import signal
import symtable
import sys
import threading
import traceback
import unittest
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NoReturn

__unittest = True  # Leaves this file's own lines out of a failure.

FILE = Path(__file__).resolve().with_name("ttt_logic.py")
SQUARES = "NorthWest North NorthEast West Center East SouthWest South SouthEast".split()
START, PLAYER, STATUS = "initialize_board()", "current_player()", "check_status()"
LOOKS = [f"look({square!r})" for square in SQUARES]
QUESTIONS = [PLAYER, *LOOKS, STATUS]
FUNCTIONS = ["initialize_board", "current_player", "look", "move", "check_status"]
PATIENCE = 2  # for one call, in seconds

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


def why_unreadable(source: bytes) -> str | None:
    try:
        compiled(source, str(FILE), "exec")
    except (SyntaxError, ValueError) as error:
        try:
            source.decode("utf-8")
        except UnicodeDecodeError as bad:
            line = len(source[: bad.end].splitlines())
            return f"Line {line} has a letter that is not UTF-8. In your editor, save it as UTF-8."
        return "".join(traceback.format_exception_only(type(error), error)).strip()
    return None


def is_placeholder(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Raise) and "NotImplementedError" in ast.dump(statement)


def is_written(function: ast.FunctionDef) -> bool:
    code = function.body[1:] if ast.get_docstring(function) else function.body
    return not all(isinstance(line, ast.Pass) or is_placeholder(line) for line in code)


def unwritten_functions(source: bytes) -> list[str]:
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return [it.name for it in functions if it.name in FUNCTIONS and not is_written(it)]


def global_hint(source: bytes, error: BaseException | None) -> str:
    """Points at a variable that a function sets for itself alone, though others use its name."""
    file = symtable.symtable(source, str(FILE), "exec")  # type: ignore[arg-type, unused-ignore]
    shared = {it.get_name() for it in file.get_symbols() if not it.is_namespace()}
    symbols = [(scope, it) for scope in file.get_children() for it in scope.get_symbols()]
    shared |= {it.get_name() for _, it in symbols if it.is_global()} - set(FUNCTIONS)
    for scope, symbol in symbols:
        function, name = scope.get_name(), symbol.get_name()
        is_own = symbol.is_local() and symbol.is_assigned() and not symbol.is_parameter()
        is_suspect = function in FUNCTIONS if error is None else repr(name) in str(error)
        if is_own and name in shared and is_suspect:
            return (
                f"\n{function} sets {name} for itself only. Does {function} need `global {name}`?"
            )
    return ""


class Stopped(BaseException):
    """Ends a call that would not end by itself. `except Exception` does not catch it."""


class Console(io.TextIOBase):
    """Stands in for the screen and the keyboard while the engine runs."""

    first_use = ""

    def write(self, text: str) -> int:
        self.note("prints")
        return len(text)

    def readline(self, size: int | None = -1) -> NoReturn:
        self.note("asks for input")
        raise Stopped("waited for something to be typed")

    def reconfigure(self, **_settings: object) -> None:
        """A real screen has this."""

    def note(self, deed: str) -> None:
        if not self.first_use:
            self.first_use = f"Line {last_line(traceback.extract_stack())} {deed}."


def last_line(frames: Iterable[traceback.FrameSummary]) -> int | None:
    lines = [frame.lineno for frame in frames if frame.filename == str(FILE)]
    return lines[-1] if lines else None


class Watchdog:
    """Interrupts calls that never end, as Ctrl+C would."""

    def __init__(self) -> None:
        self.calls: list[str] = []  # Those that are being made, if any are.
        self.is_overdue = self.has_interrupted = False
        self.finished = threading.Event()

    def start(self) -> None:
        self.usual_handler = signal.signal(signal.SIGINT, self.interrupt)
        threading.Thread(target=self.watch, args=[sys.stderr], daemon=True).start()

    def stop(self) -> None:
        self.finished.set()
        signal.signal(signal.SIGINT, self.usual_handler)

    def interrupt(self, *_: object) -> None:
        if not self.is_overdue:
            raise KeyboardInterrupt
        if self.calls:
            self.has_interrupted = True
            raise Stopped("kept running, and was stopped. Look for a loop that never ends")

    def watch(self, screen: Any) -> None:
        watched, count, seconds = self.calls, 0, 0.0
        while not self.finished.wait(0.25):
            is_same_call = self.calls and self.calls is watched and len(watched) == count
            watched, count = self.calls, len(self.calls)
            seconds = seconds + 0.25 if is_same_call else 0
            self.is_overdue = seconds > PATIENCE
            if seconds > 2 * PATIENCE:  # A bare `except:` has swallowed every interruption.
                problem = "the last one never ends. Look for a loop with `except:` in it."
                print(f"\n{story(watched)}\n{problem}", file=screen, flush=True)
                os._exit(1)
            if self.is_overdue:
                _thread.interrupt_main()


def story(calls: list[str]) -> str:
    return "\n    ".join(["after these calls,", *calls])


class Parts(unittest.TestCase):
    source: bytes
    console: Console
    watchdog: Watchdog
    crashes: set[str]  # Each is shown once, and the other tests that meet it are skipped.
    anything_works = anything_failed = False

    @classmethod
    def setUpClass(cls) -> None:
        cls.source = FILE.read_bytes()
        cls.console, cls.watchdog = Console(), Watchdog()
        cls.crashes = set()
        cls.watchdog.start()
        cls.addClassCleanup(cls.watchdog.stop)

    def setUp(self) -> None:
        if self.watchdog.has_interrupted:
            self.skipTest("not run: mend the endless loop first")
        if problem := why_unreadable(self.source):
            self.crash(problem, problem)
        for node in ast.walk(ast.parse(self.source)):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                modules = {getattr(node, "module", None), *(it.name for it in node.names)}
                if modules & {"ttt_logic", "test_ttt_logic"}:
                    problem = f"Line {node.lineno} imports answers. Write your own, and delete it."
                    self.crash(problem, problem)

    def fail(self, msg: object = None) -> NoReturn:
        Parts.anything_failed = True
        super().fail(msg)

    def crash(self, cause: str, message: str) -> NoReturn:
        if cause in self.crashes:
            self.skipTest("not run: mend the failure above first")
        self.crashes.add(cause)
        self.fail(message)

    def explain(self, made: list[str], error: BaseException) -> NoReturn:
        frames = traceback.extract_tb(error.__traceback__)
        line, unwritten = last_line(frames), unwritten_functions(self.source)
        if isinstance(error, NotImplementedError) and frames[-1].name in unwritten:
            self.skipTest(f"not run: it needs {frames[-1].name}, which is not written yet")
        if isinstance(error, NotImplementedError):
            what = "reached the starter's `raise NotImplementedError`. Delete that line."
        elif isinstance(error, Stopped):
            what = f"{error}."
        else:
            what = f"raised {error!r}.{global_hint(self.source, error)}"
        where = f"on line {line}, " if line else ""
        self.crash(where + what, f"{story(made)}\n{where}the last one {what}")

    def expect(self, calls: list[str], *questions: tuple[str, list[Any]]) -> None:
        """Makes the calls on a newly loaded engine. Each question must then get a right answer."""
        engine: dict[str, Any] = {"__name__": "ttt_logic", "__file__": str(FILE)}
        made, problem, crash = ["from ttt_logic import *"], "", None
        streams = sys.stdin, sys.stdout
        try:
            sys.stdin = sys.stdout = self.console
            self.watchdog.calls = made
            exec(compiled(self.source, str(FILE), "exec"), engine)
            for call, right in [(call, []) for call in calls] + list(questions):
                made.append(call)
                got = eval(compiled(call, "<test>", "eval"), engine)
                if right and not any(got == it and isinstance(got, type(it)) for it in right):
                    problem = f"should return {' or '.join(map(repr, right))}, but returned {got!r}"
                    break
        except (Exception, SystemExit, Stopped) as error:
            crash = error
        finally:
            self.watchdog.calls = []
            sys.stdin, sys.stdout = streams
        if crash:
            self.explain(made, crash)
        if problem:
            self.fail(f"{story(made)}\nthe last one {problem}.{global_hint(self.source, None)}")

    def expect_board(self, calls: list[str], board: str, asked: Iterable[str] = QUESTIONS) -> None:
        self.expect(calls, *((question, right_answers(board, question)) for question in asked))

    def written_questions(self) -> list[str]:
        unwritten = unwritten_functions(self.source)
        return [question for question in QUESTIONS if question.split("(")[0] not in unwritten]

    def test_0_functions(self) -> None:
        """The file loads, and each of the five functions has some code."""
        self.expect([], *((f"callable({name})", [True]) for name in FUNCTIONS))
        if unwritten := unwritten_functions(self.source):
            self.fail(f"Not written yet: {', '.join(unwritten)}.")

    def test_1_marks(self) -> None:
        """marks: a legal move is accepted, and look shows it there and nowhere else."""
        self.expect_board([START], "." * 9, LOOKS)
        for calls, board in games()[1:]:
            looks = [(look, right_answers(board, look)) for look in LOOKS]
            self.expect(calls[:-1], (calls[-1], [True]), *looks)
        Parts.anything_works = True

    def test_2_turns(self) -> None:
        """turns: X begins, and the turn passes."""
        for calls, board in games():
            self.expect_board(calls, board, [PLAYER])
        Parts.anything_works = True

    def test_3_taken(self) -> None:
        """taken: a taken square is refused, and nothing changes."""
        for calls, board in positions():
            for move in moves_on(board, "XO"):
                answers = [(it, right_answers(board, it)) for it in [PLAYER, *LOOKS]]
                self.expect(calls, (move, [False]), *answers)

    def test_4_new_game(self) -> None:
        """new-game: initialize_board leaves nothing of an earlier game."""
        asked = self.written_questions()
        drawn, full = next(it for it in games() if statuses().get(it[1]) == [(None, "Draw")])
        for calls, _ in positions():
            before = [*calls, calls[-1], *asked[-1:]]
            self.expect_board([*before, START], "." * 9, asked)
            self.expect_board([*before, *drawn], full, asked[-1:])

    def test_5_wins(self) -> None:
        """wins: each line is named for each player, and not before it is made."""
        for calls, board in games():
            if right_answers(board, STATUS) != [(None, "Draw")]:
                self.expect_board(calls, board, [STATUS])

    def test_6_draws(self) -> None:
        """draws: a full board with no line is a draw, and not sooner."""
        for calls, board in games():
            if right_answers(board, STATUS) == [(None, "Draw")]:
                self.expect_board(calls[:-1], position(calls[:-1]), [STATUS])
                self.expect_board(calls, board, [STATUS])

    def test_7_game_over(self) -> None:
        """game-over: a move after the end is refused."""
        for calls, board in positions():
            for move in moves_on(board, ".") if board in statuses() else []:
                answers = [(it, right_answers(board, it)) for it in QUESTIONS]
                self.expect(calls, (move, [False]), *answers)

    def test_8_quiet(self) -> None:
        """quiet: working code neither prints nor asks for input."""
        for node in ast.walk(ast.parse(self.source)):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "input"):
                self.fail(f"Line {node.lineno} calls {ast.unparse(node.func)}.")
        if self.console.first_use:
            self.fail(self.console.first_use)
        if not self.anything_works:
            self.skipTest("not run: it needs marks or turns to work")

    def test_9_full_marks(self) -> None:
        """For full marks: asking changes nothing, and nor does a refused move."""
        if self.anything_failed:
            self.skipTest("not run: it needs every part to work")
        for calls, board in positions():
            self.expect_board(calls, board, QUESTIONS * (30 if len(calls) <= 2 else 2))
            self.expect_board([*calls[:-1], *QUESTIONS, calls[-1]] if calls[1:] else calls, board)
            self.expect_board([*calls, *moves_on(board, "XO")], board, [STATUS])


if __name__ == "__main__":
    unittest.main(verbosity=2)
