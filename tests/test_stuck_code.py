"""A call that never returns is reported with its line, and no process outlives its command."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from harness import running, until
from mistakes import PLACE, RIGHT, TAKEN, edited

IN_A_BUILT_IN = "sum(range(10**12))"
STUCK = [
    IN_A_BUILT_IN,
    "import queue; queue.Queue().get()",
    "import time; time.sleep(1000)",
    "while location not in (a := globals().setdefault('a', [])): a.append(1)",
    "import re; re.match('(a*)*b', 'a' * 99)",
]


@pytest.mark.parametrize("line", STUCK)
@pytest.mark.parametrize(("old", "number", "score"), [(PLACE, 40, "0"), (TAKEN, 37, "90")])
def test_a_stuck_call_is_reported_with_its_line(grade, line, old, number, score):
    graded = grade({"ann.py": edited(old, line)})
    assert (graded.scores[0]["score"], graded.rows[0]["endless-loop"]) == (score, "fail")
    assert f"Line {number}: it kept running" in (graded.out / "feedback/ann.txt").read_text()


def test_a_file_that_stops_the_drivers_timer_is_still_stopped(verdict):
    source = f"import faulthandler\nfaulthandler.cancel_dump_traceback_later()\n{IN_A_BUILT_IN}"
    assert [fault["rule"] for fault in verdict(source)["faults"]] == ["endless-loop"]


def test_a_file_cannot_ask_for_an_endless_timeout(verdict):
    source = f"""import faulthandler, gc
faulthandler.cancel_dump_traceback_later()
next(it for it in gc.get_objects() if type(it).__name__ == "Channel").send(timeout=float("nan"))
{IN_A_BUILT_IN}"""
    assert [fault["rule"] for fault in verdict(source)["faults"]] == ["endless-loop"]


def test_importing_a_slow_library_is_no_endless_loop(program, tmp_path):
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"])
    library = next(tmp_path.glob("env/lib/*/site-packages")) / "plots.py"
    library.write_text("import threading\nthreading.Event().wait(7)")
    (tmp_path / "a.py").write_text(f"import plots\n{RIGHT}")
    command = [program, "check", "--python", tmp_path / "env/bin/python", tmp_path / "a.py"]
    assert subprocess.run(command, capture_output=True).returncode == 0


class Lab:
    """A folder with the handout, and a temporary folder of its own that shows what is left."""

    def __init__(self, program, folder):
        self.folder, self.scratch = folder, folder / "tmp"
        self.scratch.mkdir()
        subprocess.run([program, "handout", folder / "ann"], check=True, capture_output=True)
        python = ["--python", sys.executable]
        self.commands = {
            "check": [program, "check", *python, "ann"],
            "grade": [program, "grade", *python, "ann.py", "--out", "marks"],
            "tests": [sys.executable, "ann/test_ttt_logic.py"],
        }

    def start(self, command, source):
        for name in "ann/ttt_logic.py", "ann.py":
            (self.folder / name).write_text(source)
        env = os.environ | {"TMPDIR": str(self.scratch)}
        options = {"cwd": self.folder, "process_group": 0, "stdout": subprocess.DEVNULL}
        return running(self.commands[command], env=env, **options)

    def processes(self):
        """Lists the drivers, which work in the temporary folder, and the judges, which name it."""
        found = []
        for link in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It has just ended.
                words = os.readlink(link / "cwd") + (link / "cmdline").read_text(errors="replace")
                found += [int(link.name)] * (str(self.scratch) in words)
        return found

    def has_begun(self):
        return any("begun" in files for _, _, files in os.walk(self.scratch))

    def folders(self):
        return [*self.scratch.iterdir(), *self.folder.glob("marks/.unfinished-*")]


@pytest.fixture
def lab(program, tmp_path):
    return Lab(program, tmp_path)


@pytest.mark.parametrize("command", ["check", "grade", "tests"])
@pytest.mark.parametrize("way_out", [None, signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_outlives_the_command(lab, command, way_out):
    with lab.start(command, edited(PLACE, f"open('begun', 'w'); {IN_A_BUILT_IN}")) as process:
        until(lab.has_begun)
        if way_out:
            process.send_signal(way_out)
        process.wait(60)
    until(lab.processes, [])
    if way_out == signal.SIGKILL and command != "tests":
        assert lab.folders() != []
        with lab.start(command, RIGHT) as process:
            assert process.wait(60) == 0
    if way_out != signal.SIGKILL or command != "tests":
        assert lab.folders() == []


def test_being_suspended_is_not_being_slow(lab):
    with lab.start("tests", edited(PLACE, f"open('begun', 'w').close(); {PLACE}")) as process:
        until(lab.has_begun)
        os.killpg(process.pid, signal.SIGSTOP)
        time.sleep(8)
        os.killpg(process.pid, signal.SIGCONT)
        assert process.wait(120) == 0
