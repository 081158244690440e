"""`tictactoe grade --adjust`: the teacher's sheet is read in one way, or refused with its line."""

import csv
import zipfile

import pytest
from harness.sheets import handed_in, imported, ods, saved, worksheet, xlsx
from mistakes import OVER, RIGHT, UNREADABLE, edited

NAMES = ["Zoë O'Neil", "Al Wu", "Al Wu", "Nora No"]
CLASS = handed_in(("Zoë ONeil_1", ""), ("Al Wu_2", UNREADABLE), ("Al Wu_3", ""))
COMMENT = '@1+1 & "so" \\ on'
MINE = [["Student", "Score", "Comment"], ["al wu (2)", 17.5, COMMENT], ["Zoë O'Neil", "", "Hi"]]
MINE += [["Nora No", "80%"], [3, "100%"]]
IN_GERMAN = [[str(cell).replace("17.5", "17,5") for cell in row] for row in MINE]


@pytest.fixture
def adjusted(with_sheets):
    def run(sheet, entries=CLASS, **options):
        sheet = sheet.encode() if isinstance(sheet, str) else sheet
        return with_sheets(entries, worksheet(*NAMES), adjust=sheet, **options)

    return run


@pytest.mark.parametrize(
    "sheet",
    [
        saved(MINE),
        saved(IN_GERMAN, ";", "cp1252"),
        xlsx(MINE),
        ods(MINE),
        saved([["Name", "Grade", "remarks"], *MINE[1:]]),
        saved([["Full name", "Grade", "Feedback comments"], *MINE[1:]]),
    ],
    ids=["utf-8", "excel", "xlsx", "ods", "remarks", "feedback comments"],
)
def test_adjustments_replace_ours_in_every_output(adjusted, sheet):
    graded = adjusted(sheet)
    assert [row[-1] for row in imported(graded)] == ["Grade", "17.5", "20", "16", "0.000001"]
    assert graded.scores[0]["score"] == "17.5"
    said = "The teacher's score, 17.5, replaces a blank."
    assert (graded.scores[0]["look_at"], graded.scores[0]["comment"]) == (said, f"'{COMMENT}")
    assert graded.rows[0]["remarks"] == f"{said} The teacher's comment: {COMMENT}"
    returned = zipfile.ZipFile(graded.out / "feedback.zip")
    text = returned.read("Al Wu_2_assignsubmission_file/feedback.txt").decode()
    assert text == (graded.out / "feedback/Al Wu_2.txt").read_text()
    assert text.startswith("Score: 17.5 of 20, set by your teacher\n")
    assert COMMENT in text
    assert b"Score: 16 of 20" in returned.read("Nora No_4_assignsubmission_file/feedback.txt")


def test_a_deduction_comes_off_our_score(adjusted):
    entries = handed_in(("Zoë ONeil_1", RIGHT), ("Al Wu_2", edited(OVER, "pass")), ("Al Wu_3", ""))
    graded = adjusted("1,-2\n2,-10%\n3,-2\n4,-2", entries)
    assert {row["id"]: row["score"] for row in graded.scores} == {
        "1": "18",
        "2": "17",
        "3": "0",
        "4": "",
    }
    assert "no score to deduct your 2 from" in graded.score_of["Nora No"]["look_at"]
    assert "after your teacher deducted 2" in (graded.out / "feedback/Al Wu_2.txt").read_text()


@pytest.mark.parametrize(
    ("written", "score"),
    [
        ("15/20", "15"),
        ("3 / 4", "15"),
        ("-2/20", "18"),
        ("-", "20"),
        ("N/A", "20"),
        ("8.125", "8.13"),
    ],
)
def test_scores_and_names_as_teachers_write_them(adjusted, written, score):
    sheet = f"Last name;First name;Score\nO'Neil;Zoë;{written}"
    graded = adjusted(sheet, handed_in(("Zoë ONeil_1", RIGHT)))
    assert imported(graded)[1][-1] == score


@pytest.fixture
def copy_of_scores(adjusted, tmp_path):
    """The rows of a first marking, in which Al Wu (3) and Zoë have 0."""
    first = adjusted("student,score")
    rows = list(csv.reader((first.out / "scores.csv").read_text("utf-8-sig").splitlines()))
    first.out.rename(tmp_path / "earlier")
    assert (rows[2][:3], rows[0][7]) == (["Al Wu", "3", "0"], "wins")
    return rows


