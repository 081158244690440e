"""`tictactoe grade` on whole downloads."""

import os
import resource
import signal
import subprocess
import sys
import zipfile

import pytest
from harness import running, until
from harness.downloads import LAYOUTS, blackboard, download, zipped
from mistakes import OVER, RIGHT, STARTER, UNREADABLE, edited

PLAYS_ON = edited(OVER, "pass")
EARLIER, LATER = (2026, 2, 1, 9, 0, 0), (2026, 4, 1, 9, 0, 0)


def engine(source):
    return {"ttt_logic.py": source}


CLASS = {
    "Zoë Núñez": engine(f"# Names: Zoë\n{RIGHT}"),
    "Ben Ade": {"TTT_Logic (1).py": PLAYS_ON, "._ttt_logic.py": "\0"},
    "Cy Young": engine(STARTER),
    "Di Li": {"essay.pdf": "%PDF"},
    "Ed Oh": {"lab.zip": zipped({"lab/game.py": UNREADABLE + RIGHT, "__MACOSX/ttt_logic.py": ""})},
}


@pytest.mark.parametrize(
    ("layout", "unzipped"), [*((it, False) for it in LAYOUTS), ("moodle", True), ("by hand", True)]
)
def test_every_student_gets_one_row_and_one_feedback_file(grade, layout, unzipped):
    graded = grade(download(layout, CLASS) | {"notes.txt": "mine"}, unzipped=unzipped)
    rows = sorted(graded.rows, key=lambda row: row["id"] or list(CLASS).index(row["student"]))
    assert [row["result"] for row in rows] == ["pass", "fail", "fail", "missing", "fail"]
    assert rows[0]["student"] == {"canvas": "núñezzoë", "blind moodle": "Participant"}.get(
        layout, "Zoë Núñez"
    )
    assert rows[0]["id"] == {"blackboard": "u_100", "by hand": ""}.get(layout, "100")
    assert rows[0]["header"].startswith("Names: Zoë")
    assert rows[0]["passed"] == rows[0]["out_of"]
    assert (rows[1]["game-over"], rows[1]["taken"]) == ("fail", "pass")
    assert (rows[2]["header"], rows[2]["win"]) == ("(still the starter's)", "not reached")
    assert (rows[3]["passed"], "essay.pdf" in rows[3]["remarks"]) == ("0", True)
    assert rows[4]["file"].endswith("lab.zip/lab/game.py")
    assert len(list((graded.out / "feedback").iterdir())) == len(CLASS)
    assert sorted(row["score"] for row in graded.scores) == ["", "", "0", "100", "95"]
    assert len(list((graded.out / "submissions").iterdir())) == len(CLASS) - 1
    assert (graded.out / "feedback.zip").exists() == ("moodle" in layout or layout == "canvas")
    assert all(words in graded.said for words in ["notes.txt", "--allow game-over", "lost points"])


@pytest.mark.parametrize("layout", [layout for layout in LAYOUTS if "moodle" in layout])
def test_moodles_feedback_is_named_as_the_submissions_were(grade, layout):
    entries = download(layout, {"Zoë Núñez": engine(UNREADABLE), "Al B": engine(UNREADABLE)})
    feedback = zipfile.ZipFile(grade(entries).out / "feedback.zip")
    names = [name.replace("ttt_logic.py", "feedback.txt") for name in entries]
    assert sorted(feedback.namelist()) == sorted(names)
    text = feedback.read(names[0]).decode()
    assert text.count("SyntaxError") == 1
    assert "Al B" not in text


def test_the_sheet_has_a_column_for_each_rule(grade):
    sheet = (grade({"ann/": ""}).out / "marks.csv").read_bytes().decode()
    assert sheet.startswith("\ufeffstudent,id,result,passed,out_of,unreadable,syntax,")
    assert ",non-square,file,header,same_as,remarks\r\n" in sheet


def test_an_allowed_rule_is_shown_and_does_not_fail(grade):
    [row] = grade({"ann.py": PLAYS_ON}, "--allow", "game-over").rows
    assert (row["result"], row["game-over"], row["reset"]) == ("pass", "allowed", "pass")


