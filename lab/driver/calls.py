"""Makes the judge's calls, each coded as a letter. `lab/judge/process.py` lists the messages."""

from __future__ import annotations

import builtins
import errno
import json
import os
import re
import sys
from types import FrameType
from typing import Any, NoReturn

from .channel import Channel, Timer
from .guard import guard
from .loading import Borrowed, StudentFile
from .surroundings import Shell, move_home, replace_sleep_and_seed, replace_streams

# docs/checker.md states these limits on one call.
MAX_CHARACTERS = 100_000
MAX_SECONDS_OF_SLEEP = 10
# A cache of the `repr` texts that `shown` is known to leave unchanged.
SHOWN_AS_WRITTEN: set[str] = set()


class Stop(BaseException):
    """Ends a call whose failure has been reported already."""


class Session:
    """Loads one student's file, and makes the calls of each request on it."""

    def __init__(self, channel: Channel, briefing: dict[str, Any]) -> None:
        self.channel, self.timer = channel, Timer(channel)
        self.file = StudentFile(briefing["path"], briefing["folder"], briefing["line_of_the_tests"])
        self.load_letter = briefing["load"]
        # Strings are interned as literals are, so that `is` works as in play. A `text` may be None.
        self.calls = {
            letter: (sys.intern(name), tuple(text and sys.intern(text) for text in arguments))
            for letter, (name, arguments) in briefing["calls"].items()
        }
        self.functions = sorted({name for name, _ in self.calls.values()})
        self.names: dict[str, Any] = {}  # The globals of the student's module.
        self.request: dict[str, Any] = {}
        self.answers: list[object] = []  # The answers that have not been sent yet.
        self.is_stopped = self.is_traced = False
        self.max_lines = 0
        self.reserve = bytearray(1 << 20)  # This is freed to report a lack of memory.
        self.begin_call()

        replace_streams(self.on_write, lambda: self.stop("input"))
        self.shell = Shell(self.file.owns, lambda: self.report_noise("command"))
        self.seed = replace_sleep_and_seed(self.on_sleep)
        self.reported_noises: set[str] = set()
        move_home()
        guard(briefing["readable"])
        # `subprocess` counts as new, so that `patient_import` replaces its commands.
        self.imported: set[str] = set(sys.modules) - {"subprocess"}
        self.usual_import = builtins.__import__
        vars(builtins)["__import__"] = self.patient_import
        self.file.open_imports()

    def begin_call(self) -> None:
        self.index_of_counted_call = len(self.answers)
        self.written, self.slept, self.lines = 0, 0.0, 0
        self.last_steps: dict[int, int] = {}  # For each line of the file, when it last ran.
        self.returned_on: tuple[str, int] | None = None

    def reset_counts_if_new_call(self) -> None:
        """Catches up with `play`, which for speed does not call `begin_call` before each call."""
        if self.index_of_counted_call != len(self.answers):
            self.begin_call()

    def serve(self, request: dict[str, Any]) -> None:
        self.request, self.is_stopped, self.is_traced = request, False, request["is_traced"]
        self.begin_call()
        self.timer.timeout = request["call_limits"][0]
        self.timer.restart()
        try:
            if request["source"] is not None:
                self.file.take_source(request["source"])
            for letters in request["games"]:
                self.timer.restart()
                if self.is_traced:
                    self.trace(letters)
                else:
                    self.play(letters)
        except BaseException as error:
            sys.settrace(None)
            self.report(error)
        self.send_answers(is_done=True)
        # Stopping the timer is slow, so after untraced calls it runs on. If it then ends an idle
        # driver, the judge starts another.
        if self.is_traced:
            self.timer.stop()

    def play(self, letters: str) -> None:
        """Makes the calls, and keeps the answers. A load answers with the missing functions."""
        if letters == self.load_letter:
            self.seed(self.request["seed"])
            self.names = self.file.load()
            self.answers.append(" ".join(it for it in self.functions if it not in self.names))
            return
        names, keep = self.names, self.answers.append
        for name, arguments in map(self.calls.__getitem__, letters):
            keep(names[name](*arguments))

    def trace(self, letters: str) -> None:
        """Makes each call by itself, and reports the lines that it ran along with its answer."""
        for letter in letters:
            limits = "load_limits" if letter == self.load_letter else "call_limits"
            self.timer.timeout, self.max_lines = self.request[limits]
            self.timer.restart()
            self.begin_call()
            sys.settrace(self.on_call)
            self.play(letter)
            sys.settrace(None)
            if self.is_stopped:
                raise Stop
            self.send_answers(trace=self.trace_of_call())

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        return self.on_line if self.file.owns(frame.f_code.co_filename) else None

    def on_line(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "return":
            self.returned_on = frame.f_code.co_filename, frame.f_lineno or 0
        elif event == "line":
            self.lines += 1
            if frame.f_code.co_filename == self.file.path:
                self.last_steps[frame.f_lineno] = self.lines
            if self.timer.waits_for_library:  # What is being imported is the student's helper.
                self.timer.restart()
            if self.lines > self.max_lines:
                self.stop("loop")
        return self.on_line

    def patient_import(self, name: str, *arguments: Any, **options: Any) -> object:
        """Imports, with a longer timeout for a library's first import, which may be slow."""
        is_new = name not in self.imported
        self.imported.add(name)
        if is_new and name == "subprocess":
            self.shell.replace_subprocess()
        if not is_new or self.timer.waits_for_library or not self.is_traced:
            return self.usual_import(name, *arguments, **options)
        self.timer.allow_for_import()
        try:
            return self.usual_import(name, *arguments, **options)
        finally:
            self.timer.restart()

    def on_write(self, stream: int, length: int) -> None:
        if stream == 1:  # This is standard output.
            self.report_noise("print")
        self.reset_counts_if_new_call()
        self.written += length
        if self.written > MAX_CHARACTERS:
            self.stop("flood")

    def on_sleep(self, seconds: float) -> None:
        self.reset_counts_if_new_call()
        self.slept += seconds
        if self.slept > MAX_SECONDS_OF_SLEEP:
            self.stop("loop")

    def report_noise(self, noise: str) -> None:
        """Reports the first time that the student's code prints, or runs a command."""
        if noise not in self.reported_noises and (stack := self.student_stack()):
            self.reported_noises.add(noise)
            self.channel.send(noise=noise, stack=stack)

    def stop(self, kind: str) -> NoReturn:
        """Ends the call. The failure is sent first, since a bare `except:` may swallow `Stop`."""
        if self.is_stopped:  # The code has swallowed one `Stop` already.
            os._exit(0)
        self.send_failure(kind, "", self.student_stack())
        self.timer.timeout = self.request["timeout_once_stopped"]
        self.timer.restart()
        raise Stop

    def report(self, error: BaseException) -> None:
        if self.is_stopped:  # `stop` has sent the failure.
            return
        if isinstance(error, MemoryError):
            self.reserve.clear()
        stack, entry = [], error.__traceback__
        while entry:
            stack.append((entry.tb_frame.f_code.co_filename, entry.tb_lineno))
            entry = entry.tb_next
        if isinstance(error, SyntaxError) and error.filename:
            stack.append((error.filename, error.lineno or 0))
        if isinstance(error, RecursionError):
            # Where the stack ran out is chance, so the lowest line number that repeats is put last.
            stack = [line for line in stack[-20:] if stack.count(line) > 2]
            stack.sort(reverse=True)
        # `print` is only a callable default, so that a missing function does not count as replaced.
        replaced = [it for it in self.functions if not callable(self.names.get(it, print))]
        if isinstance(error, TypeError) and replaced:
            value = shown(self.names[replaced[0]])
            text = f"the function {replaced[0]} was replaced by the value {value}"
            self.send_failure("clash", text, stack)
        else:
            self.send_failure(kind_of(error), error_in_words(error), stack)

    def student_stack(self) -> list[tuple[str, int]]:
        stack = []
        frame: FrameType | None = sys._getframe()
        while frame:
            stack.append((frame.f_code.co_filename, frame.f_lineno or 0))
            frame = frame.f_back
        return [line for line in reversed(stack) if self.file.owns(line[0])]

    def trace_of_call(self) -> list[object]:
        ran = sorted(self.last_steps, key=self.last_steps.__getitem__)
        return [ran, self.returned_on, self.lines, self.slept]

    def send_failure(self, kind: str, text: str, stack: list[tuple[str, int]]) -> None:
        own = [line for line in stack if self.file.owns(line[0])][-20:]
        trace = self.trace_of_call() if self.is_traced else None
        self.send_answers(failure=kind, text=text, stack=own, trace=trace)
        self.is_stopped = True

    def send_answers(self, **more: object) -> None:
        answers = [] if self.is_stopped else texts_of(self.answers)
        self.answers.clear()
        self.channel.send(answers="\t".join(answers), **more)


def kind_of(error: BaseException) -> str:
    kinds = {SystemExit: "exit", MemoryError: "memory", Borrowed: "borrowed"}
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return "full-disk"
    if isinstance(error, SyntaxError) and error.filename:
        return "syntax"
    return kinds.get(type(error), "crash")


def error_in_words(error: BaseException) -> str:
    name = "ImportError" if isinstance(error, Borrowed) else type(error).__name__
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, RecursionError):
        text = "a function keeps calling itself"
    return one_line(f"{name}: {text}" if text else name)


