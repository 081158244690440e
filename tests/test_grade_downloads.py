"""`tictactoe grade` gives every person a row with their own work, or refuses."""

import pytest
from harness.downloads import LAYOUTS, download, zipped
from mistakes import UNREADABLE


def work(label):
    """Makes a file that is marked at once, and whose `header` shows whose it is."""
    return f"# {label}\n{UNREADABLE}"


def at(*paths):
    """The work of ann, bo and cy, in that order."""
    return {path: work(label) for path, label in zip(paths, ["ann", "bo", "cy"], strict=False)}


def moodle(name, number, label):
    return LAYOUTS["moodle"](name, number, {"ttt_logic.py": work(label)})


def found(graded):
    return {f"{row['student']} {row['id']}".strip(): row["header"] for row in graded.rows}


GRADESCOPE = """---
submission_11:
  :submitters:
  - :name: Ann Lee
    :sid: '007'
    :email: ann@example.org
  - :name: Cy Oh
    :sid:
    :email: cy@example.org
  :results:
    output: |
      :name: Nobody
submission_12:
  :submitters:
  - :name: Bo Chan
    :sid: 8
"""
BRIGHTSPACE = "1001-77 - Ann Lee - Sep 24, 2024 {} PM"
BY_NAME = {"Ann Lee": "ann", "Bo Chan": "bo", "Cy Oh": "cy"}
# The entries, the layout that is printed, and whose work each row has.
DOWNLOADS = {
    "dated files": (
        at("ann_2026_01_lab.py", "bob_2026_01_lab.py"),
        "2 submissions (by hand)",
        {"ann_2026_01_lab": "ann", "bob_2026_01_lab": "bo"},
    ),
    "a file called an attempt": (
        at("leeann_1_10_a.py", "chanbo_2_11_lab_attempt_2_final.py"),
        "2 submissions (Canvas)",
        {"leeann 1": "ann", "chanbo 2": "bo"},
    ),
    "sections": (
        at(*(f"Section {it}/ttt_logic.py" for it in ["A/Ann Lee", "A/Bo Chan", "B/Cy Oh"])),
        "3 submissions (by hand)",
        BY_NAME,
    ),
    "tutors": (
        at("Smith/Ann Lee.py", "Smith/Bo Chan/src/ttt_logic.py", "Jones/Cy Oh/ttt_logic.py"),
        "3 submissions (by hand)",
        BY_NAME,
    ),
    "own folders": (
        at("Ann Lee/lab 1/ttt_logic.py", "Bo Chan/noughts/ttt_logic.py", "Cy Oh/cy_lab.py"),
        "3 submissions (by hand)",
        BY_NAME,
    ),
    "helpers, and the teacher's own": (
        at("all/Ann Lee/ttt_logic.py", "all/Bo Chan.py", "all/ttt_logic.py")
        | {f"all/Ann Lee/{it}.py": "def look(): 1" for it in ["win_checks", "square_names"]},
        "not checked:\n  all/ttt_logic.py",
        {"Ann Lee": "ann", "Bo Chan": "bo"},
    ),
    "namesakes in two sections": (
        at("Monday/Ann Lee/ttt_logic.py", "Tuesday/Ann Lee/ttt_logic.py"),
        "2 submissions (by hand)",
        {"Ann Lee Monday": "ann", "Ann Lee Tuesday": "bo"},
    ),
    "ilias": (
        at(*(f"Lab 1/Abgaben/{it}/ttt_logic.py" for it in ["Lee_Ann_alee_12", "Chan_Bo_bc_13"]))
        | {"Lab 1/Lab 1.xlsx": ""},
        "2 submissions (ILIAS)",
        {"Ann Lee 12": "ann", "Bo Chan 13": "bo"},
    ),
    "two zips": (
        {"CS1-a.zip": zipped(moodle("Ann", 1, "ann")), "CS1-b.zip": zipped(moodle("Bo", 2, "bo"))},
        "CS1-b.zip: 1 submission (Moodle)",
        {"Ann 1": "ann", "Bo 2": "bo"},
    ),
    "brightspace": (
        at(*(f"{BRIGHTSPACE.format(it)}/ttt_logic.py" for it in [926, 1102])) | {"index.html": ""},
        "1 submission (Brightspace)",
        {"Ann Lee 1001": "bo"},
    ),
    "flat brightspace": (
        at(*(f"{BRIGHTSPACE.format(it)} - ttt_logic.py" for it in [1102, 1205])),
        "1 submission (Brightspace)",
        {"Ann Lee 1001": "ann"},
    ),
    "brightspace with a note, and dates in another language": (
        at(*(f"1-77 - Ann Lee - {day} wrz 2024 926/ttt_logic.py" for day in [23, 24]))
        | {"1-77 - Ann Lee - 25 wrz 2024 926/note.txt": ""},
        "dates cannot be read. That of 24 wrz 2024 926 counts",
        {"Ann Lee 1": "bo"},
    ),
    "gradescope": (
        at("export/submission_11/ttt_logic.py", "export/submission_12/ttt_logic.py")
        | {"export/submission_metadata.yml": GRADESCOPE},
        "3 submissions (Gradescope)",
        {"Ann Lee 007": "ann", "Cy Oh cy@example.org": "ann", "Bo Chan 8": "bo"},
    ),
    "autolab": (
        at("a_l@example.org_10_handin.py", "a_l@example.org_9_handin.py"),
        "1 submission (Autolab)",
        {"a_l@example.org": "ann"},
    ),
    "autolab with a _ in the file's name": (
        at("1_ann@example.org_ttt_logic.py", "2_ann@example.org_ttt_logic.py"),
        "1 submission (Autolab)",
        {"ann@example.org": "bo"},
    ),
    "ilias with any login": (
        at("Lee_Ann_hw12_12/ttt_logic.py", "Chan_Bo_bc_13/ttt_logic.py"),
        "2 submissions (ILIAS)",
        {"Ann Lee 12": "ann", "Bo Chan 13": "bo"},
    ),
    "an ilias team": (
        at("Abgaben/Team 3/Lee_Ann_alee_12/ttt_logic.py") | {"Abgaben/Team 3/Oh_Cy_co_14/": ""},
        "Cy Oh (14): It is the work of Team 3",
        {"Ann Lee 12": "ann", "Cy Oh 14": "ann"},
    ),
    "sections of logins, in any language": (
        at("maanantai/alee.py", "maanantai/bchan.py", "tiistai/coh.py")
        | {"tiistai/dli.py": work("di")},
        "4 submissions (by hand)",
        {"alee": "ann", "bchan": "bo", "coh": "cy", "dli": "di"},
    ),
    "drafts": (
        at("ann/new/ttt_logic.py", "bo/ttt_logic.py", "cy/src/ttt_logic.py")
        | {"ann/older/ttt_logic.py": work("older")},
        "and not older/ttt_logic.py",
        {"ann": "ann", "bo": "bo", "cy": "cy"},
    ),
    "canvas's odd names": (
        at("anon_AbC12_789_a.py", "LATE_anon_Xy9z8_790_a.py", "team_1_456_791_a.py"),
        "3 submissions (Canvas)",
        {"anon AbC12": "ann", "anon Xy9z8": "bo", "team_1 456": "cy"},
    ),
    "dutch blackboard": (
        at(*(f"Lab_{it}_poging_2026-03-01-12-00-00_1_a.py" for it in ["ann", "bo"])),
        "2 submissions (Blackboard)",
        {"ann ann": "ann", "bo bo": "bo"},
    ),
    "added to moodle": (
        at("Default group_assignsubmission_file/ttt_logic.py", "Late Larry/ttt_logic.py"),
        "1 submission (Moodle)",
        {"Default group": "ann", "Late Larry": "bo"},
    ),
    "a colon": (
        {"Ann.zip": zipped(at("ttt_logic.py") | {"3:15 notes.txt": "", "a:b.txt": ""})},
        "1 submission (by hand)",
        {"Ann": "ann"},
    ),
    "unflagged UTF-8": (
        zipped(at("Zo__.py")).replace(b"Zo__", "Zoë".encode()),
        "1 submission (by hand)",
        {"Zoë": "ann"},
    ),
}


