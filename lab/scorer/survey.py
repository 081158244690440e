"""What a student's source shows without being run."""

from __future__ import annotations

import ast

from .interface import FUNCTIONS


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


def parameters(function: ast.FunctionDef) -> set[str]:
    return {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}


def declared_global(tree: ast.AST) -> set[str]:
    return {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}


class Survey:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.nodes = list(ast.walk(tree))
        self.functions = {it.name: it for it in tree.body if isinstance(it, ast.FunctionDef)}
        present = [name for name in FUNCTIONS if name in self.functions]
        self.unwritten = [name for name in present if not is_written(self.functions[name])]

    def reach(self, name: str) -> list[str]:
        """A function's name, and every name that it uses, itself or through other functions."""
        reached = [name]
        for known in reached:
            if known in self.functions:
                reached += sorted(names_in(self.functions[known], ast.Load) - set(reached))
        return reached

    def function_at(self, line: int | None) -> str | None:
        for name, function in self.functions.items():
            if line and function.lineno <= line <= (function.end_lineno or 0):
                return name
        return None

    def talk(self) -> list[tuple[int, str]]:
        """The line and the name of each call of `print` or `input`."""
        called = [node.func for node in self.nodes if isinstance(node, ast.Call)]
        names = [name for name in called if isinstance(name, ast.Name)]
        return sorted((name.lineno, name.id) for name in names if name.id in ("print", "input"))

    def strings(self) -> list[tuple[int, str]]:
        constants = [node for node in self.nodes if isinstance(node, ast.Constant)]
        return sorted((it.lineno, it.value) for it in constants if isinstance(it.value, str))
