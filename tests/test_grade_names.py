"""`tictactoe grade` asks the class list whose work each file is, and refuses where two fit."""

import graphlib
import re

import pytest
from harness import ROOT
from harness.downloads import zipped
from harness.sheets import handed_in, worksheet
from mistakes import UNREADABLE


def work(author):
    return f"# {author}\n{UNREADABLE}"


def traced(graded):
    """From each student's id to the label of the work that their feedback is about."""
    marked = {(row["student"], row["id"]): row["header"] for row in graded.rows}
    found = {}
    for row in graded.scores:
        own = marked.get((row["student"], row["id"]), marked.get((row["student"], "")))
        found[row["id"]] = own
    return found


@pytest.fixture
def with_late(with_sheets, tmp_path):
    def run(entries, names, late, **options):
        (tmp_path / "late").mkdir()
        for name, label in late.items():
            (tmp_path / f"late/{name}.py").write_text(work(label))
        return with_sheets(entries, worksheet(*names), "late", **options)

    return run


@pytest.mark.parametrize(
    ("on_time", "late", "file"),
    [
        ("Alex Smith", "Alex Smith", "Alex Smith (2)"),
        ("Wei Li", "Li Wei", "Li Wei"),
        ("Wei Li", "Li Wei", "wei, li"),
        ("Tom Lee", "Tom B Lee", "Tom B Lee"),
        ("Ann Alee", "Anna Lee", "Anna Lee"),
        ("Thúy Trần", "Thủy Trần", "Thu\u0309y Tra\u0302\u0300n"),
        ("राम शर्मा", "रीमा शर्मा", "रीमा शर्मा"),
    ],
)
def test_near_namesakes_each_get_their_own(with_late, on_time, late, file):
    graded = with_late(
        handed_in((f"{on_time}_1", work("first"))), [on_time, late], {file: "second"}
    )
    assert traced(graded) == {"1": "first", "2": "second"}
    assert {row["id"]: row["late"] for row in graded.scores} == {"1": "", "2": "yes"}
    assert "late/" not in "".join(row["look_at"] for row in graded.scores)


@pytest.mark.parametrize(
    ("names", "file"),
    [
        (["Alex Smith", "Alex Smith"], "Alex Smith"),
        (["Thúy Trần", "Thủy Trần"], "Thuy Tran"),
        (["Wei Li", "Li Wei"], "liwei"),
        (["Ann Lee", "Bo Chan"], "Bo Chan (1)"),
    ],
)
def test_where_two_fit_both_are_named_and_nothing_is_written(with_late, names, file):
    graded = with_late(handed_in((f"{names[0]}_1", work("first"))), names, {file: "x"}, code=1)
    assert f"{names[0]} (1), {names[1]} (2). Rename it" in graded.said
    assert not graded.out.exists()


@pytest.mark.parametrize(
    "file", ["nunez_zoe", "Zoe_Nunez_lab1", "Zoë Núñez (late)", "Zo Núñez (2)"]
)
def test_a_loose_match_is_named_on_both_sides(with_late, file):
    graded = with_late(handed_in(("Al Wu_1", work("al"))), ["Al Wu", "Zoë Núñez"], {file: "zoe"})
    assert traced(graded) == {"1": "al", "2": "zoe"}
    said = f"late/{file}.py was taken to be the work of Zoë Núñez (2)"
    assert said in graded.score_of["Zoë Núñez"]["look_at"]


@pytest.mark.parametrize("groups", [["Lab 1.1", "Lab 11"], ["A+", "A-"], ["Red Blue", "Blue Red"]])
@pytest.mark.parametrize("handing_in", [1, 2])
def test_groups_of_like_names_stay_apart(with_sheets, groups, handing_in):
    entries = handed_in(*[(f"{groups[0]}_2", ""), (f"{groups[1]}_1", UNREADABLE)][:handing_in])
    ann, bo = with_sheets(entries, worksheet("Ann", "Bo", groups=groups)).scores
    assert (ann["score"], bo["score"]) == ("0", "")
    assert ("Nothing was handed in", "SyntaxError")[handing_in - 1] in bo["look_at"]


def test_groups_that_moodle_gives_one_name_are_refused(with_sheets):
    book = worksheet("Ann", "Bo", groups=["Lab 1/1", "Lab 11"])
    assert "Lab 1/1, Lab 11" in with_sheets(handed_in(("Lab 11_7", "")), book, code=1).said


def test_an_id_decides_for_a_student_who_has_changed_her_name(with_sheets):
    entries = handed_in(("Ann Lee_1", work("ann")), ("Bo Chan_2", work("bo")))
    row = with_sheets(entries, worksheet("Ann Oh", "Bo Chan")).score_of["Ann Oh"]
    assert "Ann Lee_1_assignsubmission_file was taken to be" in row["look_at"]


def test_work_that_replaces_other_work_on_a_name_alone_names_both_files(grade, tmp_path):
    (tmp_path / "B").mkdir()
    (tmp_path / "B/Alex Smith.py").write_text(work("second"))
    [row] = grade({"Alex Smith.py": work("first")}, "B").scores
    assert re.search(r"B/Alex Smith\.py replaces .*class\.zip/Alex Smith\.py", row["look_at"])


def test_without_a_gradebook_another_id_is_another_student(grade, tmp_path):
    (tmp_path / "Alex Smith (9).py").write_text(work("second"))
    graded = grade(handed_in(("Alex Smith_8", work("first"))), "Alex Smith (9).py")
    assert traced(graded) == {"8": "first", "9": "second"}


def test_the_class_list_tells_sections_from_people(with_sheets):
    paths = ["Red Room/Ann/1/ttt_logic.py", "Red Room/Ann/2/ttt_logic.py", "Di Li/Bo.py"]
    paths += ["Cy/first try/ttt_logic.py", "Cy/second try/ttt_logic.py"]
    graded = with_sheets({path: work(path) for path in paths}, worksheet("Ann", "Bo", "Cy"))
    assert list(graded.of) == ["Ann", "Bo", "Cy"]


def test_a_damaged_zip_is_called_that(grade):
    cut_off = zipped({"ttt_logic.py": UNREADABLE})[:60]
    [row] = grade({"Ann Lee_1_assignsubmission_file/lab.zip": cut_off}).scores
    assert "lab.zip could not be opened: it is damaged" in row["look_at"]
    assert "no file" not in row["look_at"]


@pytest.mark.parametrize("folder", ["", "download"])
def test_each_step_of_grading_imports_only_those_before_it(folder):
    top = ROOT / "crates/ttt-lab/src/grade" / folder
    steps = {}
    for step in top.iterdir():
        files = step.rglob("*.rs") if step.is_dir() else [step]
        used = set()
        for file in files:
            text = file.read_text()
            used.update(re.findall(rf"use crate::grade::{folder}:*\{{?(\w+)", text))
            if file == step or file == step / "mod.rs":
                used.update(re.findall(r"use super::\{?(\w+)", text))
        steps[step.stem] = used - {step.stem}
    assert any(steps.values())
    assert set().union(*steps.values()) <= set(steps)
    graphlib.TopologicalSorter(steps).prepare()
