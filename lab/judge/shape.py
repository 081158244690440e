"""A file's shape, for spotting copied work: its code without comments, layout or chosen names."""

from __future__ import annotations

import ast
from collections.abc import Iterator

IGNORED = {"annotation", "returns", "type_comment", "kind", "ctx"}
NAMING = {"id", "arg", "name", "asname"}  # The fields of a node that hold a name.


def chosen_names(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
    return names


def local_names(function: ast.FunctionDef) -> set[str]:
    declared = [node.names for node in ast.walk(function) if isinstance(node, ast.Global)]
    return chosen_names(function).difference([function.name], *declared)


class Numbering:
    """Numbers the names of one scope in the order of their first use."""

    def __init__(self, names: set[str], outer: Numbering | None = None) -> None:
        self.names = names
        self.outer = outer
        self.numbers: dict[str, int] = {}

    def of(self, name: str) -> str:
        """Returns a name's number, or the name if it has none, after a `^` for each scope left."""
        if name in self.names:
            return str(self.numbers.setdefault(name, len(self.numbers)))
        return f"^{self.outer.of(name)}" if self.outer else name


def does_nothing(node: object) -> bool:
    """Tells whether a node adds nothing to the shape. A `global` shows in the numbering anyway."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
    return is_docstring or is_future or isinstance(node, ast.Global)


def words_of(node: object, numbering: Numbering) -> Iterator[str]:
    if isinstance(node, list):
        for item in node:
            if not does_nothing(item):
                yield from words_of(item, numbering)
        yield "."  # This marks the end of the list.
    elif isinstance(node, ast.AST):
        if isinstance(node, ast.FunctionDef):
            numbering = Numbering(local_names(node), numbering)
        yield type(node).__name__
        for field, value in ast.iter_fields(node):
            if field in NAMING and isinstance(value, str):
                yield numbering.of(value)
            elif field not in IGNORED:
                yield from words_of(value, numbering)
    else:
        yield ascii(node)


def looks_at_the_game(node: ast.AST) -> bool:
    """Tells whether this is a `check_status` that does more than return a constant."""
    if not isinstance(node, ast.FunctionDef) or node.name != "check_status":
        return False
    work = [statement for statement in node.body if not isinstance(statement, ast.Raise)]
    return any(isinstance(inner, ast.Name) for statement in work for inner in ast.walk(statement))


def shape(tree: ast.Module, names: list[str]) -> str | None:
    """Returns a text that is the same for disguised copies of a file. `names` are not numbered.

    It is None until `check_status` is written, since honest work looks alike before that.
    """
    if not any(map(looks_at_the_game, ast.walk(tree))):
        return None
    chosen = chosen_names(tree)
    try:
        return " ".join(words_of(tree, Numbering(chosen.difference(names))))
    except (RecursionError, ValueError):  # The code is too deep, or a number too long.
        return None
