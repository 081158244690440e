"""The usual slips that show in the source. Each is only a suspect until a fault points to it."""

from __future__ import annotations

import ast
import builtins
import enum
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .interface import FUNCTIONS, LAB_STRINGS
from .survey import Survey, declared_global, is_placeholder, is_written, names_in, parameters


class Kind(enum.Enum):
    """The usual mistakes. Where several could explain a fault, the earliest here is shown."""

    NESTED = enum.auto()
    DEFINED_TWICE = enum.auto()
    LEFTOVER_RAISE = enum.auto()
    NAME_CLASH = enum.auto()
    WRONG_PARAMETERS = enum.auto()
    NAME_AS_INDEX = enum.auto()
    NOT_CALLED = enum.auto()
    EMPTY_LINE = enum.auto()
    NO_RETURN = enum.auto()
    NOT_A_PAIR = enum.auto()
    PAIR_EQUALS_STRING = enum.auto()
    COMPARES_AND_FORGETS = enum.auto()
    QUOTED_VARIABLE = enum.auto()
    BARE_OPERAND = enum.auto()
    SHARED_ROWS = enum.auto()
    MISSPELT_NAME = enum.auto()
    LACKS_GLOBAL = enum.auto()
    MISSPELT_STRING = enum.auto()
    NEVER_SET = enum.auto()
    AFTER_RETURN = enum.auto()
    LOOP_RUNS_ONCE = enum.auto()
    UNDONE_BY_SECOND_IF = enum.auto()
    SWAPPED_INDICES = enum.auto()
    RANDOM = enum.auto()
    NOT_RESET = enum.auto()
    TURN_NOT_PASSED = enum.auto()
    TURN_PASSED_TOO_SOON = enum.auto()
    WIN_NEVER_NAMED = enum.auto()
    END_NOT_CHECKED = enum.auto()


class Cause(NamedTuple):
    kind: Kind
    line: int
    sentence: str
    clue: str = ""  # What a fault's own words would hold, if this were its cause.
    needs_clue: bool = False  # Without its clue it is probably harmless.


def nearest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # It is slow to import, and right engines never need it.

    by_lower_case = {choice.lower(): choice for choice in sorted(choices)}
    matches = get_close_matches(word.lower().replace("0", "o"), by_lower_case, 1, 0.75)
    return by_lower_case[matches[0]] if matches else None


