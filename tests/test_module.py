"""The installed `ttt_logic` module."""

import doctest
import json
import subprocess
import sys

from harness import ROOT, SQUARES

import ttt_logic


class Hostile:
    def __eq__(self, other):
        raise RuntimeError

    __hash__ = __str__ = __bool__ = __eq__


NON_SQUARES = [
    None,
    " ",
    "",
    "center",
    "NW",
    "Center ",
    "5",
    "\udc80",
    b"Center",
    5,
    0.5,
    ["Center"],
    {},
    Hostile(),
]


def reach(path):
    ttt_logic.initialize_board()
    assert all(ttt_logic.move(square) is True for square in path)


def observe():
    cells = "".join(ttt_logic.look(square) or "." for square in SQUARES)
    return cells, ttt_logic.current_player(), ttt_logic.check_status()


def python(*arguments, cwd):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)


def test_it_agrees_with_the_engine_on_every_move_in_every_position(program):
    paths, positions = {".........": []}, 0
    while paths:
        command = [program, "analyze", "--json"]
        analyses = subprocess.check_output(command, input="\n".join(paths), text=True).splitlines()
        level, paths = paths, {}
        for (cells, path), analysis in zip(level.items(), map(json.loads, analyses), strict=True):
            positions += 1
            turn, legal = "XO"[len(path) % 2], [move["square"] for move in analysis["moves"]]
            reach(path)
            for refused in NON_SQUARES + [square for square in SQUARES if square not in legal]:
                assert ttt_logic.move(refused) is False
            assert all(ttt_logic.look(value) is None for value in NON_SQUARES)
            assert observe() == (cells, turn, (analysis["winner"], analysis["status"]))
            for square in legal:
                index = SQUARES.index(square)
                after = cells[:index] + turn + cells[index + 1 :]
                reach([*path, square])
                assert observe()[0] == after
                paths[after] = [*path, square]
    assert positions == 5478


def test_asking_for_the_status_changes_nothing():
    reach(["Center"])
    assert [ttt_logic.check_status() for _ in range(20)] == [(None, "Playing")] * 20


def test_a_star_import_gives_five_documented_functions_ready_to_play(tmp_path):
    script = """from ttt_logic import *
print(*sorted(name for name, value in globals().items() if name[0] != '_' and value.__doc__))
print(move('Center'), look(location='Center'), current_player(), check_status())"""
    assert python("-c", script, cwd=tmp_path).stdout.splitlines() == [
        "check_status current_player initialize_board look move",
        "True X O (None, 'Playing')",
    ]


def test_the_example_in_the_manual():
    ttt_logic.initialize_board()
    assert doctest.testfile(str(ROOT / "docs/lab.md"), module_relative=False) == (0, 3)


def test_the_installed_stubs_are_true_and_exact(tmp_path):
    (tmp_path / "private").write_text("ttt_logic.ttt_logic")  # Where maturin puts the library.
    compared = python("-m", "mypy.stubtest", "ttt_logic", "--allowlist=private", cwd=tmp_path)
    assert compared.returncode == 0, compared.stdout
    script = "import ttt_logic; ttt_logic.current_player() == 'x'"
    assert (
        "Literal['X', 'O']" in python("-m", "mypy", "--strict", "-c", script, cwd=tmp_path).stdout
    )


def test_it_keeps_its_promised_keywords_and_plain_types():
    assert ttt_logic.initialize_board() is None
    assert ttt_logic.move(location="Center") is True
    answers = [ttt_logic.look(location="Center"), ttt_logic.current_player()]
    assert repr([*answers, ttt_logic.check_status()]) == "['X', 'O', (None, 'Playing')]"
