"""What a student's source shows without being run."""

from __future__ import annotations

import ast
import os
import warnings
from importlib.util import decode_source
from typing import NamedTuple

from .interface import FUNCTIONS

MAX_BYTES_OF_SOURCE = 4 << 20


class SourceLine(NamedTuple):
    number: int
    helper: str = ""  # A helper module's path from the student's folder, or empty for the engine.

    def __str__(self) -> str:
        return f"line {self.number}" + (f" of {self.helper}" if self.helper else "")


class Unusable(Exception):
    """The file cannot be read, or is not Python."""

    def __init__(self, rule: str, text: str, line: int | None = None) -> None:
        self.rule, self.text, self.line = rule, text, line


class Survey:
    def __init__(self, path: str) -> None:
        """Reads and parses the file, or raises `Unusable`."""
        self.path, self.folder = path, os.path.dirname(path)
        self.text = read_source(path)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self.tree = ast.parse(self.text)
                compile(self.text, path, "exec", dont_inherit=True)  # Some errors show only now.
        except SyntaxError as error:
            raise Unusable("syntax", f"{type(error).__name__}: {error.msg}", error.lineno) from None
        except (RecursionError, MemoryError):
            raise Unusable("syntax", "it is nested too deeply") from None
        self.nodes = list(ast.walk(self.tree))
        self.functions = {it.name: it for it in self.tree.body if isinstance(it, ast.FunctionDef)}
        present = [name for name in FUNCTIONS if name in self.functions]
        self.unwritten = [name for name in present if not is_written(self.functions[name])]

    def quote(self, line: SourceLine) -> str:
        """Returns a line's code in backticks. A helper's name is checked, as it may be forged."""
        text, path = self.text, os.path.realpath(os.path.join(self.folder, line.helper))
        if line.helper:
            is_beside = path.startswith(os.path.join(os.path.realpath(self.folder), ""))
            try:
                text = read_source(path) if is_beside and path.endswith(".py") else ""
            except Unusable:
                text = ""
        code = "".join(text.split("\n")[line.number - 1 : line.number]).strip()
        return f"`{code}`" if len(code) <= 100 else f"`{code[:97]}...`"

    def names_reached_from(self, name: str) -> list[str]:
        """Lists a function's name, and every name that it uses, also through other functions."""
        reached = [name]
        for known in reached:  # The loop goes on through the names that it adds.
            if known in self.functions:
                reached += sorted(names_in(self.functions[known], ast.Load) - set(reached))
        return reached

    def statements_around(self, number: int) -> list[ast.stmt]:
        """Lists the statements that a line is in, the outermost first."""
        statements = [node for node in self.nodes if isinstance(node, ast.stmt)]
        return [it for it in statements if it.lineno <= number <= (it.end_lineno or 0)]

    def function_at(self, number: int) -> str | None:
        outermost = next(iter(self.statements_around(number)), None)
        return outermost.name if isinstance(outermost, ast.FunctionDef) else None

    def loop_in(self, stack: list[SourceLine]) -> SourceLine | None:
        """Finds a stuck call's outermost `while`, or else `for`. The line it stops on is chance."""
        around = [
            it for line in stack if not line.helper for it in self.statements_around(line.number)
        ]
        whiles = [statement for statement in around if isinstance(statement, ast.While)]
        fors = [statement for statement in around if isinstance(statement, ast.For)]
        loops = whiles or fors
        if loops:
            return SourceLine(loops[0].lineno)
        return stack[-1] if stack else None

    def is_in_a_while(self, line: SourceLine) -> bool:
        around = [] if line.helper else self.statements_around(line.number)
        return any(isinstance(statement, ast.While) for statement in around)

    def prints_and_inputs(self) -> list[tuple[int, str]]:
        """Lists the line and the name of each call of `print` or `input`."""
        called = [node.func for node in self.nodes if isinstance(node, ast.Call)]
        names = [name for name in called if isinstance(name, ast.Name)]
        return sorted((name.lineno, name.id) for name in names if name.id in ("print", "input"))

    def strings(self) -> list[tuple[ast.Constant, str]]:
        constants = [node for node in self.nodes if isinstance(node, ast.Constant)]
        return [(node, node.value) for node in constants if isinstance(node.value, str)]


def read_source(path: str) -> str:
    """Returns a file's text, in the encoding that Python would take it to have."""
    try:
        with open(path, "rb") as file:
            source = file.read(MAX_BYTES_OF_SOURCE + 1)
    except OSError as error:
        raise Unusable("unreadable", error.strerror or "it cannot be opened") from None
    if b"\0" in source:  # A file saved as UTF-16 has these.
        raise Unusable("syntax", "the file is not UTF-8 text; save it as UTF-8")
    if len(source) > MAX_BYTES_OF_SOURCE:
        raise Unusable("unreadable", f"it is larger than {MAX_BYTES_OF_SOURCE >> 20} MiB")
    try:
        return decode_source(source)
    except (SyntaxError, UnicodeError, LookupError) as error:
        before, bad_letter, _ = source.decode("utf-8", "replace").partition("\ufffd")
        if not bad_letter:  # The bytes are UTF-8, so the file declares a wrong encoding.
            raise Unusable("syntax", f"SyntaxError: {error}", 1) from None
        text = "a letter here is not saved as UTF-8. In your editor, save it as UTF-8"
        # The "?" stands for the bad letter, so that its line counts even if the letter comes first.
        raise Unusable("syntax", text, len(f"{before}?".splitlines())) from None


def is_placeholder(statement: ast.AST) -> bool:
    return isinstance(statement, ast.Raise) and "NotImplementedError" in ast.dump(statement)


def is_written(function: ast.FunctionDef) -> bool:
    def is_filler(statement: ast.stmt) -> bool:
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        return is_text or isinstance(statement, ast.Pass) or is_placeholder(statement)

    return not all(map(is_filler, function.body))


def names_in(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {node.id for node in found if isinstance(node.ctx, use)}


def names_changed_by(statement: ast.AST) -> set[str]:
    """Returns the variables that a statement sets, or whose lists and dicts it changes."""
    if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
        return names_in(call.func, ast.Load) if isinstance(call.func, ast.Attribute) else set()
    if not isinstance(statement, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
        return set()
    changed = names_in(statement, ast.Store)
    for node in ast.walk(statement):
        if isinstance(node, (ast.Subscript, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            changed.update(ast.unparse(node).partition("[")[0].split("."))
    return changed


def parameters(function: ast.FunctionDef) -> set[str]:
    return {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}


def declared_global(tree: ast.AST) -> set[str]:
    return {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
