"""Says where a wrong answer came from, and what is likely to be its cause.

Facts come first: the lines that ran. A slip is blamed only if the example comes out right once the
slip is mended (see `slips.py`). No cause ever changes a score or a verdict.
"""

from __future__ import annotations

import ast
import copy
import re
from typing import Any

from .exam import Exam
from .interface import FUNCTIONS, LOAD, STATUS, WINS, function_of
from .meaning import status_in
from .referee import mistakes_in
from .reply import Failure
from .shape import local_names
from .shrink import Example
from .slips import KINDS_OF_SLIP, Slip, missing_resets, nearest, statement
from .survey import SourceLine, Survey, declared_global, is_placeholder, names_changed_by, names_in

MAX_SLIPS_OF_A_KIND = 20
RANDOM_CALLS = ("random.", "choice", "randint", "randrange", "shuffle")


def lines_run(example: Example) -> list[int]:
    return [line for trace in example.reply.traces for line in trace.ran]


def origin_of_answer(survey: Survey, example: Example) -> list[str]:
    """Quotes the line that returned the last answer, and the one that decided what it returned."""
    traces = example.reply.traces
    if not traces or not (line := traces[-1].returned_on):
        return []
    around = [] if line.helper else survey.statements_around(line.number)
    if around and not isinstance(around[-1], ast.Return):
        return [f"It came to its end after {line}, without a `return`: {survey.quote(line)}"]
    sentences = [f"That came from {line}: {survey.quote(line)}"]
    if around and (inner := inner_return(survey, around[-1], traces[-1].ran)):
        line, around = inner, survey.statements_around(inner.number)
        sentences.append(f"It passed on the answer of {line}: {survey.quote(line)}")
    outer = around[-2] if len(around) > 1 else None
    if isinstance(outer, ast.If) and outer.lineno != line.number:
        test = SourceLine(outer.lineno)
        return [*sentences, f"The test on {test} led there: {survey.quote(test)}"]
    used = variables_read_by(around[-1]) if around else set()
    # The file's own variables say more than those that the function has just worked out.
    shared = used - names_in(around[0], ast.Store) if around else used
    setting = last_setting(survey, example, shared, line)
    setting = setting or last_setting(survey, example, used, line)
    if setting:
        name, line = setting
        opening = f"Of the lines that change {name}, the last to run was"
        sentences.append(f"{opening} {line}: {survey.quote(line)}")
    return sentences


def inner_return(survey: Survey, wrapper: ast.stmt, ran: list[int]) -> SourceLine | None:
    """Finds the `return` of the function that a line such as `return game.status()` calls."""
    if not (isinstance(wrapper, ast.Return) and isinstance(wrapper.value, ast.Call) and ran):
        return None
    called, around = ast.unparse(wrapper.value.func), survey.statements_around(ran[-1])
    functions = [it.name for it in around if isinstance(it, ast.FunctionDef)]
    is_inner = called.rpartition(".")[2] in functions[-1:] and isinstance(around[-1], ast.Return)
    return SourceLine(ran[-1]) if is_inner and around[-1] is not wrapper else None


def variables_read_by(statement: ast.stmt) -> set[str]:
    """Names what a statement reads. For `game.turn` that is `turn`, which any method may change."""
    attributes = [node for node in ast.walk(statement) if isinstance(node, ast.Attribute)]
    # An attribute such as `get` or `count` is a method of a dict or a list, and not a variable.
    own = [it for it in attributes if not hasattr(dict, it.attr) and not hasattr(list, it.attr)]
    objects = {ast.unparse(it.value) for it in own}
    return names_in(statement, ast.Load) - objects | {it.attr for it in own}


