"""Runs calls on a student's file for `tictactoe check`. It knows no rules.

Arguments: the file, and in JSON each letter with a function's name and arguments.
The first line written is a survey of the source. After that each line read is a patience in
seconds and a string of letters, where `!` loads the file afresh; each gets one line in reply.
"""

from __future__ import annotations

import sys

del sys.path[0]  # Nothing in the working folder may stand in for the modules below.

import ast
import functools
import io
import json
import os
import threading
import time
import traceback
import types
from collections.abc import Iterable
from importlib.machinery import SourceFileLoader
from typing import Any, NoReturn

PATH = sys.argv[1]
FOLDER = os.path.dirname(PATH)
# Interned as literals are, so that even code that compares with `is` behaves as it would for real.
TABLE = {
    letter: (sys.intern(name), tuple(text and sys.intern(text) for text in arguments))
    for letter, (name, arguments) in json.loads(sys.argv[2])
}
NAMES = list(dict.fromkeys(name for name, _ in TABLE.values()))
FLOOD_CHARACTERS = 100_000
LOAD_PATIENCE = 5.0
MEMORY_BYTES = 4 << 30

# The student's code gets streams that lead nowhere, so that it cannot disturb ours.
requests = open(os.dup(0), encoding="ascii")
replies = open(os.dup(1), "w", encoding="ascii")
for stream in (0, 1, 2):
    os.dup2(os.open(os.devnull, os.O_RDWR), stream)
replying = threading.Lock()

answers: list[str] = []
namespace: dict[str, Any] = {}  # The student's module.
request = ""
requests_served = 0
patience = 0.0
spoke: dict[str, object] | None = None
settled = set(sys.modules)  # Modules that a fresh load leaves in place.
plain = {"None"}  # Answers whose `repr` is known to need no more work.


def place(frames: Iterable[traceback.FrameSummary]) -> dict[str, object]:
    """The innermost line that is in the student's file or in a helper beside it."""
    for frame in reversed(list(frames)):
        if is_students(frame.filename):
            helper = None if frame.filename == PATH else os.path.relpath(frame.filename, FOLDER)
            return {"line": frame.lineno, "helper": helper}
    return {}


def is_students(file: str | None) -> bool:
    return (
        file is not None
        and file.startswith(os.path.join(FOLDER, ""))
        and "-packages" not in file[len(FOLDER) :]
    )


def current_call() -> tuple[int, int]:
    return requests_served, len(answers)


def send(reply: object) -> None:
    replies.write(json.dumps(reply) + "\n")
    replies.flush()


def reply(trouble: dict[str, object] | None) -> None:
    send({"answers": "\t".join(answers), "trouble": trouble, "spoke": spoke})


def abandon(rule: str, frame: types.FrameType | None) -> NoReturn:
    """Ends the process, since a bare `except:` would swallow anything that we raised."""
    with replying:
        reply({"rule": rule, "fatal": True, **place(traceback.extract_stack(frame))})
        os._exit(0)


class Console(io.TextIOBase):
    """Stands in for the standard streams, and notes who uses them."""

    call = (0, 0)
    written = 0

    def write(self, text: str) -> int:
        global spoke
        if spoke is None and self is sys.stdout:
            spoke = place(traceback.extract_stack())
        if self.call != current_call():
            self.call, self.written = current_call(), 0
        self.written += len(text)
        if self.written > FLOOD_CHARACTERS:
            abandon("flood", sys._getframe())
        return len(text)

    def read(self, size: int | None = -1) -> NoReturn:
        abandon("print-or-input", sys._getframe())

    def readline(self, size: int | None = -1) -> NoReturn:
        self.read()


def watch(main_thread: int) -> None:
    seen, since = current_call(), time.monotonic()
    while True:
        time.sleep(0.05)
        now, call = current_call(), request[len(answers) : len(answers) + 1]
        if now != seen or not call:
            seen, since = now, time.monotonic()
        elif time.monotonic() - since > (LOAD_PATIENCE if call == "!" else patience):
            abandon("endless-loop", sys._current_frames().get(main_thread))


