"""Runs calls on a student's file for `tictactoe check`. It knows no rules.

Its argument is the file. The first line read is a briefing in JSON, from `program.rs`, and the
first line written is a survey of the source. After that each line read is a patience in seconds
and a string of letters, where `!` loads the file afresh; each gets one line in reply.
A line of JSON gets none: it is a new leniency, which holds from the next load on.
"""

from __future__ import annotations

import sys

del sys.path[0]  # Nothing in the working folder may stand in for the modules below.

import ast
import errno
import functools
import io
import itertools
import json
import os
import signal
import threading
import time
import traceback
import types
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder, SourceFileLoader
from time import sleep
from typing import Any, NoReturn, cast

PATH = sys.argv[1]
FOLDER = os.path.dirname(PATH)
# A home folder may hold Python itself as well as the student's file.
LIBRARIES = tuple(os.path.join(path, "") for path in sys.path if not PATH.startswith(path))
requests = open(os.dup(0), encoding="utf-8")
BRIEFING = json.loads(requests.readline())
START_OF_ANSWERS = BRIEFING["start_of_answers"].encode()
# Interned as literals are, so that even code that compares with `is` behaves as it would for real.
TABLE = {
    letter: (sys.intern(name), *([text and sys.intern(text) for text in arguments] or [...]))
    for letter, (name, arguments) in BRIEFING["calls"]
}
NAMES = list(dict.fromkeys(name for name, _ in TABLE.values()))
TICK = 0.05
FLOOD_CHARACTERS = 100_000
LOAD_PATIENCE = 5.0
MEMORY_MIB = 500
MOST_STEPS = 50_000  # Of Python's instructions in one call, where they are counted.
NOT_OUR_MODULE = "ttt_logic is the module that you are to write, so do not import ours"
NOT_OUR_ANSWERS = (
    "the answers in test_ttt_logic.py are for testing your engine, not for using in it"
)

# The student's code gets streams that lead nowhere, so that it cannot disturb ours.
replies = open(os.dup(1), "w", encoding="ascii")
for stream in (0, 1, 2):
    os.dup2(os.open(os.devnull, os.O_RDWR), stream)
replying = threading.Lock()

answers: list[object] = []
namespace: dict[str, Any] = {}  # The student's module.
functions: Mapping[str, Any] = namespace  # Where our own calls look.
leniency: dict[str, Any] | None = BRIEFING["leniency"]
unwritten: list[str] = []
request = ""
requests_served = 0
patience = 0.0
spoke: dict[str, object] | None = None
settled = set(sys.modules)  # Modules that a fresh load leaves in place.
plain: dict[str, str] = {}  # How answers are shown, by their `repr`.
# Most answers are the very same objects again. They are held, so that no other gets their `id`.
held: list[object] = [True, False]
common = {id(value): repr(value) for value in held}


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
        and not file.startswith(LIBRARIES)
        and "-packages" not in file[len(FOLDER) :]
    )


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
        reply({"rule": rule, "fatal": True, **place(traceback.extract_stack(frame))})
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
            spoke = place(traceback.extract_stack())
        if self.call != current_call():
            self.call, self.written = current_call(), 0
        self.written += len(data)
        if self.written > FLOOD_CHARACTERS:
            abandon("flood", sys._getframe())
        return len(data)

    def read(self, size: int | None = -1) -> NoReturn:
        abandon("print-or-input", sys._getframe())

    read1 = read