def last_setting(
    survey: Survey, example: Example, names: set[str], reader: SourceLine | None
) -> tuple[str, SourceLine] | None:
    """Finds the last line of the example that changes one of the variables that `reader` sees."""
    readers_statements = survey.statements_around(reader.number) if reader else []
    for number in dict.fromkeys(reversed(lines_run(example))):
        statements = survey.statements_around(number)
        functions = [it for it in statements if isinstance(it, ast.FunctionDef)][-1:]
        # If the line is in another function than `reader`, that function's locals do not count.
        others = [it for it in functions if it not in readers_statements]
        for around in statements:
            unseen = {
                it for other in others for it in local_names(other) & names_in(around, ast.Store)
            }
            for name in sorted(names & names_changed_by(around) - unseen):
                return name, SourceLine(around.lineno)
    return None


def likely_cause(exam: Exam, example: Example) -> str:
    survey, got = exam.engine.survey, example.mistake.got
    if example.rule == "unrepeatable":
        return cause_of_chance(survey, example)
    if isinstance(got, str):  # The call gave a wrong answer, rather than failing.
        return proved_slip(exam, example) or cause_of_answer(survey, example, got)
    cause = cause_of_failure(survey, example, got)
    if got.kind == "crash":
        return cause or proved_slip(exam, example) or cause_of_name_error(survey, got)
    return cause


def proved_slip(exam: Exam, example: Example) -> str:
    """Finds a slip whose mending cures the example, alone or along with the others of its kind."""
    survey, calls, ran = exam.engine.survey, example.mistake.calls, set(lines_run(example))
    got = example.mistake.got
    named_in_error = [] if isinstance(got, str) else re.findall(r"'(\w+)'", got.text())

    def unlikeliness(slip: Slip) -> tuple[bool, bool, int]:
        is_named = any(name in slip.sentence.split() for name in named_in_error)
        return not is_named, slip.line not in ran, slip.line

    def cures(slips: list[Slip]) -> bool:
        exam.engine.source = mended(survey, slips) + exam.stand_ins()
        reply = exam.engine.ask(LOAD, calls)
        left = mistakes_in(LOAD + calls, reply.answers, reply.failure)
        # An earlier answer may still break the `values` rule, which is a separate fault.
        return all(it.symptom() == "values" and it.calls != calls for it in left)

    source = exam.engine.source
    kinds = [*KINDS_OF_SLIP, missing_resets] if example.rule == "reset" else KINDS_OF_SLIP
    try:
        for kind in kinds:
            slips = sorted(kind(survey), key=unlikeliness)[:MAX_SLIPS_OF_A_KIND]
            for slip in slips:
                if cures([slip]):
                    return slip.sentence
            if len(slips) > 1 and cures(slips):
                for slip in slips:  # Blame the first that the cure cannot do without.
                    if not cures([other for other in slips if other is not slip]):
                        return slip.sentence
    except (RecursionError, ValueError):
        pass  # The source is nested too deeply, or has a string that cannot be written again.
    finally:
        exam.engine.source = source
    return ""


def mended(survey: Survey, slips: list[Slip]) -> str:
    """Returns the source with the slips mended."""
    replacements: dict[int, Any] = {}
    openings: list[tuple[ast.FunctionDef, str]] = []
    for old, new in [mend for slip in slips for mend in slip.fixes]:
        if isinstance(old, ast.FunctionDef):
            openings.append((old, str(new)))
        else:
            replacements[id(old)] = new
    # As the memo of `deepcopy`, `replacements` swaps in the new nodes, and gains every other copy.
    tree = copy.deepcopy(survey.tree, replacements)
    for function, text in openings:
        replacements[id(function)].body.insert(0, statement(text))
    return ast.unparse(tree)


