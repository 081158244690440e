"""One Python process that runs the driver.

The judge and the driver exchange JSON lines. The judge sends a briefing, and then games. The
driver replies with messages that may hold these fields, until one has `is_done`:

- `answers`: the texts of the answers since the last message, with tabs between them.
- `trace`: for one call, the lines that ran, the line that returned, how many ran, and any sleep.
- `failure`, with `text` and `stack`: why the next call gave no answer. No calls follow it.
- `noise`, with `stack`: the code has printed, or tried to run a command.
- `timeout`: the driver has restarted its timer, for this many seconds.

When that timer runs out, the driver writes its stack as plain text, and ends.
"""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
import threading
from typing import Any

from .settings import DRIVER
from .workplace import MAX_MIB_WRITTEN, Workplace

MEMORY_MIB = 500
TICK = 0.05  # The seconds between two of `watch`'s checks.
TIMEOUT_TO_START = 30.0
MAX_BYTES_OF_A_MESSAGE = 16 << 20
# Nothing in the working folder may stand in for one of Python's modules.
BOOTSTRAP = "import sys; del sys.path[0]; import json; exec(json.loads(input())); drive()"
KEPT_VARIABLES = "HOME PYTHONUSERBASE PATH LANG LC_ALL LD_LIBRARY_PATH SYSTEMROOT APPDATA".split()


class NoPython(Exception):
    """The driver did not start."""


class DriverEnded(Exception):
    """The driver has ended, or sent a malformed message. The argument is its last output."""


class Process:
    def __init__(self, launcher: list[str], workplace: Workplace) -> None:
        """Starts Python. The `launcher` is a command that confines it, and may be empty."""
        environment = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
        # These make the order of a set repeatable, and keep NumPy from reserving memory per core.
        environment |= {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
        environment |= {"TMPDIR": workplace.folder, "TEMP": workplace.folder}
        self.child = subprocess.Popen(
            [*launcher, sys.executable, "-B", "-X", "utf8", "-c", BOOTSTRAP],
            cwd=workplace.folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert self.child.stdin and self.child.stdout
        self.requests, self.replies = self.child.stdin, self.child.stdout
        self.workplace = workplace
        self.age = 0.0  # The seconds since the start, as `watch` counts them.
        self.deadline: float | None = None
        self.has_ended = threading.Event()
        threading.Thread(target=self.watch, daemon=True).start()

    def brief(self, briefing: dict[str, object]) -> None:
        """Hands over the driver and its briefing, or raises `NoPython`."""
        try:
            for message in DRIVER, briefing:
                self.send(message, TIMEOUT_TO_START)
                self.receive()
        except DriverEnded as ended:
            raise NoPython(str(ended).strip().rpartition("\n")[2] or "it ended at once") from None
        if sys.platform == "linux":
            self.set_limits()

    def set_limits(self) -> None:
        import resource

        with (
            contextlib.suppress(OSError, ValueError),
            open(f"/proc/{self.child.pid}/statm") as file,
        ):
            # The limit is on top of what Python has reserved, which in some builds is a gigabyte.
            reserved = int(file.read().split()[5]) * resource.getpagesize()  # Data and stack.
            for kind, most in [
                (resource.RLIMIT_DATA, reserved + (MEMORY_MIB << 20)),
                (resource.RLIMIT_FSIZE, (MAX_MIB_WRITTEN << 20) + 1),  # Just enough to overfill.
            ]:
                resource.prlimit(self.child.pid, kind, (most, most))

    def send(self, message: object, timeout: float) -> None:
        self.set_deadline(timeout)
        with contextlib.suppress(OSError):  # Receiving then shows that the driver has ended.
            self.requests.write(json.dumps(message).encode() + b"\n")
            self.requests.flush()

    def receive(self) -> dict[str, Any]:
        line = self.replies.readline(MAX_BYTES_OF_A_MESSAGE)
        try:
            message = dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            last_words = line + self.replies.read(MAX_BYTES_OF_A_MESSAGE)
            raise DriverEnded(last_words.decode("utf-8", "replace")) from None
        if message.get("is_done"):
            self.deadline = None
        return message

    def set_deadline(self, timeout: float) -> None:
        """Sets the time at which the driver is killed, in case its own timer was stopped."""
        # The student's code can forge a timeout, so one that is too long, or NaN, gets no time.
        seconds = timeout if timeout <= TIMEOUT_TO_START else 0
        self.deadline = self.age + 2 * seconds + 2 * TICK

    def watch(self) -> None:
        """Kills a driver that is late or writes too much. Time spent suspended adds no ticks."""
        while not self.has_ended.wait(TICK):
            self.age += TICK
            deadline = self.deadline
            if (deadline and self.age > deadline) or self.workplace.is_overfilled(self.child.pid):
                self.child.kill()

    def end(self) -> None:
        self.has_ended.set()
        self.child.kill()
        self.child.wait()
        self.replies.close()
        with contextlib.suppress(OSError):
            self.requests.close()
