"""`tictactoe grade` with a platform's gradebook: only what we mean to change is written."""

import io
import os
import zipfile

import pytest
from harness.downloads import zipped
from harness.sheets import DATE, handed_in, imported, ods, saved, worksheet, xlsx
from mistakes import UNREADABLE, edited

# No mark is ever shown, which the check sees at once.
NO_MARKS = edited("board.get(location)", "None")
ZERO, IN_FIGURES = "0.000001", "2026-03-02 09:00"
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

CLASS = handed_in(("Zoë ONeil_1", NO_MARKS), ("Al Wu_2", UNREADABLE), ("Al Wu_3", ""))


def with_decimal_commas(rows):
    return [[cell.replace(".00", ",00") for cell in row] for row in rows]


@pytest.mark.parametrize(
    "book",
    [
        saved(WORKSHEET),
        saved([*with_decimal_commas(WORKSHEET), [""] * 9], ";", "cp1252", above="sep=;\r\n"),
        saved([[], *WORKSHEET, []], "\t", "utf-16", above="Lab 1 (spring)\r\n"),
        xlsx([[20 if cell == "20.00" else cell for cell in row] for row in WORKSHEET]),
        ods(WORKSHEET),
    ],
    ids=["as exported", "by Excel in German", "as Unicode text", "xlsx", "ods"],
)
def test_moodles_worksheet_comes_back_with_only_what_its_import_needs(with_sheets, book):
    graded = with_sheets(CLASS | {"Late Larry.py": UNREADABLE}, book)
    assert imported(graded) == [
        ["Identifier", "Full name", "Last modified (grade)", "Grade"],
        ["Participant 3", "Al Wu", IN_FIGURES, ZERO],
        ["Participant 1", "Zoë O'Neil", IN_FIGURES, graded.score_of["Zoë O'Neil"]["score"]],
    ]
    assert graded.score_of["Zoë O'Neil"]["turns"] == "2"
    assert graded.score_of["Nora No"]["look_at"] == "Nothing was handed in."
    assert "Not in the gradebook" in graded.score_of["Late Larry"]["look_at"]
    assert "in no download:\n  Nora No (4)\n" in graded.said
    assert graded.said.count("Not in the gradebook") == 1
    steps = graded.said.split("To return the marks:")[1]
    assert steps.index("time zone") < steps.index("gradebook.csv")
    assert steps.index("gradebook.csv") < steps.index("feedback.zip") < steps.index("Late Larry")


def test_a_worksheet_in_another_language_is_read_by_the_order_of_its_columns(with_sheets):
    headings = "Id.,Naam,Status,Cijfer,Maximum,Gewijzigd (inzending),Tekst,Gewijzigd (cijfer),Noot"
    rows = [[row[0].replace("Participant ", "Deelnemer"), *row[1:]] for row in WORKSHEET[1:]]
    graded = with_sheets(CLASS, saved([headings.split(","), *rows]), adjust=b"Al Wu (2),7,Goed")
    assert imported(graded)[:2] == [
        ["Id.", "Naam", "Gewijzigd (cijfer)", "Cijfer"],
        ["Deelnemer2", "Al Wu", IN_FIGURES, "7"],
    ]


def test_every_row_has_a_date_that_moodle_reads_and_that_guards_newer_grades(grade, tmp_path):
    headings = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar"
    headings += ";Zuletzt geändert (Bewertung);Feedback als Kommentar"
    rows = [
        "Teilnehmer/in1;Graded;2 Tage zu spät;3,00;20,00;Ja;Montag, 2. März 2026, 21:05;",
        "Teilnehmer/in2;Graded Later;;3,00;20,00;Nein;Dienstag, 3. März 2026, 08:00;",
        "Teilnehmer/in3;Ungraded;;;20,00;Ja;-;",
        "Teilnehmer/in4;Commented;;;20,00;Ja;-;Siehe Bild",
    ]
    (book := tmp_path / "book.csv").write_text("\n".join([headings, *rows]))
    os.utime(book, (0, 1_775_000_000))
    entries = handed_in(*((f"{row.split(';')[1]}_{row[13]}", "") for row in rows))
    graded = grade(entries, "--gradebook", book)
    assert [row[1:] for row in imported(graded)[1:]] == [
        ["Commented", "2026-03-31 23:33 UTC", ZERO],
        ["Graded", "2026-03-02 21:05", ZERO],
        ["Graded Later", "2026-03-03 08:00", ZERO],
        ["Ungraded", "2026-03-03 08:00", ZERO],
    ]
    assert "no date to go by for Commented (4)" in graded.said
    assert "locked" in graded.score_of["Graded Later"]["look_at"]
    assert [row["late"] for row in graded.scores] == ["", "yes", "", ""]