def is_string(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def misplaced_functions(survey: Survey) -> Iterator[Cause]:
    first_lines: dict[str, int] = {}
    for outer in survey.tree.body:
        for node in ast.walk(outer):
            if not isinstance(node, ast.FunctionDef):
                continue
            name, line = node.name, node.lineno
            if name not in FUNCTIONS:
                if meant := nearest(name, set(FUNCTIONS) - set(survey.functions)):
                    sentence = f"Line {line} defines {name}. The lab's name is exactly {meant}."
                    yield Cause(Kind.MISSPELT_NAME, line, sentence, meant, needs_clue=True)
            elif node is not outer and name not in survey.functions:
                inside = getattr(outer, "name", f"the block on line {outer.lineno}")
                inside = f"the class {inside}" if isinstance(outer, ast.ClassDef) else inside
                sentence = (
                    f"{name} (line {line}) is inside {inside}. Move it out: each of the five "
                    "functions must begin at the left edge."
                )
                yield Cause(Kind.NESTED, line, sentence, name, needs_clue=True)
            elif node is outer and first_lines.setdefault(name, line) != line:
                both = f"on lines {first_lines[name]} and {line}"
                sentence = f"{name} is defined twice, {both}, and Python keeps the last."
                yield Cause(Kind.DEFINED_TWICE, line, sentence, name, needs_clue=True)


def slips_in_statements(survey: Survey) -> Iterator[Cause]:
    for function in filter(is_written, survey.functions.values()):
        for line in [statement.lineno for statement in function.body if is_placeholder(statement)]:
            sentence = f"The function is written, so delete the `raise` on line {line}."
            yield Cause(Kind.LEFTOVER_RAISE, line, sentence, "NotImplemented", needs_clue=True)
    for node in survey.nodes:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
            sentence = f"Line {node.lineno} compares with ==, and stores nothing. To store, use =."
            yield Cause(Kind.COMPARES_AND_FORGETS, node.lineno, sentence)
        if isinstance(node, ast.For) and always_returns(node.body):
            sentence = (
                f"The loop on line {node.lineno} always returns in its first round. Should the "
                "last `return` come after the loop?"
            )
            yield Cause(Kind.LOOP_RUNS_ONCE, node.lineno, sentence)
        body = getattr(node, "body", None)
        statements = body if isinstance(body, list) else []
        for first, second in zip(statements, statements[1:]):
            if always_returns([first]) and not is_placeholder(second):
                sentence = f"Line {second.lineno} never runs, because a `return` comes before it."
                yield Cause(Kind.AFTER_RETURN, second.lineno, sentence)
            if isinstance(first, ast.If) and isinstance(second, ast.If):
                changed = names_in(first, ast.Store) & names_in(second, ast.Store)
                for name in changed & names_in(second.test, ast.Load):
                    sentence = (
                        f"The `if` on line {second.lineno} sees the {name} that the `if` above has "
                        "just changed, and may change it back. Use `elif` or `else`."
                    )
                    yield Cause(Kind.UNDONE_BY_SECOND_IF, second.lineno, sentence)


def always_returns(body: list[ast.stmt]) -> bool:
    last = body[-1] if body else None
    if isinstance(last, ast.If):
        return always_returns(last.body) and always_returns(last.orelse)
    return isinstance(last, ast.Return)


def slips_in_calls(survey: Survey) -> Iterator[Cause]:
    functions = survey.functions.keys() - names_in(survey.tree, ast.Store)
    called = [node.func for node in survey.nodes if isinstance(node, ast.Call)]
    for node in survey.nodes:
        if isinstance(node, ast.Name) and node.id in functions and node not in called:
            sentence = f"Line {node.lineno} has {node.id} without (), so it is not called."
            yield Cause(
                Kind.NOT_CALLED,
                node.lineno,
                sentence,
                f"<function {node.id}",
                node.id not in FUNCTIONS,
            )
    for name in survey.functions.keys() & FUNCTIONS:
        function, wanted = survey.functions[name], ["location"] * (name in ("look", "move"))
        if len(function.args.args) != len(wanted):
            sentence = f"Line {function.lineno} should be `def {name}({''.join(wanted)}):`."
            yield Cause(Kind.WRONG_PARAMETERS, function.lineno, sentence, f"{name}()", True)


def slips_in_expressions(survey: Survey) -> Iterator[Cause]:
    for node in survey.nodes:
        if not isinstance(node, ast.expr):
            continue
        line = node.lineno
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            is_membership = isinstance(node.ops[0], (ast.In, ast.NotIn))
            has_status = any(ast.unparse(side) == "check_status()" for side in sides)
            if has_status and any(map(is_string, sides)) and not is_membership:
                sentence = (
                    f"Line {line} compares check_status() with a string, but a pair never equals a "
                    "string. The state is check_status()[1]."
                )
                yield Cause(Kind.PAIR_EQUALS_STRING, line, sentence)
        elif isinstance(node, ast.BoolOp) and has_bare_operand(node):
            sentence = (
                f"Line {line} has `{ast.unparse(node)[:70]}`. Each side of an `and` or an `or` "
                "needs a comparison of its own."
            )
            yield Cause(Kind.BARE_OPERAND, line, sentence)
        elif isinstance(node, ast.BinOp) and repeats_one_list(node):
            sentence = f"Line {line} uses one list for every row, so a mark shows in all three."
            yield Cause(Kind.SHARED_ROWS, line, sentence)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).startswith(RANDOM_CALLS):
            sentence = f"Line {line} makes a random choice, but the rules leave nothing to chance."
            yield Cause(Kind.RANDOM, line, sentence)


RANDOM_CALLS = ("random.", "choice", "randint", "randrange", "shuffle")


def has_bare_operand(node: ast.BoolOp) -> bool:
    """As `a == 'X' or 'O'` and `row[0] and row[1] and row[2] == 'X'` have."""
    if isinstance(node.op, ast.Or):
        return isinstance(node.values[0], ast.Compare) and any(map(is_string, node.values))
    *before, last = node.values
    is_bare = [isinstance(it, (ast.Subscript, ast.Name, ast.Call)) for it in before]
    return len(before) == 2 and all(is_bare) and isinstance(last, ast.Compare)


