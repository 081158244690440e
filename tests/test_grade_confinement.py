"""What a student's code can do under `grade` and `check`. The manual claims only what is here."""

import ctypes
import os
import shutil
import socket
import subprocess
import sys

import pytest
from harness import running
from mistakes import RIGHT

IMPORTS = "import multiprocessing, os, socket, subprocess, tempfile"


def landlock_version():
    create_ruleset, only_tell_the_version = 444, 1
    return ctypes.CDLL(None).syscall(create_ruleset, None, 0, only_tell_the_version)


def students_tests(program, folder, source):
    (folder / "lab/ttt_logic.py").unlink(missing_ok=True)
    subprocess.run([program, "handout", folder / "lab"], check=True, capture_output=True)
    (folder / "lab/ttt_logic.py").write_text(source)
    command = [sys.executable, folder / "lab/test_ttt_logic.py"]
    return subprocess.run(command, capture_output=True, text=True, timeout=200).stdout


def test_check_changes_nothing_that_was_there(check, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "bo.py").write_text(RIGHT)
    (folder / "data.txt").write_text("mine")
    deeds = [f"os.remove({str(folder / 'bo.py')!r})", f"open({str(folder / 'new')!r}, 'w')"]
    for deed in deeds:
        (folder / "ann.py").write_text(f"import os\n{deed}\n{RIGHT}")
        assert "Line 2: PermissionError" in check("class/ann.py").stdout
    beside = "open(os.path.join(os.path.dirname(__file__), 'data.txt'), 'r+')"
    (folder / "ann.py").write_text(f"import os\nwith {beside} as it: it.write(it.read(1))\n{RIGHT}")
    assert check("class/ann.py").returncode == 0
    assert sorted(file.name for file in folder.iterdir()) == ["ann.py", "bo.py", "data.txt"]
    assert (folder / "data.txt").read_text() == "mine"


def test_code_cannot_reschedule_another_process(check, tmp_path):
    with running(["sleep", "60"]) as bystander:
        deed = f"os.sched_setparam({bystander.pid}, os.sched_param(0))"
        (tmp_path / "ann.py").write_text(f"import os\n{deed}\n{RIGHT}")
        assert "Line 2: PermissionError" in check("ann.py").stdout


@pytest.mark.parametrize("guard", ["both", "hooks alone", "system alone"])
def test_students_code_is_confined(grade, program, tmp_path, guard):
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
            "spawns": "multiprocessing.get_context('spawn').Process(target=id).start()",
            "signals": f"os.kill({bystander.pid}, 15)",
        }
        # The hooks look this name up at each call, so the code can switch them off.
        unhook = "import __main__; __main__.READS = __main__.FORBIDDEN = __main__.CHANGES = {}"
        unhook += "; __main__.WRITING = 0"
        start = f"{IMPORTS}; {unhook}" if guard == "system alone" else IMPORTS
        deeds = {name: f"{start}\n{deed}\n{RIGHT}" for name, deed in deeds.items()}
        if guard == "hooks alone":
            del deeds["lists the copies"]
            said = {name: students_tests(program, tmp_path, it) for name, it in deeds.items()}
        else:
            graded = grade({f"{name}.py": source for name, source in deeds.items()})
            said = {row["student"]: row["look_at"] for row in graded.scores}
            assert ("This Linux" in graded.said) == (landlock_version() < 6)
        bystander_lives = bystander.poll() is None
    assert [name for name in deeds if "PermissionError" not in said[name]] == []
    assert bystander_lives
    assert (outside.stat().st_mode, outside.stat().st_size) == (before.st_mode, before.st_size)


def test_one_students_greed_costs_nobody_else(grade):
    def loop(times, deed):
        attempt = f"    try: {deed}\n    except OSError: pass\n"
        return f"{IMPORTS}, time\nfor n in range({times}):\n{attempt}"

    graded = grade(
        {
            "bytes.py": loop(48, "open(str(n), 'wb').write(bytes(1 << 20))") + RIGHT,
            "files.py": loop(1500, "open(__file__ + str(n), 'w')") + RIGHT,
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
    # Its real self is a script, whose interpreter is in no folder that Python needs.
    (tmp_path / "shell").mkdir()
    shell = shutil.copy(shutil.which("sh"), tmp_path / "shell")
    (tmp_path / "bin").mkdir()
    (python := tmp_path / "bin/python").write_text(
        f'#!{shell}\nPYTHONEXECUTABLE={python} exec {os.path.realpath(sys.executable)} "$@"'
    )
    python.chmod(0o755)
    (tmp_path / "ann.py").write_text(RIGHT)
    command = [program, "grade", "ann.py", "--out", "marks", "--python", python]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "No marks were written" in done.stderr) == (1, True)
    assert list((tmp_path / "marks").iterdir()) == []