SWEDISH = [
    "Identifierare,Fullständigt namn,Användarnamn,Institution,Status,Inlämningsdatum,Grupp",
    "Bedömare,Betyg,Maxbetyg,Arbetsflöde,Betyg kan ändras,Inlämnad,Text,Bedömd,Kommentarer",
]


def swedish(*, has_groups, answers=("Ja", "Nej", "Ja"), status="Inlämnad -  - "):
    """A worksheet with every column that Moodle may add, and no word that we know."""
    rows = [",".join(SWEDISH).split(",")]
    date = "måndag, 2 mars 2026, 09:00"
    for number, name in enumerate(["Ann", "Bo", "Cy"], start=1):
        who = [
            f"Deltagare {number}",
            name,
            f"u{number}",
            "Fysik",
            status,
            date,
            f"CS1010 Lab 2 Par {number // 3}",
        ]
        rows.append([*who, "Tom Tutor", "", "20,00", "Ny", answers[number - 1], date, "", "-", ""])
    return saved(rows if has_groups else [row[:6] + row[7:] for row in rows])


@pytest.mark.parametrize("status", ["Inlämnad -  - ", "Inlämnad"])
def test_a_worksheet_in_any_language_has_its_groups_and_logins(with_sheets, status):
    book = swedish(has_groups=True, status=status)
    graded = with_sheets(handed_in(("CS1010 Lab 2 Par 0_3", "")), book, adjust=b"u3,7")
    assert [[row[1], row[-1]] for row in imported(graded)] == [
        ["Fullständigt namn", "Betyg"],
        ["Ann", ZERO],
        ["Bo", ZERO],
        ["Cy", "7"],
    ]
    assert imported(graded)[0][2] == "Bedömd"


def test_a_column_of_markers_makes_no_group(with_sheets):
    entries = handed_in(("Ann_1", ""), ("Tom Tutor_40", "")) | {"late/Tom Tutor.py": ""}
    graded = with_sheets(entries, swedish(has_groups=False))
    assert [row[1] for row in imported(graded)[1:]] == ["Ann"]


@pytest.mark.parametrize(
    ("answers", "locked"),
    [
        (["Ja", "Nej", "Nej"], ["Bo", "Cy"]),
        (["No", "No", "No"], ["Ann", "Bo", "Cy"]),
        (["Ei", "Kyllä", "Kyllä"], ["Ann"]),
        (["Kyllä", "Kyllä", "Kyllä"], []),
    ],
)
def test_a_locked_grade_is_named_after_a_workflows_column_too(with_sheets, answers, locked):
    entries = handed_in(("CS1010 Lab 2 Par 0_1", ""), ("CS1010 Lab 2 Par 1_2", ""))
    graded = with_sheets(entries, swedish(has_groups=True, answers=answers))
    assert [row["student"] for row in graded.scores if "locked" in row["look_at"]] == locked


def test_the_time_zone_is_told_of_only_where_a_row_has_a_date(with_sheets):
    assert "time zone" not in with_sheets(handed_in(("Ann_1", "")), worksheet("Ann")).said