def cause_of_failure(survey: Survey, example: Example, failure: Failure) -> str:
    """Explains the errors whose message and line leave no doubt."""
    text, calls = failure.text(), example.mistake.calls
    if failure.kind == "clash" or "not callable" in text:
        words = text + (survey.quote(failure.line) if failure.line else "")
        named = {it for it in survey.functions if it in words}
        if setting := last_setting(survey, example, named, failure.line):
            name, line = setting
            return f"Line {line.number} gives a variable the function's name {name}. Rename it."
    # A failure on no line of the file comes from the call itself, as with wrong parameters.
    if not failure.line and calls and (function := survey.functions.get(function_of(calls[-1]))):
        wanted = ["location"] if function.name in ("look", "move") else []
        if text.startswith("TypeError") and len(function.args.args) != len(wanted):
            return f"Line {function.lineno} should be `def {function.name}({''.join(wanted)}):`."
    if not failure.line or failure.line.helper:
        return ""
    number = failure.line.number
    outside = [line for line in lines_run(example) if not survey.function_at(line)]
    if not calls and outside and survey.function_at(number):  # With no calls, the load failed.
        caller = SourceLine(outside[-1])
        return f"Line {caller.number} runs it while the file loads: {survey.quote(caller)}"
    for failed in survey.statements_around(number)[-1:]:
        if is_placeholder(failed):
            return f"The function is written, so delete the `raise` on line {number}."
        if isinstance(failed, (ast.Import, ast.ImportFrom)) and failure.kind != "borrowed":
            names = {(it.asname or it.name).partition(".")[0] for it in failed.names}
            if not names & {"*", *names_in(survey.tree, ast.Load)}:
                return f"Nothing uses what line {number} imports, so delete that line."
    if re.search("indices must be integers.*not str", text):
        return (
            f"Line {number} gives a list a name such as 'North', where it needs a number. Turn the "
            "name into a number first, or use a dict."
        )
    return ""


def cause_of_name_error(survey: Survey, failure: Failure) -> str:
    unset = re.match(r"NameError: name '(\w+)'", failure.text())
    if unset and unset[1] in declared_global(survey.tree):
        return f"{unset[1]} has no value yet. Give it one in initialize_board."
    return ""


def cause_of_answer(survey: Survey, example: Example, got: str) -> str:
    """Guesses a wrong answer's cause from the example alone, where no slip has been proved."""
    mistake, last = example.mistake, example.reply.traces[-1:]
    called = {survey.function_at(line) for trace in last for line in trace.ran}
    strings = {text for _, text in survey.strings()}
    wanted = [win for win in WINS if win in mistake.expected[0]]
    if mistake.is_win_on_empty_squares():
        return f"{status_in(got)[1]} has no mark yet. Do three empty squares count as a line?"
    if mistake.calls[-1] == STATUS and got.startswith(("[", "'")):  # A list or a string.
        return "check_status must return two values, as in `return None, 'Playing'`."
    if example.rule == "game-over" and "move" in called and "check_status" not in called:
        return "The game is over by then, and move did not ask check_status."
    if wanted and strings.intersection(WINS) and strings.isdisjoint(wanted):
        return f"The file does not have the string {wanted[0]!r}."
    return ""


def cause_of_chance(survey: Survey, example: Example) -> str:
    for node in survey.nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func).startswith(RANDOM_CALLS):
            if node.lineno in lines_run(example):
                return f"Line {node.lineno} makes a random choice, which the rules never do."
    return ""


def cause_of_absence(survey: Survey, unwritten: list[str]) -> str:
    """Finds a function that the student has written where Python does not look for it."""
    definitions = [node for node in survey.nodes if isinstance(node, ast.FunctionDef)]
    for node in sorted(definitions, key=lambda node: node.lineno):
        name, line, outer = node.name, node.lineno, survey.statements_around(node.lineno)[0]
        if name not in FUNCTIONS and (meant := nearest(name, set(unwritten) - {*survey.functions})):
            return f"Line {line} defines {name}. The lab's name is exactly {meant}."
        if name in unwritten and node is not outer:
            inside = getattr(outer, "name", f"the block on line {outer.lineno}")
            inside = f"the class {inside}" if isinstance(outer, ast.ClassDef) else inside
            return (
                f"{name} (line {line}) is inside {inside}. Move it out: each of the five functions "
                "must begin at the left edge."
            )
        if name in unwritten and node is not survey.functions[name]:
            both = f"on lines {line} and {survey.functions[name].lineno}"
            return f"{name} is defined twice, {both}, and Python keeps the last."
    return ""