@pytest.mark.parametrize("case", DOWNLOADS)
def test_each_person_gets_their_own_work(grade, case):
    entries, layout, expected = DOWNLOADS[case]
    graded = grade(entries)
    assert (found(graded), layout in graded.said) == (expected, True), graded.said


UNCLEAR = at("ann/crosses/ttt_logic.py", "ann/noughts/ttt_logic.py", "cy/ttt_logic.py")
COPIES = ["ttt_logic.py", "ttt_logic(1).py", "ttt_logic(2).py"]


@pytest.mark.parametrize(
    ("entries", "flags", "said"),
    [
        (at(*(f"Lab 7/{name}" for name in COPIES)), [], "cannot be told whose the 3 files"),
        (at(*COPIES), [], "cannot be told who wrote"),
        (UNCLEAR, [], "whether ann is one student's"),
        (at("ann.py"), ["--layout", "moodle"], "nothing is named as Moodle"),
        (at("submission_1/a.py") | {"submission_metadata.yml": GRADESCOPE}, [], "submission_1."),
    ],
)
def test_what_cannot_be_told_is_refused(grade, entries, flags, said):
    graded = grade(entries, *flags, code=1)
    assert (said in graded.said, graded.out.exists()) == (True, False), graded.said


@pytest.mark.parametrize(
    ("entries", "layout", "students"),
    [
        (UNCLEAR, "by-hand", ["ann", "cy"]),
        (UNCLEAR, "sections", ["crosses", "cy", "noughts"]),
        (at("ann_7_10_a.py", "bo_8_11_a.py"), "by-hand", ["ann_7_10_a", "bo_8_11_a"]),
        (at("ann_2026_01_a.py", "bo_2026_01_a.py"), "canvas", ["ann", "bo"]),
    ],
)
def test_the_teachers_layout_overrules_ours(grade, entries, layout, students):
    assert list(grade(entries, "--layout", layout).of) == students


