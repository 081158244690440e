"""Runs calls on a student's file for `tictactoe check`. It knows no rules.

Its argument is the file. The first line read is a briefing in JSON, from `program.rs`, and the
first line written is a survey of the source. After that each line read is a patience in seconds
and a string of letters, where `!` loads the file afresh; each gets one line in reply.
A line of JSON is a symptom, and the reply is its likely cause.
"""

from __future__ import annotations

import errno
import io
import json
import os
import signal
import sys
import threading
import traceback
import types
from time import sleep
from typing import Any, NoReturn, cast

from scorer.causes import Symptom, likely_cause
from scorer.guard import guard
from scorer.interface import FUNCTIONS
from scorer.loading import (
    MEMORY_MIB,
    NOT_OUR_ANSWERS,
    NOT_OUR_MODULE,
    StudentFile,
    Unreadable,
    error_in_words,
    limit_memory,
    one_line,
    private_output,
)

from .prying import prying
from .shape import shape

BRIEFING = json.loads(sys.stdin.readline())
# Interned as literals are, so that even code that compares with `is` behaves as it would for real.
CALL_OF_LETTER = {
    letter: (sys.intern(name), *([text and sys.intern(text) for text in arguments] or [...]))
    for letter, (name, arguments) in BRIEFING["calls"]
}
TICK = 0.05
FLOOD_CHARACTERS = 100_000
LOAD_PATIENCE = 5.0

requests = open(os.dup(0), encoding="utf-8")
replies = private_output()
replying = threading.Lock()

answers: list[object] = []
namespace: dict[str, Any] = {}  # The student's module.
request = ""
requests_served = 0
patience = 0.0
spoke: dict[str, object] | None = None
plain: dict[str, str] = {}  # How answers are shown, by their `repr`.
# Most answers are the very same objects again. They are held, so that no other gets their `id`.
held: list[object] = [True, False]
common = {id(value): repr(value) for value in held}


def current_call() -> tuple[int, int]:
    return requests_served, len(answers)


def send(reply: object) -> None:
    replies.write(json.dumps(reply) + "\n")
    replies.flush()


def reply(trouble: dict[str, object] | None) -> None:
    x, o = "X", "O"
    texts = [
        "None" if it is None else "'X'" if it is x else "'O'" if it is o else
        common.get(id(it)) or recall(it)
        for it in answers
    ]  # fmt: skip
    send({"answers": "\t".join(texts), "trouble": trouble, "spoke": spoke})


def abandon(rule: str, frame: types.FrameType | None) -> NoReturn:
    """Ends the process, since a bare `except:` would swallow anything that we raised."""
    with replying:
        reply(
            {
                "rule": rule,
                "fatal": True,
                **student.place_in(traceback.extract_stack(frame))._asdict(),
            }
        )
        os._exit(0)


class Console(io.BufferedIOBase):
    """Lies under a standard stream, and notes who uses it."""

    call = (0, 0)
    written = 0

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor

    def fileno(self) -> int:
        return self.descriptor

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Code that wraps a stream anew would close this along with the old wrapper."""

    def write(self, data: Any) -> int:
        global spoke
        if spoke is None and self.descriptor == 1:
            spoke = student.place_in(traceback.extract_stack())._asdict()
        if self.call != current_call():
            self.call, self.written = current_call(), 0
        self.written += len(data)
        if self.written > FLOOD_CHARACTERS:
            abandon("flood", sys._getframe())
        return len(data)

    def read(self, size: int | None = -1) -> NoReturn:
        abandon("print-or-input", sys._getframe())

    read1 = read


def watch(main_thread: int, parent: int) -> None:
    """It counts its own ticks, so that being suspended or starved is not taken for being slow."""
    seen, ticks = current_call(), 0
    while os.getppid() == parent:
        sleep(TICK)
        now, call = current_call(), request[len(answers) : len(answers) + 1]
        seen, ticks = now, ticks + 1 if now == seen and call else 0
        if ticks * TICK > (LOAD_PATIENCE if call == "!" else patience):
            abandon("endless-loop", sys._current_frames().get(main_thread))
    leave()


def leave() -> NoReturn:
    """The checker has gone, so nobody else will end what the student's code began."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def describe(error: BaseException) -> dict[str, object]:
    for name in FUNCTIONS:
        if isinstance(error, TypeError) and not callable(namespace.get(name, print)):
            text = f"the function {name} was replaced by the value {show(namespace[name])}"
            return {"rule": "name-clash", "text": text}
    rule = "exit" if isinstance(error, SystemExit) else "exception"
    return {
        "rule": "syntax" if isinstance(error, SyntaxError) and error.filename else rule,
        "fatal": isinstance(error, MemoryError),
        "concern": concern(error),
        "text": error_in_words(error),
        **student.place_of(error)._asdict(),
    }


