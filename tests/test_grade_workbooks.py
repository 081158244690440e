"""In a workbook that LibreOffice has saved, a cell means what the teacher sees in it."""

import datetime
import resource

import pytest
from harness.sheets import handed_in, imported, saved_by_libreoffice, worksheet, xlsx

HEADINGS = ["student", "score", "comment"]
ZERO = "0.000001"


def for_ann(score, comment=None, **options):
    return xlsx([HEADINGS, ["Ann", score, comment]], **options)


# Each workbook, and Ann's and Bo's grades out of 1000. Without an adjustment both get 0.
READ = {
    "merged over partners": (
        xlsx([HEADINGS, ["Ann", 17, "Both"], ["Bo"]], merged=["B2:B3", "C2:C3"]),
        ["17", "17"],
    ),
    "merged for looks": (
        xlsx(
            [["Lab 7"], HEADINGS, [], ["Ann", 17, "Wide"], [], ["Bo", 3]],
            merged=["A1:E1", "A2:A3", "B2:B3", "C2:E3", "A4:A5", "B4:B5", "C4:E5"],
        ),
        ["17", "3"],
    ),
    "a space as wide as a percent sign": (for_ann((17.5, "0.00_%")), ["17.5", ZERO]),
    "a percentage": (for_ann((0.125, "0.0%")), ["125", ZERO]),
    "a percent sign that is only shown": (for_ann((80, '0"%"')), ["800", ZERO]),
    "thousands": (for_ann((1000, "#,##0")), ["1000", ZERO]),
    "three decimals": (for_ann((1, "0.000")), ["1", ZERO]),
    "a unit": (for_ann((17, '0" pts."')), ["17", ZERO]),
    "accounting": (for_ann((17, "_(* #,##0.00_);_(* \\(#,##0.00\\)")), ["17", ZERO]),
    "a formula": (for_ann("=52/3"), ["17.33", ZERO]),
    "a formula that gives 0": (for_ann("=2-2"), [ZERO, ZERO]),
    "a formula that gives nothing": (for_ann('=IF(D3>0,-2*D3,"")', "Seen"), [ZERO, ZERO]),
    "an error that is not read": (for_ann(4, cells={"D1": "mean", "D2": "=1/0"}), ["4", ZERO]),
    "a stray space": (for_ann(4, cells={"XFD6000": " "}), ["4", ZERO]),
    "a stray letter": (for_ann(4, cells={"XFD6000": "x"}), ["4", ZERO]),
    "another sheet's last cell": (
        xlsx([HEADINGS, ["Ann", 4]], [["x"]], cells={"XFD1048576": " "}),
        ["4", ZERO],
    ),
}
REFUSED = {
    "an error as a comment": (for_ann(4, "=NA()"), 'cell C2: "#N/A" is a spreadsheet\'s error'),
    "an error as a score": (for_ann("=1/0"), 'cell B2: "#DIV/0!"'),
    "rounded for show": (for_ann((17.5, "0")), 'cell B2: "18" stands for 17.5'),
    "a hidden 0": (for_ann((0, "0;-0;;")), 'cell B2: "(hidden)" stands for 0'),
    "a hidden sign": (for_ann((-2, "0;[Red]0")), 'cell B2: "2" stands for -2'),
    "12/20 as a date": (for_ann((datetime.date(2026, 12, 20), "mm/dd")), "is a date"),
    "text with a comma": (for_ann("1,000"), 'cell B2: "1,000" could be 1 or 1000'),
    "merged over two headings": (for_ann(4, merged=["B2:C2"]), "cell C2 is merged"),
}


@pytest.fixture(scope="module", params=["xlsx", "ods"])
def workbooks(request, tmp_path_factory):
    originals = {name: workbook for name, (workbook, _) in (READ | REFUSED).items()}
    return saved_by_libreoffice(tmp_path_factory.mktemp("sheets"), originals, request.param)


@pytest.fixture
def adjusted(grade, tmp_path, workbooks):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (100 << 20, resource.RLIM_INFINITY))

    def run(name, code):
        (tmp_path / "book.csv").write_bytes(worksheet("Ann", "Bo").replace(b",20,", b",1000,"))
        (tmp_path / "mine").write_bytes(workbooks[name])
        entries = handed_in(("Ann_1", ""), ("Bo_2", ""))
        flags = ["--gradebook", "book.csv", "--adjust", "mine"]
        return grade(entries, *flags, code=code, preexec_fn=limit_memory)

    return run


@pytest.mark.parametrize("name", READ)
def test_a_cell_means_what_it_shows(adjusted, name):
    graded = adjusted(name, 0)
    assert [row[-1] for row in imported(graded)[1:]] == READ[name][1]
    has_comment = "comment:\n  Both\n" in (graded.out / "feedback/Bo_2.txt").read_text()
    assert has_comment == (name == "merged over partners")


@pytest.mark.parametrize("name", REFUSED)
def test_a_cell_with_two_readings_is_refused_by_its_address(adjusted, name):
    graded = adjusted(name, 1)
    assert (REFUSED[name][1] in graded.said, graded.out.exists()) == (True, False), graded.said
