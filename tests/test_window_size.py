"""The window opens whole on its monitor."""

import re
import subprocess

import pytest
from harness import bare_environment, running, until
from harness.desktop import Desktop

WIDTH, HEIGHT = 1920, 1080


@pytest.fixture(scope="module")
def monitor():
    with Desktop(f"{WIDTH}x{HEIGHT}") as desktop:
        yield desktop


def is_whole_on_the_monitor(window):
    command = ["xprop", "-id", window.id, "_NET_FRAME_EXTENTS"]
    report = subprocess.check_output(command, env=window.desktop.env, text=True)
    before, after, above, below = map(int, report.split("=")[1].split(","))
    left, top, width, height = window.box()
    return before <= left <= WIDTH - width - after and above <= top <= HEIGHT - height - below


@pytest.mark.parametrize(
    ("scale", "size"),
    [("1", [480, 680]), ("1.5", [774, 948]), ("2", [1444, 904]), ("3", [1872, 816])],
)
def test_the_first_window_fits_at_any_scale(program, monitor, scale, size):
    with monitor.window([program, "--no-save"], env={"WINIT_X11_SCALE_FACTOR": scale}) as window:
        assert is_whole_on_the_monitor(window)
        assert window.box()[2:] == size


def test_an_impossible_dpi_opens_at_scale_one(program):
    with Desktop() as desktop:
        del desktop.env["WINIT_X11_SCALE_FACTOR"]
        resources = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 0"]
        assert desktop.run("xprop", "-root", *resources).returncode == 0
        with desktop.window([program, "--no-save"]) as window:
            assert window.box()[2:] == [480, 680]


def test_a_remembered_size_fits_a_smaller_monitor_and_is_kept_for_the_larger(
    program, desktop, monitor, tmp_path
):
    env, chosen = {"XDG_STATE_HOME": str(tmp_path)}, [1950, 1400]

    def leave(window):
        window.keys("ctrl+q")
        assert window.process.wait(10) == 0

    with desktop.window([program], env=env) as window:
        window.resize(*chosen)
        leave(window)
    for scale in ["1", "2"]:
        with monitor.window([program], env=env | {"WINIT_X11_SCALE_FACTOR": scale}) as window:
            assert is_whole_on_the_monitor(window)
            leave(window)
    with desktop.window([program], env=env) as window:
        assert window.box()[2:] == chosen


def test_it_fits_on_wayland_too(program, tmp_path):
    env, log = bare_environment() | {"XDG_RUNTIME_DIR": str(tmp_path)}, tmp_path / "log"
    weston = ["weston", "--backend=headless-backend.so", "--socket=ours", "--no-config"]
    weston += ["--scale=2", f"--width={WIDTH // 2}", f"--height={HEIGHT // 2}"]
    with running(weston, env=env, stderr=subprocess.DEVNULL), open(log, "w") as output:
        until((tmp_path / "ours").exists)
        env |= {"WAYLAND_DISPLAY": "ours", "WAYLAND_DEBUG": "client"}
        with running([program, "window", "--no-save"], env=env, stderr=output):
            with_frame = re.compile(r"set_window_geometry\(.*, (\d+), (\d+)\)")
            until(lambda: bool(with_frame.search(log.read_text())))
    width, height = map(int, with_frame.search(log.read_text()).groups())
    assert width == 722 and 452 <= height <= HEIGHT / 2