class Gatekeeper:
    """Turns away the imports that make a file seem to be what it is not."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        origin = getattr(PathFinder.find_spec(name, [FOLDER]), "origin", None) or ""
        source = SourceFileLoader(name, origin).get_data(origin) if origin.endswith(".py") else None
        if name == "ttt_logic" and source is None:
            raise ImportError(NOT_OUR_MODULE)
        if holds_answers(source) if source is not None else name == "test_ttt_logic":
            raise ImportError(NOT_OUR_ANSWERS)
        is_helper = source is not None and (b"mainloop" not in source or b"__main__" in source)
        if name == "tictactoe" and not is_helper:
            raise ImportError(
                "remove this import: tictactoe.py imports the engine, not the reverse"
            )


def holds_answers(source: bytes) -> bool:
    return START_OF_ANSWERS in source


def refuse_our_module() -> None:
    """However it is found, it is loaded here, and only under its own name."""
    loader: Any = ExtensionFileLoader
    create = loader.create_module

    def create_unless_ours(self: ExtensionFileLoader, spec: ModuleSpec) -> object:
        if spec.name.rpartition(".")[2] == "ttt_logic":
            raise ImportError(NOT_OUR_MODULE)
        return create(self, spec)

    loader.create_module = create_unless_ours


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


def limit_memory(mebibytes: int) -> None:
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if most == resource.RLIM_INFINITY or most >= mebibytes << 20:
            resource.setrlimit(resource.RLIMIT_DATA, (mebibytes << 20, most))


class OutOfSteps(BaseException):
    """Ends an endless loop sooner than the watchdog would, and leaves the process alive."""


def with_counted_steps(found: Mapping[str, Any], name: str) -> Callable[..., object]:
    def call(*arguments: object) -> object:
        steps, stop = itertools.count(1), OutOfSteps()

        def count(frame: types.FrameType, *_: object) -> Any:
            frame.f_trace_opcodes = True  # `while True: pass` never comes to a new line.
            if next(steps) > MOST_STEPS:
                raise stop
            return count

        sys.settrace(count)
        try:
            answer = found[name](*arguments)
        finally:
            sys.settrace(None)
        if next(steps) > MOST_STEPS:
            raise stop  # Again, since a bare `except:` has swallowed it.
        return answer

    return call


def describe(error: BaseException) -> dict[str, object]:
    if isinstance(error, SyntaxError) and error.filename:
        frame = traceback.FrameSummary(error.filename, error.lineno, "", lookup_line=False)
        return {"rule": "syntax", "text": f"{type(error).__name__}: {error.msg}", **place([frame])}
    for name in NAMES:
        if isinstance(error, TypeError) and not callable(namespace.get(name, print)):
            text = f"the function {name} was replaced by the value {show(namespace[name])}"
            return {"rule": "name-clash", "text": text}
    if isinstance(error, OutOfSteps):
        return {"rule": "endless-loop", **place(traceback.extract_tb(error.__traceback__))}
    rule = "exit" if isinstance(error, SystemExit) else "exception"
    text = traceback.format_exception_only(type(error), error)[-1].strip()
    if isinstance(error, MemoryError):
        text = f"MemoryError: it used more than {MEMORY_MIB} MiB. Does something grow for ever?"
    return {
        "rule": rule,
        "fatal": isinstance(error, MemoryError),
        "concern": concern(error),
        "text": printable(text),
        **place(traceback.extract_tb(error.__traceback__)),
    }


def concern(error: BaseException) -> str | None:
    if isinstance(error, ImportError) and error.msg in (NOT_OUR_MODULE, NOT_OUR_ANSWERS):
        return "borrowed"
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return "full-disk"
    return None


def describe_unreadable(source: bytes, error: BaseException) -> dict[str, object]:
    """Python blames a byte that is not UTF-8 on the line where its string ends, or on none."""
    if "utf-8" in str(error).lower() or "encoding declaration" in str(error):
        try:
            source.decode("utf-8")
        except UnicodeDecodeError as bad:
            text = "a letter here is not saved as UTF-8. In your editor, save it as UTF-8."
            return {"rule": "syntax", "text": text, "line": len(source[: bad.end].splitlines())}
    return describe(error) | {"rule": "syntax"}


def printable(text: str) -> str:
    return text[:200].replace("\t", " ").encode("utf-8", "replace").decode()


def show(value: object) -> str:
    """A value as Python writes it. A subclass of str or tuple counts as the plain kind."""
    if isinstance(value, tuple) and len(value) == 2:
        return f"({show(value[0])}, {show(value[1])})"
    return printable(str.__repr__(value) if isinstance(value, str) else repr(value) or "?")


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


def load(code: types.CodeType) -> str:
    """Runs the file and its helpers anew. Gives the names of the functions that it lacks."""
    global namespace, functions
    for name in set(sys.modules) - settled:
        if is_students(getattr(sys.modules[name], "__file__", None)):
            del sys.modules[name]
        else:
            settled.add(name)
    stem = os.path.splitext(os.path.basename(PATH))[0]
    module = types.ModuleType(stem if stem not in settled else f"student_{stem}")
    module.__file__ = PATH
    sys.modules[module.__name__] = module
    functions = namespace = vars(module)
    exec(code, namespace)
    missing = [name for name in NAMES if name not in namespace]
    if leniency:
        functions = forgiven(missing, leniency)
    return " ".join(missing)


def forgiven(missing: list[str], leniency: dict[str, Any]) -> Mapping[str, Any]:
    """Puts stand-ins into the student's module, and gives the functions that we are to call."""
    stand_ins = tool("stand_ins")["CONSTANT_FUNCTIONS"]
    namespace.update({name: stand_ins[name] for name in [*unwritten, *missing]})
    found: Mapping[str, Any] = namespace
    if leniency["passes_turn"]:
        namespace["move"] = tool("stand_ins")["move_that_passes_the_turn"](namespace)
    if leniency["hides_status"]:
        found = ChainMap({"check_status": namespace["check_status"]}, namespace)
        namespace["check_status"] = stand_ins["check_status"]
    if leniency["counts_steps"]:
        found = {name: with_counted_steps(found, name) for name in NAMES}
    return found


