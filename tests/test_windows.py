"""The Windows package, under Wine."""

import csv
import json
import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from harness import ROOT, built, running, until
from harness.terminal import Terminal
from harness.wine import Wine

ENGINE = (ROOT / "tests/engines/with_dict.py").read_text()
# Through the system itself, since Python's own ways to start a process are stopped.
STARTS_A_SLEEPER = """
import ctypes, os, sys
if not os.path.exists(once := __file__ + ".started"):
    os.mkdir(once)
    command = f'"{sys.executable}" -c "import time; time.sleep(600)" sleeper'
    assert ctypes.windll.kernel32.WinExec(command.encode(), 0) > 31
"""
SYSTEM_LIBRARIES = set(
    "advapi32 bcryptprimitives combase dwmapi gdi32 imm32 kernel32 msvcrt ntdll ole32 oleaut32 "
    "propsys shell32 uiautomationcore user32 userenv uxtheme winmm ws2_32".split()
)


@pytest.fixture(scope="module")
def wine(desktop, tmp_path_factory):
    with Wine(desktop, tmp_path_factory.mktemp("windows")) as wine:
        yield wine


@pytest.fixture(scope="module")
def exe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unzipped")
    shutil.unpack_archive(built("*-windows-x86_64.zip"), folder)
    assert sorted(file.name for file in folder.iterdir()) == ["LICENSES.txt", "tictactoe.exe"]
    return folder / "tictactoe.exe"


@pytest.fixture
def with_python():
    return {"WINEPATH": "Z:" + os.environ["WINDOWS_PYTHON"]}


def sleepers():
    found = 0
    for process in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            found += b"time.sleep(600)\0sleeper" in process.read_bytes()
    return found


def test_it_has_its_resources_and_needs_only_the_systems_libraries(exe):
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", exe], text=True)
    libraries = {name.lower() for name in re.findall(r"DLL Name: (\S+)\.dll", headers, re.I)}
    assert (
        set() < {it for it in libraries if not it.startswith("api-ms-win-core")} <= SYSTEM_LIBRARIES
    )
    icon, version, manifest = (f"ID: {kind:#08x}" for kind in [14, 16, 24])
    assert icon in headers and version in headers and manifest in headers
    assert b"PerMonitorV2" in exe.read_bytes()
    assert built("*-windows-*").name.split("-")[1].encode("utf-16-le") in exe.read_bytes()


def test_a_double_click_opens_only_the_game_and_the_next_one_resumes_it(wine, desktop, exe):
    double_click = ["wine", "start", "/wait", "/unix", exe]
    with desktop.window(double_click, env=wine.env) as window:
        until(lambda: desktop.find("exe"), [])
        until(lambda: "conhost" in wine.processes(), False)
        until(lambda: window.picture().getpixel((10, 340)), (0xFA, 0xF7, 0xF0))
        window.keys("m 1 4 2 5")
        window.click(370, 263)
        until(window.title, "Tic-Tac-Toe — X wins")
        window.keys("n 5 ctrl+q")
        assert window.process.wait(20) == 0
    [state] = wine.drive.glob("users/*/AppData/Roaming/tictactoe/state.json")
    assert json.loads(state.read_text())["matches"][0]["wins"] == 1
    with desktop.window(double_click, env=wine.env) as window:
        assert window.title() == "Tic-Tac-Toe — O to move"
        window.keys("ctrl+q")
        assert window.process.wait(20) == 0


def test_the_closing_console_never_takes_the_keyboard(wine, desktop, exe):
    """The two windows race, so one start shows little."""
    double_click = ["wine", "start", "/wait", "/unix", exe, "--no-save"]
    for _ in range(12):
        with desktop.window(double_click, env=wine.env) as window:
            window.keys("ctrl+q")
            assert window.process.wait(20) == 0


def test_the_commands_print_and_return_their_status(wine, exe):
    played = wine.run(exe, "terminal", typed="1\r\n4\r\n2\r\n5\r\n3\r\n")
    assert (played.returncode, played.stdout[-25:]) == (0, "X wins\nX 1, O 0, draws 0\n")
    assert json.loads(wine.run(exe, "analyze", "--json", "XX./OO./...").stdout)["best"] == [
        "NorthEast"
    ]
    assert [
        wine.run("cmd", "/c", f"Z:{exe}".replace("/", "\\"), "analyze", it).returncode
        for it in ["XX", "--no"]
    ] == [1, 2]


