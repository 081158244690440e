"""A class's work, packed as each learning platform delivers it."""

import io
import zipfile

NOON = (2026, 3, 1, 12, 0, 0)


def zipped(files):
    """From names to texts or bytes. A pair gives a time as well."""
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
    "by hand": by_hand,
}


def download(layout, students):
    """From students' names to their files. They are numbered from 100."""
    entries = {}
    for number, (name, files) in enumerate(students.items(), start=100):
        entries |= LAYOUTS[layout](name, number, files)
    return entries