def test_of_several_downloads_a_students_last_counts(grade, tmp_path):
    first = moodle("Ann Lee", 1, "old") | moodle("Bo Chan", 2, "old") | moodle("Bo Chan", 3, "bo")
    second = moodle("Bo Chan", 2, "new") | moodle("Cy Oh", 4, "cy")
    (tmp_path / "second.zip").write_bytes(zipped(second))
    for name in ["lee_ann.py", "Bo Chan.py"]:
        (tmp_path / name).write_text(work("late"))
    assert "Bo Chan (2), Bo Chan (3)" in grade(first, "Bo Chan.py", code=1).said
    graded = grade(first, "second.zip", "lee_ann.py")
    expected = {"Ann Lee 1": "late", "Bo Chan 2": "new", "Bo Chan 3": "bo", "Cy Oh 4": "cy"}
    assert found(graded) == expected
    assert (graded.out / "submissions/Ann Lee_1.py").read_text() == work("late")


def test_students_who_differ_only_by_a_number_stay_apart(grade, tmp_path):
    (tmp_path / "student2.py").write_text(work("bo"))
    assert found(grade(at("student1.py"), "student2.py")) == {"student1": "ann", "student2": "bo"}


def test_a_late_file_finds_its_student_under_canvass_name(grade, tmp_path):
    (tmp_path / "Zoë Núñez.py").write_text(work("late"))
    entries = download("canvas", {"Zoe Nunez": at("ttt_logic.py")})
    assert found(grade(entries, "Zoë Núñez.py")) == {"nunezzoe 100": "late"}
