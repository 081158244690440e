"""Each row of the state file's table of faults, on the real program."""

import json
import os
import random
import resource
import shutil
import signal
import tempfile
import time
from pathlib import Path

import pytest
from harness import ROOT, until
from harness.terminal import Terminal

FIXTURE = ROOT / "crates/ttt-match/tests/fixtures/state-v1.json"


@pytest.fixture
def file():
    with tempfile.TemporaryDirectory() as home:
        os.chmod(home, 0o755)
        Path(home, "tictactoe").mkdir()
        yield Path(home, "tictactoe/state.json")


@pytest.fixture
def start(program, file):
    def start(*flags, program=program, **options):
        env = {"XDG_STATE_HOME": str(file.parent.parent)}
        return Terminal([program, "terminal", *flags], env=env, **options)

    return start


@pytest.fixture
def talk(start):
    def talk(lines, **options):
        with start("--plain", **options) as terminal:
            terminal.type(f"{lines} quit ".replace(" ", "\n"))
            assert terminal.finish() == 0
            return terminal.output.decode().replace("\r", "")

    return talk


def moves(file):
    return json.loads(file.read_text())["matches"]["friend"]["moves"] if file.exists() else None


def test_a_version_1_file_opens(talk, file):
    shutil.copy(FIXTURE, file)
    assert ". X .\n. O .\n. . .\nX to move\nX 1, O 4, draws 9\n" in talk("score")


@pytest.mark.parametrize("flags", [[], ["--plain"]])
@pytest.mark.parametrize("way_out", [signal.SIGTERM, signal.SIGINT])
def test_stopping_never_loses_the_last_change(start, file, flags, way_out):
    with start(*flags) as terminal:
        terminal.type("5\n")
        terminal.expect("O to move")
        terminal.process.send_signal(way_out)
        terminal.finish()
    assert moves(file) == ["Center"]


def test_being_killed_while_saving_leaves_a_whole_file(start, talk, file):
    talk("5")
    chance, seen = random.Random(1), set()
    for _ in range(60):
        with start() as terminal:
            terminal.expect("to move")
            before = file.stat().st_mtime_ns
            while file.stat().st_mtime_ns == before:
                terminal.type("n" + "12345"[: chance.randint(1, 5)])
                terminal.rows()
            terminal.type("n12345" * 50)
            time.sleep(chance.uniform(0, 0.02))
            terminal.process.kill()
        seen.add(len(moves(file)))
        assert "damaged" not in talk("")
    assert len(seen) > 1


def test_of_two_copies_the_last_change_wins(start, file):
    with start("--plain") as first, start("--plain") as second:
        for copy in (first, second):
            copy.expect("X to move")
        for copy, square in [(second, "North"), (first, "South")]:
            copy.type(f"{square}\n")
            until(lambda: moves(file), [square])
        second.type("quit\n")
        second.finish()
    assert moves(file) == ["South"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: text.replace('"SouthEast"', '"Center"'),
        lambda text: text + " " * (1 << 20),
    ],
    ids=["cut in half", "an illegal move", "over 1 MiB"],
)
def test_a_damaged_file_is_kept_and_a_fresh_match_begins(talk, file, damage):
    damaged, kept = damage(FIXTURE.read_text()), file.with_name("state.damaged-1.json")
    file.write_text(damaged)
    assert talk("1 2").count(str(kept)) == 1
    assert (kept.read_text(), moves(file)) == (damaged, ["NorthWest", "North"])


def test_a_newer_file_is_left_untouched(talk, file):
    file.write_text('{"version": 2}')
    said = talk("1 2")
    assert (said.count("newer version"), "X O ." in said) == (1, True)
    assert (file.read_text(), list(file.parent.iterdir())) == ('{"version": 2}', [file])


def test_a_read_only_folder_gets_one_message(talk, program, file):
    file.parent.chmod(0o555)
    # Nothing is read-only to root.
    nobody = {"user": 65534, "program": shutil.copy(program, file.parent.with_name("program"))}
    said = talk("1 2 3", **(nobody if os.geteuid() == 0 else {}))
    assert (said.count("cannot be saved"), "X O X" in said) == (1, True)


def test_a_full_disk_gets_one_message_and_spoils_nothing(talk, file):
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    talk("1")
    said = talk("2 3", preexec_fn=fill_the_disk)
    assert (said.count("cannot be saved"), "X O X" in said) == (1, True)
    assert (moves(file), list(file.parent.iterdir())) == (["NorthWest"], [file])
