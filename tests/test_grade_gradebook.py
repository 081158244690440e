"""`tictactoe grade` with a platform's gradebook, and with the teacher's own adjustments."""

import csv
import io
import zipfile

import pytest
from harness.downloads import rows_of
from mistakes import UNREADABLE, edited

# No mark is ever shown, which the check sees at once.
NO_MARKS = edited("board.get(location)", "None")
DATE = "Monday, 2 March 2026, 9:00 AM"
HEADINGS = (
    "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Online text,"
    "Last modified (grade),Feedback comments"
)
WORKSHEET = [
    HEADINGS.split(","),
    ["Participant 1", "Zoë O'Neil", "Submitted", "", "20.00", DATE, 'print("a\\"b")', "-", ""],
    ["Participant 2", "Al Wu", "Submitted", "", "20.00", DATE, "", "-", ""],
    ["Participant 3", "Al Wu", "Submitted", "", "20.00", DATE, "", "-", ""],
    ["Participant 4", "Nora No", "No submission", "14.00", "20.00", "-", "", DATE, "a < b"],
]


def handed_in(*folders):
    return {f"{folder}_assignsubmission_file/ttt_logic.py": source for folder, source in folders}


CLASS = handed_in(("Zoë ONeil_1", NO_MARKS), ("Al Wu_2", UNREADABLE), ("Al Wu_3", ""))


def saved(rows, separator=",", encoding="utf-8-sig", above=""):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return (above + text.getvalue()).encode(encoding)


def imported(graded):
    return list(csv.reader((graded.out / "gradebook.csv").read_text("utf-8-sig").splitlines()))


@pytest.fixture
def with_sheets(grade, tmp_path):
    def run(entries, gradebook, *flags, adjust=None, code=0):
        (tmp_path / "book.csv").write_bytes(gradebook)
        if adjust is not None:
            (tmp_path / "mine.csv").write_bytes(adjust)
            flags = [*flags, "--adjust", "mine.csv"]
        return grade(entries, "--gradebook", "book.csv", *flags, code=code)

    return run


def with_decimal_commas(rows):
    return [[cell.replace(".00", ",00") for cell in row] for row in rows]


@pytest.mark.parametrize(
    "worksheet",
    [
        saved(WORKSHEET),
        saved([*with_decimal_commas(WORKSHEET), [""] * 9], ";", "cp1252", above="sep=;\r\n"),
        saved([[], *WORKSHEET, []], "\t", "utf-16", above="Lab 1 (spring)\r\n"),
    ],
    ids=["as exported", "by Excel in German", "as Unicode text"],
)
def test_moodles_worksheet_comes_back_with_only_what_its_import_needs(with_sheets, worksheet):
    graded = with_sheets(CLASS | {"Late Larry.py": UNREADABLE}, worksheet)
    assert imported(graded) == [
        ["Identifier", "Full name", "Last modified (grade)", "Grade"],
        ["Participant 2", "Al Wu", "-", ""],
        ["Participant 3", "Al Wu", "-", "0"],
        ["Participant 4", "Nora No", DATE, ""],
        ["Participant 1", "Zoë O'Neil", "-", graded.score_of["Zoë O'Neil"]["score"]],
    ]
    assert graded.score_of["Zoë O'Neil"]["turns"] == "2"
    assert graded.score_of["Nora No"]["look_at"] == "Nothing was handed in."
    assert "Not in the gradebook" in graded.score_of["Late Larry"]["look_at"]
    assert "in no download:\n  Nora No (4)\n" in graded.said
    assert "not in the gradebook:\n  Late Larry\n" in graded.said
    steps = graded.said.split("To return the marks:")[1]
    assert steps.index("gradebook.csv") < steps.index("feedback.zip") < steps.index("Late Larry")


def test_a_worksheet_in_another_language_is_read_by_the_order_of_its_columns(with_sheets):
    headings = "Id.,Naam,Status,Cijfer,Maximum,Gewijzigd (inzending),Tekst,Gewijzigd (cijfer),Noot"
    rows = [[row[0].replace("Participant ", "Deelnemer"), *row[1:]] for row in WORKSHEET[1:]]
    graded = with_sheets(CLASS, saved([headings.split(","), *rows]), adjust=b"Al Wu (2),7,Goed")
    assert imported(graded)[:2] == [
        ["Id.", "Naam", "Gewijzigd (cijfer)", "Cijfer", "Noot"],
        ["Deelnemer2", "Al Wu", "-", "7", "Goed"],
    ]


def test_each_member_of_a_group_gets_its_score_and_not_that_of_its_number(with_sheets):
    members = [("Ann", "A & B: 1/2"), ("Bo", "A & B: 1/2"), ("Cy", "Default group"), ("Di", "x_y")]
    rows = ["Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)".split(",")]
    rows += [[f"Participant {n}", *it, "", "20", "-"] for n, it in enumerate(members, start=1)]
    entries = handed_in(("A amp; B 12_4", ""), ("Default group", ""), ("x y_1", UNREADABLE))
    graded = with_sheets(entries, saved(rows), adjust=b"student,score\nBo,3")
    assert [row[-1] for row in imported(graded)[1:]] == ["0", "3", "0", ""]
    assert [row["similar_to"] for row in graded.scores] == [""] * 4
    assert "cannot reach Cy (3)" in graded.said