def compiled(source: bytes) -> types.CodeType:
    if holds_answers(source):
        return compile(f"raise ImportError({NOT_OUR_ANSWERS!r})", "<checker>", "exec")
    tree = ast.parse(source, PATH)
    if leniency:
        tree = tool("mend")["mend"](tree, leniency["mended"])
    return compile(tree, PATH, "exec", dont_inherit=True)


def serve(source: bytes, code: types.CodeType) -> None:
    global answers, request, requests_served, patience, leniency
    for line in requests:
        if line.startswith("{"):
            leniency = json.loads(line)
            code = compiled(source)
            continue
        seconds, letters = line.split()
        given: list[object] = []
        answers, patience, request, trouble = given, float(seconds), letters, None
        try:
            for index, calls in enumerate(letters.split("!")):
                if index > 0:
                    given.append(load(code))
                found = functions
                for letter in calls:
                    name, argument = TABLE[letter]
                    given.append(found[name]() if argument is ... else found[name](argument))
        except BaseException as error:
            if isinstance(error, MemoryError):
                limit_memory(MEMORY_MIB + 12)
            trouble = describe(error)
        with replying:
            request, requests_served = "", requests_served + 1
            reply(trouble)


@functools.cache
def tool(name: str) -> dict[str, Any]:
    """The names in one of the modules that came with the briefing."""
    names: dict[str, Any] = {}
    exec(BRIEFING["tools"][name], names)
    return names


def main() -> None:
    limit_memory(MEMORY_MIB)
    source = b""
    try:
        with open(PATH, "rb") as file:
            source = file.read()  # As bytes, so that Python honours a declared encoding.
        if b"\0" in source:
            raise SyntaxError("the file is not UTF-8 text; save it as UTF-8")
        tree = ast.parse(source, PATH)
        code = compiled(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return send({"trouble": describe_unreadable(source, error)})
    except OSError as error:
        return send({"trouble": {"rule": "unreadable", "text": error.strerror}})
    survey = tool("survey")["survey"](tree, NAMES, BRIEFING["spellings"])
    if leniency is None:
        survey["shape"] = tool("shape")["shape"](tree, NAMES)
    else:
        survey["slips"] = tool("mend")["find_slips"](tree, NAMES, BRIEFING["spellings"], survey)
        unwritten.extend(survey["unwritten"])
        vars(time)["sleep"] = lambda _seconds: None
    send(survey)
    refuse_our_module()
    sys.meta_path.insert(0, Gatekeeper)
    sys.path.insert(0, FOLDER)
    # No bytecode is written beside a helper, which would otherwise be compiled at each load.
    loader: Any = SourceFileLoader
    loader.source_to_code = functools.cache(loader.source_to_code)
    sys.argv = [PATH]
    sys.stdin, sys.stdout, sys.stderr = (
        io.TextIOWrapper(cast(Any, Console(descriptor)), "utf-8", "replace", write_through=True)
        for descriptor in (0, 1, 2)
    )
    threading.Thread(target=watch, args=(threading.get_ident(), os.getppid()), daemon=True).start()
    serve(source, code)


main()
leave()