def test_the_newest_of_several_is_checked_and_clutter_is_not(grade):
    graded = grade(
        {
            "class/ann/a/ttt_logic.py": (f"{UNREADABLE} # older", EARLIER),
            "class/ann/b/tttlogic.py": UNREADABLE,
            "class/ann/handout/ttt_logic.py": (STARTER, LATER),
            "class/ann/test_ttt_logic.py": (UNREADABLE, LATER),
            "class/ann/env/pyvenv.cfg": "",
            "class/ann/env/lib/ttt_logic.py": (UNREADABLE, LATER),
            "class/ann/.ipynb_checkpoints/ttt_logic.py": (UNREADABLE, LATER),
            "class/bob/ttt_logic.py": UNREADABLE,
            "class/bob/ttt_logic-1.py": UNREADABLE + "\r\n",
            "__MACOSX/class/._ann": "",
        }
    )
    assert [row["file"] for row in graded.rows] == ["b/tttlogic.py", "ttt_logic-1.py"]
    assert "b/tttlogic.py was marked, and not a/ttt_logic.py" in graded.score_of["ann"]["look_at"]
    assert [row["same_as"] for row in graded.rows] == ["bob", "ann"]


def test_canvas_takes_the_second_upload_with_its_helper_and_marks_it_late(grade):
    graded = grade(
        {
            "liann_7_10_ttt_logic.py": (UNREADABLE, LATER),
            "liann_7_11_rules.py": UNREADABLE,
            "liann_LATE_7_20_ttt_logic-1.py": "from rules import *",
            "liann_LATE_7_21_rules-1.py": RIGHT,
            "ngbo_8_text.html": "see email",
        }
    )
    assert [(row["id"], row["result"]) for row in graded.rows] == [("7", "pass"), ("8", "missing")]
    assert graded.of["liann"]["remarks"] == "Handed in late."


def test_blackboard_counts_the_last_attempt_whatever_its_dates_look_like(grade):
    files = {"README.txt": "Name: Somebody Else", "second.py": UNREADABLE + RIGHT}
    entries = blackboard("Ann Li", 1, engine(RIGHT), "2026_03_01")
    entries |= blackboard("Ann Li", 1, files, "2026_03_02") | blackboard("Bo Ng", 2, {})
    graded = grade(entries)
    assert [(row["student"], row["file"]) for row in graded.rows] == [
        ("Ann Li", "second.py"),
        ("Bo Ng", ""),
    ]
    assert "last of 2 attempts" in graded.of["Ann Li"]["remarks"]


def test_no_cell_is_a_formula_and_no_name_steers_a_terminal(grade):
    graded = grade(
        {"=1+1.py": f"# @SUM(A1);=2+2\n{UNREADABLE}{RIGHT}", "\x1b[2J/": "", "ANN/": "", "ann/": ""}
    )
    assert graded.of["'=1+1"]["header"].startswith("'@SUM(A1);'=2+2")
    assert "\x1b" not in graded.said + "".join(graded.of)
    assert len({file.name.lower() for file in (graded.out / "feedback").iterdir()}) == 4


def nested(depth):
    return {"in.zip": zipped(nested(depth - 1))} if depth else engine(RIGHT)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (lambda: {"../../outside.py": ""}, "outside its folder"),
        (lambda: {"a.zip": zipped({"/outside.py": ""})}, "outside its folder"),
        (lambda: {"a.zip": zipped({"..\\outside.py": ""})}, "outside its folder"),
        (lambda: {"a.zip": zipped({"zeros": bytes(101 << 20)})}, "100 MiB"),
        (lambda: {"a.zip": zipped({f"{n}.txt": "" for n in range(2001)})}, "2000 files"),
        (lambda: nested(4), "3 deep"),
    ],
)
def test_an_archive_past_a_limit_is_refused_for_its_student_alone(grade, files, reason):
    graded = grade(download("moodle", {"Ann": engine(RIGHT) | files(), "Bo": engine(UNREADABLE)}))
    assert [row["result"] for row in graded.rows] == ["missing", "fail"]
    assert reason in graded.of["Ann"]["remarks"]


def test_a_download_that_would_unpack_outside_is_refused_whole(grade):
    graded = grade({"ann.py": RIGHT, "../outside.py": ""}, code=1)
    assert ("../outside.py" in graded.said, graded.out.exists()) == (True, False)