def test_a_partner_who_uploaded_nothing_is_told_of_and_a_namesake_is_no_partner(with_sheets):
    entries = handed_in(("Ann Oh_1", f"# Ann Oh and Kai Lund\n{NO_MARKS}"))
    entries |= handed_in(*((f"Jordan Lee_{n}", f"# Jordan Lee\n{NO_MARKS}") for n in [3, 4]))
    graded = with_sheets(entries, worksheet("Ann Oh", "Kai Lund", "Jordan Lee", "Jordan Lee"))
    ann, jordan, other_jordan, kai = graded.scores
    assert f"the file of Ann Oh (1) gives this name, and scores {ann['score']}." in kai["look_at"]
    assert (kai["score"], kai["look_at"] in graded.said) == ("", True)
    assert (jordan["partners"], other_jordan["partners"]) == ("", "")
    assert "Jordan Lee (4)" in jordan["similar_to"]


@pytest.mark.parametrize("groups", [None, ["A", "B"]])
def test_a_late_students_feedback_goes_by_their_number_but_never_in_groups(with_sheets, groups):
    entries = handed_in(("A_7" if groups else "Ann_1", "")) | {"2.py": ""}
    graded = with_sheets(entries, worksheet("Ann", "Bo_O'Neil", groups=groups))
    names = zipfile.ZipFile(graded.out / "feedback.zip").namelist()
    assert names[1:] == ([] if groups else ["Bo ONeil_2_assignsubmission_file/feedback.txt"])
    assert ("cannot reach Bo_O'Neil (2)" in graded.said) == bool(groups)


def test_each_member_of_a_group_gets_its_score_and_not_that_of_its_number(with_sheets):
    members = [("Ann", "A & B: 1/2"), ("Bo", "A & B: 1/2"), ("Cy", "Default group"), ("Di", "x_y")]
    rows = ["Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)".split(",")]
    rows += [[f"Participant {n}", *it, "", "20", "-"] for n, it in enumerate(members, start=1)]
    entries = handed_in(("A amp; B 12_4", ""), ("Default group", ""), ("x y_1", UNREADABLE))
    graded = with_sheets(entries, saved(rows), adjust=b"Bo,3,For Bo alone")
    assert [row[-1] for row in imported(graded)[1:]] == [ZERO, "3", ZERO]
    assert [row["similar_to"] for row in graded.scores] == [""] * 4
    assert "cannot reach Cy (3), Bo (2)" in graded.said
    returned = zipfile.ZipFile(graded.out / "feedback.zip")
    assert b"Bo" not in returned.read("A amp; B 12_4_assignsubmission_file/feedback.txt")


def test_anonymous_marking_goes_by_the_number(with_sheets):
    entries = handed_in(("Participant_2", ""), ("Participant_3", UNREADABLE))
    graded = with_sheets(entries, saved([[row[0], *row[2:]] for row in WORKSHEET]))
    assert [row[-1] for row in imported(graded)] == ["Grade", ZERO]


EXPORT = [
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (8),Lab 1 (9),Current Score".split(","),
    ["", "", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "", "5.00", "10.00", "(read only)"],
    ["Lee, Ann", "456", "007", "alee", "A", "4.00", "3.00", "80"],
    ["Chan, Bo", "457", "008", "bchan", "A", "", "EX", ""],
    ["Oh, Cy", "458", "009", "coh", "A", "", "", ""],
]


def test_canvass_export_comes_back_with_one_assignment(with_sheets):
    entries = {"leeann_456_1_ttt_logic.py": "", "coh/ttt_logic.py": "", "bchan.py": ""}
    refused = with_sheets(entries, saved(EXPORT), code=1)
    assert '"Quiz (8)", "Lab 1 (9)"' in refused.said
    graded = with_sheets(entries, saved(with_decimal_commas(EXPORT), ";"), "--column", "lab 1")
    assert imported(graded) == [
        [*EXPORT[0][:5], "Lab 1 (9)"],
        ["Points Possible", "", "", "", "", "10"],
        [*EXPORT[3][:5], "0"],
        [*EXPORT[5][:5], "0"],
    ]
    assert "Excused" in graded.score_of["Chan, Bo"]["look_at"]
    assert "Lee, Ann (456): from 3.00 to 0" in graded.said.replace("3,00", "3.00")


