"""Prints the licences of a crate and of all that is built into it: licences.py CRATE TARGET"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NAMES = ("licen", "copying", "copyright", "notice", "unlicense")
CANTARELL = """It holds the font Cantarell, for the title bar on Wayland, under the same
SIL Open Font License 1.1 as Inter.
Copyright 2009-2011 Understanding Limited and 2010-2011 Jakub Steiner."""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8").strip()


def licences(crate: str, target: str) -> dict[str, list[str]]:
    """Each text, and what it is the licence of."""
    tree = cargo(
        "tree", "-p", crate, "--target", target, "-e", "normal,no-proc-macro", "--prefix=none"
    )
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    found = defaultdict(list, {read(ROOT / "LICENSE"): ["tictactoe"]})
    if crate == "tictactoe":
        found[read(ROOT / "crates/tictactoe/font/LICENSE")].append("The font Inter")
    metadata = json.loads(cargo("metadata", "--format-version=1"))
    for package in metadata["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name not in used or package["id"] in metadata["workspace_members"]:
            continue
        files = sorted(Path(package["manifest_path"]).parent.iterdir())
        texts = [read(it) for it in files if it.is_file() and it.name.lower().startswith(NAMES)]
        holders = ", ".join(package["authors"]) or "its authors"
        unfiled = f"{package['license']}, in the usual wording. Copyright {holders}."
        for text in (texts or [unfiled]) + [CANTARELL] * (package["name"] == "sctk-adwaita"):
            found[text].append(name)
    return found


if __name__ == "__main__":
    parts = ["The licences of tictactoe and of the libraries and fonts that are built into it."]
    for text, names in licences(*sys.argv[1:]).items():
        parts.append("\n".join(["=" * 80, *names, "", text]))
    sys.stdout.buffer.write(("\n\n".join(parts) + "\n").encode())
