"""Times the window on a private X server, from outside, beside sgt-fifteen and xlogo."""

import re
import select
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from harness import ROOT, running, wake_ups
from harness.desktop import Desktop
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import damage, xtest

OURS = [str(ROOT / "target/release/tictactoe"), "window"]
PEER = ["/usr/games/sgt-fifteen"]
# This program only opens a window, so it shows the least that a start can take.
BARE = ["xlogo", "-geometry", "480x680"]
STARTS = 21


@contextmanager
def watching(display: Any, window: Any) -> Iterator[None]:
    handle = window.damage_create(damage.DamageReportRawRectangles)
    display.sync()
    yield
    display.damage_destroy(handle)


def paintings(display: Any, quiet: float) -> Iterator[float]:
    """The time of each change to the watched pixels, until there is none for `quiet` seconds."""
    while display.pending_events() or select.select([display], [], [], quiet)[0]:
        now = time.perf_counter()
        if [display.next_event() for _ in range(display.pending_events())]:
            yield now


def client(display: Any) -> Any:
    found = display.screen().root.get_full_property(display.get_atom("_NET_CLIENT_LIST"), 0)
    return display.create_resource_object("window", found.value[0]) if found.value else None


def shows_a_board(window: Any) -> bool:
    if window is None or window.get_attributes().map_state != X.IsViewable:
        return False
    size = window.get_geometry()
    row = window.get_image(0, size.height * 3 // 5, size.width, 1, X.ZPixmap, 0xFFFFFF).data
    return len({row[start : start + 3] for start in range(0, len(row), 4)}) > 1


def start(display: Any, command: list[str], env: dict[str, str]) -> tuple[float, float]:
    """Milliseconds until the board is on the screen, and resident MiB a moment later."""
    list(paintings(display, 0.1))
    with watching(display, display.screen().root):
        began = time.perf_counter()
        with running(command, env=env) as process:
            painted = next(at for at in paintings(display, 5) if shows_a_board(client(display)))
            time.sleep(0.3)
            status = Path(f"/proc/{process.pid}/status").read_text()
    return (painted - began) * 1000, int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


def busy(window: Any) -> float:
    """Milliseconds that the program's main thread has spent on a processor."""
    return int(Path(f"/proc/{window.process.pid}/schedstat").read_text().split()[0]) / 1e6


def play(display: Any, window: Any, digits: str, times: dict[str, list[float]]) -> None:
    """Clicks squares, and adds the milliseconds that their frames took to `times`."""
    left, top, width, height = window.box()
    # The middle of the board lies a little below the window's.
    unit = min(height / 560, width / 880) if width > height else min(height / 680, width / 480)
    side, middle = 130 * unit, top + height / 2 + 40 * unit
    for digit in digits:
        row, column = divmod(int(digit) - 1, 3)
        x, y = left + width / 2 + (column - 1) * side, middle + (row - 1) * side
        xtest.fake_input(display, X.MotionNotify, x=int(x), y=int(y))
        xtest.fake_input(display, X.ButtonPress, 1)
        display.sync()
        list(paintings(display, 0.05))
        clicked = time.perf_counter()
        xtest.fake_input(display, X.ButtonRelease, 1)
        display.flush()
        frames = [((at - clicked) * 1000, busy(window)) for at in paintings(display, 0.1)]
        times["click to pixels"].append(frames[0][0])
        for earlier, later in pairwise(frames):
            times["frame to frame"].append(later[0] - earlier[0])
            times["work in a frame"].append(later[1] - earlier[1])
    window.keys("n")


def turn_pages(display: Any) -> Iterator[float]:
    """Milliseconds from a key to the other page, which repaints the whole window."""
    for key in [XK.XK_o, XK.XK_Escape] * 15:
        list(paintings(display, 0.05))
        pressed = time.perf_counter()
        for edge in (X.KeyPress, X.KeyRelease):
            xtest.fake_input(display, edge, display.keysym_to_keycode(key))
        display.flush()
        yield (next(paintings(display, 1)) - pressed) * 1000


with Desktop() as desktop, tempfile.TemporaryDirectory() as state:
    display = Display(desktop.display)
    display.damage_query_version()
    # Neither program may go looking for a session bus, which would slow GTK's start most.
    env = desktop.env | {"XDG_STATE_HOME": state, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    env["NO_AT_BRIDGE"] = "1"
    runs = [[start(display, command, env) for command in (OURS, PEER, BARE)] for _ in range(STARTS)]
    for index, (what, unit) in enumerate([("first frame", "ms"), ("resident memory", "MiB")]):
        ours, peer, bare = (median(run[program][index] for run in runs) for program in range(3))
        print(f"{what}: {ours:.1f} {unit}; sgt-fifteen {peer:.1f} {unit}; {ours / peer:.2f}x")
        print(f"{what} of xlogo: {bare:.1f} {unit}; {ours / bare:.2f}x")

    with desktop.window(OURS, env=env) as window, watching(display, client(display)):
        for size in [(480, 680), (1900, 1400)]:
            window.resize(*size)
            times: dict[str, list[float]] = defaultdict(list)
            for game in ["123546879", "253648791"] * 3:
                play(display, window, game, times)
            times["key to a new page"] += turn_pages(display)
            for what, all_ms in times.items():
                print(f"{size} {what}: median {median(all_ms):.1f} ms, worst {max(all_ms):.1f}")
        time.sleep(3)
        print(f"idle: {wake_ups(window.process, 10)} wake-ups in 10 s")