def test_canvas_gets_feedback_under_the_names_of_the_students_own_files(with_sheets):
    entries = {"leeann_456_1_ttt_logic.py": "", "leeann_456_2_essay.pdf": ""}
    entries |= {"chanbo_LATE_457_3_lab.zip": zipped({"ttt_logic.py": ""}), "Cy Oh.py": ""}
    graded = with_sheets(entries, saved(EXPORT), "--column", "Lab 1", adjust=b"bchan,4")
    returned = zipfile.ZipFile(graded.out / "feedback.zip")
    assert returned.namelist() == ["chanbo_LATE_457_3_lab.zip", "leeann_456_1_ttt_logic.py"]
    lines = returned.read("leeann_456_1_ttt_logic.py").decode().splitlines()
    assert (lines[0], {line[0] for line in lines}) == ("# Score: 0 of 10", {"#"})
    inner = zipfile.ZipFile(io.BytesIO(returned.read("chanbo_LATE_457_3_lab.zip")))
    assert inner.read("feedback.txt").startswith(b"Score: 4 of 10")
    assert [*EXPORT[4][:5], "4"] in imported(graded)
    assert [row["late"] for row in graded.scores] == ["yes", "", "yes"]
    assert "Re-Upload Submissions" in graded.said
    assert "cannot reach Oh, Cy (458)" in graded.said


@pytest.mark.parametrize("maximum", ["1,000.00", "1.000,00", "1 000,00"])
def test_canvas_with_separate_names_and_a_thousand_points(with_sheets, maximum):
    rows = [["LastName", "FirstName", "ID", "Section", "Lab (9)"]]
    rows += [["Points Possible", "", "", "", maximum], ["Lee", "Ann", "456", "A", maximum]]
    graded = with_sheets({"leeann_456_1_a.py": ""}, saved(rows), adjust=b"Ann Lee,100%")
    assert (graded.out / "gradebook.csv").read_bytes().startswith(b"LastName,")
    assert imported(graded)[1:] == [[*row[:4], "1000"] for row in rows[1:]]
    assert "will change a grade" not in graded.said
    assert "Complete/Incomplete, any score above 0 would be complete" in graded.said


def test_on_canvas_a_partners_row_is_left_out(with_sheets):
    graded = with_sheets({"pair1_458_700_ttt_logic.py": ""}, saved(EXPORT), "--column", "Lab 1")
    assert imported(graded)[2:] == [[*EXPORT[5][:5], "0"]]


PASS_OR_FAIL = saved([[cell.replace("3.00", "complete") for cell in row] for row in EXPORT])


@pytest.mark.parametrize(
    ("entries", "gradebook", "flags", "said"),
    [
        (CLASS, saved(WORKSHEET), ["--out-of", "100"], "above the gradebook's maximum"),
        (CLASS, saved([*WORKSHEET, WORKSHEET[1]]), [], "has two rows"),
        (CLASS, b"name,mark\nAl,1", [], "neither Moodle's"),
        (CLASS, saved(WORKSHEET).replace(b"20.00", b"Poor/Good"), [], "not on a scale"),
        (CLASS, saved(WORKSHEET).replace(b"20.00", b'"1,000"'), [], "could be 1 or 1000"),
        (CLASS | handed_in(("Zoë ONeil_4", "")), saved(WORKSHEET), [], "any of Nora No (4), Zoë"),
        (CLASS, b"PK\x03\x04", [], "as CSV"),
        (CLASS, PASS_OR_FAIL, ["--column", "Lab 1"], 'cell G4: "complete" is not a number'),
        (handed_in(("Pair B_1", "")), saved(WORKSHEET), [], "nobody in the download"),
        (handed_in(("Nora No_9", "")), saved(WORKSHEET), [], "nobody in the download"),
        ({"Al Wu.py": ""}, saved(WORKSHEET), [], "Al Wu (2), Al Wu (3)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_gradebook_that_does_not_fit_is_an_error(with_sheets, entries, gradebook, flags, said):
    graded = with_sheets(entries, gradebook, *flags, code=1)
    assert (said in graded.said, graded.out.exists()) == (True, False), graded.said
