"""Reads and loads a student's file, with the helpers that lie beside it."""

from __future__ import annotations

import ast
import functools
import os
import re
import sys
import traceback
import types
from collections.abc import Iterable
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder, SourceFileLoader
from typing import Any, NamedTuple, TextIO

from .answers import TABLE
from .survey import Survey

MEMORY_MIB = 500
NOT_OUR_MODULE = "ttt_logic is the module that you are to write, so do not import ours"
NOT_OUR_ANSWERS = (
    "the answers in test_ttt_logic.py are for testing your engine, not for using in it"
)
NOT_THE_PRESENTATION = "remove this import: tictactoe.py imports the engine, not the reverse"


class Place(NamedTuple):
    line: int | None = None
    helper: str | None = None  # The file's name, if it is not the student's main one.

    def __str__(self) -> str:
        return f"line {self.line}" + (f" of {self.helper}" if self.helper else "")


class Unreadable(Exception):
    """Python cannot compile the file."""

    def __init__(self, text: str, line: int | None) -> None:
        self.text, self.line = text, line


class StudentFile:
    def __init__(self, path: str) -> None:
        self.path, self.folder = path, os.path.dirname(path)
        # A home folder may hold Python itself as well as the student's file.
        self.libraries = tuple(os.path.join(it, "") for it in sys.path if not path.startswith(it))
        with open(path, "rb") as file:
            source = file.read()  # As bytes, so that Python honours a declared encoding.
        try:
            if b"\0" in source:
                raise SyntaxError("the file is not UTF-8 text; save it as UTF-8")
            self.survey = Survey(ast.parse(source, path))
            self.code = compile(source, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise why_unreadable(source, error) from None
        if holds_answers(source):
            self.code = compile(f"raise ImportError({NOT_OUR_ANSWERS!r})", "<scorer>", "exec")
        self.settled = set(sys.modules)  # Modules that a fresh load leaves in place.

    def open_imports(self) -> None:
        """From here on, a file beside the student's can stand in for one of Python's modules."""
        refuse_our_module()
        sys.meta_path.insert(0, self)
        sys.path.insert(0, self.folder)
        sys.argv = [self.path]
        # No bytecode is written beside a helper, which would otherwise be compiled at each load.
        loader: Any = SourceFileLoader
        loader.source_to_code = functools.cache(loader.source_to_code)

    def find_spec(self, name: str, *_: object) -> None:
        """Turns away the imports that make a file seem to be what it is not."""
        origin = getattr(PathFinder.find_spec(name, [self.folder]), "origin", None) or ""
        source = SourceFileLoader(name, origin).get_data(origin) if origin.endswith(".py") else None
        if name == "ttt_logic" and source is None:
            raise ImportError(NOT_OUR_MODULE)
        if name == "test_ttt_logic" or (source is not None and holds_answers(source)):
            raise ImportError(NOT_OUR_ANSWERS)
        is_helper = source is not None and (b"mainloop" not in source or b"__main__" in source)
        if name == "tictactoe" and not is_helper:
            raise ImportError(NOT_THE_PRESENTATION)

    def load(self) -> dict[str, Any]:
        """Runs the file and its helpers anew, and gives the file's names."""
        for name in sys.modules.keys() - self.settled:
            if self.owns(getattr(sys.modules[name], "__file__", None)):
                del sys.modules[name]
            else:
                self.settled.add(name)
        stem = os.path.splitext(os.path.basename(self.path))[0]
        module = types.ModuleType(stem if stem not in self.settled else f"student_{stem}")
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        exec(self.code, vars(module))
        return vars(module)

    def owns(self, file: str | None) -> bool:
        return (
            file is not None
            and file.startswith(os.path.join(self.folder, ""))
            and not file.startswith(self.libraries)
            and "-packages" not in file[len(self.folder) :]
            and os.path.basename(file) != "test_ttt_logic.py"
        )

    def place_in(self, frames: Iterable[traceback.FrameSummary]) -> Place:
        """The innermost line that is in the student's file or in a helper."""
        for frame in reversed(list(frames)):
            if frame.filename == self.path:
                return Place(frame.lineno)
            if self.owns(frame.filename):
                return Place(frame.lineno, os.path.relpath(frame.filename, self.folder))
        return Place()

    def place_of(self, error: BaseException) -> Place:
        frames = list(traceback.extract_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename:
            frames += [traceback.FrameSummary(error.filename, error.lineno, "", lookup_line=False)]
        return self.place_in(frames)


def holds_answers(source: bytes) -> bool:
    return TABLE.split()[0].encode() in source


def refuse_our_module() -> None:
    """However it is found, it is loaded here, and only under its own name."""
    loader: Any = ExtensionFileLoader
    create = loader.create_module

    def create_unless_ours(self: ExtensionFileLoader, spec: ModuleSpec) -> object:
        if spec.name.rpartition(".")[2] == "ttt_logic":
            raise ImportError(NOT_OUR_MODULE)
        return create(self, spec)

    loader.create_module = create_unless_ours


def why_unreadable(source: bytes, error: BaseException) -> Unreadable:
    """Python blames a byte that is not UTF-8 on the line where its string ends, or on none."""
    if "utf-8" in str(error).lower() or "encoding declaration" in str(error):
        try:
            source.decode("utf-8")
        except UnicodeDecodeError as bad:
            text = "a letter here is not saved as UTF-8. In your editor, save it as UTF-8."
            return Unreadable(text, len(source[: bad.end].splitlines()))
    return Unreadable(error_in_words(error), getattr(error, "lineno", None))


def error_in_words(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return f"MemoryError: it used more than {MEMORY_MIB} MiB. Does something grow for ever?"
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return one_line(traceback.format_exception_only(type(error), error)[-1].strip())


def one_line(text: str) -> str:
    # An object's address differs from run to run, and means nothing to a student.
    text = re.sub(r" at 0x[0-9A-Fa-f]+>", ">", text[:400])
    return " ".join(text[:200].replace("\t", " ").splitlines()).encode("utf-8", "replace").decode()


def limit_memory(mebibytes: int) -> None:
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if most == resource.RLIM_INFINITY or most >= mebibytes << 20:
            resource.setrlimit(resource.RLIMIT_DATA, (mebibytes << 20, most))


def private_output() -> TextIO:
    """Gives our real output, and leaves the student's code streams that lead nowhere."""
    output = open(os.dup(1), "w", encoding="utf-8", errors="replace")
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    return output
