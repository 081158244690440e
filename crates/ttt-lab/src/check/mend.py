"""Mends slips of the pen, so that a score can show how much of the lab lies behind one.

A slip found here is only a guess. It is believed if more cases pass once it is mended.
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Any, cast

CONSTANTS = {"True": True, "False": False, "None": None}
METHODS = {*dir(dict), *dir(list), *dir(str), *dir(set)}
FIRST_VALUES = ["0", "'X'", "None"]
Slip = dict[str, Any]


def nearest(word: str, choices: Iterable[str]) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in sorted(choices)}
    matches = get_close_matches(word.lower().replace("0", "o"), by_lower_case, 1, 0.75)
    return by_lower_case[matches[0]] if matches else None


def is_leftover(node: ast.AST) -> bool:
    return isinstance(node, ast.Raise) and "NotImplementedError" in ast.dump(node)


def names_in(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    variables = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {node.id for node in variables if isinstance(node.ctx, use)}


def defined_names(tree: ast.Module) -> set[str]:
    """A variable that is set and never read may be another's misspelling, so it is left out."""
    names = names_in(tree, ast.Store) & names_in(tree, ast.Load)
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


def shares_rows(node: ast.AST) -> bool:
    """As `[[None] * 3] * 3` does, which is one row three times."""
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)):
        return False
    rows = node.left.elts if isinstance(node.left, ast.List) else []
    return len(rows) == 1 and isinstance(rows[0], (ast.List, ast.BinOp))


def has_two_indices(node: ast.AST) -> bool:
    """As `board[row][column]` has. With a number for either, the order is seldom a slip."""
    if not (isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)):
        return False
    return not any(isinstance(index, ast.Constant) for index in (node.slice, node.value.slice))


def lines_where(tree: ast.Module, is_so: Callable[[ast.AST], bool]) -> list[int]:
    expressions = [node for node in ast.walk(tree) if isinstance(node, ast.expr)]
    return sorted({node.lineno for node in expressions if is_so(node)})


def unset_variables(tree: ast.Module) -> list[str]:
    """The global variables that get no value when the file is loaded or a game begins."""
    declarations = [node for node in ast.walk(tree) if isinstance(node, ast.Global)]
    unset = {name for declaration in declarations for name in declaration.names}
    for statement in tree.body:
        if not isinstance(statement, ast.FunctionDef) or statement.name == "initialize_board":
            unset -= names_in(statement, ast.Store)
    return sorted(unset)


def clashing_names(tree: ast.Module) -> list[str]:
    """Those of a function and of a variable too, as `current_player` often is."""
    functions = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    return sorted(functions & names_in(tree, ast.Store))


def rename_variable(tree: ast.Module, name: str) -> None:
    """Where the name is called, it is the function that is meant."""
    renamed = f"{name} variable"  # No name in the file can have a space.
    called = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id == name and node not in called:
            node.id = renamed
        elif isinstance(node, ast.arg) and node.arg == name:
            node.arg = renamed
        elif isinstance(node, ast.Global):
            node.names = [renamed if it == name else it for it in node.names]


def find_slips(
    tree: ast.Module, names: list[str], spellings: list[str], survey: dict[str, Any]
) -> list[Slip]:
    slips: list[Slip] = [{"kind": "leftover", "line": line} for line in survey["leftovers"][:1]]
    slips += [{"kind": "clash", "name": name} for name in clashing_names(tree)]
    by_function: dict[str, set[str]] = {}
    for variable, _line, function in survey["lacking_global"]:
        by_function.setdefault(function, set()).add(variable)
    for function, variables in by_function.items():
        slips.append({"kind": "global", "function": function, "variables": sorted(variables)})
    words: dict[str, Slip] = {}
    for line, found, meant in misspelt_words(tree, names, spellings):
        if meant is not None:
            words.setdefault(found, {"kind": "word", "line": line, "found": found, "meant": meant})
    slips += words.values()
    slips += [{"kind": "rows", "line": line} for line in lines_where(tree, shares_rows)]
    slips += [{"kind": "indices", "line": line} for line in lines_where(tree, has_two_indices)]
    for variable in unset_variables(tree):
        slips += [{"kind": "unset", "variable": variable, "value": it} for it in FIRST_VALUES]
    return slips


def written_at(place: ast.AST, code: str) -> ast.expr:
    expression = ast.parse(code, mode="eval").body
    for node in ast.walk(expression):
        ast.copy_location(node, place)
    return expression


class Mender(ast.NodeTransformer):
    def __init__(self, slips: list[Slip]) -> None:
        self.meant = {it["found"]: it["meant"] for it in slips if it["kind"] == "word"}
        self.globals = {it["function"]: it["variables"] for it in slips if it["kind"] == "global"}
        self.has_leftovers = any(it["kind"] == "leftover" for it in slips)
        self.shared_rows = [it["line"] for it in slips if it["kind"] == "rows"]
        self.swapped_indices = [it["line"] for it in slips if it["kind"] == "indices"]
        self.first_values = {it["variable"]: it["value"] for it in slips if it["kind"] == "unset"}

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if node.lineno in self.shared_rows and shares_rows(node):
            return written_at(node, f"[list(row) for row in {ast.unparse(node)}]")
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if node.lineno in self.swapped_indices and has_two_indices(node):
            row = cast(ast.Subscript, node.value)
            node.slice, row.slice = row.slice, node.slice
        return self.generic_visit(node)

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
        if node.name == "initialize_board":
            for variable, value in self.first_values.items():
                # An assignment could not stand above the function's own `global`.
                setting = written_at(node, f"globals().update({variable}={value})")
                node.body.insert(0, ast.copy_location(ast.Expr(setting), node))
        return self.generic_visit(node)


def mend(tree: ast.Module, slips: list[Slip]) -> ast.Module:
    mended: ast.Module = Mender(slips).visit(tree) if slips else tree
    for slip in slips:
        if slip["kind"] == "clash":
            rename_variable(mended, slip["name"])
    return mended
