"""What a student's source shows without being run. `driver.py` runs this, and calls `survey`."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator


def is_filler(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise):
        return "NotImplementedError" in ast.dump(statement)
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )


def names_in(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {node.id for node in found if isinstance(node.ctx, use)}


def reach(name: str, functions: dict[str, ast.FunctionDef]) -> list[str]:
    """A function's name, and all that it uses, itself or through other functions."""
    reached = [name]
    for known in reached:
        if known in functions:
            reached += sorted(names_in(functions[known], ast.Load) - set(reached))
    return reached


def whereabouts(tree: ast.Module, names: list[str]) -> Iterator[tuple[str, str]]:
    """Why a function that is in the file may not be the one that Python finds."""
    lines: dict[str, int] = {}
    for outer in tree.body:
        for node in ast.walk(outer):
            if not isinstance(node, ast.FunctionDef) or node.name not in names:
                continue
            name, line = node.name, node.lineno
            if node is not outer:
                inside = getattr(outer, "name", f"the block on line {outer.lineno}")
                kind = "the class " if isinstance(outer, ast.ClassDef) else ""
                yield name, f"{name} (line {line}) is inside {kind}{inside}: move it out."
            elif name in lines:
                both = f"on lines {lines[name]} and {line}"
                yield name, f"{name} is defined twice, {both}, and Python keeps the last."
            else:
                lines[name] = line


def lacking_global(tree: ast.Module) -> Iterator[tuple[str, int, str]]:
    """Each variable that a function sets for itself alone, though other functions use its name."""

    def own(function: ast.FunctionDef) -> set[str]:
        nodes = list(ast.walk(function))
        shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        return names_in(function, ast.Store) - shared

    def parameters(function: ast.FunctionDef) -> set[str]:
        return {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}

    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    assignments = [node for node in tree.body if isinstance(node, (ast.Assign, ast.AnnAssign))]
    shared = {name for node in assignments for name in names_in(node, ast.Store)}
    for function in functions:
        shared |= names_in(function, ast.Load) - own(function) - parameters(function)
    shared -= {*vars(builtins), *(function.name for function in functions)}
    for function in functions:
        suspects = (own(function) & shared) - parameters(function)
        for node in ast.walk(function):
            if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
                for name in sorted(names_in(node, ast.Store) & suspects):
                    yield name, node.lineno, function.name


def misspellings(tree: ast.Module, spellings: list[str]) -> Iterator[tuple[str, int, str, bool]]:
    """Each string that is nearly one of the lab's, and whether the right one is there as well."""

    def roughly(text: str) -> str:
        rough = "".join(filter(str.isalnum, text.lower().replace("0", "o")))
        return rough.replace("centre", "center")

    exact = {roughly(spelling): spelling for spelling in spellings}
    constants = [node for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    strings = [(node.value, node.lineno) for node in constants if isinstance(node.value, str)]
    for text, line in strings:
        right = exact.get(roughly(text), text) if len(text) < 20 else text
        if right != text:
            yield repr(text), line, repr(right), any(other == right for other, _ in strings)


def leftovers(tree: ast.Module) -> Iterator[int]:
    """The line of each `raise NotImplementedError` in a function that has been written."""
    for function in tree.body:
        if isinstance(function, ast.FunctionDef) and not all(map(is_filler, function.body)):
            for statement in function.body:
                if isinstance(statement, ast.Raise) and is_filler(statement):
                    yield statement.lineno


def survey(tree: ast.Module, names: list[str], spellings: list[str]) -> dict[str, object]:
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    called = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    talk = [name for name in called if isinstance(name, ast.Name) and name.id in ("print", "input")]
    return {
        "unwritten": [
            name
            for name in names
            if name in functions and all(map(is_filler, functions[name].body))
        ],
        "uses": {name: [it for it in reach(name, functions) if it in names] for name in names},
        "talk": sorted((name.lineno, name.id) for name in talk),
        "whereabouts": list(whereabouts(tree, names)),
        "lacking_global": list(lacking_global(tree)),
        "leftovers": list(leftovers(tree)),
        "misspellings": list(misspellings(tree, spellings)),
    }
