"""Mends slips of the pen, so that a score can show how much of the lab lies behind one.

A slip found here is only a guess. It is believed if more cases pass once it is mended.
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable, Iterator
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
METHODS = {*dir(dict), *dir(list), *dir(str), *dir(set)}
Slip = dict[str, Any]


def nearest(word: str, choices: Iterable[str]) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in sorted(choices)}
    matches = get_close_matches(word.lower().replace("0", "o"), by_lower_case, 1, 0.75)
    return by_lower_case[matches[0]] if matches else None


def is_leftover(node: ast.AST) -> bool:
    return isinstance(node, ast.Raise) and "NotImplementedError" in ast.dump(node)


def defined_names(tree: ast.Module) -> set[str]:
    """A variable that is set and never read may be another's misspelling, so it is left out."""
    variables = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    names = {node.id for node in variables if isinstance(node.ctx, ast.Store)}
    names &= {node.id for node in variables if isinstance(node.ctx, ast.Load)}
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.alias)):
            names.add(node.name)
    return names | {*CONSTANTS}


def misspelt_words(
    tree: ast.Module, names: list[str], spellings: list[str]
) -> Iterator[tuple[int, str, str | None]]:
    """Each one's line, the word as Python writes it, and what may have been meant."""
    defined = defined_names(tree)
    strings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    unused_spellings = set(spellings) - strings
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name not in names:
            yield node.lineno, node.name, nearest(node.name, set(names) - defined)
        elif isinstance(node, ast.Name) and node.id not in defined:
            if not hasattr(builtins, node.id):
                yield node.lineno, node.id, nearest(node.id, defined)
        elif isinstance(node, ast.Attribute) and node.attr not in METHODS:
            yield node.lineno, node.attr, nearest(node.attr, METHODS)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            if node.value not in spellings and len(node.value) < 20:
                meant = nearest(node.value, unused_spellings) or nearest(node.value, spellings)
                yield node.lineno, repr(node.value), meant and repr(meant)


def find_slips(
    tree: ast.Module, names: list[str], spellings: list[str], survey: dict[str, Any]
) -> list[Slip]:
    slips: list[Slip] = [{"kind": "leftover", "line": line} for line in survey["leftovers"][:1]]
    by_function: dict[str, set[str]] = {}
    for variable, _line, function in survey["lacking_global"]:
        by_function.setdefault(function, set()).add(variable)
    for function, variables in by_function.items():
        slips.append({"kind": "global", "function": function, "variables": sorted(variables)})
    words: dict[str, Slip] = {}
    for line, found, meant in misspelt_words(tree, names, spellings):
        if meant is not None:
            words.setdefault(found, {"kind": "word", "line": line, "found": found, "meant": meant})
    return [*slips, *words.values()]


class Mender(ast.NodeTransformer):
    def __init__(self, slips: list[Slip]) -> None:
        self.meant = {it["found"]: it["meant"] for it in slips if it["kind"] == "word"}
        self.globals = {it["function"]: it["variables"] for it in slips if it["kind"] == "global"}
        self.has_leftovers = any(it["kind"] == "leftover" for it in slips)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, str) and repr(node.value) in self.meant:
            node.value = ast.literal_eval(self.meant[repr(node.value)])
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        node.id = self.meant.get(node.id, node.id)
        if node.id in CONSTANTS:
            return ast.copy_location(ast.Constant(CONSTANTS[node.id]), node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = self.meant.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if self.has_leftovers:
            node.body = [line for line in node.body if not is_leftover(line)] or node.body
        if node.name in self.globals:
            node.body.insert(0, ast.copy_location(ast.Global(self.globals[node.name]), node))
        node.name = self.meant.get(node.name, node.name)
        return self.generic_visit(node)


def mend(tree: ast.Module, slips: list[Slip]) -> ast.AST:
    mended: ast.AST = Mender(slips).visit(tree) if slips else tree
    return mended
