"""Gives the student's code a terminal, a shell, sleep and `random` that act alike everywhere."""

from __future__ import annotations

import io
import os
import random
import sys
import time
import types
from collections.abc import Callable
from typing import Any, NoReturn


class Terminal(io.BufferedIOBase):
    """Stands in for a standard stream. It reports each read and write, and keeps nothing."""

    def __init__(
        self, number: int, on_write: Callable[[int, int], None], on_read: Callable[[], NoReturn]
    ) -> None:
        self.number, self.on_write, self.on_read = number, on_write, on_read

    def fileno(self) -> int:
        return self.number

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open, since code that wraps a stream anew closes the old wrapper."""

    def write(self, data: Any) -> int:
        self.on_write(self.number, len(data))
        return len(data)

    def read(self, size: int | None = -1) -> NoReturn:
        self.on_read()

    read1 = read


def replace_streams(on_write: Callable[[int, int], None], on_read: Callable[[], NoReturn]) -> None:
    """Replaces the standard streams. `on_write` gets each write's stream number and length."""
    terminals: list[Any] = [Terminal(number, on_write, on_read) for number in (0, 1, 2)]
    sys.stdin, sys.stdout, sys.stderr = (
        io.TextIOWrapper(terminal, "utf-8", "replace", write_through=True) for terminal in terminals
    )


class Shell:
    """Pretends to run the student's shell commands, which as a rule only clear the screen."""

    def __init__(self, is_students: Callable[[str], bool], on_run: Callable[[], None]) -> None:
        self.is_students, self.on_run = is_students, on_run
        self.replace(os, "system", lambda: 0)
        self.replace(os, "popen", io.StringIO)

    def replace_subprocess(self) -> None:
        """Replaces the commands of `subprocess`. It is slow to import, so this runs on demand."""
        import subprocess

        self.replace(subprocess, "run", lambda: subprocess.CompletedProcess("", 0))
        self.replace(subprocess, "call", lambda: 0)
        self.replace(subprocess, "check_call", lambda: 0)

    def replace(self, module: types.ModuleType, name: str, success: Callable[[], object]) -> None:
        guarded = getattr(module, name)  # A library gets the real function, which `guard` refuses.

        def pretend(*arguments: object, **options: object) -> object:
            if not self.is_students(sys._getframe(1).f_code.co_filename):
                return guarded(*arguments, **options)
            self.on_run()
            return success()

        setattr(module, name, pretend)


def replace_sleep_and_seed(on_sleep: Callable[[float], None]) -> Callable[[int], None]:
    """Makes `time.sleep` instant and `random.seed` do nothing. Returns the real `random.seed`."""
    seed, usual_sleep = random.seed, time.sleep

    def sleep(seconds: float) -> None:
        if not isinstance(seconds, (int, float)) or not seconds >= 0:
            usual_sleep(seconds)  # Python raises its own error for this, and for NaN.
        on_sleep(seconds)

    vars(random)["seed"] = lambda *_arguments, **_options: None
    vars(time)["sleep"] = sleep
    return seed


def move_home() -> None:
    """Makes the working folder the home folder, where libraries keep their settings."""
    os.environ.update(HOME=os.getcwd(), USERPROFILE=os.getcwd(), APPDATA=os.getcwd())