def concern(error: BaseException) -> str | None:
    if isinstance(error, ImportError) and error.msg in (NOT_OUR_MODULE, NOT_OUR_ANSWERS):
        return "borrowed"
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return "full-disk"
    return None


def show(value: object) -> str:
    """A value as Python writes it. A subclass of str or tuple counts as the plain kind."""
    if isinstance(value, tuple) and len(value) == 2:
        return f"({show(value[0])}, {show(value[1])})"
    return one_line(str.__repr__(value) if isinstance(value, str) else repr(value) or "?")


def recall(value: object) -> str:
    try:
        key = repr(value)
        text = plain.get(key) or show(value)
    except Exception:
        return f"<{type(value).__name__}>"
    if len(plain) < 100:
        plain[key] = text
    if len(held) < 1000 and type(value) is tuple and {*map(type, value)} <= {str, type(None)}:
        held.append(value)
        common[id(value)] = text
    return text


def load() -> str:
    """Gives the names of the functions that the file lacks."""
    global namespace
    namespace = student.load()
    return " ".join(name for name in FUNCTIONS if name not in namespace)


def serve() -> None:
    global answers, request, requests_served, patience
    for line in requests:
        if line.startswith("{"):
            cause = likely_cause(student.survey, Symptom(**json.loads(line)))
            send(cause and cause.sentence)
            continue
        seconds, letters = line.split()
        given: list[object] = []
        answers, patience, request, trouble = given, float(seconds), letters, None
        try:
            for index, calls in enumerate(letters.split("!")):
                if index > 0:
                    given.append(load())
                found = namespace
                for letter in calls:
                    name, argument = CALL_OF_LETTER[letter]
                    given.append(found[name]() if argument is ... else found[name](argument))
        except BaseException as error:
            if isinstance(error, MemoryError):
                limit_memory(MEMORY_MIB + 12)
            trouble = describe(error)
        with replying:
            request, requests_served = "", requests_served + 1
            reply(trouble)


def read_file() -> StudentFile:
    try:
        return StudentFile(sys.argv[1])
    except Unreadable as error:
        send({"trouble": {"rule": "syntax", "text": error.text, "line": error.line}})
    except OSError as error:
        send({"trouble": {"rule": "unreadable", "text": error.strerror}})
    leave()


def send_survey() -> None:
    survey = student.survey
    uses = {name: [it for it in survey.reach(name) if it in FUNCTIONS] for name in FUNCTIONS}
    found = {"unwritten": survey.unwritten, "uses": uses, "talk": survey.talk()}
    sign = prying(survey.tree, student.path, set())
    send({**found, "shape": shape(survey.tree, FUNCTIONS), "prying": sign})


limit_memory(MEMORY_MIB)
student = read_file()
send_survey()
if BRIEFING["needs_guard"]:
    guard(student.folder)
student.open_imports()
sys.stdin, sys.stdout, sys.stderr = (
    io.TextIOWrapper(cast(Any, Console(descriptor)), "utf-8", "replace", write_through=True)
    for descriptor in (0, 1, 2)
)
threading.Thread(target=watch, args=(threading.get_ident(), os.getppid()), daemon=True).start()
serve()
leave()