def describe(error: BaseException) -> dict[str, object]:
    if isinstance(error, SyntaxError) and error.filename:
        frame = traceback.FrameSummary(error.filename, error.lineno, "", lookup_line=False)
        return {"rule": "syntax", "text": f"{type(error).__name__}: {error.msg}", **place([frame])}
    for name in NAMES:
        if isinstance(error, TypeError) and not callable(namespace.get(name, print)):
            text = f"the function {name} was replaced by the value {show(namespace[name])}"
            return {"rule": "name-clash", "text": text}
    rule = "exit" if isinstance(error, SystemExit) else "exception"
    text = traceback.format_exception_only(type(error), error)[-1].strip()
    return {
        "rule": rule,
        "text": printable(text),
        **place(traceback.extract_tb(error.__traceback__)),
    }


def printable(text: str) -> str:
    return text[:200].replace("\t", " ").encode("utf-8", "replace").decode()


def show(value: object) -> str:
    """A value as Python writes it. A subclass of str or tuple counts as the plain kind."""
    if isinstance(value, tuple) and len(value) == 2:
        return f"({show(value[0])}, {show(value[1])})"
    return printable(str.__repr__(value) if isinstance(value, str) else repr(value) or "?")


def is_filler(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise):
        return "NotImplementedError" in ast.dump(statement)
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )


def survey(tree: ast.Module) -> dict[str, object]:
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    called = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    talk = [name for name in called if isinstance(name, ast.Name) and name.id in ("print", "input")]
    return {
        "unwritten": [
            name
            for name in NAMES
            if name in functions and all(map(is_filler, functions[name].body))
        ],
        "talk": sorted((name.lineno, name.id) for name in talk),
    }


def load(code: types.CodeType) -> str:
    """Runs the file and its helpers anew. Gives the names of the functions that it lacks."""
    global namespace
    for name in set(sys.modules) - settled:
        if is_students(getattr(sys.modules[name], "__file__", None)):
            del sys.modules[name]
        else:
            settled.add(name)
    stem = os.path.splitext(os.path.basename(PATH))[0]
    module = types.ModuleType(stem if stem not in settled else f"student_{stem}")
    module.__file__ = PATH
    sys.modules[module.__name__] = module
    namespace = vars(module)
    exec(code, namespace)
    return " ".join(name for name in NAMES if name not in namespace)


def serve(code: types.CodeType) -> None:
    global answers, request, requests_served, patience
    for line in requests:
        seconds, letters = line.split()
        answers, patience, request = [], float(seconds), letters
        record, trouble = answers.append, None
        try:
            for letter in letters:
                if letter == "!":
                    record(load(code))
                    continue
                name, arguments = TABLE[letter]
                value = namespace[name](*arguments)
                text = repr(value)
                if text not in plain:
                    text = show(value)
                    if len(plain) < 100:
                        plain.add(text)
                record(text)
        except BaseException as error:
            trouble = describe(error)
        with replying:
            request, requests_served = "", requests_served + 1
            reply(trouble)


def main() -> None:
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        with open(PATH, "rb") as file:
            source = file.read()  # As bytes, so that Python honours a declared encoding.
        if b"\0" in source:
            raise SyntaxError("the file is not UTF-8 text; save it as UTF-8")
        tree = ast.parse(source, PATH)
        code = compile(tree, PATH, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return send({"trouble": describe(error) | {"rule": "syntax"}})
    except OSError as error:
        return send({"trouble": {"rule": "unreadable", "text": error.strerror}})
    send(survey(tree))
    sys.path.insert(0, FOLDER)
    # No bytecode is written beside a helper, which would otherwise be compiled at each load.
    loader: Any = SourceFileLoader
    loader.source_to_code = functools.cache(loader.source_to_code)
    sys.argv = [PATH]
    sys.stdin, sys.stdout, sys.stderr = Console(), Console(), Console()
    threading.Thread(target=watch, args=(threading.get_ident(),), daemon=True).start()
    serve(code)


main()
os._exit(0)  # Without waiting for any thread that the student's code began.
