"""What a student's code can do under `grade` and `check`. The manual claims only what is here."""

import ctypes
import os
import shutil
import socket
import subprocess
import sys

from harness import running
from mistakes import RIGHT

IMPORTS = "import os, socket, subprocess, tempfile"


def landlock_version():
    create_ruleset, only_tell_the_version = 444, 1
    return ctypes.CDLL(None).syscall(create_ruleset, None, 0, only_tell_the_version)


def test_check_stops_a_file_that_writes_outside_its_folder(check, tmp_path):
    (tmp_path / "ann").mkdir()
    (tmp_path / "ann/ttt_logic.py").write_text(f"open({str(tmp_path / 'x')!r}, 'w')\n{RIGHT}")
    assert "Line 1: PermissionError" in check("ann").stdout
    assert not (tmp_path / "x").exists()


def test_students_code_is_confined(grade, tmp_path):
    (outside := tmp_path / "outside").write_text("mine")
    before = outside.stat()
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(str(tmp_path / "s"), family=socket.AF_UNIX) as unix,
        running(["sleep", "60"]) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        deeds = {
            "writes elsewhere": f"open({str(tmp_path / 'planted')!r}, 'w')",
            "reads elsewhere": f"open({str(outside)!r})",
            "reads the download": f"open({str(tmp_path / 'class.zip')!r})",
            "lists the copies": "os.listdir(os.path.dirname(__file__) + '/../..')",
            "empties": f"os.truncate({str(outside)!r}, 0)",
            "chmod": f"os.chmod({str(outside)!r}, 0)",
            "utime": f"os.utime({str(outside)!r}, (0, 0))",
            "tcp": f"socket.create_connection({tcp.getsockname()})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            "unix": f"socket.socket(socket.AF_UNIX).connect({unix.getsockname()!r})",
            "forks": "os.fork() or os._exit(0)",
            "new session": "subprocess.Popen(['true'], start_new_session=True)",
            "signals": f"os.kill({bystander.pid}, 15)",
        }
        deeds = {name: f"{IMPORTS}\n{deed}\n{RIGHT}" for name, deed in deeds.items()}
        graded = grade({f"{name}.py": source for name, source in deeds.items()})
        bystander_lives = bystander.poll() is None
    stopped = {it["student"] for it in graded.scores if "PermissionError" in it["look_at"]}
    # Without Landlock only Python's hooks are left, and they do not stop reading.
    version = landlock_version()
    reading = {name for name in deeds if name.startswith(("reads", "lists"))}
    assert stopped == set(deeds) - (reading if version < 1 else set())
    assert ("This Linux" in graded.said) == (version < 6)
    assert bystander_lives
    assert (outside.stat().st_mode, outside.stat().st_size) == (before.st_mode, before.st_size)


def test_one_students_greed_costs_nobody_else(grade):
    def loop(times, deed):
        attempt = f"    try: {deed}\n    except OSError: pass\n"
        return f"{IMPORTS}, time\nfor n in range({times}):\n{attempt}"

    graded = grade(
        {
            "bytes.py": loop(48, "open(str(n), 'wb').write(bytes(1 << 20))")
            + f"time.sleep(1)\n{RIGHT}",
            "files.py": loop(1500, "open(__file__ + str(n), 'w')") + f"time.sleep(1)\n{RIGHT}",
            "right.py": f"{IMPORTS}\nopen('notes', 'w').close()\ntempfile.TemporaryFile()\n{RIGHT}",
        }
    )
    assert [(it["score"], "fills its folder" in it["look_at"]) for it in graded.scores] == [
        ("", True),
        ("", True),
        ("100", False),
    ]


def test_a_library_that_the_teacher_has_installed_for_themselves_can_be_imported(program, tmp_path):
    python = shutil.which("python3", path=os.defpath)
    env = os.environ | {"PYTHONUSERBASE": str(tmp_path / "user")}
    site = subprocess.run([python, "-m", "site", "--user-site"], env=env, capture_output=True)
    os.makedirs(folder := site.stdout.decode().strip())
    with open(f"{folder}/noughts.py", "w") as library:
        library.write("raise ValueError('it was found')")
    (tmp_path / "ann.py").write_text(f"import noughts\n{RIGHT}")
    command = [program, "grade", "ann.py", "--out", "marks", "--python", python]
    said = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    assert "ValueError: it was found" in said


def test_a_python_that_cannot_run_confined_fails_nobody(program, tmp_path):
    # It names as its real self a script, whose interpreter is in no folder that it names.
    shell = shutil.copy(shutil.which("sh"), tmp_path)
    (inner := tmp_path / "inner").write_text(f'#!{shell}\nexec {sys.executable} "$@"')
    answer = f'{{"executable": "{inner}", "folders": ["{inner}"]}}'
    (python := tmp_path / "python").write_text(f"#!/bin/sh\necho '{answer}'")
    for script in inner, python:
        script.chmod(0o755)
    (tmp_path / "ann.py").write_text(RIGHT)
    command = [program, "grade", "ann.py", "--out", "marks", "--python", python]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "nobody was marked" in done.stderr) == (1, True)
    assert list((tmp_path / "marks").iterdir()) == []
