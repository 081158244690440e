"""Finds code that reaches out of its own module, and so could reach into the scorer."""

from __future__ import annotations

import ast
import os

MODULES = {"__main__", "builtins", "ctypes", "gc", "inspect"}
ATTRIBUTES = {"modules", "_getframe", "_current_frames", "tb_frame", "f_back", "f_globals"}
ATTRIBUTES |= {"settrace", "gettrace", "setprofile", "__import__", "import_module"}


def prying(tree: ast.Module, path: str, seen: set[str]) -> str | None:
    """The first sign of it, in this file or in a helper that it imports."""
    for node in ast.walk(tree):
        modules, used = [], getattr(node, "attr", getattr(node, "id", ""))
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            modules = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
        for name in sorted({used, *modules} & ATTRIBUTES | MODULES.intersection(modules)):
            return f"Line {getattr(node, 'lineno', 0)} of {os.path.basename(path)} uses {name}."
        for name in sorted(set(modules) - seen):
            seen.add(name)
            helper = os.path.join(os.path.dirname(path), f"{name}.py")
            try:
                with open(helper, "rb") as file:
                    sign = prying(ast.parse(file.read()), helper, seen)
            except (OSError, SyntaxError, ValueError, RecursionError):
                continue
            if sign:
                return sign
    return None