def test_the_dialogue_waits_in_a_console(wine, exe):
    """Not the full-screen game, since Wine's console prints escape sequences as text."""
    with Terminal(["wine", exe, "terminal", "--plain", "--no-save"], env=wine.env) as console:
        console.expect("X to move")
        console.type("5\r")
        console.expect("O to move")
        console.type("quit\r")
        assert console.finish() == 0


def test_check_finds_python_and_leaves_no_process(wine, exe, with_python, tmp_path):
    (tmp_path / "ttt_logic.py").write_text(STARTS_A_SLEEPER + ENGINE)
    assert "Install Python" in wine.run(exe, "check", ".", cwd=tmp_path).stderr
    done = wine.run(exe, "check", ".", env=with_python, cwd=tmp_path)
    assert done.returncode == 0, done
    assert [file.name for file in tmp_path.iterdir()] == ["ttt_logic.py"]
    until(sleepers, 0)


def test_a_check_that_is_killed_leaves_no_process(wine, exe, with_python, tmp_path):
    (tmp_path / "ttt_logic.py").write_text(STARTS_A_SLEEPER + "while True: sum(range(10**12))")
    with running(["wine", exe, "check", "."], env=wine.env | with_python, cwd=tmp_path) as check:
        until(sleepers, 1, seconds=30)
        check.kill()
    until(sleepers, 0)


def test_check_and_grade_stop_accidents(wine, exe, with_python, tmp_path):
    (precious := tmp_path / "precious").write_text("mine")
    path = repr(f"Z:{precious}")
    deeds = {
        "writes": f"open({path}, 'w')",
        "deletes": f"os.remove({path})",
        "moves": f"os.rename({path}, 'here')",
        "sweeps": f"shutil.rmtree(os.path.dirname({path}))",
        "socket": "socket.socket()",
        "process": "subprocess.Popen('cmd /c exit')",
    }
    for name, deed in (deeds | {"own folder": "open(__file__ + '.log', 'w')"}).items():
        (tmp_path / "class" / name).mkdir(parents=True)
        source = f"import os, shutil, socket, subprocess\n{deed}\n{ENGINE}"
        (tmp_path / "class" / name / "ttt_logic.py").write_text(source)
    for command in ["check", "class"], ["grade", "class", "--out", "marks"]:
        said = wine.run(exe, *command, env=with_python, cwd=tmp_path).stdout
        assert said.count("Line 2: PermissionError") == len(deeds), said
    assert ("the highest 100" in said, precious.read_text()) == (True, "mine")


def test_the_students_tests_run(wine, exe, with_python, tmp_path):
    assert wine.run(exe, "handout", ".", cwd=tmp_path).returncode == 0
    stuck = ENGINE.replace("return False  # taken", "sum(range(10**12))")
    for source, words in (ENGINE, "Score: 100 of"), (stuck, "Line 37: it kept running"):
        (tmp_path / "ttt_logic.py").write_text(source)
        done = wine.run("python", "test_ttt_logic.py", env=with_python, cwd=tmp_path)
        assert words in done.stdout, done


def test_grade_marks_a_class(wine, exe, with_python, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/Zoë.py").write_text(ENGINE)
    (tmp_path / "class/stuck.py").write_text(ENGINE + "\ndef look(location):\n    while True: pass")
    done = wine.run(exe, "grade", "class", "--out", "marks", env=with_python, cwd=tmp_path)
    assert done.returncode == 0, done
    rows = csv.DictReader((tmp_path / "marks/marks.csv").read_text("utf-8-sig").splitlines())
    assert {row["student"]: row["result"] for row in rows} == {"Zoë": "pass", "stuck": "fail"}
    rows = csv.DictReader((tmp_path / "marks/scores.csv").read_text("utf-8-sig").splitlines())
    assert {row["student"]: row["score"] for row in rows} == {"Zoë": "100", "stuck": "15"}
