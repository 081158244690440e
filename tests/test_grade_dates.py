"""Of a student's submissions, `tictactoe grade` counts the one that the dates show to be later."""

import datetime
import io
import os
import subprocess
import sys
import zipfile

import pytest
from harness.downloads import NOON, blackboard, download, rows_of, zipped
from mistakes import UNREADABLE

OLDER, NEWER = "dl/lab7.zip", "dl/lab7 (1).zip"
THE_20TH, THE_26TH = (2026, 12, 20, 9, 0, 0), (2026, 12, 26, 9, 0, 0)


def work(label, date=NOON):
    return {"ttt_logic.py": (f"# {label}\n{UNREADABLE}", date)}


def class_with(label, date=NOON, layout="moodle"):
    """Only Ann's work differs from one download to the next."""
    return download(layout, {"Ann Lee": work(label, date), "Bo Chan": work("same", date)})


@pytest.fixture
def grade_two(program, tmp_path):
    """Saves two downloads as a browser names them, and gives the labels of the work that counts."""

    def run(older, newer, *arguments, saved_on=(NOON, NOON), code=0):
        (tmp_path / "dl").mkdir(exist_ok=True)
        for name, entries, date in zip([OLDER, NEWER], [older, newer], saved_on, strict=True):
            (tmp_path / name).write_bytes(zipped(entries))
            os.utime(tmp_path / name, (0, datetime.datetime(*date).timestamp()))
        command = [program, "grade", *arguments, "--out", "marks", "--python", sys.executable]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=200)
        assert done.returncode == code, done.stderr
        rows = rows_of(tmp_path / "marks/marks.csv")
        return sorted(row["header"] for row in rows), done.stdout + done.stderr

    return run


@pytest.mark.parametrize("layout", ["moodle", "canvas"])
@pytest.mark.parametrize("arguments", [["dl"], [OLDER, NEWER]])
def test_the_newer_counts_and_only_changed_work_is_listed(grade_two, layout, arguments):
    older, newer = class_with("old", THE_20TH, layout), class_with("new", THE_26TH, layout)
    labels, said = grade_two(older, newer, *arguments, saved_on=(THE_26TH, THE_20TH))
    assert labels == ["new", "same"]
    [line] = said.split("this one counts:\n")[1].split("\n\n")[0].splitlines()
    assert NEWER in line


def test_where_the_files_dates_are_alike_those_of_the_zips_decide(grade_two):
    labels, _ = grade_two(class_with("old"), class_with("new"), "dl", saved_on=(THE_20TH, THE_26TH))
    assert labels == ["new", "same"]


def test_a_platforms_own_date_comes_first(grade_two):
    older = blackboard("Ann", 1, work("old", THE_26TH), "2026-12-20-09-00-00")
    newer = blackboard("Ann", 1, work("new", THE_20TH), "2026-12-26-09-00-00")
    assert grade_two(older, newer, "dl")[0] == ["new"]


@pytest.mark.parametrize("layout", ["moodle", "canvas"])
def test_an_order_that_the_dates_contradict_is_refused(grade_two, layout):
    older, newer = class_with("old", THE_20TH, layout), class_with("new", THE_26TH, layout)
    labels, said = grade_two(older, newer, NEWER, OLDER, code=1)
    assert (labels, f"{NEWER}/" in said.split("seems newer")[0]) == ([], True)


def test_that_holds_for_downloads_that_no_platform_named(grade_two):
    older = {"Ann Lee/ttt_logic.py": ("# old", THE_20TH)}
    newer = {"Ann Lee/ttt_logic.py": ("# new", THE_26TH)}
    assert "oldest first" in grade_two(older, newer, NEWER, OLDER, code=1)[1]


def test_the_order_does_not_matter_where_no_work_has_changed(grade_two):
    older, newer = class_with("one", THE_20TH), class_with("one", THE_26TH)
    labels, said = grade_two(older, newer, NEWER, OLDER)
    assert (labels, "this one counts" in said) == (["one", "same"], False)


def test_what_the_dates_cannot_settle_needs_an_order(grade_two):
    assert "do not prove which" in grade_two(class_with("old"), class_with("new"), "dl", code=1)[1]
    assert grade_two(class_with("old"), class_with("new"), NEWER, OLDER)[0] == ["old", "same"]


def test_a_late_file_counts_though_it_is_older_than_the_download(grade_two, tmp_path):
    (tmp_path / "late").mkdir()
    (tmp_path / "late/Ann Lee.py").write_text(f"# late\n{UNREADABLE}")
    os.utime(tmp_path / "late/Ann Lee.py", (0, 0))
    older, newer = class_with("old", THE_20TH), class_with("new", THE_26TH)
    assert "late work last" in grade_two(older, newer, "late", "dl", code=1)[1]
    assert grade_two(older, newer, "dl", "late")[0] == ["late", "same"]


def test_the_dates_of_an_unpacked_folder_decide_nothing(grade_two, tmp_path):
    older, newer = class_with("old", THE_20TH), class_with("new", THE_26TH)
    zipfile.ZipFile(io.BytesIO(zipped(older))).extractall(tmp_path / "dl/lab7")
    assert "do not prove which" in grade_two(older, newer, "dl", code=1)[1]
