"""Finds slips: beginners' usual small errors. Each is a suspect until its mend cures the fault."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from .interface import FUNCTIONS, LAB_STRINGS
from .survey import Survey, declared_global, names_changed_by, names_in, parameters


class Slip(NamedTuple):
    line: int
    sentence: str
    # Each fix is a node or a list of statements, and its replacement.
    # Where the node is a function, the text is added as its first line instead.
    fixes: Sequence[tuple[object, object]]


def code(text: str) -> ast.expr:
    """Returns a node that `ast.unparse` writes as this very text."""
    return ast.Name(text, ast.Load())


def statement(text: str) -> ast.stmt:
    return ast.Expr(code(text))


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that a word may misspell, ignoring case and reading a zero as an O."""
    by_lower_case = {choice.lower(): choice for choice in sorted(choices)}
    matches = get_close_matches(word.lower().replace("0", "o"), by_lower_case, n=1, cutoff=0.75)
    return by_lower_case[matches[0]] if matches else None


def is_string(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def blocks_in(tree: ast.AST) -> Iterator[list[ast.stmt]]:
    for node in ast.walk(tree):
        for block in getattr(node, "body", None), getattr(node, "orelse", None):
            if block and isinstance(block, list):
                yield block


def last_return(block: list[ast.stmt]) -> ast.Return | None:
    """Returns the last `return` of a block that returns whichever way it goes."""
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return last_return(last.body) and last_return(last.orelse)
    return last if isinstance(last, ast.Return) else None


def mistyped_assignments(survey: Survey) -> Iterator[Slip]:
    for node in survey.nodes:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
            sentence = f"Line {node.lineno} compares with ==, and stores nothing. To store, use =."
            storing = statement(ast.unparse(node).replace(" == ", " = ", 1))
            yield Slip(node.lineno, sentence, [(node, storing)])
        if isinstance(node, ast.Assign) and " = +" in ast.unparse(node):
            sentence = f"Line {node.lineno} has =+, which only sets the variable. To add, use +=."
            adding = statement(ast.unparse(node).replace(" = +", " += ", 1))
            yield Slip(node.lineno, sentence, [(node, adding)])


def bare_operands(survey: Survey) -> Iterator[Slip]:
    """Finds tests such as `a == 'X' or 'O'` and `a and b and c == 'X'`."""
    for node in [node for node in survey.nodes if isinstance(node, ast.BoolOp)]:
        fixes: list[tuple[object, object]] = []
        for before, operand in zip(node.values, node.values[1:]):
            if isinstance(before, ast.Compare) and is_string(operand):
                others = [*before.comparators[:-1], operand]
                fixes.append((operand, ast.Compare(before.left, before.ops, others)))
        *firsts, last = node.values
        if isinstance(last, ast.Compare):
            bare = [it for it in firsts if isinstance(it, (ast.Subscript, ast.Name, ast.Call))]
            fixes += [(it, ast.Compare(it, last.ops, last.comparators)) for it in bare]
        if fixes:
            word = "or" if isinstance(node.op, ast.Or) else "and"
            sentence = (
                f"Line {node.lineno} has `{ast.unparse(node)[:70]}`. Each side of an `{word}` "
                "needs a comparison of its own."
            )
            yield Slip(node.lineno, sentence, fixes)


def statuses_compared_with_strings(survey: Survey) -> Iterator[Slip]:
    for node in [node for node in survey.nodes if isinstance(node, ast.Compare)]:
        if not any(map(is_string, ast.walk(node))):
            continue
        for side in node.left, *node.comparators:
            if ast.unparse(side) in ("check_status()", "check_status()[0]"):
                sentence = (
                    f"Line {node.lineno} compares {ast.unparse(side)} with a string. The status "
                    "is a pair of the winner and the state, so the state is check_status()[1]."
                )
                yield Slip(node.lineno, sentence, [(side, code("check_status()[1]"))])


def shared_rows(survey: Survey) -> Iterator[Slip]:
    """Finds `[[None] * 3] * 3`."""
    for node in survey.nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            rows = node.left.elts if isinstance(node.left, ast.List) else []
            if len(rows) == 1 and isinstance(rows[0], (ast.List, ast.BinOp)):
                sentence = (
                    f"Line {node.lineno} makes every row the same list, so a mark shows in all."
                )
                own_rows = f"[{ast.unparse(rows[0])} for _ in range({ast.unparse(node.right)})]"
                yield Slip(node.lineno, sentence, [(node, code(own_rows))])


def uncalled_functions(survey: Survey) -> Iterator[Slip]:
    called = [node.func for node in survey.nodes if isinstance(node, ast.Call)]
    functions = survey.functions.keys() - names_in(survey.tree, ast.Store)
    methods = {node.name for node in survey.nodes if isinstance(node, ast.FunctionDef)}
    for node in [node for node in survey.nodes if node not in called]:
        if (isinstance(node, ast.Name) and node.id in functions) or (
            isinstance(node, ast.Attribute) and node.attr in methods
        ):
            sentence = (
                f"Line {node.lineno} has {ast.unparse(node)} without (), so it is not called."
            )
            yield Slip(node.lineno, sentence, [(node, code(f"{ast.unparse(node)}()"))])


def missing_commas(survey: Survey) -> Iterator[Slip]:
    """Finds `'East' 'West'`, which Python joins into one string."""
    for node, text in survey.strings():
        if text in LAB_STRINGS:
            continue
        for first in sorted(LAB_STRINGS):
            if text.startswith(first) and (second := text.removeprefix(first)) in LAB_STRINGS:
                sentence = f"Line {node.lineno} has no comma between {first!r} and {second!r}."
                yield Slip(node.lineno, sentence, [(node, code(f"{first!r}, {second!r}"))])


def wrong_subscripts(survey: Survey) -> Iterator[Slip]:
    for function in survey.functions.values():
        variables = parameters(function) | names_in(function, ast.Store)
        for node in [node for node in ast.walk(function) if isinstance(node, ast.Subscript)]:
            line, key = node.lineno, ast.unparse(node.slice)
            if is_string(node.slice) and key[1:-1] in variables:
                sentence = f"Line {line} has {key} in quotes. For the variable, leave them out."
                yield Slip(line, sentence, [(node.slice, code(key[1:-1]))])
            if isinstance(node.value, ast.Subscript) and function.name == "move":
                outer = ast.unparse(node.value.slice)
                if f"[{key}][{outer}]" in survey.text:
                    sentence = f"Line {line} has [{outer}][{key}], and another line the reverse."
                    fixes = [(node.value.slice, code(key)), (node.slice, code(outer))]
                    yield Slip(line, sentence, fixes)


def early_returns(survey: Survey) -> Iterator[Slip]:
    for node in survey.nodes:
        if isinstance(node, ast.For) and (last := last_return(node.body)):
            sentence = (
                f"The loop on line {node.lineno} always returns in its first round. Should the "
                f"`return` on line {last.lineno} come after the loop?"
            )
            # The loop's `else` block runs after its last round, so the `return` moves there.
            else_block = [statement(ast.unparse(last))]
            yield Slip(node.lineno, sentence, [(last, ast.Pass()), (node.orelse, else_block)])
    for block in blocks_in(survey.tree):
        for first, second in zip(block, block[1:]):
            if isinstance(first, ast.Return):
                sentence = f"Line {first.lineno} returns, so line {second.lineno} never runs."
                with_return_last = [*(it for it in block if it is not first), first]
                yield Slip(first.lineno, sentence, [(block, with_return_last)])


def ifs_meant_as_elifs(survey: Survey) -> Iterator[Slip]:
    for block in blocks_in(survey.tree):
        for first, second in zip(block, block[1:]):
            if isinstance(first, ast.If) and isinstance(second, ast.If) and not first.orelse:
                changed = names_in(first, ast.Store) & names_in(second.test, ast.Load)
                for name in sorted(changed)[:1]:
                    sentence = (
                        f"The `if` on line {second.lineno} sees the {name} that the `if` above has "
                        "just changed, and changes it back. Use `elif` or `else`."
                    )
                    joined = ast.If(first.test, first.body, [second])
                    others = [joined if it is first else it for it in block if it is not second]
                    yield Slip(second.lineno, sentence, [(block, others)])


def turns_passed_too_soon(survey: Survey) -> Iterator[Slip]:
    if not {"move", "current_player"} <= survey.functions.keys():
        return
    turn_names = set(survey.names_reached_from("current_player"))  # One of these holds the turn.
    for block in blocks_in(survey.functions["move"]):
        for index, early in enumerate(block[:-1]):
            if turn_names & names_in(early, ast.Store):
                sentence = (
                    f"Line {early.lineno} passes the turn before the lines below it use the player."
                )
                end = len(block) - 1 if isinstance(block[-1], ast.Return) else len(block)
                later = [*block[:index], *block[index + 1 : end], early, *block[end:]]
                yield Slip(early.lineno, sentence, [(block, later)])
    for node in survey.nodes:
        returned = node.value if isinstance(node, ast.Return) else None
        if not isinstance(returned, ast.Tuple) or not returned.elts:
            continue
        winner = returned.elts[0]
        if turn_names & names_in(winner, ast.Load) and not isinstance(winner, ast.Subscript):
            player = ast.unparse(winner)
            sentence = (
                f"Line {winner.lineno} names {player} as the winner, after the turn has passed."
            )
            other_player = code(f"'XO'[{player} == 'X']")
            yield Slip(winner.lineno, sentence, [(winner, other_player)])


def missing_globals(survey: Survey) -> Iterator[Slip]:
    outside = [it for it in survey.tree.body if not isinstance(it, ast.FunctionDef)]
    for name, function in survey.functions.items():
        others = [it for it in survey.functions.values() if it is not function] + outside
        elsewhere = {
            it.id for other in others for it in ast.walk(other) if isinstance(it, ast.Name)
        }
        suspects = elsewhere - declared_global(function) - parameters(function)
        suspects -= survey.functions.keys()
        lines: dict[str, int] = {}
        for node in ast.walk(function):
            for variable in sorted(names_changed_by(node) & names_in(node, ast.Store) & suspects):
                lines.setdefault(variable, getattr(node, "lineno", 0))
        for variable, line in lines.items():
            sentence = (
                f"Line {line} sets {variable} inside {name} only. "
                f"Does {name} need `global {variable}`?"
            )
            yield Slip(line, sentence, [(function, f"global {variable}")])


def missing_resets(survey: Survey) -> Iterator[Slip]:
    if not (function := survey.functions.get("initialize_board")):
        return
    for node in [node for node in survey.tree.body if isinstance(node, ast.Assign)]:
        if isinstance(target := node.targets[0], ast.Name):
            sentence = (
                f"{target.id} gets its first value on line {node.lineno}, only once. Should "
                f"initialize_board (line {function.lineno}) give it that value again?"
            )
            reset = f"globals()[{target.id!r}] = {ast.unparse(node.value)}"
            yield Slip(function.lineno, sentence, [(function, reset)])


def misspelt_strings(survey: Survey) -> Iterator[Slip]:
    unused = set(LAB_STRINGS) - {text for _, text in survey.strings()}
    nodes_of: dict[str, list[ast.Constant]] = {}
    for node, text in sorted(survey.strings(), key=lambda it: it[0].lineno):
        # A long string is no misspelling, and the limit of 100 below keeps the search quick.
        if text not in LAB_STRINGS and len(text) < 20:
            nodes_of.setdefault(text, []).append(node)
    for text, nodes in list(nodes_of.items())[:100]:
        reordered = next((it for it in sorted(unused) if sorted(it) == sorted(text)), None)
        if meant := reordered or nearest(text, unused) or nearest(text, LAB_STRINGS):
            line = nodes[0].lineno
            zero = ", with the letter O and not a zero" if "0" in text else ""
            sentence = f"Line {line} has {text!r}. The lab's string is exactly {meant!r}{zero}."
            yield Slip(line, sentence, [(node, code(repr(meant))) for node in nodes])


def misspelt_names(survey: Survey) -> Iterator[Slip]:
    known = names_in(survey.tree, ast.Store) & names_in(survey.tree, ast.Load)
    known |= {node.arg for node in survey.nodes if isinstance(node, ast.arg)}
    known |= {*survey.functions, *FUNCTIONS, *declared_global(survey.tree), "True", "False", "None"}
    for node in survey.nodes:
        if isinstance(node, ast.Name) and node.id not in known and not hasattr(builtins, node.id):
            meant = repr(node.id) if node.id in LAB_STRINGS else nearest(node.id, known)
            if meant:
                sentence = f"Line {node.lineno} has {node.id}. Is {meant} meant?"
                yield Slip(node.lineno, sentence, [(node, code(meant))])


# Where mending either of two would cure a fault, the earlier kind is named. `missing_resets` is
# left out, since it is tried only for a `reset` fault.
KINDS_OF_SLIP = [
    mistyped_assignments,
    bare_operands,
    statuses_compared_with_strings,
    shared_rows,
    uncalled_functions,
]
KINDS_OF_SLIP += [misspelt_names, missing_commas, misspelt_strings, missing_globals]
KINDS_OF_SLIP += [wrong_subscripts, early_returns, ifs_meant_as_elifs, turns_passed_too_soon]
