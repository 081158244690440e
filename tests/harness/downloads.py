"""A class's work, packed as each learning platform delivers it, and what `grade` makes of it."""

import csv
import io
import subprocess
import sys
import zipfile
from types import SimpleNamespace

NOON = (2026, 3, 1, 12, 0, 0)


def zipped(files):
    """Zips a dict from names to texts or bytes. A pair gives a file's time as well."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            content, time = content if isinstance(content, tuple) else (content, NOON)
            archive.writestr(zipfile.ZipInfo(name, time), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def moodle(ending, blind=False):
    def pack(name, number, files):
        start = f"{'Participant' if blind else name}_{number}_assignsubmission_file{ending}"
        return {start + file: content for file, content in files.items()}

    return pack


def canvas(name, number, files):
    start = "".join(reversed(name.lower().split()))
    numbered = enumerate(files.items(), start=9000)
    return {f"{start}_{number}_{upload}_{file}": content for upload, (file, content) in numbered}


def blackboard(name, number, files, date="2026-03-01-12-00-00"):
    start = f"Lab_3_u_{number}_attempt_{date}"
    receipt = f"Name: {name} (u_{number})\r\nAssignment: Lab_3\r\n"
    return {f"{start}.txt": receipt} | {f"{start}_{file}": text for file, text in files.items()}


def brightspace(ending):
    def pack(name, number, files, date="Sep 24, 2024 926 PM"):
        start = f"{number}-77 - {name} - {date}{ending}"
        return {start + file: content for file, content in files.items()}

    return pack


def by_hand(name, number, files):
    if number % 3 == 0 and list(files) == ["ttt_logic.py"]:
        return {f"{name}.py": files["ttt_logic.py"]}
    if number % 3 == 1:
        return {f"{name}.zip": zipped(files)}
    return {f"{name}/{file}": content for file, content in files.items()}


LAYOUTS = {
    "moodle": moodle("/"),
    "older moodle": moodle("_/"),
    "flat moodle": moodle("_"),
    "blind moodle": moodle("/", blind=True),
    "canvas": canvas,
    "blackboard": blackboard,
    "brightspace": brightspace("/"),
    "flat brightspace": brightspace(" - "),
    "by hand": by_hand,
}


def download(layout, students):
    """Lays out a dict from students' names to their files. The students' ids begin at 100."""
    entries = {}
    for number, (name, files) in enumerate(students.items(), start=100):
        entries |= LAYOUTS[layout](name, number, files)
    return entries


def rows_of(sheet):
    text = sheet.read_text("utf-8-sig") if sheet.exists() else ""
    return list(csv.DictReader(io.StringIO(text)))


def grade_in(folder, program, entries, *flags, unzipped=False, code=0, **options):
    """Grades a zip of the entries into `marks`. The flags may name other files in the folder."""
    given, out = folder / "class.zip", folder / "marks"
    given.write_bytes(entries if isinstance(entries, bytes) else zipped(entries))
    if unzipped:
        zipfile.ZipFile(given).extractall(given := folder / "class")
    command = [program, "grade", "--out", out, "--python", sys.executable, given, *flags]
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=200, cwd=folder, **options
    )
    assert done.returncode == code, done.stderr
    rows, scores = rows_of(out / "marks.csv"), rows_of(out / "scores.csv")
    return SimpleNamespace(
        rows=rows,
        of={row["student"]: row for row in rows},
        scores=scores,
        score_of={row["student"]: row for row in scores},
        out=out,
        said=done.stdout + done.stderr,
    )
