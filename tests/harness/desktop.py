"""A private X desktop, and a person's hands and eyes on it."""

import re
import subprocess
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab

from . import bare_environment, running, until


class Desktop(ExitStack):
    def __init__(self, size="2000x1600"):
        super().__init__()
        quiet = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
        self.display = ":" + self.enter_context(running(command, **quiet)).stdout.readline().strip()
        self.env = bare_environment() | {"DISPLAY": self.display, "WINIT_X11_SCALE_FACTOR": "1"}
        manager = ["openbox", "--sm-disable", "--startup", "echo ready"]
        self.enter_context(running(manager, env=self.env, **quiet)).stdout.readline()

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=False)

    def xdotool(self, *arguments):
        return self.run("xdotool", *map(str, arguments)).stdout.strip()

    def find(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title).split()

    def manages_a_closed_window(self):
        managed = re.findall(r"0x\w+", self.run("xprop", "-root", "_NET_CLIENT_LIST").stdout)
        return any(self.run("xwininfo", "-id", window).returncode != 0 for window in managed)

    @contextmanager
    def window(self, command, title="^Tic-Tac-Toe", env=None, **options):
        self.xdotool("mousemove", 0, 0)
        until(lambda: self.find(title), [])
        # The new window may get its id, and a busy Openbox would then give it its size too.
        until(self.manages_a_closed_window, False)
        with running(command, env=self.env | (env or {}), **options) as process:
            # One search, since xdotool finds nothing if any window closes while it looks.
            found = []
            until(lambda: found.extend(self.find(title)) or len(found), 1)
            window = Window(self, found[0], process)
            until(lambda: self.xdotool("getwindowfocus"), window.id)
            yield window


class Window:
    def __init__(self, desktop, window_id, process):
        self.desktop, self.id, self.process = desktop, window_id, process
        self.xdotool = desktop.xdotool

    def title(self):
        return self.xdotool("getwindowname", self.id)

    def box(self):
        """Left, top, width and height on the screen."""
        report = subprocess.check_output(
            ["xwininfo", "-id", self.id], env=self.desktop.env, text=True
        )
        fields = dict(line.strip().split(":", 1) for line in report.splitlines() if ":" in line)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return [int(fields[name]) for name in names]

    def resize(self, width, height):
        self.xdotool("windowmove", self.id, 20, 20, "windowsize", self.id, width, height)
        until(lambda: self.box()[2:], [width, height])

    def point(self, x, y):
        left, top, _, _ = self.box()
        self.xdotool("mousemove", left + int(x), top + int(y))

    def click(self, x, y, *, button=1, times=1):
        self.point(x, y)
        self.xdotool("click", "--repeat", times, "--delay", 20, button)

    def keys(self, names):
        self.xdotool("key", *names.split())

    def picture(self):
        left, top, width, height = self.box()
        return ImageGrab.grab(
            (left, top, left + width, top + height), xdisplay=self.desktop.display
        )

    def still_picture(self):
        """Returns the window's picture, once five in a row are the same."""
        pictures = []
        until(lambda: pictures.append(self.picture()) or pictures[-5:].count(pictures[-1]) == 5)
        return pictures[-1]

    def colours(self):
        return {colour for _, colour in self.picture().getcolors(1 << 20)}
