"""A student's engine, as the scorer calls it."""

from __future__ import annotations

import io
import random
import sys
import time
import traceback
from collections.abc import Callable
from typing import Any, NoReturn

from .interface import FUNCTIONS, Call
from .loading import MEMORY_MIB, Place, StudentFile, error_in_words, limit_memory
from .steps import OutOfSteps, StepCounter

# They earn nothing themselves, but let the functions that call them be tried.
STAND_INS: dict[str, Callable[..., object]] = {
    "initialize_board": lambda: None,
    "current_player": lambda: "X",
    "look": lambda _location: None,
    "move": lambda _location: None,
    "check_status": lambda: (None, "Playing"),
}


class Crash(Exception):
    """A call gave no answer."""

    def __init__(self, text: str, place: Place) -> None:
        self.text, self.place = text, place

    def __str__(self) -> str:
        return f"{self.text} ({self.place})" if self.place.line else self.text


class Terminal(io.BufferedIOBase):
    """Lies under a standard stream. It keeps nothing, and has nothing to be read."""

    def __init__(self, on_write: Callable[[], None]) -> None:
        self.on_write = on_write

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Code that wraps a stream anew would close this along with the old wrapper."""

    def write(self, data: Any) -> int:
        self.on_write()
        return len(data)

    def read(self, size: int | None = -1) -> NoReturn:
        raise EOFError("it waited for something to be typed")

    read1 = read


class Engine:
    def __init__(self, file: StudentFile) -> None:
        """It takes over this process's streams, clock and dice for good."""
        self.file = file
        self.counter = StepCounter(file.owns)
        self.names: dict[str, Any] = {}
        self.missing: list[str] = []
        self.unwritten: list[str] = []  # The missing ones too.
        self.printed_at: Place | None = None
        self.seed = random.seed
        vars(random)["seed"] = lambda *_: None
        vars(time)["sleep"] = self.counter.sleep
        terminals = Terminal(lambda: None), Terminal(self.note_print), Terminal(lambda: None)
        sys.stdin, sys.stdout, sys.stderr = (
            io.TextIOWrapper(it, "utf-8", "replace", write_through=True)  # type: ignore[type-var]
            for it in terminals
        )
        limit_memory(MEMORY_MIB)
        file.open_imports()

    def note_print(self) -> None:
        self.printed_at = self.printed_at or self.file.place_in(traceback.extract_stack())

    def restart(self, seed: int) -> None:
        """Loads the file anew. The seed decides whatever it leaves to chance."""
        self.seed(seed)
        self.names = self.run(self.file.load, ())
        self.missing = [name for name in FUNCTIONS if name not in self.names]
        absent = self.missing + self.file.survey.unwritten
        self.unwritten = [name for name in FUNCTIONS if name in absent]
        self.names.update({name: STAND_INS[name] for name in absent})

    def ask(self, call: Call) -> object:
        function = self.names.get(call.function)
        if not callable(function):
            raise Crash(f"{call.function} is no longer a function", Place())
        return self.run(function, call.arguments)

    def run(self, function: Callable[..., Any], arguments: tuple[str, ...]) -> Any:
        try:
            return self.counter.run(function, arguments)
        except OutOfSteps as error:
            text = "it kept running, and was stopped. Look for a loop that never ends"
            crash = Crash(text, self.file.place_in(error.frames))
        except SystemExit as error:
            crash = Crash("it ended the program, as exit() does", self.file.place_of(error))
        except BaseException as error:
            traceback.clear_frames(error.__traceback__)  # This frees what the call has hoarded.
            crash = Crash(error_in_words(error), self.file.place_of(error))
        raise crash
