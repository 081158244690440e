"""Loads a student's file, with its helpers: the student's other modules in the same folder."""

from __future__ import annotations

import functools
import os
import sys
import types
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder, SourceFileLoader
from typing import Any

NOT_OUR_MODULE = "ttt_logic is the module that you are to write, so do not import ours"
NOT_THE_TESTS = "the answers in test_ttt_logic.py are for testing your engine, not for using in it"
NOT_THE_PRESENTATION = "remove this import: tictactoe.py imports the engine, not the reverse"


class Borrowed(ImportError):
    """The code takes its answers from our compiled `ttt_logic`, or from the students' tests."""


class StudentFile:
    def __init__(self, path: str, folder: str, line_of_the_tests: str) -> None:
        """`path` is the temporary copy that runs, and `folder` holds the original and helpers."""
        self.path, self.folder = path, os.path.join(folder, "")
        self.line_of_the_tests = line_of_the_tests  # One line, which gives away a copy of them.
        # A home folder may hold Python itself as well as the student's file.
        libraries = [os.path.join(it, "") for it in sys.path]
        self.libraries = tuple(it for it in libraries if not self.folder.startswith(it))
        self.settled = set(sys.modules)  # These modules stay in place when the file is loaded anew.
        self.code = compile("", path, "exec")
        self.owns = functools.cache(self.is_students)

    def open_imports(self) -> None:
        """Lets the student's folder be imported from, where it can hide Python's own modules."""
        refuse_our_module()
        sys.meta_path.insert(0, self)  # Python then asks `find_spec` first, at each import.
        sys.path.insert(0, self.folder)
        sys.argv = [self.path]
        # No bytecode is written beside a helper, which would otherwise be compiled at each load.
        loader: Any = SourceFileLoader
        loader.source_to_code = functools.cache(loader.source_to_code)

    def find_spec(self, name: str, *_: object) -> None:
        """Refuses imports of our module, the tests and the presentation. Others go on as usual."""
        origin = getattr(PathFinder.find_spec(name, [self.folder]), "origin", None) or ""
        source = SourceFileLoader(name, origin).get_data(origin) if origin.endswith(".py") else None
        if name == "ttt_logic" and source is None:
            raise Borrowed(NOT_OUR_MODULE)
        if name == "test_ttt_logic" or self.line_of_the_tests.encode() in (source or b""):
            raise Borrowed(NOT_THE_TESTS)
        # A tictactoe.py is taken for the presentation if importing it would open a window.
        is_helper = source is not None and (b"mainloop" not in source or b"__main__" in source)
        if name == "tictactoe" and not is_helper:
            raise ImportError(NOT_THE_PRESENTATION)

    def take_source(self, source: str) -> None:
        if self.line_of_the_tests in source:
            raise Borrowed(NOT_THE_TESTS)
        self.code = compile(source, self.path, "exec", dont_inherit=True)

    def load(self) -> dict[str, Any]:
        """Runs the file and its helpers anew, and returns the file's globals."""
        for name in sys.modules.keys() - self.settled:
            if self.owns(str(getattr(sys.modules[name], "__file__", None))):
                del sys.modules[name]
            else:
                self.settled.add(name)
        stem = os.path.splitext(os.path.basename(self.path))[0]
        module = types.ModuleType(stem if stem not in self.settled else f"student_{stem}")
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        exec(self.code, vars(module))
        return vars(module)

    def is_students(self, file: str) -> bool:
        """Tells whether a file is the student's or a helper. `owns` remembers the answer."""
        is_installed = "-packages" in file[len(self.folder) :]  # As in a venv in the folder.
        is_beside = file.startswith(self.folder) and not is_installed
        is_copy = file.startswith(os.path.join(os.path.dirname(self.path), ""))
        return is_copy or (is_beside and not file.startswith(self.libraries))


def refuse_our_module() -> None:
    """Refuses the compiled `ttt_logic`, which passes through this loader however it is found."""
    loader: Any = ExtensionFileLoader
    create = loader.create_module

    def create_unless_ours(self: ExtensionFileLoader, spec: ModuleSpec) -> object:
        if spec.name.rpartition(".")[2] == "ttt_logic":
            raise Borrowed(NOT_OUR_MODULE)
        return create(self, spec)

    loader.create_module = create_unless_ours
