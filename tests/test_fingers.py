"""Two sloppy players share one phone."""

import pytest
from harness import until


@pytest.fixture
def phone(visit, site):
    return visit(site.url, size=(320, 568), has_touch=True, is_mobile=True)


def test_touches_that_overlap_both_count(phone):
    first, second = (0, phone.middle_of(5)), (1, phone.middle_of(1))
    phone.touch("Start", first)
    phone.touch("Start", first, second)
    phone.touch("End", first)
    phone.touch("End", second)
    until(phone.board, "O...X....")


def test_a_thumb_on_the_edge_spoils_no_tap(phone):
    thumb = (0, (2, 400))
    phone.touch("Start", (0, (2, 370)))
    phone.touch("Move", thumb)
    for digit in 5, 1, 9:
        phone.touch("Start", thumb, (digit, phone.middle_of(digit)))
        phone.touch("End", (digit, phone.middle_of(digit)))
    until(phone.board, "O...X...X")


def test_a_tap_that_slides_within_its_square_counts(phone):
    x, y = phone.middle_of(5)
    phone.touch("Start", (0, (x, y)))
    phone.touch("Move", (0, (x + 10, y + 25)))
    phone.touch("End")
    until(phone.board, "....X....")


@pytest.mark.parametrize("slips", [[16], [30], [9, 18]])
def test_taps_that_slip_over_a_line_make_one_mark(phone, slips):
    box = phone.square(5).bounding_box()
    x, y = box["x"] + box["width"] - 8, box["y"] + box["height"] / 2
    for slip in [0, *slips]:
        phone.touch("Start", (0, (x + slip, y)))
        phone.touch("End")
    assert phone.board() == "....X...."


def test_a_quick_tap_on_the_next_small_square_is_a_move(phone):
    phone.keys("p ArrowRight ArrowRight ArrowRight Enter Escape")
    for place in [phone.middle_of(41), phone.middle_of(42)]:
        phone.tab.touchscreen.tap(*place)
    assert phone.board()[40:42] == "XO"


def test_a_tap_on_the_invitation_to_review_opens_the_review(phone):
    for name in ["Classic, two players", "Perfect", "Done"]:
        phone.button(name).tap()
    for digit, board in [("1", "X...O...."), ("2", "XXO.O...."), ("4", "XXOXO.O..")]:
        phone.keys(digit)
        until(phone.board, board)
    phone.tab.tap("#message")
    assert phone.text("title") == "Review"


def test_a_press_with_no_pointer_counts(phone):
    phone.square(5).evaluate("square => square.click()")
    assert phone.board() == "....X...."
