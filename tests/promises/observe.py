"""Each function runs a program and gives the promised part of what it did, as plain data."""

import csv
import hashlib
import itertools
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import termios
from contextlib import contextmanager
from pathlib import Path

from harness import bare_environment, until
from harness.terminal import Terminal

ENGINE = Path(__file__).with_name("engine.py")
REMOVING_PYTHON = f"""#!/bin/sh
rm -f "$(dirname "$0")/ttt_logic.py"
exec {shlex.quote(sys.executable)} "$@"
"""
STATE_FILE = "tictactoe/state.json"
OPPONENTS = ["friend", "easy", "medium", "hard", "perfect"]
ROW = r"[XO.](?: [XO.]){2,8}"
BOARD_STATUS_OR_SCORE = re.compile(
    rf"^(?:{ROW}(?:\n{ROW})+|[XO] to move|[XO] wins|Draw|X \d+, O \d+, draws \d+)$", re.MULTILINE
)


@contextmanager
def folder_with(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text)
        yield Path(folder)


def run(program, arguments, lines=(), files=None):
    with folder_with(files or {}) as folder:
        return subprocess.run(
            [program, *arguments],
            input="".join(f"{line}\n" for line in lines),
            env=bare_environment() | {"XDG_STATE_HOME": str(folder)},
            cwd=folder,
            capture_output=True,
            text=True,
            timeout=120,
        )


def talk(program, home, flags, lines):
    """The dialogue in a terminal, since piped input neither opens nor saves a match."""
    command = [program, "terminal", "--plain", "--seed", "1", *flags]
    with Terminal(command, env={"XDG_STATE_HOME": str(home)}) as terminal:
        # An echo could land in the middle of a line of output.
        modes = terminal.modes()
        modes[3] &= ~termios.ECHO
        termios.tcsetattr(terminal.device, termios.TCSANOW, modes)
        terminal.type("".join(f"{line}\n" for line in [*lines, "quit"]))
        until(lambda: terminal.rows() and terminal.process.poll(), 0)
        terminal.rows()
        return terminal.output.decode().replace("\r", "")


def promised_lines(said):
    found = BOARD_STATUS_OR_SCORE.findall(said)
    return [text.replace(" ", "").replace("\n", "/") if "\n" in text else text for text in found]


def answers(output):
    """The objects of `analyze --json`. An error's wording is for people, so only its type stays."""
    objects = map(json.loads, output.splitlines())
    return [o | {"error": type(o["error"]).__name__} if "error" in o else o for o in objects]


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def exit_status(program, arguments):
    return run(program, arguments, files={"ttt_logic.py": ENGINE.read_text()}).returncode


def analysis(program, arguments, lines):
    text, as_json = (run(program, ["analyze", *arguments, *f], lines) for f in [[], ["--json"]])
    return {
        "status": [text.returncode, as_json.returncode],
        "text": text.stdout,
        "json": answers(as_json.stdout),
    }


def review(program, arguments):
    text, as_json = (run(program, ["review", *arguments, *flags]) for flags in [[], ["--json"]])
    return {"text": text.stdout, "json": json.loads(as_json.stdout)}


def every_position(program, first, fields):
    """Every way to fill nine cells. The JSON's digest is of `fields` alone, so more may come."""
    boards = ["".join(cells) for cells in itertools.product(".XO", repeat=9)]
    seen = analysis(program, ["--first", first], boards)
    known = json.loads(
        json.dumps(seen["json"]), object_hook=lambda o: {f: o[f] for f in fields if f in o}
    )
    return {
        "reachable": sum("board" in answer for answer in known),
        "text": digest(seen["text"]),
        "json": digest(json.dumps(known)),
    }


def dialogue(program, arguments, lines):
    done = run(program, arguments, lines)
    return {"status": done.returncode, "lines": promised_lines(done.stdout)}


def command_word(program, word):
    """Some words leave the board alone, so their answer is told from that to nonsense."""
    said, refusal = (run(program, ["terminal"], ["5", line]).stdout for line in [word, "zzz"])
    return {"understood": said != refusal.replace("zzz", word)}


def check(program, edits):
    source = ENGINE.read_text()
    for old, new in edits:
        assert old in source, old
        source = source.replace(old, new)
    arguments = ["check", "--json", "--python", sys.executable, "ttt_logic.py"]
    return verdict(run(program, arguments, files={"ttt_logic.py": source}))