def test_marks_and_the_download_are_never_changed(grade, program, tmp_path):
    vandal = f"open(__file__, 'w').close()\n{RIGHT}"
    sheet = grade({"ann/ttt_logic.py": vandal, "bo/": ""}, unzipped=True).out / "marks.csv"
    assert (tmp_path / "class/ann/ttt_logic.py").read_text() == vandal
    sheet.write_text("with the teacher's own notes")
    assert "already holds marks.csv" in grade({"ann.py": RIGHT}, code=1).said
    assert sheet.read_text() == "with the teacher's own notes"
    for out in ["class/ann/marks", "new/../class/marks"]:
        inside = [program, "grade", "class", "--out", out]
        done = subprocess.run(inside, cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode, "inside the download" in done.stderr) == (1, True)


def test_a_link_does_not_borrow_anothers_work(grade, tmp_path):
    (tmp_path / "class/bo").mkdir(parents=True)
    (tmp_path / "class/bo/ttt_logic.py").symlink_to("../ann/ttt_logic.py")
    graded = grade({"ann/ttt_logic.py": UNREADABLE}, unzipped=True)
    assert (graded.of["bo"]["result"], "link" in graded.of["bo"]["remarks"]) == ("missing", True)


@pytest.mark.parametrize(
    "beside", [STARTER.replace("Names:", "Names: Ann"), edited(OVER, "pass"), UNREADABLE], ids=len
)
def test_the_finished_work_is_marked_and_not_the_file_with_the_right_name(grade, beside):
    graded = grade({"ann/ttt_logic.py": beside, "ann/ttt_logic_final.py": RIGHT})
    [row], [score] = graded.rows, graded.scores
    assert (row["file"], score["score"]) == ("ttt_logic_final.py", "100")
    assert "passed over" in row["remarks"] or "and not ttt_logic.py" in score["look_at"]
    assert (graded.out / "submissions/ann.py").read_text() == RIGHT


def test_a_run_that_cannot_write_everything_leaves_nothing(grade):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    # Only marks.csv is past the limit, and scores.csv is written before it.
    entries = {f"{number}.py": UNREADABLE for number in range(15)}
    failed = grade(entries, code=1, preexec_fn=limit_files)
    assert ("marks.csv" in failed.said, list(failed.out.iterdir())) == (True, [])
    assert len(grade(entries).rows) == 15


def test_a_temporary_folder_without_room_is_named_as_the_cause(grade):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    said = grade({"ann.py": RIGHT}, code=1, preexec_fn=limit_files).said
    assert ("cannot write in the temporary folder" in said, "--python" in said) == (True, False)


def test_a_teachers_own_file_of_one_of_our_names_is_kept(grade, tmp_path):
    (tmp_path / "marks").mkdir()
    (tmp_path / "marks/scores.csv").write_text("mine")
    assert "scores-2.csv" in grade({"ann.py": UNREADABLE}).said
    assert (tmp_path / "marks/scores.csv").read_text() == "mine"


def test_stopping_leaves_no_marks_and_no_copies(program, tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped({f"{n}.py": RIGHT for n in range(200)}))
    (scratch := tmp_path / "tmp").mkdir()
    command = [program, "grade", "class.zip", "--out", "marks", "--python", sys.executable]
    with running(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}) as process:
        until(lambda: any("ttt_logic.py" in files for _, _, files in os.walk(scratch)))
        process.send_signal(signal.SIGINT)
        assert process.wait(20) != 0
    assert [*scratch.iterdir(), *(tmp_path / "marks").iterdir()] == []


def test_the_handout_is_a_sheet_and_three_files(program, tmp_path):
    subprocess.run([program, "handout", tmp_path / "lab"], check=True, capture_output=True)
    names = sorted(file.name for file in (tmp_path / "lab").iterdir())
    assert names == ["assignment.md", "test_ttt_logic.py", "tictactoe.py", "ttt_logic.py"]
    (sheet := tmp_path / "lab/assignment.md").write_text("the teacher's own")
    subprocess.run([program, "handout", tmp_path / "lab"], check=True, capture_output=True)
    assert sheet.read_text() == "the teacher's own"