def test_anonymous_marking_goes_by_the_number(with_sheets):
    entries = handed_in(("Participant_2", ""), ("Participant_3", UNREADABLE))
    graded = with_sheets(entries, saved([[row[0], *row[2:]] for row in WORKSHEET]))
    assert [row[-1] for row in imported(graded)] == ["Grade", "", "0", "", ""]


EXPORT = [
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (8),Lab 1 (9),Current Score".split(","),
    ["", "", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "", "5.00", "10.00", "(read only)"],
    ["Lee, Ann", "456", "007", "alee", "A", "4.00", "3.00", "80"],
    ["Chan, Bo", "457", "008", "bchan", "A", "", "EX", ""],
    ["Oh, Cy", "458", "009", "coh", "A", "", "", ""],
]


def test_canvass_export_comes_back_with_one_assignment(with_sheets):
    entries = {"leeann_456_1_ttt_logic.py": "", "coh/ttt_logic.py": ""}
    refused = with_sheets(entries, saved(EXPORT), code=1)
    assert '"Quiz (8)", "Lab 1 (9)"' in refused.said
    graded = with_sheets(entries, saved(with_decimal_commas(EXPORT), ";"), "--column", "lab 1")
    assert imported(graded) == [
        [*EXPORT[0][:5], "Lab 1 (9)"],
        ["Points Possible", "", "", "", "", "10"],
        [*EXPORT[4][:5], "EX"],
        [*EXPORT[3][:5], "0"],
        [*EXPORT[5][:5], "0"],
    ]
    assert "Lee, Ann (456): from 3.00 to 0" in graded.said.replace("3,00", "3.00")


COMMENT = '=1+1 & "so" \\ on'
MINE = [
    ["Student", "Score", "Comment"],
    [],
    ["al wu (2)", "17,5", COMMENT],
    ["Zoë O'Neil", "", "Hi"],
]


@pytest.mark.parametrize("sheet", [saved(MINE), saved(MINE, ";", "cp1252")], ids=["utf-8", "excel"])
def test_adjustments_replace_ours_in_every_output(with_sheets, sheet):
    graded = with_sheets(CLASS, saved(WORKSHEET), adjust=sheet)
    rows = rows_of(graded.out / "gradebook.csv")
    assert [(row["Grade"], row["Feedback comments"]) for row in rows] == [
        ("17.5", "&#61;1+1 &amp; &quot;so&quot; &#92; on"),
        ("0", ""),
        ("", "a &lt; b"),
        (graded.score_of["Zoë O'Neil"]["score"], "Hi"),
    ]
    assert graded.scores[0]["score"] == "17.5"
    said = f"The teacher's score, 17.5, replaces a blank. The teacher's comment: {COMMENT}"
    assert (graded.scores[0]["look_at"], graded.rows[0]["remarks"]) == (said, said)
    returned = zipfile.ZipFile(graded.out / "feedback.zip")
    text = returned.read("Al Wu_2_assignsubmission_file/feedback.txt").decode()
    assert text == (graded.out / "feedback/Al Wu_2.txt").read_text()
    assert text.startswith("Score: 17.5 of 20, set by your teacher\n")
    assert COMMENT in text


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("\r\nAl Wo,3,", 'line 3: "Al Wo" matches nobody'),
        ("Al Wu,3,", "any of Al Wu (2), Al Wu (3)"),
        ("Nora No,21,", "above the maximum, which is 20"),
        ("Nora No,85%,", '"85%" is not a number'),
        ("Nora No,17,5", "a cell too many"),
        ("Nora No,1,\r\n4,2,", "line 3: Nora No (4) has a row already"),
    ],
)
def test_an_adjustment_that_cannot_be_right_is_an_error(with_sheets, rows, said):
    sheet = f"student,score,comment\r\n{rows}".encode()
    graded = with_sheets(CLASS, saved(WORKSHEET), adjust=sheet, code=1)
    assert (said in graded.said, graded.out.exists()) == (True, False), graded.said


@pytest.mark.parametrize(
    ("entries", "gradebook", "flags", "said"),
    [
        (CLASS, saved(WORKSHEET), ["--out-of", "100"], "above the gradebook's maximum"),
        (CLASS, saved([*WORKSHEET, WORKSHEET[1]]), [], "has two rows"),
        (CLASS, b"name,mark\nAl,1", [], "neither Moodle's"),
        (CLASS, b"PK\x03\x04", [], "as CSV"),
        (handed_in(("Pair B_1", "")), saved(WORKSHEET), [], "nobody in the download"),
        (handed_in(("Nora No_9", "")), saved(WORKSHEET), [], "nobody in the download"),
        ({"Al Wu.py": ""}, saved(WORKSHEET), [], "Al Wu (2), Al Wu (3)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_gradebook_that_does_not_fit_is_an_error(with_sheets, entries, gradebook, flags, said):
    graded = with_sheets(entries, gradebook, *flags, code=1)
    assert (said in graded.said, graded.out.exists()) == (True, False), graded.said