def texts_of(answers: list[object]) -> list[str]:
    """Returns each answer as `shown` writes it, calling that only once for each distinct one."""
    try:
        plain = list(map(repr, answers))
    except Exception:
        return list(map(shown, answers))
    if SHOWN_AS_WRITTEN.issuperset(plain):
        return plain
    texts = {text: shown(answer) for text, answer in dict(zip(plain, answers)).items()}
    SHOWN_AS_WRITTEN.update(text for text in texts if texts[text] == text)
    return list(map(texts.__getitem__, plain))


def shown(value: object) -> str:
    """Returns a value as Python writes it. A subclass of str or tuple counts as the plain kind."""
    try:
        if isinstance(value, tuple) and len(value) == 2:
            return f"({shown(value[0])}, {shown(value[1])})"
        if isinstance(value, str):
            return one_line(str.__repr__(value))
        text = one_line(repr(value) or "?")
        # An object may write itself as a string, and yet not be equal to one.
        return f"<{type(value).__name__} {text}>" if text.startswith("'") else text
    except Exception:
        return f"<{type(value).__name__}>"


def one_line(text: str) -> str:
    """Returns at most 200 characters of valid Unicode, with no tabs, which separate answers."""
    if " at 0x" in text:  # An object's address differs from run to run.
        text = re.sub(r" at 0x[0-9A-Fa-f]+>", ">", text[:400])
    return " ".join(text[:200].replace("\t", " ").splitlines()).encode("utf-8", "replace").decode()


def drive() -> NoReturn:
    channel = Channel()
    channel.send(is_done=True)  # Python has started, and waits for the briefing.
    session = Session(channel, json.loads(channel.requests.readline()))
    channel.send(is_done=True)  # The session is set up, and waits for requests.
    for line in channel.requests:
        session.serve(json.loads(line))
    os._exit(0)