def check_unreadable(program):
    """Root can read any file, so this one is removed just as Python starts."""
    with folder_with({"ttt_logic.py": "", "python": REMOVING_PYTHON}) as folder:
        (folder / "python").chmod(0o755)
        arguments = ["check", "--json", "--python", folder / "python", folder]
        seen = verdict(run(program, arguments))
    del seen["report"]["file"]  # Its folder's name is random.
    return seen


def verdict(done):
    report = json.loads(done.stdout)

    def kind(value):
        return sorted(set(map(kind, value))) if isinstance(value, list) else type(value).__name__

    for part in ["faults", "notes"]:
        assert isinstance(report[part], list)
        report[part] = {
            finding["rule"]: {field: kind(value) for field, value in finding.items()}
            for finding in report[part]
        }
    return {"status": done.returncode, "report": report}


def grade(program, flags, edits):
    """The sheet for a class of two, without the remarks, which are sentences."""
    folder = "class/{}_assignsubmission_file_ttt_logic.py"
    right = ENGINE.read_text()
    files = {folder.format("Ada_1"): right, folder.format("Bo_2"): right.replace(*edits)}
    with folder_with(files) as home:
        arguments = ["grade", home / "class", "--out", home / "out", "--python", sys.executable]
        status = run(program, [*arguments, *flags]).returncode
        rows = list(csv.reader((home / "out/marks.csv").read_text("utf-8-sig").splitlines()))
        written = sorted(file.name for file in (home / "out").iterdir())
    cells = [row[: rows[0].index("file")] for row in rows[1:]]
    return {"status": status, "files": written, "columns": rows[0], "cells": cells}


def scores(program, arguments, engines, sheets):
    """The sheets for some downloads. Of the cells that are sentences, only that they have words."""
    files = dict(sheets)
    for name, edits in engines.items():
        files[name] = ENGINE.read_text().replace(*edits) if edits else ENGINE.read_text()
    with folder_with(files) as home:
        command = [program, "grade", *arguments, "--out", "out", "--python", sys.executable]
        status = subprocess.run(command, cwd=home, capture_output=True, timeout=120).returncode
        out = home / "out"
        written = sorted(str(file.relative_to(out)) for file in out.rglob("*"))
        seen = {"status": status, "files": written}
        for name in sorted({"scores.csv", "gradebook.csv"}.intersection(written)):
            rows = csv.DictReader((out / name).read_text("utf-8-sig").splitlines())
            seen[name] = {"columns": rows.fieldnames, "rows": list(rows)}
    for row in seen.get("scores.csv", {}).get("rows", []):
        row["look_at"] = bool(row["look_at"])
    return seen


def handout(program):
    with folder_with({}) as home:
        status = run(program, ["handout", home]).returncode
        return {"status": status, "files": sorted(file.name for file in home.iterdir())}


def other_games(program, state):
    """What a state file opens as, in each game but Classic."""
    with folder_with({STATE_FILE: state}) as home:
        pairs = itertools.product(["misere", "5x5", "ultimate"], ["friend", "easy"])
        said = (talk(program, home, ["--game", g, "--opponent", o], ["score"]) for g, o in pairs)
        return [" | ".join(promised_lines(it)[-3:]) for it in said]


def saved_match(program, state, move):
    """What a state file opens as, and what it opens as once `move` has been played and saved."""
    with folder_with({STATE_FILE: state}) as home:
        opened = whole_match(program, home)
        talk(program, home, ["--opponent", "friend"], [move])
        assert (home / STATE_FILE).read_text() != state, "the move was not saved"
        return {"opened": opened, "saved again": whole_match(program, home)}


def whole_match(program, home):
    def ask(flags, lines):
        with folder_with({}) as copy:
            shutil.copytree(home, copy, dirs_exist_ok=True)
            return talk(program, copy, flags, lines)

    def shown(flags, lines):
        return " | ".join(promised_lines(ask(flags, lines)))

    friend = ["--opponent", "friend"]
    # However the coach is worded, a reply is longer with it than without.
    _, toggled, restored, *_ = re.split(r"[XO] to move", ask(friend, ["coach", "coach"]))
    return {
        **{name: shown(["--opponent", name], ["score"]) for name in OPPONENTS},
        "chosen opponent": shown([], ["score"]),
        "coach": len(restored) > len(toggled),
        "first move and next game": shown(friend, ["new", *"14253", "new"]),
        "with --no-save": shown(["--no-save"], ["score"]),
    }