def repeats_one_list(node: ast.BinOp) -> bool:
    """As `[[None] * 3] * 3` does."""
    rows = (
        node.left.elts if isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List) else []
    )
    return len(rows) == 1 and isinstance(rows[0], (ast.List, ast.BinOp))


def slips_in_subscripts(survey: Survey) -> Iterator[Cause]:
    first_lines: dict[tuple[str, str], int] = {}
    for name, function in survey.functions.items():
        variables = parameters(function) | names_in(function, ast.Store)
        for node in ast.walk(function):
            if not isinstance(node, ast.Subscript):
                continue
            line, key = node.lineno, ast.unparse(node.slice)
            if is_string(node.slice) and key[1:-1] in variables:
                sentence = f"Line {line} has {key} in quotes. For the variable, leave them out."
                yield Cause(Kind.QUOTED_VARIABLE, line, sentence, key)
            if name in ("look", "move") and isinstance(node.value, ast.Subscript):
                outer = ast.unparse(node.value.slice)
                if outer != key and (other := first_lines.get((key, outer))):
                    sentence = f"Line {line} has [{outer}][{key}], and line {other} the reverse."
                    yield Cause(Kind.SWAPPED_INDICES, line, sentence)
                first_lines.setdefault((outer, key), line)


def slips_in_scopes(survey: Survey) -> Iterator[Cause]:
    def own(function: ast.FunctionDef) -> set[str]:
        return names_in(function, ast.Store) - declared_global(function)

    functions = survey.functions
    top = [it for it in survey.tree.body if isinstance(it, (ast.Assign, ast.AnnAssign))]
    shared = {name for statement in top for name in names_in(statement, ast.Store)}
    for function in functions.values():
        shared |= names_in(function, ast.Load) - own(function) - parameters(function)
    shared -= {*vars(builtins), *functions}
    for node in survey.nodes:
        if not isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
            continue
        line, inside = node.lineno, survey.function_at(node.lineno)
        for name in sorted(names_in(node, ast.Store)):
            if name in functions:
                sentence = f"Line {line} gives a variable the function's name {name}. Rename it."
                yield Cause(Kind.NAME_CLASH, line, sentence, name if name in FUNCTIONS else "")
            elif inside and name in own(functions[inside]) - parameters(functions[inside]):
                sentence = (
                    f"Line {line} sets {name} inside {inside} only. "
                    f"Does {inside} need `global {name}`?"
                )
                yield Cause(Kind.LACKS_GLOBAL, line, sentence, repr(name), name not in shared)


def misspellings(survey: Survey) -> Iterator[Cause]:
    strings = survey.strings()
    unused = set(LAB_STRINGS) - {text for _, text in strings}
    for line, text in strings:
        if text not in LAB_STRINGS and len(text) < 20:
            reordered = next((it for it in sorted(unused) if sorted(it) == sorted(text)), None)
            if meant := reordered or nearest(text, unused) or nearest(text, LAB_STRINGS):
                zero = ", with the letter O and not a zero" if "0" in text else ""
                sentence = f"Line {line} has {text!r}. The lab's string is exactly {meant!r}{zero}."
                yield Cause(Kind.MISSPELT_STRING, line, sentence, repr(text), meant not in unused)
    known = names_in(survey.tree, ast.Store) & names_in(survey.tree, ast.Load)
    known |= {node.arg for node in survey.nodes if isinstance(node, ast.arg)}
    known |= {*survey.functions, "True", "False", "None"}
    for node in survey.nodes:
        if isinstance(node, ast.Name) and node.id not in known and not hasattr(builtins, node.id):
            is_read = isinstance(node.ctx, ast.Load)
            if meant := nearest(node.id, known if is_read else known - set(survey.functions)):
                sentence = f"Line {node.lineno} has {node.id}. Is {meant} meant?"
                yield Cause(Kind.MISSPELT_NAME, node.lineno, sentence, repr(node.id), is_read)


def slips(survey: Survey) -> Iterator[Cause]:
    yield from misplaced_functions(survey)
    yield from slips_in_statements(survey)
    yield from slips_in_calls(survey)
    yield from slips_in_expressions(survey)
    yield from slips_in_subscripts(survey)
    yield from slips_in_scopes(survey)
    yield from misspellings(survey)
