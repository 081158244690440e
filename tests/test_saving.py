"""Each row of the state file's table of faults, on the real program."""

import fcntl
import json
import os
import random
import re
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from harness import ROOT, running, until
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


def saved(file, field):
    """A field of the match against a friend, if there is one."""
    matches = json.loads(file.read_text())["matches"] if file.exists() else []
    return next((match[field] for match in matches if match["opponent"] == "friend"), None)


def moves(file):
    return saved(file, "moves")


def names(file):
    return sorted(path.name for path in file.parent.iterdir())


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
        assert names(file) == ["state.json", "state.lock"]
    assert len(seen) > 1


def test_a_terminal_that_is_behind_keeps_a_windows_wins(start, program, desktop, file):
    env = {"XDG_STATE_HOME": str(file.parent.parent)}
    with start("--opponent", "hard") as terminal:
        terminal.expect("Hard")
        with desktop.window([program], env=env) as window:
            window.keys("1 4 2 5 3 n " * 3)
            until(lambda: saved(file, "wins"), 3)
        terminal.type("5q")
        assert terminal.finish() == 0
    matches = json.dumps(json.loads(file.read_text())["matches"])
    assert (saved(file, "wins"), matches.count("Center")) == (3, 1)


def test_a_copy_shows_the_others_play_when_it_gets_the_focus(start, talk, program, desktop, file):
    env = {"XDG_STATE_HOME": str(file.parent.parent)}
    with start() as terminal, desktop.window([program], env=env) as window:
        terminal.expect("X to move")
        window.xdotool("windowminimize", "--sync", window.id)
        talk("1 4 2 5 3 new 9")
        terminal.type("\x1b[I")
        until(terminal.state, ("........X", "O to move", "X 1, O 0, draws 0"))
        window.xdotool("windowactivate", "--sync", window.id)
        until(window.title, "Tic-Tac-Toe — O to move")


def test_copies_that_race_count_every_game_once(start, file):
    """They share one board and spoil some of each other's games. All that end must count."""
    with ExitStack() as stack:
        copies = [stack.enter_context(start("--plain")) for _ in range(4)]
        for _ in range(25):
            for copy in copies:
                copy.type("new\n1\n4\n2\n5\n3\n6\n7\n8\n9\n")
            for copy in copies:
                copy.rows()
        for copy in copies:
            copy.type("quit\n")
        until(lambda: all(copy.rows() and copy.process.poll() == 0 for copy in copies), seconds=90)
        said = "".join(copy.rows() and copy.output.decode() for copy in copies).replace("\r", "")
    results = re.findall(r"played .*\n(?:The line .*\n)*(?:. . .\n){3}(X wins|O wins|Draw)\n", said)
    assert len(results) > 10
    counts = [results.count(result) for result in ("X wins", "O wins", "Draw")]
    assert [saved(file, field) for field in ("wins", "losses", "draws")] == counts


def test_a_copy_killed_with_the_lock_does_not_keep_it(start, talk, file):
    talk("1")
    holder = ["flock", "--no-fork", file.with_name("state.lock"), "sh", "-c", "echo; exec sleep 60"]
    with running(holder, stdout=subprocess.PIPE) as other, start() as terminal:
        other.stdout.readline()
        terminal.expect("O to move")
        terminal.type("2")
        terminal.expect("another copy")
        assert moves(file) == ["NorthWest"]
        other.kill()
        until(lambda: moves(file), ["NorthWest", "North"])


def test_no_move_of_the_dialogue_waits_for_the_lock(start, file):
    with file.with_name("state.lock").open("w") as lock, start("--plain") as terminal:
        fcntl.flock(lock, fcntl.LOCK_EX)
        terminal.type("1\n4\n2\n5\n3\n")
        terminal.expect("X wins")
        # A save that had been waited for would have given up by now, and said so.
        assert (b"another copy" in terminal.output, file.exists()) == (False, False)
        fcntl.flock(lock, fcntl.LOCK_UN)
        until(lambda: saved(file, "wins"), 1)


def test_a_deleted_score_stays_deleted(start, talk, file):
    with start("--plain") as first:
        first.type("1\n4\n2\n5\n3\nnew\n" * 5)
        until(lambda: first.rows() and saved(file, "wins"), 5)
        file.unlink()
        talk("1 4 2 5 3")
        first.type("5\nquit\n")
        assert first.finish() == 0
    assert (saved(file, "wins"), moves(file)) == (1, ["Center"])


def test_a_pointer_that_moves_within_a_square_reads_nothing(program, desktop, talk, file):
    talk("1")
    with desktop.window([program], env={"XDG_STATE_HOME": str(file.parent.parent)}) as window:
        left, top, _, _ = window.box()
        window.click(240, 400)
        until(lambda: moves(file), ["NorthWest", "Center"])
        # Whoever reads this sets it aside.
        file.write_text("damaged")
        places = [(left + 220 + step % 40, top + 380 + step % 37) for step in range(500)]
        window.xdotool(*(word for place in places for word in ("mousemove", *place)))
        time.sleep(0.3)
        assert file.read_text() == "damaged"
        window.keys("h")
        until(file.with_name("state.damaged-1.json").exists)


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_games_won_on_a_full_disk_are_saved_on_quitting(start, file, flags):
    def limit(size):
        resource.prlimit(copy.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    win = "1\n4\n2\n5\n3\nnew\n" if flags else "14253n"
    with start(*flags) as copy:
        copy.expect("X to move")
        copy.type(win)
        until(lambda: saved(file, "wins"), 1)
        limit(10)
        copy.type(win * 3 + ("score\n" if flags else "9"))
        copy.expect("X 4, O 0" if flags else "X: 4   Draws: 0   Player O: 0")
        assert saved(file, "wins") == 1
        limit(resource.RLIM_INFINITY)
        copy.type("q\n")
        assert copy.finish() == 0
    assert saved(file, "wins") == 4


def test_it_saves_and_ends_when_its_terminal_goes_without_a_signal(start, file):
    def ignore_hang_ups():
        Terminal.take_control()
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    with start(preexec_fn=ignore_hang_ups) as terminal:
        terminal.expect("X to move")
        terminal.type("5")
        terminal.expect("O to move")
        terminal.keyboard.close()
        assert terminal.process.wait(10) in (0, 1)
    assert moves(file) == ["Center"]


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
    file.write_text('{"version": 4}')
    said = talk("1 2")
    assert (said.count("newer version"), "X O ." in said) == (1, True)
    assert (file.read_text(), names(file)) == ('{"version": 4}', ["state.json", "state.lock"])


def test_a_read_only_folder_gets_one_message(talk, program, file):
    file.parent.chmod(0o555)
    # Nothing is read-only to root.
    nobody = {"user": 65534, "program": shutil.copy(program, file.parent.with_name("program"))}
    said = talk("1 2 3", **(nobody if os.geteuid() == 0 else {}))
    assert (said.count("cannot be saved"), "X O X" in said) == (1, True)


def test_a_full_disk_gets_one_message_and_spoils_nothing(talk, file):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    talk("1")
    said = talk("2 3", preexec_fn=fill_the_disk)
    assert (said.count("cannot be saved"), "X O X" in said) == (1, True)
    assert (moves(file), names(file)) == (["NorthWest"], ["state.json", "state.lock"])
