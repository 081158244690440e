"""What the tests and the benchmarks use to start the products and to watch them."""

import os
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SQUARES = "NorthWest North NorthEast West Center East SouthWest South SouthEast".split()


def built(pattern):
    found = list((ROOT / "target/dist").glob(pattern))
    assert len(found) == 1, "build the packages first: scripts/package"
    return found[0]


def until(probe, expected=True, seconds=10):
    """Waits for `probe()` to give `expected`, and fails with what it gave instead."""
    deadline = time.monotonic() + seconds
    while (found := probe()) != expected:
        assert time.monotonic() < deadline, f"expected {expected!r}, found {found!r}"
        time.sleep(0.02)


def outwait_pause():
    """Waits until a result can be clicked away and a burst has ended. Nothing shows either."""
    time.sleep(0.6)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


def bare_environment():
    """This process's environment, without anybody's real desktop, loudspeaker or language."""
    private = ("DISPLAY", "WAYLAND_", "DBUS_", "AT_SPI_", "XDG_", "NO_COLOR", "TMUX")
    private += ("PULSE_", "PIPEWIRE_", "LANG", "LC_", "WSL_", "WINE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(private)}
    return kept | {"LANG": "C.UTF-8"}


def wake_ups(process, seconds=1.0):
    """How often the threads of a process are given the processor while we wait."""

    def count():
        total = 0
        for thread in Path(f"/proc/{process.pid}/task").glob("*/schedstat"):
            with suppress(OSError):  # It has just ended.
                total += int(thread.read_text().split()[2])
        return total

    before = count()
    assert before > 0
    time.sleep(seconds)
    return count() - before


def marks(names):
    """A board such as `XO..X....` from the squares' spoken names."""
    return "".join(name.split(", ")[1].replace("empty", ".") for name in names)