@pytest.mark.parametrize("wins", ["0", "5"])
def test_of_a_copy_of_scores_csv_only_edited_rows_count(adjusted, copy_of_scores, wins):
    copy_of_scores[2][2], copy_of_scores[2][7] = "5", wins
    copy_of_scores[1][2], copy_of_scores[1][7], copy_of_scores[1][-1] = "4", "4", "'-1 for this"
    second = adjusted(saved(copy_of_scores), CLASS | {"late/Zoë O'Neil.py": RIGHT})
    assert [row["score"] for row in second.scores] == ["4", "5", "", "20"]
    assert "comment:\n  -1 for this\n" in (second.out / "feedback/Al Wu_2.txt").read_text()
    assert "not read" not in second.said


def test_a_score_that_was_set_for_other_work_has_to_be_confirmed(adjusted, copy_of_scores):
    copy_of_scores[2][2], entries = "5", CLASS | {"late/3.py": RIGHT}
    assert 'cell C3: "5" was set beside' in adjusted(saved(copy_of_scores), entries, code=1).said
    copy_of_scores[2][-2] = ""
    assert adjusted(saved(copy_of_scores), entries).scores[1]["score"] == "5"


def test_parts_that_are_edited_without_their_score_are_refused(adjusted, copy_of_scores):
    copy_of_scores[2][7] = "3"
    assert 'cell C3: "0" is not 3, the sum' in adjusted(saved(copy_of_scores), code=1).said


def test_a_copy_without_our_score_is_read_as_far_as_it_can_be(adjusted, copy_of_scores):
    rows = [row[:-2] for row in copy_of_scores]
    rows[2][2] = rows[2][7] = "3"
    refused = adjusted(saved(rows), code=1)
    assert 'cell C3: "3" may be your score or our earlier one' in refused.said
    assert list(refused.out.iterdir()) == []
    rows[2][7] = "0"
    assert [row["score"] for row in adjusted(saved(rows)).scores] == ["", "3", "", "0"]


def test_what_is_passed_over_is_named(adjusted):
    rows = [["Lab 1"], ["student", "score", "comment", "room"], ["Nora No", 3, "", "B12"]]
    said = adjusted(xlsx(rows, [["to do"]])).said.split("were not read:")[1]
    assert all(part in said for part in ['sheet "Sheet2"', "row 1", 'column "room"'])


HEADINGS = "student,score,comment\r\n"


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        (HEADINGS + "\r\nAl Wo,3,", 'row 3: "Al Wo" matches nobody'),
        (HEADINGS + "Al Wu,3,", "any of Al Wu (2), Al Wu (3)"),
        (HEADINGS + "Nora No,21,", "above the maximum, which is 20"),
        (HEADINGS + "Nora No,good,", 'cell B2: "good" is not a score such as 17.5, 80%'),
        (HEADINGS + "Nora No,21/20,", "above the maximum"),
        (HEADINGS + "Nora No,-1/2,", "may be points or a share"),
        (HEADINGS + "Nora No,0/0,", "divides by 0"),
        (HEADINGS + 'Nora No,"1,000",', 'cell B2: "1,000" could be 1 or 1000'),
        (HEADINGS + "Nora No,1,500", "a cell too many"),
        (HEADINGS + "\r\n\r\nNora No,1,#DIV/0!", 'cell C4: "#DIV/0!" is a spreadsheet\'s error'),
        (saved([MINE[0], [4, 1, "Anaïs"]], encoding="cp1252"), '"Anaïs" could be "Anaļs"'),
        (saved([MINE[0], [4, 1, "£5"]], encoding="cp1252"), "does not say its encoding"),
        (HEADINGS + "Nora No,+2,", "a score or a bonus"),
        (HEADINGS + "Nora No,17,5", "a cell too many"),
        (HEADINGS + "Nora No,1,\r\n4,2,", "row 3: Nora No (4) has a row already"),
        (HEADINGS + 'Nora No,18,"Only a colon\r\n2,3,copied', "row 2: a quote is opened"),
        (HEADINGS + 'Nora No,18,"Only a colon\r\n2,3,"copied"\r\n', "row 2: a quote is opened"),
        (HEADINGS + 'Nora No,18,"Only a colon\r\n2,3,copied"\r\n', "row 2: its comment goes on"),
        ("2,3,early\r\n" + HEADINGS, "row 1 is above the headings"),
        ("student,score,notes\nNora No,3,weak", 'the column "notes"'),
        ("student,score,grade\nNora No,3,4", 'both "score" and "grade"'),
        ("student,score,look_at\nNora No,3,", "without all of the parts"),
        (xlsx(MINE, MINE), '"Sheet1", "Sheet2"'),
        (xlsx([MINE[0], ["Nora No", "=1+1"]]), 'cell B2: "=…" is a formula'),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "xlsx",
)
def test_an_adjustment_that_cannot_be_right_is_an_error(adjusted, sheet, said):
    graded = adjusted(sheet, code=1)
    assert (said in graded.said, graded.out.exists()) == (True, False), graded.said
