"""Mends slips of the pen, so that a score can show how much of the lab lies behind one.

A slip found here is only a guess. It is believed if more cases pass once it is mended.
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

# Constants, which pass no case of their own, but let the functions that call them be tried.
STAND_INS = {
    "initialize_board": lambda: None,
    "current_player": lambda: "X",
    "look": lambda _location: None,
    "move": lambda _location: None,
    "check_status": lambda: (None, "Playing"),
}
CONSTANTS = {"True": True, "False": False, "None": None}
LEFTOVER = "raise NotImplementedError"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in sorted(choices)}
    matches = get_close_matches(word.lower().replace("0", "o"), by_lower_case, 1, 0.75)
    return by_lower_case[matches[0]] if matches else None


def is_leftover(node: ast.AST) -> bool:
    return isinstance(node, ast.Raise) and "NotImplementedError" in ast.dump(node)


def defined_names(tree: ast.Module) -> set[str]:
    names = {*CONSTANTS}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.alias)):
            names.add(node.name)
    return names


def find_slips(tree: ast.Module, names: list[str], spellings: list[str]) -> list[dict[str, Any]]:
    """Each word as Python writes it, with its first line and what was probably meant."""
    slips: dict[str, dict[str, Any]] = {}

    def note(line: int, found: str, meant: str | None) -> None:
        if meant is not None:
            slips.setdefault(found, {"line": line, "found": found, "meant": meant})

    defined = defined_names(tree)
    strings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    unused_spellings = set(spellings) - strings
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name not in names:
            note(node.lineno, node.name, nearest(node.name, set(names) - defined))
        elif isinstance(node, ast.FunctionDef):
            code = node.body[1:] if ast.get_docstring(node) else node.body
            for leftover in filter(is_leftover, code if len(code) > 1 else []):
                note(leftover.lineno, LEFTOVER, "")
        elif isinstance(node, ast.Name) and node.id not in defined:
            if not hasattr(builtins, node.id):
                note(node.lineno, node.id, nearest(node.id, defined))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            if node.value not in spellings and len(node.value) < 20:
                meant = nearest(node.value, unused_spellings) or nearest(node.value, spellings)
                note(node.lineno, repr(node.value), meant and repr(meant))
    return list(slips.values())


class Mender(ast.NodeTransformer):
    def __init__(self, slips: list[dict[str, Any]]) -> None:
        self.meant = {slip["found"]: slip["meant"] for slip in slips}

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, str) and repr(node.value) in self.meant:
            node.value = ast.literal_eval(self.meant[repr(node.value)])
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        node.id = self.meant.get(node.id, node.id)
        if node.id in CONSTANTS:
            return ast.copy_location(ast.Constant(CONSTANTS[node.id]), node)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.name = self.meant.get(node.name, node.name)
        if LEFTOVER in self.meant:
            node.body = [line for line in node.body if not is_leftover(line)] or node.body
        return self.generic_visit(node)


def mend(tree: ast.Module, slips: list[dict[str, Any]]) -> ast.AST:
    mended: ast.AST = Mender(slips).visit(tree) if slips else tree
    return mended
